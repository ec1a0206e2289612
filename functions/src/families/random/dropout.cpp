// Layers that add noise in training, and none otherwise.

#include <cmath>

#include "families/adding.hpp"
#include "families/random/draws.hpp"

namespace onnxwright::lowering {
namespace {

enum class Unit : std::uint8_t { Element, Channel };

/// Which units are kept, in a shape that broadcasts against `input`.
Value kept_units(Value input, double p, Unit unit) {
  Shape shape = input.shape();
  if (unit == Unit::Channel) {
    if (input.rank() < 2) throw Error("the input must have a batch and a channel axis");
    shape = joined(sizes_between(input, 0, 2), Shape(input.rank() - 2, 1));
  }
  return coin_flips(input.builder(), shape, 1 - p);
}

/// A product, so that a NaN or an infinity that is dropped leaves NaN, as in PyTorch.
Value masked(Value x, Value mask, double scale) {
  return in_formula(x, mask, [&](Value wide, Value kept) { return wide * kept * scale; });
}

Value rescaled(Value x, Value kept, double p) { return masked(x, kept, p == 1 ? 0 : 1 / (1 - p)); }

/// Dropped units take SELU's lower limit. Then an affine map restores mean 0 and variance 1.
Value saturated(Value x, Value kept, double p) {
  constexpr double limit = 1.7580993408473766;
  const double scale = 1 / std::sqrt((limit * limit * p + 1) * (1 - p));
  return in_formula(x, kept, [&](Value wide, Value is_kept) {
    return ((wide + limit) * is_kept + limit * (p - 1)) * scale;
  });
}

template <Unit Dropped, Value (*Drop)(Value, Value, double)>
Value dropout(Value input, double p, bool train) {
  if (!is_probability(p)) throw Error("p must lie between 0 and 1");
  if (!train || p == 0 || is_empty(input)) return input;
  if (p == 1) return aten::call(input.builder(), "aten::mul.Scalar", {input, false})[0];
  if (holds_complex(input) || !is_floating(input.dtype())) {
    throw Error("training needs real floating-point numbers");
  }
  return Drop(input, kept_units(input, p, Dropped), p);
}

std::pair<Value, Value> native_dropout(Value input, double p, std::optional<bool> train) {
  if (!train.value_or(true))
    return {input, filled(input.builder(), input.shape(), true, DType::Bool)};
  const Value kept = kept_units(input, p, Unit::Element);
  return {rescaled(input, kept, p), kept};
}

/// The result, and the slopes if they are drawn.
std::pair<Value, Value> random_leak(Value self, double lower, double upper, bool training) {
  if (lower > upper) throw Error("the lower bound is greater than the upper one");
  GraphBuilder& builder = self.builder();
  if (!training) {
    return {aten::call(builder, "aten::leaky_relu", {self, (lower + upper) / 2})[0], Value()};
  }
  const Value drawn = aten::call(builder, "aten::uniform", {self, lower, upper})[0];
  const Value slopes = where(self <= 0, drawn, 1);
  return {self * slopes, slopes};
}

std::pair<Value, Value> rrelu_with_noise(Value self, Value noise, double lower, double upper,
                                         bool training) {
  const auto [result, slopes] = random_leak(self, lower, upper, training);
  return {result, training ? slopes : noise};
}

}  // namespace

void define_dropouts(Table& table) {
  const auto add = [&](const std::string& name, aten::binding::Body body) {
    add_for_any_dtype(table, name + "(Tensor input, float p, bool train) -> Tensor", body);
  };
  add("aten::dropout", dropout<Unit::Element, rescaled>);
  add("aten::feature_dropout", dropout<Unit::Channel, rescaled>);
  add("aten::alpha_dropout", dropout<Unit::Element, saturated>);
  add("aten::feature_alpha_dropout", dropout<Unit::Channel, saturated>);
  table.add("aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)",
            native_dropout);
  table
      .add("aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor",
           masked)
      .on_parts("grad_output");

  const std::string bounds =
      "Scalar lower=0.125, Scalar upper=0.33333333333333331, bool training=False, Generator? "
      "generator=None) -> ";
  table.add("aten::rrelu(Tensor self, " + bounds + "Tensor",
            [](Value self, double lower, double upper, bool training) {
              return random_leak(self, lower, upper, training).first;
            });
  table
      .add("aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, " + bounds + "Tensor",
           [](Value self, Value, double lower, double upper, bool training) {
             return random_leak(self, lower, upper, training);
           })
      .writes("noise");
  table.add("aten::rrelu_with_noise_functional(Tensor self, Tensor noise, " + bounds +
                "(Tensor, Tensor noise_out)",
            rrelu_with_noise);
}

}  // namespace onnxwright::lowering
