#include <algorithm>

#include "support/models.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Model with_functions() {
  return model_from_text(18, R"(
    g (float[n] x) => (float[n] y, float[n] z) <float[1] w = {10}> {
      [outer] t = local.Outer<slope = 0.5>(x)
      y = Add(t, w)
      z = local.Leaky(x)
    }
    <domain: "local", opset_import: ["": 18, "local": 1]>
    Outer <slope: float = 1> (x) => (y) { t = local.Leaky<alpha: float = @slope>(x) y = Add(t, t) }
    <domain: "local", opset_import: ["": 18]>
    Leaky <alpha: float = 0.25> (x) => (y) { y = LeakyRelu<alpha: float = @alpha>(x) })");
}

NamedTensors minus_four() { return {{"x", floats({-4})}}; }

void check_close(const Tensor& actual, const Tensor& expected) {
  REQUIRE(actual.shape() == expected.shape());
  const Numbers a = numbers(actual);
  const Numbers b = numbers(expected);
  INFO(a, " against ", b);
  CHECK(std::ranges::equal(a, b, [](double x, double y) { return x == doctest::Approx(y); }));
}

}  // namespace

TEST_CASE("a loaded model, or one of its functions, is called or inlined") {
  const Model model = with_functions();
  GraphBuilder g("g", {.opset = 23});
  const Value x = g.input("x", DType::Float32, {"rows"});
  const Values called = g.call(model, {x});
  CHECK(type_of(called[0]) == "float32[rows]");
  g.output("called", g.call(model, {called[1]})[0]);
  g.output("inlined", g.call_inline(model, {x})[0]);
  g.output("function", g.call(model.function("local", "Outer"), {x}, {{"slope", 2}})[0]);
  g.output("other",
           g.call(model_from_text(21, "g (float[n] x) => (float[n] y) { y = Neg(x) }"), {x})[0]);
  CHECK_ERROR(g.call(model, {counting({2, 2})}), "input 'x'");
  CHECK(g.functions().size() == 4);
  const auto outputs = run(g.finish(), minus_four());
  CHECK(outputs.at("called") == floats({9}));
  CHECK(outputs.at("inlined") == floats({6}));
  CHECK(outputs.at("function") == floats({-16}));
  CHECK(outputs.at("other") == floats({4}));
}

TEST_CASE("all functions, or the chosen ones, are inlined") {
  const Model model = with_functions();
  const Model flat = model.with_functions_inlined();
  CHECK(flat.functions().empty());
  CHECK(op_types(flat) == Names{"LeakyRelu", "Add", "Add", "LeakyRelu"});
  CHECK(flat.graph().nodes()[1].outputs()[0]->name() == "t");
  CHECK(run(flat, minus_four()) == run(model, minus_four()));

  const Model partly = model.with_functions_inlined(
      [](const Function& function) { return function.signature().name == "Leaky"; });
  CHECK(op_types(partly) == Names{"Outer", "Add", "LeakyRelu"});
  CHECK(partly.functions().size() == 1);
  CHECK(run(partly, minus_four()) == run(model, minus_four()));
}

TEST_CASE("inlining that would lose a default is refused") {
  const Function leaky = with_functions().function("local", "Leaky");
  CHECK_ERROR(build_function({.domain = "test",
                              .name = "F",
                              .inputs = {"x"},
                              .attributes = {{"slope", AttributeKind::Float}}},
                             [&](GraphBuilder& f, Value x) {
                               return f.call_inline(leaky, {x}, {{"alpha", f.attribute("slope")}});
                             }),
              "would lose the default of 'alpha'");
}

TEST_CASE("a builder extends a loaded model under its own names") {
  GraphBuilder g(with_functions());
  CHECK(g.opset() == 18);
  CHECK(g.inputs().at(0).name() == "x");
  CHECK_ERROR(g.find("nothing"), "no value is named");
  g.output("more", g.outputs().at(1) * g.find("w") + g.find("t"));
  const Model longer = g.finish();
  CHECK(longer.graph().nodes()[0].name() == "outer");
  CHECK(run(longer, minus_four()) ==
        NamedTensors{{"y", floats({6})}, {"z", floats({-1})}, {"more", floats({-14})}});

  GraphBuilder head(with_functions(), {.opset = 21, .keep_outputs = false});
  head.output("y", -head.find("y"));
  CHECK(run(head.finish(), minus_four()) == NamedTensors{{"y", floats({-6})}});
}

TEST_CASE("our own model is extended without a clash of generated names") {
  GraphBuilder first("g");
  const Value x = first.input("x", DType::Float32, {"n"});
  op::Abs(x);
  first.output("y", cast(op::NonZero(op::Neg(op::Neg(x))), DType::Float32) + 1);
  GraphBuilder second(first.finish());
  second.output("z", op::Neg(op::Neg(op::Neg(second.outputs()[0] + 1))));
  CHECK(numbers(run(second.finish(), minus_four()).at("z")) == Numbers{-2});
}

TEST_CASE("a model of an older opset means the same when it is composed") {
  const std::pair<int, const char*> cases[] = {
      {11, "y = Softmax<axis = 1>(x)"},
      {11, "y = Softmax(x)"},
      {12, "y = LogSoftmax<axis = 2>(x)"},
      {11, "y = Hardmax<axis = 1>(x)"},
      {11, "y = Hardmax(x)"},
      {9, "y = Clip<max = 5.0>(x)"},
      {9, "y = Slice<starts = [1], ends = [3], axes = [3]>(x)"},
      {10, "y = Pad<pads = [0, 0, 1, 0, 0, 0, 0, 1], value = 2.0>(x)"},
      {12, "y = ReduceSum<axes = [1]>(x)"},
      {17, "y = ReduceMax<axes = [2], keepdims = 0>(x)"},
      {12, "y, z = Split<axis = 3>(x)"},
      {7, "y = Upsample<scales = [1.0, 1.0, 1.5, 2.0]>(x)"},
      {9, "y = Upsample<mode = \"linear\">(x, up)"},
      {10, "y = Resize<mode = \"linear\">(x, up)"},
      {10, "y = Resize(x, up)"},
      {10, "y = Resize(x, down)"},
      {10, "y = Resize(x, odd)"},
      {11, "y = Resize<mode = \"linear\">(x, roi, up)"},
      {19, "y = GridSample<mode = \"bicubic\">(x, grid)"},
      {17, "t = Reshape(x, pairs) y = DFT(t)"},
      {11,
       "y = If(yes) <then_branch = a () => (float[] t) { t = Softmax<axis = 1>(x) }, else_branch = "
       "b () => (float[] u) { u = Neg(x) }>"},
      {11, "t = Add(x, weight) y = com.microsoft.Gelu(t)"},
  };
  std::string weight = "0";
  for (int i = 1; i < 300; ++i) weight += ", " + std::to_string(i % 7);
  for (const auto& [opset, nodes] : cases) {
    INFO(opset, ": ", std::string(nodes));
    const Model old = model_from_text(opset, R"(g (float[1, 2, 3, 4] x) => (float[] y)
      <float[4] up = {1, 1, 1.5, 2.5}, float[4] down = {1, 1, 0.7, 0.6}, float[4] odd = {1, 1, 1.7, 1.3}, float[0] roi = {}, bool yes = {1},
       float[1, 1, 1, 2] grid = {0.3, -0.2}, int64[4] pairs = {1, 3, 4, 2},
       float[300, 1, 1, 1] weight = {)" + weight +
                                                 "}> {" + nodes + "}");
    const NamedTensors inputs{{"x", counting({1, 2, 3, 4})}};
    const Tensor expected = Session(old).run(inputs).at("y");
    const Type stated(DType::Float32, Shape(expected.shape().begin(), expected.shape().end()));

    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {1, 2, 3, 4});
    g.output("inlined", g.call_inline(old, {x})[0], stated);
    g.output("called", g.call(old, {x})[0], stated);
    for (const auto& output : run(g.finish(), inputs)) check_close(output.second, expected);
    check_close(Session(old.at_opset(23)).run(inputs).at("y"), expected);
  }
}

TEST_CASE("an old model that has no later form is refused") {
  CHECK_ERROR(model_from_text(8, R"(g (float[1, 3, 2] x) => (float[] y) {
      y = Scan<num_scan_inputs = 1, body = b (float[2] row) => (float[2] out) { out = Neg(row) }>("", x)
    })")
                  .at_opset(21),
              "Scan of opset 8");
  CHECK_ERROR(
      model_from_text(10, "g (float[4, 4] x, float[2] s) => (float[] y) { y = Resize(x, s) }")
          .at_opset(21),
      "scales are not constant");
}

TEST_CASE("a model of a later opset is composed only if the graph's has its operators") {
  GraphBuilder g("g", {.opset = 18});
  const Value x = g.input("x", DType::Float32, {1});
  CHECK_ERROR(
      g.call_inline(model_from_text(21, "g (float[n] x) => (float[n] y) { y = Gelu(x) }"), {x}),
      "needs opset 20");
  CHECK(evaluate(g,
                 g.call_inline(model_from_text(21, "g (float[n] x) => (float[n] y) { y = Abs(x) }"),
                               {x})[0],
                 minus_four()) == floats({4}));
}

TEST_CASE("a library holds functions that nothing calls") {
  GraphBuilder g("library");
  g.include(with_functions().function("local", "Outer"));
  const Model library = g.finish();
  check_model(library);
  CHECK(library.functions().size() == 2);
}
