#include <deque>

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>
#include <onnxwright/onnxwright.hpp>

#include "decoder.hpp"
#include "network.hpp"
#include "workloads.hpp"

namespace bench {

using namespace onnxwright;

namespace {

Sizes after_batch(const Sizes& sizes) {
  Sizes target{0};
  target.insert(target.end(), sizes.begin(), sizes.end());
  return target;
}

Shape after_batch(Value x, const Sizes& sizes) {
  Shape shape{x.size(0)};
  shape.insert(shape.end(), sizes.begin(), sizes.end());
  return shape;
}

/// For the interfaces in which a layer names its own weights.
class WithInitializers : public Dialect {
 protected:
  using Apply = Callback<Value(Value weight, Value bias)>;

  Value layer(const char* name, Sizes weight, std::int64_t bias, Apply apply) {
    const Scope scope = g.scope(name);
    const Value matrix = g.initializer("weight", filled(std::move(weight)));
    return apply(matrix, g.initializer("bias", filled({bias})));
  }
};

class Typed : public WithInitializers {
 public:
  Value norm(const char* name, Value x, std::int64_t width) override {
    return layer(name, {width}, width,
                 [&](Value scale, Value bias) { return op::LayerNormalization(x, scale, bias); });
  }
  Value linear(const char* name, Value x, std::int64_t width, std::int64_t result) override {
    return layer(name, {width, result}, result,
                 [&](Value weight, Value bias) { return add(matmul(x, weight), bias); });
  }
  Value convolve(const char* name, Value x, std::int64_t width, std::int64_t result,
                 std::int64_t kernel) override {
    return layer(name, {result, width, kernel}, result,
                 [&](Value weight, Value bias) { return op::Conv(x, weight, bias); });
  }
  Value add(Value a, Value b) override { return op::Add(a, b); }
  Value multiply(Value a, const Operand& b) override { return op::Mul(a, b); }
  Value matmul(Value a, Value b) override { return op::MatMul(a, b); }
  Value tanh(Value x) override { return op::Tanh(x); }
  Value sigmoid(Value x) override { return op::Sigmoid(x); }
  Value softmax(Value x) override { return op::Softmax(x, {.axis = -1}); }
  Value permute(Value x, const Sizes& axes) override { return op::Transpose(x, {.perm = axes}); }
  Value regroup(Value x, const Sizes& sizes) override { return op::Reshape(x, after_batch(sizes)); }
  Value wrap(Value x, std::int64_t count) override {
    return op::Concat({x, op::Slice(x, {0}, {count}, {1})}, {.axis = 1});
  }
};

class ByName : public Typed {
 public:
  Value norm(const char* name, Value x, std::int64_t width) override {
    return layer(name, {width}, width, [&](Value scale, Value bias) {
      return g.op("LayerNormalization", {x, scale, bias})[0];
    });
  }
  Value convolve(const char* name, Value x, std::int64_t width, std::int64_t result,
                 std::int64_t kernel) override {
    return layer(name, {result, width, kernel}, result,
                 [&](Value weight, Value bias) { return g.op("Conv", {x, weight, bias})[0]; });
  }
  Value add(Value a, Value b) override { return g.op("Add", {a, b})[0]; }
  Value multiply(Value a, const Operand& b) override { return g.op("Mul", {a, b})[0]; }
  Value matmul(Value a, Value b) override { return g.op("MatMul", {a, b})[0]; }
  Value tanh(Value x) override { return g.op("Tanh", {x})[0]; }
  Value sigmoid(Value x) override { return g.op("Sigmoid", {x})[0]; }
  Value softmax(Value x) override { return g.op("Softmax", {x}, {{"axis", -1}})[0]; }
  Value permute(Value x, const Sizes& axes) override {
    return g.op("Transpose", {x}, {{"perm", axes}})[0];
  }
  Value regroup(Value x, const Sizes& sizes) override {
    return g.op("Reshape", {x, after_batch(sizes)})[0];
  }
  Value wrap(Value x, std::int64_t count) override {
    return g.op("Concat", {x, g.op("Slice", {x, {0}, {count}, {1}})[0]}, {{"axis", 1}})[0];
  }
};

/// The expression layer wherever it has a form of its own.
class Expressions : public Typed {
 public:
  Value norm(const char* name, Value x, std::int64_t width) override {
    return layer(name, {width}, width, [&](Value scale, Value bias) {
      return x * rsqrt(op::ReduceMean(x * x, {-1}) + 1e-5) * scale + bias;
    });
  }
  Value add(Value a, Value b) override { return a + b; }
  Value multiply(Value a, const Operand& b) override { return a * b; }
  Value tanh(Value x) override { return onnxwright::tanh(x); }
  Value sigmoid(Value x) override { return onnxwright::sigmoid(x); }
  Value regroup(Value x, const Sizes& sizes) override { return reshape(x, after_batch(x, sizes)); }
  Value wrap(Value x, std::int64_t count) override {
    return op::Concat({x, index(x, {Slice{}, Slice{.stop = count}})}, {.axis = 1});
  }
};

class Aten : public WithInitializers {
 public:
  Value norm(const char* name, Value x, std::int64_t width) override {
    return layer(name, {width}, width, [&](Value scale, Value bias) {
      return aten::layer_norm(x, {width}, scale, bias);
    });
  }
  Value linear(const char* name, Value x, std::int64_t width, std::int64_t result) override {
    return layer(name, {result, width}, result,
                 [&](Value weight, Value bias) { return aten::linear(x, weight, bias); });
  }
  Value convolve(const char* name, Value x, std::int64_t width, std::int64_t result,
                 std::int64_t kernel) override {
    return layer(name, {result, width, kernel}, result,
                 [&](Value weight, Value bias) { return aten::conv1d(x, weight, bias); });
  }
  Value add(Value a, Value b) override { return aten::add(a, b); }
  Value multiply(Value a, const Operand& b) override { return aten::mul(a, b); }
  Value matmul(Value a, Value b) override { return aten::matmul(a, b); }
  Value tanh(Value x) override { return aten::tanh(x); }
  Value sigmoid(Value x) override { return aten::sigmoid(x); }
  Value softmax(Value x) override { return aten::softmax(x, -1); }
  Value permute(Value x, const Sizes& axes) override { return aten::permute(x, axes); }
  Value regroup(Value x, const Sizes& sizes) override {
    return aten::view(x, after_batch(x, sizes));
  }
  Value wrap(Value x, std::int64_t count) override {
    return aten::cat({x, aten::slice(x, 1, 0, count)}, 1);
  }
};

/// Modules for the layers with weights. Making them and giving them data is timed too.
class Modules : public Aten {
 public:
  Scope enter(const std::string& layer, const char* kind) override {
    blocks_.emplace_back(nullptr, layer, kind);
    return g.scope(layer, kind);
  }
  Value norm(const char* name, Value x, std::int64_t width) override {
    return loaded(norms_.emplace_back(&blocks_.back(), name, width))(x);
  }
  Value linear(const char* name, Value x, std::int64_t width, std::int64_t result) override {
    return loaded(linears_.emplace_back(&blocks_.back(), name, width, result))(x);
  }
  Value convolve(const char* name, Value x, std::int64_t width, std::int64_t result,
                 std::int64_t kernel) override {
    return loaded(convolutions_.emplace_back(&blocks_.back(), name, width, result, kernel))(x);
  }

 private:
  template <class Layer>
  static Layer& loaded(Layer& layer) {
    for (nn::Parameter* parameter : layer.parameters()) {
      parameter->set_data(filled(parameter->shape()));
    }
    return layer;
  }

  std::deque<nn::Module> blocks_;
  std::deque<nn::LayerNorm> norms_;
  std::deque<nn::Linear> linears_;
  std::deque<nn::Conv1d> convolutions_;
};

template <class Interface>
Model network(std::int64_t nodes) {
  return Interface().build(nodes);
}

constexpr Workload all[] = {
    {"typed", network<Typed>}, {"by_name", network<ByName>}, {"expressions", network<Expressions>},
    {"aten", network<Aten>},   {"nn", network<Modules>},     {"decoder", decoder}};

}  // namespace

std::span<const Workload> interfaces() { return all; }

}  // namespace bench
