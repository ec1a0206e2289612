#pragma once

// Visiting the parts of ONNX's messages.

#include <onnx/onnx_pb.h>

#include <onnxwright/callback.hpp>

namespace onnxwright::detail {

template <class Message>
using Repeated = google::protobuf::RepeatedPtrField<Message>;

/// Calls `visit` for each graph in a node's own attributes.
void for_each_subgraph(const onnx::NodeProto& node, Callback<void(const onnx::GraphProto&)> visit);

/// Calls `visit` for each of `nodes`, and for those of their subgraphs at any depth.
void for_each_node(const Repeated<onnx::NodeProto>& nodes,
                   Callback<void(const onnx::NodeProto&)> visit);

/// Calls `visit` for each graph in a model, outermost first.
void for_each_graph(onnx::ModelProto& model, Callback<void(onnx::GraphProto&)> visit);

/// Calls `visit` for each attribute in a model, the defaults of functions too.
void for_each_attribute(onnx::ModelProto& model, Callback<void(onnx::AttributeProto&)> visit);

/// Calls `visit` for each dense tensor in a model: initializers and attributes, at any depth.
void for_each_tensor(onnx::ModelProto& model, Callback<void(onnx::TensorProto&)> visit);

}  // namespace onnxwright::detail
