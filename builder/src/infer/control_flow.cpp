// Inference for the operators that run subgraphs.

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "dim/cases.hpp"
#include "dim/expression.hpp"
#include "infer/elements.hpp"
#include "infer/infer_node.hpp"
#include "infer/node_reading.hpp"
#include "infer/sequences.hpp"
#include "infer/type_merge.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

GraphId graph_attribute(const Inference& node, std::string_view name) {
  return Access::id(node.attribute(name)->as<Subgraph>());
}

void check_output_count(const State& state, GraphId graph, std::size_t expected) {
  const GraphRecord& body = state.store.graphs[graph];
  if (body.outputs.size() == expected) return;
  throw Error(absl::StrCat("the graph '", body.name, "' returns ", body.outputs.size(),
                           " values, but ", expected, " are needed"));
}

/// The type of many `element`s stacked along a new axis.
Type stacked(const Type& element, std::int64_t axis, const Dim& count) {
  if (!element.has_shape()) return element;
  Shape shape = element.shape();
  shape.insert(shape.begin() + normalize_axis(axis, shape.size() + 1), count);
  return element.with_shape(std::move(shape));
}

bool is_empty_sequence(const Facts& facts) { return SequenceContents::of(facts).length == 0; }

/// What is known of a value that is one or the other.
Facts either(const Facts& a, const Facts& b) {
  Facts result{.type = join(a.type, b.type)};
  if (a == b) return a;
  if (result.type.kind() == Type::Kind::Sequence) {
    // Whatever is said of the tensors of an empty sequence is true.
    if (is_empty_sequence(a) || is_empty_sequence(b)) {
      result.type = merge(is_empty_sequence(a) ? b.type : a.type, result.type);
    }
    const Dim length = SequenceContents::of(a).length;
    if (length != SequenceContents::of(b).length) return result;
    return SequenceContents{length}.with_type(result.type);
  }
  if (a.type != b.type || !a.elements || !b.elements) return result;
  result.elements = a.elements;
  for (std::size_t i = 0; i < a.elements->size(); ++i) {
    if ((*a.elements)[i] != (*b.elements)[i]) (*result.elements)[i] = Dim::unknown();
  }
  return result;
}

void infer_if(State& state, InferenceTask& task) {
  const Inference node(task);
  if (node.shape(0) && provably_different(product(*node.shape(0)), 1)) {
    throw Error("the condition must have one element");
  }
  const auto results = [&](std::string_view branch) {
    check_output_count(state, graph_attribute(node, branch), node.output_count());
    return retype(state, graph_attribute(node, branch), {});
  };
  const std::vector<Facts> yes = results("then_branch");
  const std::vector<Facts> no = results("else_branch");
  const Dim condition = only_element(node, 0);
  for (std::size_t i = 0; i < yes.size(); ++i) {
    task.outputs[i] = either(yes[i], no[i]);
    if (!condition.is_constant()) continue;
    const Type common = task.outputs[i].type;
    task.outputs[i] = condition == 0 ? no[i] : yes[i];
    task.outputs[i].type = merge(task.outputs[i].type, common);
  }
}

/// Whether a body takes an optional and returns the sequence in it, which the loop then gives too.
bool unwraps(const Type& taken, const Type& returned) {
  return taken.kind() == Type::Kind::Optional && returned.kind() == Type::Kind::Sequence;
}

/// A loop's body. It takes the step number and the condition before the state, and returns the
/// condition before it.
struct Body {
  static constexpr std::size_t first_input = 2;
  static constexpr std::size_t first_output = 1;

  const ValueRecord& state_input(std::size_t i) const {
    return state.store.values[state.store.graphs[graph].inputs[first_input + i]];
  }
  const Facts& output(std::size_t position) const {
    return *state.store.values[state.store.graphs[graph].outputs[position]].facts;
  }

  State& state;
  GraphId graph;
  std::size_t carried;
};

struct Steps {
  std::vector<Facts> first;  // the body's outputs at the first step
  std::vector<Type> state;   // the state before and after any step
};

/// Gives up at once the sizes that varied when the body was last inferred. Trying them again in
/// every round of every enclosing loop would take time exponential in the depth.
void keep_earlier_findings(const Body& body, std::vector<Facts>& inputs) {
  constexpr int max_depth_of_retries = 3;
  constexpr int max_depth_of_other_retries = 6;  // of ranks, and of what sequences hold
  if (body.state.retyping <= max_depth_of_retries) return;
  for (std::size_t i = 0; i < body.carried; ++i) {
    Type& assumed = inputs[Body::first_input + i].type;
    const Type& earlier = body.state_input(i).facts->type;
    if (!assumed.has_shape() || !earlier.has_shape()) {
      if (body.state.retyping <= max_depth_of_other_retries) continue;
      inputs[Body::first_input + i] = {.type = join(assumed, Type())};
      continue;
    }
    Shape shape = assumed.shape();
    for (std::size_t axis = 0; axis < std::min(shape.size(), earlier.shape().size()); ++axis) {
      if (!is_visible(body.state, earlier.shape()[axis])) shape[axis] = Dim::unknown();
    }
    assumed = assumed.with_shape(std::move(shape));
  }
}

/// States that hand a change on to one another take a round each, so in the end all sizes are given
/// up together, and then all ranks.
void give_up_in_time(const Body& body, int round, std::span<Facts> state) {
  const int patience = body.state.retyping == 0 ? 32 : 4;
  if (round < patience) return;
  for (Facts& assumed : state) {
    assumed.type = round > patience
                       ? join(assumed.type, Type())
                       : assumed.type.with_sizes([](const Dim&) { return Dim::unknown(); });
  }
}

/// Assumes that the state keeps its initial sizes, and gives up each that the body does not return,
/// until the rest are proved invariant. That leaves the body inferred for any step.
Steps infer_steps(const Body& body, std::vector<Facts> inputs) {
  keep_earlier_findings(body, inputs);
  Steps steps;
  bool is_invariant = false;
  for (int round = 0; !is_invariant; ++round) {
    const auto state = std::span(inputs).subspan(Body::first_input, body.carried);
    give_up_in_time(body, round, state);
    for (Facts& assumed : state) {
      if (assumed.type.kind() != Type::Kind::Sequence || is_empty_sequence(assumed)) continue;
      assumed = SequenceContents{fresh_size(body.state)}.with_type(assumed.type);
    }
    const std::vector<Facts> outputs = retype(body.state, body.graph, inputs);
    if (round == 0) steps.first = outputs;
    is_invariant = true;
    steps.state.clear();
    for (std::size_t i = 0; i < body.carried; ++i) {
      Facts& assumed = inputs[Body::first_input + i];
      Facts returned = outputs[Body::first_output + i];
      if (unwraps(assumed.type, returned.type)) returned = {Type::optional(returned.type)};
      const Type& declared = body.state_input(i).detail->stated;
      if (!compatible(declared, returned.type)) {
        throw Error(absl::StrCat("state ", i, " enters the body as ", to_string(declared),
                                 " but leaves it as ", to_string(returned.type)));
      }
      const Type widened = either(assumed, returned).type;
      is_invariant = is_invariant && widened == assumed.type && !is_empty_sequence(assumed);
      assumed = {.type = widened};
      steps.state.push_back(widened);
    }
  }
  return steps;
}

/// A size of the state after `count` steps, if each step adds the same to it.
Dim grown(const State& state, const Dim& initial, const Dim& before, const Dim& after,
          const Dim& count) {
  const bool is_endless = algebra::is_huge_constant(count);
  const Dim growth = after - before;
  if (growth == 0) return initial;
  // Without a step, nothing shows that a divisor in the growth is not 0.
  const bool is_defined = provably_less(0, count) || algebra::summary(growth).nesting == 0;
  return is_visible(state, growth) && is_defined && !is_endless ? initial + count * growth
                                                                : Dim::unknown();
}

/// The state after `count` steps, of which `invariant` is true at any step.
Facts last_state(const Body& body, std::size_t i, const Facts& initial, const Type& invariant,
                 const Dim& count) {
  const Facts& before = *body.state_input(i).facts;
  const Facts& after = body.output(Body::first_output + i);
  if (unwraps(invariant, after.type)) return {.type = invariant.element()};
  if (invariant.kind() == Type::Kind::Sequence) {
    const auto length = [](const Facts& facts) { return SequenceContents::of(facts).length; };
    return SequenceContents{
        grown(body.state, length(initial), length(before), length(after), count)}
        .with_type(invariant);
  }
  if (!invariant.has_shape()) return {.type = invariant};
  Shape shape = invariant.shape();
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (!shape[axis].is_unknown()) continue;
    shape[axis] = grown(body.state, initial.type.shape()[axis], before.type.shape()[axis],
                        after.type.shape()[axis], count);
  }
  return {.type = invariant.with_shape(std::move(shape))};
}

/// The step number or the condition, which a body may take as a scalar or as a list of one.
Type counter_type(const State& state, GraphId body, std::size_t position, DType dtype) {
  const std::vector<ValueId>& inputs = state.store.graphs[body].inputs;
  const Type declared =
      position < inputs.size() ? state.store.values[inputs[position]].detail->stated : Type();
  return {dtype, declared.has_shape() && declared.shape().size() == 1 ? Shape{1} : Shape()};
}

/// How many steps a loop takes; unknown if its body may stop it.
Dim step_count(const Inference& node, const Facts& goes_on) {
  const Dim starts = node.has_input(1) ? only_element(node, 1) : 1;
  if (starts == 0) return 0;
  if (goes_on.elements != std::vector<Dim>{1}) return Dim::unknown();
  return starts * max(only_element(node, 0), 0);
}

/// Whether the insertion point is in a body that will be inferred again once it is complete.
bool awaits_retyping(const State& state) {
  if (state.retyping > 0) return false;
  for (GraphId id = state.graph; id != root_graph; id = state.store.graphs[id].parent) {
    if (!state.store.graphs[id].inputs.empty()) return true;
  }
  return false;
}

/// Whether the body, as it was traced with a fresh symbol for each size of its state, already shows
/// that the state keeps its initial types.
bool keeps_state_as_traced(const Body& body, std::span<const Facts> initial) {
  const Store& store = body.state.store;
  const std::vector<ValueId>& inputs = store.graphs[body.graph].inputs;
  if (inputs.size() != Body::first_input + body.carried ||
      store.type_of(inputs[0]) != Type(DType::Int64, {}) ||
      store.type_of(inputs[1]) != Type(DType::Bool, {}) ||
      body.output(0).type.dtype() != DType::Bool) {
    return false;
  }
  Substitution sizes;
  for (std::size_t i = 0; i < body.carried; ++i) {
    const Type& traced = body.state_input(i).facts->type;
    if (!traced.is_tensor() || !traced.has_shape() || !initial[i].type.has_shape() ||
        traced.with_shape(initial[i].type.shape()) != initial[i].type ||
        traced.shape().size() != initial[i].type.shape().size()) {
      return false;
    }
    for (std::size_t axis = 0; axis < traced.shape().size(); ++axis) {
      const Dim& symbol = traced.shape()[axis];
      if (symbol.kind() != Dim::Kind::Symbol || is_visible(body.state, symbol) ||
          !sizes.try_emplace(symbol, initial[i].type.shape()[axis]).second) {
        return false;
      }
    }
  }
  for (std::size_t i = 0; i < body.carried; ++i) {
    const Type returned = body.output(Body::first_output + i).type.with_sizes([&](const Dim& size) {
      return substitute(size, sizes);
    });
    if (returned != initial[i].type) return false;
  }
  return true;
}

void infer_loop(State& state, InferenceTask& task) {
  Inference node(task);
  const std::size_t carried = std::max<std::size_t>(node.input_count(), 2) - 2;
  const Body body{state, graph_attribute(node, "body"), carried};
  check_output_count(state, body.graph, 1 + std::max(node.output_count(), carried));

  // The body only runs while its condition holds.
  std::vector<Facts> inputs{
      {.type = counter_type(state, body.graph, 0, DType::Int64)},
      {.type = counter_type(state, body.graph, 1, DType::Bool), .elements = std::vector<Dim>{1}}};
  std::vector<Facts> initial;
  for (std::size_t i = 2; i < node.input_count(); ++i) {
    initial.push_back(node.has_input(i) ? *task.inputs[i] : Facts());
    inputs.push_back(is_empty_sequence(initial.back()) ? initial.back() : Facts{node.input(i)});
  }
  // Inferring each body again at each level around it would take time quadratic in the depth.
  if (node.output_count() == carried && awaits_retyping(state) &&
      keeps_state_as_traced(body, initial)) {
    for (std::size_t i = 0; i < carried; ++i) {
      task.outputs[i] = {.type = initial[i].type};
      // For `keep_earlier_findings`.
      state.set_facts(state.store.graphs[body.graph].inputs[Body::first_input + i],
                      state.intern(task.outputs[i]));
    }
    return;
  }
  const Steps steps = infer_steps(body, inputs);
  if (!compatible(body.output(0).type, DType::Bool))
    throw Error("the body must first return a bool");

  const Dim count = step_count(node, body.output(0));
  const Dim rows = count.is_unknown() ? node.fresh_size() : count;
  // After no steps, ONNX Runtime gives 0 for each size that only running the body would tell.
  const auto stacked_results = [&](std::size_t position) {
    const Type general = visible_part(state, body.output(position).type);
    if (provably_less(0, count))
      return stacked(merge(general, steps.first[position].type), 0, rows);
    const auto if_fixed = [](const Dim& size) {
      return size.is_constant() ? size : Dim::unknown();
    };
    return stacked(general.with_sizes(if_fixed), 0, rows);
  };
  for (std::size_t i = 0; i < node.output_count(); ++i) {
    task.outputs[i] = i < carried ? last_state(body, i, initial[i], steps.state[i], count)
                                  : Facts{stacked_results(1 + i)};
  }
}

/// Takes an axis out of a type. Those of all inputs have one `size`, which it adds to.
Type without_axis(const Type& type, std::int64_t axis, Dim& size) {
  if (!type.has_shape()) return type;
  Shape shape = type.shape();
  const auto position = shape.begin() + normalize_axis(axis, shape.size());
  if (provably_different(size, *position)) throw Error("the scanned inputs differ in length");
  size = merge(size, *position);
  shape.erase(position);
  return type.with_shape(std::move(shape));
}

void infer_scan(State& state, InferenceTask& task) {
  Inference node(task);
  // In opset 8 the first input holds lengths, and all others and the outputs have a batch axis.
  const bool is_batched = node.version() < 9;
  Dim batch = Dim::unknown();
  std::vector<Facts> inputs;
  for (std::size_t i = is_batched ? 1 : 0; i < node.input_count(); ++i) {
    inputs.push_back({.type = is_batched ? without_axis(node.input(i), 0, batch) : node.input(i)});
  }

  const std::int64_t scanned = node.int_attribute("num_scan_inputs");
  if (scanned < 1 || std::cmp_greater(scanned, inputs.size())) {
    throw Error("num_scan_inputs must be from 1 to the number of inputs");
  }
  const std::size_t carried = inputs.size() - scanned;
  const GraphId body = graph_attribute(node, "body");
  check_output_count(state, body, std::max(node.output_count(), carried));
  const auto axes = [&](std::string_view name, std::size_t count) {
    Sizes given = node.ints_attribute(name, Sizes(count, 0));
    if (given.size() != count) throw Error(absl::StrCat(name, " needs ", count, " entries"));
    return given;
  };

  Dim count = Dim::unknown();
  const Sizes input_axes = axes("scan_input_axes", scanned);
  for (std::size_t i = carried; i < inputs.size(); ++i) {
    inputs[i].type = without_axis(inputs[i].type, input_axes[i - carried], count);
  }

  const std::vector<Facts> outputs = retype(state, body, inputs);
  const Sizes output_axes = axes("scan_output_axes", outputs.size() - carried);
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    if (i < carried && !compatible(inputs[i].type, outputs[i].type)) {
      throw Error(absl::StrCat("state ", i, " must keep its shape, but goes from ",
                               to_string(inputs[i].type), " to ", to_string(outputs[i].type)));
    }
    const Type type = i < carried ? merge(inputs[i].type, outputs[i].type)
                                  : stacked(outputs[i].type, output_axes[i - carried], count);
    node.set_output(i, is_batched ? stacked(type, 0, batch) : type);
  }
}

void infer_sequence_map(State& state, InferenceTask& task) {
  const Inference node(task);
  const GraphId body = graph_attribute(node, "body");
  check_output_count(state, body, node.output_count());
  std::vector<Facts> inputs;
  for (std::size_t i = 0; i < node.input_count(); ++i) {
    const Type& type = node.input(i);
    inputs.push_back({.type = type.kind() == Type::Kind::Sequence ? type.element() : type});
  }
  const std::vector<Facts> outputs = retype(state, body, std::move(inputs));
  const SequenceContents contents{SequenceContents::of(*task.inputs[0]).length};
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    task.outputs[i] = contents.with_type(Type::sequence(outputs[i].type));
  }
}

}  // namespace

void infer_control_flow(State& state, InferenceTask& task) {
  if (task.op.is("If")) infer_if(state, task);
  if (task.op.is("Loop")) infer_loop(state, task);
  if (task.op.is("Scan")) infer_scan(state, task);
  if (task.op.is("SequenceMap")) infer_sequence_map(state, task);
}

}  // namespace onnxwright::detail
