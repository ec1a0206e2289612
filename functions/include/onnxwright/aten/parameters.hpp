#pragma once

// The parameter types of the typed operators that C++ lacks.

#include <array>
#include <concepts>
#include <initializer_list>
#include <optional>
#include <string_view>

#include <onnxwright/graph_builder.hpp>

namespace onnxwright::aten {

/// A value or a weight.
struct TensorLike {
  /// Implicit; numbers and lists do not convert.
  TensorLike(Value value) : operand(value) {}
  TensorLike(const Weight& weight) : operand(weight) {}

  /// What was given; `none` for a `Value` that holds no value.
  Operand operand;
};

/// A bool that nothing else converts to, so that `var(x, {1})` names an axis and no flag.
struct Flag {
  /// Implicit, from exactly `bool`.
  template <std::same_as<bool> Bool>
  Flag(Bool value) : value(value) {}

  /// What was given.
  bool value;
};

/// A string that the list `{0}` does not convert to, as it does to `std::string_view`.
struct Text {
  /// Implicit, and makes no copy.
  template <std::convertible_to<std::string_view> String>
  Text(const String& text) : value(text) {}

  /// Valid while the string that was given lives.
  std::string_view value;
};

/// A `T`, or `none`. Empty braces are `none` too, also for a list.
template <class T>
struct Optional {
  /// PyTorch's `None`.
  Optional() = default;
  Optional(None) {}
  /// Implicit, from whatever converts to a `T`.
  template <std::convertible_to<T> Given>
  Optional(const Given& given) : value(given) {}

  /// Nothing for `None`.
  std::optional<T> value;
};

/// A list, or `none`.
template <class T>
struct Optional<std::vector<T>> {
  /// PyTorch's `None`.
  Optional() = default;
  Optional(None) {}
  /// A list. An empty one must be spelled as a vector.
  Optional(std::vector<T> list) : value(std::move(list)) {}
  Optional(std::initializer_list<T> list) : value(list) {}

  /// Nothing for `None`.
  std::optional<std::vector<T>> value;
};

}  // namespace onnxwright::aten
