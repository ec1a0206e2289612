// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/random.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value rand(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::rand.default"}, ArgumentList{size, dtype, none, none, none}, line)[0];
}

Value randn(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::randn.default"}, ArgumentList{size, dtype, none, none, none}, line)[0];
}

Value rand_like(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::rand_like.default"}, ArgumentList{self.operand, dtype, none, none, none, none}, line)[0];
}

Value randn_like(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::randn_like.default"}, ArgumentList{self.operand, dtype, none, none, none, none}, line)[0];
}

Value randint(GraphBuilder& builder, const Dim& high, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::randint.default"}, ArgumentList{high, size, dtype, none, none, none}, line)[0];
}

Value randint(GraphBuilder& builder, const Dim& high, std::initializer_list<Dim> size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::randint.default"}, ArgumentList{high, Shape(size), dtype, none, none, none}, line)[0];
}

Value randint(GraphBuilder& builder, const Dim& low, const Dim& high, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::randint.low"}, ArgumentList{low, high, size, dtype, none, none, none}, line)[0];
}

Value randint(GraphBuilder& builder, const Dim& low, const Dim& high, std::initializer_list<Dim> size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::randint.low"}, ArgumentList{low, high, Shape(size), dtype, none, none, none}, line)[0];
}

Value randint_like(const TensorLike& self, const Dim& high, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::randint_like.default"}, ArgumentList{self.operand, high, dtype, none, none, none, none}, line)[0];
}

Value randint_like(const TensorLike& self, const TensorLike& high, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::randint_like.Tensor"}, ArgumentList{self.operand, high.operand, dtype, none, none, none, none}, line)[0];
}

Value randint_like(const TensorLike& self, const Dim& low, const Dim& high, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::randint_like.low_dtype"}, ArgumentList{self.operand, low, high, dtype, none, none, none, none}, line)[0];
}

Value randperm(GraphBuilder& builder, const Dim& n, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::randperm.default"}, ArgumentList{n, dtype, none, none, none}, line)[0];
}

Value normal(const TensorLike& mean, const TensorLike& std, Location line) {
  return binding::call_typed(nullptr, {"aten::normal.Tensor_Tensor"}, ArgumentList{mean.operand, std.operand, none}, line)[0];
}

Value normal(const TensorLike& mean, double std, Location line) {
  return binding::call_typed(nullptr, {"aten::normal.Tensor_float"}, ArgumentList{mean.operand, std, none}, line)[0];
}

Value normal(double mean, const TensorLike& std, Location line) {
  return binding::call_typed(nullptr, {"aten::normal.float_Tensor"}, ArgumentList{mean, std.operand, none}, line)[0];
}

Value normal(GraphBuilder& builder, double mean, double std, const Shape& size, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::normal.float_float"}, ArgumentList{mean, std, size, none, dtype, none, none, none}, line)[0];
}

Value normal_functional(const TensorLike& self, double mean, double std, Location line) {
  return binding::call_typed(nullptr, {"aten::normal_functional.default"}, ArgumentList{self.operand, mean, std, none}, line)[0];
}

Value normal_(const TensorLike& self, double mean, double std, Location line) {
  return binding::call_typed(nullptr, {"aten::normal_.default"}, ArgumentList{self.operand, mean, std, none}, line)[0];
}

Value uniform(const TensorLike& self, double from, double to, Location line) {
  return binding::call_typed(nullptr, {"aten::uniform.default"}, ArgumentList{self.operand, from, to, none}, line)[0];
}

Value log_normal(const TensorLike& self, double mean, double std, Location line) {
  return binding::call_typed(nullptr, {"aten::log_normal.default"}, ArgumentList{self.operand, mean, std, none}, line)[0];
}

Value exponential(const TensorLike& self, double lambd, Location line) {
  return binding::call_typed(nullptr, {"aten::exponential.default"}, ArgumentList{self.operand, lambd, none}, line)[0];
}

Value cauchy(const TensorLike& self, double median, double sigma, Location line) {
  return binding::call_typed(nullptr, {"aten::cauchy.default"}, ArgumentList{self.operand, median, sigma, none}, line)[0];
}

Value geometric(const TensorLike& self, double p, Location line) {
  return binding::call_typed(nullptr, {"aten::geometric.default"}, ArgumentList{self.operand, p, none}, line)[0];
}

Value random(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::random.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value random(const TensorLike& self, std::int64_t from, const Optional<std::int64_t>& to, Location line) {
  return binding::call_typed(nullptr, {"aten::random.from"}, ArgumentList{self.operand, from, to.value, none}, line)[0];
}

Value random(const TensorLike& self, std::int64_t to, Location line) {
  return binding::call_typed(nullptr, {"aten::random.to"}, ArgumentList{self.operand, to, none}, line)[0];
}

Value bernoulli(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::bernoulli.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value bernoulli(const TensorLike& self, double p, Location line) {
  return binding::call_typed(nullptr, {"aten::bernoulli.p"}, ArgumentList{self.operand, p, none}, line)[0];
}

Value bernoulli(const TensorLike& self, const TensorLike& p, Location line) {
  return binding::call_typed(nullptr, {"aten::bernoulli.Tensor"}, ArgumentList{self.operand, p.operand, none}, line)[0];
}

Value bernoulli_(const TensorLike& self, double p, Location line) {
  return binding::call_typed(nullptr, {"aten::bernoulli_.float"}, ArgumentList{self.operand, p, none}, line)[0];
}

Value bernoulli_(const TensorLike& self, const TensorLike& p, Location line) {
  return binding::call_typed(nullptr, {"aten::bernoulli_.Tensor"}, ArgumentList{self.operand, p.operand, none}, line)[0];
}

Value multinomial(const TensorLike& self, const Dim& num_samples, Flag replacement, Location line) {
  return binding::call_typed(nullptr, {"aten::multinomial.default"}, ArgumentList{self.operand, num_samples, replacement.value, none}, line)[0];
}

Value poisson(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::poisson.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value _standard_gamma(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_standard_gamma.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value _sample_dirichlet(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_sample_dirichlet.default"}, ArgumentList{self.operand, none}, line)[0];
}

Value binomial(const TensorLike& count, const TensorLike& prob, Location line) {
  return binding::call_typed(nullptr, {"aten::binomial.default"}, ArgumentList{count.operand, prob.operand, none}, line)[0];
}

Value dropout(const TensorLike& input, double p, Flag train, Location line) {
  return binding::call_typed(nullptr, {"aten::dropout.default"}, ArgumentList{input.operand, p, train.value}, line)[0];
}

Value feature_dropout(const TensorLike& input, double p, Flag train, Location line) {
  return binding::call_typed(nullptr, {"aten::feature_dropout.default"}, ArgumentList{input.operand, p, train.value}, line)[0];
}

Value alpha_dropout(const TensorLike& input, double p, Flag train, Location line) {
  return binding::call_typed(nullptr, {"aten::alpha_dropout.default"}, ArgumentList{input.operand, p, train.value}, line)[0];
}

Value feature_alpha_dropout(const TensorLike& input, double p, Flag train, Location line) {
  return binding::call_typed(nullptr, {"aten::feature_alpha_dropout.default"}, ArgumentList{input.operand, p, train.value}, line)[0];
}

std::array<Value, 2> native_dropout(const TensorLike& input, double p, const Optional<Flag>& train, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::native_dropout.default"}, ArgumentList{input.operand, p, binding::unwrap(train)}, line));
}

Value native_dropout_backward(const TensorLike& grad_output, const TensorLike& mask, double scale, Location line) {
  return binding::call_typed(nullptr, {"aten::native_dropout_backward.default"}, ArgumentList{grad_output.operand, mask.operand, scale}, line)[0];
}

Value rrelu(const TensorLike& self, const Operand& lower, const Operand& upper, Flag training, Location line) {
  return binding::call_typed(nullptr, {"aten::rrelu.default"}, ArgumentList{self.operand, lower, upper, training.value, none}, line)[0];
}

Value rrelu_with_noise(const TensorLike& self, const TensorLike& noise, const Operand& lower, const Operand& upper, Flag training, Location line) {
  return binding::call_typed(nullptr, {"aten::rrelu_with_noise.default"}, ArgumentList{self.operand, noise.operand, lower, upper, training.value, none}, line)[0];
}

std::array<Value, 2> rrelu_with_noise_functional(const TensorLike& self, const TensorLike& noise, const Operand& lower, const Operand& upper, Flag training, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::rrelu_with_noise_functional.default"}, ArgumentList{self.operand, noise.operand, lower, upper, training.value, none}, line));
}

}  // namespace onnxwright::aten

// NOLINTEND
