#pragma once

// Small models, for holding their stated shapes against ONNX Runtime.

#include <map>

#include "support/models.hpp"

namespace onnxwright::testing {

using SymbolSizes = std::map<std::string, std::int64_t>;

/// A builder whose inputs are fed numbers of their declared shape.
class Bench {
 public:
  explicit Bench(int opset = default_opset) : graph("bench", {.opset = opset}) {}

  Value input(const Shape& shape, DType dtype = DType::Float32) {
    inputs_.emplace_back(dtype, shape);
    return graph.input("x" + std::to_string(inputs_.size()), dtype, shape);
  }

  /// Finishes the model, and returns its outputs' shapes as text.
  std::string finish(const Values& results) {
    std::string text;
    for (std::size_t i = 0; i < results.size(); ++i) {
      graph.output("y" + std::to_string(i), results[i]);
      text += (i > 0 ? " " : "") + to_string(results[i].type().shape());
    }
    model_ = graph.finish();
    return text;
  }

  NamedTensors feed(const SymbolSizes& symbols) const {
    NamedTensors feeds;
    for (const Type& type : inputs_) {
      Sizes shape;
      for (const Dim& size : type.shape()) {
        shape.push_back(size.evaluate([&](const std::string& name) { return symbols.at(name); }));
      }
      // Neither rising nor falling, so that a window's maximum can be anywhere in it.
      Numbers elements = numbers(counting(shape));
      for (double& element : elements) element = static_cast<int>(element) * 7 % 11;
      feeds["x" + std::to_string(feeds.size() + 1)] = tensor_of(type.dtype(), elements, shape);
    }
    return feeds;
  }

  /// Runs the finished model, holding its stated shapes against the real ones.
  NamedTensors run(const SymbolSizes& symbols = {}) const {
    return testing::run(model(), feed(symbols));
  }

  const Model& model() const { return model_.value(); }  // NOLINT(*-unchecked-optional-access)

  GraphBuilder graph;

 private:
  std::vector<Type> inputs_;
  std::optional<Model> model_;
};

/// The stated shapes of one node on float32 inputs of `shapes`, followed by `literals`. Unless
/// `symbols` is absent, they are held against a run.
inline std::string stated(int opset, std::string_view op, const std::vector<Shape>& shapes,
                          const Operands& literals, const Attributes& attributes,
                          const std::optional<SymbolSizes>& symbols, std::size_t outputs = 0) {
  Bench bench(opset);
  Operands operands;
  for (const Shape& shape : shapes) operands.emplace_back(bench.input(shape));
  operands.insert(operands.end(), literals.begin(), literals.end());
  std::string text = bench.finish(bench.graph.op(op, operands, attributes, {.outputs = outputs}));
  if (symbols) bench.run(*symbols);
  return text;
}

/// The symbols that these tests declare have one letter.
inline bool is_fresh(const Dim& size) {
  return size.kind() == Dim::Kind::Symbol && size.name().size() > 1;
}

}  // namespace onnxwright::testing
