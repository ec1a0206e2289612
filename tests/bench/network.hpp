#pragma once

// A network whose layers differ in kind, width and length, so that most of its nodes have input
// types that no earlier node had. It is written once, and built through each interface.

#include <cstdint>
#include <string>

#include <onnxwright/graph_builder.hpp>

namespace bench {

using onnxwright::Value;

/// The network's steps, as a user of one interface writes them.
class Dialect {
 public:
  virtual ~Dialect() = default;

  virtual onnxwright::Scope enter(const std::string& layer, const char* kind) {
    return g.scope(layer, kind);
  }
  virtual Value norm(const char* name, Value x, std::int64_t width) = 0;
  virtual Value linear(const char* name, Value x, std::int64_t width, std::int64_t result) = 0;
  virtual Value convolve(const char* name, Value x, std::int64_t width, std::int64_t result,
                         std::int64_t kernel) = 0;
  virtual Value add(Value a, Value b) = 0;
  virtual Value multiply(Value a, const onnxwright::Operand& b) = 0;
  virtual Value matmul(Value a, Value b) = 0;
  virtual Value tanh(Value x) = 0;
  virtual Value sigmoid(Value x) = 0;
  virtual Value softmax(Value x) = 0;
  virtual Value permute(Value x, const onnxwright::Sizes& axes) = 0;
  /// Keeps the batch, and gives the other axes these sizes.
  virtual Value regroup(Value x, const onnxwright::Sizes& sizes) = 0;
  /// Repeats the first `count` positions at the end.
  virtual Value wrap(Value x, std::int64_t count) = 0;

  /// Adds layers until there are about `nodes` nodes.
  onnxwright::Model build(std::int64_t nodes);

 protected:
  /// A small tensor, made anew as a checkpoint's would be.
  static onnxwright::Tensor filled(onnxwright::Sizes shape);

  onnxwright::GraphBuilder g{"network"};
};

}  // namespace bench
