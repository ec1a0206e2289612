#include "function/replay.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "function/calls.hpp"
#include "infer/infer_node.hpp"
#include "infer/standard_operators.hpp"
#include "tracing/add_node.hpp"
#include "tracing/boundary.hpp"
#include "tracing/literals.hpp"
#include "tracing/names.hpp"
#include "tracing/operators.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

/// The opsets at which a node that stays valid came to mean something else. Other changes add or
/// remove operands or attributes, which the schema check catches.
constexpr std::pair<std::string_view, int> changes_of_meaning[] = {{"BatchNormalization", 14},
                                                                   {"DFT", 20},
                                                                   {"Dropout", 7},
                                                                   {"GridSample", 20},
                                                                   {"GroupNormalization", 21},
                                                                   {"Hardmax", 13},
                                                                   {"LogSoftmax", 13},
                                                                   {"PRelu", 7},
                                                                   {"Resize", 11},
                                                                   {"RoiAlign", 16},
                                                                   {"Scan", 9},
                                                                   {"Selu", 6},
                                                                   {"Softmax", 13},
                                                                   {"Tile", 6}};

void check_same_meaning(const Operator& from, const Operator& to) {
  for (const auto& [name, version] : changes_of_meaning) {
    if (name == from.schema.name && (from.version < version) != (to.version < version)) {
      throw Error(absl::StrCat(name, " changed its meaning in opset ", version,
                               ", which lies between the body's opset and the graph's"));
    }
  }
}

Parameter mirror(const Store& body, ValueId id) {
  const ValueRecord& value = body.values[id];
  Parameter parameter(value.is_named() ? value.detail->name : "");
  parameter.is_absent = value.role == Role::Skipped;
  return parameter;
}

class Replay {
 public:
  Replay(State& state, const Store& body, Arguments arguments, const AttributeSet* attributes)
      : state_(state),
        body_(body),
        attributes_(attributes),
        sizes_(std::move(arguments.sizes)),
        values_(body.values.size(), no_id),
        scopes_(body.scopes.size(), no_id) {
    scopes_[root_scope] = state.scope;
    for (std::size_t i = 0; i < arguments.values.size(); ++i) {
      values_[body.root().inputs[i]] = arguments.values[i];
    }
  }

  ValueIds run() {
    adopt_domains();
    return copy_nodes(body_.root());
  }

 private:
  void adopt_domains() {
    for (const auto& [domain, version] : body_.opsets) {
      if (!is_standard_domain(domain) || !state_.store.opsets.contains(domain)) {
        import_domain(state_, domain, version);
      }
    }
    // Later definitions replaced earlier ones.
    for (auto op = body_.custom_operators.rbegin(); op != body_.custom_operators.rend(); ++op) {
      const auto known =
          state_.other_operators.find(std::pair((*op)->schema.domain, (*op)->schema.name));
      const auto is_blank = [](const Operator& other) {
        return other.is_open() && !other.schema.infer;
      };
      if (known == state_.other_operators.end() || (is_blank(*known->second) && !is_blank(**op))) {
        define_operator(state_, *op);
      }
    }
  }

  ValueIds copy_nodes(const GraphRecord& graph) {
    for (const NodeId id : graph.nodes) {
      const NodeRecord& node = body_.nodes[id];
      if (body_.tensor_of(node.first_output)) continue;  // becomes a cached constant on first use
      const Scope guard = Access::enter(state_, scope(node.scope));
      if (node.casts_literal) {
        retype_literal(node);
      } else {
        copy_node(node);
      }
    }
    ValueIds outputs;
    for (const ValueId output : graph.outputs) outputs.push_back(value(output));
    return outputs;
  }

  void retype_literal(const NodeRecord& node) {
    const Tensor& literal = *body_.tensor_of(body_.inputs_of(node)[0]);
    const ValueId like = value(body_.inputs_of(node)[1]);
    if (like == no_id) throw Error("the body needs an input that is absent");
    values_[node.first_output] =
        materialize(state_, literal, {state_.store.type_of(like).dtype(), like});
  }

  void copy_node(const NodeRecord& node) {
    Operands operands;
    operands.reserve(node.input_count);
    for (const ValueId input : body_.inputs_of(node)) {
      const ValueId copy = value(input);
      operands.emplace_back(copy == no_id ? Value() : state_.handle(copy));
    }
    Attributes attributes;
    for (const auto& [name, given] : node.attributes->entries) {
      attributes.push_back({name, attribute(given)});
    }

    NodeId copy = no_id;
    if (node.op->function) {
      copy = add_call(state_, *node.op->function, operands, attributes);
    } else {
      const Operator& op = find_operator(state_, node.op->schema.domain, node.op->schema.name);
      if (op.version != node.op->version) check_same_meaning(*node.op, op);
      copy = add_node(state_, op, operands, attributes, node.output_count);
    }
    for (std::uint32_t i = 0; i < node.output_count; ++i) {
      const ValueRecord& output = body_.values[node.first_output + i];
      if (output.role == Role::Skipped) {
        skip_output(state_, copy, i);
        continue;
      }
      const ValueId result = state_.store.nodes[copy].first_output + i;
      values_[node.first_output + i] = result;
      if (output.detail) state_type(state_, result, translate(output.detail->stated));
    }
  }

  Subgraph copy_subgraph(const Subgraph& subgraph) {
    const GraphRecord& graph = body_.graphs[Access::id(subgraph)];
    return with_subgraph(state_, graph.name, [&] {
      for (const ValueId input : graph.inputs) {
        Parameter parameter = mirror(body_, input);
        parameter.type = translate(body_.values[input].detail->stated);
        values_[input] = add_input(state_, state_.graph, parameter);
      }
      const ValueIds results = copy_nodes(graph);
      for (std::size_t i = 0; i < results.size(); ++i) {
        add_output(state_, mirror(body_, graph.outputs[i]), state_.handle(results[i]));
      }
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
    const std::string& prefix = state_.store.scopes[scopes_[root_scope]].dotted;
    return values_[id] = constant(state_, *tensor, is_weight ? prefix + source.detail->name : "");
  }

  ScopeId scope(ScopeId id) {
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
        if (sizes_.contains(symbol)) continue;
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
    arguments.values.push_back(parameter.is_absent ? no_id : added);
  }
  return arguments;
}

void mirror_outputs(State& state, const Store& body, std::span<const ValueId> results) {
  for (std::size_t i = 0; i < results.size(); ++i) {
    add_output(state, mirror(body, body.root().outputs[i]), state.handle(results[i]));
  }
}

}  // namespace onnxwright::detail
