// Whole models made from others: to extend, to inline functions, or to change the opset.

#include "finish/finish.hpp"
#include "function/calls.hpp"
#include "function/conversion.hpp"
#include "function/replay.hpp"
#include "io/ir_version.hpp"

namespace onnxwright {

using namespace detail;

namespace {

/// Fills a new builder with a model, under its own names, and returns the outputs' values.
ValueIds copy_model(State& state, const Store& model) {
  Store& store = state.store;
  store.notes = model.notes;
  store.graphs[root_graph].notes = model.root().notes;
  store.has_opaque_references = model.has_opaque_references;
  if (store.has_opaque_references) {
    store.ir_version = std::max({store.ir_version, model.ir_version, ir_version_for(store.opsets)});
  }

  Arguments arguments = mirror_inputs(state, model);
  arguments.keep_names = true;
  for (std::size_t i = 0; i < arguments.values.size(); ++i) {
    store.values[arguments.values[i]].detail->tensor =
        model.values[model.root().inputs[i]].detail->tensor;
  }
  ValueIds results = replay(state, model, std::move(arguments), nullptr);
  for (const Function& function : model.included) {
    const Store& body = Access::store(function);
    if (!state.inlines || !state.inlines(body)) include_function(state, body);
  }
  return results;
}

Model rebuild(const Model& model, int opset, std::function<bool(const Store&)> inlines) {
  GraphBuilder builder(model.name(), {.opset = opset});
  State& state = Access::state(builder);
  const Store& source = Access::store(model);
  state.verbatim = true;
  state.inlines = std::move(inlines);
  state.store.producer = source.producer;
  if (opset == model.opset()) state.store.ir_version = source.ir_version;
  return state.transact(no_location, [&] {
    mirror_outputs(state, source, copy_model(state, source));
    return finish_model(state, {.keep_overloads = source.keep_overloads});
  });
}

int opset_to_extend_at(const Model& model, const ExtendOptions& options) {
  if (options.opset != 0) return options.opset;
  return model.opset() < first_modern_opset ? default_opset : model.opset();
}

}  // namespace

GraphBuilder::GraphBuilder(const Model& model, const ExtendOptions& options, Location where)
    : GraphBuilder(model.name(), {.opset = opset_to_extend_at(model, options)}) {
  State& state = *state_;
  state.transact(where, [&] {
    const Model converted = composable(model, opset());
    const ValueIds results = copy_model(state, Access::store(converted));
    if (options.keep_outputs) mirror_outputs(state, Access::store(converted), results);
  });
}

Model Model::with_functions_inlined() const {
  return with_functions_inlined([](const Function&) { return true; });
}

Model Model::with_functions_inlined(Callback<bool(const Function&)> chosen) const {
  return rebuild(*this, opset(), [&](const Store& function) {
    return chosen(Access::make<Function>(function.shared_from_this()));
  });
}

Model Model::at_opset(int version) const {
  const Model converted = composable(*this, version);
  return converted.opset() == version ? converted : rebuild(converted, version, nullptr);
}

}  // namespace onnxwright
