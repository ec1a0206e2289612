#include "network.hpp"

#include <cmath>
#include <numeric>
#include <random>

namespace bench {

using namespace onnxwright;

namespace {

// Narrow, so that the time goes to the graph and not to copying weights.
constexpr std::int64_t max_width = 12;
constexpr std::int64_t max_kernel = 5;

class Network {
 public:
  explicit Network(Dialect& dialect) : d_(dialect) {}

  Shape input_shape() const { return {"batch", length_, width_}; }

  Value layer(const std::string& name, Value x) {
    using Layer = Value (Network::*)(Value);
    static constexpr std::pair<const char*, Layer> kinds[] = {
        {"FeedForward", &Network::feed_forward},
        {"Gate", &Network::gate},
        {"Attention", &Network::attention},
        {"Convolution", &Network::convolution}};
    const auto [kind, trace] = kinds[random_() % std::size(kinds)];
    const Scope scope = d_.enter(name, kind);
    return (this->*trace)(x);
  }

 private:
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(random_() % (most - least + 1));
  }

  Value feed_forward(Value x) {
    const std::int64_t inner = between(2, max_width);
    const Value hidden = d_.tanh(d_.linear("up", d_.norm("norm", x, width_), width_, inner));
    width_ = between(2, max_width);
    return d_.linear("down", hidden, inner, width_);
  }

  Value gate(Value x) {
    const std::int64_t inner = between(2, max_width);
    const Value opening = d_.sigmoid(d_.linear("gate", x, width_, inner));
    const Value passed = d_.multiply(opening, d_.linear("up", x, width_, inner));
    const Value update = d_.linear("down", passed, inner, width_);
    return d_.add(x, d_.multiply(update, 1.0 / between(2, 100)));
  }

  Value attention(Value x) {
    const std::int64_t heads = between(2, 4);
    const std::int64_t size = between(2, 3);
    const Value normed = d_.norm("norm", x, width_);
    const auto project = [&](const char* name, const Sizes& axes) {
      const Value all = d_.linear(name, normed, width_, heads * size);
      return d_.permute(d_.regroup(all, {length_, heads, size}), axes);
    };
    const Value query = project("query", {0, 2, 1, 3});
    const Value scores = d_.matmul(query, project("key", {0, 2, 3, 1}));
    const Value weights = d_.softmax(d_.multiply(scores, 1 / std::sqrt(size)));
    const Value mixed =
        d_.permute(d_.matmul(weights, project("value", {0, 2, 1, 3})), {0, 2, 1, 3});
    const Value joined = d_.regroup(mixed, {length_, heads * size});
    return d_.add(x, d_.linear("out", joined, heads * size, width_));
  }

  Value convolution(Value x) {
    const std::int64_t kernel = between(2, max_kernel);
    const std::int64_t added = between(1, max_kernel);
    const std::int64_t width = std::exchange(width_, between(2, max_width / 2));
    const Value channels = d_.permute(d_.wrap(x, added), {0, 2, 1});
    length_ += added - (kernel - 1);
    return d_.permute(d_.tanh(d_.convolve("conv", channels, width, width_, kernel)), {0, 2, 1});
  }

  Dialect& d_;
  std::minstd_rand random_{1};  // NOLINT(bugprone-random-generator-seed): each run is the same
  std::int64_t length_ = 200;
  std::int64_t width_ = 8;
};

}  // namespace

Tensor Dialect::filled(Sizes shape) {
  static const std::vector<float> numbers(max_width * max_width * max_kernel, 0.25F);
  const auto count = std::reduce(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
  return Tensor::from_bytes(DType::Float32, std::move(shape),
                            std::as_bytes(std::span(numbers).first(count)));
}

Model Dialect::build(std::int64_t nodes) {
  constexpr std::int64_t nodes_per_layer = 11;
  Network network(*this);
  Value x = g.input("x", DType::Float32, network.input_shape());
  for (std::int64_t i = 0; i < nodes / nodes_per_layer; ++i) {
    x = network.layer("layers." + std::to_string(i), x);
  }
  g.output("y", x);
  return g.finish();
}

}  // namespace bench
