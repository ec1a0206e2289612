#pragma once

// What the special functions are written with. They compute in float64 for every dtype, from
// coefficients that are worked out as the model is built.

#include <span>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// `Formula`, which takes and gives float64, as a lowering for any real dtype.
template <Value (*Formula)(Value)>
Value in_float64(Value self) {
  return in_formula(self, [](Value x) { return as_dtype_of(x, Formula(cast(x, DType::Float64))); });
}

template <Value (*Formula)(Value, Value)>
Value pair_in_float64(const Operand& self, const Operand& other) {
  return in_formula(self, other, [](Value a, Value b) {
    const Value wide = cast(a, DType::Float64);
    return as_dtype_of(a, Formula(wide, cast(b, DType::Float64)));
  });
}

/// The sum of `coefficients[k] * x^k`. There must be at least two.
Value power_series(Value x, std::span<const double> coefficients);

struct Interval {
  double low;
  double high;
};

/// The polynomial in `x` that agrees with `function` at `count` Chebyshev points of the interval.
/// For a smooth function that is nearly the best of its degree. The ends are not among the points.
Value interpolated(Value x, Interval interval, int count, Callback<double(double)> function);

}  // namespace onnxwright::lowering
