#include <algorithm>
#include <thread>

#include <onnxwright/schema.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("a skipped input stays empty") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {5});
  g.output("clipped", op::Clip(x, none, 2));
  g.output("strided", op::Slice(x, {0}, {5}, none, {2}));
  const auto outputs = run(g.finish(), {{"x", floats({-9, 1, 2, 3, 4})}});
  CHECK(outputs.at("clipped") == floats({-9, 1, 2, 2, 2}));
  CHECK(outputs.at("strided") == floats({-9, 2, 4}));
}

TEST_CASE("mistakes throw at the call, and add nothing") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, 3});
  const Value n = g.input("n", DType::Int64, {2, 3});
  CHECK_ERROR(g.op("Rleu", {x}), "Rleu: no such operator");
  CHECK_ERROR(g.op("ReLU", {x}), "did you mean Relu?");
  CHECK_ERROR(op::Add(x, n), "A and B must have one type, got float32 and int64");
  CHECK_ERROR(op::Add(x, {1, 2}), "the sizes 3 and 2 do not broadcast");
  CHECK_ERROR(g.op("Cast", {x}), "the attribute 'to' is missing");
  CHECK_ERROR(g.op("Relu", {x}, {{"alpha", 1}}), "no such attribute");
  CHECK_ERROR(g.op("Relu", {x, x}), "too many operands");
  CHECK_ERROR(g.op("Add", {x}), "the operand B is missing");
  CHECK_ERROR(op::Add(none, x), "the operand A is missing");
  CHECK_ERROR(g.op("Relu", {x}, {}, {.outputs = 2}), "cannot have 2 outputs");
  CHECK_ERROR(op::Mod(x, 2), "need fmod = 1");
  CHECK_ERROR(op::Sqrt(n), "X cannot be int64");
  CHECK_ERROR(op::Cast(x, {.to = DType::Float4E2M1}), "cannot be float4");
  CHECK_ERROR(op::Softmax(x, {.axis = 2}), "Softmax");
  CHECK_ERROR(op::Reshape(x, {4}), "Reshape");
  CHECK(g.node_count() == 0);
}

TEST_CASE("an error reads as the operator, the operands, the scope and the line") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"batch", 3});
  const auto outer = g.scope("encoder");
  const auto inner = g.scope("fc");
  const Value weight = g.initializer("weight", counting({2, 8}));
  const std::string line = std::to_string(__LINE__ + 1);
  const std::string error = error_of([&] { op::MatMul(x, weight); });
  CHECK(error ==
        "MatMul: the inner sizes differ, 3 and 2\n"
        "  A: float32[batch, 3]  (x)\n"
        "  B: float32[2, 8]  (encoder.fc.weight)\n"
        "  in encoder/fc, at nodes_test.cpp:" +
            line);
}

TEST_CASE("what the opset lacks is an error that names the opset needed") {
  GraphBuilder g("g", {.opset = 18});
  const Value x = g.input("x", DType::Float32, {1, 1, 4});
  CHECK_ERROR(op::Gelu(x), "needs opset 20, and the graph has 18");
  CHECK_ERROR(op::AveragePool(x, {.dilations = {2}, .kernel_shape = {2}}), "needs opset 19");
  CHECK_ERROR(op::DFT(x, none, 1), "needs opset 20");
  CHECK_ERROR(op::Upsample(x, {1, 1, 2}), "last in opset 9");
  CHECK_ERROR(g.op("ReduceMean", {x}, {{"axes", {1}}}), "last in opset 17");
  CHECK_ERROR(g.opset("", 21), "in use at version 18");
  CHECK_ERROR(GraphBuilder("g", {.opset = 99}), "the latest opset of ai.onnx is 27");
}

TEST_CASE("the number of outputs comes from the schema or an attribute") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {5});
  CHECK(g.op("TopK", {x, {2}}).size() == 2);
  CHECK(op::Split(x, {2, 2, 1}).size() == 3);
  CHECK_ERROR(op::Split(x), "give sizes or num_outputs");
  const Values halves = op::Split(x, {.num_outputs = 2});
  const auto [best, positions] = op::TopK(x, {2});
  g.output("second", halves.at(1));
  g.output("best", best);
  g.output("positions", positions);
  const auto outputs = run(g.finish(), {{"x", floats({3, 9, 1, 7, 5})}});
  CHECK(outputs.at("second") == floats({7, 5}));
  CHECK(outputs.at("best") == floats({9, 7}));
  CHECK(outputs.at("positions") == integers({1, 3}));
}

TEST_CASE("an optional output can be skipped") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {4});
  const Values named = g.op("Unique", {x}, {}, {.output_names = {"distinct", "", "", "counts"}});
  CHECK_FALSE(named[1].has_value());
  CHECK_ERROR(g.op("TopK", {x, {1}}, {}, {.output_names = {"", "at"}}), "cannot be skipped");
  g.output("counts", named[3]);
  g.output("inverse", op::full::Unique(x).inverse_indices);
  const auto outputs = run(g.finish(), {{"x", floats({5, 2, 5, 5})}});
  CHECK(outputs.at("counts") == integers({1, 3}));
  CHECK(outputs.at("inverse") == integers({1, 0, 1, 1}));
}

TEST_CASE("operators of ai.onnx.ml run") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  CHECK_ERROR(g.opset("ai.onnx.ml", 4).op("TreeEnsemble", {x}), "needs opset 5 of ai.onnx.ml");
  CHECK(numbers(evaluate(g, op::ml::Binarizer(x, {.threshold = 1}),
                         {{"x", floats({0.5, 2}, Sizes{1, 2})}})) == Numbers{0, 1});
}

TEST_CASE("a custom operator has stated types, a rule, or a whole schema") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Opset microsoft = g.opset("com.microsoft", 1);
  CHECK(type_of(microsoft.op("Inverse", {x})[0]) == "?");
  g.output("stated", microsoft.op("Inverse", {x}, {}, {.types = {x.type()}})[0]);

  g.define({.domain = "com.microsoft", .name = "QuickGelu", .infer = [](Inference& node) {
              node.set_output(0, node.input(0));
            }});
  g.output("ruled", microsoft.op("QuickGelu", {x})[0]);

  g.define({.domain = "com.microsoft",
            .name = "BiasGelu",
            .inputs = {{"A", "T"}, {"B", "T"}},
            .outputs = {{"C", "T"}},
            .type_variables = {{"T", {DType::Float32, DType::Float16}}},
            .infer = [](Inference& node) { node.set_shape(0, *node.shape(0)); }});
  const Value checked = microsoft.op("BiasGelu", {x, {100, 100}})[0];
  CHECK(type_of(checked) == "float32[n, 2]");
  CHECK_ERROR(microsoft.op("BiasGelu", {x}), "the operand B is missing");
  CHECK_ERROR(microsoft.op("BiasGelu", {cast(x, DType::Int32), 1}), "A cannot be int32");
  g.output("checked", checked);

  const auto outputs = run(g.finish(), {{"x", floats({16, 0, 0, 32}, Sizes{2, 2})}});
  CHECK(numbers(outputs.at("stated")) == Numbers{0.0625, 0, 0, 0.03125});
  CHECK(numbers(outputs.at("ruled")) == Numbers{16, 0, 0, 32});
  CHECK(numbers(outputs.at("checked")) == Numbers{116, 100, 100, 132});
}

TEST_CASE("a failure undoes the whole call, with its counters and caches") {
  const auto build = [](bool with_failures) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, {"n", 2});
    const Function inner = build_function(
        {.domain = "test", .name = "Inner", .inputs = {"a", "b"}},
        [](GraphBuilder&, Value a, Value b) { return op::MatMul(op::NonZero(a + 7), b); });
    const auto scope = g.scope("outer");
    Value leaked;
    const auto fail = [&](GraphBuilder& body) -> Value {
      const auto inside = body.scope("inner");
      body.initializer("weight", floats({1}));
      body.opset("other", 3).op("Thing", {x});
      leaked = op::NonZero(op::Reshape(x + 5, {2, x.size(0)}));
      throw std::logic_error("the user's own");
    };
    if (with_failures) {
      CHECK_ERROR(op::Expand(x, {x.size(0) + 1, 3}), "do not broadcast");
      CHECK_THROWS_AS(g.subgraph({}, fail), std::logic_error);
      CHECK_ERROR(g.call_inline(inner, {x, x}, {}, {.prefix = "inlined"}), "MatMul");
      CHECK_ERROR(g.call(inner, {x, x}), "MatMul");
      CHECK(g.node_count() == 0);
      CHECK(g.functions().empty());
    }
    g.opset("other", 1);
    const Value y = op::NonZero(op::Reshape(x + 5, {2, x.size(0)}) *
                                g.initializer("inner.weight", floats({2})));
    if (with_failures) CHECK_ERROR(op::Relu(leaked), "was undone");
    g.output("y", y);
    return g.finish();
  };
  CHECK(build(true).serialize() == build(false).serialize());
  CHECK(run(build(true), {{"x", floats({-5, 1}, Sizes{1, 2})}}).at("y") ==
        integers({1, 0}, Sizes{2, 1}));
}

TEST_CASE("a transaction makes a user's function one step, at its caller's line") {
  const auto composite = [](const Operand& x) {
    const Transaction transaction("composite", {&x});
    return op::MatMul(op::Relu(x), x);
  };
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, 3});
  CHECK(error_of([&] { composite(x); }).ends_with("nodes_test.cpp:" + std::to_string(__LINE__)));
  CHECK(g.node_count() == 0);
}

TEST_CASE("values of another builder, or of a finished one, are refused") {
  GraphBuilder g("g");
  GraphBuilder other("other");
  const Value x = g.input("x", DType::Float32, {2});
  const Value foreign = other.input("x", DType::Float32, {2});
  CHECK(g.id() != other.id());
  CHECK_ERROR(op::Add(x, foreign), "another builder");
  CHECK_ERROR(g.output("y", foreign), "another builder");
  g.output("y", op::Relu(x));
  g.finish();
  CHECK_ERROR(op::Relu(x), "has finished");
  CHECK_ERROR(x.shape(), "has finished");
  CHECK_ERROR(g.finish(), "has finished");
}

TEST_CASE("a builder can be moved, and what it made outlives it") {
  std::optional<Model> model;
  Dim size;
  {
    GraphBuilder first("g");
    const Value x = first.input("x", DType::Float32, {"n"});
    GraphBuilder second = std::move(first);
    CHECK(&x.builder() == &second);
    size = second.output("y", op::Concat({x, x}, {.axis = 0})).size(0);
    model = second.finish();
  }
  CHECK(to_string(size) == "2*n");
  CHECK(run(*model, {{"x", floats({4})}}).at("y") == floats({4, 4}));
}

TEST_CASE("threads each build their own, sharing a function") {
  const Function twice = build_function({.domain = "test", .name = "Twice", .inputs = {"x"}},
                                        [](GraphBuilder&, Value x) { return x * 2; });
  Names results(4);
  {
    std::vector<std::jthread> threads;
    for (std::string& result : results) {
      threads.emplace_back([&] {
        GraphBuilder g("g");
        Value x = g.input("x", DType::Float32, {"n"});
        for (int i = 0; i < 100; ++i) x = op::Softsign(g.call(twice, {x + i})[0]);
        g.output("y", x);
        result = g.finish().serialize();
      });
    }
  }
  CHECK(std::ranges::count(results, results[0]) == 4);
}
