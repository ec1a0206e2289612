#include "tracing/weights.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "tracing/names.hpp"

namespace onnxwright::detail {
namespace {

void check_unchanged(const State& state, const UsedWeight& used) {
  if (state.store.type_of(used.value).dtype() == used.weight.dtype()) return;
  throw Error(
      absl::StrCat(used.weight.name(), " has changed its dtype since this graph first used it"));
}

const UsedWeight* find_weight(const State& state, const std::string& name) {
  const auto lifted = state.lifted_weights.find(name);
  const ValueId holder =
      lifted == state.lifted_weights.end() ? holder_of(state, name) : lifted->second;
  if (holder == no_id) return nullptr;
  const auto found = std::ranges::lower_bound(state.weights, holder, {}, &UsedWeight::value);
  return found != state.weights.end() && found->value == holder ? &*found : nullptr;
}

}  // namespace

ValueId use_weight(State& state, const Weight& weight) {
  if (const UsedWeight* used = find_weight(state, weight.name())) {
    if (!used->weight.is(weight)) {
      throw Error(absl::StrCat("two different weights are named '", weight.name(), "'"));
    }
    check_unchanged(state, {weight, used->value});
    return used->value;
  }
  const ValueId id =
      state.add_value(Role::Initializer, root_graph, state.intern(Facts{.type = weight.type()}));
  state.store.graphs[root_graph].initializers.push_back(id);
  fix_name(state, id, weight.name());
  state.weights.push_back({weight, id});
  state.undo.emplace_back([&state] { state.weights.pop_back(); });
  return id;
}

void fill_weights(State& state) {
  std::string missing;
  absl::flat_hash_set<std::string_view> seen;
  for (const UsedWeight& used : state.weights) {
    if (state.store.values[used.value].role != Role::Initializer) continue;
    check_unchanged(state, used);
    const Weight& origin = used.weight.origin();
    if (origin.has_data() || !seen.insert(origin.name()).second) continue;
    absl::StrAppend(&missing, "\n  ", origin.name(), ": ", to_string(origin.type()));
  }
  if (!missing.empty()) throw Error("these weights have no data:" + missing);
  for (const auto& [weight, value] : state.weights) {
    if (state.store.values[value].role != Role::Initializer) continue;
    ValueDetail& detail = *state.store.values[value].detail;
    detail.tensor = weight.data();
    state.undo.emplace_back([&detail] { detail.tensor.reset(); });
  }
}

std::vector<Weight> lift_weights(State& state) {
  if (state.purpose != Purpose::Function)
    throw Error("only a function's weights can become inputs");
  GraphRecord& root = state.store.graphs[root_graph];
  state.undo.emplace_back([&root, inputs = root.inputs, initializers = root.initializers] {
    root.inputs = inputs;
    root.initializers = initializers;
  });
  std::vector<Weight> lifted;
  for (const auto& [weight, value] : state.weights) {
    if (state.store.values[value].role != Role::Initializer) continue;
    ValueRecord& record = state.edit(value);
    record.role = Role::Input;
    record.detail->stated = weight.type();
    root.inputs.push_back(value);
    state.remember(state.lifted_weights, weight.name(), value);
    // Not the weight's own name, so that modules of one kind give one function.
    suggest_name(state, value, absl::StrCat("weight_", root.inputs.size() - 1));
    lifted.push_back(weight);
  }
  std::erase_if(root.initializers,
                [&](ValueId id) { return state.store.values[id].role != Role::Initializer; });
  return lifted;
}

}  // namespace onnxwright::detail
