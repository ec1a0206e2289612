#pragma once

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// Opens the part of the module's path that the builder's scope does not end with yet.
Scope open_scope(GraphBuilder& builder, const Module& module);

/// While it lives, scopes in the builder start below the module, whose function it is tracing.
class FunctionRoot {
 public:
  FunctionRoot(const GraphBuilder& builder, const Module& module);
  FunctionRoot(const FunctionRoot&) = delete;
  FunctionRoot& operator=(const FunctionRoot&) = delete;
  ~FunctionRoot();

  /// The module whose function the builder is tracing, or null.
  static const Module* of(const GraphBuilder& builder);

 private:
  std::uint64_t builder_id_;
  const Module& module_;
  const FunctionRoot* outer_;
};

}  // namespace onnxwright::nn
