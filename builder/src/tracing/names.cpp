#include "tracing/names.hpp"

#include <charconv>

#include <absl/strings/str_cat.h>

#include "graph/spelling.hpp"

namespace onnxwright::detail {

namespace {

/// The table's key views the name, so the two change together. Of the values that a file gives
/// one name, the first holds it.
void rename(State& state, ValueId value, std::string name, bool fixed) {
  ValueDetail& detail = *state.store.values[value].detail;
  if (!detail.name.empty() && holder_of(state, detail.name) == value) {
    state.value_names.erase(detail.name);
  }
  detail.name = std::move(name);
  detail.name_is_fixed = fixed;
  if (!detail.name.empty()) state.value_names.try_emplace(detail.name, value);
}

void assign_name(State& state, ValueId value, std::string name, bool fixed) {
  const ValueDetail& detail = state.store.detail_of(value);
  if (detail.name.empty()) {
    state.undo.emplace_back([&state, value] { rename(state, value, {}, false); });
  } else {
    state.undo.emplace_back([&state, value, old = detail.name, was_fixed = detail.name_is_fixed] {
      rename(state, value, old, was_fixed);
    });
  }
  rename(state, value, std::move(name), fixed);
}

/// The node that would have generated `name`, going by the number at its end; or `no_id`.
NodeId numbered_node(const Store& store, std::string_view name) {
  name.remove_prefix(name.find_last_of('_') + 1);
  NodeId node = no_id;
  std::from_chars(name.begin(), name.end(), node);
  return node < store.nodes.size() ? node : no_id;
}

}  // namespace

ValueId holder_of(const State& state, std::string_view name) {
  const auto found = state.value_names.find(name);
  return found == state.value_names.end() ? no_id : found->second;
}

void fix_name(State& state, ValueId value, std::string name) {
  if (name.empty()) throw Error("a name cannot be empty");
  const ValueId holder = holder_of(state, name);
  if (holder != no_id && holder != value) {
    if (state.store.values[holder].detail->name_is_fixed) {
      throw Error(absl::StrCat("the name '", name, "' is taken by another value: ",
                               to_string(state.store.type_of(holder))));
    }
    suggest_name(state, holder, absl::StrCat(name, "_", holder));
  }
  assign_name(state, value, std::move(name), true);
}

void suggest_name(State& state, ValueId value, std::string name) {
  while (holder_of(state, name) != no_id) absl::StrAppend(&name, "_", value);
  assign_name(state, value, std::move(name), false);
}

void keep_name(State& state, ValueId value, const std::string& name) {
  assign_name(state, value, name, true);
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
    if (node == no_id) continue;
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
  auto& scopes = state.store.scopes;
  const ScopeRecord outer = scopes[parent];
  const ScopeId latest = outer.latest_child;
  if (latest != no_id && scopes[latest].name == name && scopes[latest].class_name == class_name) {
    return latest;
  }
  TextArena& texts = state.store.texts;
  const std::string_view dotted = texts.join({outer.dotted, name, "."});
  const std::string_view path = texts.join({outer.path, outer.path.empty() ? "" : "/", name,
                                            class_name.empty() ? "" : ": ", class_name});
  scopes.push_back({.parent = parent,
                    .name = dotted.substr(outer.dotted.size(), name.size()),
                    .class_name = path.substr(path.size() - class_name.size()),
                    .dotted = dotted,
                    .slashed = texts.join({outer.slashed, name, "/"}),
                    .path = path});
  return scopes[parent].latest_child = scopes.size() - 1;
}

}  // namespace onnxwright::detail
