// Distributions that are drawn in a loop, in float64.

#include "families/random/draws.hpp"

namespace onnxwright::lowering {
namespace {

struct Proposal {
  Value candidate;
  /// Must be false for NaN, or the loop would never end on an invalid parameter.
  Value is_rejected;
};

Value any_of_all(Value flags) { return any_over(flags, axis_range(0, flags.rank())); }

/// For each element of `like`, the first candidate that is not rejected.
Value first_accepted(Value like, Callback<Proposal()> propose) {
  const Value all_pending = filled(like.builder(), like.shape(), true, DType::Bool);
  const Values last = while_loop(
      {like, all_pending}, [](const Values& state) { return any_of_all(state[1]); },
      [&](const Values& state) -> Values {
        const auto [candidate, is_rejected] = propose();
        return {where(state[1], candidate, state[0]), state[1] & is_rejected};
      });
  return reshape(last[0], like.shape());
}

Value uniform_like(Value like) { return open_uniform(like.builder(), like.shape()); }

constexpr double least_high_rate = 10;

/// Counts the outcomes whose cumulative probability is less than a uniform draw.
Value poisson_at_low_rate(Value rate) {
  constexpr int outcomes = 48;  // more have a probability under 2^-53
  const Values last =
      for_loop(outcomes, {filled_like(rate, 0), uniform_like(rate), exp(-rate)},
               [&](Value outcome, const Values& state) -> Values {
                 const Value probability = state[2];
                 const Value rest = state[1] - probability;
                 return {state[0] + (rest > 0), rest, probability * rate / (outcome + 1)};
               });
  return reshape(last[0], rate.shape());
}

/// Hörmann's transformed rejection (1993), whose constants these are.
Value poisson_at_high_rate(Value rate) {
  const Value b = 0.931 + 2.53 * sqrt(rate);
  const Value a = 0.02483 * b - 0.059;
  const Value inverse_alpha = 1.1239 + 1.1328 / (b - 3.4);
  return first_accepted(rate, [&]() -> Proposal {
    const Value u = uniform_like(rate) - 0.5;
    const Value margin = 0.5 - abs(u);
    const Value k = floor((2 * a / margin + b) * u + rate + 0.43);
    const Value height = uniform_like(rate) * inverse_alpha / (a / (margin * margin) + b);
    return {k, (k < 0) | (log(height) > k * log(rate) - rate - lgamma(k + 1))};
  });
}

Value poisson(Value self) {
  const Value rate = cast(self, DType::Float64);
  const Value low = poisson_at_low_rate(rate);
  const Value high = poisson_at_high_rate(max(rate, least_high_rate));
  return cast(where(rate < least_high_rate, low, high), self.dtype());
}

/// Marsaglia and Tsang's method (2000). That needs a shape of at least 1, so it draws for one more
/// and then lowers the shape by a power of a uniform draw.
Value gamma(Value shape) {
  const Value d = max(shape, 0) + 2.0 / 3;
  const Value raised = first_accepted(shape, [&]() -> Proposal {
    const Value x = standard_normal(shape.builder(), shape.shape(), DType::Float64);
    const Value root = 1 + x / sqrt(9 * d);
    const Value v = root * root * root;
    return {d * v, (v <= 0) | (log(uniform_like(shape)) > x * x / 2 + d * (1 - v + log(v)))};
  });
  return max(raised * pow(uniform_like(shape), 1 / shape),
             limits_of(DType::Float64).smallest_normal);
}

Value standard_gamma(Value self) {
  const Value drawn = gamma(cast(self, DType::Float64));
  return cast(max(drawn, limits_of(self.dtype()).smallest_normal), self.dtype());
}

Value dirichlet(Value self) {
  const Value drawn = gamma(cast(self, DType::Float64));
  const Value shares = drawn / sum_over(drawn, reduced_axes({-1}, self.rank()), true);
  const FloatLimits limits = limits_of(self.dtype());
  return cast(min(max(shares, limits.smallest_normal), 1 - limits.epsilon / 2), self.dtype());
}

/// Of n uniform draws, the middle one has a beta distribution. Whichever side of the probability it
/// falls on, it settles half of the trials.
Value binomial(Value count, Value prob) {
  const Shape shape = broadcast_shapes(count.shape(), prob.shape());
  const Value all_trials = broadcast(cast(count, DType::Float64), shape);
  const Values last = while_loop(
      {filled_like(all_trials, 0), all_trials, broadcast(cast(prob, DType::Float64), shape)},
      [](const Values& state) { return any_of_all((state[1] >= 1) & (state[1] < infinity)); },
      [](const Values& state) -> Values {
        const Value trials = state[1];
        const Value p = state[2];
        const Value rank = floor(trials / 2) + 1;
        const Value before = gamma(rank);
        const Value middle = before / (before + gamma(trials + 1 - rank));
        const Value succeeds = (middle < p) & (trials >= 1);
        return {where(succeeds, state[0] + rank, state[0]),
                where(succeeds, trials - rank, rank - 1),
                where(succeeds, (p - middle) / (1 - middle), p / middle)};
      });
  return cast(reshape(last[0], shape), count.dtype());
}

}  // namespace

void define_rejection_samplers(Table& table) {
  table.add("aten::poisson(Tensor self, Generator? generator=None) -> Tensor", poisson);
  table.add("aten::_standard_gamma(Tensor self, Generator? generator=None) -> Tensor",
            standard_gamma);
  table.add("aten::_sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor", dirichlet);
  table.add("aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor",
            binomial);
}

}  // namespace onnxwright::lowering
