#include "tracing/names.hpp"

#include <absl/strings/str_cat.h>

#include "graph/spelling.hpp"

namespace onnxwright::detail {

namespace {

ValueId holder_of(const State& state, const std::string& name) {
  const auto found = state.value_names.find(name);
  return found == state.value_names.end() ? no_id : found->second;
}

void assign_name(State& state, ValueId value, const std::string& name, bool fixed) {
  ValueDetail& detail = *state.edit(value).detail;
  if (!detail.name.empty()) state.remember(state.value_names, detail.name, no_id);
  state.remember(state.value_names, name, value);
  detail.name = name;
  detail.name_is_fixed = fixed;
}

/// The node that would have generated `name`, going by the number at its end; or `no_id`.
NodeId numbered_node(const Store& store, std::string_view name) {
  name.remove_prefix(name.find_last_of('_') + 1);
  NodeId node = no_id;
  std::from_chars(name.begin(), name.end(), node);
  return node < store.nodes.size() ? node : no_id;
}

}  // namespace

void fix_name(State& state, ValueId value, const std::string& name) {
  if (name.empty()) throw Error("a name cannot be empty");
  const ValueId holder = holder_of(state, name);
  if (holder != no_id && holder != value) {
    if (state.store.values[holder].detail->name_is_fixed) {
      throw Error(absl::StrCat("the name '", name, "' is taken by another value: ",
                               to_string(state.store.type_of(holder))));
    }
    suggest_name(state, holder, absl::StrCat(name, "_", holder));
  }
  assign_name(state, value, name, true);
}

void suggest_name(State& state, ValueId value, std::string name) {
  while (holder_of(state, name) != no_id) absl::StrAppend(&name, "_", value);
  assign_name(state, value, name, false);
}

void keep_name(State& state, ValueId value, const std::string& name) {
  auto& detail = state.store.values[value].detail;
  if (!detail) detail = std::make_unique<ValueDetail>();
  detail->name = name;
  detail->name_is_fixed = true;
  state.value_names.emplace(name, value);
}

void name_node(State& state, NodeId node, const std::string& name) {
  if (state.node_names.contains(name)) {
    throw Error(absl::StrCat("the name '", name, "' is taken by another node"));
  }
  state.remember(state.node_names, name, node);
  auto& detail = state.store.nodes[node].detail;
  if (!detail) detail = std::make_unique<NodeDetail>();
  detail->name = name;
}

std::string name_of(const State& state, ValueId value) {
  std::string name = Spelling::of_value(state.store, value).str();
  if (state.store.values[value].is_named()) return name;
  while (holder_of(state, name) != no_id) name += '_';
  return name;
}

void avoid_given_names(State& state) {
  const Store& store = state.store;
  std::vector<ValueId> clashing_values;
  for (const auto& [name, holder] : state.value_names) {
    const NodeId node = name.starts_with("v_") ? numbered_node(store, name) : no_id;
    if (node == no_id || holder == no_id) continue;
    for (std::uint32_t i = 0; i < store.nodes[node].output_count; ++i) {
      const ValueId value = store.nodes[node].first_output + i;
      if (value != holder && !store.values[value].is_named() &&
          Spelling::of_value(store, value).str() == name) {
        clashing_values.push_back(value);
      }
    }
  }
  for (const ValueId value : clashing_values) suggest_name(state, value, name_of(state, value));

  std::vector<NodeId> clashing_nodes;
  for (const auto& [name, holder] : state.node_names) {
    const NodeId node = numbered_node(store, name);
    if (node != no_id && node != holder && Spelling::of_node(store, node).str() == name) {
      clashing_nodes.push_back(node);
    }
  }
  for (const NodeId node : clashing_nodes) {
    std::string name = Spelling::of_node(store, node).str();
    while (state.node_names.contains(name)) name += '_';
    name_node(state, node, name);
  }
}

ScopeId child_scope(State& state, ScopeId parent, std::string_view name,
                    std::string_view class_name) {
  if (name.empty()) return parent;
  const auto found = state.scopes.find(std::tuple(parent, name, class_name));
  if (found != state.scopes.end()) return found->second;

  auto& scopes = state.store.scopes;
  const ScopeRecord& added =
      scopes.emplace_back(ScopeRecord{parent, std::string(name), std::string(class_name),
                                      absl::StrCat(scopes[parent].dotted, name, "."),
                                      absl::StrCat(scopes[parent].slashed, name, "/")});
  return state.scopes[{parent, added.name, added.class_name}] = scopes.size() - 1;
}

}  // namespace onnxwright::detail
