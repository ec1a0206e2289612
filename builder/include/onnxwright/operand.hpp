#pragma once

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <onnxwright/error.hpp>
#include <onnxwright/scalar.hpp>
#include <onnxwright/value.hpp>
#include <onnxwright/weight.hpp>

namespace onnxwright {

/// An optional input that is left out.
inline constexpr struct None {
} none;

/// A number, a size, a string or a value: one entry of a list such as `{batch, -1, 4}`.
class Item {
 public:
  /// Implicit, so that a braced list can mix the sorts. Text is a string, never a size's symbol.
  template <Number T>
  Item(T number) : content_(Scalar(number)) {}
  Item(Scalar number) : content_(number) {}
  Item(Value value) : content_(value) {}
  Item(const Dim& size);
  Item(std::string text);
  Item(const char* text);

  /// Each is null unless the item is of that sort. A constant `Dim` is a number.
  const Scalar* number() const { return std::get_if<Scalar>(&content_); }
  const Value* value() const { return std::get_if<Value>(&content_); }
  const Dim* size() const { return std::get_if<Dim>(&content_); }
  const std::string* text() const { return std::get_if<std::string>(&content_); }

 private:
  std::variant<Scalar, Value, Dim, std::string> content_;
};

/// What an operator takes: a value, a literal, a `Dim`, a list that mixes them, a tensor, a weight
/// or `none`. It remembers the line that made it, which is how `a + b` knows its caller's.
class Operand {
 public:
  /// Implicit from each sort. A `Value` that holds no value is `none`, and text is a string, never
  /// a size's symbol. Nothing is added to a graph until the operand is used.
  Operand(None, Location where = Location::current());
  Operand(Value value, Location where = Location::current());
  Operand(Scalar number, Location where = Location::current());
  Operand(const Dim& size, Location where = Location::current());
  Operand(std::string text, Location where = Location::current());
  Operand(const char* text, Location where = Location::current());
  Operand(Tensor tensor, Location where = Location::current());
  Operand(const Weight& weight, Location where = Location::current());
  Operand(std::initializer_list<Item> list, Location where = Location::current());
  Operand(std::vector<Item> list, Location where = Location::current());

  /// A literal. Its dtype comes from where it is used, not from `T`.
  template <Number T>
  Operand(T number, Location where = Location::current()) : Operand(Scalar(number), where) {}

  /// A list, as if written in braces.
  template <class T>
    requires Number<T> || std::same_as<T, Dim> || std::same_as<T, std::string>
  Operand(const std::vector<T>& list, Location where = Location::current())
      : Operand(std::vector<Item>(list.begin(), list.end()), where) {}

  /// Copies keep the line. Out of line, so that each call in a user's program compiles to little.
  Operand(const Operand& other);
  Operand(Operand&& other) noexcept;
  Operand& operator=(const Operand& other);
  Operand& operator=(Operand&& other) noexcept;
  ~Operand();

  /// Whether it is `none`.
  bool is_absent() const { return std::holds_alternative<None>(content_); }
  /// True of a list of any length; false of a single item and of a tensor.
  bool is_list() const { return std::holds_alternative<std::vector<Item>>(content_); }

  /// Each is null unless the operand is of that sort.
  const Item* single() const { return std::get_if<Item>(&content_); }
  const Value* value() const { return single() ? single()->value() : nullptr; }
  const Tensor* tensor() const { return std::get_if<Tensor>(&content_); }
  const Weight* weight() const { return std::get_if<Weight>(&content_); }

  /// A list's entries, or the single item; nothing for a tensor, a weight or `none`.
  std::span<const Item> items() const {
    if (const auto* list = std::get_if<std::vector<Item>>(&content_)) return *list;
    return {single(), single() ? 1U : 0U};
  }

  /// The first value among `items()`, or no value.
  Value first_value() const;

  /// The line that made it, which errors name.
  Location location() const { return location_; }

 private:
  std::variant<None, Item, std::vector<Item>, Tensor, Weight> content_;
  Location location_;
};

/// Several operands: a braced list or `Values`.
class Operands : public std::vector<Operand> {
 public:
  /// Each entry is an operand of its own, where the braces of an `Operand` make one list.
  Operands() = default;
  Operands(std::initializer_list<Operand> operands) : vector(operands) {}
  Operands(const Values& values, Location where = Location::current());
};

/// The operand as errors show it: a value's type, or a literal's text.
std::string to_string(const Operand& operand);

}  // namespace onnxwright
