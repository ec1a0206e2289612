#pragma once

// How a plain C++ function becomes the body of a lowering. Not for users: see `Table::add`.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <onnxwright/aten/complex.hpp>
#include <onnxwright/aten/schema.hpp>
#include <onnxwright/graph_builder.hpp>

namespace onnxwright::aten::binding {

/// An argument and the parameter that took it.
struct Bound {
  const Slot* slot;
  Argument argument;
  /// Its position among what the caller gave, keywords last; nothing for a default.
  std::optional<std::size_t> given{};
};

template <class T>
using As = std::type_identity<T>;

/// The arguments of one call, read in order as the types that the body asks for.
class Reader {
 public:
  Reader(GraphBuilder& builder, std::span<const Bound> arguments)
      : builder_(builder), arguments_(arguments) {}

  GraphBuilder& next(As<GraphBuilder>) { return builder_; }
  Value next(As<Value>);
  Values next(As<Values>);
  Complex next(As<Complex>);
  std::vector<Complex> next(As<std::vector<Complex>>);
  const Operand& next(As<Operand>);
  Scalar next(As<Scalar>);
  Dim next(As<Dim>);
  Shape next(As<Shape>);
  std::int64_t next(As<std::int64_t>);
  Sizes next(As<Sizes>);
  double next(As<double>);
  std::vector<double> next(As<std::vector<double>>);
  bool next(As<bool>);
  std::vector<bool> next(As<std::vector<bool>>);
  std::string_view next(As<std::string_view>);
  DType next(As<DType>);
  template <class T>
  std::optional<T> next(As<std::optional<T>>) {
    if (skip_none()) return std::nullopt;
    return next(As<T>());
  }

 private:
  bool skip_none();
  const Bound& take();

  GraphBuilder& builder_;
  std::span<const Bound> arguments_;
  std::size_t position_ = 0;
};

void append(Operands& results, const Operand& result);
void append(Operands& results, const Values& list);
void append(Operands& results, const Complex& result);
void append(Operands& results, const std::vector<Complex>& list);
template <class Several>
  requires requires { std::tuple_size<Several>::value; }
void append(Operands& results, const Several& several) {
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    (append(results, get<I>(several)), ...);
  }(std::make_index_sequence<std::tuple_size<Several>::value>());
}

/// Makes a call as it is constructed. Braces evaluate from left to right, so that the order of
/// nodes does not depend on the compiler.
template <class Result, class... Parameters>
struct InOrder {
  InOrder(Operands& results, Result (*function)(Parameters...), Parameters... arguments) {
    if constexpr (std::is_void_v<Result>) {
      function(std::forward<Parameters>(arguments)...);
    } else {
      append(results, function(std::forward<Parameters>(arguments)...));
    }
  }
};

/// A function, or a lambda without captures, of any signature that `Reader` and `append` serve.
class Body {
 public:
  Body() = default;

  template <class Result, class... Parameters>
  Body(Result (*function)(Parameters...))
      : function_(reinterpret_cast<Erased>(function)),
        run_(&run<Result, Parameters...>),
        arity_((0 + ... + !std::is_same_v<Parameters, GraphBuilder&>)) {}

  template <class Lambda>
    requires std::is_empty_v<Lambda>
  Body(Lambda lambda) : Body(+lambda) {}

  bool is_set() const { return run_ != nullptr; }
  /// How many arguments it reads.
  std::size_t arity() const { return arity_; }
  Operands operator()(Reader reader) const { return run_(function_, reader); }

 private:
  using Erased = void (*)();

  template <class Result, class... Parameters>
  static Operands run(Erased function, Reader& reader) {
    Operands results;
    InOrder<Result, Parameters...>{results, reinterpret_cast<Result (*)(Parameters...)>(function),
                                   reader.next(As<std::remove_cvref_t<Parameters>>())...};
    return results;
  }

  Erased function_ = nullptr;
  Operands (*run_)(Erased, Reader&) = nullptr;
  std::size_t arity_ = 0;
};

}  // namespace onnxwright::aten::binding
