// Losses that compare each element with its own target.

#include <numbers>

#include "families/loss/reduction.hpp"

namespace onnxwright::lowering {
namespace {

Value mse_loss(Value self, Value target, std::int64_t reduction) {
  return in_formula(self, target, [&](Value x, Value y) {
    const Value error = x - y;
    return reduced_loss(error * error, reduction);
  });
}

Value l1_loss(Value self, Value target, std::int64_t reduction) {
  return reduced_loss(abs(self - target), reduction);
}

Value l1_loss_complex(const Complex& self, const Complex& target, std::int64_t reduction) {
  return reduced_loss(magnitude(self - target), reduction);
}

Value smooth_l1_loss(Value self, Value target, std::int64_t reduction, double beta) {
  if (beta < 0) throw Error("beta must not be negative");
  return in_formula(self, target, [&](Value x, Value y) {
    const Value error = abs(x - y);
    if (beta == 0) return reduced_loss(error, reduction);
    const Value quadratic = error * error / (2 * beta);
    const Value linear = error - beta / 2;
    return reduced_loss(where(error < beta, quadratic, linear), reduction);
  });
}

Value huber_loss(Value self, Value target, std::int64_t reduction, double delta) {
  if (delta <= 0) throw Error("delta must be positive");
  return in_formula(self, target, [&](Value x, Value y) {
    const Value error = abs(x - y);
    const Value slope = min(error, delta);
    return reduced_loss(slope * (error - slope / 2), reduction);
  });
}

Value weighted(Value losses, const OptionalValue& weight) {
  return weight ? losses * as_dtype_of(losses, *weight) : losses;
}

Value binary_cross_entropy(Value self, Value target, const OptionalValue& weight,
                           std::int64_t reduction) {
  // PyTorch's bound, which keeps the loss of a certain prediction finite.
  constexpr double least_logarithm = -100;
  return in_formula(self, [&](Value p) {
    // The two may differ in axes of size 1, and do not broadcast.
    const Value y = as_dtype_of(p, target.rank() == p.rank() ? target : reshape(target, p.shape()));
    const Value of_positive = y * max(log(p), least_logarithm);
    const Value log_complement = max(log1p(-p), least_logarithm);
    return reduced_loss(weighted((y - 1) * log_complement - of_positive, weight), reduction);
  });
}

Value binary_cross_entropy_with_logits(GraphBuilder& builder, Value self, Value target,
                                       const OptionalValue& weight, const OptionalValue& pos_weight,
                                       std::int64_t reduction) {
  const Value x = for_formula(self);
  const Value y = for_formula(target);
  Value log_p = aten::call(builder, "aten::log_sigmoid", {x})[0];
  if (pos_weight) log_p *= (for_formula(*pos_weight) - 1) * y + 1;
  return reduced_loss(weighted((1 - y) * x - log_p, weight), reduction, {target});
}

Value kl_div(GraphBuilder& builder, Value self, Value target, std::int64_t reduction,
             bool log_target) {
  return in_formula(self, target, [&](Value x, Value y) {
    if (log_target) {
      const Value p = exp(y);
      return reduced_loss(p * (y - x), reduction);
    }
    const Value y_log_y = aten::call(builder, "aten::xlogy.Tensor", {y, y})[0];
    return reduced_loss(y_log_y - y * x, reduction);
  });
}

/// Stirling's approximation of log(n!), and 0 up to 1.
Value log_factorial(Value n) {
  const Value leading = n * log(n) - n;
  const Value approximation = leading + log(n * (2 * std::numbers::pi)) / 2;
  return where(n <= 1, 0, approximation);
}

Value poisson_nll_loss(Value input, Value target, bool log_input, bool full, double eps,
                       std::int64_t reduction) {
  const Value x = at_working_precision(input);
  const Value count = at_working_precision(target);
  const Value rate = log_input ? exp(x) : x;
  Value losses = rate - count * (log_input ? x : log(x + eps));
  if (full) losses += log_factorial(count);
  return reduced_loss(losses, reduction, {input, target});
}

Value soft_margin_loss(Value self, Value target, std::int64_t reduction) {
  return in_formula(self, [&](Value x) {
    Value odds = exp(-(x * as_dtype_of(x, target)));
    // PyTorch holds the odds in the input's dtype, where they soon overflow.
    if (self.dtype() == DType::Float16) {
      odds = where(odds > limits_of(DType::Float16).largest, infinity, odds);
    }
    return reduced_loss(log1p(odds), reduction);
  });
}

}  // namespace

void define_elementwise_losses(Table& table) {
  table.add("aten::mse_loss(Tensor self, Tensor target, int reduction=1) -> Tensor", mse_loss);
  table.add("aten::l1_loss(Tensor self, Tensor target, int reduction=1) -> Tensor", l1_loss)
      .on_complex(l1_loss_complex);
  table.add(
      "aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=1, float beta=1.) -> Tensor",
      smooth_l1_loss);
  table.add(
      "aten::huber_loss(Tensor self, Tensor target, int reduction=1, float delta=1.) -> Tensor",
      huber_loss);
  table.add(
      "aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int "
      "reduction=1) -> Tensor",
      binary_cross_entropy);
  table.add(
      "aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, "
      "Tensor? pos_weight=None, int reduction=1) -> Tensor",
      binary_cross_entropy_with_logits);
  table.add(
      "aten::kl_div(Tensor self, Tensor target, int reduction=1, *, bool log_target=False) -> "
      "Tensor",
      kl_div);
  table.add(
      "aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, "
      "int reduction) -> Tensor",
      poisson_nll_loss);
  table.add("aten::soft_margin_loss(Tensor self, Tensor target, int reduction=1) -> Tensor",
            soft_margin_loss);
}

}  // namespace onnxwright::lowering
