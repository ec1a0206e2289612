#include <algorithm>
#include <cctype>

#include <onnxwright/nn/as_function.hpp>
#include <onnxwright/transaction.hpp>

#include "nn/scopes.hpp"

namespace onnxwright::nn {
namespace {

std::vector<onnxwright::Parameter> parameters_for(const Values& inputs) {
  std::vector<Type> types;
  for (const Value input : inputs) types.push_back(input.has_value() ? input.type() : Type());
  std::vector<onnxwright::Parameter> parameters;
  for (const Type& type : with_plain_symbols(types)) {
    const bool is_absent = !inputs[parameters.size()].has_value();
    parameters.emplace_back("input_" + std::to_string(parameters.size()), type).is_absent =
        is_absent;
  }
  return parameters;
}

bool clashes(const GraphBuilder& builder, const Function& function) {
  return std::ranges::any_of(builder.functions(), [&](const Function& other) {
    return other.signature().domain == function_domain &&
           other.signature().name == function.signature().name &&
           other.serialize() != function.serialize();
  });
}

}  // namespace

Values call_as_function(const Module& module, const Values& inputs,
                        Callback<Values(const Values&)> body, Location where) {
  Operands arguments(inputs, where);
  const Transaction transaction("call_as_function", arguments);
  GraphBuilder& caller = transaction.builder();
  std::vector<Weight> weights;
  const auto trace = [&](GraphBuilder& builder, const Values& parameters) {
    const FunctionRoot root(builder, module);
    const Values results = body(parameters);
    weights = builder.lift_weights_to_inputs();
    return results;
  };

  std::string name = module.class_name();
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  FunctionSignature signature{.domain = std::string(function_domain),
                              .name = name,
                              .inputs = parameters_for(inputs),
                              .opset = caller.opset()};
  Function function = build_function(signature, trace, where);
  for (int variant = 2; clashes(caller, function); ++variant) {
    signature.name = name + "_" + std::to_string(variant);
    function = build_function(signature, trace, where);
  }
  for (const Weight& weight : weights) arguments.emplace_back(weight);
  const Scope scope = open_scope(caller, module);
  return caller.call(function, arguments);
}

}  // namespace onnxwright::nn
