#include "support/models.hpp"

#include <numeric>

#include <onnx/checker.h>

#include <onnxwright/proto.hpp>

namespace onnxwright::testing {

namespace {

using SymbolValues = std::map<std::string, std::int64_t>;

/// Binds the symbols that are new, and checks the sizes that can then be evaluated.
void hold_against(const Parameter& stated, const Tensor& real, SymbolValues& symbols) {
  INFO(stated.name, " is stated as ", to_string(stated.type), " and is ", to_string(real));
  REQUIRE(stated.type.dtype() == real.dtype());
  if (!stated.type.has_shape()) return;
  REQUIRE(stated.type.shape().size() == real.shape().size());
  for (std::size_t i = 0; i < real.shape().size(); ++i) {
    const Dim& size = stated.type.shape()[i];
    if (size.kind() == Dim::Kind::Symbol) symbols.emplace(size.name(), real.shape()[i]);
    const Dim known = size.substitute([&](const Dim& symbol) {
      return symbols.contains(symbol.name()) ? Dim(symbols.at(symbol.name())) : Dim::unknown();
    });
    if (known.is_constant()) CHECK(known.constant() == real.shape()[i]);
  }
}

}  // namespace

void check_model(const Model& model) { onnx::checker::check_model(to_proto(model), true); }

NamedTensors run(const Model& model, const NamedTensors& inputs) {
  check_model(model);
  NamedTensors outputs = Session(model, {.threads = 1}).run(inputs);
  SymbolValues symbols;
  for (const Parameter& input : model.inputs()) {
    if (inputs.contains(input.name)) hold_against(input, inputs.at(input.name), symbols);
  }
  for (const Parameter& output : model.outputs()) {
    hold_against(output, outputs.at(output.name), symbols);
  }
  return outputs;
}

Tensor evaluate(GraphBuilder& builder, const Operand& value, const NamedTensors& inputs) {
  builder.output("result", value);
  return run(builder.finish(), inputs).at("result");
}

Numbers numbers(const Tensor& tensor) {
  Numbers elements(tensor.element_count());
  for (std::size_t i = 0; i < elements.size(); ++i) elements[i] = tensor.at(i).to_double();
  return elements;
}

Tensor tensor_of(DType dtype, const Numbers& elements, std::optional<Sizes> shape) {
  const std::vector<Scalar> scalars(elements.begin(), elements.end());
  return Tensor::from_scalars(dtype, std::move(shape).value_or(Sizes{std::ssize(elements)}),
                              scalars);
}

Tensor floats(const Numbers& elements, std::optional<Sizes> shape) {
  return tensor_of(DType::Float32, elements, std::move(shape));
}

Tensor integers(const Numbers& elements, std::optional<Sizes> shape) {
  return tensor_of(DType::Int64, elements, std::move(shape));
}

Tensor counting(const Sizes& shape) {
  std::vector<float> elements(product(Shape(shape.begin(), shape.end())).constant());
  std::iota(elements.begin(), elements.end(), 0.0F);
  return {std::move(elements), shape};
}

Names op_types(const Model& model) {
  const onnx::ModelProto message = to_proto(model);
  Names types;
  for (const auto& node : message.graph().node()) types.push_back(node.op_type());
  return types;
}

Names initializer_names(const Model& model) {
  const onnx::ModelProto message = to_proto(model);
  Names names;
  for (const auto& initializer : message.graph().initializer()) names.push_back(initializer.name());
  return names;
}

std::string error_of(Callback<void()> work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace onnxwright::testing
