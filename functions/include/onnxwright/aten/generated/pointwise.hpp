// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
/// `aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
Value add(const TensorLike& self, const Operand& other, const Operand& alpha = 1, Location line = Location::current());

/// `aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
/// `aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
Value sub(const TensorLike& self, const Operand& other, const Operand& alpha = 1, Location line = Location::current());

/// `aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
/// `aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
Value subtract(const TensorLike& self, const Operand& other, const Operand& alpha = 1, Location line = Location::current());

/// `aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
/// `aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
Value rsub(const TensorLike& self, const Operand& other, const Operand& alpha = 1, Location line = Location::current());

/// `aten::neg(Tensor self) -> Tensor`
Value neg(const TensorLike& self, Location line = Location::current());

/// `aten::negative(Tensor self) -> Tensor`
Value negative(const TensorLike& self, Location line = Location::current());

/// `aten::positive(Tensor(a) self) -> Tensor(a)`
Value positive(const TensorLike& self, Location line = Location::current());

/// `aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
Value addcmul(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value = 1, Location line = Location::current());

/// `aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
Value addcdiv(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value = 1, Location line = Location::current());

/// `aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`
/// `aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`
Value lerp(const TensorLike& self, const TensorLike& end, const Operand& weight, Location line = Location::current());

/// `aten::mul.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::mul.Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::mul(Tensor self, Tensor other) -> Tensor`
Value mul(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor`
Value multiply(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::square(Tensor self) -> Tensor`
Value square(const TensorLike& self, Location line = Location::current());

/// `aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
/// `aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
/// `aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor`
Value pow(const Operand& self, const Operand& exponent, Location line = Location::current());

/// `aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
/// `aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
/// `aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`
Value float_power(const Operand& self, const Operand& exponent, Location line = Location::current());

/// `aten::div.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::div.Scalar(Tensor self, Scalar other) -> Tensor`
Value div(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::divide.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::divide.Scalar(Tensor self, Scalar other) -> Tensor`
Value divide(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor`
Value true_divide(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
/// `aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
Value div(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line = Location::current());

/// `aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
/// `aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
Value divide(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line = Location::current());

/// `aten::floor_divide(Tensor self, Tensor other) -> Tensor`
/// `aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`
Value floor_divide(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
Value remainder(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor`
Value fmod(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::gcd(Tensor self, Tensor other) -> Tensor`
Value gcd(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::lcm(Tensor self, Tensor other) -> Tensor`
Value lcm(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::reciprocal(Tensor self) -> Tensor`
Value reciprocal(const TensorLike& self, Location line = Location::current());

/// `aten::sqrt(Tensor self) -> Tensor`
Value sqrt(const TensorLike& self, Location line = Location::current());

/// `aten::rsqrt(Tensor self) -> Tensor`
Value rsqrt(const TensorLike& self, Location line = Location::current());

/// `aten::hypot(Tensor self, Tensor other) -> Tensor`
Value hypot(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::exp(Tensor self) -> Tensor`
Value exp(const TensorLike& self, Location line = Location::current());

/// `aten::exp2(Tensor self) -> Tensor`
Value exp2(const TensorLike& self, Location line = Location::current());

/// `aten::special_exp2(Tensor self) -> Tensor`
Value special_exp2(const TensorLike& self, Location line = Location::current());

/// `aten::expm1(Tensor self) -> Tensor`
Value expm1(const TensorLike& self, Location line = Location::current());

/// `aten::special_expm1(Tensor self) -> Tensor`
Value special_expm1(const TensorLike& self, Location line = Location::current());

/// `aten::sigmoid(Tensor self) -> Tensor`
Value sigmoid(const TensorLike& self, Location line = Location::current());

/// `aten::special_expit(Tensor self) -> Tensor`
Value special_expit(const TensorLike& self, Location line = Location::current());

/// `aten::erf(Tensor self) -> Tensor`
Value erf(const TensorLike& self, Location line = Location::current());

/// `aten::special_erf(Tensor self) -> Tensor`
Value special_erf(const TensorLike& self, Location line = Location::current());

/// `aten::erfc(Tensor self) -> Tensor`
Value erfc(const TensorLike& self, Location line = Location::current());

/// `aten::special_erfc(Tensor self) -> Tensor`
Value special_erfc(const TensorLike& self, Location line = Location::current());

/// `aten::log(Tensor self) -> Tensor`
Value log(const TensorLike& self, Location line = Location::current());

/// `aten::log2(Tensor self) -> Tensor`
Value log2(const TensorLike& self, Location line = Location::current());

/// `aten::log10(Tensor self) -> Tensor`
Value log10(const TensorLike& self, Location line = Location::current());

/// `aten::log1p(Tensor self) -> Tensor`
Value log1p(const TensorLike& self, Location line = Location::current());

/// `aten::special_log1p(Tensor self) -> Tensor`
Value special_log1p(const TensorLike& self, Location line = Location::current());

/// `aten::logit(Tensor self, float? eps=None) -> Tensor`
Value logit(const TensorLike& self, const Optional<double>& eps = none, Location line = Location::current());

/// `aten::special_logit(Tensor self, float? eps=None) -> Tensor`
Value special_logit(const TensorLike& self, const Optional<double>& eps = none, Location line = Location::current());

/// `aten::logaddexp(Tensor self, Tensor other) -> Tensor`
Value logaddexp(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::logaddexp2(Tensor self, Tensor other) -> Tensor`
Value logaddexp2(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`
/// `aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`
Value xlogy(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::special_xlogy(Tensor self, Tensor other) -> Tensor`
/// `aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor`
/// `aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor`
Value special_xlogy(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::sin(Tensor self) -> Tensor`
Value sin(const TensorLike& self, Location line = Location::current());

/// `aten::cos(Tensor self) -> Tensor`
Value cos(const TensorLike& self, Location line = Location::current());

/// `aten::tan(Tensor self) -> Tensor`
Value tan(const TensorLike& self, Location line = Location::current());

/// `aten::asin(Tensor self) -> Tensor`
Value asin(const TensorLike& self, Location line = Location::current());

/// `aten::arcsin(Tensor self) -> Tensor`
Value arcsin(const TensorLike& self, Location line = Location::current());

/// `aten::acos(Tensor self) -> Tensor`
Value acos(const TensorLike& self, Location line = Location::current());

/// `aten::arccos(Tensor self) -> Tensor`
Value arccos(const TensorLike& self, Location line = Location::current());

/// `aten::atan(Tensor self) -> Tensor`
Value atan(const TensorLike& self, Location line = Location::current());

/// `aten::arctan(Tensor self) -> Tensor`
Value arctan(const TensorLike& self, Location line = Location::current());

/// `aten::atan2(Tensor self, Tensor other) -> Tensor`
Value atan2(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::arctan2(Tensor self, Tensor other) -> Tensor`
Value arctan2(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
Value atan2(const TensorLike& self, const TensorLike& other, const TensorLike& out, Location line = Location::current());

/// `aten::sinc(Tensor self) -> Tensor`
Value sinc(const TensorLike& self, Location line = Location::current());

/// `aten::special_sinc(Tensor self) -> Tensor`
Value special_sinc(const TensorLike& self, Location line = Location::current());

/// `aten::deg2rad(Tensor self) -> Tensor`
Value deg2rad(const TensorLike& self, Location line = Location::current());

/// `aten::rad2deg(Tensor self) -> Tensor`
Value rad2deg(const TensorLike& self, Location line = Location::current());

/// `aten::sinh(Tensor self) -> Tensor`
Value sinh(const TensorLike& self, Location line = Location::current());

/// `aten::cosh(Tensor self) -> Tensor`
Value cosh(const TensorLike& self, Location line = Location::current());

/// `aten::tanh(Tensor self) -> Tensor`
Value tanh(const TensorLike& self, Location line = Location::current());

/// `aten::asinh(Tensor self) -> Tensor`
Value asinh(const TensorLike& self, Location line = Location::current());

/// `aten::arcsinh(Tensor self) -> Tensor`
Value arcsinh(const TensorLike& self, Location line = Location::current());

/// `aten::acosh(Tensor self) -> Tensor`
Value acosh(const TensorLike& self, Location line = Location::current());

/// `aten::arccosh(Tensor self) -> Tensor`
Value arccosh(const TensorLike& self, Location line = Location::current());

/// `aten::atanh(Tensor self) -> Tensor`
Value atanh(const TensorLike& self, Location line = Location::current());

/// `aten::arctanh(Tensor self) -> Tensor`
Value arctanh(const TensorLike& self, Location line = Location::current());

/// `aten::abs(Tensor self) -> Tensor`
Value abs(const TensorLike& self, Location line = Location::current());

/// `aten::absolute(Tensor self) -> Tensor`
Value absolute(const TensorLike& self, Location line = Location::current());

/// `aten::sign(Tensor self) -> Tensor`
Value sign(const TensorLike& self, Location line = Location::current());

/// `aten::sgn(Tensor self) -> Tensor`
Value sgn(const TensorLike& self, Location line = Location::current());

/// `aten::signbit(Tensor self) -> Tensor`
Value signbit(const TensorLike& self, Location line = Location::current());

/// `aten::angle(Tensor self) -> Tensor`
Value angle(const TensorLike& self, Location line = Location::current());

/// `aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor`
/// `aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor`
Value copysign(const TensorLike& self, const Operand& other, Location line = Location::current());

/// `aten::heaviside(Tensor self, Tensor values) -> Tensor`
Value heaviside(const TensorLike& self, const TensorLike& values, Location line = Location::current());

/// `aten::ceil(Tensor self) -> Tensor`
Value ceil(const TensorLike& self, Location line = Location::current());

/// `aten::floor(Tensor self) -> Tensor`
Value floor(const TensorLike& self, Location line = Location::current());

/// `aten::trunc(Tensor self) -> Tensor`
Value trunc(const TensorLike& self, Location line = Location::current());

/// `aten::fix(Tensor self) -> Tensor`
Value fix(const TensorLike& self, Location line = Location::current());

/// `aten::frac(Tensor self) -> Tensor`
Value frac(const TensorLike& self, Location line = Location::current());

/// `aten::round(Tensor self) -> Tensor`
Value round(const TensorLike& self, Location line = Location::current());

/// `aten::round.decimals(Tensor self, *, int decimals) -> Tensor`
Value round(const TensorLike& self, std::int64_t decimals, Location line = Location::current());

/// `aten::special_round(Tensor self, *, int decimals=0) -> Tensor`
Value special_round(const TensorLike& self, std::int64_t decimals = 0, Location line = Location::current());

/// `aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`
std::array<Value, 2> frexp(const TensorLike& self, Location line = Location::current());

/// `aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor`
Value ldexp(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::nextafter(Tensor self, Tensor other) -> Tensor`
Value nextafter(const TensorLike& self, const TensorLike& other, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

/// `prims::add(Tensor self, Tensor other) -> Tensor`
Value add(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::sub(Tensor self, Tensor other) -> Tensor`
Value sub(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::neg(Tensor self) -> Tensor`
Value neg(const TensorLike& self, Location line = Location::current());

/// `prims::mul(Tensor self, Tensor other) -> Tensor`
Value mul(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::pow(Tensor self, Tensor other) -> Tensor`
Value pow(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::div(Tensor self, Tensor other) -> Tensor`
Value div(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::remainder(Tensor self, Tensor other) -> Tensor`
Value remainder(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::fmod(Tensor self, Tensor other) -> Tensor`
Value fmod(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::gcd(Tensor self, Tensor other) -> Tensor`
Value gcd(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::reciprocal(Tensor self) -> Tensor`
Value reciprocal(const TensorLike& self, Location line = Location::current());

/// `prims::sqrt(Tensor self) -> Tensor`
Value sqrt(const TensorLike& self, Location line = Location::current());

/// `prims::rsqrt(Tensor self) -> Tensor`
Value rsqrt(const TensorLike& self, Location line = Location::current());

/// `prims::cbrt(Tensor self) -> Tensor`
Value cbrt(const TensorLike& self, Location line = Location::current());

/// `prims::hypot(Tensor self, Tensor other) -> Tensor`
Value hypot(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::exp(Tensor self) -> Tensor`
Value exp(const TensorLike& self, Location line = Location::current());

/// `prims::exp2(Tensor self) -> Tensor`
Value exp2(const TensorLike& self, Location line = Location::current());

/// `prims::expm1(Tensor self) -> Tensor`
Value expm1(const TensorLike& self, Location line = Location::current());

/// `prims::erf(Tensor self) -> Tensor`
Value erf(const TensorLike& self, Location line = Location::current());

/// `prims::erfc(Tensor self) -> Tensor`
Value erfc(const TensorLike& self, Location line = Location::current());

/// `prims::log(Tensor self) -> Tensor`
Value log(const TensorLike& self, Location line = Location::current());

/// `prims::log2(Tensor self) -> Tensor`
Value log2(const TensorLike& self, Location line = Location::current());

/// `prims::log10(Tensor self) -> Tensor`
Value log10(const TensorLike& self, Location line = Location::current());

/// `prims::log1p(Tensor self) -> Tensor`
Value log1p(const TensorLike& self, Location line = Location::current());

/// `prims::sin(Tensor self) -> Tensor`
Value sin(const TensorLike& self, Location line = Location::current());

/// `prims::cos(Tensor self) -> Tensor`
Value cos(const TensorLike& self, Location line = Location::current());

/// `prims::tan(Tensor self) -> Tensor`
Value tan(const TensorLike& self, Location line = Location::current());

/// `prims::asin(Tensor self) -> Tensor`
Value asin(const TensorLike& self, Location line = Location::current());

/// `prims::acos(Tensor self) -> Tensor`
Value acos(const TensorLike& self, Location line = Location::current());

/// `prims::atan(Tensor self) -> Tensor`
Value atan(const TensorLike& self, Location line = Location::current());

/// `prims::atan2(Tensor self, Tensor other) -> Tensor`
Value atan2(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::sinh(Tensor self) -> Tensor`
Value sinh(const TensorLike& self, Location line = Location::current());

/// `prims::cosh(Tensor self) -> Tensor`
Value cosh(const TensorLike& self, Location line = Location::current());

/// `prims::tanh(Tensor self) -> Tensor`
Value tanh(const TensorLike& self, Location line = Location::current());

/// `prims::asinh(Tensor self) -> Tensor`
Value asinh(const TensorLike& self, Location line = Location::current());

/// `prims::acosh(Tensor self) -> Tensor`
Value acosh(const TensorLike& self, Location line = Location::current());

/// `prims::atanh(Tensor self) -> Tensor`
Value atanh(const TensorLike& self, Location line = Location::current());

/// `prims::abs(Tensor self) -> Tensor`
Value abs(const TensorLike& self, Location line = Location::current());

/// `prims::sign(Tensor self) -> Tensor`
Value sign(const TensorLike& self, Location line = Location::current());

/// `prims::signbit(Tensor self) -> Tensor`
Value signbit(const TensorLike& self, Location line = Location::current());

/// `prims::ceil(Tensor self) -> Tensor`
Value ceil(const TensorLike& self, Location line = Location::current());

/// `prims::floor(Tensor self) -> Tensor`
Value floor(const TensorLike& self, Location line = Location::current());

/// `prims::trunc(Tensor self) -> Tensor`
Value trunc(const TensorLike& self, Location line = Location::current());

/// `prims::round(Tensor self) -> Tensor`
Value round(const TensorLike& self, Location line = Location::current());

/// `prims::frexp(Tensor self) -> (Tensor mantissa, Tensor exponent)`
std::array<Value, 2> frexp(const TensorLike& self, Location line = Location::current());

/// `prims::nextafter(Tensor self, Tensor other) -> Tensor`
Value nextafter(const TensorLike& self, const TensorLike& other, Location line = Location::current());

}  // namespace onnxwright::aten::prims

// NOLINTEND
