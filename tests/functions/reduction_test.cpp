#include <limits>

#include <onnxwright/aten.hpp>

#include "support/symbolic_runs.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

}  // namespace

TEST_CASE("common reductions are one node") {
  CHECK(op_types_of([](Value x) { return aten::sum(x, {-1}); }) == Names{"ReduceSum"});
  CHECK(op_types_of([](Value x) { return aten::mean(x, {-1}, true); }) == Names{"ReduceMean"});
  CHECK(op_types_of([](Value x) { return aten::linalg_vector_norm(x, 2, {1}); }) ==
        Names{"ReduceL2"});
  CHECK(op_types_of([](Value x) { return aten::cumsum(x, 1); }) == Names{"CumSum"});
}

TEST_CASE("an axis that is empty in a run reduces to the neutral element") {
  const Tensor empty = floats({}, Sizes{2, 0});
  CHECK(result_of(empty, [](Value x) { return aten::sum(x, {-1}); }) == Numbers{0, 0});
  CHECK(result_of(empty, [](Value x) { return aten::prod(x, -1); }) == Numbers{1, 1});
  CHECK(result_of(empty, [](Value x) { return aten::any(x, -1); }) == Numbers{0, 0});
  CHECK(result_of(empty, [](Value x) { return aten::all(x, -1); }) == Numbers{1, 1});
  CHECK(result_of(empty, [](Value x) { return aten::logsumexp(x, {-1}); }) == Numbers{-inf, -inf});
  CHECK(result_of(empty, [](Value x) { return isnan(aten::mean(x, {-1})); }) == Numbers{1, 1});
}

TEST_CASE("an extreme is NaN wherever the NaN lies") {
  const Tensor rows =
      floats({not_a_number, 1, 2, inf, not_a_number, not_a_number, inf, -inf, 0}, Sizes{3, 3});
  CHECK(result_of(rows, [](Value x) { return isnan(aten::amax(x, {1})); }) == Numbers{1, 1, 0});
  CHECK(result_of(rows, [](Value x) { return aten::argmax(x, 1); }) == Numbers{0, 1, 0});
  CHECK(result_of(rows, [](Value x) { return aten::argmin(x, 1); }) == Numbers{0, 1, 1});
}

TEST_CASE("int64 reductions are exact") {
  Numbers mixed(16, 5);
  mixed[6] = 0x1p31;
  CHECK(result_of(integers(mixed), [](Value x) { return aten::max(x); }) == Numbers{0x1p31});
  CHECK(result_of(integers(mixed), [](Value x) { return aten::min(x); }) == Numbers{5});
  CHECK(result_of(integers({0x1p60, 1, -0x1p60}), [](Value x) { return aten::sum(x); }) ==
        Numbers{1});
  CHECK(result_of(integers({0x1p30 + 1, 0x1p30 + 1}), [](Value x) { return aten::prod(x) % 4; }) ==
        Numbers{1});
}

TEST_CASE("logsumexp does not underflow beside a masked element") {
  CHECK(result_of(floats({-inf, -1000}), [](Value x) { return aten::logsumexp(x, {0}); }) ==
        Numbers{-1000});
}

TEST_CASE("a variance does not cancel against a large mean") {
  CHECK(result_of(floats({1e6, 1e6 + 2}), [](Value x) { return aten::var(x); }) == Numbers{2});
}

TEST_CASE("scans keep PyTorch's order") {
  Numbers factors(20, 1e30);
  factors[0] = 0;
  CHECK(result_of(floats(factors), [](Value x) { return aten::cumprod(x, 0); }) == Numbers(20, 0));
  CHECK(result_of(floats({1, 1, 0, not_a_number, 3}), [](Value x) {
          return std::get<1>(aten::cummax(x, 0));
        }) == Numbers{0, 1, 1, 3, 3});
}

TEST_CASE("a hash pads its rows after a transpose") {
  const auto hash = [](Value x) { return aten::hash_tensor(x, {1}); };
  CHECK(result_of(integers({1, 2, 4, 7, 7, 9}, Sizes{2, 3}), hash) == Numbers{7, 9});
}

TEST_CASE("sum_to_size decides in the run whether a size is 1") {
  for (const auto& [rows, expected] :
       {std::pair{1, Numbers{2, 4}}, std::pair{2, Numbers{0, 1, 2, 3}}}) {
    GraphBuilder g("sum_to_size");
    const Value x = g.input("x", DType::Float32, {2, 2});
    const Value like = g.input("like", DType::Float32, {"rows"});
    const Value y = aten::sum_to_size(x, {like.size(0), 2});
    CHECK(numbers(evaluate(g, y, {{"x", counting({2, 2})}, {"like", counting({rows})}})) ==
          expected);
  }
  GraphBuilder g("scalar");
  CHECK(aten::sum_to_size(g.input("x", DType::UInt8, {}), Shape()).dtype() == DType::Int64);
}

TEST_CASE("cov weighs observations, and corrcoef normalizes") {
  const Tensor rows = tensor_of(DType::Float64, {0, 1, 2, 4, 2, 0}, Sizes{2, 3});
  CHECK(result_of(rows, [](Value x) { return aten::cov(x); }) == Numbers{1, -2, -2, 4});
  CHECK(result_of(rows, [](Value x) { return aten::corrcoef(x); }) == Numbers{1, -1, -1, 1});
  const auto weighted = [](Value x) {
    GraphBuilder& g = x.builder();
    return aten::cov(x, 1, g.constant({1, 1, 1}), g.constant({1.0, 0.0, 1.0}));
  };
  CHECK(result_of(rows, weighted) == Numbers{2, -4, -4, 8});
  const auto complex = [](Value x) {
    return aten::view_as_real(aten::cov(aten::view_as_complex(x)));
  };
  // The variables are (1, -1) and (i, -i).
  CHECK(result_of(floats({1, 0, -1, 0, 0, 1, 0, -1}, Sizes{2, 2, 2}), complex) ==
        Numbers{2, 0, 0, -2, 0, 2, 2, 0});
}

TEST_CASE("reductions refuse what PyTorch refuses") {
  GraphBuilder g("refusals");
  const Value empty = g.input("empty", DType::Float32, {2, 0});
  const Value whole = g.input("whole", DType::Int64, {3});
  CHECK_ERROR(aten::amax(empty, {1}), "is empty");
  CHECK_ERROR(aten::mean(whole), "floating-point");
  CHECK_ERROR(aten::sum(empty, {0, -2}), "given twice");
}

TEST_CASE("sums and products of integers keep all 64 bits, and wrap") {
  constexpr std::int64_t large = (std::int64_t{1} << 62) + 1;
  const Tensor pairs(std::vector<std::int64_t>{large, 2, large, large}, {2, 2});
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Int64, {"m", "n"});
  g.output("sums", aten::sum(x, {-1}));
  g.output("products", aten::prod(x, -1));
  const NamedTensors outputs = run(g.finish(), {{"x", pairs}});
  CHECK(outputs.at("sums") == Tensor(std::vector<std::int64_t>{large + 2, INT64_MIN + 2}));
  CHECK(outputs.at("products") == Tensor(std::vector<std::int64_t>{INT64_MIN + 2, INT64_MIN + 1}));
}

TEST_CASE("counting is a plain sum") {
  CHECK(op_types_of([](Value x) { return aten::sum(x, {-1}); }, DType::Bool) ==
        Names{"Cast", "ReduceSum"});
}
