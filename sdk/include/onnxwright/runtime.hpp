#pragma once

// Running models in ONNX Runtime. Programs that include this link `onnxwright::runtime`.

#include <map>
#include <memory>
#include <string>

#include <onnxwright/model.hpp>
#include <onnxwright/tensor.hpp>

namespace onnxwright {

/// Tensors by the name of an input or output.
using NamedTensors = std::map<std::string, Tensor>;

/// How ONNX Runtime loads and runs a model.
struct SessionOptions {
  /// Threads within one operator; 0 lets ONNX Runtime choose.
  int threads = 0;
  /// Whether ONNX Runtime rewrites the graph before it runs it.
  bool optimize = true;
};

/// A model loaded in ONNX Runtime's CPU provider. Several threads may run it at once.
class Session {
 public:
  /// Throws if ONNX Runtime refuses the model. One past 2 GB passes through a temporary file.
  explicit Session(const Model& model, const SessionOptions& options = {});
  /// The same from a model file, which may also be in ONNX's text format.
  explicit Session(const std::string& path, const SessionOptions& options = {});

  /// Returns every output. Inputs are used in place; one with a default value may be left out.
  /// Throws for an output that is not a tensor.
  NamedTensors run(const NamedTensors& inputs) const;

 private:
  struct Loaded;
  std::shared_ptr<Loaded> loaded_;
};

}  // namespace onnxwright
