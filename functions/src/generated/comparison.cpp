// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/comparison.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value eq(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::eq.Tensor", "aten::eq.Scalar", "aten::eq.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value ne(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::ne.Tensor", "aten::ne.Scalar", "aten::ne.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value not_equal(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::not_equal.Tensor", "aten::not_equal.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value lt(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::lt.Tensor", "aten::lt.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value less(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::less.Tensor", "aten::less.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value le(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::le.Tensor", "aten::le.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value less_equal(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::less_equal.Tensor", "aten::less_equal.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value gt(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::gt.Tensor", "aten::gt.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value greater(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::greater.Tensor", "aten::greater.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value ge(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::ge.Tensor", "aten::ge.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value greater_equal(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::greater_equal.Tensor", "aten::greater_equal.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value equal(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::equal.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value isclose(const TensorLike& self, const TensorLike& other, double rtol, double atol, Flag equal_nan, Location line) {
  static const binding::Twins twins{"aten::isclose.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, rtol, atol, equal_nan.value}, line);
}

Value allclose(const TensorLike& self, const TensorLike& other, double rtol, double atol, Flag equal_nan, Location line) {
  static const binding::Twins twins{"aten::allclose.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, rtol, atol, equal_nan.value}, line);
}

Value isnan(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::isnan.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value isinf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::isinf.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value isfinite(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::isfinite.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value isposinf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::isposinf.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value isneginf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::isneginf.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value isreal(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::isreal.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value logical_not(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::logical_not.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value logical_and(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::logical_and.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value logical_or(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::logical_or.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value logical_xor(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::logical_xor.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value bitwise_not(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::bitwise_not.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bitwise_and(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::bitwise_and.Tensor", "aten::bitwise_and.Scalar", "aten::bitwise_and.Scalar_Tensor"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value bitwise_or(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::bitwise_or.Tensor", "aten::bitwise_or.Scalar", "aten::bitwise_or.Scalar_Tensor"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value bitwise_xor(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::bitwise_xor.Tensor", "aten::bitwise_xor.Scalar", "aten::bitwise_xor.Scalar_Tensor"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value bitwise_left_shift(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::bitwise_left_shift.Tensor", "aten::bitwise_left_shift.Tensor_Scalar", "aten::bitwise_left_shift.Scalar_Tensor"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value bitwise_right_shift(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::bitwise_right_shift.Tensor", "aten::bitwise_right_shift.Tensor_Scalar", "aten::bitwise_right_shift.Scalar_Tensor"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value where(const TensorLike& condition, const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::where.self", "aten::where.ScalarOther", "aten::where.ScalarSelf", "aten::where.Scalar"};
  return twins.value(nullptr, ArgumentList{condition.operand, self, other}, line);
}

Value masked_fill(const TensorLike& self, const TensorLike& mask, const Operand& value, Location line) {
  static const binding::Twins twins{"aten::masked_fill.Scalar", "aten::masked_fill.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, mask.operand, value}, line);
}

Value nan_to_num(const TensorLike& self, const Optional<double>& nan, const Optional<double>& posinf, const Optional<double>& neginf, Location line) {
  static const binding::Twins twins{"aten::nan_to_num.default"};
  return twins.value(nullptr, ArgumentList{self.operand, nan.value, posinf.value, neginf.value}, line);
}

Value maximum(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::maximum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value max(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::max.other"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value minimum(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::minimum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value min(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::min.other"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value fmax(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::fmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value fmin(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::fmin.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value clamp(const TensorLike& self, const Operand& min, const Operand& max, Location line) {
  static const binding::Twins twins{"aten::clamp.default", "aten::clamp.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, min, max}, line);
}

Value clip(const TensorLike& self, const Operand& min, const Operand& max, Location line) {
  static const binding::Twins twins{"aten::clip.default", "aten::clip.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, min, max}, line);
}

Value clamp_min(const TensorLike& self, const Operand& min, Location line) {
  static const binding::Twins twins{"aten::clamp_min.default", "aten::clamp_min.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, min}, line);
}

Value clamp_max(const TensorLike& self, const Operand& max, Location line) {
  static const binding::Twins twins{"aten::clamp_max.default", "aten::clamp_max.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, max}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value eq(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::eq.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value ne(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::ne.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value lt(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::lt.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value le(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::le.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value gt(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::gt.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value ge(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::ge.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value isfinite(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::isfinite.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bitwise_not(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::bitwise_not.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bitwise_and(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::bitwise_and.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value bitwise_or(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::bitwise_or.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value bitwise_xor(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::bitwise_xor.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value shift_left(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::shift_left.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value shift_right_arithmetic(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::shift_right_arithmetic.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value where(const TensorLike& pred, const TensorLike& a, const TensorLike& b, Location line) {
  static const binding::Twins twins{"prims::where.default"};
  return twins.value(nullptr, ArgumentList{pred.operand, a.operand, b.operand}, line);
}

Value maximum(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::maximum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value minimum(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::minimum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value fmax(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::fmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value fmin(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::fmin.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
