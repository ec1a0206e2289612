// Lowerings that look back at how an operand was computed.

#include <algorithm>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

bool has(const Model& model, const std::string& op_type) {
  return std::ranges::contains(op_types(model), op_type);
}

}  // namespace

TEST_CASE("a convolution adds the zeros that were put around its image, but no other padding") {
  for (const int filling : {0, 5}) {
    GraphBuilder g("g");
    const Value x =
        aten::constant_pad_nd(g.input("x", DType::Float32, {1, 1, "n"}), {1, 2}, filling);
    g.output("y", aten::conv1d(x, g.constant(floats({1, 10}, Sizes{1, 1, 2}))));
    const Model model = g.finish();
    CHECK(has(model, "Pad") == (filling != 0));
    CHECK(numbers(run(model, {{"x", floats({1, 2}, Sizes{1, 1, 2})}}).at("y")) ==
          (filling == 0 ? Numbers{10, 21, 2, 0} : Numbers{15, 21, 52, 55}));
    CHECK(numbers(run(model, {{"x", counting({1, 1, 0})}}).at("y")) == Numbers(2, 11 * filling));
  }
}

TEST_CASE("attention leaves out a mask that hides nothing") {
  for (const int first_seen : {0, 1}) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {1, "n", 1});
    const Value mask = aten::unsqueeze(aten::arange(g, x.size(1)), 0) >= first_seen;
    g.output("y", aten::scaled_dot_product_attention(x * 0, x, x, mask));
    const Model model = g.finish();
    CHECK(has(model, "Where") == (first_seen == 1));
    CHECK(numbers(run(model, {{"x", floats({2, 4}, Sizes{1, 2, 1})}}).at("y")) ==
          Numbers(2, 3 + first_seen));
  }
}

TEST_CASE("RMS normalization that is spelled out divides, whatever its weight's shape") {
  for (const Sizes& shape : {Sizes{2}, Sizes{1}, Sizes{}, Sizes{2, 1}, Sizes{3, 1, 2}}) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {"n", 2});
    const Value mean = aten::call(g, "aten::mean.dim", {aten::pow(x, 2), Sizes{-1}, true})[0];
    const Value unit = aten::mul(x, aten::rsqrt(aten::add(mean, 3.5)));
    const Numbers twos(counting(shape).element_count(), 2);
    g.output("y", aten::mul(g.initializer("weight", floats(twos, shape)), unit));
    const Model model = g.finish();
    CHECK(!has(model, "Reciprocal"));
    const Numbers y = numbers(run(model, {{"x", floats({3, 4, 3, 4}, Sizes{2, 2})}}).at("y"));
    REQUIRE(y.size() == (shape.size() == 3 ? 12 : 4));
    for (std::size_t i = 0; i < y.size(); ++i) CHECK(y[i] == doctest::Approx(i % 2 == 0 ? 1.5 : 2));
    if (shape.size() != 2) CHECK(numbers(run(model, {{"x", counting({0, 2})}}).at("y")).empty());
  }
}

TEST_CASE("selecting the only entry of an axis merges with other reshapings") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 1});
  g.output("y", -aten::unsqueeze(aten::select(x, -1, 0), 1));
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"Neg"});
  CHECK(numbers(run(model, {{"x", counting({2, 1})}}).at("y")) == Numbers{0, -1});
}
