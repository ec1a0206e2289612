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

}  // namespace

void infer_call(const State& state, InferenceTask& task) {
  const Store& body = *task.op.function;
  GraphBuilder builder = State::make(body.root().name, Purpose::Trial, {.opset = body.opset()});
  State& trial = Access::state(builder);
  const Transaction transaction(trial, state.location);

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

  FactsList results;
  try {
    for (const ValueId output : replay(trial, body, std::move(arguments), &task.attributes)) {
      results.push_back(trial.store.values[output].facts);
    }
  } catch (const Error& error) {
    throw Error(
        absl::StrCat("its body does not take these arguments: ", error.what(), "\ncalled with"));
  }
  const Export exported(task, results);
  for (std::size_t i = 0; i < task.outputs.size(); ++i) task.outputs[i] = exported(*results[i]);
}

}  // namespace onnxwright::detail
