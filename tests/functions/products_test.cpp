#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("linear is a Gemm of matrices, and a MatMul and an Add of batches") {
  for (const Shape& shape : {Shape{"n", 3}, Shape{"n", "t", 3}}) {
    GraphBuilder g("g");
    const Value x = g.input("x", DType::Float32, shape);
    const Value weight = g.input("weight", DType::Float32, {2, 3});
    const Value y = aten::linear(x, weight, g.input("bias", DType::Float32, {2}));
    CHECK(type_of(y) == (shape.size() == 2 ? "float32[n, 2]" : "float32[n, t, 2]"));
    CHECK(op_types(g, y) ==
          (shape.size() == 2 ? Names{"Gemm"} : Names{"Transpose", "MatMul", "Add"}));
  }
}

TEST_CASE("a product over no elements is zero") {
  GraphBuilder g("g");
  const Value a = g.input("a", DType::Float32, {2, "k"});
  const Value v = g.input("v", DType::Float32, {"k"});
  g.output("mv", aten::mv(a, v));
  g.output("addmm", aten::addmm(g.constant({1.0, 2.0}), a, op::Transpose(a), 3));
  const NamedTensors results = run(g.finish(), {{"a", counting({2, 0})}, {"v", counting({0})}});
  CHECK(numbers(results.at("mv")) == Numbers{0, 0});
  CHECK(numbers(results.at("addmm")) == Numbers{3, 6, 3, 6});
}

TEST_CASE("one matrix multiplies a batch that turns out to be empty") {
  GraphBuilder g("g");
  const Value batch = g.input("batch", DType::Float32, {"n", 3, 4});
  const Value y = aten::matmul(g.constant(counting({2, 3})), batch);
  CHECK(evaluate(g, y, {{"batch", counting({0, 3, 4})}}).shape() == Sizes{0, 2, 4});
}

TEST_CASE("factors next to a float64 product keep their digits") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float64, {2, 2});
  const Value y = aten::mm(op::Transpose(x * 0.1), x) * 0.7;
  const Tensor identity = tensor_of(DType::Float64, {1, 0, 0, 1}, Sizes{2, 2});
  CHECK(numbers(evaluate(g, y, {{"x", identity}})) == Numbers{0.1 * 0.7, 0, 0, 0.1 * 0.7});
}

TEST_CASE("a chain of matrices is multiplied in the cheapest order") {
  GraphBuilder g("g");
  const Value square = g.input("square", DType::Float32, {9, 9});
  const Value column = g.input("column", DType::Float32, {9, 1});
  g.output("y", aten::linalg_multi_dot({square, square, column}));
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"MatMul", "MatMul"});
  CHECK(model.graph().nodes()[0].inputs()[1].value().name() == "column");
}

TEST_CASE("einsum of attention's scores is a Transpose and a MatMul") {
  GraphBuilder g("g");
  const Value query = g.input("query", DType::Float32, {"n", 2, "q", 8});
  const Value key = g.input("key", DType::Float32, {"n", 2, "k", 8});
  const Value y = aten::einsum("bhqd,bhkd->bhqk", {query, key});
  CHECK(type_of(y) == "float32[n, 2, q, k]");
  CHECK(op_types(g, y) == Names{"Transpose", "MatMul"});
}

TEST_CASE("einsum broadcasts summed axes whose sizes only a run knows") {
  GraphBuilder g("g");
  const Value a = g.input("a", DType::Float32, {"p", "q"});
  const Value b = g.input("b", DType::Float32, {"r", "s"});
  const Value y = aten::einsum("ij,ij", {a, b});
  CHECK(numbers(evaluate(g, y, {{"a", counting({1, 3})}, {"b", counting({3, 1})}})) == Numbers{9});
}

TEST_CASE("einsum widens integers where PyTorch sums one operand by itself") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Int32, {2, 2});
  CHECK(type_of(aten::einsum("ij,jk", {x, x})) == "int32[2, 2]");
  CHECK(type_of(aten::einsum("ij,kl->ik", {x, x})) == "int64[2, 2]");
}

TEST_CASE("products refuse what PyTorch refuses") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, 4});
  CHECK_ERROR(aten::bmm(x, x), "must have rank 3, not 2");
  CHECK_ERROR(aten::cross(x, x), "no axis has size 3");
  CHECK_ERROR(aten::einsum("ij,jk", {x}), "a term for each of the 1 operands");
  CHECK_ERROR(aten::einsum("...ijk", {x}), "does not fit an operand of rank 2");
  CHECK_ERROR(aten::einsum("i..", {x}), "letters and at most one ellipsis");
  CHECK_ERROR(aten::einsum("ii", {x}), "axes of different sizes");
  CHECK_ERROR(aten::einsum("ij->ik", {x}), "must appear once");
}
