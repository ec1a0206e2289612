// Variances and covariances, of real and complex tensors.

#include "families/reduction/arguments.hpp"

namespace onnxwright::lowering {
namespace {

/// Subtracts the mean first, since the mean of the squares would cancel against its square.
Value biased_variance(Value x, const Sizes& axes, bool keepdim) {
  const Value deviation = x - mean_over(x, axes, true);
  return mean_over(deviation * deviation, axes, keepdim);
}

/// In the dtype of `for_formula`. With no degree of freedom left, it is infinite or NaN.
Value variance(Value self, const Sizes& axes, double correction, bool keepdim) {
  Value biased = biased_variance(for_formula(real_part(inexact(self))), axes, keepdim);
  if (holds_complex(self)) {
    biased += biased_variance(for_formula(imaginary_part(self)), axes, keepdim);
  }
  if (correction == 0) return biased;
  const Dim count = product(sizes_at(self, axes));
  if (count.is_constant() && static_cast<double>(count.constant()) > correction) {
    const auto samples = static_cast<double>(count.constant());
    return biased * (samples / (samples - correction));
  }
  const Value samples = as_dtype_of(biased, count);
  return biased * (samples / max(samples - correction, 0));
}

enum class Spread : std::uint8_t { Variance, StandardDeviation };

template <Spread Measure, bool WithMean>
Values spread(Value self, Dims dim, std::optional<double> correction, bool keepdim) {
  const Sizes axes = axes_of(self, dim);
  const Value squared = variance(self, axes, correction.value_or(1), keepdim);
  const Value measure = cast(Measure == Spread::Variance ? squared : sqrt(squared), self.dtype());
  if (!WithMean) return {measure};
  // The axis of a complex tensor's parts is the last, and so is not among `axes`.
  const Value mean = mean_over(view_as_real(self), axes, keepdim);
  return {measure, holds_complex(self) ? view_as_complex(mean) : mean};
}

/// `unbiased` reads as a correction of 1 or 0.
template <Spread Measure, bool WithMean>
void add_spread(Table& table, const std::string& name) {
  constexpr auto along = spread<Measure, WithMean>;
  constexpr auto whole = [](Value self, double unbiased) {
    return along(self, {}, unbiased, false);
  };
  const std::string results = WithMean ? " -> (Tensor, Tensor)" : " -> Tensor";
  table.add(name + "(Tensor self, bool unbiased=True)" + results, whole).on_complex(whole);
  table
      .add(
          name + ".dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False)" + results,
          along)
      .also(name +
            ".correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool "
            "keepdim=False)" +
            results)
      .on_complex(along);
}

Value primitive_variance(Value inp, Dims dims, std::optional<double> correction, DType dtype) {
  return cast(variance(inp, axes_of(inp, dims), correction.value_or(1), false),
              dtype_or(dtype, inp.dtype()));
}

/// A matrix with a row for each variable. A real tensor's has no imaginary part.
Complex covariances(Value self, std::int64_t correction, OptionalValue fweights,
                    OptionalValue aweights, DType dtype) {
  const Shape shape = torch_shape(self);
  if (shape.size() > 2 || self.dtype() == DType::Bool) {
    throw Error("expected numbers along at most two axes");
  }
  const Dim count = shape.empty() ? 1 : shape.back();
  Value weights = filled(self.builder(), {count}, 1, formula_dtype(dtype));
  for (const OptionalValue& factor : {fweights, aweights}) {
    if (factor) weights *= reshape(as_dtype_of(weights, *factor), {count});
  }
  const Value total = sum_over(weights, {0});
  Value lost = as_dtype_of(total, correction);
  if (aweights) lost *= sum_over(weights * as_dtype_of(weights, *aweights), {0}) / total;
  const Value freedom = max(total - lost, 0);

  const auto centred = [&](Value part) {
    const Value x = reshape(as_dtype_of(weights, part), {shape.size() == 2 ? shape[0] : 1, count});
    return x - sum_over(x * weights, {1}, true) / total;
  };
  const auto between = [&](Value a, Value b) {
    return matrix_product(a, swapped(b * weights, 0, 1)) / freedom;
  };
  const Value real = centred(real_part(self));
  if (!holds_complex(self)) return {between(real, real), Value()};
  const Value imag = centred(imaginary_part(self));
  return {between(real, real) + between(imag, imag), between(imag, real) - between(real, imag)};
}

/// `change` applied to the parts that the matrix has. One variable gives a scalar.
Value as_result(const Complex& matrix, DType dtype, Callback<Value(Value)> change) {
  const auto finished = [&](Value part) {
    return squeezed(cast(change(part), dtype), part.size(0) == 1 ? Sizes{0, 1} : Sizes());
  };
  return matrix.imag.has_value() ? from_parts(each_part(matrix, finished)) : finished(matrix.real);
}

Value cov(Value self, std::int64_t correction, OptionalValue fweights, OptionalValue aweights) {
  const DType dtype =
      floating_dtype(aweights ? promote_types(self.dtype(), aweights->dtype()) : self.dtype());
  return as_result(covariances(self, correction, fweights, aweights, dtype), dtype,
                   [](Value part) { return part; });
}

Value corrcoef(Value self) {
  const DType dtype = floating_dtype(self.dtype());
  const Complex matrix = covariances(self, 1, {}, {}, dtype);
  const Value diagonal = positions(self.builder(), matrix.real.size(0));
  const Value deviations = sqrt(load(matrix.real, {diagonal, diagonal}));
  return as_result(matrix, dtype, [&](Value part) {
    // Rounding can carry a quotient past 1.
    return min(max(part / unsqueezed(deviations, {1}) / deviations, -1), 1);
  });
}

}  // namespace

void define_moments(Table& table) {
  add_spread<Spread::Variance, false>(table, "aten::var");
  add_spread<Spread::Variance, true>(table, "aten::var_mean");
  add_spread<Spread::StandardDeviation, false>(table, "aten::std");
  add_spread<Spread::StandardDeviation, true>(table, "aten::std_mean");
  table
      .add(
          "prims::var(Tensor inp, int[]? dims, float? correction=1, *, ScalarType? "
          "output_dtype=None) -> Tensor",
          primitive_variance)
      .on_complex(primitive_variance);
  table
      .add(
          "aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? "
          "aweights=None) -> Tensor",
          cov)
      .on_complex(cov);
  table.add("aten::corrcoef(Tensor self) -> Tensor", corrcoef).on_complex(corrcoef);
}

}  // namespace onnxwright::lowering
