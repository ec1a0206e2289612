#include "function/calls.hpp"

#include <algorithm>
#include <numeric>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "function/conversion.hpp"
#include "function/definition.hpp"
#include "function/preconditions.hpp"
#include "tracing/add_node.hpp"
#include "tracing/boundary.hpp"
#include "tracing/names.hpp"
#include "tracing/node_checks.hpp"
#include "tracing/operators.hpp"

namespace onnxwright {

namespace detail {

namespace {

void take_in(State& state, const Function& function) {
  const FunctionSignature& signature = function.signature();
  auto& functions = state.store.functions;
  const FunctionName key = name_of(signature);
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
  state.functions.emplace(key, functions.size());
  functions.push_back(function);
  state.undo.emplace_back([&state] {
    state.functions.erase(name_of(state.store.functions.back().signature()));
    state.store.functions.pop_back();
  });
}

/// The function as this builder calls it: at the builder's opsets, and on its list.
const Store* callee(State& state, const Store& given) {
  // A trial saves nothing, so the functions that it calls can stay as they are.
  if (state.purpose == Purpose::Trial) return &given;
  if (const auto found = state.callees.find(&given); found != state.callees.end()) {
    return found->second;
  }
  const Function original = Access::make<Function>(given.shared_from_this());
  const Function function = adapted(original, state);
  // Its domains include those of all that it calls.
  for (const auto& [domain, version] : Access::store(function).opsets) {
    import_domain(state, domain, version);
  }
  const std::string& domain = function.signature().domain;
  if (!state.store.opsets.contains(domain)) import_domain(state, domain, 1);
  for (const Function& inner : Access::store(function).functions) take_in(state, inner);
  take_in(state, function);
  state.remember(state.callees, &given, &Access::store(function));
  // Nodes and memoised results hold their addresses, even past a rollback.
  state.store.kept_alive.push_back(given.shared_from_this());
  state.store.kept_alive.push_back(Access::store(function).shared_from_this());
  return &Access::store(function);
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
  const AttributeSet* bound =
      conform_attributes(state, *body.call_operator, arguments_of(attributes));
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
  const ValueIds results = add_body(state, body, operands, attributes);
  return naming(state, body, [&] { return name_results(state, results, options.output_names); });
}

/// The model as a function, under a name that no other function of this builder has.
Function wrapped(State& state, const Model& model) {
  const Store& given = Access::store(model);
  if (const auto found = state.callees.find(&given); found != state.callees.end()) {
    return Access::make<Function>(found->second->shared_from_this());
  }
  const std::string domain = "pkg.onnxwright.models";
  std::string name = model.name();
  std::ranges::replace_if(name, [](char letter) { return !absl::ascii_isalnum(letter); }, '_');
  while (state.functions.contains({domain, name, ""})) name += '_';

  const Function function = composable(model, state.store.opset()).as_function(domain, name);
  state.remember(state.callees, &given, callee(state, Access::store(function)));
  state.store.kept_alive.push_back(given.shared_from_this());
  return function;
}

}  // namespace

NodeId add_call(State& state, const Store& function, const Operands& operands,
                const Attributes& attributes, std::size_t output_count) {
  const Store& body = *naming(state, function, [&] { return callee(state, function); });
  const Operator& op = *body.call_operator;
  if (state.verbatim || !has_preconditions(body, operands.size())) {
    return add_node(state, op, operands, attributes, output_count);
  }
  const Arguments bound =
      naming(state, body, [&] { return bind_arguments(state, body, operands); });
  return add_node(state, op, bound.values, attributes, output_count);
}

ValueIds add_body(State& state, const Store& body, const Operands& operands,
                  const Attributes& attributes) {
  return naming(state, body, [&] {
    const AttributeSet* bound = bind_attributes(state, body, attributes);
    return replay(state, body, bind_arguments(state, body, operands), bound);
  });
}

void include_function(State& state, const Store& function) {
  const Store& called = *naming(state, function, [&] { return callee(state, function); });
  state.store.included.push_back(Access::make<Function>(called.shared_from_this()));
  state.undo.emplace_back([&state] { state.store.included.pop_back(); });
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
    ValueIds results(body.root().outputs.size());
    const NodeId node = add_call(state, body, arguments, attributes, results.size());
    std::iota(results.begin(), results.end(), state.store.nodes[node].first_output);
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

Values GraphBuilder::call(const Model& model, const Operands& arguments, const CallOptions& options,
                          Location where) {
  State& state = *state_;
  const Store& body = Access::store(model);
  return state.transact(where, [&] {
    const Arguments bound =
        naming(state, body, [&] { return bind_arguments(state, body, arguments); });
    return call(wrapped(state, model), state.handles(bound.values), {}, options);
  });
}

void GraphBuilder::include(const Function& function, Location where) {
  state_->transact(where, [&] { include_function(*state_, Access::store(function)); });
}

Values GraphBuilder::call_inline(const Model& model, const Operands& arguments,
                                 const CallOptions& options, Location where) {
  return state_->transact(where, [&] {
    return inline_body(*state_, Access::store(composable(model, opset())), arguments, {}, options);
  });
}

Subgraph GraphBuilder::subgraph(const Model& model, Location where) {
  State& state = *state_;
  return state.transact(where, [&] {
    const Model converted = composable(model, opset());
    const Store& body = Access::store(converted);
    return with_subgraph(state, body.root().name, [&] {
      mirror_outputs(state, body, replay(state, body, mirror_inputs(state, body), nullptr));
    });
  });
}

}  // namespace onnxwright
