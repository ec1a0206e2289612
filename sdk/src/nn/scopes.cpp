#include "nn/scopes.hpp"

#include <utility>

namespace onnxwright::nn {
namespace {

thread_local const FunctionRoot* innermost = nullptr;

/// `path` below the longest run of names with which `outer`, a scope's dotted path, ends.
std::string_view path_below(std::string_view outer, std::string_view path) {
  if (outer.empty()) return path;
  outer.remove_suffix(1);
  for (std::size_t end = path.size(); end > 0 && end != std::string_view::npos;
       end = path.rfind('.', end - 1)) {
    if (outer.ends_with(path.substr(0, end)) &&
        (outer.size() == end || outer[outer.size() - end - 1] == '.')) {
      return path.substr(std::min(end + 1, path.size()));
    }
  }
  return path;
}

}  // namespace

FunctionRoot::FunctionRoot(const GraphBuilder& builder, const Module& module)
    : builder_id_(builder.id()), module_(module), outer_(std::exchange(innermost, this)) {}

FunctionRoot::~FunctionRoot() { innermost = outer_; }

const Module* FunctionRoot::of(const GraphBuilder& builder) {
  return innermost && innermost->builder_id_ == builder.id() ? &innermost->module_ : nullptr;
}

Scope open_scope(GraphBuilder& builder, const Module& module) {
  const Module* root = FunctionRoot::of(builder);
  std::string outer = builder.scoped_name("");
  if (root && !root->path().empty()) outer.insert(0, root->path() + ".");
  return builder.scope(path_below(outer, module.path()), module.class_name());
}

Scope Module::enter(Value x, Location where) const { return open_scope(x.builder(where), *this); }

}  // namespace onnxwright::nn
