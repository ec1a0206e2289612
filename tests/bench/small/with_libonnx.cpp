// The model of with_onnxwright.cpp, from libonnx's messages and schemas.

#include <fstream>

#include <onnx/defs/schema.h>

namespace {

void declare(onnx::ValueInfoProto& value, const char* name, int width) {
  value.set_name(name);
  auto& type = *value.mutable_type()->mutable_tensor_type();
  type.set_elem_type(onnx::TensorProto::FLOAT);
  type.mutable_shape()->add_dim()->set_dim_param("batch");
  type.mutable_shape()->add_dim()->set_dim_value(width);
}

void add_weight(onnx::GraphProto& graph, const char* name, std::initializer_list<int> shape,
                std::initializer_list<float> elements) {
  onnx::TensorProto& tensor = *graph.add_initializer();
  tensor.set_name(name);
  tensor.set_data_type(onnx::TensorProto::FLOAT);
  for (const int size : shape) tensor.add_dims(size);
  for (const float element : elements) tensor.add_float_data(element);
}

void add_node(onnx::GraphProto& graph, const char* type, std::initializer_list<const char*> inputs,
              const char* output) {
  onnx::NodeProto& node = *graph.add_node();
  node.set_op_type(type);
  for (const char* input : inputs) node.add_input(input);
  node.add_output(output);
  onnx::OpSchemaRegistry::Schema(type, 21)->Verify(node);
}

}  // namespace

int main() {
  onnx::ModelProto model;
  model.set_ir_version(10);
  model.add_opset_import()->set_version(21);
  onnx::GraphProto& graph = *model.mutable_graph();
  graph.set_name("classifier");
  declare(*graph.add_input(), "x", 3);
  add_weight(graph, "weight", {3, 2}, {1, 2, 3, 4, 5, 6});
  add_weight(graph, "one", {}, {1});
  add_node(graph, "MatMul", {"x", "weight"}, "product");
  add_node(graph, "Add", {"product", "one"}, "sum");
  add_node(graph, "Relu", {"sum"}, "scores");
  declare(*graph.add_output(), "scores", 2);
  std::ofstream file("classifier.onnx", std::ios::binary);
  return model.SerializeToOstream(&file) ? 0 : 1;
}
