#include "builder/infer/examples.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE_FIXTURE(Example, "a sequence keeps the shape of each tensor") {
  const Value twice = node("Concat", {x, x}, {{"axis", 1}});
  const Value one = node("SequenceInsert", {node("SequenceEmpty", {}), x});
  CHECK(type_of(one) == "sequence<float32[a, b, c]>");
  CHECK(!one.elements());
  CHECK(!one.constant());
  const Value two = node("SequenceInsert", {one, twice, 0});
  CHECK(type_of(two) == "sequence<float32[a, ?, c]>");
  CHECK(shape(node("SequenceAt", {two, -2})) == twice.shape());
  CHECK(shape(node("ConcatFromSequence", {two}, {{"axis", 1}})) == Shape{a, 3 * b, c});
  CHECK(type_of(node("SequenceErase", {two})) == "sequence<float32[a, 2*b, c]>");
  CHECK(node("SequenceLength", {two}).elements() == Shape{2});
  run_at({{1, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "SplitToSequence states the length, which SequenceMap keeps") {
  const Value rows = node("SplitToSequence", {x}, {{"axis", 1}, {"keepdims", 0}});
  const Subgraph body = g.subgraph(
      {.inputs = {"row"}}, [&](GraphBuilder&, Value row) { return node("Transpose", {row}); });
  const Value turned = node("SequenceMap", {rows}, {{"body", body}});
  CHECK(shape(node("ConcatFromSequence", {turned}, {{"axis", -1}, {"new_axis", 1}})) ==
        Shape{c, a, b});
  const Value pairs = node("SplitToSequence", {x, 2}, {{"axis", 2}});
  CHECK(type_of(pairs) == "sequence<float32[a, b, ?]>");
  CHECK(node("SequenceLength", {pairs}).elements() == Shape{(c + 1) / 2});
  run_at({{1, 1, 1}, {2, 3, 5}});
}

TEST_CASE_FIXTURE(Example, "a known condition picks its branch, and otherwise both must agree") {
  const auto pick = [&](Value holds) {
    return cond(holds, [&] { return g.value(Shape{a, b}); }, [&] { return g.value(Shape{a, c}); });
  };
  CHECK(shape(node("ConstantOfShape", {pick(node("Less", {a, 0}))})) == Shape{a, c});
  CHECK(shape(node("ConstantOfShape", {pick(node("OptionalHasElement", {x}))})) == Shape{a, b});
  const Shape open = shape(node("ConstantOfShape", {pick(node("Less", {a, 2}))}));
  CHECK(open[0] == a);
  CHECK((open[1] != b && open[1] != c));
  run_at({{1, 2, 3}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "state that grows by the same each step has a known last size") {
  const Value grown =
      for_loop(c, x, [&](Value, Value state) { return node("Concat", {state, x}, {{"axis", 1}}); });
  CHECK(shape(grown) == Shape{a, b + b * c, c});
  const Value doubled = for_loop(
      c, x, [&](Value, Value state) { return node("Concat", {state, state}, {{"axis", 1}}); });
  CHECK(shape(doubled)[1].kind() == Dim::Kind::Symbol);
  const Value list = for_loop(b, node("SequenceEmpty", {}), [&](Value, Value state) {
    return node("SequenceInsert", {state, x});
  });
  CHECK(shape(node("ConcatFromSequence", {list}, {{"axis", 0}, {"new_axis", 1}})) ==
        Shape{b, a, b, c});
  run_at({{1, 1, 0}, {1, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example,
                  "a scan of nothing does not divide by a size that its body would refuse") {
  const auto fold = [&](Value state, Value row) {
    return std::pair(state,
                     node("Reshape", {node("Flatten", {row}, {{"axis", 0}}), Shape{-1, 1, c + a}}));
  };
  CHECK(shape(scan(x, x, fold, {.axis = 1}).second)[0] == b);
  run_at({{0, 0, 0}, {2, 3, 2}});
}

TEST_CASE_FIXTURE(Example, "a scan along a later axis takes slices that are empty") {
  const auto emit = [](Value state, Value slice) { return std::pair(state, slice); };
  CHECK(shape(scan(x, x, emit, {.axis = 1}).second) == Shape{b, a, c});
  CHECK(shape(scan(x, x, emit, {.axis = -1}).second) == Shape{c, a, b});
  run_at({{0, 2, 3}, {2, 3, 0}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "a loop's body may return the sequence in its optional state") {
  const Subgraph body = g.subgraph(
      {.inputs = {"i", "goes_on", "state"}}, [&](GraphBuilder&, Value, Value goes_on, Value state) {
        return std::pair(goes_on, node("SequenceInsert", {node("OptionalGetElement", {state}), x}));
      });
  const Value start = node("Optional", {node("SequenceConstruct", {x})});
  const Value list = node("Loop", {2, true, start}, {{"body", body}});
  CHECK(shape(node("SequenceAt", {list, 2})) == Shape{a, b, c});
  run_at({{2, 3, 4}});
}

TEST_CASE("Scan in opset 8 has a batch axis") {
  Example e(8);
  const Subgraph body =
      e.g.subgraph({.inputs = {"sum", "row"}}, [&](GraphBuilder&, Value sum, Value row) {
        return std::pair(e.node("Add", {sum, row}), e.node("Concat", {row, row}, {{"axis", 0}}));
      });
  const Value start = e.node("ReduceSum", {e.x}, {{"axes", {1}}, {"keepdims", 0}});
  const Values results =
      e.g.op("Scan", {none, start, e.x}, {{"body", body}, {"num_scan_inputs", 1}});
  CHECK(e.shape(results[0]) == Shape{"a", "c"});
  CHECK(e.shape(results[1]) == Shape{"a", "b", "2*c"});
  e.run_at({{1, 1, 1}, {2, 3, 4}});
}

TEST_CASE_FIXTURE(Example, "a loop inside a loop knows its sizes at once, and is still checked") {
  const auto twice = [](Value initial, Callback<Value(Value)> step) {
    return for_loop(2, initial, [&](Value, Value state) { return step(state); });
  };
  const auto turned = [](Value value) { return op::Transpose(value, {.perm = {1, 0, 2}}); };
  const Value kept = twice(x, [&](Value outer) {
    const Value inner = twice(outer, [](Value state) { return op::Tanh(state); });
    CHECK(inner.shape() == outer.shape());
    CHECK(twice(outer, turned).size(0) != outer.size(0));
    return inner;
  });
  CHECK(shape(kept) == Shape{a, b, c});

  const std::function<Value(Value, int)> nested = [&](Value state, int depth) {
    if (depth == 0) return op::Tanh(state);
    return for_loop(1, state, [&](Value, Value inner) { return nested(inner, depth - 1); });
  };
  CHECK(shape(nested(x, 10)) == Shape{a, b, c});

  const auto misfit = [&](Value outer) {
    return twice(outer, [&](Value state) {
      op::MatMul(state, counting({3, 3}));
      return op::Tanh(state);
    });
  };
  CHECK_ERROR(twice(g.value(counting({2, 2})), misfit), "inner sizes");
  run_at({{1, 1, 1}, {2, 3, 4}});
}
