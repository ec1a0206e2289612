#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <onnxwright/operand.hpp>

namespace onnxwright::aten {

/// What a PyTorch operator takes: any operand, a list of tensors, or a dtype. `none` is `None`.
class Argument : public Operand {
 public:
  /// Whatever makes an operand makes an argument.
  using Operand::Operand;
  Argument(Operand operand);
  /// An entry that holds no value is `None`.
  Argument(const Values& tensors, Location where = Location::current());
  /// `DType::Unknown` is `None`.
  Argument(DType dtype, Location where = Location::current());
  /// A string, which is copied.
  Argument(std::string_view text, Location where = Location::current());
  /// An empty optional is `None`.
  template <class T>
  Argument(const std::optional<T>& given, Location where = Location::current())
      : Argument(given ? Argument(*given) : Argument(none, where)) {}

  /// `Unknown` unless the argument is a dtype.
  DType dtype() const { return dtype_; }

 private:
  DType dtype_ = DType::Unknown;
};

/// Arguments in the order of an operator's schema.
using Arguments = std::vector<Argument>;

/// Arguments for the length of one call: a braced list, or `Arguments`.
class ArgumentList : public std::span<const Argument> {
 public:
  /// Each views what it is given, and copies nothing.
  ArgumentList(std::initializer_list<Argument> arguments) : span(arguments) {}
  ArgumentList(const Arguments& arguments) : span(arguments) {}
};

/// An argument passed by its parameter's name.
struct Keyword {
  std::string name;   ///< as in the schema
  Argument argument;  ///< `none` passes `None`, not the default
};
/// Arguments by name, in any order.
using Keywords = std::vector<Keyword>;

}  // namespace onnxwright::aten
