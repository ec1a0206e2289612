// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/comparison.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value eq(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::eq.Tensor", "aten::eq.Scalar", "aten::eq.default"}, ArgumentList{self.operand, other}, line)[0];
}

Value ne(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::ne.Tensor", "aten::ne.Scalar", "aten::ne.default"}, ArgumentList{self.operand, other}, line)[0];
}

Value not_equal(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::not_equal.Tensor", "aten::not_equal.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value lt(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::lt.Tensor", "aten::lt.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value less(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::less.Tensor", "aten::less.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value le(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::le.Tensor", "aten::le.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value less_equal(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::less_equal.Tensor", "aten::less_equal.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value gt(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::gt.Tensor", "aten::gt.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value greater(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::greater.Tensor", "aten::greater.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value ge(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::ge.Tensor", "aten::ge.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value greater_equal(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::greater_equal.Tensor", "aten::greater_equal.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value equal(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::equal.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value isclose(const TensorLike& self, const TensorLike& other, double rtol, double atol, Flag equal_nan, Location line) {
  return binding::call_typed(nullptr, {"aten::isclose.default"}, ArgumentList{self.operand, other.operand, rtol, atol, equal_nan.value}, line)[0];
}

Value allclose(const TensorLike& self, const TensorLike& other, double rtol, double atol, Flag equal_nan, Location line) {
  return binding::call_typed(nullptr, {"aten::allclose.default"}, ArgumentList{self.operand, other.operand, rtol, atol, equal_nan.value}, line)[0];
}

Value isnan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::isnan.default"}, ArgumentList{self.operand}, line)[0];
}

Value isinf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::isinf.default"}, ArgumentList{self.operand}, line)[0];
}

Value isfinite(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::isfinite.default"}, ArgumentList{self.operand}, line)[0];
}

Value isposinf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::isposinf.default"}, ArgumentList{self.operand}, line)[0];
}

Value isneginf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::isneginf.default"}, ArgumentList{self.operand}, line)[0];
}

Value isreal(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::isreal.default"}, ArgumentList{self.operand}, line)[0];
}

Value logical_not(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::logical_not.default"}, ArgumentList{self.operand}, line)[0];
}

Value logical_and(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::logical_and.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value logical_or(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::logical_or.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value logical_xor(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::logical_xor.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value bitwise_not(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::bitwise_not.default"}, ArgumentList{self.operand}, line)[0];
}

Value bitwise_and(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::bitwise_and.Tensor", "aten::bitwise_and.Scalar", "aten::bitwise_and.Scalar_Tensor"}, ArgumentList{self, other}, line)[0];
}

Value bitwise_or(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::bitwise_or.Tensor", "aten::bitwise_or.Scalar", "aten::bitwise_or.Scalar_Tensor"}, ArgumentList{self, other}, line)[0];
}

Value bitwise_xor(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::bitwise_xor.Tensor", "aten::bitwise_xor.Scalar", "aten::bitwise_xor.Scalar_Tensor"}, ArgumentList{self, other}, line)[0];
}

Value bitwise_left_shift(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::bitwise_left_shift.Tensor", "aten::bitwise_left_shift.Tensor_Scalar", "aten::bitwise_left_shift.Scalar_Tensor"}, ArgumentList{self, other}, line)[0];
}

Value bitwise_right_shift(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::bitwise_right_shift.Tensor", "aten::bitwise_right_shift.Tensor_Scalar", "aten::bitwise_right_shift.Scalar_Tensor"}, ArgumentList{self, other}, line)[0];
}

Value where(const TensorLike& condition, const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::where.self", "aten::where.ScalarOther", "aten::where.ScalarSelf", "aten::where.Scalar"}, ArgumentList{condition.operand, self, other}, line)[0];
}

Value masked_fill(const TensorLike& self, const TensorLike& mask, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::masked_fill.Scalar", "aten::masked_fill.Tensor"}, ArgumentList{self.operand, mask.operand, value}, line)[0];
}

Value nan_to_num(const TensorLike& self, const Optional<double>& nan, const Optional<double>& posinf, const Optional<double>& neginf, Location line) {
  return binding::call_typed(nullptr, {"aten::nan_to_num.default"}, ArgumentList{self.operand, nan.value, posinf.value, neginf.value}, line)[0];
}

Value maximum(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::maximum.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value max(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::max.other"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value minimum(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::minimum.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value min(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::min.other"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value fmax(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::fmax.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value fmin(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::fmin.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value clamp(const TensorLike& self, const Operand& min, const Operand& max, Location line) {
  return binding::call_typed(nullptr, {"aten::clamp.default", "aten::clamp.Tensor"}, ArgumentList{self.operand, min, max}, line)[0];
}

Value clip(const TensorLike& self, const Operand& min, const Operand& max, Location line) {
  return binding::call_typed(nullptr, {"aten::clip.default", "aten::clip.Tensor"}, ArgumentList{self.operand, min, max}, line)[0];
}

Value clamp_min(const TensorLike& self, const Operand& min, Location line) {
  return binding::call_typed(nullptr, {"aten::clamp_min.default", "aten::clamp_min.Tensor"}, ArgumentList{self.operand, min}, line)[0];
}

Value clamp_max(const TensorLike& self, const Operand& max, Location line) {
  return binding::call_typed(nullptr, {"aten::clamp_max.default", "aten::clamp_max.Tensor"}, ArgumentList{self.operand, max}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value eq(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::eq.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value ne(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::ne.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value lt(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::lt.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value le(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::le.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value gt(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::gt.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value ge(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::ge.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value isfinite(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::isfinite.default"}, ArgumentList{self.operand}, line)[0];
}

Value bitwise_not(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::bitwise_not.default"}, ArgumentList{self.operand}, line)[0];
}

Value bitwise_and(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::bitwise_and.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value bitwise_or(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::bitwise_or.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value bitwise_xor(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::bitwise_xor.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value shift_left(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::shift_left.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value shift_right_arithmetic(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::shift_right_arithmetic.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value where(const TensorLike& pred, const TensorLike& a, const TensorLike& b, Location line) {
  return binding::call_typed(nullptr, {"prims::where.default"}, ArgumentList{pred.operand, a.operand, b.operand}, line)[0];
}

Value maximum(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::maximum.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value minimum(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::minimum.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value fmax(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::fmax.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value fmin(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::fmin.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
