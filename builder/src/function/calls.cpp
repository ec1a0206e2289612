#include "function/calls.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "function/definition.hpp"
#include "function/preconditions.hpp"
#include "tracing/add_node.hpp"
#include "tracing/boundary.hpp"
#include "tracing/names.hpp"
#include "tracing/node_checks.hpp"
#include "tracing/operators.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright {

namespace detail {

namespace {

void take_in(State& state, const Function& function) {
  const FunctionSignature& signature = function.signature();
  auto& functions = state.store.functions;
  const std::tuple key(signature.domain, signature.name, signature.overload);
  if (const auto found = state.functions.find(key); found != state.functions.end()) {
    const Function& held = functions[found->second];
    if (&Access::store(held) == &Access::store(function) ||
        held.serialize() == function.serialize()) {
      return;
    }
    throw Error(absl::StrCat("two different functions are named ", signature.domain,
                             "::", signature.name, signature.overload.empty() ? "" : ":",
                             signature.overload));
  }
  for (const auto& [domain, version] : Access::store(function).opsets) {
    import_domain(state, domain, version);
  }
  if (!state.store.opsets.contains(signature.domain)) import_domain(state, signature.domain, 1);
  state.remember(state.functions, key, functions.size());
  functions.push_back(function);
  state.undo.emplace_back([&functions] { functions.pop_back(); });
}

/// The function as this builder calls it: at the builder's opsets, and on its list.
const Store& callee(State& state, const Store& given) {
  // A trial saves nothing, so the functions that it calls can stay as they are.
  if (state.purpose == Purpose::Trial) return given;
  if (const auto found = state.callees.find(&given); found != state.callees.end()) {
    return *found->second;
  }
  const Function original = Access::make<Function>(given.shared_from_this());
  const Function function = at_opsets(original, state.store.opsets);
  for (const Function& inner : Access::store(function).functions) take_in(state, inner);
  take_in(state, function);
  state.remember(state.callees, &given, &Access::store(function));
  // Nodes and memoised results hold their addresses, even past a rollback.
  state.store.kept_alive.insert(state.store.kept_alive.end(), {original, function});
  return Access::store(function);
}

/// Runs `work`, naming the function or model in an error about the call itself.
template <class Work>
auto naming(State& state, const Store& body, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    state.rethrow_located(error, body.root().name + ": ");
  }
}

const AttributeSet* bind_attributes(State& state, const Store& body, const Attributes& attributes) {
  if (!body.call_operator) return state.no_attributes;
  std::vector<AttributeArgument> arguments;
  for (const auto& [name, value] : attributes) arguments.push_back({name, &value});
  const AttributeSet* bound = conform_attributes(state, *body.call_operator, arguments);
  for (const auto& [name, value] : bound->entries) {
    if (!value.reference() || !body.call_operator->attribute(name)->fallback.is_set()) continue;
    const auto& own = state.store.signature->attributes;
    if (!std::ranges::find(own, value.reference()->name, &AttributeParameter::name)
             ->fallback.is_set()) {
      throw Error(absl::StrCat("inlining would lose the default of '", name, "'; give '",
                               value.reference()->name, "' a default too"));
    }
  }
  return bound;
}

Values name_results(State& state, const ValueIds& results, const std::vector<std::string>& names) {
  if (!names.empty() && names.size() != results.size()) {
    throw Error(
        absl::StrCat("it has ", results.size(), " outputs, but ", names.size(), " are named"));
  }
  Values values = state.handles(results);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const ValueId named = nameable(state, results[i], names[i]);
    fix_name(state, named, names[i]);
    values[i] = state.handle(named);
  }
  return values;
}

Values inline_body(State& state, const Store& body, const Operands& operands,
                   const Attributes& attributes, const CallOptions& options) {
  const Scope guard = Access::enter(state, child_scope(state, state.scope, options.prefix, {}));
  return naming(state, body, [&] {
    const AttributeSet* bound = bind_attributes(state, body, attributes);
    const ValueIds results = replay(state, body, bind_arguments(state, body, operands), bound);
    return name_results(state, results, options.output_names);
  });
}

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
    const auto restate = [&](const Dim& size) { return substitute_all(size, sizes_); };
    Facts facts{result.type.with_sizes(restate), result.elements, result.constant};
    if (facts.elements) std::ranges::transform(*facts.elements, facts.elements->begin(), restate);
    return facts;
  }

 private:
  Substitution sizes_;
};

}  // namespace

NodeId add_call(State& state, const Store& function, const Operands& operands,
                const Attributes& attributes) {
  const auto [body, arguments] = naming(state, function, [&] {
    const Store& called = callee(state, function);
    return std::pair(&called, state.handles(bind_arguments(state, called, operands).values));
  });
  return add_node(state, *body->call_operator, arguments, attributes, body->root().outputs.size());
}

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

}  // namespace detail

using namespace detail;

Values GraphBuilder::call(const Function& function, const Operands& arguments,
                          const Attributes& attributes, const CallOptions& options,
                          Location where) {
  State& state = *state_;
  return state.transact(where, [&] {
    const Scope guard = scope(options.prefix);
    const Store& body = Access::store(function);
    ValueIds results;
    for (const Value result : state.outputs_of(add_call(state, body, arguments, attributes))) {
      results.push_back(Access::id(result));
    }
    return naming(state, body, [&] { return name_results(state, results, options.output_names); });
  });
}

Values GraphBuilder::call_inline(const Function& function, const Operands& arguments,
                                 const Attributes& attributes, const CallOptions& options,
                                 Location where) {
  return state_->transact(where, [&] {
    return inline_body(*state_, Access::store(function), arguments, attributes, options);
  });
}

Values GraphBuilder::call_inline(const Model& model, const Operands& arguments,
                                 const CallOptions& options, Location where) {
  return state_->transact(
      where, [&] { return inline_body(*state_, Access::store(model), arguments, {}, options); });
}

Subgraph GraphBuilder::subgraph(const Model& model, Location where) {
  State& state = *state_;
  const Store& body = Access::store(model);
  return state.transact(where, [&] {
    return with_subgraph(state, body.root().name, [&] {
      mirror_outputs(state, body, replay(state, body, mirror_inputs(state, body), nullptr));
    });
  });
}

}  // namespace onnxwright
