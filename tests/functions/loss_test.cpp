#include <cmath>
#include <limits>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double precision = 1e-10;

/// PyTorch's codes.
constexpr int unreduced = 0;
constexpr int mean = 1;
constexpr int sum = 2;

/// Scores for 5 steps, `batch` sequences and 3 classes, which `ctc_loss` need not normalise.
Tensor alignment_scores(std::int64_t batch) {
  Numbers scores;
  for (int i = 0; i < 5 * batch * 3; ++i) scores.push_back(i * 7 % 11 / -4.0);
  return tensor_of(DType::Float64, scores, Sizes{5, batch, 3});
}

}  // namespace

TEST_CASE("cross entropy over classes is two operators, and skips ignored targets") {
  GraphBuilder g("cross_entropy");
  const Value scores = g.input("scores", DType::Float32, {"batch", 4});
  const Value target = g.input("target", DType::Int64, {"batch"});
  g.output("loss", aten::cross_entropy_loss(scores, target));
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"LogSoftmax", "NegativeLogLikelihoodLoss"});
  const Tensor given = floats({1, 1, 1, 1, 9, 0, 0, 0}, Sizes{2, 4});
  const Tensor loss = run(model, {{"scores", given}, {"target", integers({3, -100})}}).at("loss");
  CHECK(numbers(loss)[0] == doctest::Approx(std::log(4)));
}

TEST_CASE("a byte target does not wrap to the ignored index") {
  GraphBuilder g("bytes");
  const Value target = g.input("target", DType::UInt8, {1});
  const Value loss = aten::nll_loss(g.constant(counting({1, 200})), target);
  CHECK(numbers(evaluate(g, loss, {{"target", tensor_of(DType::UInt8, {156})}})) == Numbers{-156});
}

TEST_CASE("soft_margin_loss overflows float16 where PyTorch does") {
  GraphBuilder g("soft_margin");
  const Value x = g.input("x", DType::Float16, {2});
  const Value loss = aten::soft_margin_loss(x, -x, unreduced);
  CHECK(numbers(evaluate(g, loss, {{"x", tensor_of(DType::Float16, {3, 4})}})) ==
        Numbers{9, infinity});
}

// torch.export cannot trace ctc_loss, so no parity case has it. The numbers are eager PyTorch's.

TEST_CASE("ctc_loss takes repeated labels, and targets that are empty or too long") {
  GraphBuilder g("alignments");
  const Value scores = g.input("scores", DType::Float64, {"time", "batch", 3});
  const Value padded = g.constant(integers({1, 1, 2, 0, 0, 0, 2, 1, 0, 2, 2, 1}, Sizes{4, 3}));
  const Value joined = g.constant(tensor_of(DType::Int32, {1, 1, 2, 2, 1, 2, 2, 1}));
  const Value steps = g.input("steps", DType::Int64, {"batch"});
  const Value lengths = g.input("lengths", DType::Int32, {"batch"});
  const Value each = aten::ctc_loss(scores, padded, steps, lengths, 0, unreduced);
  CHECK(type_of(each) == "float64[batch]");
  g.output("each", each);
  g.output("mean", aten::ctc_loss(scores, joined, steps, lengths, 0, mean, true));
  g.output("sum", aten::ctc_loss(scores, joined, {5, 4, 3, 3}, {3, 0, 2, 3}, 0, sum, true));
  g.output("no_steps", aten::ctc_loss(scores, padded, {0, 0, 3, 3}, {1, 0, 0, 0}, 0, unreduced));
  const NamedTensors results =
      run(g.finish(), {{"scores", alignment_scores(4)},
                       {"steps", integers({5, 4, 3, 3})},
                       {"lengths", tensor_of(DType::Int32, {3, 0, 2, 3})}});
  check_near(results.at("each"), {4.952103163396, 6.75, 0.509420573258, infinity}, precision);
  check_near(results.at("mean"), {2.163852835274}, precision);
  check_near(results.at("sum"), {12.211523736654}, precision);
  check_near(results.at("no_steps"), {infinity, 0, 3.75, 3}, precision);
}

TEST_CASE("ctc_loss takes a sequence without a batch, and any blank") {
  GraphBuilder g("alignment");
  const Value scores = index(g.constant(alignment_scores(4)), {Slice{}, 0});
  const Value targets = g.constant(integers({1, 0}));
  const Value loss = aten::ctc_loss(scores, targets, Sizes{5}, Sizes{2}, 2, unreduced);
  CHECK(type_of(loss) == "float64[]");
  check_near(evaluate(g, loss), {3.398193354236}, precision);
}

TEST_CASE("distances state their sizes, and serve few rows and many") {
  GraphBuilder g("distances");
  const Value x = g.input("x", DType::Float32, {"n", 1});
  const Value all = aten::cdist(x, x);
  CHECK(type_of(all) == "float32[n, n]");
  g.output("all", all);
  g.output("pairs", aten::pdist(x));
  const Model model = g.finish();
  const NamedTensors few = run(model, {{"x", floats({1, 4, 9}, Sizes{3, 1})}});
  CHECK(numbers(few.at("all")) == Numbers{0, 3, 8, 3, 0, 5, 8, 5, 0});
  CHECK(numbers(few.at("pairs")) == Numbers{3, 8, 5});
  CHECK(numbers(run(model, {{"x", counting({30, 1})}}).at("all"))[29] == 29);
  CHECK(numbers(run(model, {{"x", counting({0, 1})}}).at("pairs")).empty());
}

TEST_CASE("losses refuse what PyTorch refuses") {
  GraphBuilder g("refusals");
  const Value x = g.input("x", DType::Float32, {2, 3});
  const Value classes = g.input("classes", DType::Int64, {2});
  CHECK_ERROR(aten::mse_loss(x, x, 3), "no reduction 3");
  CHECK_ERROR(aten::huber_loss(x, x, mean, 0.0), "delta must be positive");
  CHECK_ERROR(aten::nll_loss(x, x), "must be integers");
  CHECK_ERROR(aten::multi_margin_loss(x, classes, 3), "p must be 1 or 2");
  CHECK_ERROR(aten::cdist(x, x, -1.0), "p must not be negative");
}
