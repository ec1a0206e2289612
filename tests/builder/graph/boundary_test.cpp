#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("two different weights, inputs or outputs under one name are an error") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  const Value weight = g.initializer("w", floats({1}));
  g.output("y", op::Relu(x));
  CHECK(g.initializer("w", floats({1})).is(weight));
  CHECK_ERROR(g.initializer("w", floats({2})), "'w' is taken");
  CHECK_ERROR(g.input("x", DType::Float32, {1}), "'x' is taken");
  CHECK_ERROR(g.input("w", DType::Float32, {1}), "'w' is taken");
  CHECK_ERROR(g.output("y", op::Neg(x)), "'y' is taken");
  CHECK_ERROR(g.output("x", x), "'x' is taken");
  CHECK_ERROR(g.input("z", DType::Float32, {-1}), "cannot be negative");
  CHECK(g.finish().outputs().size() == 1);
}

TEST_CASE("what is not a fresh result is returned through an Identity") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  const Value y = op::Neg(x);
  g.output("first", y);
  g.output("again", y);
  g.output("input", x);
  g.output("input_again", x);
  g.output("weight", g.initializer("w", floats({7})));
  g.output("literal", 3, DType::Int32);
  CHECK(x.name() == "x");
  const Model model = g.finish();
  CHECK(op_types(model) ==
        Names{"Neg", "Identity", "Identity", "Identity", "Identity", "Identity"});
  const auto outputs = run(model, {{"x", floats({2})}});
  CHECK(outputs.at("first") == floats({-2}));
  CHECK(outputs.at("again") == floats({-2}));
  CHECK(outputs.at("input_again") == floats({2}));
  CHECK(outputs.at("weight") == floats({7}));
  CHECK(outputs.at("literal") == tensor_of(DType::Int32, {3}, Sizes{}));
}

TEST_CASE("a name that the user gives wins over a generated one") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {1});
  const Value first = g.op("Add", {x, 1}, {}, {.name = "Neg_node_1"})[0];
  const std::string generated = first.name();
  g.output(generated, op::Neg(first));
  g.output("const_1_f32", op::Abs(first));
  const auto outputs = run(g.finish(), {{"x", floats({2})}});
  CHECK(outputs.at(generated) == floats({-3}));
  CHECK(outputs.at("const_1_f32") == floats({3}));
}

TEST_CASE("an input with a default value is not a constant") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {6});
  const Value shape = g.input("shape", DType::Int64, {2}, {.default_value = integers({2, 3})});
  CHECK_FALSE(shape.constant().has_value());
  CHECK_ERROR(g.input("bad", DType::Int64, {3}, {.default_value = integers({1})}),
              "its default value is int64[1]");
  CHECK_FALSE(g.output("y", op::Reshape(x, shape)).size(0).is_constant());
  g.lift_initializers_to_constants();
  const Model model = g.finish();
  CHECK(run(model, {{"x", counting({6})}}).at("y").shape() == Sizes{2, 3});
  CHECK(Session(model).run({{"x", counting({6})}, {"shape", integers({6, 1})}}).at("y").shape() ==
        Sizes{6, 1});
}

TEST_CASE("an output of unknown rank asks for its shape, and the builder goes on") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {4});
  const Value y = op::Reshape(x, g.input("shape", DType::Int64, {"rank"}));
  CHECK_ERROR(g.finish(), "needs an output");
  CHECK_ERROR(g.output("y", y), "declare its type");
  CHECK_ERROR(g.output("y", y, {DType::Int64, {2, 2}}), "contradicts");
  g.output("y", y, {DType::Float32, {"rows", 2}});
  CHECK(type_of(y) == "float32[rows, 2]");
  CHECK(run(g.finish(), {{"x", counting({4})}, {"shape", integers({2, 2})}}).at("y") ==
        counting({2, 2}));
}

TEST_CASE("inputs and outputs may be sequences and optionals") {
  const Type row(DType::Float32, {2});
  GraphBuilder g("g");
  const Value rows = g.input("rows", Type::sequence(row));
  const Value maybe = g.input("maybe", Type::optional(row));
  CHECK(type_of(op::SequenceAt(rows, 0)) == "float32[2]");
  g.output("more", op::SequenceInsert(rows, op::OptionalGetElement(maybe)));
  const Model model = g.finish();
  CHECK(to_string(model.outputs()[0].type) == "sequence<float32[2]>");
  check_model(model);

  GraphBuilder optional("g");
  const Value given =
      op::OptionalHasElement(optional, optional.input("maybe", Type::optional(row)));
  optional.output("given", given);
  const Session session(optional.finish());
  CHECK(numbers(session.run({}).at("given")) == Numbers{0});
  CHECK(numbers(session.run({{"maybe", floats({1, 2})}}).at("given")) == Numbers{1});
}

TEST_CASE("build_graph traces a graph with no parent, which can become a subgraph") {
  const Model step =
      build_graph({.name = "step",
                   .inputs = {{"total", DType::Float32, {"n"}}, {"row", DType::Float32, {"n"}}},
                   .outputs = {"sum"}},
                  [](GraphBuilder& g, Value total, Value row) {
                    CHECK(g.parent() == nullptr);
                    return total + row * 2;
                  });
  CHECK(run(step, {{"total", floats({1})}, {"row", floats({2})}}).at("sum") == floats({5}));

  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Value total =
      op::Scan({{0.0, 0.0}, x}, {.body = g.subgraph(step), .num_scan_inputs = 1})[0];
  CHECK(type_of(total) == "float32[2]");
  CHECK(evaluate(g, total, {{"x", counting({3, 2})}}) == floats({12, 18}));
}
