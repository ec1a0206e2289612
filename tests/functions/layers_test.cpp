#include <algorithm>
#include <cmath>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Value zeros(GraphBuilder& g, const Shape& shape, DType dtype = DType::Float32) {
  return broadcast(g.constant(0, dtype), shape);
}

}  // namespace

TEST_CASE("layers become ONNX's own operators") {
  GraphBuilder g("g", {.opset = 23});
  Value x = g.input("x", DType::Float16, {"n", 8, "t", 8});
  const Value w = g.input("w", DType::Float16, {8});
  x = aten::batch_norm(x, w, w, w, w, false, 0.1, 1e-5, false);
  x = aten::instance_norm(x, w, w, none, none, true, 0.1, 1e-5, false);
  x = aten::rms_norm(aten::layer_norm(x, {8}, w, w), {8}, w);
  x = aten::scaled_dot_product_attention(x, x, x, none, 0, true);
  CHECK(type_of(x) == "float16[n, 8, t, 8]");
  g.output("y", x);
  CHECK(op_types(g.finish()) == Names{"BatchNormalization", "InstanceNormalization",
                                      "LayerNormalization", "RMSNormalization", "Attention"});
}

TEST_CASE("layer_norm of a few close elements does not cancel") {
  GraphBuilder g("g");
  const Value y = aten::layer_norm(g.input("x", DType::Float32, {2}), {2}, none, none, 0);
  check_near(evaluate(g, y, {{"x", floats({1000.125, 1000.25})}}), {-1, 1});
}

TEST_CASE("batch_norm passes an empty vector through") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {0});
  CHECK(aten::batch_norm(x, none, none, x, x, true, 0.1, 1e-5, false).is(x));
}

TEST_CASE("a query that may attend to nothing gives zeros") {
  for (const int opset : {18, 23, 24}) {
    GraphBuilder g("g", {.opset = opset});
    const Value x = g.input("x", DType::Float32, {1, 1, 2, 2});
    const Value mask = g.constant(tensor_of(DType::Bool, {0, 0, 0, 1}, Sizes{2, 2}));
    const Value y = aten::scaled_dot_product_attention(x, x, x, mask);
    check_near(evaluate(g, y, {{"x", counting({1, 1, 2, 2})}}), {0, 0, 2, 3});
  }
}

TEST_CASE("a single causal query sees the first key, or with flash attention every key") {
  for (const int opset : {18, 23}) {
    GraphBuilder g("g", {.opset = opset});
    const Value query = zeros(g, {1, 1, 1, 2});
    const Value x = g.input("x", DType::Float32, {1, 1, 3, 2});
    g.output("first", aten::scaled_dot_product_attention(query, x, x, none, 0, true));
    g.output("every", aten::call(g, "aten::_scaled_dot_product_flash_attention",
                                 {query, x, x, 0.0, true})[0]);
    const NamedTensors results = run(g.finish(), {{"x", counting({1, 1, 3, 2})}});
    check_near(results.at("first"), {0, 1});
    check_near(results.at("every"), {2, 3});
  }
}

TEST_CASE("grouped attention masks each head apart, and does not repeat keys or values") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2, "t", 1});
  const Value query = g.input("query", DType::Float32, {"n", 4, "q", 1});
  const Tensor seen =
      tensor_of(DType::Bool, {1, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0}, Sizes{4, 2, 2});
  g.output("y",
           aten::scaled_dot_product_attention(query, x * 0, x, g.constant(seen), 0, false, none,
                                              /*enable_gqa=*/true));
  const Model model = g.finish();
  CHECK(!std::ranges::contains(op_types(model), "Gather"));
  CHECK(!std::ranges::contains(op_types(model), "Expand"));
  const auto result = [&](std::int64_t batch) {
    return run(model, {{"x", counting({batch, 2, 2, 1})}, {"query", counting({batch, 4, 2, 1})}})
        .at("y");
  };
  check_near(result(1), {0, 1, 0.5, 0, 3, 2, 2.5, 2});
  CHECK(result(0).shape() == Sizes{0, 4, 2, 1});
}

TEST_CASE("group_norm scales and shifts each channel, and takes an empty batch") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 4, 1});
  g.output("y", aten::group_norm(x, 2, g.constant(floats({1, 2, 3, 4})),
                                 g.constant(floats({10, 20, 30, 40})), 0));
  const Model model = g.finish();
  check_near(run(model, {{"x", counting({1, 4, 1})}}).at("y"), {9, 22, 27, 44});
  CHECK(run(model, {{"x", counting({0, 4, 1})}}).at("y").shape() == Sizes{0, 4, 1});
}

TEST_CASE("the accelerators' attention overloads add their bias") {
  GraphBuilder g("g");
  const Value query = zeros(g, {1, 1, 1, 1});
  const Value x = g.input("x", DType::Float32, {1, 1, 2, 1});
  const Value bias = g.constant(floats({0, std::log(3.0)}, Sizes{1, 1, 1, 2}));
  Values results;
  for (const std::string kernel : {"efficient_attention", "cudnn_attention"}) {
    results.push_back(
        aten::call(g, "aten::_scaled_dot_product_" + kernel, {query, x, x, bias, false})[0]);
  }
  results.push_back(aten::call(g, "aten::_scaled_dot_product_fused_attention_overrideable",
                               {query, x, x, bias})[0]);
  const Value y = op::Concat(results, {.axis = 0});
  check_near(evaluate(g, y, {{"x", counting({1, 1, 2, 1})}}), {0.75, 0.75, 0.75});
}

TEST_CASE("an LSTM is one operator, and takes an empty batch") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"t", "n", 3});
  const Value state = zeros(g, {1, "n", 2});
  const Values weights{g.constant(counting({8, 3})), g.constant(counting({8, 2}))};
  const Values results =
      aten::call(g, "aten::lstm.input",
                 {x, Values{state, state}, weights, false, 1, 0.0, false, false, false});
  CHECK(type_of(results[0]) == "float32[t, n, 2]");
  g.output("y", results[0]);
  const Model model = g.finish();
  CHECK(std::ranges::count(op_types(model), "LSTM") == 1);
  CHECK(run(model, {{"x", counting({4, 0, 3})}}).at("y").shape() == Sizes{4, 0, 2});
}

TEST_CASE("packed sequences each stop at their own length, in both directions") {
  for (const DType dtype : {DType::Float32, DType::Float64}) {
    GraphBuilder g("g");
    const Value data = g.input("data", dtype, {"rows", 1});
    const Value batch_sizes = g.input("batch_sizes", DType::Int64, {"t"});
    // With weights of 1, the layer sums the sequences 1, 2, 3 and 10, 20 onto 100 and 200.
    const Value one = g.constant(tensor_of(dtype, {1}, Sizes{1, 1}));
    const Value start = g.constant(tensor_of(dtype, {100, 200, 100, 200}, Sizes{2, 2, 1}));
    const Values results =
        aten::call(g, "aten::rnn_relu.data",
                   {data, batch_sizes, start, Values(4, one), false, 1, 0.0, false, true});
    g.output("outputs", results[0]);
    g.output("last", results[1]);
    const NamedTensors ran =
        run(g.finish(), {{"data", tensor_of(dtype, {1, 10, 2, 20, 3}, Sizes{5, 1})},
                         {"batch_sizes", integers({2, 2, 1})}});
    check_near(ran.at("outputs"), {101, 106, 210, 230, 103, 105, 230, 220, 106, 103});
    check_near(ran.at("last"), {106, 230, 106, 230});
  }
}
