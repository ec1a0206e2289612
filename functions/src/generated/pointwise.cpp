// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/pointwise.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value add(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::add.Tensor", "aten::add.Scalar"}, Arguments{self.operand, other, alpha}, line)[0];
}

Value sub(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::sub.Tensor", "aten::sub.Scalar"}, Arguments{self.operand, other, alpha}, line)[0];
}

Value subtract(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::subtract.Tensor", "aten::subtract.Scalar"}, Arguments{self.operand, other, alpha}, line)[0];
}

Value rsub(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  return binding::call_typed(nullptr, {"aten::rsub.Tensor", "aten::rsub.Scalar"}, Arguments{self.operand, other, alpha}, line)[0];
}

Value neg(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::neg.default"}, Arguments{self.operand}, line)[0];
}

Value negative(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::negative.default"}, Arguments{self.operand}, line)[0];
}

Value positive(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::positive.default"}, Arguments{self.operand}, line)[0];
}

Value addcmul(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::addcmul.default"}, Arguments{self.operand, tensor1.operand, tensor2.operand, value}, line)[0];
}

Value addcdiv(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value, Location line) {
  return binding::call_typed(nullptr, {"aten::addcdiv.default"}, Arguments{self.operand, tensor1.operand, tensor2.operand, value}, line)[0];
}

Value lerp(const TensorLike& self, const TensorLike& end, const Operand& weight, Location line) {
  return binding::call_typed(nullptr, {"aten::lerp.Tensor", "aten::lerp.Scalar"}, Arguments{self.operand, end.operand, weight}, line)[0];
}

Value mul(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::mul.Tensor", "aten::mul.Scalar", "aten::mul.default"}, Arguments{self.operand, other}, line)[0];
}

Value multiply(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::multiply.Tensor", "aten::multiply.Scalar"}, Arguments{self.operand, other}, line)[0];
}

Value square(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::square.default"}, Arguments{self.operand}, line)[0];
}

Value pow(const Operand& self, const Operand& exponent, Location line) {
  return binding::call_typed(nullptr, {"aten::pow.Tensor_Tensor", "aten::pow.Tensor_Scalar", "aten::pow.Scalar"}, Arguments{self, exponent}, line)[0];
}

Value float_power(const Operand& self, const Operand& exponent, Location line) {
  return binding::call_typed(nullptr, {"aten::float_power.Tensor_Tensor", "aten::float_power.Tensor_Scalar", "aten::float_power.Scalar"}, Arguments{self, exponent}, line)[0];
}

Value div(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::div.Tensor", "aten::div.Scalar"}, Arguments{self.operand, other}, line)[0];
}

Value divide(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::divide.Tensor", "aten::divide.Scalar"}, Arguments{self.operand, other}, line)[0];
}

Value true_divide(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::true_divide.Tensor", "aten::true_divide.Scalar"}, Arguments{self.operand, other}, line)[0];
}

Value div(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::div.Tensor_mode", "aten::div.Scalar_mode"}, Arguments{self.operand, other, rounding_mode.value}, line)[0];
}

Value divide(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::divide.Tensor_mode", "aten::divide.Scalar_mode"}, Arguments{self.operand, other, rounding_mode.value}, line)[0];
}

Value floor_divide(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::floor_divide.default", "aten::floor_divide.Scalar"}, Arguments{self.operand, other}, line)[0];
}

Value remainder(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::remainder.Tensor", "aten::remainder.Scalar", "aten::remainder.Scalar_Tensor"}, Arguments{self, other}, line)[0];
}

Value fmod(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::fmod.Tensor", "aten::fmod.Scalar"}, Arguments{self.operand, other}, line)[0];
}

Value gcd(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::gcd.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value lcm(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::lcm.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value reciprocal(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::reciprocal.default"}, Arguments{self.operand}, line)[0];
}

Value sqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sqrt.default"}, Arguments{self.operand}, line)[0];
}

Value rsqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::rsqrt.default"}, Arguments{self.operand}, line)[0];
}

Value hypot(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::hypot.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value exp(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::exp.default"}, Arguments{self.operand}, line)[0];
}

Value exp2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::exp2.default"}, Arguments{self.operand}, line)[0];
}

Value special_exp2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_exp2.default"}, Arguments{self.operand}, line)[0];
}

Value expm1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::expm1.default"}, Arguments{self.operand}, line)[0];
}

Value special_expm1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_expm1.default"}, Arguments{self.operand}, line)[0];
}

Value sigmoid(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sigmoid.default"}, Arguments{self.operand}, line)[0];
}

Value special_expit(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_expit.default"}, Arguments{self.operand}, line)[0];
}

Value erf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::erf.default"}, Arguments{self.operand}, line)[0];
}

Value special_erf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_erf.default"}, Arguments{self.operand}, line)[0];
}

Value erfc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::erfc.default"}, Arguments{self.operand}, line)[0];
}

Value special_erfc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_erfc.default"}, Arguments{self.operand}, line)[0];
}

Value log(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log.default"}, Arguments{self.operand}, line)[0];
}

Value log2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log2.default"}, Arguments{self.operand}, line)[0];
}

Value log10(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log10.default"}, Arguments{self.operand}, line)[0];
}

Value log1p(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::log1p.default"}, Arguments{self.operand}, line)[0];
}

Value special_log1p(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_log1p.default"}, Arguments{self.operand}, line)[0];
}

Value logit(const TensorLike& self, const Optional<double>& eps, Location line) {
  return binding::call_typed(nullptr, {"aten::logit.default"}, Arguments{self.operand, eps.value}, line)[0];
}

Value special_logit(const TensorLike& self, const Optional<double>& eps, Location line) {
  return binding::call_typed(nullptr, {"aten::special_logit.default"}, Arguments{self.operand, eps.value}, line)[0];
}

Value logaddexp(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::logaddexp.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value logaddexp2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::logaddexp2.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value xlogy(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::xlogy.Tensor", "aten::xlogy.Scalar_Other", "aten::xlogy.Scalar_Self"}, Arguments{self, other}, line)[0];
}

Value special_xlogy(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::special_xlogy.default", "aten::special_xlogy.other_scalar", "aten::special_xlogy.self_scalar"}, Arguments{self, other}, line)[0];
}

Value sin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sin.default"}, Arguments{self.operand}, line)[0];
}

Value cos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::cos.default"}, Arguments{self.operand}, line)[0];
}

Value tan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::tan.default"}, Arguments{self.operand}, line)[0];
}

Value asin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::asin.default"}, Arguments{self.operand}, line)[0];
}

Value arcsin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arcsin.default"}, Arguments{self.operand}, line)[0];
}

Value acos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::acos.default"}, Arguments{self.operand}, line)[0];
}

Value arccos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arccos.default"}, Arguments{self.operand}, line)[0];
}

Value atan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atan.default"}, Arguments{self.operand}, line)[0];
}

Value arctan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arctan.default"}, Arguments{self.operand}, line)[0];
}

Value atan2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::atan2.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value arctan2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::arctan2.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value atan2(const TensorLike& self, const TensorLike& other, const TensorLike& out, Location line) {
  return binding::call_typed(nullptr, {"aten::atan2.out"}, Arguments{self.operand, other.operand, out.operand}, line)[0];
}

Value sinc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sinc.default"}, Arguments{self.operand}, line)[0];
}

Value special_sinc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_sinc.default"}, Arguments{self.operand}, line)[0];
}

Value deg2rad(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::deg2rad.default"}, Arguments{self.operand}, line)[0];
}

Value rad2deg(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::rad2deg.default"}, Arguments{self.operand}, line)[0];
}

Value sinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sinh.default"}, Arguments{self.operand}, line)[0];
}

Value cosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::cosh.default"}, Arguments{self.operand}, line)[0];
}

Value tanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::tanh.default"}, Arguments{self.operand}, line)[0];
}

Value asinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::asinh.default"}, Arguments{self.operand}, line)[0];
}

Value arcsinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arcsinh.default"}, Arguments{self.operand}, line)[0];
}

Value acosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::acosh.default"}, Arguments{self.operand}, line)[0];
}

Value arccosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arccosh.default"}, Arguments{self.operand}, line)[0];
}

Value atanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atanh.default"}, Arguments{self.operand}, line)[0];
}

Value arctanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::arctanh.default"}, Arguments{self.operand}, line)[0];
}

Value abs(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::abs.default"}, Arguments{self.operand}, line)[0];
}

Value absolute(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::absolute.default"}, Arguments{self.operand}, line)[0];
}

Value sign(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sign.default"}, Arguments{self.operand}, line)[0];
}

Value sgn(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::sgn.default"}, Arguments{self.operand}, line)[0];
}

Value signbit(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::signbit.default"}, Arguments{self.operand}, line)[0];
}

Value angle(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::angle.default"}, Arguments{self.operand}, line)[0];
}

Value copysign(const TensorLike& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::copysign.Tensor", "aten::copysign.Scalar"}, Arguments{self.operand, other}, line)[0];
}

Value heaviside(const TensorLike& self, const TensorLike& values, Location line) {
  return binding::call_typed(nullptr, {"aten::heaviside.default"}, Arguments{self.operand, values.operand}, line)[0];
}

Value ceil(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::ceil.default"}, Arguments{self.operand}, line)[0];
}

Value floor(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::floor.default"}, Arguments{self.operand}, line)[0];
}

Value trunc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::trunc.default"}, Arguments{self.operand}, line)[0];
}

Value fix(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::fix.default"}, Arguments{self.operand}, line)[0];
}

Value frac(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::frac.default"}, Arguments{self.operand}, line)[0];
}

Value round(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::round.default"}, Arguments{self.operand}, line)[0];
}

Value round(const TensorLike& self, std::int64_t decimals, Location line) {
  return binding::call_typed(nullptr, {"aten::round.decimals"}, Arguments{self.operand, decimals}, line)[0];
}

Value special_round(const TensorLike& self, std::int64_t decimals, Location line) {
  return binding::call_typed(nullptr, {"aten::special_round.default"}, Arguments{self.operand, decimals}, line)[0];
}

std::array<Value, 2> frexp(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::frexp.Tensor"}, Arguments{self.operand}, line));
}

Value ldexp(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::ldexp.Tensor"}, Arguments{self.operand, other.operand}, line)[0];
}

Value nextafter(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::nextafter.default"}, Arguments{self.operand, other.operand}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value add(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::add.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value sub(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::sub.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value neg(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::neg.default"}, Arguments{self.operand}, line)[0];
}

Value mul(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::mul.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value pow(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::pow.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value div(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::div.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value remainder(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::remainder.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value fmod(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::fmod.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value gcd(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::gcd.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value reciprocal(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::reciprocal.default"}, Arguments{self.operand}, line)[0];
}

Value sqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sqrt.default"}, Arguments{self.operand}, line)[0];
}

Value rsqrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::rsqrt.default"}, Arguments{self.operand}, line)[0];
}

Value cbrt(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::cbrt.default"}, Arguments{self.operand}, line)[0];
}

Value hypot(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::hypot.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value exp(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::exp.default"}, Arguments{self.operand}, line)[0];
}

Value exp2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::exp2.default"}, Arguments{self.operand}, line)[0];
}

Value expm1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::expm1.default"}, Arguments{self.operand}, line)[0];
}

Value erf(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::erf.default"}, Arguments{self.operand}, line)[0];
}

Value erfc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::erfc.default"}, Arguments{self.operand}, line)[0];
}

Value log(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log.default"}, Arguments{self.operand}, line)[0];
}

Value log2(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log2.default"}, Arguments{self.operand}, line)[0];
}

Value log10(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log10.default"}, Arguments{self.operand}, line)[0];
}

Value log1p(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::log1p.default"}, Arguments{self.operand}, line)[0];
}

Value sin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sin.default"}, Arguments{self.operand}, line)[0];
}

Value cos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::cos.default"}, Arguments{self.operand}, line)[0];
}

Value tan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::tan.default"}, Arguments{self.operand}, line)[0];
}

Value asin(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::asin.default"}, Arguments{self.operand}, line)[0];
}

Value acos(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::acos.default"}, Arguments{self.operand}, line)[0];
}

Value atan(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::atan.default"}, Arguments{self.operand}, line)[0];
}

Value atan2(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::atan2.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value sinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sinh.default"}, Arguments{self.operand}, line)[0];
}

Value cosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::cosh.default"}, Arguments{self.operand}, line)[0];
}

Value tanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::tanh.default"}, Arguments{self.operand}, line)[0];
}

Value asinh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::asinh.default"}, Arguments{self.operand}, line)[0];
}

Value acosh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::acosh.default"}, Arguments{self.operand}, line)[0];
}

Value atanh(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::atanh.default"}, Arguments{self.operand}, line)[0];
}

Value abs(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::abs.default"}, Arguments{self.operand}, line)[0];
}

Value sign(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::sign.default"}, Arguments{self.operand}, line)[0];
}

Value signbit(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::signbit.default"}, Arguments{self.operand}, line)[0];
}

Value ceil(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::ceil.default"}, Arguments{self.operand}, line)[0];
}

Value floor(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::floor.default"}, Arguments{self.operand}, line)[0];
}

Value trunc(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::trunc.default"}, Arguments{self.operand}, line)[0];
}

Value round(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::round.default"}, Arguments{self.operand}, line)[0];
}

std::array<Value, 2> frexp(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"prims::frexp.default"}, Arguments{self.operand}, line));
}

Value nextafter(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::nextafter.default"}, Arguments{self.operand, other.operand}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
