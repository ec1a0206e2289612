#include "builder/infer/examples.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE_FIXTURE(Example, "the pads of an exported Pad are followed through rank 2") {
  const Value filler = node("ConstantOfShape", {{4}}, {{"value", integers({0})}});
  const Value pairs =
      node("Reshape", {node("Concat", {Shape{a, 1}, filler}, {{"axis", 0}}), {-1, 2}});
  const Value reversed = node("Slice", {pairs, {-1}, {INT64_MIN + 1}, {0}, {-1}});
  const Value pads = node("Reshape", {node("Transpose", {reversed}), {-1}});
  CHECK(pads.elements() == Shape{0, 0, a, 0, 0, 1});
  CHECK(shape(node("Pad", {x, pads})) == Shape{a, b, a + c + 1});
  run_at({{0, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "the -1 of an exported expand is followed through Where") {
  const Value target = g.value(Shape{c, -1, b, -1});
  const Value sizes = node("Where", {node("Equal", {target, -1}), 1, target});
  CHECK(shape(node("Expand", {x, sizes})) == Shape{c, a, b, c});
  run_at({{0, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "sizes pass through reductions, splits, ranges and conditions") {
  const Value sizes = node("Shape", {x});
  const auto filled = [&](Value list) { return shape(node("ConstantOfShape", {list})); };
  CHECK(filled(node("ReduceProd", {sizes})) == Shape{a * b * c});
  CHECK(filled(node("ReduceMin", {sizes})) == Shape{min(a, min(b, c))});
  CHECK(filled(g.op("Split", {sizes, {1, 2}})[1]) == Shape{b, c});
  CHECK(filled(node("Gather", {sizes, node("Range", {2, -1, -2})})) == Shape{c, a});
  CHECK(filled(node("Tile", {node("Pow", {Shape{a}, 2}), {2}})) == Shape{a * a, a * a});
  CHECK(filled(node("Pad", {sizes, {1, -1}, 5})) == Shape{5, a, b});
  CHECK(filled(node("Clip", {sizes, 1, 2}))[0] == min(max(a, 1), 2));
  CHECK(filled(node("Where", {node("Less", {Shape{a}, b}), 7, 2}))[0].symbols() == Shape{a, b});
  run_at({{0, 1, 1}, {1, 1, 0}, {3, 2, 4}, {2, 3, 1}});
}

TEST_CASE_FIXTURE(Example, "floats are followed only where every runtime gets the same bits") {
  const auto to = [&](DType dtype, const Operand& value) {
    return node("Cast", {value}, {{"to", dtype}});
  };
  const Value root = node("Sqrt", {to(DType::Float32, Shape{49})});
  const Value both = node("Concat", {node("Ceil", {root / 2}), root}, {{"axis", 0}});
  CHECK(shape(node("ConstantOfShape", {to(DType::Int64, both)})) == Shape{4, 7});
  CHECK(shape(node("Range", {1.0, node("Gather", {both, 1}), 0.5})) == Shape{12});
  CHECK(!node("Sqrt", {both * 2}).constant());
  CHECK(!to(DType::Int64, root / 0).constant());
  // In float32 this is 3 steps, and in float64 a little more.
  CHECK(!shape(node("Range", {0.0, 0.3, 0.1}))[0].is_constant());
  // Past 2^24, float32 rounds a size.
  CHECK(!to(DType::Int64, to(DType::Float32, a)).elements());
  CHECK(to(DType::Int64, to(DType::Float32, Shape{16777217})).elements() == Shape{16777216});
  run_at({{1, 1, 1}});
}
