#include "decoder.hpp"

#include <onnxwright/graph_builder.hpp>
#include <onnxwright/op.hpp>

namespace bench {

using namespace onnxwright;

namespace {

class Decoder {
 public:
  Model build(std::int64_t layers) {
    Value x = g_.input("x", DType::Float32, {"batch", "seq", hidden});
    past_ = g_.input("past", DType::Float32, {"batch", heads, "past", head_size});
    cos_ = g_.input("cos", DType::Float32, {"seq", head_size / 2});
    sin_ = g_.input("sin", DType::Float32, {"seq", head_size / 2});
    for (std::int64_t i = 0; i < layers; ++i) {
      const auto scope = g_.scope("layers." + std::to_string(i), "Block");
      x = op::Add(x, attention(norm("attn_norm", x)));
      x = op::Add(x, feed_forward(norm("mlp_norm", x)));
    }
    g_.output("y", x);
    return g_.finish();
  }

 private:
  Value norm(const char* name, Value x) {
    const auto scope = g_.scope(name, "RMSNorm");
    const Value root = op::Sqrt(op::Add(op::ReduceMean(op::Pow(x, 2), {-1}), 1e-5));
    const Value normalized = op::Div(x, root);
    return op::Mul(normalized, g_.initializer("weight", Tensor(std::vector<float>(hidden, 2))));
  }

  Value linear(const char* name, Value x) {
    const auto scope = g_.scope(name, "Linear");
    const Tensor weight(std::vector<float>(hidden * hidden, 0.5F), {hidden, hidden});
    return op::MatMul(x, g_.initializer("weight", weight));
  }

  Value project(const char* name, Value x) {
    return op::Transpose(op::Reshape(linear(name, x), {0, 0, heads, head_size}),
                         {.perm = {0, 2, 1, 3}});
  }

  Value rotate(Value x) const {
    const Value low = op::Slice(x, {0}, {head_size / 2}, {-1});
    const Value high = op::Slice(x, {head_size / 2}, {head_size}, {-1});
    const Value low_cos = op::Mul(low, cos_);
    const Value first = op::Sub(low_cos, op::Mul(high, sin_));
    const Value high_cos = op::Mul(high, cos_);
    return op::Concat({first, op::Add(high_cos, op::Mul(low, sin_))}, {.axis = -1});
  }

  Value attention(Value x) {
    const auto scope = g_.scope("attn", "Attention");
    const Value query = rotate(project("q", x));
    const Value key = op::Concat({past_, rotate(project("k", x))}, {.axis = 2});
    const Value value = op::Concat({past_, project("v", x)}, {.axis = 2});
    const Value scores = op::MatMul(query, op::Transpose(key, {.perm = {0, 1, 3, 2}}));
    const Value mixed = op::MatMul(op::Softmax(op::Mul(scores, 0.5), {.axis = -1}), value);
    return linear("o", op::Reshape(op::Transpose(mixed, {.perm = {0, 2, 1, 3}}), {0, 0, hidden}));
  }

  Value feed_forward(Value x) {
    const auto scope = g_.scope("mlp", "FeedForward");
    const Value gate = linear("gate", x);
    const Value activated = op::Mul(gate, op::Sigmoid(gate));
    return linear("down", op::Mul(activated, linear("up", x)));
  }

  GraphBuilder g_{"decoder"};
  Value past_, cos_, sin_;
};

}  // namespace

Model decoder(std::int64_t nodes) { return Decoder().build(nodes / nodes_per_layer); }

}  // namespace bench
