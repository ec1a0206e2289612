#include <algorithm>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("splitting and merging attention heads takes no arithmetic on sizes") {
  GraphBuilder g("heads");
  const Value x = g.input("x", DType::Float32, {"batch", "seq", 12});
  const Value heads = aten::transpose(aten::view(x, {"batch", "seq", -1, 4}), 1, 2);
  CHECK(type_of(heads) == "float32[batch, 3, seq, 4]");
  const Value joined = aten::flatten(aten::transpose(-heads, 1, 2), 2);
  CHECK(type_of(joined) == "float32[batch, seq, 12]");
  CHECK(op_types(g, joined) == Names{"Reshape", "Transpose", "Neg", "Transpose", "Reshape"});
}

TEST_CASE("a slice of a symbolic axis is one node of an exact size") {
  GraphBuilder g("slices");
  const Value x = g.input("x", DType::Float32, {"batch", "seq"});
  SUBCASE("all but the first") {
    const Value rest = aten::slice(x, 1, 1);
    CHECK(rest.size(1) == max(Dim("seq") - 1, 0));
    CHECK(op_types(g, rest) == Names{"Slice"});
  }
  SUBCASE("the last") { CHECK(op_types(g, aten::select(x, 1, -1)) == Names{"Gather"}); }
  SUBCASE("the last two") {
    const Value tail = aten::narrow(x, 1, -2, 2);
    CHECK(type_of(tail) == "float32[batch, 2]");
    CHECK(op_types(g, tail) == Names{"Slice"});
  }
  SUBCASE("as many as another tensor has") {
    const Value head = aten::narrow(g.input("table", DType::Float32, {512}), 0, 0, x.size(1));
    CHECK(type_of(head) == "float32[seq]");
    CHECK(op_types(g, head) == Names{"Shape", "Slice"});
  }
}

TEST_CASE("writing a slice keeps the tensor's sizes") {
  GraphBuilder g("written");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value written = aten::slice_scatter(x, g.input("y", DType::Float32, {"m"}), 0, -Dim("m"));
  CHECK(type_of(written) == "float32[n]");
  CHECK(numbers(evaluate(g, written, {{"x", counting({4})}, {"y", floats({8, 9})}})) ==
        Numbers{0, 1, 8, 9});
}

TEST_CASE("a rank or a number of results that only a run knows is refused") {
  GraphBuilder g("refusals");
  const Value x = g.input("x", DType::Float32, {"n", 1, 2 * Dim("m")});
  CHECK_ERROR(aten::squeeze(x), "whether n is 1");
  CHECK_ERROR(aten::unbind(x), "the number of parts");
  CHECK_ERROR(aten::chunk(x, 3), "the number of parts");
  CHECK(type_of(aten::chunk(x, 2, -1)[1]) == "float32[n, 1, m]");
}

TEST_CASE("roll wraps its shift, even around an axis that is empty only in the run") {
  GraphBuilder g("roll");
  const Value x = g.input("x", DType::Float32, {"n", "m"});
  CHECK(type_of(g.output("along", aten::roll(x, {7}, {-1}))) == "float32[n, m]");
  g.output("flat", aten::roll(x, {-1}));
  const Model model = g.finish();
  const NamedTensors results = run(model, {{"x", counting({2, 3})}});
  CHECK(numbers(results.at("along")) == Numbers{2, 0, 1, 5, 3, 4});
  CHECK(numbers(results.at("flat")) == Numbers{1, 2, 3, 4, 5, 0});
  CHECK(run(model, {{"x", counting({2, 0})}}).at("along").shape() == Sizes{2, 0});
}

TEST_CASE("as_strided is one Gather, at constant offsets up to 512 by 512") {
  GraphBuilder g("strided");
  const Value x = g.input("x", DType::Float32, {40, 40});
  SUBCASE("at the limit") {
    CHECK(op_types(g, aten::as_strided(x, {512, 512}, {1, 2})) == Names{"Reshape", "Gather"});
  }
  SUBCASE("past it") {
    const Names nodes = op_types(g, aten::as_strided(x, {513, 512}, {1, 2}));
    CHECK(std::ranges::count(nodes, "Range") == 2);
    CHECK(std::ranges::count(nodes, "Gather") == 1);
  }
  SUBCASE("of a complex tensor") {
    const Value z = g.input("z", Type(DType::Float32, {6, 2}).with_complex(true));
    CHECK(std::ranges::count(op_types(g, aten::as_strided(z, {2}, {3})), "Gather") == 1);
  }
  SUBCASE("of a symbolic size") {
    const Value y = g.input("y", DType::Float32, {"n"});
    const Value pairs = aten::as_strided(y, {y.size(0) / 2, 2}, {1, 2});
    CHECK(numbers(evaluate(g, pairs, {{"x", counting({40, 40})}, {"y", counting({4})}})) ==
          Numbers{0, 2, 1, 3});
  }
  SUBCASE("past the end") { CHECK_ERROR(aten::as_strided(x, {2}, {1600}), "past the tensor's"); }
}

TEST_CASE("a real tensor stays real when a complex one gives its shape") {
  GraphBuilder g("mixed");
  const Value x = g.input("x", DType::Float32, {6});
  const Value z = g.input("z", Type(DType::Float32, {2, 3, 2}).with_complex(true));
  CHECK(type_of(aten::view_as(x, z)) == "float32[2, 3]");
  CHECK(type_of(aten::resize_as(x, z)) == "float32[2, 3]");
}

TEST_CASE("a view as another dtype reads the same bytes") {
  GraphBuilder g("bytes");
  const Value bytes = aten::view(g.input("x", DType::Float32, {"n"}), DType::UInt8);
  CHECK(type_of(bytes) == "uint8[4*n]");
  CHECK(numbers(evaluate(g, bytes, {{"x", floats({1, -0.0})}})) ==
        Numbers{0, 0, 0x80, 0x3f, 0, 0, 0, 0x80});
}

TEST_CASE("a function made of a roll serves other sizes") {
  GraphBuilder g("function");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Function roll = aten::as_function("aten::roll", {x, Sizes{1}, Sizes{0}});
  const Value rolled = g.call(roll, {aten::cat({x, x})})[0];
  CHECK(numbers(evaluate(g, rolled, {{"x", counting({2})}})) == Numbers{1, 0, 1, 0});
}

TEST_CASE("combinations come in order, and there are none of too few elements") {
  GraphBuilder g("combinations");
  const Value x = g.input("x", DType::Float32, {"n"});
  g.output("triples", aten::combinations(x, 3));
  g.output("pairs", aten::combinations(x, 2, true));
  const Model model = g.finish();
  CHECK(numbers(run(model, {{"x", counting({4})}}).at("triples")) ==
        Numbers{0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3});
  const NamedTensors of_two = run(model, {{"x", counting({2})}});
  CHECK(of_two.at("triples").shape() == Sizes{0, 3});
  CHECK(numbers(of_two.at("pairs")) == Numbers{0, 0, 0, 1, 1, 1});
  CHECK(run(model, {{"x", counting({0})}}).at("pairs").shape() == Sizes{0, 2});
}
