#include <limits>

#include <onnxwright/aten.hpp>

#include "support/symbolic_runs.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

}  // namespace

TEST_CASE("a sort is stable, and puts NaN above infinity") {
  for (const DType dtype : {DType::Float16, DType::Float32, DType::Float64}) {
    const Tensor mixed = tensor_of(dtype, {not_a_number, inf, 1, not_a_number, 1, -inf});
    CHECK(result_of(mixed, [](Value x) { return aten::argsort(x); }) == Numbers{5, 2, 4, 1, 0, 3});
    CHECK(result_of(mixed, [](Value x) { return std::get<1>(aten::topk(x, 4)); }) ==
          Numbers{0, 3, 1, 2});
  }
}

TEST_CASE("topk survives a batch that is empty in a run") {
  const auto best = [](Value x) { return std::get<0>(aten::topk(x, 2)); };
  CHECK(evaluate_on(floats({}, Sizes{0, 5}), best).shape() == Sizes{0, 2});
}

TEST_CASE("topk states its sizes") {
  GraphBuilder g("topk");
  const Value x = g.input("x", DType::Float32, {"batch", "n"});
  CHECK(type_of(std::get<0>(aten::topk(x, 3))) == "float32[batch, 3]");
  CHECK(type_of(aten::argsort(x)) == "int64[batch, n]");
}

TEST_CASE("the median is the lower middle element, and the mode the least of the commonest") {
  const Tensor row = floats({4, 1, 4, 1, 7, 0});
  CHECK(result_of(row, [](Value x) { return aten::median(x); }) == Numbers{1});
  CHECK(result_of(row, [](Value x) { return std::get<1>(aten::mode(x)); }) == Numbers{3});
}

TEST_CASE("each NaN is distinct") {
  const auto counts = [](Value x) {
    return aten::call(x.builder(), "aten::_unique2", {x, true, false, true})[2];
  };
  CHECK(result_of(floats({1, not_a_number, 0, not_a_number, 1}), counts) == Numbers{1, 2, 1, 1});
}

TEST_CASE("consecutive rows merge") {
  const auto counts = [](Value x) { return std::get<2>(aten::unique_dim_consecutive(x, 0)); };
  CHECK(result_of(integers({1, 2, 1, 2, 1, 3, 1, 2}, Sizes{4, 2}), counts) == Numbers{2, 1, 1});
}

TEST_CASE("searchsorted takes a side") {
  const Tensor sorted = floats({1, 2, 2, 5});
  CHECK(result_of(sorted, [](Value x) { return aten::searchsorted(x, x); }) == Numbers{0, 1, 1, 3});
  CHECK(result_of(sorted, [](Value x) { return aten::searchsorted(x, x, false, true); }) ==
        Numbers{1, 3, 3, 4});
}

TEST_CASE("bincount of a vector that is empty in a run has the least length") {
  const auto counts = [](Value x) { return aten::bincount(x, none, 2); };
  CHECK(result_of(integers({}), counts) == Numbers{0, 0});
  CHECK(result_of(integers({3, 0, 3}), counts) == Numbers{1, 0, 0, 2});
}

TEST_CASE("histc rounds each float16 step") {
  // The element is below 0, but 10 more than it rounds to 10.
  const auto halves = [](Value x) { return aten::histc(x, 2, -10, 10); };
  CHECK(result_of(tensor_of(DType::Float16, {-0.001}), halves) == Numbers{0, 1});
}
