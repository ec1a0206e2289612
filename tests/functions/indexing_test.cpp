#include <cmath>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("an embedding is one Gather") {
  GraphBuilder g("embedding");
  const Value weight = g.input("weight", DType::Float16, {100, 8});
  const Value rows = aten::embedding(weight, g.input("ids", DType::Int64, {"batch", "seq"}));
  CHECK(type_of(g.output("rows", rows)) == "float16[batch, seq, 8]");
  CHECK(op_types(g.finish()) == Names{"Gather"});
}

TEST_CASE("indices from a Range that counts down to zero select every row") {
  GraphBuilder g("range");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value backward = op::Range(g, x.size(0) - 1, -1, -1);
  CHECK(numbers(evaluate(g, aten::index_select(x, 0, backward), {{"x", counting({3})}})) ==
        Numbers{2, 1, 0});
}

TEST_CASE("index_put accumulates at repeated and negative indices") {
  GraphBuilder g("accumulate");
  const Value x = g.input("x", DType::Float16, {2, 2});
  const Value rows = g.constant({0, -2, 1});
  const Value columns = g.constant({-1, 1, 0});
  const Value sums = aten::index_put(x, {rows, columns}, g.constant(5, DType::Float16), true);
  const Tensor start = tensor_of(DType::Float16, {0, 1, 2, 3}, Sizes{2, 2});
  CHECK(numbers(evaluate(g, sums, {{"x", start}})) == Numbers{0, 11, 7, 3});
}

TEST_CASE("one value written through a mask needs no search") {
  GraphBuilder g("mask");
  const Value x = g.input("x", DType::Float32, {"n", 3});
  const Value mask = g.input("mask", DType::Bool, {"n", 3});
  g.output("filled", aten::index_put(x, {mask}, g.constant(1.0)));
  CHECK(op_types(g.finish()) == Names{"Where"});
}

TEST_CASE("a scattered maximum keeps a NaN that a number follows") {
  GraphBuilder g("maximum");
  const Value source = g.input("source", DType::Float32, {3});
  const Value maxima = aten::scatter_reduce(g.constant({9.0, 9.0, 9.0}), 0, g.constant({0, 0, 1}),
                                            source, "amax", false);
  const Numbers results = numbers(evaluate(g, maxima, {{"source", floats({NAN, 2, -3})}}));
  CHECK(std::isnan(results[0]));
  CHECK(results[1] == -3);
  CHECK(results[2] == 9);
}

TEST_CASE("the scattered mean of integers rounds down") {
  GraphBuilder g("mean");
  const Value source = g.input("source", DType::Int64, {2});
  const Value means =
      aten::scatter_reduce(g.constant({0, 7}), 0, g.constant({0, 0}), source, "mean");
  CHECK(numbers(evaluate(g, means, {{"source", integers({-4, 0})}})) == Numbers{-2, 7});
}

TEST_CASE("embedding bags may be empty, and leave out the padding") {
  GraphBuilder g("bags");
  const Value weight = g.input("weight", DType::Float32, {4, 1});
  const Value indices = g.input("indices", DType::Int64, {"n"});
  const Value offsets = g.input("offsets", DType::Int64, {"bags"});
  const Value means = aten::call(g, "aten::embedding_bag.padding_idx",
                                 {weight, indices, offsets, false, 1, false, none, false, -1})[0];
  CHECK(type_of(means) == "float32[bags, 1]");
  const NamedTensors inputs{{"weight", counting({4, 1})},
                            {"indices", integers({1, 2, 3, 2})},
                            {"offsets", integers({0, 2, 2})}};
  CHECK(numbers(evaluate(g, means, inputs)) == Numbers{1.5, 0, 2});
}

TEST_CASE("one_hot counts the classes in the run if it is not told") {
  GraphBuilder g("classes");
  const Value rows = aten::one_hot(g.input("labels", DType::Int64, {2}));
  CHECK(numbers(evaluate(g, rows, {{"labels", integers({2, 0})}})) == Numbers{0, 0, 1, 1, 0, 0});
}

TEST_CASE("indices that cannot fit are refused") {
  GraphBuilder g("refusals");
  const Value x = g.input("x", DType::Float32, {2, 3});
  const Value index = g.input("index", DType::Int64, {2, 4});
  CHECK_ERROR(aten::scatter_add(x, 1, index, x), "is smaller than [2, 4]");
  CHECK_ERROR(aten::index_select(x, 0, index), "more than 1 axis");
  CHECK_ERROR(aten::select_scatter(x, aten::select(x, 0, 0), 0, 2), "out of range");
}
