#include "function/replay.hpp"

#include <algorithm>
#include <ranges>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_cat.h>

#include "function/calls.hpp"
#include "function/conversion.hpp"
#include "graph/spelling.hpp"
#include "infer/infer_node.hpp"
#include "infer/standard_operators.hpp"
#include "infer/type_merge.hpp"
#include "tracing/add_node.hpp"
#include "tracing/boundary.hpp"
#include "tracing/literals.hpp"
#include "tracing/names.hpp"
#include "tracing/operators.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

Parameter mirror(const Store& body, ValueId id) {
  const ValueRecord& value = body.values[id];
  Parameter parameter(value.is_named() ? value.detail->name : "");
  parameter.is_absent = value.role == Role::Skipped;
  return parameter;
}

void copy_descriptions(State& state, const ValueRecord& source, ValueId copy) {
  if (!source.detail) return;
  ValueDetail& detail = *state.store.values[copy].detail;
  detail.notes = source.detail->notes;
  detail.denotations = source.detail->denotations;
}

class Replay {
 public:
  Replay(State& state, const Store& body, Arguments arguments, const AttributeSet* attributes)
      : state_(state),
        body_(body),
        attributes_(attributes),
        keeps_names_(arguments.keep_names),
        sizes_(std::move(arguments.sizes)),
        values_(body.values.size(), no_id),
        scopes_(body.scopes.size(), no_id) {
    scopes_[root_scope] = state.scope;
    for (std::size_t i = 0; i < arguments.values.size(); ++i) {
      values_[body.root().inputs[i]] = arguments.values[i];
    }
  }

  ValueIds run() {
    const absl::Cleanup restore = [&, outer = state_.foreign] { state_.foreign = outer; };
    state_.foreign = body_.is_loaded;
    state_.store.is_loaded |= body_.is_loaded;
    adopt_domains();
    return copy_nodes(body_.root());
  }

 private:
  void adopt_domains() {
    for (const auto& [domain, version] : body_.opsets) {
      const auto own = state_.store.opsets.find(domain);
      if (own == state_.store.opsets.end() ||
          (own->second != version && !is_standard_domain(domain) && has_operators_of(domain))) {
        import_domain(state_, domain, version);
      }
    }
    // Later definitions replaced earlier ones.
    for (const auto& op : std::views::reverse(body_.custom_operators)) {
      if (is_standard_domain(op->schema.domain)) continue;
      const auto known = state_.other_operators.find(std::pair(op->schema.domain, op->schema.name));
      const auto is_blank = [](const Operator& other) {
        return other.is_open() && !other.schema.infer;
      };
      if (known == state_.other_operators.end() || (is_blank(*known->second) && !is_blank(*op))) {
        define_operator(state_, op);
      }
    }
  }

  /// A domain's version means nothing to the local functions in it.
  bool has_operators_of(std::string_view domain) const {
    bool has_any = false;
    body_.for_each_node(root_graph, [&](const NodeRecord& node) {
      has_any = has_any || (!node.op->function && node.op->schema.domain == domain);
    });
    return has_any;
  }

  ValueIds copy_nodes(const GraphRecord& graph) {
    for (const ValueId id : keeps_names_ ? graph.initializers : std::vector<ValueId>()) {
      values_[id] = add_initializer(state_, *body_.tensor_of(id));
      describe_value(id, values_[id]);
    }
    for (const NodeId id : graph.nodes) {
      const NodeRecord& node = body_.nodes[id];
      // Otherwise a Constant becomes a cached constant, on first use.
      if (!keeps_names_ && body_.tensor_of(node.first_output)) continue;
      const Scope guard = Access::enter(state_, scope(node.scope));
      if (node.casts_literal) {
        retype_literal(node);
      } else {
        copy_node(id);
      }
    }
    ValueIds outputs;
    for (const ValueId output : graph.outputs) outputs.push_back(value(output));
    if (std::ranges::contains(outputs, no_id)) throw Error("the body returns an absent input");
    return outputs;
  }

  void retype_literal(const NodeRecord& node) {
    const Tensor& literal = *body_.tensor_of(body_.inputs_of(node)[0]);
    const ValueId like = value(body_.inputs_of(node)[1]);
    if (like == no_id) throw Error("the body needs an input that is absent");
    values_[node.first_output] =
        materialize(state_, literal, {state_.store.type_of(like).dtype(), like});
  }

  void copy_node(NodeId id) {
    const NodeRecord& node = body_.nodes[id];
    ValueIds inputs;
    for (const ValueId input : body_.inputs_of(node)) inputs.push_back(value(input));
    Attributes attributes;
    for (const auto& [name, given] : node.attributes->entries) {
      attributes.push_back({name, attribute(given)});
    }

    const Store* function = node.op->function;
    if (function && state_.inlines && state_.inlines(*function)) {
      return expand_call(node, state_.handles(inputs), attributes);
    }
    NodeId copy = no_id;
    if (function) {
      copy = add_call(state_, *function, state_.handles(inputs), attributes, node.output_count);
    } else {
      copy = add_node(state_, counterpart(node), inputs, attributes, node.output_count);
    }
    for (std::uint32_t i = 0; i < node.output_count; ++i) {
      const ValueRecord& output = body_.values[node.first_output + i];
      const ValueId result = state_.store.nodes[copy].first_output + i;
      if (output.role == Role::Skipped) {
        state_.store.values[result].role = Role::Skipped;
      } else {
        take_result(node.first_output + i, result);
      }
    }
    if (keeps_names_) describe_node(id, copy);
  }

  /// The operator at the builder's opset.
  const Operator& counterpart(const NodeRecord& node) {
    const Operator& source = *node.op;
    if (source.standard && body_.opset() == state_.store.opset() && source.schema.domain.empty()) {
      return source;
    }
    // What was standard in the body must not pass for a runtime's own operator here.
    const absl::Cleanup restore = [&, outer = state_.foreign] { state_.foreign = outer; };
    if (source.standard) state_.foreign = false;
    const Operator& op = find_operator(state_, source.schema.domain, source.schema.name);
    if (op.version != source.version) check_same_meaning(source, op);
    return op;
  }

  void expand_call(const NodeRecord& node, const Operands& operands, const Attributes& attributes) {
    const ValueIds results = add_body(state_, *node.op->function, operands, attributes);
    for (std::uint32_t i = 0; i < node.output_count; ++i) {
      if (body_.values[node.first_output + i].role == Role::Skipped) continue;
      // A result that already has a name is an argument or a constant, which keeps it.
      const bool is_shared = keeps_names_ && state_.store.values[results[i]].is_named();
      const Value result = state_.handle(results[i]);
      take_result(node.first_output + i,
                  Access::id(is_shared ? apply(state_, "Identity", {result}) : result));
    }
  }

  void take_result(ValueId source, ValueId result) {
    values_[source] = result;
    if (keeps_names_) describe_value(source, result);
    const auto& detail = body_.values[source].detail;
    if (detail) state_type(state_, result, translate(detail->stated));
  }

  void describe_value(ValueId source, ValueId copy) {
    suggest_name(state_, copy, Spelling::of_value(body_, source).str());
    copy_descriptions(state_, body_.values[source], copy);
  }

  void describe_node(NodeId source, NodeId copy) {
    const auto& detail = body_.nodes[source].detail;
    auto& own = state_.store.nodes[copy].detail;
    own = detail ? std::make_unique<NodeDetail>(*detail) : std::make_unique<NodeDetail>();
    own->name = Spelling::of_node(body_, source).str();
    state_.node_names.emplace(*own->name, copy);
  }

  Subgraph copy_subgraph(const Subgraph& subgraph) {
    const GraphRecord& graph = body_.graphs[Access::id(subgraph)];
    return with_subgraph(state_, graph.name, [&] {
      for (const ValueId input : graph.inputs) {
        Parameter parameter = mirror(body_, input);
        parameter.type = translate(body_.values[input].detail->stated);
        values_[input] = add_input(state_, state_.graph, parameter);
      }
      if (keeps_names_) state_.store.graphs[state_.graph].notes = graph.notes;
      for (const ValueId result : copy_nodes(graph)) add_output(state_, "", state_.handle(result));
    });
  }

  AttributeValue attribute(const AttributeValue& given) {
    if (const AttributeReference* reference = given.reference()) {
      if (!attributes_) return given;
      const AttributeValue* bound = attributes_->find(reference->name);
      return bound ? *bound : body_.call_operator->attribute(reference->name)->fallback;
    }
    if (given.kind() == AttributeKind::Graph) return copy_subgraph(given.as<Subgraph>());
    if (given.kind() != AttributeKind::Graphs) return given;
    std::vector<Subgraph> copies;
    for (const Subgraph& subgraph : given.list<Subgraph>())
      copies.push_back(copy_subgraph(subgraph));
    return copies;
  }

  ValueId value(ValueId id) {
    if (id == no_id) return no_id;
    if (values_[id] != no_id) return values_[id];
    const Tensor* tensor = body_.tensor_of(id);
    if (!tensor) return no_id;
    // Weights keep their names, under the scope that the body goes in.
    const ValueRecord& source = body_.values[id];
    const bool is_weight = source.is_named() && source.detail->name_is_fixed;
    const std::string_view prefix = state_.store.scopes[scopes_[root_scope]].dotted;
    return values_[id] = constant(state_, *tensor,
                                  is_weight ? absl::StrCat(prefix, source.detail->name) : "");
  }

  ScopeId scope(ScopeId id) {
    // A trial is rolled back and used again, and scopes would pile up in it.
    if (state_.purpose == Purpose::Trial) return root_scope;
    if (scopes_[id] == no_id) {
      const ScopeRecord& source = body_.scopes[id];
      scopes_[id] = child_scope(state_, scope(source.parent), source.name, source.class_name);
    }
    return scopes_[id];
  }

  /// The type with the caller's sizes for declared symbols, and new names for the body's others.
  Type translate(const Type& type) {
    return type.with_sizes([&](const Dim& size) {
      for (const Dim& symbol : size.symbols()) {
        if (sizes_.contains(symbol) || (keeps_names_ && !is_made_up(symbol))) continue;
        const std::string name = fresh_symbol_name(state_);
        sizes_[symbol] =
            provably_at_most(0, symbol) ? Dim::size_symbol(name) : Dim::integer_symbol(name);
      }
      return substitute(size, sizes_);
    });
  }

  State& state_;
  const Store& body_;
  const AttributeSet* attributes_;
  bool keeps_names_;
  Substitution sizes_;
  std::vector<ValueId> values_;
  std::vector<ScopeId> scopes_;
};

}  // namespace

ValueIds replay(State& state, const Store& body, Arguments arguments,
                const AttributeSet* attributes) {
  return Replay(state, body, std::move(arguments), attributes).run();
}

Arguments mirror_inputs(State& state, const Store& body) {
  Arguments arguments;
  // Only a root has no symbols of its own for the body's to be mistaken for.
  const auto rename = [&](const Dim& size) {
    for (const Dim& symbol : size.symbols()) {
      if (arguments.sizes.contains(symbol)) continue;
      arguments.sizes[symbol] = state.graph == root_graph ? symbol : fresh_size(state);
    }
    return substitute(size, arguments.sizes);
  };
  for (const ValueId input : body.root().inputs) {
    Parameter parameter = mirror(body, input);
    parameter.type = body.type_of(input).with_sizes(rename);
    const ValueId added = add_input(state, state.graph, parameter);
    copy_descriptions(state, body.values[input], added);
    arguments.values.push_back(parameter.is_absent ? no_id : added);
  }
  return arguments;
}

void mirror_outputs(State& state, const Store& body, std::span<const ValueId> results) {
  for (std::size_t i = 0; i < results.size(); ++i) {
    Parameter declared = mirror(body, body.root().outputs[i]);
    // A file may return an input, or one value twice. Only a model can go on doing so.
    const ValueId holder = state.graph == root_graph ? holder_of(state, declared.name) : no_id;
    if (holder != no_id &&
        (state.store.values[holder].role == Role::Input || state.store.values[holder].is_output)) {
      if (state.purpose == Purpose::Model) {
        append_output(state, holder);
        continue;
      }
      declared.name.clear();
    }
    add_output(state, declared, state.handle(results[i]));
  }
}

}  // namespace onnxwright::detail
