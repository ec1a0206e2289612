#include "builder/infer/examples.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE_FIXTURE(Example, "broadcasting unrelated sizes gives one expression, however often") {
  const auto zeros = [&](const Dim& size) { return node("ConstantOfShape", {Shape{size}}); };
  const Value pair = zeros(a) + zeros(b);
  CHECK(shape(pair) == Shape{max(a, b) * min(1, min(a, b))});
  CHECK(shape(zeros(b) + pair + zeros(a) + pair) == pair.shape());
  const Value all = pair + zeros(c);
  CHECK(shape(zeros(c) + zeros(b) + zeros(a)) == all.shape());
  CHECK(shape(pair + all) == all.shape());
  CHECK(shape(zeros(min(a, 512)) + zeros(a)) == Shape{a});
  run_at({{0, 1, 1}, {1, 0, 0}, {1, 1, 1}, {4, 1, 4}, {1, 1, 3}});
}

TEST_CASE_FIXTURE(Example, "Reshape takes a size at its word where a copy could not differ") {
  const Value rows = node("Reshape", {node("Pad", {x, {0, 0, 0, 0, 0, 1}}), Shape{a * b, c + 1}});
  CHECK(shape(rows) == Shape{a * b, c + 1});
  CHECK(shape(node("Reshape", {node("Flatten", {x}), Shape{a, b, c}})) == Shape{a, b, c});
  CHECK(shape(node("Reshape", {x, Shape{a, b, 1, -1}})) == Shape{a, b, 1, c});
  CHECK(node("Reshape", {x, Shape{a, b, 2, -1}}).shape() == Shape{a, b, 2, c / 2});
  CHECK(shape(node("Reshape", {x, {0, -1}})) == Shape{a, b * c});
  CHECK_ERROR(node("Reshape", {rows, {0, 0, 0}}), "Reshape");
  run_at({{1, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "Reshape states the copy where a size may be 0") {
  const Value rows = node("ConstantOfShape", {Shape{a * b, 4}});
  const Value back = node("Reshape", {rows, Shape{a, b, 4}});
  CHECK(shape(back) == Shape{a, max(b, 4 - 4 * b), 4});
  CHECK((back + node("ConstantOfShape", {Shape{a, b, 1}})).shape() == Shape{a, b, 4});
  run_at({{0, 0, 1}, {0, 2, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "Reshape solves a size that turns out to be -1") {
  const Value rest = node("Slice", {x, {1}, {INT64_MAX}, {2}});
  const Value row = node("ReduceSum", {rest, {0, 1}}, {{"keepdims", 0}});
  CHECK(shape(node("Reshape", {row, Shape{c - 1, 1}})) == Shape{max(c - 1, 0), 1});
  run_at({{1, 1, 0}, {1, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "operators that move data keep symbols") {
  CHECK(shape(node("Flatten", {x}, {{"axis", -1}})) == Shape{a * b, c});
  CHECK(shape(node("Flatten", {x}, {{"axis", 3}})) == Shape{a * b * c, 1});
  CHECK(shape(node("Tile", {x, Shape{2, 1, a}})) == Shape{2 * a, b, a * c});
  CHECK(shape(node("Pad", {x, Shape{a, 2}, none, {-1}})) == Shape{a, b, a + c + 2});
  CHECK(shape(node("CenterCropPad", {x, Shape{b, 3}}, {{"axes", {0, -1}}})) == Shape{b, b, 3});
  const Value image = node("Unsqueeze", {node("Tile", {x, {4, 1, 1}}), {0}});
  const Value spread = node("DepthToSpace", {image}, {{"blocksize", 2}});
  CHECK(shape(spread) == Shape{1, a, 2 * b, 2 * c});
  CHECK(shape(node("SpaceToDepth", {spread}, {{"blocksize", 2}})) == image.shape());
  CHECK(!node("Squeeze", {image}).type().has_shape());
  run_at({{1, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "operators that choose data state what they can") {
  CHECK(shape(node("Slice", {x, Shape{b - 2}, {INT64_MAX}, {2}}))[2].symbols() == Shape{b, c});
  CHECK(shape(node("TopK", {x, Shape{min(c, 2)}})) == Shape{a, b, min(c, 2)});
  CHECK(shape(node("Compress", {x, {false, true}}, {{"axis", 1}}))[1] == min(1, max(b - 1, 0)));
  CHECK(shape(node("OneHot", {{0, 0}, a, floats({0, 1})}, {{"axis", 0}})) == Shape{a, 2});
  const Values unique = g.op("Unique", {x}, {}, {.outputs = 4});
  CHECK(shape(unique[0]) == shape(unique[3]));
  CHECK(shape(unique[2]) == Shape{a * b * c});
  run_at({{1, 1, 1}, {2, 3, 4}, {2, 1, 5}});
}

TEST_CASE_FIXTURE(Example, "Einsum broadcasts the axes that share a label") {
  const auto einsum = [&](const char* equation, const Operands& operands) {
    return node("Einsum", operands, {{"equation", equation}});
  };
  CHECK(shape(einsum("bik, bjk -> bij", {x, x})) == Shape{a, b, b});
  CHECK(shape(einsum("...ji", {x})) == Shape{a, c, b});
  CHECK(shape(einsum("ijk,ijk->ki", {node("ReduceSum", {x, {0}}), x})) == Shape{c, a});
  for (const char* wrong : {"ij->i", "ijk->iz", "ijk->ii", "i.k", "......", "ijk,ijk", "i*k"}) {
    CHECK_THROWS_AS(einsum(wrong, {x}), Error);
  }
  run_at({{1, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "lists that only a run can tell still give the rank") {
  const Value one = g.input("one", DType::Int64, {1});
  CHECK(node("Unsqueeze", {x, one}).rank() == 4);
  CHECK(node("Squeeze", {x, one}).rank() == 2);
  CHECK(node("ReduceSum", {x, one}).rank() == 3);
  CHECK(node("ReduceSum", {x, one}, {{"keepdims", 0}}).rank() == 2);
  CHECK(node("Slice", {x, one, one}).size(1) == b);
  CHECK(node("Slice", {x, one, one, one}).size(1) != b);
  CHECK(node("Reshape", {x, node("Concat", {one, {2}}, {{"axis", 0}})}).size(0) == a * b * c / 2);
}

TEST_CASE("the attribute forms of early opsets are inferred too") {
  Example e(9);
  const Value x = e.x;
  CHECK(e.shape(e.node("Slice", {x}, {{"starts", {1}}, {"ends", {INT64_MAX}}, {"axes", {1}}})) ==
        Shape{"a", "max(0, b - 1)", "c"});
  CHECK(e.shape(e.node("Pad", {x}, {{"pads", {0, 1, 0, 0, 2, 0}}})) == Shape{"a", "b + 3", "c"});
  CHECK(e.shape(e.g.op("Split", {x}, {{"axis", 2}}, {.outputs = 2})[1]) == Shape{"a", "b", "c//2"});
  e.run_at({{1, 1, 2}, {2, 3, 4}});

  Example first(1);
  CHECK(first.node("Reshape", {first.x}, {{"shape", {0, -1}}}).shape() == Shape{"a", "b*c"});
  CHECK(first.node("Concat", {first.x, first.x}).shape() == Shape{"a", "2*b", "c"});
  CHECK(first.node("Tile", {first.x, 3.0, 2.0}).shape() == Shape{"a", "b", "3*c"});
  CHECK(type_of(first.node("Cast", {first.node("Tanh", {first.x})}, {{"to", "DOUBLE"}})) ==
        "float64[a, b, c]");
}

TEST_CASE_FIXTURE(Example, "attributes and lists that make no sense are errors") {
  const Value image = node("Unsqueeze", {x, {0}});
  const Value endless = g.input("endless", DType::Int64, {1LL << 40});
  CHECK_ERROR(node("DepthToSpace", {image}, {{"blocksize", 1LL << 32}}), "too large");
  CHECK_ERROR(node("GatherND", {x, {0}}, {{"batch_dims", -7}}), "batch_dims");
  CHECK_ERROR(node("Transpose", {x}, {{"perm", {1, 0}}}), "perm");
  CHECK_ERROR(node("Slice", {x, {0, 0}, {1, 1}, {2, -1}}), "Slice");
  CHECK_ERROR(node("Range", {0.0, 1.0, 0.0}), "the step is 0");
  CHECK_ERROR(node("SplitToSequence", {counting({4}), 0}), "at least 1");
  CHECK_ERROR(node("OneHot", {{0}, integers({}, Sizes{0, 2}), floats({0, 1})}), "one number");
  CHECK_ERROR(node("Expand", {x, endless}), "axes");
  CHECK_ERROR(node("Gemm", {counting({2, 3}), counting({2, 3})}), "Gemm");
}
