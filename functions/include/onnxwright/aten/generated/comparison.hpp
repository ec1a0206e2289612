// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::eq.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::eq.Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::eq(Tensor self, Tensor other) -> Tensor`
Value eq(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::ne.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::ne.Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::ne(Tensor self, Tensor other) -> Tensor`
Value ne(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor`
Value not_equal(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::lt.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::lt.Scalar(Tensor self, Scalar other) -> Tensor`
Value lt(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::less.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::less.Scalar(Tensor self, Scalar other) -> Tensor`
Value less(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::le.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::le.Scalar(Tensor self, Scalar other) -> Tensor`
Value le(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor`
Value less_equal(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::gt.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::gt.Scalar(Tensor self, Scalar other) -> Tensor`
Value gt(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::greater.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::greater.Scalar(Tensor self, Scalar other) -> Tensor`
Value greater(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::ge.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::ge.Scalar(Tensor self, Scalar other) -> Tensor`
Value ge(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`
Value greater_equal(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::equal(Tensor self, Tensor other) -> bool`
Value equal(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::isclose(Tensor self, Tensor other, float rtol=1.0000000000000001e-05, float atol=1e-08, bool equal_nan=False) -> Tensor`
Value isclose(const TensorLike& self, const TensorLike& other, double rtol = 1e-05, double atol = 1e-08, Flag equal_nan = false, Location line = Location::current());

/// `aten::allclose(Tensor self, Tensor other, float rtol=1.0000000000000001e-05, float atol=1e-08, bool equal_nan=False) -> bool`
Value allclose(const TensorLike& self, const TensorLike& other, double rtol = 1e-05, double atol = 1e-08, Flag equal_nan = false, Location line = Location::current());

/// `aten::isnan(Tensor self) -> Tensor`
Value isnan(const TensorLike& self, Location line = Location::current());

/// `aten::isinf(Tensor self) -> Tensor`
Value isinf(const TensorLike& self, Location line = Location::current());

/// `aten::isfinite(Tensor self) -> Tensor`
Value isfinite(const TensorLike& self, Location line = Location::current());

/// `aten::isposinf(Tensor self) -> Tensor`
Value isposinf(const TensorLike& self, Location line = Location::current());

/// `aten::isneginf(Tensor self) -> Tensor`
Value isneginf(const TensorLike& self, Location line = Location::current());

/// `aten::isreal(Tensor self) -> Tensor`
Value isreal(const TensorLike& self, Location line = Location::current());

/// `aten::logical_not(Tensor self) -> Tensor`
Value logical_not(const TensorLike& self, Location line = Location::current());

/// `aten::logical_and(Tensor self, Tensor other) -> Tensor`
Value logical_and(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::logical_or(Tensor self, Tensor other) -> Tensor`
Value logical_or(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::logical_xor(Tensor self, Tensor other) -> Tensor`
Value logical_xor(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::bitwise_not(Tensor self) -> Tensor`
Value bitwise_not(const TensorLike& self, Location line = Location::current());

/// `aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
Value bitwise_and(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
Value bitwise_or(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
Value bitwise_xor(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
Value bitwise_left_shift(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
Value bitwise_right_shift(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`
/// `aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`
/// `aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`
/// `aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`
Value where(const TensorLike& condition, const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor`
/// `aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`
Value masked_fill(const TensorLike& self, const TensorLike& mask, const Operand& value, Location line = Location::current());

/// `aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor`
Value nan_to_num(const TensorLike& self, const Optional<double>& nan = none, const Optional<double>& posinf = none, const Optional<double>& neginf = none, Location line = Location::current());

/// `aten::maximum(Tensor self, Tensor other) -> Tensor`
Value maximum(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::max.other(Tensor self, Tensor other) -> Tensor`
Value max(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::minimum(Tensor self, Tensor other) -> Tensor`
Value minimum(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::min.other(Tensor self, Tensor other) -> Tensor`
Value min(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::fmax(Tensor self, Tensor other) -> Tensor`
Value fmax(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::fmin(Tensor self, Tensor other) -> Tensor`
Value fmin(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
/// `aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
Value clamp(const TensorLike& self, const Operand& min = none, const Operand& max = none, Location line = Location::current());

/// `aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
/// `aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
Value clip(const TensorLike& self, const Operand& min = none, const Operand& max = none, Location line = Location::current());

/// `aten::clamp_min(Tensor self, Scalar min) -> Tensor`
/// `aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`
Value clamp_min(const TensorLike& self, const Operand& min, Location line = Location::current());

/// `aten::clamp_max(Tensor self, Scalar max) -> Tensor`
/// `aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`
Value clamp_max(const TensorLike& self, const Operand& max, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

/// `prims::eq(Tensor self, Tensor other) -> Tensor`
Value eq(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::ne(Tensor self, Tensor other) -> Tensor`
Value ne(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::lt(Tensor self, Tensor other) -> Tensor`
Value lt(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::le(Tensor self, Tensor other) -> Tensor`
Value le(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::gt(Tensor self, Tensor other) -> Tensor`
Value gt(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::ge(Tensor self, Tensor other) -> Tensor`
Value ge(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::isfinite(Tensor self) -> Tensor`
Value isfinite(const TensorLike& self, Location line = Location::current());

/// `prims::bitwise_not(Tensor self) -> Tensor`
Value bitwise_not(const TensorLike& self, Location line = Location::current());

/// `prims::bitwise_and(Tensor self, Tensor other) -> Tensor`
Value bitwise_and(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::bitwise_or(Tensor self, Tensor other) -> Tensor`
Value bitwise_or(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::bitwise_xor(Tensor self, Tensor other) -> Tensor`
Value bitwise_xor(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::shift_left(Tensor self, Tensor other) -> Tensor`
Value shift_left(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::shift_right_arithmetic(Tensor self, Tensor other) -> Tensor`
Value shift_right_arithmetic(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::where(Tensor pred, Tensor a, Tensor b) -> Tensor`
Value where(const TensorLike& pred, const TensorLike& a, const TensorLike& b, Location line = Location::current());

/// `prims::maximum(Tensor self, Tensor other) -> Tensor`
Value maximum(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::minimum(Tensor self, Tensor other) -> Tensor`
Value minimum(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::fmax(Tensor self, Tensor other) -> Tensor`
Value fmax(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::fmin(Tensor self, Tensor other) -> Tensor`
Value fmin(const TensorLike& self, const TensorLike& other, Location line = Location::current());

}  // namespace onnxwright::aten::prims

// NOLINTEND
