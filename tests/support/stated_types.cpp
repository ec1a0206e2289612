#include "support/stated_types.hpp"

#include <doctest/doctest.h>

namespace onnxwright::testing {

namespace {

/// Binds the symbols that are new, and checks the sizes that can then be evaluated.
void hold_against(const Parameter& stated, const Tensor& real, SymbolValues& symbols) {
  INFO(stated.name, " is stated as ", to_string(stated.type), " and is ", to_string(real));
  REQUIRE(stated.type.dtype() == real.dtype());
  if (!stated.type.has_shape()) return;
  REQUIRE(stated.type.shape().size() == real.shape().size());
  for (std::size_t i = 0; i < real.shape().size(); ++i) {
    const Dim& size = stated.type.shape()[i];
    if (size.kind() == Dim::Kind::Symbol) symbols.emplace(size.name(), real.shape()[i]);
    const Dim known = evaluated(size, symbols);
    if (known.is_constant()) CHECK(known.constant() == real.shape()[i]);
  }
}

}  // namespace

Dim evaluated(const Dim& size, const SymbolValues& symbols) {
  return size.substitute([&](const Dim& symbol) {
    return symbols.contains(symbol.name()) ? Dim(symbols.at(symbol.name())) : Dim::unknown();
  });
}

SymbolValues check_stated_types(const Model& model, const NamedTensors& inputs,
                                const NamedTensors& outputs) {
  SymbolValues symbols;
  for (const Parameter& input : model.inputs()) {
    if (inputs.contains(input.name)) hold_against(input, inputs.at(input.name), symbols);
  }
  for (const Parameter& output : model.outputs()) {
    hold_against(output, outputs.at(output.name), symbols);
  }
  return symbols;
}

}  // namespace onnxwright::testing
