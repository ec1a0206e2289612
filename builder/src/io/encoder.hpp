#pragma once

// A store as the fields of ONNX's messages, in the order of their numbers, as protobuf writes them.

#include <onnx/onnx_pb.h>

#include "graph/spelling.hpp"
#include "io/external_data.hpp"
#include "io/fragments.hpp"
#include "io/ir_version.hpp"
#include "io/messages.hpp"

namespace onnxwright::detail {

/// `Pass` is `Measure` or `Write`.
template <class Pass>
class Encoder {
 public:
  /// Without `external`, all tensors are embedded.
  Encoder(Pass& out, Fragments& fragments, const Store& store, ExternalData* external)
      : out_(out),
        fragments_(fragments),
        store_(store),
        texts_(fragments.texts_of(store)),
        external_(external) {}

  void model() {
    using Message = onnx::ModelProto;
    // Measuring finds the features that raise it; it takes one byte whatever it comes to.
    out_.number(Message::kIrVersionFieldNumber, fragments_.ir_version());
    if (store_.producer) {
      out_.raw(*store_.producer);
    } else {
      out_.text(Message::kProducerNameFieldNumber, producer_name);
      out_.text(Message::kProducerVersionFieldNumber, ONNXWRIGHT_VERSION);
    }
    out_.text_unless_empty(Message::kDocStringFieldNumber, store_.notes.doc);
    out_.message(Message::kGraphFieldNumber, [&] { graph(store_.root()); });
    opsets(Message::kOpsetImportFieldNumber);
    for (const auto& [key, text] : store_.notes.metadata) {
      entry(Message::kMetadataPropsFieldNumber, key, text);
    }
    for (const Function& function : store_.functions) {
      out_.message(Message::kFunctionsFieldNumber, [&] {
        Encoder(out_, fragments_, Access::store(function), external_).function();
      });
    }
    out_.raw(store_.notes.other_fields);
  }

  void function() {
    using Message = onnx::FunctionProto;
    const FunctionSignature& signature = *store_.signature;
    const std::string* alias = fragments_.alias(signature);
    const GraphRecord& body = store_.root();
    fragments_.needs_ir_version(8);

    out_.text(Message::kNameFieldNumber, alias ? *alias : signature.name);
    for (const ValueId input : body.inputs) value_name(Message::kInputFieldNumber, input);
    for (const ValueId output : body.outputs) value_name(Message::kOutputFieldNumber, output);
    for (const AttributeParameter& parameter : signature.attributes) {
      if (!parameter.fallback.is_set()) out_.text(Message::kAttributeFieldNumber, parameter.name);
    }
    for (const NodeId id : body.nodes) out_.message(Message::kNodeFieldNumber, [&] { node(id); });
    out_.text_unless_empty(Message::kDocStringFieldNumber, store_.notes.doc);
    opsets(Message::kOpsetImportFieldNumber);
    out_.text(Message::kDomainFieldNumber, signature.domain);
    for (const auto& [name, kind, fallback] : signature.attributes) {
      if (!fallback.is_set()) continue;
      fragments_.needs_ir_version(9);
      out_.text(Message::kAttributeProtoFieldNumber,
                fragments_.uncached_attribute({name, fallback}));
    }
    // The inputs' types are the function's preconditions. The others depend on the call.
    for (const ValueId input : body.inputs) {
      if (!store_.type_of(input).is_typed()) continue;
      fragments_.needs_ir_version(10);
      value_info(Message::kValueInfoFieldNumber, input, true);
    }
    if (!alias) overload(Message::kOverloadFieldNumber, signature);
    metadata(Message::kMetadataPropsFieldNumber, store_.notes);
  }

 private:
  void graph(const GraphRecord& graph) {
    using Message = onnx::GraphProto;
    const bool with_symbols = !store_.signature;
    for (const NodeId id : graph.nodes) out_.message(Message::kNodeFieldNumber, [&] { node(id); });
    out_.text(Message::kNameFieldNumber, graph.name);
    for (const auto* ids : {&graph.inputs, &graph.initializers}) {
      for (const ValueId id : *ids) {
        const ValueDetail& detail = *store_.values[id].detail;
        if (!detail.tensor) continue;
        const Notes* notes = ids == &graph.initializers ? &detail.notes : nullptr;
        tensor(Message::kInitializerFieldNumber, *detail.tensor, detail.name, notes);
      }
    }
    out_.text_unless_empty(Message::kDocStringFieldNumber, graph.notes.doc);
    for (const ValueId id : graph.inputs) value_info(Message::kInputFieldNumber, id, with_symbols);
    for (const ValueId id : graph.outputs)
      value_info(Message::kOutputFieldNumber, id, with_symbols);
    for (const NodeId id : graph.nodes) {
      const NodeRecord& node = store_.nodes[id];
      for (ValueId output = node.first_output; output < node.first_output + node.output_count;
           ++output) {
        const ValueRecord& value = store_.values[output];
        if (value.role == Role::Result && !value.is_output && value.facts->type.is_typed()) {
          value_info(Message::kValueInfoFieldNumber, output, with_symbols);
        }
      }
    }
    metadata(Message::kMetadataPropsFieldNumber, graph.notes);
  }

  void node(NodeId id) {
    using Message = onnx::NodeProto;
    const NodeRecord& node = store_.nodes[id];
    const FunctionSignature* callee = node.op->function ? &*node.op->function->signature : nullptr;
    const std::string* alias = callee ? fragments_.alias(*callee) : nullptr;

    for (const ValueId input : store_.inputs_of(node))
      value_name(Message::kInputFieldNumber, input);
    ValueId end = node.first_output + node.output_count;
    // BatchNormalization is told by their number whether it trains.
    const bool can_shorten = node.output_count > 1 && !node.op->is_open() &&
                             !node.op->is("BatchNormalization") &&
                             node.op->schema.outputs.back().arity == Arity::Optional;
    while (can_shorten && end > node.first_output + 1 &&
           store_.values[end - 1].role == Role::Skipped)
      --end;
    for (ValueId output = node.first_output; output < end; ++output) {
      value_name(Message::kOutputFieldNumber, output);
    }
    out_.text(Message::kNameFieldNumber, Spelling::of_node(store_, id));
    out_.text(Message::kOpTypeFieldNumber, alias ? *alias : node.op->schema.name);
    for (const Attribute& entry : node.attributes->entries) {
      attribute(Message::kAttributeFieldNumber, entry, node.detail.get());
    }
    if (node.detail) out_.text_unless_empty(Message::kDocStringFieldNumber, node.detail->notes.doc);
    out_.text_unless_empty(Message::kDomainFieldNumber, node.op->schema.domain);
    if (callee && !alias) overload(Message::kOverloadFieldNumber, *callee);
    if (node.scope != root_scope) scope_metadata(Message::kMetadataPropsFieldNumber, node.scope);
    if (node.detail) metadata(Message::kMetadataPropsFieldNumber, node.detail->notes);
    if (store_.detailed_metadata) {
      fragments_.needs_ir_version(10);
      entry(Message::kMetadataPropsFieldNumber, "pkg.onnxwright.source",
            source_line(node.location));
    }
  }

  void scope_metadata(int field, ScopeId scope) {
    fragments_.needs_ir_version(10);
    entry(field, "namespace", store_.scopes[scope].path);
    if (!store_.detailed_metadata) return;
    const auto& [classes, names] = fragments_.scope_lists(store_, scope);
    entry(field, "pkg.onnxwright.class_hierarchy", classes);
    entry(field, "pkg.onnxwright.name_scopes", names);
  }

  void attribute(int field, const Attribute& attribute, const NodeDetail* detail) {
    using Message = onnx::AttributeProto;
    const AttributeValue& value = attribute.value;
    const AttributeKind kind = value.kind();
    const bool is_graph = kind == AttributeKind::Graph;
    const bool is_streamed =
        kind == AttributeKind::Tensor || is_graph || kind == AttributeKind::Graphs;
    out_.message(field, [&] {
      if (!is_streamed || value.reference()) {
        out_.raw(fragments_.attribute(attribute));
      } else {
        out_.text(Message::kNameFieldNumber, attribute.name);
        for (const Tensor& held : value.list<Tensor>())
          tensor(Message::kTFieldNumber, held, {}, nullptr);
        for (const Subgraph& subgraph : value.list<Subgraph>()) {
          out_.message(is_graph ? Message::kGFieldNumber : Message::kGraphsFieldNumber,
                       [&] { graph(store_.graphs[Access::id(subgraph)]); });
        }
        out_.number(Message::kTypeFieldNumber, static_cast<int>(kind));
      }
      if (!detail) return;
      for (const auto& [name, doc] : detail->attribute_docs) {
        if (name == attribute.name) out_.text(Message::kDocStringFieldNumber, doc);
      }
    });
  }

  void tensor(int field, const Tensor& tensor, std::string_view name, const Notes* notes) {
    using Message = onnx::TensorProto;
    const bool is_text = tensor.dtype() == DType::String;
    const bool is_external = external_ && external_->takes(tensor);
    fragments_.needs_ir_version(ir_version_for(tensor.dtype()));
    out_.message(field, [&] {
      for (const std::int64_t size : tensor.shape()) out_.number(Message::kDimsFieldNumber, size);
      out_.number(Message::kDataTypeFieldNumber, static_cast<int>(tensor.dtype()));
      if (is_text) {
        for (const std::string& text : tensor.data<std::string>()) {
          out_.text(Message::kStringDataFieldNumber, text);
        }
      }
      out_.text_unless_empty(Message::kNameFieldNumber, name);
      if (!is_text && !is_external) {
        out_.begin(Message::kRawDataFieldNumber, tensor.byte_size());
        out_.raw(tensor);
      }
      if (notes) out_.text_unless_empty(Message::kDocStringFieldNumber, notes->doc);
      if (is_external) {
        entry(Message::kExternalDataFieldNumber, "location", external_->file_name);
        entry(Message::kExternalDataFieldNumber, "offset",
              std::to_string(external_->place(tensor)));
        entry(Message::kExternalDataFieldNumber, "length", std::to_string(tensor.byte_size()));
        out_.number(Message::kDataLocationFieldNumber, Message::EXTERNAL);
      }
      if (notes) metadata(Message::kMetadataPropsFieldNumber, *notes);
    });
  }

  void value_info(int field, ValueId id, bool with_symbols) {
    using Message = onnx::ValueInfoProto;
    const ValueRecord& value = store_.values[id];
    out_.message(field, [&] {
      value_name(Message::kNameFieldNumber, id);
      if (value.detail && !value.detail->denotations.empty()) {
        fragments_.needs_ir_version(ir_version_for(value.facts->type));
        out_.text(Message::kTypeFieldNumber,
                  encode_denoted_type(value.facts->type, value.detail->denotations));
      } else if (value.facts->type.is_typed()) {
        out_.text(Message::kTypeFieldNumber, type(*value.facts, with_symbols));
      }
      if (!value.detail) return;
      out_.text_unless_empty(Message::kDocStringFieldNumber, value.detail->notes.doc);
      metadata(Message::kMetadataPropsFieldNumber, value.detail->notes);
    });
  }

  void opsets(int field) {
    using Message = onnx::OperatorSetIdProto;
    for (const auto& import : store_.opsets) {
      out_.message(field, [&] {
        out_.text(Message::kDomainFieldNumber, import.first);
        out_.number(Message::kVersionFieldNumber, import.second);
      });
    }
  }

  void overload(int field, const FunctionSignature& function) {
    if (!function.overload.empty()) fragments_.needs_ir_version(10);
    out_.text_unless_empty(field, function.overload);
  }

  void metadata(int field, const Notes& notes) {
    if (!notes.metadata.empty()) fragments_.needs_ir_version(10);
    for (const auto& [key, text] : notes.metadata) entry(field, key, text);
    out_.raw(notes.other_fields);
  }

  void entry(int field, std::string_view key, std::string_view text) {
    using Message = onnx::StringStringEntryProto;
    out_.message(field, [&] {
      out_.text(Message::kKeyFieldNumber, key);
      out_.text(Message::kValueFieldNumber, text);
    });
  }

  void value_name(int field, ValueId id) {
    if (id == no_id) return out_.text(field, "");
    std::string_view& name = texts_.names[id];
    if (!name.data()) name = fragments_.keep(Spelling::of_value(store_, id));
    out_.text(field, name);
  }

  std::string_view type(const Facts& facts, bool with_symbols) {
    // Only a function's inputs differ from the rest of their store.
    if (with_symbols && store_.signature) return fragments_.type(facts.type, true);
    std::string_view& bytes = texts_.types[facts.plain->number];
    if (!bytes.data()) bytes = fragments_.type(facts.type, with_symbols);
    return bytes;
  }

  Pass& out_;
  Fragments& fragments_;
  const Store& store_;
  ValueTexts& texts_;
  ExternalData* external_;
};

}  // namespace onnxwright::detail
