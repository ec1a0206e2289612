#pragma once

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// The domain of the functions that modules become.
inline constexpr std::string_view function_domain = "pkg.onnxwright.nn";

/// Adds one call of an ONNX function, named after the module's class, whose body is
/// `body(inputs)`. The weights that it uses are further inputs, so modules that do the same with
/// inputs of the same types share one function. The body may capture no value.
Values call_as_function(const Module& module, const Values& inputs,
                        Callback<Values(const Values&)> body, Location where = Location::current());

/// The same for `layer(inputs...)`, which returns a value. `first` is a value too; as an operand,
/// it brings the caller's line.
template <std::derived_from<Module> Layer, std::same_as<Value>... Inputs>
Value call_as_function(const Layer& layer, const Operand& first, Inputs... rest) {
  const auto body = [&](const Values& inputs) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return Values{layer(inputs[I]...)};
    }(std::make_index_sequence<1 + sizeof...(rest)>());
  };
  return call_as_function(layer, Values{first.first_value(), rest...}, body, first.location())[0];
}

}  // namespace onnxwright::nn
