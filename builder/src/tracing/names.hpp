#pragma once

// Names are unique in the whole model. A fixed name is one that the user asked for; any other gives
// way to it.

#include <string>
#include <string_view>

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// The value that was given the name, or `no_id`.
ValueId holder_of(const State& state, std::string_view name);

/// Gives a value exactly this name. Throws if another value has it fixed.
void fix_name(State& state, ValueId value, std::string name);

/// Gives a value this name, or one like it if that is taken.
void suggest_name(State& state, ValueId value, std::string name);

/// Gives a value the name that it has in a file, where sibling subgraphs may share one.
void keep_name(State& state, ValueId value, const std::string& name);

/// Throws if another node has the name.
void name_node(State& state, NodeId node, const std::string& name);

/// The name that the value would be saved under now.
std::string name_of(const State& state, ValueId value);

/// Renames what would be spelled like a name that something else was given.
void avoid_given_names(State& state);

/// The scope `name` inside `parent`.
ScopeId child_scope(State& state, ScopeId parent, std::string_view name,
                    std::string_view class_name);

}  // namespace onnxwright::detail
