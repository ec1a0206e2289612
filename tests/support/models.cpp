#include "support/models.hpp"

#include <numeric>

#include <onnx/checker.h>

#include <onnxwright/proto.hpp>

#include "support/stated_types.hpp"

namespace onnxwright::testing {

void check_model(const Model& model) { onnx::checker::check_model(to_proto(model), true); }

NamedTensors run(const Model& model, const NamedTensors& inputs) {
  check_model(model);
  NamedTensors outputs = Session(model, {.threads = 1}).run(inputs);
  check_stated_types(model, inputs, outputs);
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

void check_near(const Tensor& result, const Numbers& expected, double epsilon) {
  const Numbers got = numbers(result);
  REQUIRE(got.size() == expected.size());
  for (std::size_t i = 0; i < got.size(); ++i) {
    INFO("element ", i, " is ", got[i], ", expected ", expected[i]);
    CHECK((got[i] == expected[i] || got[i] == doctest::Approx(expected[i]).epsilon(epsilon)));
  }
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

Names op_types(GraphBuilder& builder, Value value) {
  builder.output("result", value);
  return op_types(builder.finish());
}

Names op_types_of(Callback<Value(Value)> function, DType dtype) {
  GraphBuilder builder("rows");
  return op_types(builder, function(builder.input("x", dtype, {"batch", 8})));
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
