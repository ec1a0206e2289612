#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("every built-in schema parses, and its lowering takes its arguments") {
  CHECK(aten::Table::built_in().overloads().size() > 700);
}

TEST_CASE("a schema gives names, kinds, defaults and aliases") {
  const aten::Schema schema(
      "lib::op.name(Tensor(a -> *) self, SymInt[2] size=[1, -2], *, str mode=\"a, b\", ScalarType? "
      "dtype=4, Device? device=None) -> (Tensor(a)[] parts, Tensor(b!) out)");
  CHECK(schema.name == "lib::op.name");
  REQUIRE(schema.parameters.size() == 5);
  CHECK(schema.parameters[0].alias == 'a');
  CHECK(schema.parameters[1].list_size == 2);
  CHECK(to_string(*schema.parameters[1].fallback) == "{1, -2}");
  CHECK(*schema.parameters[2].fallback->single()->text() == "a, b");
  CHECK(schema.parameters[2].is_keyword_only);
  CHECK(schema.parameters[3].fallback->dtype() == DType::Int64);
  CHECK(schema.parameters[4].kind == aten::Slot::Kind::Placement);
  CHECK(schema.results[0].is_list);
  CHECK(schema.results[1].is_written);
  CHECK_ERROR(aten::Schema("relu(Tensor self) -> Tensor"), "namespace::name");
  CHECK_ERROR(aten::Schema("lib::op(Dict d) -> Tensor"), "'Dict'");
}

TEST_CASE("arguments go by position or by name, and defaults fill the rest") {
  GraphBuilder g("by_name");
  const Value x = g.input("x", DType::Int64, {"n"});
  g.output("floored",
           aten::call(g, "aten::div.Tensor_mode", {x, 2}, {{"rounding_mode", "floor"}})[0]);
  g.output("scaled", aten::call(g, "aten::add", {x}, {{"alpha", 3}, {"other", x}})[0]);
  g.output("rolled", aten::call(g, "aten::roll", {x, 1})[0]);
  const NamedTensors results = run(g.finish(), {{"x", integers({-3, 4, 5})}});
  CHECK(numbers(results.at("floored")) == Numbers{-2, 2, 2});
  CHECK(numbers(results.at("scaled")) == Numbers{-12, 16, 20});
  CHECK(numbers(results.at("rolled")) == Numbers{5, -3, 4});
}

TEST_CASE("a bare name takes the overload that has tensors where the call has") {
  GraphBuilder g("overloads");
  const Value x = g.input("x", DType::Float32, {2, 3});
  CHECK(aten::call(g, "aten::max", {x, 1}).size() == 2);
  CHECK(type_of(aten::call(g, "aten::max", {x, x})[0]) == "float32[2, 3]");
  CHECK(type_of(aten::call(g, "aten::max", {x})[0]) == "float32[]");
  CHECK(type_of(aten::var(x, {1})) == "float32[2]");
  CHECK(type_of(aten::var(x, true)) == "float32[]");
}

TEST_CASE("a mistake names the operator, the cause and the line, and adds nothing") {
  GraphBuilder g("errors");
  const Value x = g.input("x", DType::Float32, {"n", 3});
  CHECK_ERROR(aten::call(g, "aten::rol", {x}), "aten::rol: it has no lowering");
  CHECK_ERROR(aten::call(g, "aten::roll", {x}), "'shifts' is missing");
  CHECK_ERROR(aten::call(g, "aten::roll", {x, 0.5}), "'shifts' must be a list of integers");
  CHECK_ERROR(aten::call(g, "aten::roll", {x, 1}, {{"axis", 0}}), "no parameter 'axis'");
  CHECK_ERROR(aten::call(g, "aten::roll", {x, 1}, {{"shifts", 0}}), "given twice");
  CHECK_ERROR(aten::call(g, "aten::roll", {x, 1, x.size(0)}), "'dims' must be known");
  const std::string message = error_of([&] { aten::roll(x, {1, 1}, {0, 2}); });
  for (const char* part : {"aten::roll", "float32[n, 3]", "table_test.cpp"}) {
    CHECK(message.contains(part));
  }
  CHECK(g.node_count() == 0);
}

TEST_CASE("in-place and out= overloads keep the written tensor's dtype") {
  GraphBuilder g("writes");
  const Value x = g.input("x", DType::Float16, {"n"});
  const Value y = g.input("y", DType::Float64, {"n"});
  const aten::Table& table = aten::Table::built_in();
  const aten::Outcome added = table.apply(g, "aten::add_.Tensor", {x, y});
  REQUIRE(added.writes.size() == 1);
  CHECK(added.writes[0].argument == 0);
  CHECK(type_of(added.writes[0].contents) == "float16[n]");
  const aten::Outcome multiplied = table.apply(g, "aten::mul.out", {x, x}, {{"out", y}});
  REQUIRE(multiplied.writes.size() == 1);
  CHECK(multiplied.writes[0].argument == 2);
  CHECK(type_of(multiplied.writes[0].contents) == "float64[n]");
  CHECK(table.resolve("aten::pow_.Scalar", {x, 2})->name.starts_with("aten::pow.Tensor_"));
  CHECK(table.resolve("aten::add.unheard_of", {x, x}) == nullptr);
}

TEST_CASE("a user's table adds operators, and takes precedence") {
  aten::Table table;
  table.add("mine::shift(Tensor x, Scalar by=1) -> Tensor",
            [](Value x, const Operand& by) { return aten::relu(x) + by; });
  table.add("aten::neg(Tensor self) -> Tensor", [](Value self) { return self; });
  table.add("mine::short(Tensor x, int k) -> Tensor", [](Value x) { return x; });
  CHECK_ERROR(table.add("mine::shift(Tensor x) -> Tensor", [](Value x) { return x; }),
              "already has");

  GraphBuilder g("own");
  const Value x = g.input("x", DType::Float32, {2});
  CHECK(table.call(g, "aten::neg", {x})[0].is(x));
  CHECK_ERROR(table.call(g, "mine::short", {x, 1}), "takes 1 arguments, but its schema passes 2");
  const Value shifted = table.call(g, "mine::shift_", {table.call(g, "aten::mul", {x, 2})[0]})[0];
  CHECK(numbers(evaluate(g, shifted, {{"x", floats({-1, 2})}})) == Numbers{1, 5});
}

TEST_CASE("a complex tensor stays one through calls, branches and loops") {
  const Type complex = Type(DType::Float32, {"n", 2}).with_complex(true);
  const Function square =
      build_function({.domain = "test", .name = "Square", .inputs = {{"z", complex}}},
                     [](GraphBuilder&, Value z) { return aten::mul(z, z); });
  GraphBuilder g("complex");
  const Value z = g.input("z", complex);
  const Value flag = g.input("flag", DType::Bool, {});
  const Value called = g.call(square, {z})[0];
  const Value looped = for_loop(2, called, [&](Value, Value state) { return aten::mul(state, z); });
  const Value chosen = cond(flag, [&] { return looped; }, [&] { return z; });
  CHECK(type_of(called) == "complex<float32[n, 2]>");
  CHECK_FALSE(op::Abs(z).type().holds_complex());
  CHECK_ERROR(g.call(square, {aten::view_as_real(z)}), "expected complex<");
  CHECK_ERROR(
      cond(flag, [&] { return z; }, [&] { return aten::view_as_real(z); }), "differ in type");
  CHECK_ERROR(aten::relu(z), "complex numbers are not supported");
  // (1 + i)^4 * i
  const Value turned = aten::mul(chosen, aten::complex_number(0, 1));
  CHECK(numbers(evaluate(g, turned,
                         {{"z", floats({1, 1}, Sizes{1, 2})},
                          {"flag", tensor_of(DType::Bool, {1}, Sizes{})}})) == Numbers{0, -4});
}
