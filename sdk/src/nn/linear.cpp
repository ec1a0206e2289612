#include <onnxwright/aten.hpp>
#include <onnxwright/nn/linear.hpp>
#include <onnxwright/op.hpp>

#include "nn/layer.hpp"
#include "nn/quantization.hpp"

namespace onnxwright::nn {

Linear::Linear(Module* parent, const std::string& name, std::int64_t in_features,
               std::int64_t out_features, const LinearOptions& options)
    : Module(parent, name, "Linear"), weight(this, "weight", {out_features, in_features}) {
  if (options.bias) bias.emplace(this, "bias", Sizes{out_features});
}

Value Linear::operator()(Value x, Location where) const {
  return run_layer(*this, x, &weight, where,
                   [&](Value input) { return aten::linear(input, weight, operand_of(bias)); });
}

QuantizedLinear::QuantizedLinear(Module* parent, const std::string& name, std::int64_t in_features,
                                 std::int64_t out_features, const QuantizedLinearOptions& options)
    : Module(parent, name, "QuantizedLinear"),
      weight(this, "weight", {out_features, in_features}),
      options_(options) {
  if ((options.bits != 4 && options.bits != 8) || options.block_size < 1) {
    throw Error(path() + " needs 4 or 8 bits, and a positive block size");
  }
  if (options.bias) bias.emplace(this, "bias", Sizes{out_features});
}

Value QuantizedLinear::operator()(Value x, Location where) const {
  return run_layer(*this, x, &weight, where, [&](Value input) {
    const auto [integers, scales] = quantized(weight, options_.bits, options_.block_size);
    const Value matrix = op::DequantizeLinear(input.builder().value(integers), scales,
                                              {.axis = 0, .block_size = options_.block_size});
    const Value product = aten::matmul(input, matrix);
    return bias ? aten::add(product, *bias) : product;
  });
}

Embedding::Embedding(Module* parent, const std::string& name, std::int64_t count,
                     std::int64_t features)
    : Module(parent, name, "Embedding"), weight(this, "weight", {count, features}) {}

Value Embedding::operator()(Value indices, Location where) const {
  return run_layer(*this, indices, nullptr, where,
                   [&](Value rows) { return aten::embedding(weight, rows); });
}

}  // namespace onnxwright::nn
