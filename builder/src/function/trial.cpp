// Inferring a call by building the function's body on the side.

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "function/calls.hpp"
#include "function/preconditions.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

/// Restates a trial's result in the caller's terms: a size born in the body becomes a fresh one.
class Export {
 public:
  Export(InferenceTask& task, std::span<const Facts* const> results) {
    const auto keep = [&](const Dim& size) {
      for (const Dim& symbol : size.symbols()) sizes_[symbol] = symbol;
      return size;
    };
    for (const Facts* input : task.inputs) {
      if (!input) continue;
      input->type.with_sizes(keep);
      if (input->elements) std::ranges::for_each(*input->elements, keep);
    }
    // The caller can read a born symbol only where it is the whole size of an axis.
    for (const Facts* result : results) {
      if (!result->type.has_shape()) continue;
      for (const Dim& size : result->type.shape()) {
        if (size.kind() == Dim::Kind::Symbol && !sizes_.contains(size)) {
          sizes_[size] = Inference(task).fresh_size();
        }
      }
    }
  }

  Facts operator()(const Facts& result) const {
    return result.with_sizes([&](const Dim& size) { return substitute_all(size, sizes_); });
  }

 private:
  Substitution sizes_;
};

/// Whether the call gives the body just what it was traced with, so that its results stand.
bool is_as_traced(const Store& body, InferenceTask& task) {
  const auto is_declared = [&](const Facts* given, ValueId input) {
    return given && body.values[input].role == Role::Input && *given == *body.values[input].facts;
  };
  task.read_contents = true;
  return body.signature->attributes.empty() &&
         std::ranges::equal(task.inputs, body.root().inputs, is_declared);
}

void export_results(InferenceTask& task, const Store& store, std::span<const ValueId> outputs) {
  FactsList results;
  for (const ValueId output : outputs) results.push_back(store.values[output].facts);
  const Export exported(task, results);
  for (std::size_t i = 0; i < task.outputs.size(); ++i) task.outputs[i] = exported(*results[i]);
}

State& trial_for(State& state, const Store& body) {
  if (!state.trial || state.trial->opset() != body.opset()) {
    state.trial = std::make_unique<GraphBuilder>(
        State::make("trial", Purpose::Trial, {.opset = body.opset()}));
  }
  return Access::state(*state.trial);
}

}  // namespace

void infer_call(State& state, InferenceTask& task) {
  const Store& body = *task.op.function;
  if (is_as_traced(body, task)) return export_results(task, body, body.root().outputs);
  State& trial = trial_for(state, body);
  Transaction transaction(trial, state.location);

  Arguments arguments{ValueIds(body.root().inputs.size(), no_id), {}};
  for (std::size_t i = 0; i < task.inputs.size(); ++i) {
    if (!task.contents_of(i)) continue;
    const Facts& facts = *task.inputs[i];
    declare_symbols(trial, facts.type);
    for (const Dim& element : facts.elements.value_or(Shape())) declare_symbols(trial, element);
    arguments.values[i] = trial.add_value(Role::Input, root_graph, trial.intern(facts));
    add_sources(trial, arguments.values[i]);
  }
  arguments.sizes = bind_symbols(trial, body, arguments.values);

  ValueIds outputs;
  try {
    outputs = replay(trial, body, std::move(arguments), &task.attributes);
  } catch (const Error& error) {
    throw Error(
        absl::StrCat("its body does not take these arguments: ", error.what(), "\ncalled with"));
  }
  export_results(task, trial.store, outputs);
  Access::roll_back(transaction);
}

}  // namespace onnxwright::detail
