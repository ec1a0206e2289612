#include <algorithm>
#include <cmath>

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

/// Numbers between -1 and 1 that differ from one `seed` to the next.
Tensor waves(const Sizes& shape, double seed) {
  Numbers elements(counting(shape).element_count());
  for (std::size_t i = 0; i < elements.size(); ++i) elements[i] = std::sin(seed + 1.7 * i * i);
  return floats(elements, shape);
}

void fill(nn::Module& module) {
  double seed = 0;
  for (const auto& [key, parameter] : module.named_parameters()) {
    if (is_floating(parameter->dtype())) parameter->set_data(waves(parameter->shape(), ++seed));
  }
}

double distance(const Numbers& a, const Numbers& b) {
  REQUIRE(a.size() == b.size());
  double largest = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    REQUIRE_FALSE(std::isnan(a[i] - b[i]));
    largest = std::max(largest, std::abs(a[i] - b[i]));
  }
  return largest;
}

/// The largest difference between what `build` gives as its two results.
double disagreement(const Sizes& shape, Callback<std::pair<Value, Value>(Value)> build) {
  GraphBuilder g("pair");
  Shape sizes(shape.begin(), shape.end());
  sizes[0] = "batch";
  const auto [ours, reference] = build(g.input("x", DType::Float32, sizes));
  g.output("ours", ours);
  g.output("reference", reference);
  const NamedTensors results = run(g.finish(), {{"x", waves(shape, 0.5)}});
  CHECK(results.at("ours").shape() == results.at("reference").shape());
  return distance(numbers(results.at("ours")), numbers(results.at("reference")));
}

}  // namespace

TEST_CASE("convolutions, pools and norms hand their options to PyTorch's operators") {
  nn::Module root(nullptr, "");
  const nn::Conv1d line(&root, "line", 4, 2, 3, {.dilation = 2, .bias = false});
  const nn::Conv2d conv(&root, "conv", 4, 6, {3, 2}, {.stride = 2, .padding = {1, 0}, .groups = 2});
  const nn::ConvTranspose2d up(&root, "up", 4, 6, 2,
                               {.stride = 2, .groups = 2, .output_padding = 1});
  const nn::MaxPool2d max_pool(&root, "max", 2, {.ceil_mode = true});
  const nn::AvgPool2d mean_pool(&root, "mean", 3,
                                {.stride = 1, .padding = 1, .count_include_pad = false});
  const nn::AdaptiveAvgPool2d adaptive(&root, "adaptive", {2, 3});
  const nn::GroupNorm groups(&root, "groups", 2, 4, {.eps = 0.1});
  const nn::LayerNorm layer(&root, "layer", 5, {.bias = false});
  nn::BatchNorm batch(&root, "batch", 4);
  fill(root);
  batch.running_var.set_data(floats({1, 2, 3, 4}));
  CHECK(conv.weight.shape() == Sizes{6, 2, 3, 2});
  CHECK(up.weight.shape() == Sizes{4, 3, 2, 2});
  CHECK_ERROR(nn::Conv2d(nullptr, "odd", 3, 4, 1, {.groups = 2}), "must divide");

  const auto agrees = [](Callback<std::pair<Value, Value>(Value)> build) {
    return disagreement({2, 4, 5, 5}, build) < 1e-5;
  };
  CHECK(agrees([&](Value x) {
    x = aten::flatten(x, 2);
    return std::pair(line(x), op::Conv(x, line.weight, {.dilations = {2}}));
  }));
  CHECK(agrees([&](Value x) {
    return std::pair(conv(x), op::Conv(x, conv.weight, *conv.bias,
                                       {.group = 2, .pads = {1, 0, 1, 0}, .strides = {2, 2}}));
  }));
  CHECK(agrees([&](Value x) {
    return std::pair(up(x),
                     op::ConvTranspose(x, up.weight, *up.bias,
                                       {.group = 2, .output_padding = {1, 1}, .strides = {2, 2}}));
  }));
  CHECK(agrees([&](Value x) {
    return std::pair(max_pool(x),
                     op::MaxPool(x, {.ceil_mode = 1, .kernel_shape = {2, 2}, .strides = {2, 2}}));
  }));
  CHECK(agrees([&](Value x) {
    return std::pair(mean_pool(x),
                     op::AveragePool(x, {.kernel_shape = {3, 3}, .pads = {1, 1, 1, 1}}));
  }));
  CHECK(agrees(
      [&](Value x) { return std::pair(adaptive(x), aten::adaptive_avg_pool2d(x, {2, 3})); }));
  CHECK(agrees([&](Value x) {
    return std::pair(groups(x), aten::group_norm(x, 2, *groups.weight, *groups.bias, 0.1));
  }));
  CHECK(agrees(
      [&](Value x) { return std::pair(layer(x), op::LayerNormalization(x, *layer.weight)); }));
  CHECK(agrees([&](Value x) {
    return std::pair(batch(x), op::BatchNormalization(x, *batch.weight, *batch.bias,
                                                      batch.running_mean, batch.running_var));
  }));
}

TEST_CASE("a recurrent layer has PyTorch's keys, and continues from its state") {
  const nn::GRU both_ways(nullptr, "gru", 3, 4, {.num_layers = 2, .bidirectional = true});
  CHECK(both_ways.named_parameters()[12].first == "gru.weight_ih_l1_reverse");
  CHECK(both_ways.named_parameters()[12].second->shape() == Sizes{12, 8});

  nn::LSTM lstm(nullptr, "lstm", 3, 4, {.num_layers = 2, .batch_first = true});
  nn::GRU gru(nullptr, "gru", 3, 4, {.bias = false, .batch_first = true});
  fill(lstm);
  fill(gru);
  CHECK(disagreement({2, 5, 3}, [&](Value x) {
          const auto [early, hidden, cell] = lstm(aten::narrow(x, 1, 0, 2));
          const Value late = lstm(aten::narrow(x, 1, 2, 3), hidden, cell).output;
          return std::pair(aten::cat({early, late}, 1), lstm(x).output);
        }) < 1e-5);
  CHECK(disagreement({2, 5, 3}, [&](Value x) {
          return std::pair(
              gru(aten::narrow(x, 1, 2, 3), gru(aten::narrow(x, 1, 0, 2)).hidden).hidden,
              gru(x).hidden);
        }) < 1e-5);
}

TEST_CASE("a rotation turns each pair by its position's angle") {
  const double slow = 3 / std::sqrt(100.0);
  for (const bool interleaved : {false, true}) {
    const nn::RotaryEmbedding rotary(nullptr, "rotary", 4,
                                     {.theta = 100, .interleaved = interleaved});
    GraphBuilder g("rotary");
    const Value heads = g.constant(floats({1, 0, 0, 1}, Sizes{1, 1, 1, 4}));
    const Numbers turned = numbers(evaluate(g, rotary(g.constant({3}))(heads)));
    const Numbers by_neighbours{std::cos(3), std::sin(3), -std::sin(slow), std::cos(slow)};
    const Numbers by_halves{std::cos(3), -std::sin(slow), std::sin(3), std::cos(slow)};
    CHECK(distance(turned, interleaved ? by_neighbours : by_halves) < 1e-6);
  }
}

TEST_CASE("attention through a cache, with grouped queries, equals one pass over all positions") {
  nn::Attention attention(nullptr, "attention", 8, 4, {.kv_heads = 2, .bias = true});
  const nn::RotaryEmbedding rotary(nullptr, "rotary", attention.head_size);
  fill(attention);
  CHECK(
      disagreement({2, 5, 8}, [&](Value x) {
        GraphBuilder& g = x.builder();
        const Value nothing = aten::new_zeros(x, {x.size(0), 2, 0, 2});
        nn::KeyValueCache cache{nothing, nothing};
        Values pieces;
        for (const auto& [start, end] : {std::pair(0, 2), std::pair(2, 4), std::pair(4, 5)}) {
          pieces.push_back(attention(
              aten::slice(x, 1, start, end),
              {.causal = true, .rotation = rotary(aten::arange(g, start, end)), .cache = &cache}));
        }
        CHECK(type_of(cache.key) == "float32[batch, 2, 5, 2]");
        const Value earlier = aten::tril(aten::ones(g, {5, 5}, DType::Bool));
        return std::pair(aten::cat(pieces, 1),
                         attention(x, {.mask = earlier, .rotation = rotary(aten::arange(g, 5))}));
      }) < 1e-4);
}

TEST_CASE("a quantized weight is within half a step of the original") {
  for (const int bits : {4, 8}) {
    for (const std::int64_t features : {32, 21}) {
      nn::QuantizedLinear layer(nullptr, "layer", features, 3,
                                {.bias = false, .bits = bits, .block_size = 16});
      GraphBuilder g("quantized");
      g.output("y", layer(aten::eye(g, features)));
      fill(layer);
      const Model model = g.finish();
      const auto weights = model.graph().initializers();
      CHECK(std::ranges::count(weights, bits == 4 ? DType::Int4 : DType::Int8,
                               [](const ValueView& weight) { return weight.type().dtype(); }) == 1);
      const double error =
          distance(numbers(run(model).at("y")), numbers(layer.weight.data().transpose()));
      CHECK(error > 0);
      CHECK(error <= 0.5001 / (bits == 4 ? 7 : 127));
    }
  }
}
