#pragma once

#include "load/tensor_reader.hpp"
#include "load/traversal.hpp"
#include "tracing/state.hpp"

namespace onnxwright::detail {

/// The local function that a node calls, or null.
using FunctionFinder = Callback<const Store*(const onnx::NodeProto&)>;

/// Adds a model's graph, or a function's body, to a new builder.
void import_graph(State& state, const onnx::GraphProto& graph, ExternalReader external,
                  FunctionFinder functions);
void import_body(State& state, const onnx::FunctionProto& function, ExternalReader external,
                 FunctionFinder functions);

/// Any attribute but a graph.
AttributeValue read_attribute(const onnx::AttributeProto& message, ExternalReader external);

/// A type as a file declares it. Sizes spelled `?`, `None` or -1 are unknown, not one symbol.
Type read_declared_type(const onnx::TypeProto& message);

template <class Message>
Notes read_notes(const Message& message) {
  Notes notes;
  notes.doc = message.doc_string();
  for (const auto& entry : message.metadata_props())
    notes.metadata.emplace_back(entry.key(), entry.value());
  return notes;
}

}  // namespace onnxwright::detail
