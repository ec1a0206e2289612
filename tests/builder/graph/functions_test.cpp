#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

Function leaky() {
  return build_function(
      {.domain = "test", .name = "Leaky", .inputs = {"x"}, .attributes = {{"alpha", 0.5}}},
      [](GraphBuilder& f, Value x) { return op::LeakyRelu(x, {.alpha = f.attribute("alpha")}); });
}

Function scale(double factor, const std::string& overload = "") {
  return build_function({.domain = "test", .name = "Scale", .overload = overload, .inputs = {"x"}},
                        [&](GraphBuilder&, Value x) { return x * factor; });
}

/// Runs a test's body once with `call` and once with `call_inline`.
struct BothWays {
  BothWays() {
    SUBCASE("called") { inlines = false; }
    SUBCASE("inlined") { inlines = true; }
  }

  Values operator()(GraphBuilder& g, const Function& function, const Operands& arguments,
                    const Attributes& attributes = {}, const CallOptions& options = {}) const {
    return inlines ? g.call_inline(function, arguments, attributes, options)
                   : g.call(function, arguments, attributes, options);
  }

  bool inlines = false;
};

}  // namespace

TEST_CASE("an attribute is given, defaulted, or passed on") {
  const BothWays use;
  const Function outer =
      build_function({.domain = "other",
                      .name = "Outer",
                      .inputs = {"x"},
                      .attributes = {{"slope", AttributeKind::Float}}},
                     [](GraphBuilder& f, Value x) {
                       return f.call(leaky(), {x}, {{"alpha", f.attribute("slope")}});
                     });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  g.output("given", use(g, leaky(), {x}, {{"alpha", 2}})[0]);
  g.output("defaulted", use(g, leaky(), {x})[0]);
  g.output("passed", use(g, outer, {x}, {{"slope", 0.25}})[0]);
  CHECK_ERROR(use(g, leaky(), {x}, {{"beta", 1}}), "no such attribute");
  CHECK_ERROR(use(g, leaky(), {x, x}), "too many arguments");
  CHECK_ERROR(g.attribute("alpha"), "not an attribute");
  const auto outputs = run(g.finish(), {{"x", floats({-4})}});
  CHECK(outputs.at("given") == floats({-8}));
  CHECK(outputs.at("defaulted") == floats({-2}));
  CHECK(outputs.at("passed") == floats({-1}));
}

TEST_CASE("an attribute that bears on shapes is inferred at the call") {
  const BothWays use;
  const Function join = build_function({.domain = "test",
                                        .name = "Join",
                                        .inputs = {"a", "b"},
                                        .attributes = {{"axis", AttributeKind::Int}}},
                                       [](GraphBuilder& f, const Values& parts) {
                                         return op::Concat(parts, {.axis = f.attribute("axis")});
                                       });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  CHECK_ERROR(use(g, join, {x, x}), "'axis' is missing");
  CHECK(type_of(use(g, join, {x, x}, {{"axis", 1}})[0]) == "float32[n, 4]");
  const Value y = use(g, join, {x, x}, {{"axis", 0}})[0];
  CHECK(type_of(y) == "float32[2*n, 2]");
  CHECK(numbers(evaluate(g, y, {{"x", counting({1, 2})}})) == Numbers{0, 1, 0, 1});
}

TEST_CASE("an omitted optional input is absent") {
  const BothWays use;
  const Function clip = build_function(
      {.domain = "test", .name = "Limit", .inputs = {"x", "low", "high"}},
      [](GraphBuilder&, Value x, Value low, Value high) { return op::Clip(x, low, high); });
  const Function without = build_function(
      {.domain = "test", .name = "Without", .inputs = {"x", Parameter::absent("bias"), "gain"}},
      [](GraphBuilder&, Value x, Value bias, Value gain) {
        return bias.has_value() ? x * gain + bias : x * gain;
      });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2});
  g.output("low", use(g, clip, {x, 0.0})[0]);
  g.output("high", use(g, clip, {x, none, 0.0})[0]);
  g.output("without", use(g, without, {x, none, 2.0})[0]);
  CHECK_ERROR(use(g, without, {x, x, x}), "traced without it");
  CHECK_ERROR(use(g, without, {x}), "is missing");
  const auto outputs = run(g.finish(), {{"x", floats({-1, 1})}});
  CHECK(outputs.at("low") == floats({0, 1}));
  CHECK(outputs.at("high") == floats({-1, 0}));
  CHECK(outputs.at("without") == floats({-2, 2}));
}

TEST_CASE("what a function declares is a precondition") {
  const BothWays use;
  const Function mean =
      build_function({.domain = "test",
                      .name = "Mean",
                      .inputs = {{"a", DType::Float32, {"n", 2}}, {"b", DType::Float32, {"n"}}}},
                     [](GraphBuilder&, Value a, Value b) {
                       return op::ReduceSum(a, {1}, {.keepdims = 0}) / a.size(1) + b.size(0);
                     });
  GraphBuilder g("g");
  const Value a = g.input("a", DType::Float32, {"rows", "columns"});
  const Value b = g.input("b", DType::Float32, {"count"});
  CHECK_ERROR(use(g, mean, {counting({3, 4}), counting({3})}), "input 'a': expected float32[n, 2]");
  CHECK_ERROR(use(g, mean, {counting({3, 2}), counting({4})}),
              "input 'b': expected float32[n], here float32[3]");
  CHECK_ERROR(use(g, mean, {b, b}), "input 'a'");
  CHECK_ERROR(use(g, mean, {cast(a, DType::Float64), b}), "input 'a'");

  // What only a run can tell is checked in the run.
  g.output("y", use(g, mean, {a, b})[0]);
  const Model model = g.finish();
  CHECK(run(model, {{"a", counting({1, 2})}, {"b", counting({1})}}).at("y") == floats({1.5}));
  CHECK(run(model, {{"a", counting({0, 2})}, {"b", counting({0})}}).at("y") == floats({}));
  CHECK_ERROR(run(model, {{"a", counting({1, 3})}, {"b", counting({1})}}), "ONNX Runtime");
}

TEST_CASE("each call checks again that untyped operands agree and literals fit") {
  const BothWays use;
  const Function add = build_function({.domain = "test", .name = "Plus", .inputs = {"a", "b"}},
                                      [](GraphBuilder&, Value a, Value b) {
                                        CHECK_ERROR(a.dtype(), "dtype of a is not known");
                                        CHECK_ERROR(a.rank(), "rank of a is not known");
                                        return a + b;
                                      });
  GraphBuilder g("g");
  const Value n = g.input("n", DType::Int32, {1});
  CHECK_ERROR(use(g, add, {n, g.constant({1.0})}), "must have one type");
  CHECK_ERROR(use(g, scale(0.5), {n}), "0.5 does not fit int32");
  CHECK(evaluate(g, use(g, scale(3), {n})[0], {{"n", tensor_of(DType::Int32, {2})}}) ==
        tensor_of(DType::Int32, {6}));
}

TEST_CASE("a literal argument takes the dtype that the body ties it to") {
  const BothWays use;
  const Function mix =
      build_function({.domain = "test", .name = "Mix", .inputs = {"x", "offset", "shape"}},
                     [](GraphBuilder& f, Value x, Value offset, Value shape) {
                       return op::Reshape(f.call(scale(2), {x})[0] + offset, shape);
                     });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float64, {1});
  CHECK_ERROR(use(g, mix, {cast(x, DType::Int32), 0.5, {1}}), "0.5 does not fit int32");
  CHECK(evaluate(g, use(g, mix, {x, 0.1, {1, 1}})[0], {{"x", tensor_of(DType::Float64, {0})}}) ==
        tensor_of(DType::Float64, {0.1}, Sizes{1, 1}));
}

TEST_CASE(
    "a builder's function is reached by name too, and cannot be named as a runtime's operator") {
  CHECK_ERROR(build_function({.domain = "com.microsoft", .name = "Gelu", .inputs = {"x"}},
                             [](GraphBuilder&, Value x) { return x; }),
              "a domain of its own");
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  g.call(scale(2), {x});
  CHECK(evaluate(g, g.opset("test", 1).op("Scale", {x})[0], {{"x", floats({4})}}) == floats({8}));
}

TEST_CASE("a call swaps in the caller's sizes all at once, and renames the body's others") {
  const BothWays use;
  const Function find = build_function(
      {.domain = "test", .name = "Find", .inputs = {{"x", DType::Float32, {"a", "b"}}}},
      [](GraphBuilder&, Value x) { return std::pair(op::Transpose(x), op::NonZero(x)); });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"b", "a"});
  const Values first =
      use(g, find, {x}, {}, {.output_names = {"turned", "found"}, .prefix = "first"});
  const Values second = use(g, find, {x - 1});
  CHECK(type_of(first[0]) == "float32[a, b]");
  CHECK(first[1].name() == "found");
  CHECK(first[1].size(1) != second[1].size(1));
  const Value counts = g.value({first[1].size(1), second[1].size(1)});
  CHECK(evaluate(g, counts, {{"x", floats({1, 1, 0}, Sizes{1, 3})}}) == integers({2, 1}));
}

TEST_CASE("a function with control flow serves calls of different sizes") {
  const BothWays use;
  const Function repeat =
      build_function({.domain = "test", .name = "Repeat", .inputs = {{"x", DType::Float32, {"n"}}}},
                     [](GraphBuilder&, Value x) {
                       return for_loop(x.size(0), x, [&](Value i, Value total) {
                         return cond(i > 0, [&] { return total + x; }, [&] { return total; });
                       });
                     });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value longer = use(g, repeat, {op::Concat({x, x}, {.axis = 0})})[0];
  CHECK(type_of(longer) == "float32[2*n]");
  g.output("longer", longer);
  g.output("same", use(g, repeat, {x})[0]);
  const auto outputs = run(g.finish(), {{"x", floats({1, 2})}});
  CHECK(outputs.at("same") == floats({2, 4}));
  CHECK(outputs.at("longer") == floats({4, 8, 4, 8}));
}

TEST_CASE("a body of another opset is carried over, unless an operator changed its meaning") {
  const BothWays use;
  const auto at_opset = [](int opset, const char* name) {
    return build_function(
        {.domain = "test", .name = std::string(name) + "Of", .inputs = {"x"}, .opset = opset},
        [&](GraphBuilder& f, Value x) { return f.op(name, {op::Identity(x)}); });
  };
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1, 2, 2});
  CHECK_ERROR(use(g, at_opset(11, "Softmax"), {x}),
              "changed its meaning between its versions 11 and 13");
  const Value y = use(g, at_opset(23, "Transpose"), use(g, at_opset(18, "Neg"), {x}))[0];
  CHECK(numbers(evaluate(g, y, {{"x", counting({1, 2, 2})}})) == Numbers{0, -2, -1, -3});
}

TEST_CASE("functions and domains are collected through other functions") {
  const Function inner = build_function(
      {.domain = "inner", .name = "Gelu", .inputs = {"x"}}, [](GraphBuilder& f, Value x) {
        return f.opset("com.microsoft", 1).op("QuickGelu", {x}, {}, {.types = {DType::Float32}});
      });
  const Function outer = build_function(
      {.domain = "outer", .name = "Outer", .inputs = {"x"}},
      [&](GraphBuilder& f, Value x) { return f.call(scale(2), f.call(inner, {x})); });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  g.call(leaky(), {x});
  g.output("y", g.call(outer, {x})[0], x.type());
  CHECK(g.functions().size() == 4);
  const Model model = g.finish();
  CHECK(model.functions().size() == 3);
  CHECK(run(model, {{"x", floats({20})}}).at("y") == floats({40}));
}

TEST_CASE("two different functions cannot share a domain, name and overload") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  g.output("plain", g.call(scale(2), g.call(scale(2), {x}))[0]);
  CHECK_ERROR(g.call(scale(3), {x}), "two different functions are named test::Scale");
  g.output("by_three", g.call(scale(3, "three"), {x})[0]);
  g.output("by_five", g.call(scale(5, "five"), {x})[0]);
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"Scale", "Scale", "Scale_three", "Scale_five"});
  const auto outputs = run(model, {{"x", floats({1})}});
  CHECK(outputs.at("plain") == floats({4}));
  CHECK(outputs.at("by_three") == floats({3}));
  CHECK(outputs.at("by_five") == floats({5}));
}

TEST_CASE("a function returns or appends its outputs, and captures nothing") {
  const FunctionSignature signature{.domain = "test", .name = "F", .inputs = {"x"}};
  GraphBuilder g("g");
  const Value outer = g.input("x", DType::Float32, {1});
  CHECK_ERROR(build_function(signature, [&](GraphBuilder&, Value x) { return x + outer; }),
              "cannot capture");
  CHECK_ERROR(build_function(signature, [&](GraphBuilder&, Value) { return outer; }),
              "cannot capture");
  CHECK_ERROR(build_function(signature, [](GraphBuilder& f, Value x) { return f.output("y", x); }),
              "both returns and appends");
  CHECK_ERROR(build_function(signature, [](GraphBuilder&, Value) {}), "gives 0 outputs");
  const Function appended = build_function(signature, [](GraphBuilder& f, Value x) {
    f.output("same", x);
    f.output("weight", f.initializer("w", floats({8})));
  });
  const Values results = g.call(appended, {outer});
  CHECK(evaluate(g, results[0] + results[1], {{"x", floats({1})}}) == floats({9}));
}

TEST_CASE("lifting turns initializers into leading Constant nodes, and handles stay valid") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  const Value weight = g.initializer("w", floats({3}));
  const Value y = x * weight + 1;
  g.lift_initializers_to_constants();
  CHECK(weight.name() == "w");
  CHECK(weight.constant() == floats({3}));
  g.output("y", y - weight + 1);
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"Constant", "Constant", "Mul", "Add", "Sub", "Add"});
  CHECK(initializer_names(model).empty());
  CHECK(run(model, {{"x", floats({2})}}).at("y") == floats({5}));
}

TEST_CASE("a model is inlined under a prefix, and its weights only once") {
  const Model affine = build_graph(
      {.name = "affine", .inputs = {{"x", DType::Float32, {"n"}}}}, [](GraphBuilder& g, Value x) {
        return x * g.initializer("w", floats({3})) +
               g.input("bias", DType::Float32, {}, {.default_value = floats({1}, Sizes{})});
      });
  GraphBuilder g("g");
  const Value once =
      g.call_inline(affine, {g.input("x", DType::Float32, {2})}, {.prefix = "first"})[0];
  CHECK(once.name().starts_with("v_first.Add_"));
  CHECK_ERROR(g.call_inline(affine, {}), "input 'x': it is missing");
  g.output("y", g.call_inline(affine, {once, 10})[0]);
  const Model model = g.finish();
  CHECK(initializer_names(model) == Names{"const_1_f32", "first.w", "const_10_f32"});
  CHECK(run(model, {{"x", floats({0, 1})}}).at("y") == floats({13, 22}));
}
