// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/pointwise.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value add(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::add.Tensor", "aten::add.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other, alpha}, line);
}

Value sub(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::sub.Tensor", "aten::sub.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other, alpha}, line);
}

Value subtract(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::subtract.Tensor", "aten::subtract.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other, alpha}, line);
}

Value rsub(const TensorLike& self, const Operand& other, const Operand& alpha, Location line) {
  static const binding::Twins twins{"aten::rsub.Tensor", "aten::rsub.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other, alpha}, line);
}

Value neg(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::neg.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value negative(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::negative.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value positive(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::positive.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value addcmul(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value, Location line) {
  static const binding::Twins twins{"aten::addcmul.default"};
  return twins.value(nullptr, ArgumentList{self.operand, tensor1.operand, tensor2.operand, value}, line);
}

Value addcdiv(const TensorLike& self, const TensorLike& tensor1, const TensorLike& tensor2, const Operand& value, Location line) {
  static const binding::Twins twins{"aten::addcdiv.default"};
  return twins.value(nullptr, ArgumentList{self.operand, tensor1.operand, tensor2.operand, value}, line);
}

Value lerp(const TensorLike& self, const TensorLike& end, const Operand& weight, Location line) {
  static const binding::Twins twins{"aten::lerp.Tensor", "aten::lerp.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, end.operand, weight}, line);
}

Value mul(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::mul.Tensor", "aten::mul.Scalar", "aten::mul.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value multiply(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::multiply.Tensor", "aten::multiply.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value square(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::square.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value pow(const Operand& self, const Operand& exponent, Location line) {
  static const binding::Twins twins{"aten::pow.Tensor_Tensor", "aten::pow.Tensor_Scalar", "aten::pow.Scalar"};
  return twins.value(nullptr, ArgumentList{self, exponent}, line);
}

Value float_power(const Operand& self, const Operand& exponent, Location line) {
  static const binding::Twins twins{"aten::float_power.Tensor_Tensor", "aten::float_power.Tensor_Scalar", "aten::float_power.Scalar"};
  return twins.value(nullptr, ArgumentList{self, exponent}, line);
}

Value div(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::div.Tensor", "aten::div.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value divide(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::divide.Tensor", "aten::divide.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value true_divide(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::true_divide.Tensor", "aten::true_divide.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value div(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line) {
  static const binding::Twins twins{"aten::div.Tensor_mode", "aten::div.Scalar_mode"};
  return twins.value(nullptr, ArgumentList{self.operand, other, rounding_mode.value}, line);
}

Value divide(const TensorLike& self, const Operand& other, const Optional<std::string_view>& rounding_mode, Location line) {
  static const binding::Twins twins{"aten::divide.Tensor_mode", "aten::divide.Scalar_mode"};
  return twins.value(nullptr, ArgumentList{self.operand, other, rounding_mode.value}, line);
}

Value floor_divide(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::floor_divide.default", "aten::floor_divide.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value remainder(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::remainder.Tensor", "aten::remainder.Scalar", "aten::remainder.Scalar_Tensor"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value fmod(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::fmod.Tensor", "aten::fmod.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value gcd(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::gcd.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value lcm(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::lcm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value reciprocal(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::reciprocal.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sqrt(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sqrt.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value rsqrt(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::rsqrt.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value hypot(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::hypot.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value exp(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::exp.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value exp2(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::exp2.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_exp2(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_exp2.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value expm1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::expm1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_expm1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_expm1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sigmoid(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sigmoid.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_expit(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_expit.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value erf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::erf.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_erf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_erf.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value erfc(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::erfc.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_erfc(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_erfc.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::log.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log2(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::log2.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log10(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::log10.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log1p(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::log1p.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_log1p(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_log1p.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value logit(const TensorLike& self, const Optional<double>& eps, Location line) {
  static const binding::Twins twins{"aten::logit.default"};
  return twins.value(nullptr, ArgumentList{self.operand, eps.value}, line);
}

Value special_logit(const TensorLike& self, const Optional<double>& eps, Location line) {
  static const binding::Twins twins{"aten::special_logit.default"};
  return twins.value(nullptr, ArgumentList{self.operand, eps.value}, line);
}

Value logaddexp(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::logaddexp.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value logaddexp2(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::logaddexp2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value xlogy(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::xlogy.Tensor", "aten::xlogy.Scalar_Other", "aten::xlogy.Scalar_Self"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value special_xlogy(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::special_xlogy.default", "aten::special_xlogy.other_scalar", "aten::special_xlogy.self_scalar"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value sin(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sin.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value cos(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::cos.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value tan(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::tan.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value asin(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::asin.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value arcsin(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::arcsin.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value acos(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::acos.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value arccos(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::arccos.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value atan(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::atan.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value arctan(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::arctan.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value atan2(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::atan2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value arctan2(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::arctan2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value atan2(const TensorLike& self, const TensorLike& other, const TensorLike& out, Location line) {
  static const binding::Twins twins{"aten::atan2.out"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, out.operand}, line);
}

Value sinc(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sinc.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_sinc(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_sinc.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value deg2rad(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::deg2rad.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value rad2deg(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::rad2deg.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sinh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sinh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value cosh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::cosh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value tanh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::tanh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value asinh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::asinh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value arcsinh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::arcsinh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value acosh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::acosh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value arccosh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::arccosh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value atanh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::atanh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value arctanh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::arctanh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value abs(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::abs.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value absolute(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::absolute.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sign(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sign.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sgn(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::sgn.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value signbit(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::signbit.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value angle(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::angle.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value copysign(const TensorLike& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::copysign.Tensor", "aten::copysign.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, other}, line);
}

Value heaviside(const TensorLike& self, const TensorLike& values, Location line) {
  static const binding::Twins twins{"aten::heaviside.default"};
  return twins.value(nullptr, ArgumentList{self.operand, values.operand}, line);
}

Value ceil(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::ceil.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value floor(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::floor.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value trunc(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::trunc.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value fix(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::fix.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value frac(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::frac.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value round(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::round.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value round(const TensorLike& self, std::int64_t decimals, Location line) {
  static const binding::Twins twins{"aten::round.decimals"};
  return twins.value(nullptr, ArgumentList{self.operand, decimals}, line);
}

Value special_round(const TensorLike& self, std::int64_t decimals, Location line) {
  static const binding::Twins twins{"aten::special_round.default"};
  return twins.value(nullptr, ArgumentList{self.operand, decimals}, line);
}

std::array<Value, 2> frexp(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::frexp.Tensor"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand}, line));
}

Value ldexp(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::ldexp.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value nextafter(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::nextafter.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value add(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::add.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value sub(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::sub.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value neg(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::neg.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value mul(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::mul.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value pow(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::pow.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value div(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::div.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value remainder(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::remainder.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value fmod(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::fmod.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value gcd(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::gcd.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value reciprocal(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::reciprocal.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sqrt(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::sqrt.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value rsqrt(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::rsqrt.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value cbrt(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::cbrt.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value hypot(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::hypot.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value exp(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::exp.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value exp2(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::exp2.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value expm1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::expm1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value erf(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::erf.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value erfc(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::erfc.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::log.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log2(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::log2.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log10(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::log10.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value log1p(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::log1p.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sin(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::sin.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value cos(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::cos.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value tan(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::tan.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value asin(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::asin.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value acos(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::acos.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value atan(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::atan.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value atan2(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::atan2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value sinh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::sinh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value cosh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::cosh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value tanh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::tanh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value asinh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::asinh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value acosh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::acosh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value atanh(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::atanh.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value abs(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::abs.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sign(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::sign.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value signbit(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::signbit.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value ceil(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::ceil.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value floor(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::floor.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value trunc(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::trunc.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value round(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::round.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> frexp(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::frexp.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand}, line));
}

Value nextafter(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::nextafter.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
