#include "nn/scopes.hpp"

#include <onnxwright/nn/containers.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright::nn {
namespace {

thread_local const FunctionRoot* innermost = nullptr;

/// `path` below the longest run of names with which `outer`, a scope's dotted path, ends.
std::string_view path_below(std::string_view outer, std::string_view path) {
  const std::string dotted = std::string(path) + ".";
  for (std::size_t end = dotted.size(); end > 1; end = dotted.rfind('.', end - 2) + 1) {
    const std::string_view front(dotted.data(), end);
    if (outer.ends_with(front) && (outer.size() == end || outer[outer.size() - end - 1] == '.')) {
      return path.substr(std::min(end, path.size()));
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
  const std::string above = root && !root->path().empty() ? root->path() + "." : "";
  return builder.scope(path_below(above + builder.scoped_name(""), module.path()),
                       module.class_name());
}

Scope Module::enter(Value x, Location where) const { return open_scope(x.builder(where), *this); }

Value Sequential::operator()(Value x, Location where) const {
  const Transaction transaction(x.builder(where), where);
  const Scope scope = enter(x, where);
  for (const auto& step : steps_) x = step(x);
  return x;
}

}  // namespace onnxwright::nn
