#include "protobuf_peer.hpp"

#include <onnx/shape_inference/implementation.h>

namespace bench {

ProtobufPeer::ProtobufPeer(const std::string& model) {
  if (!plan_.ParseFromString(model)) throw std::runtime_error("cannot parse the model");
  plan_.mutable_graph()->clear_value_info();
}

std::string ProtobufPeer::build() const {
  onnx::ModelProto model;
  model.set_ir_version(plan_.ir_version());
  *model.mutable_opset_import() = plan_.opset_import();
  onnx::GraphProto& graph = *model.mutable_graph();
  graph.set_name(plan_.graph().name());
  *graph.mutable_input() = plan_.graph().input();
  *graph.mutable_output() = plan_.graph().output();
  for (const onnx::TensorProto& wanted : plan_.graph().initializer()) {
    onnx::TensorProto& tensor = *graph.add_initializer();
    tensor.set_name(wanted.name());
    tensor.set_data_type(wanted.data_type());
    *tensor.mutable_dims() = wanted.dims();
    tensor.set_raw_data(wanted.raw_data());
  }
  for (const onnx::NodeProto& wanted : plan_.graph().node()) {
    onnx::NodeProto& node = *graph.add_node();
    node.set_op_type(wanted.op_type());
    node.set_name(wanted.name());
    for (const std::string& input : wanted.input()) node.add_input(input);
    for (const std::string& output : wanted.output()) node.add_output(output);
    *node.mutable_attribute() = wanted.attribute();
    *node.mutable_metadata_props() = wanted.metadata_props();
  }
  onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(),
                                     onnx::ShapeInferenceOptions(true, 1, true));
  return model.SerializeAsString();
}

}  // namespace bench
