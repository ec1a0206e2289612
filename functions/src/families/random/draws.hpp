#pragma once

// The draws that the distributions are made of. All come from `rand`, whose nodes are independent
// of one another; those of ONNX's other random operators are not, in ONNX Runtime.

#include <numbers>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// Float64s from (0, 1), whose logarithms are finite and not zero.
inline Value open_uniform(GraphBuilder& builder, const Shape& shape) {
  constexpr double half_a_step = 0x1p-49;
  return rand(builder, shape, {.dtype = DType::Float64}) + half_a_step;
}

/// By the method of Box and Muller, in the `formula_dtype` of `dtype`.
inline Value standard_normal(GraphBuilder& builder, const Shape& shape, DType dtype) {
  const Value pair = rand(builder, joined({2}, shape), {.dtype = formula_dtype(dtype)});
  const Value radius = sqrt(-2 * log(1 - taken(pair, 0, 0)));
  return radius * cos(2 * std::numbers::pi * taken(pair, 0, 1));
}

inline bool is_probability(double p) { return p >= 0 && p <= 1; }

/// Bools that are true with a probability, which is a number or broadcasts to `shape`.
inline Value coin_flips(GraphBuilder& builder, const Shape& shape, const Operand& probability) {
  if (const auto p = known_number(probability); p && !is_probability(p->to_double())) {
    throw Error("a probability must lie between 0 and 1, but is " + to_string(*p));
  }
  const Value chance = for_formula(builder.value(probability));
  if (chance.rank() > std::ssize(shape)) {
    throw Error("the probabilities have more axes than the result");
  }
  return rand(builder, shape, {.dtype = chance.dtype()}) < chance;
}

}  // namespace onnxwright::lowering
