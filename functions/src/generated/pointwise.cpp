// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/pointwise.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value add(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::add.Tensor", "aten::add.Scalar"}, ArgumentList{self.operand, other, alpha}, line)[0];
}

Value sub(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::sub.Tensor", "aten::sub.Scalar"}, ArgumentList{self.operand, other, alpha}, line)[0];
}

Value subtract(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::subtract.Tensor", "aten::subtract.Scalar"}, ArgumentList{self.operand, other, alpha}, line)[0];
}

Value rsub(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::rsub.Tensor", "aten::rsub.Scalar"}, ArgumentList{self.operand, other, alpha}, line)[0];
}

Value neg(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::neg.default"}, ArgumentList{self.operand}, line)[0];
}

Value negative(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::negative.default"}, ArgumentList{self.operand}, line)[0];
}

Value positive(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::positive.default"}, ArgumentList{self.operand}, line)[0];
}

Value addcmul(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::addcmul.default"}, ArgumentList{self.operand, tensor1.operand, tensor2.operand, value}, line)[0];
}

Value addcdiv(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::addcdiv.default"}, ArgumentList{self.operand, tensor1.operand, tensor2.operand, value}, line)[0];
}

Value lerp(const TensorLike& self, const TensorLike& end, const Operand& weight, Location line) {
  return binding::call_typed(nullptr, {"aten::lerp.Tensor", "aten::lerp.Scalar"}, ArgumentList{self.operand, end.operand, weight}, line)[0];
}

Value mul(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::mul.Tensor", "aten::mul.Scalar", "aten::mul.default"}, ArgumentList{self.operand, other}, line)[0];
}

Value multiply(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::multiply.Tensor", "aten::multiply.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value square(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::square.default"}, ArgumentList{self.operand}, line)[0];
}

Value pow(const Operand& self, const Operand& exponent, Location line) {
  return binding::call_typed(nullptr, {"aten::pow.Tensor_Tensor", "aten::pow.Tensor_Scalar", "aten::pow.Scalar"}, ArgumentList{self, exponent}, line)[0];
}

Value float_power(const Operand& self, const Operand& exponent, Location line) {
  return binding::call_typed(nullptr, {"aten::float_power.Tensor_Tensor", "aten::float_power.Tensor_Scalar", "aten::float_power.Scalar"}, ArgumentList{self, exponent}, line)[0];
}

Value div(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::div.Tensor", "aten::div.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value divide(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::divide.Tensor", "aten::divide.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value true_divide(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::true_divide.Tensor", "aten::true_divide.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value div(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::div.Tensor_mode", "aten::div.Scalar_mode"}, ArgumentList{self.operand, other, rounding_mode.value}, line)[0];
}

Value divide(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::divide.Tensor_mode", "aten::divide.Scalar_mode"}, ArgumentList{self.operand, other, rounding_mode.value}, line)[0];
}

Value floor_divide(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::floor_divide.default", "aten::floor_divide.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value remainder(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::remainder.Tensor", "aten::remainder.Scalar", "aten::remainder.Scalar_Tensor"}, ArgumentList{self, other}, line)[0];
}

Value fmod(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::fmod.Tensor", "aten::fmod.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value gcd(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::gcd.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value lcm(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::lcm.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value reciprocal(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::reciprocal.default"}, ArgumentList{self.operand}, line)[0];
}

Value sqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sqrt.default"}, ArgumentList{self.operand}, line)[0];
}

Value rsqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::rsqrt.default"}, ArgumentList{self.operand}, line)[0];
}

Value hypot(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::hypot.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value exp(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::exp.default"}, ArgumentList{self.operand}, line)[0];
}

Value exp2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::exp2.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_exp2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_exp2.default"}, ArgumentList{self.operand}, line)[0];
}

Value expm1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::expm1.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_expm1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_expm1.default"}, ArgumentList{self.operand}, line)[0];
}

Value sigmoid(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sigmoid.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_expit(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_expit.default"}, ArgumentList{self.operand}, line)[0];
}

Value erf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::erf.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_erf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_erf.default"}, ArgumentList{self.operand}, line)[0];
}

Value erfc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::erfc.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_erfc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_erfc.default"}, ArgumentList{self.operand}, line)[0];
}

Value log(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log.default"}, ArgumentList{self.operand}, line)[0];
}

Value log2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log2.default"}, ArgumentList{self.operand}, line)[0];
}

Value log10(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log10.default"}, ArgumentList{self.operand}, line)[0];
}

Value log1p(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log1p.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_log1p(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_log1p.default"}, ArgumentList{self.operand}, line)[0];
}

Value logit(const TensorLike& self, const Optional<double>& eps, Location line) {
  return binding::call_typed(nullptr, {"aten::logit.default"}, ArgumentList{self.operand, eps.value}, line)[0];
}

Value special_logit(const TensorLike& self, const Optional<double>& eps, Location line) {
  return binding::call_typed(nullptr, {"aten::special_logit.default"}, ArgumentList{self.operand, eps.value}, line)[0];
}

Value logaddexp(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::logaddexp.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value logaddexp2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::logaddexp2.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value xlogy(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::xlogy.Tensor", "aten::xlogy.Scalar_Other", "aten::xlogy.Scalar_Self"}, ArgumentList{self, other}, line)[0];
}

Value special_xlogy(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::special_xlogy.default", "aten::special_xlogy.other_scalar", "aten::special_xlogy.self_scalar"}, ArgumentList{self, other}, line)[0];
}

Value sin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sin.default"}, ArgumentList{self.operand}, line)[0];
}

Value cos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::cos.default"}, ArgumentList{self.operand}, line)[0];
}

Value tan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::tan.default"}, ArgumentList{self.operand}, line)[0];
}

Value asin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::asin.default"}, ArgumentList{self.operand}, line)[0];
}

Value arcsin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arcsin.default"}, ArgumentList{self.operand}, line)[0];
}

Value acos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::acos.default"}, ArgumentList{self.operand}, line)[0];
}

Value arccos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arccos.default"}, ArgumentList{self.operand}, line)[0];
}

Value atan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atan.default"}, ArgumentList{self.operand}, line)[0];
}

Value arctan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arctan.default"}, ArgumentList{self.operand}, line)[0];
}

Value atan2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::atan2.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value arctan2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::arctan2.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value atan2(const TensorLike& self, const TensorLike& other, const TensorLike& out, Location line) {
  return binding::call_typed(nullptr, {"aten::atan2.out"}, ArgumentList{self.operand, other.operand, out.operand}, line)[0];
}

Value sinc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sinc.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_sinc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_sinc.default"}, ArgumentList{self.operand}, line)[0];
}

Value deg2rad(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::deg2rad.default"}, ArgumentList{self.operand}, line)[0];
}

Value rad2deg(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::rad2deg.default"}, ArgumentList{self.operand}, line)[0];
}

Value sinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sinh.default"}, ArgumentList{self.operand}, line)[0];
}

Value cosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::cosh.default"}, ArgumentList{self.operand}, line)[0];
}

Value tanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::tanh.default"}, ArgumentList{self.operand}, line)[0];
}

Value asinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::asinh.default"}, ArgumentList{self.operand}, line)[0];
}

Value arcsinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arcsinh.default"}, ArgumentList{self.operand}, line)[0];
}

Value acosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::acosh.default"}, ArgumentList{self.operand}, line)[0];
}

Value arccosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arccosh.default"}, ArgumentList{self.operand}, line)[0];
}

Value atanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atanh.default"}, ArgumentList{self.operand}, line)[0];
}

Value arctanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arctanh.default"}, ArgumentList{self.operand}, line)[0];
}

Value abs(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::abs.default"}, ArgumentList{self.operand}, line)[0];
}

Value absolute(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::absolute.default"}, ArgumentList{self.operand}, line)[0];
}

Value sign(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sign.default"}, ArgumentList{self.operand}, line)[0];
}

Value sgn(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sgn.default"}, ArgumentList{self.operand}, line)[0];
}

Value signbit(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::signbit.default"}, ArgumentList{self.operand}, line)[0];
}

Value angle(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::angle.default"}, ArgumentList{self.operand}, line)[0];
}

Value copysign(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::copysign.Tensor", "aten::copysign.Scalar"}, ArgumentList{self.operand, other}, line)[0];
}

Value heaviside(const TensorLike& self, const TensorLike& values, Location line) {
  return binding::call_typed(nullptr, {"aten::heaviside.default"}, ArgumentList{self.operand, values.operand}, line)[0];
}

Value ceil(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::ceil.default"}, ArgumentList{self.operand}, line)[0];
}

Value floor(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::floor.default"}, ArgumentList{self.operand}, line)[0];
}

Value trunc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::trunc.default"}, ArgumentList{self.operand}, line)[0];
}

Value fix(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::fix.default"}, ArgumentList{self.operand}, line)[0];
}

Value frac(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::frac.default"}, ArgumentList{self.operand}, line)[0];
}

Value round(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::round.default"}, ArgumentList{self.operand}, line)[0];
}

Value round(const TensorLike& self, std::int64_t decimals, Location line) {
  return binding::call_typed(nullptr, {"aten::round.decimals"}, ArgumentList{self.operand, decimals}, line)[0];
}

Value special_round(const TensorLike& self, std::int64_t decimals, Location line) {
  return binding::call_typed(nullptr, {"aten::special_round.default"}, ArgumentList{self.operand, decimals}, line)[0];
}

std::array<Value, 2> frexp(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::frexp.Tensor"}, ArgumentList{self.operand}, line));
}

Value ldexp(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::ldexp.Tensor"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value nextafter(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::nextafter.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value add(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::add.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value sub(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::sub.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value neg(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::neg.default"}, ArgumentList{self.operand}, line)[0];
}

Value mul(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::mul.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value pow(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::pow.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value div(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::div.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value remainder(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::remainder.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value fmod(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::fmod.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value gcd(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::gcd.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value reciprocal(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::reciprocal.default"}, ArgumentList{self.operand}, line)[0];
}

Value sqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sqrt.default"}, ArgumentList{self.operand}, line)[0];
}

Value rsqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::rsqrt.default"}, ArgumentList{self.operand}, line)[0];
}

Value cbrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::cbrt.default"}, ArgumentList{self.operand}, line)[0];
}

Value hypot(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::hypot.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value exp(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::exp.default"}, ArgumentList{self.operand}, line)[0];
}

Value exp2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::exp2.default"}, ArgumentList{self.operand}, line)[0];
}

Value expm1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::expm1.default"}, ArgumentList{self.operand}, line)[0];
}

Value erf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::erf.default"}, ArgumentList{self.operand}, line)[0];
}

Value erfc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::erfc.default"}, ArgumentList{self.operand}, line)[0];
}

Value log(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log.default"}, ArgumentList{self.operand}, line)[0];
}

Value log2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log2.default"}, ArgumentList{self.operand}, line)[0];
}

Value log10(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log10.default"}, ArgumentList{self.operand}, line)[0];
}

Value log1p(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log1p.default"}, ArgumentList{self.operand}, line)[0];
}

Value sin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sin.default"}, ArgumentList{self.operand}, line)[0];
}

Value cos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::cos.default"}, ArgumentList{self.operand}, line)[0];
}

Value tan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::tan.default"}, ArgumentList{self.operand}, line)[0];
}

Value asin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::asin.default"}, ArgumentList{self.operand}, line)[0];
}

Value acos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::acos.default"}, ArgumentList{self.operand}, line)[0];
}

Value atan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::atan.default"}, ArgumentList{self.operand}, line)[0];
}

Value atan2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::atan2.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value sinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sinh.default"}, ArgumentList{self.operand}, line)[0];
}

Value cosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::cosh.default"}, ArgumentList{self.operand}, line)[0];
}

Value tanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::tanh.default"}, ArgumentList{self.operand}, line)[0];
}

Value asinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::asinh.default"}, ArgumentList{self.operand}, line)[0];
}

Value acosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::acosh.default"}, ArgumentList{self.operand}, line)[0];
}

Value atanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::atanh.default"}, ArgumentList{self.operand}, line)[0];
}

Value abs(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::abs.default"}, ArgumentList{self.operand}, line)[0];
}

Value sign(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sign.default"}, ArgumentList{self.operand}, line)[0];
}

Value signbit(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::signbit.default"}, ArgumentList{self.operand}, line)[0];
}

Value ceil(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::ceil.default"}, ArgumentList{self.operand}, line)[0];
}

Value floor(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::floor.default"}, ArgumentList{self.operand}, line)[0];
}

Value trunc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::trunc.default"}, ArgumentList{self.operand}, line)[0];
}

Value round(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::round.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> frexp(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"prims::frexp.default"}, ArgumentList{self.operand}, line));
}

Value nextafter(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::nextafter.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
