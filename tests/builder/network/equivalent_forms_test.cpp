// Nodes that libonnx misreads, which the builder writes another way.

#include "bench.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

// On 5 elements a fourth window would start in the padding.
Attributes overhanging() {
  return {{"kernel_shape", {2}}, {"strides", {2}}, {"pads", {1, 1}}, {"ceil_mode", 1}};
}

}  // namespace

TEST_CASE("a ceil_mode pool is right in an untyped function") {
  const Function pool =
      build_function({.domain = "test", .name = "pool", .inputs = {"x"}},
                     [](GraphBuilder& g, Value x) { return g.op("MaxPool", {x}, overhanging()); });
  GraphBuilder g("g");
  const Value y = g.call(pool, {counting({1, 1, 5})})[0];
  CHECK(type_of(y) == "float32[1, 1, 3]");
  CHECK(numbers(evaluate(g, y)) == Numbers{0, 2, 4});
}

TEST_CASE("pads that count toward an average still do") {
  Attributes attributes = overhanging();
  attributes.push_back({"count_include_pad", 1});
  for (const int opset : {10, 18, 21}) {
    GraphBuilder g("g", {.opset = opset});
    const Values y =
        g.op("AveragePool", {floats({2, 4, 6, 8, 10, 12}, Sizes{1, 1, 6})}, attributes);
    CHECK(numbers(evaluate(g, y[0])) == Numbers{1, 5, 9, 6});
  }
}

TEST_CASE("a dilated pool that has no other form asks for opset 22") {
  const Attributes sparse{
      {"kernel_shape", {2}}, {"dilations", {2}}, {"strides", {4}}, {"ceil_mode", 1}};
  CHECK_ERROR(stated(21, "MaxPool", {{1, 1, 8}}, {}, sparse, std::nullopt), "needs opset 22");
  CHECK(stated(21, "MaxPool", {{1, 1, 7}}, {}, sparse, SymbolSizes()) == "[1, 1, 2]");
  CHECK(stated(21, "MaxPool", {{1, 1, "n"}}, {}, sparse, SymbolSizes{{"n", 8}}) ==
        "[1, 1, (n + 3)//4]");
}

TEST_CASE("a loaded pool stays as it is, with its true size") {
  const Model model = model_from_text(21, R"(
    pool (float[1, 1, 5] x) => (float[] y) {
      y = MaxPool <kernel_shape = [1], strides = [3], ceil_mode = 1> (x)
    })");
  CHECK(to_string(model.outputs()[0].type) == "float32[1, 1, 2]");
  CHECK(model.to_text().contains("ceil_mode"));
}

TEST_CASE("defaults that libonnx overlooks are spelled out") {
  CHECK(stated(21, "STFT", {{1, 16, 1}}, {4, none, 8}, {}, SymbolSizes()) == "[1, 3, 5, 2]");
  CHECK(stated(21, "MeanVarianceNormalization", {{2, 3, 4, 5}}, {}, {}, SymbolSizes()) ==
        "[2, 3, 4, 5]");
}

TEST_CASE("zeros padded before a MaxPool take part in it") {
  for (const int opset : {18, 19, 21}) {
    GraphBuilder g("g", {.opset = opset});
    const Value padded = op::Pad(g.input("x", DType::Float32, {1, 1, 3}), {0, 0, 1, 0, 0, 0});
    const Value y = op::MaxPool(padded, {.kernel_shape = {2}, .strides = {2}});
    CHECK(numbers(evaluate(g, y, {{"x", floats({-1, -2, -3}, Sizes{1, 1, 3})}})) == Numbers{0, -2});
  }
}

TEST_CASE("an average that counts its pads keeps its divisor through the optimizer") {
  for (const int opset : {18, 19, 21}) {
    GraphBuilder g("g", {.opset = opset});
    const Value y =
        op::AveragePool(g.input("x", DType::Float32, {1, 1, "n"}), {.ceil_mode = 1,
                                                                    .count_include_pad = 1,
                                                                    .kernel_shape = {4},
                                                                    .pads = {1, 2},
                                                                    .strides = {3}});
    CHECK(numbers(evaluate(g, y, {{"x", floats({4, 4, 4, 4, 4, 6}, Sizes{1, 1, 6})}})) ==
          Numbers{3, 4.5, 2});
  }
}
