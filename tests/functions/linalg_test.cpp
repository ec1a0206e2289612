#include <cmath>

#include <onnxwright/aten.hpp>

#include "support/symbolic_runs.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

struct AnyMatrix {
  template <class Results>
  Model with_outputs(const Results& results) {
    std::apply(
        [&](const auto&... values) { (g.output("y" + std::to_string(count++), values), ...); },
        results);
    return g.finish();
  }

  GraphBuilder g{"linalg"};
  Value a = g.input("a", DType::Float32, {"m", "n"});
  int count = 0;
};

}  // namespace

TEST_CASE("one model inverts batches of any size") {
  GraphBuilder g("inverse");
  const Value inverse = aten::linalg_inv(g.input("a", DType::Float32, {"batch", "n", "n"}));
  CHECK(type_of(inverse) == "float32[batch, n, n]");
  g.output("y", inverse);
  const Model model = g.finish();
  check_near(run(model, {{"a", floats({0, 2, 4, 6}, {{1, 2, 2}})}}).at("y"), {-0.75, 0.25, 0.5, 0});
  check_near(run(model, {{"a", floats({2, 4}, {{2, 1, 1}})}}).at("y"), {0.5, 0.25});
  CHECK(run(model, {{"a", counting({0, 3, 3})}}).at("y").shape() == Sizes{0, 3, 3});
}

TEST_CASE("a float32 determinant is one node") {
  GraphBuilder g("det");
  g.output("y", aten::linalg_det(g.input("a", DType::Float32, {"batch", 3, 3})));
  CHECK(op_types(g.finish()) == Names{"Det"});
}

TEST_CASE_FIXTURE(AnyMatrix, "LU counts its pivots from 1, and reports a singular matrix") {
  const auto out =
      run(with_outputs(aten::linalg_lu_factor_ex(a)), {{"a", floats({1, 2, 2, 4}, {{2, 2}})}});
  check_near(out.at("y0"), {2, 4, 0.5, 0});
  CHECK(numbers(out.at("y1")) == Numbers{2, 2});
  CHECK(numbers(out.at("y2")) == Numbers{2});
}

TEST_CASE_FIXTURE(AnyMatrix, "LU can do without pivoting") {
  const auto results = aten::call(g, "aten::linalg_lu_factor", {a}, {{"pivot", false}});
  check_near(evaluate(g, results[0], {{"a", floats({1, 2, 3, 4}, {{2, 2}})}}), {1, 2, 3, -2});
}

TEST_CASE_FIXTURE(AnyMatrix, "one model decomposes tall and wide matrices") {
  const Model model = with_outputs(aten::linalg_svd(a));
  for (const Sizes& shape : {Sizes{2, 1}, Sizes{1, 2}}) {
    const auto out = run(model, {{"a", floats({3, 4}, shape)}});
    check_near(out.at("y1"), {5});
    check_near(out.at(shape[0] == 2 ? "y0" : "y2"),
               shape[0] == 2 ? Numbers{0.6, -0.8, 0.8, 0.6} : Numbers{-0.6, -0.8, -0.8, 0.6});
  }
}

TEST_CASE("the singular vectors of an empty batch survive ONNX Runtime's optimizer") {
  GraphBuilder g("empty");
  const auto [u, s, v] = aten::svd(g.input("a", DType::Float64, {0, 0, 3}));
  CHECK(evaluate(g, u, {{"a", tensor_of(DType::Float64, {}, {{0, 0, 3}})}}).shape() ==
        Sizes{0, 0, 0});
}

TEST_CASE("a float64 matrix of two rows is rotated just once") {
  GraphBuilder g("eigh");
  const auto [values, vectors] = aten::linalg_eigh(g.input("a", DType::Float64, {"batch", 2, 2}));
  Numbers entries;
  for (int i = 1; i <= 40; ++i) entries.insert(entries.end(), {1, i / 7.0, i / 7.0, -0.9});
  const Numbers found =
      numbers(evaluate(g, vectors, {{"a", tensor_of(DType::Float64, entries, {{40, 2, 2}})}}));
  // LAPACK makes the cosine of its one rotation negative here.
  for (std::size_t i = 0; i < found.size(); i += 4) CHECK(found[i + 1] < 0);
}

TEST_CASE_FIXTURE(AnyMatrix, "least squares reports residuals only of a tall matrix of full rank") {
  const Value b = g.input("b", DType::Float32, {"m"});
  const Values results = aten::call(g, "aten::linalg_lstsq", {a, b}, {{"driver", "gelsd"}});
  const Model model = with_outputs(std::tuple(results[0], results[1], results[2], results[3]));

  const auto line =
      run(model, {{"a", floats({1, 0, 1, 1, 1, 2}, {{3, 2}})}, {"b", floats({6, 0, 0})}});
  check_near(line.at("y0"), {5, -3});
  check_near(line.at("y1"), {6});
  CHECK(numbers(line.at("y2")) == Numbers{2});

  const auto shortest =
      run(model, {{"a", floats({1, 1, 1, 1, 1, 1}, {{3, 2}})}, {"b", floats({1, 2, 3})}});
  check_near(shortest.at("y0"), {1, 1});
  CHECK(shortest.at("y1").shape() == Sizes{0});
  CHECK(numbers(shortest.at("y2")) == Numbers{1});
  check_near(shortest.at("y3"), {std::sqrt(6.0), 0});
}

TEST_CASE("linear algebra refuses what PyTorch refuses") {
  GraphBuilder g("refusals");
  const Value wide = g.input("wide", DType::Float32, {2, 3});
  const Value square = g.input("square", DType::Float32, {3, 3});
  CHECK_ERROR(aten::linalg_inv(wide), "must be square");
  CHECK_ERROR(aten::linalg_solve(square, wide), "3 equations");
  CHECK_ERROR(aten::linalg_solve(square, cast(square, DType::Float64)), "one dtype");
  CHECK_ERROR(aten::linalg_det(cast(square, DType::Int64)), "floating-point");
  CHECK_ERROR(aten::linalg_qr(square, "full"), "'mode' must be");
}

TEST_CASE("a Hermitian square root, and a polar decomposition") {
  check_near(evaluate_on(floats({5, 4, 4, 5}, Sizes{2, 2}),
                         [](Value x) { return aten::linalg_matrix_sqrth(x); }),
             {2, 1, 1, 2});
  const Tensor turned = floats({0, -3, 2, 0}, Sizes{2, 2});
  check_near(evaluate_on(turned, [](Value x) { return aten::linalg_polar(x)[0]; }), {0, -1, 1, 0});
  check_near(evaluate_on(turned, [](Value x) { return aten::linalg_polar(x)[1]; }), {2, 0, 0, 3});
}

TEST_CASE("the pseudoinverse of a matrix that is empty in a run") {
  for (const Sizes& shape : {Sizes{0, 3}, Sizes{3, 0}, Sizes{0, 0}, Sizes{0, 3, 3}}) {
    INFO(shape);
    const Tensor inverse = evaluate_on(counting(shape), [](Value x) { return aten::pinverse(x); });
    CHECK(inverse.element_count() == 0);
    CHECK(inverse.shape().back() == shape.end()[-2]);
  }
}
