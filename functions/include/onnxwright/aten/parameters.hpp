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
  TensorLike(Value value) : operand(value) {}
  TensorLike(const Weight& weight) : operand(weight) {}

  Operand operand;
};

/// A bool that nothing else converts to, so that `var(x, {1})` names an axis and no flag.
struct Flag {
  template <std::same_as<bool> Bool>
  Flag(Bool value) : value(value) {}

  bool value;
};

/// A string that the list `{0}` does not convert to, as it does to `std::string_view`.
struct Text {
  template <std::convertible_to<std::string_view> String>
  Text(const String& text) : value(text) {}

  std::string_view value;
};

/// A `T`, or `none`. Empty braces are `none` too, also for a list.
template <class T>
struct Optional {
  Optional() = default;
  Optional(None) {}
  template <std::convertible_to<T> Given>
  Optional(const Given& given) : value(given) {}

  std::optional<T> value;
};

template <class T>
struct Optional<std::vector<T>> {
  Optional() = default;
  Optional(None) {}
  Optional(std::vector<T> list) : value(std::move(list)) {}
  Optional(std::initializer_list<T> list) : value(list) {}

  std::optional<std::vector<T>> value;
};

}  // namespace onnxwright::aten
