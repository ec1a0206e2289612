#include "load/graph_importer.hpp"

#include <algorithm>
#include <ranges>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_cat.h>

#include "function/calls.hpp"
#include "infer/infer_node.hpp"
#include "infer/rank_limit.hpp"
#include "infer/type_merge.hpp"
#include "io/messages.hpp"
#include "load/node_order.hpp"
#include "tracing/add_node.hpp"
#include "tracing/boundary.hpp"
#include "tracing/literals.hpp"
#include "tracing/names.hpp"
#include "tracing/operators.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

constexpr int max_attributes = 4096;
constexpr int max_type_depth = 16;

using Declarations = absl::flat_hash_map<std::string_view, const onnx::ValueInfoProto*>;

/// What a file's declaration adds to an inferred type. Declarations often date from before a model
/// was edited, so they only fill in what inference cannot tell.
Type news_in(const Type& declared, const Type& inferred) {
  if (!compatible(declared, inferred)) return {};
  // Made-up names mean nothing outside the builder that made them up.
  Type news =
      declared.with_sizes([](const Dim& size) { return is_made_up(size) ? Dim::unknown() : size; });
  if (!news.has_shape() || !inferred.has_shape()) return news;
  Shape shape = news.shape();
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (!is_made_up(inferred.shape()[i])) shape[i] = Dim::unknown();
  }
  return news.with_shape(std::move(shape));
}

bool lacks_dtype_or_rank(const Type& type) {
  return !type.is_typed() || (!type.has_element() && !type.has_shape());
}

class GraphImporter {
 public:
  GraphImporter(State& state, ExternalReader external, FunctionFinder functions)
      : state_(state), store_(state.store), external_(external), functions_(functions) {}

  /// Without `trust_shapes`, the inputs get theirs from the operator that runs the graph.
  void graph(const onnx::GraphProto& message, bool trust_shapes) {
    frames_.emplace_back();
    const absl::Cleanup leave = [&] { frames_.pop_back(); };
    for (const auto* list : {&message.value_info(), &message.output()}) {
      for (const auto& value : *list) frames_.back().declarations[value.name()] = &value;
    }
    Notes& notes = store_.graphs[state_.graph].notes;
    notes = read_notes(message);
    onnx::GraphProto rest;
    *rest.mutable_quantization_annotation() = message.quantization_annotation();
    notes.other_fields = rest.SerializeAsString();
    store_.has_opaque_references |= !notes.other_fields.empty();

    inputs_and_initializers(message, trust_shapes);
    nodes(message.node());
    for (const auto& declared : message.output()) {
      const ValueId id = output(declared.name());
      if (store_.values[id].role != Role::Result || state_.graph != root_graph) continue;
      const Type news = news_in(read_declared_type(declared.type()), store_.type_of(id));
      state_type(state_, id, merge(store_.values[id].detail->stated, news));
    }
  }

  void body(const onnx::FunctionProto& message) {
    frames_.emplace_back();
    for (const Parameter& input : store_.signature->inputs)
      define(input.name, add_input(state_, root_graph, input));
    nodes(message.node());
    for (const std::string& name : message.output()) output(name);
  }

 private:
  struct Frame {
    absl::flat_hash_map<std::string_view, ValueId> values;
    Declarations declarations;
  };

  void inputs_and_initializers(const onnx::GraphProto& message, bool trust_shapes) {
    absl::flat_hash_map<std::string_view, const onnx::TensorProto*> initializers;
    for (const auto& tensor : message.initializer()) {
      if (!initializers.emplace(tensor.name(), &tensor).second)
        throw Error("'" + tensor.name() + "' is defined twice");
    }
    // A sparse initializer becomes a node, so it is a constant even if it is listed as an input.
    absl::flat_hash_set<std::string_view> sparse;
    for (const auto& tensor : message.sparse_initializer()) sparse.insert(tensor.values().name());
    // Before IR version 4 every initializer had to be listed as an input, and was still a constant.
    const bool has_defaults = state_.graph == root_graph && store_.ir_version >= 4;

    for (const auto& input : message.input())
      declare_symbols(state_, read_declared_type(input.type()));
    absl::flat_hash_set<std::string_view> defaults;
    for (const auto& input : message.input()) {
      if (sparse.contains(input.name())) continue;
      const auto initializer = initializers.find(input.name());
      if (initializer != initializers.end() && !has_defaults) continue;
      Type type = read_declared_type(input.type());
      if (!trust_shapes) type = type.has_element() ? Type() : Type(type.dtype());
      const ValueId id =
          add_input(state_, state_.graph, {input.name(), type.is_typed() ? type : Type()});
      define(input.name(), id);
      describe(id, input);
      if (initializer == initializers.end()) continue;
      store_.values[id].detail->tensor = read_tensor(*initializer->second, external_);
      defaults.insert(input.name());
    }
    for (const auto& tensor : message.initializer()) {
      if (defaults.contains(tensor.name())) continue;
      const ValueId id = add_initializer(state_, read_tensor(tensor, external_), state_.graph);
      define(tensor.name(), id);
      store_.values[id].detail->notes = read_notes(tensor);
    }
    for (const auto& tensor : message.sparse_initializer()) {
      const Value dense =
          apply(state_, "Constant", {}, {{"sparse_value", read_sparse_tensor(tensor, external_)}});
      define(tensor.values().name(), Access::id(dense));
    }
  }

  void nodes(const Repeated<onnx::NodeProto>& messages) {
    frames_.back().values.reserve(frames_.back().values.size() + messages.size());
    const auto is_defined = [&](std::string_view name) { return look_up(name) != no_id; };
    for (const int i : running_order(messages, is_defined)) {
      try {
        node(messages[i]);
      } catch (const Error& error) {
        const std::string& name = messages[i].name();
        throw Error(absl::StrCat(error.what(), "\n  at node ", i,
                                 name.empty() ? "" : " (" + name + ")", " of '",
                                 store_.graphs[state_.graph].name, "'"));
      }
    }
  }

  void node(const onnx::NodeProto& message) {
    Operands operands;
    operands.reserve(message.input_size());
    for (const std::string& name : message.input()) {
      operands.emplace_back(name.empty() ? Value() : state_.handle(find(name)));
    }
    const Store* function = functions_(message);
    const Operator& op =
        function ? *function->call_operator
                 : find_operator(state_, canonical_domain(message.domain()), message.op_type());
    auto detail = std::make_unique<NodeDetail>(NodeDetail{message.name(), read_notes(message), {}});
    if (message.attribute_size() > max_attributes) {
      throw Error(
          absl::StrCat(message.op_type(), ": it has more than ", max_attributes, " attributes"));
    }
    Attributes attributes;
    for (const auto& entry : message.attribute()) {
      attributes.push_back({entry.name(), attribute(entry, op)});
      if (!entry.doc_string().empty())
        detail->attribute_docs.emplace_back(entry.name(), entry.doc_string());
    }
    if (!message.device_configurations().empty() || (!function && message.has_overload())) {
      onnx::NodeProto rest;
      *rest.mutable_device_configurations() = message.device_configurations();
      if (!function) rest.set_overload(message.overload());
      detail->notes.other_fields = rest.SerializeAsString();
    }

    if (message.output().empty()) throw Error(message.op_type() + ": it has no outputs");
    const NodeId id = function
                          ? add_call(state_, *function, operands, attributes, message.output_size())
                          : add_node(state_, op, operands, attributes, message.output_size());
    store_.nodes[id].detail = std::move(detail);
    state_.node_names.emplace(message.name(), id);
    for (int i = 0; i < message.output_size(); ++i)
      result(message.output(i), store_.nodes[id].first_output + i, op);
  }

  void result(const std::string& name, ValueId id, const Operator& op) {
    if (name.empty()) {
      store_.values[id].role = Role::Skipped;
      return;
    }
    define(name, id);
    const auto declared = frames_.back().declarations.find(name);
    if (declared == frames_.back().declarations.end()) return;
    describe(id, *declared->second);
    // A subgraph is inferred again once its inputs are known, so gaps in it are not yet real.
    const bool is_final = state_.graph == root_graph || op.is_open();
    if (is_final && lacks_dtype_or_rank(store_.type_of(id))) {
      state_type(state_, id,
                 news_in(read_declared_type(declared->second->type()), store_.type_of(id)));
    }
  }

  ValueId output(const std::string& name) {
    const ValueId id = find(name);
    store_.values[id].is_output |= store_.values[id].graph == state_.graph;
    store_.graphs[state_.graph].outputs.push_back(id);
    return id;
  }

  AttributeValue attribute(const onnx::AttributeProto& message, const Operator& op) {
    const auto subgraph = [&](const onnx::GraphProto& inner) {
      return with_subgraph(state_, inner.name().empty() ? message.name() : inner.name(),
                           [&] { graph(inner, !op.standard); });
    };
    if (message.has_g()) return subgraph(message.g());
    if (message.type() != onnx::AttributeProto::GRAPHS || message.has_ref_attr_name())
      return read_attribute(message, external_);
    std::vector<Subgraph> graphs;
    for (const auto& inner : message.graphs()) graphs.push_back(subgraph(inner));
    return graphs;
  }

  void define(const std::string& name, ValueId id) {
    if (name.empty()) throw Error("an initializer needs a name");
    if (!frames_.back().values.emplace(name, id).second)
      throw Error("'" + name + "' is defined twice");
    keep_name(state_, id, name);
  }

  ValueId look_up(std::string_view name) const {
    for (const Frame& frame : std::views::reverse(frames_)) {
      if (const auto found = frame.values.find(name); found != frame.values.end())
        return found->second;
    }
    return no_id;
  }

  ValueId find(const std::string& name) const {
    if (const ValueId id = look_up(name); id != no_id) return id;
    throw Error("'" + name + "' is used, but no input, initializer or node defines it");
  }

  void describe(ValueId id, const onnx::ValueInfoProto& message) {
    ValueDetail& detail = *store_.values[id].detail;
    detail.notes = read_notes(message);
    const auto& axes = message.type().tensor_type().shape().dim();
    if (!message.type().has_denotation() &&
        std::ranges::none_of(axes, &onnx::TensorShapeProto::Dimension::has_denotation))
      return;
    detail.denotations = {message.type().denotation()};
    for (const auto& axis : axes) detail.denotations.push_back(axis.denotation());
  }

  State& state_;
  Store& store_;
  ExternalReader external_;
  FunctionFinder functions_;
  std::vector<Frame> frames_;
};

}  // namespace

void import_graph(State& state, const onnx::GraphProto& graph, ExternalReader external,
                  FunctionFinder functions) {
  GraphImporter(state, external, functions).graph(graph, true);
}

void import_body(State& state, const onnx::FunctionProto& function, ExternalReader external,
                 FunctionFinder functions) {
  GraphImporter(state, external, functions).body(function);
}

AttributeValue read_attribute(const onnx::AttributeProto& message, ExternalReader external) {
  const auto kind = static_cast<AttributeKind>(message.type());
  if (!message.ref_attr_name().empty()) return AttributeReference{message.ref_attr_name(), kind};
  const auto each = [](const auto& entries, const auto& read) {
    std::vector<decltype(read(entries[0]))> list;
    for (const auto& entry : entries) list.push_back(read(entry));
    return AttributeValue(std::move(list));
  };
  const auto dense = [&](const onnx::TensorProto& tensor) { return read_tensor(tensor, external); };
  const auto sparse = [&](const onnx::SparseTensorProto& tensor) {
    return read_sparse_tensor(tensor, external);
  };
  switch (kind) {
    case AttributeKind::Tensor: return dense(message.t());
    case AttributeKind::Tensors: return each(message.tensors(), dense);
    case AttributeKind::SparseTensor: return sparse(message.sparse_tensor());
    case AttributeKind::SparseTensors: return each(message.sparse_tensors(), sparse);
    case AttributeKind::Type: return read_declared_type(message.tp());
    case AttributeKind::Types: return each(message.type_protos(), read_declared_type);
    default: break;
  }
  AttributeValue value = read_plain_attribute(message);
  if (!value.is_set())
    throw Error("the attribute '" + message.name() + "' has no value that can be read");
  return value;
}

Type read_declared_type(const onnx::TypeProto& message) {
  const auto size_of = [](const std::string& text) {
    if (text == "?" || text == "None" || text == "*") return Dim::unknown();
    const Dim size(text);
    // To a runtime, a size that is named "0" may still be any.
    return size.is_constant() && size.constant() >= 0 ? Dim::size_symbol(text) : size;
  };
  const Type type = read_type(message, size_of);
  const Type* tensor = &type;
  for (int depth = 1; tensor->has_element(); ++depth) {
    if (depth > max_type_depth) {
      throw Error(
          absl::StrCat("sequences, maps and optionals nest at most ", max_type_depth, " deep"));
    }
    tensor = &tensor->element();
  }
  if (tensor->has_shape()) check_rank(std::ssize(tensor->shape()));
  return type.with_sizes(
      [](const Dim& size) { return provably_less(size, 0) ? Dim::unknown() : size; });
}

}  // namespace onnxwright::detail
