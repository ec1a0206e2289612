#include "function/definition.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "finish/finish.hpp"
#include "function/call_operator.hpp"
#include "function/replay.hpp"
#include "infer/standard_operators.hpp"
#include "tracing/boundary.hpp"
#include "tracing/operators.hpp"

namespace onnxwright {

namespace detail {

namespace {

void check_signature(const FunctionSignature& signature) {
  // A runtime that has an operator of the same name would run that instead.
  if (is_standard_domain(canonical_domain(signature.domain)) ||
      signature.domain.starts_with("com.microsoft")) {
    throw Error(absl::StrCat("the function ", signature.name, " needs a domain of its own"));
  }
  for (const AttributeParameter& attribute : signature.attributes) {
    if (attribute.name.empty()) throw Error("an attribute needs a name");
    if (std::ranges::count(signature.attributes, attribute.name, &AttributeParameter::name) > 1) {
      throw Error(absl::StrCat("the attribute '", attribute.name, "' is declared twice"));
    }
    const AttributeKind kind = attribute.kind;
    if (kind == AttributeKind::Unset || kind == AttributeKind::Graph ||
        kind == AttributeKind::Graphs || attribute.fallback.reference()) {
      throw Error(absl::StrCat("the attribute '", attribute.name,
                               "' cannot be a graph, a reference or unset"));
    }
  }
}

}  // namespace

Function define_function(const FunctionSignature& signature, Location where,
                         Callback<void(State&, const Transaction&)> fill) {
  GraphBuilder builder = State::make(signature.name, Purpose::Function, {.opset = signature.opset});
  State& state = Access::state(builder);
  Store& store = state.store;
  return state.transact(where, [&](const Transaction& transaction) {
    store.signature = signature;
    store.notes.doc = signature.doc;
    fill(state, transaction);
    finish_body(state);
    store.signature->inputs = store.parameters(store.root().inputs);
    store.signature->outputs = store.parameters(store.root().outputs);
    store.call_operator = make_call_operator(store);
    return Access::make<Function>(state.shared_store);
  });
}

Function trace_function(const FunctionSignature& signature, PackedBody body, Location where) {
  return define_function(signature, where, [&](State& state, const Transaction& transaction) {
    check_signature(signature);
    trace_body(state, transaction, signature.inputs, signature.outputs, body);
  });
}

Function adapted(const Function& function, const State& caller) {
  const Opsets& opsets = caller.store.opsets;
  const Store& body = Access::store(function);
  const auto agrees = [&](const Opsets::value_type& own) {
    const auto wanted = opsets.find(own.first);
    return wanted == opsets.end() || wanted->second == own.second;
  };
  const auto is_inlined = [&](const Function& inner) {
    return caller.inlines && caller.inlines(Access::store(inner));
  };
  if (std::ranges::all_of(body.opsets, agrees) && std::ranges::none_of(body.functions, is_inlined))
    return function;

  FunctionSignature signature = function.signature();
  signature.opset = opsets.at("");
  try {
    return define_function(signature, caller.location, [&](State& state, const Transaction&) {
      state.store.opsets = opsets;
      state.inlines = caller.inlines;
      state.store.notes = body.notes;
      mirror_outputs(state, body, replay(state, body, mirror_inputs(state, body), nullptr));
    });
  } catch (const Error& error) {
    if (signature.opset == body.opset()) throw;
    throw Error(absl::StrCat("its body, of opset ", body.opset(), ", does not carry over to opset ",
                             signature.opset, ": ", error.what(), "\ncalled"));
  }
}

}  // namespace detail

Function Model::as_function(const std::string& domain, const std::string& name) const {
  using namespace detail;
  const FunctionSignature signature{.domain = domain, .name = name, .opset = opset(), .doc = doc()};
  return define_function(signature, no_location, [&](State& state, const Transaction&) {
    check_signature(signature);
    mirror_outputs(state, *store_, replay(state, *store_, mirror_inputs(state, *store_), nullptr));
  });
}

const FunctionSignature& Function::signature() const { return *store_->signature; }

AttributeReference GraphBuilder::attribute(const std::string& name, Location where) const {
  return state_->transact(where, [&]() -> AttributeReference {
    if (const auto& signature = state_->store.signature) {
      const auto found = std::ranges::find(signature->attributes, name, &AttributeParameter::name);
      if (found != signature->attributes.end()) return {name, found->kind};
    }
    throw Error(absl::StrCat("'", name, "' is not an attribute of the function being built"));
  });
}

}  // namespace onnxwright
