#include "infer/infer_node.hpp"

#include <algorithm>

#include <absl/cleanup/cleanup.h>

#include "dim/expression.hpp"
#include "function/calls.hpp"
#include "infer/constraints.hpp"
#include "infer/rank_limit.hpp"
#include "infer/rules.hpp"
#include "infer/sequences.hpp"
#include "infer/standard_operators.hpp"
#include "infer/tiny_constants.hpp"
#include "infer/type_merge.hpp"
#include "tracing/literals.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

// A table this small stays in the processor's cache, and still holds many layers' worth.
constexpr std::size_t max_memoised_results = 14000;

/// Whether an attribute that may bear on the outputs is not known until the function is called.
bool awaits_attribute(const AttributeSet& attributes) {
  return std::ranges::any_of(attributes.entries, [](const Attribute& attribute) {
    return attribute.value.reference() && attribute.value.kind() != AttributeKind::Float;
  });
}

/// Exports give `Range` lists of one, which libonnx refuses only because we know their contents.
bool is_excused(const State& state, const Operator& op) { return state.foreign && op.is("Range"); }

void infer_standard(const State& state, InferenceTask& task, const Constraints& constraints) {
  const Operator& op = task.op;
  Inference node(task);
  if (op.is("Constant") && task.attributes.entries.size() == 1) {
    // libonnx would have to be handed a copy of the whole tensor.
    if (const auto tensor = task.attributes.entries[0].value.list<Tensor>(); !tensor.empty()) {
      task.outputs[0] = Facts::of(tensor[0]);
      return;
    }
  }
  if (op.rule && op.rule->check) op.rule->check(node);
  if (op.rule && op.rule->stands_alone && op.rule->stands_alone(node)) {
    constraints.complete_outputs();
    op.rule->refine(node);
    return follow_tiny_constants(task);
  }
  try {
    if (!is_excused(state, op)) run_standard_rule(task);
  } catch (const Error&) {
    // libonnx refuses what it cannot see. Such a node is checked when its function is called.
    const auto is_untyped = [](const Facts* input) { return input && !input->type.is_typed(); };
    if (std::ranges::none_of(task.inputs, is_untyped) && !task.attributes.has_reference()) throw;
    return;
  }
  constraints.complete_outputs();
  if (op.rule && op.rule->refine) op.rule->refine(node);
  refine_sequences(task);
  follow_tiny_constants(task);
}

/// Gives each unknown size of a tensor output a symbol, and checks the others.
void name_unknown_sizes(InferenceTask& task) {
  for (Facts& output : task.outputs) {
    if (!output.type.is_tensor() || !output.type.has_shape()) continue;
    check_rank(std::ssize(output.type.shape()));
    for (const Dim& size : output.type.shape()) {
      if (!size.is_constant() || size.constant() >= 0) continue;
      throw Error("the result would have the size " + to_string(size));
    }
    if (std::ranges::none_of(output.type.shape(), &Dim::is_unknown)) continue;
    output.type = output.type.with_sizes(
        [&](const Dim& size) { return size.is_unknown() ? Inference(task).fresh_size() : size; });
  }
}

/// Whether a `Reshape` has found a size by division. That size is read from its result: computed
/// ahead of it, a divisor of 0 would end ONNX Runtime's process before `Reshape` could refuse it.
bool has_solved_size(const InferenceTask& task) {
  const auto is_compound = [](const Dim& size) { return algebra::summary(size).nesting > 0; };
  const Type& result = task.outputs.front().type;
  return task.op.is("Reshape") && result.has_shape() &&
         std::ranges::any_of(result.shape(), is_compound);
}

/// Whether an output may have a size, or be one, that is not the size of an axis of an input.
bool has_size_of_its_own(const InferenceTask& task) {
  const auto is_known = [&](const Dim& size) {
    return size.is_constant() || std::ranges::any_of(task.inputs, [&](const Facts* input) {
             return size.kind() == Dim::Kind::Symbol && input && input->type.is_tensor() &&
                    input->type.has_shape() && std::ranges::contains(input->type.shape(), size);
           });
  };
  return std::ranges::any_of(task.outputs, [&](const Facts& output) {
    return output.elements ||
           (output.type.has_shape() && !std::ranges::all_of(output.type.shape(), is_known));
  });
}

/// Only an operator that hands values on whole can say that its results stand for complex ones.
void settle_complex(InferenceTask& task) {
  if (task.op.function || !task.attributes.subgraphs.empty()) return;
  const bool passes_on = task.op.is("Identity") && task.inputs[0]->type.holds_complex();
  for (Facts& output : task.outputs) {
    if (output.type.holds_complex() != passes_on) output.type = output.type.with_complex(passes_on);
  }
}

Inferred run_rules(State& state, const InferenceKey& key) {
  const Operator& op = *key.op;
  InferenceTask task{op, *key.attributes, key.inputs, InferenceTask::Outputs(key.output_count)};
  Constraints constraints(task);
  if (op.function) {
    infer_call(state, task);
  } else if (op.is("FlexAttention")) {
    // Its subgraphs only change scores, and libonnx's rule would have to be handed them whole.
    Inference node(task);
    op.rule->refine(node);
  } else if (op.standard && !task.attributes.subgraphs.empty()) {
    infer_control_flow(state, task);
  } else if (op.standard && !awaits_attribute(task.attributes)) {
    infer_standard(state, task, constraints);
  }
  constraints.complete_outputs();
  if (op.schema.infer && !awaits_attribute(task.attributes)) {
    Inference node(task);
    op.schema.infer(node);
  }
  constraints.check_outputs();
  settle_complex(task);
  name_unknown_sizes(task);

  Inferred result{.outputs = {}, .born = std::move(task.born), .read_contents = task.read_contents};
  // What comes out of a sequence, or from a custom rule, may have sizes that no input has.
  const auto is_container = [](const Facts* input) { return input && input->type.has_element(); };
  result.needs_sources = !result.born.empty() || (!op.standard && has_size_of_its_own(task)) ||
                         std::ranges::any_of(key.inputs, is_container) || has_solved_size(task);
  for (Facts& output : task.outputs) result.outputs.push_back(state.intern(std::move(output)));
  return result;
}

enum class Contents : bool { Without, With };

InferenceKey key_of(const Store& store, const NodeRecord& node, Contents contents) {
  InferenceKey key{node.op, node.attributes, node.output_count, FactsList(node.input_count)};
  auto* next = key.inputs.data();
  for (const ValueId input : store.inputs_of(node)) {
    const Facts* facts = input == no_id ? nullptr : store.values[input].facts;
    *next++ = facts && contents == Contents::Without ? facts->plain : facts;
  }
  return key;
}

/// Most rules never look at their inputs' contents, and then their result serves any contents.
const Inferred& run_rules_once(State& state, const NodeRecord& node) {
  auto& memo = state.inferred;
  InferenceKey plain = key_of(state.store, node, Contents::Without);
  auto found = memo.find(plain);
  if (found != memo.end() && !found->second.read_contents) return found->second;
  const auto has_contents = [&](ValueId input) {
    return input != no_id && state.store.values[input].facts->has_contents();
  };
  const bool is_plain = std::ranges::none_of(state.store.inputs_of(node), has_contents);
  if (is_plain && found != memo.end()) return found->second;
  InferenceKey key = is_plain ? plain : key_of(state.store, node, Contents::With);
  if (!is_plain) found = memo.find(key);
  if (found != memo.end()) return found->second;

  Inferred result = run_rules(state, key);
  if (memo.size() == max_memoised_results) memo.erase(memo.begin(), memo.end());
  InferenceKey& kept_under = result.read_contents ? key : plain;
  return memo.try_emplace(std::move(kept_under), std::move(result)).first->second;
}

Inferred dtypes_alone(State& state, const InferenceKey& key) {
  InferenceTask task{*key.op, *key.attributes, key.inputs,
                     InferenceTask::Outputs(key.output_count)};
  Constraints(task).complete_outputs();
  Inferred result;
  for (Facts& output : task.outputs) result.outputs.push_back(state.intern(std::move(output)));
  return result;
}

/// Replaces what was known of a value, but for a symbol that was read from it.
void replace_facts(State& state, ValueId id, const Facts* facts) {
  const Facts* old = state.store.values[id].facts;
  if (old && old->elements && old->elements->size() == 1 && facts == old->plain) {
    const auto source = find_source(state, state.sources, old->elements->front());
    if (source && source->value == id) return;
  }
  state.set_facts(id, facts);
}

const Facts* substituted(State& state, const Facts& facts, const Substitution& substitution) {
  return state.intern(
      facts.with_sizes([&](const Dim& size) { return substitute(size, substitution); }));
}

void apply_stated_type(State& state, ValueId id) {
  const ValueRecord& value = state.store.values[id];
  if (value.detail->stated.kind() == Type::Kind::Unknown) return;
  const Type stated = value.detail->stated.with_sizes(
      [&](const Dim& size) { return substitute(size, state.resolved_symbols); });
  if (!compatible(value.facts->type, stated)) {
    throw Error("the declared type " + to_string(stated) + " contradicts the inferred " +
                to_string(value.facts->type));
  }
  Facts merged = *value.facts;
  merged.type = with_fresh_sizes(state, merge(merged.type, stated));
  state.set_facts(id, state.intern(std::move(merged)));
  add_sources(state, id);
}

void commit(State& state, const NodeRecord& node, const Inferred& inferred) {
  Substitution fresh;
  for (const Dim& symbol : inferred.born) fresh[symbol] = fresh_size(state);
  for (std::uint32_t i = 0; i < node.output_count; ++i) {
    const ValueId id = node.first_output + i;
    const Facts* facts = inferred.outputs[i];
    replace_facts(state, id, fresh.empty() ? facts : substituted(state, *facts, fresh));
    if (inferred.needs_sources) add_sources(state, id);
    if (state.store.values[id].detail) apply_stated_type(state, id);
  }
}

}  // namespace

void infer_node(State& state, NodeId id) {
  const Store& store = state.store;
  const NodeRecord& node = store.nodes[id];
  if (node.casts_literal) {
    const std::span<const ValueId> inputs = store.inputs_of(node);
    check_fits(*store.tensor_of(inputs[0]), store.type_of(inputs[1]).dtype());
  }
  try {
    if (node.attributes->subgraphs.empty() && !is_excused(state, *node.op)) {
      return commit(state, node, run_rules_once(state, node));
    }
    commit(state, node, run_rules(state, key_of(store, node, Contents::With)));
  } catch (const Error&) {
    if (!node.may_never_run) throw;
    commit(state, node, dtypes_alone(state, key_of(store, node, Contents::With)));
  }
}

void state_type(State& state, ValueId value, const Type& stated) {
  if (stated.kind() == Type::Kind::Unknown) return;
  declare_symbols(state, stated);
  state.edit(value).detail->stated = stated;
  apply_stated_type(state, value);
}

std::vector<Facts> retype(State& state, GraphId id, std::vector<Facts> inputs) {
  Store& store = state.store;
  GraphRecord& graph = store.graphs[id];
  if (inputs.size() != graph.inputs.size()) {
    throw Error("the graph '" + graph.name + "' takes " + std::to_string(graph.inputs.size()) +
                " inputs, but would be given " + std::to_string(inputs.size()));
  }
  // Without inputs, only what it captures can have changed.
  if (!inputs.empty() || state.retyping > 0) {
    const absl::Cleanup restore = [&] {
      --state.retyping;
      graph.is_open = false;
    };
    ++state.retyping;
    SymbolResolution resolution(state);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const ValueId input = graph.inputs[i];
      const Type& declared = store.values[input].detail->stated;
      if (!compatible(inputs[i].type, declared)) {
        throw Error("input " + std::to_string(i) + " of the graph '" + graph.name +
                    "' is declared as " + to_string(declared) + ", but would be given " +
                    to_string(inputs[i].type));
      }
      inputs[i].type =
          with_fresh_sizes(state, merge(inputs[i].type, visible_part(state, declared)));
      resolution.add(declared, inputs[i].type);
    }
    graph.is_open = true;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      replace_facts(state, graph.inputs[i], state.intern(std::move(inputs[i])));
      add_sources(state, graph.inputs[i]);
    }
    for (const NodeId node : graph.nodes) {
      try {
        infer_node(state, node);
      } catch (const Error& error) {
        throw Error("in the graph '" + graph.name + "', " + store.nodes[node].op->schema.name +
                    ": " + error.what());
      }
    }
  }
  const auto if_visible = [&](const Dim& size) {
    return is_visible(state, size) ? size : Dim::unknown();
  };
  std::vector<Facts> outputs;
  outputs.reserve(graph.outputs.size());
  for (const ValueId output : graph.outputs) {
    outputs.push_back(store.values[output].facts->with_sizes(if_visible));
  }
  return outputs;
}

}  // namespace onnxwright::detail
