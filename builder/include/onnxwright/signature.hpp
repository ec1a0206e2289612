#pragma once

#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <onnxwright/callback.hpp>
#include <onnxwright/operand.hpp>

namespace onnxwright {

/// A declared input or output of a traced body: `"x"`, or `{"x", DType::Float32, {"n", 3}}`.
struct Parameter {
  /// Without a type, nothing is stated of the value.
  Parameter(const char* name) : name(name) {}
  Parameter(std::string name, Type type = {}) : name(std::move(name)), type(std::move(type)) {}
  Parameter(std::string name, DType dtype, Shape shape)
      : Parameter(std::move(name), Type(dtype, std::move(shape))) {}

  /// An optional input of a function that this tracing goes without. It keeps its place in the
  /// signature, and the body receives no value for it.
  static Parameter absent(std::string name) {
    Parameter parameter(std::move(name));
    parameter.is_absent = true;
    return parameter;
  }

  std::string name;        ///< an input's cannot be empty
  Type type;               ///< may be unknown, wholly or in part
  bool is_absent = false;  ///< see `absent`
};

/// The declared side of a traced graph. With no `outputs`, the body decides how many there are.
struct Signature {
  /// The graph's name, which cannot be empty.
  std::string name = "body";
  /// The body receives a value for each, in order.
  std::vector<Parameter> inputs{};
  /// Their types add to what is inferred and must not contradict it.
  std::vector<Parameter> outputs{};
};

namespace detail {

/// A body with its parameters and results packed into lists.
using PackedBody = Callback<Operands(GraphBuilder&, const Values&)>;

inline constexpr std::size_t max_unpacked_inputs = 24;

void check_parameter_count(std::size_t taken, std::size_t declared);

template <class Result>
Operands pack(const Result& result) {
  if constexpr (std::is_convertible_v<Result, Operands>) {
    return result;
  } else if constexpr (requires { std::tuple_size<Result>::value; }) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return Operands{Operand(get<I>(result))...};
    }(std::make_index_sequence<std::tuple_size<Result>::value>());
  } else {
    return Operands{Operand(result)};
  }
}

template <class Body, class... Arguments>
Operands call_and_pack(const Body& body, Arguments&... arguments) {
  if constexpr (std::is_void_v<decltype(body(arguments...))>) {
    body(arguments...);
    return {};
  } else {
    return pack(body(arguments...));
  }
}

/// Calls `body` with as many separate values as it takes, or with `Values`.
template <class Body, std::size_t... I>
Operands call_unpacked(const Body& body, GraphBuilder& builder, const Values& inputs,
                       std::index_sequence<I...> /*unused*/) {
  constexpr std::size_t count = sizeof...(I);
  if constexpr (requires { body(builder, inputs[I]...); }) {
    check_parameter_count(count, inputs.size());
    return call_and_pack(body, builder, inputs[I]...);
  } else if constexpr (count < max_unpacked_inputs) {
    return call_unpacked(body, builder, inputs, std::make_index_sequence<count + 1>());
  } else {
    return call_and_pack(body, builder, inputs);
  }
}

template <class Body>
auto packed(const Body& body) {
  return [&body](GraphBuilder& builder, const Values& inputs) {
    return call_unpacked(body, builder, inputs, std::index_sequence<>());
  };
}

}  // namespace detail
}  // namespace onnxwright
