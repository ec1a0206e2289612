// Inference for the operators that run subgraphs.

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "infer/infer_node.hpp"
#include "infer/type_merge.hpp"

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

bool is_true(const std::optional<std::vector<Dim>>& elements) {
  return elements && elements->size() == 1 && elements->front() == 1;
}

/// The type of many `element`s stacked along a new axis.
Type stacked(const Type& element, std::int64_t axis, const Dim& count) {
  if (!element.has_shape()) return element;
  Shape shape = element.shape();
  shape.insert(shape.begin() + normalize_axis(axis, shape.size() + 1), count);
  return element.with_shape(std::move(shape));
}

/// Where a loop's state lies among its body's inputs and outputs.
struct StateLayout {
  std::size_t first_input;
  std::size_t first_output;
  std::size_t count;
  bool keeps_sizes = false;
};

/// Assumes that the state keeps its initial sizes, and gives up each that the body does not return,
/// until the rest are proved invariant. Returns the body's outputs, with the state at any step.
std::vector<Type> infer_invariant(State& state, GraphId body, std::vector<Facts> inputs,
                                  const StateLayout& layout) {
  while (true) {
    std::vector<Type> outputs = retype(state, body, inputs);
    bool invariant = true;
    for (std::size_t i = 0; i < layout.count; ++i) {
      Type& assumed = inputs[layout.first_input + i].type;
      Type& returned = outputs[layout.first_output + i];
      const ValueId input = state.store.graphs[body].inputs[layout.first_input + i];
      const Type& declared = state.store.values[input].detail->stated;
      if (!compatible(declared, returned)) {
        throw Error(absl::StrCat("state ", i, " enters the body as ", to_string(declared),
                                 " but leaves it as ", to_string(returned)));
      }
      if (layout.keeps_sizes && !compatible(assumed, returned)) {
        throw Error(absl::StrCat("state ", i, " must keep its shape, but goes from ",
                                 to_string(assumed), " to ", to_string(returned)));
      }
      returned = join(assumed, returned);
      invariant = invariant && returned == assumed;
      assumed = returned;
    }
    if (invariant) return outputs;
  }
}

void infer_if(State& state, Inference& node) {
  if (node.shape(0) && provably_different(product(*node.shape(0)), 1)) {
    throw Error("the condition must have one element");
  }
  const auto results = [&](std::string_view branch) {
    check_output_count(state, graph_attribute(node, branch), node.output_count());
    return retype(state, graph_attribute(node, branch), {});
  };
  const std::vector<Type> yes = results("then_branch");
  const std::vector<Type> no = results("else_branch");
  for (std::size_t i = 0; i < yes.size(); ++i) node.set_output(i, join(yes[i], no[i]));
}

void infer_loop(State& state, Inference& node) {
  const GraphId body = graph_attribute(node, "body");
  const std::size_t carried = std::max<std::size_t>(node.input_count(), 2) - 2;
  check_output_count(state, body, 1 + std::max(node.output_count(), carried));

  // The body only runs while its condition holds.
  std::vector<Facts> inputs{{.type = {DType::Int64, {}}},
                            {.type = {DType::Bool, {}}, .elements = std::vector<Dim>{1}}};
  for (std::size_t i = 0; i < carried; ++i) inputs.push_back({.type = node.input(2 + i)});
  const std::vector<Type> outputs = infer_invariant(state, body, inputs, {2, 1, carried});
  if (!compatible(outputs[0], DType::Bool)) throw Error("the body must first return a bool");

  const Facts& goes_on = *state.store.values[state.store.graphs[body].outputs[0]].facts;
  const bool starts = !node.has_input(1) || node.integers(1) == Sizes{1};
  const bool counted = node.elements(0) && starts && is_true(goes_on.elements);
  const Dim steps = counted ? max(node.elements(0)->at(0), 0) : node.fresh_size();
  // After no steps, ONNX Runtime gives 0 for each size that only running the body would tell.
  const auto if_run = [&](const Dim& size) {
    return size.is_constant() || provably_less(0, steps) ? size : Dim::unknown();
  };
  for (std::size_t i = 0; i < node.output_count(); ++i) {
    const Type& type = outputs[1 + i];
    node.set_output(i, i < carried ? type : stacked(type.with_sizes(if_run), 0, steps));
  }
}

void infer_scan(State& state, Inference& node) {
  const GraphId body = graph_attribute(node, "body");
  const std::int64_t scanned = node.int_attribute("num_scan_inputs");
  if (scanned < 1 || std::cmp_greater(scanned, node.input_count())) {
    throw Error("num_scan_inputs must be from 1 to the number of inputs");
  }
  const std::size_t carried = node.input_count() - scanned;
  check_output_count(state, body, std::max(node.output_count(), carried));
  const auto axes = [&](std::string_view name, std::size_t count) {
    Sizes given = node.ints_attribute(name, Sizes(count, 0));
    if (given.size() != count) throw Error(absl::StrCat(name, " needs ", count, " entries"));
    return given;
  };

  std::vector<Facts> inputs;
  for (std::size_t i = 0; i < node.input_count(); ++i) inputs.push_back({.type = node.input(i)});
  Dim steps = Dim::unknown();
  const Sizes input_axes = axes("scan_input_axes", scanned);
  for (std::size_t i = carried; i < inputs.size(); ++i) {
    if (!node.shape(i)) continue;
    Shape shape = *node.shape(i);
    const auto axis = shape.begin() + normalize_axis(input_axes[i - carried], shape.size());
    if (provably_different(steps, *axis)) throw Error("the scanned inputs differ in length");
    if (steps.is_unknown() || axis->is_constant()) steps = *axis;
    shape.erase(axis);
    inputs[i].type = inputs[i].type.with_shape(std::move(shape));
  }

  const std::vector<Type> outputs = infer_invariant(state, body, inputs, {0, 0, carried, true});
  const Sizes output_axes = axes("scan_output_axes", outputs.size() - carried);
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    node.set_output(
        i, i < carried ? outputs[i] : stacked(outputs[i], output_axes[i - carried], steps));
  }
}

void infer_sequence_map(State& state, Inference& node) {
  const GraphId body = graph_attribute(node, "body");
  check_output_count(state, body, node.output_count());
  std::vector<Facts> inputs;
  for (std::size_t i = 0; i < node.input_count(); ++i) {
    const Type& type = node.input(i);
    inputs.push_back({.type = type.kind() == Type::Kind::Sequence ? type.element() : type});
  }
  const std::vector<Type> outputs = retype(state, body, std::move(inputs));
  for (std::size_t i = 0; i < outputs.size(); ++i) node.set_output(i, Type::sequence(outputs[i]));
}

}  // namespace

void infer_control_flow(State& state, InferenceTask& task) {
  Inference node(task);
  if (task.op.is("If")) infer_if(state, node);
  if (task.op.is("Loop")) infer_loop(state, node);
  if (task.op.is("Scan") && task.op.version >= 9) infer_scan(state, node);
  if (task.op.is("SequenceMap")) infer_sequence_map(state, node);
}

}  // namespace onnxwright::detail
