// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/random.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value rand(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::rand.default"};
  return twins.value(&builder, ArgumentList{size, dtype, none, none, none}, line);
}

Value randn(GraphBuilder& builder, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randn.default"};
  return twins.value(&builder, ArgumentList{size, dtype, none, none, none}, line);
}

Value rand_like(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::rand_like.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype, none, none, none, none}, line);
}

Value randn_like(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randn_like.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype, none, none, none, none}, line);
}

Value randint(GraphBuilder& builder, const Dim& high, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randint.default"};
  return twins.value(&builder, ArgumentList{high, size, dtype, none, none, none}, line);
}

Value randint(GraphBuilder& builder, const Dim& high, std::initializer_list<Dim> size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randint.default"};
  return twins.value(&builder, ArgumentList{high, Shape(size), dtype, none, none, none}, line);
}

Value randint(GraphBuilder& builder, const Dim& low, const Dim& high, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randint.low"};
  return twins.value(&builder, ArgumentList{low, high, size, dtype, none, none, none}, line);
}

Value randint(GraphBuilder& builder, const Dim& low, const Dim& high, std::initializer_list<Dim> size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randint.low"};
  return twins.value(&builder, ArgumentList{low, high, Shape(size), dtype, none, none, none}, line);
}

Value randint_like(const TensorLike& self, const Dim& high, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randint_like.default"};
  return twins.value(nullptr, ArgumentList{self.operand, high, dtype, none, none, none, none}, line);
}

Value randint_like(const TensorLike& self, const TensorLike& high, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randint_like.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, high.operand, dtype, none, none, none, none}, line);
}

Value randint_like(const TensorLike& self, const Dim& low, const Dim& high, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randint_like.low_dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, low, high, dtype, none, none, none, none}, line);
}

Value randperm(GraphBuilder& builder, const Dim& n, DType dtype, Location line) {
  static const binding::Twins twins{"aten::randperm.default"};
  return twins.value(&builder, ArgumentList{n, dtype, none, none, none}, line);
}

Value normal(const TensorLike& mean, const TensorLike& std, Location line) {
  static const binding::Twins twins{"aten::normal.Tensor_Tensor"};
  return twins.value(nullptr, ArgumentList{mean.operand, std.operand, none}, line);
}

Value normal(const TensorLike& mean, double std, Location line) {
  static const binding::Twins twins{"aten::normal.Tensor_float"};
  return twins.value(nullptr, ArgumentList{mean.operand, std, none}, line);
}

Value normal(double mean, const TensorLike& std, Location line) {
  static const binding::Twins twins{"aten::normal.float_Tensor"};
  return twins.value(nullptr, ArgumentList{mean, std.operand, none}, line);
}

Value normal(GraphBuilder& builder, double mean, double std, const Shape& size, DType dtype, Location line) {
  static const binding::Twins twins{"aten::normal.float_float"};
  return twins.value(&builder, ArgumentList{mean, std, size, none, dtype, none, none, none}, line);
}

Value normal_functional(const TensorLike& self, double mean, double std, Location line) {
  static const binding::Twins twins{"aten::normal_functional.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mean, std, none}, line);
}

Value normal_(const TensorLike& self, double mean, double std, Location line) {
  static const binding::Twins twins{"aten::normal_.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mean, std, none}, line);
}

Value uniform(const TensorLike& self, double from, double to, Location line) {
  static const binding::Twins twins{"aten::uniform.default"};
  return twins.value(nullptr, ArgumentList{self.operand, from, to, none}, line);
}

Value log_normal(const TensorLike& self, double mean, double std, Location line) {
  static const binding::Twins twins{"aten::log_normal.default"};
  return twins.value(nullptr, ArgumentList{self.operand, mean, std, none}, line);
}

Value exponential(const TensorLike& self, double lambd, Location line) {
  static const binding::Twins twins{"aten::exponential.default"};
  return twins.value(nullptr, ArgumentList{self.operand, lambd, none}, line);
}

Value cauchy(const TensorLike& self, double median, double sigma, Location line) {
  static const binding::Twins twins{"aten::cauchy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, median, sigma, none}, line);
}

Value geometric(const TensorLike& self, double p, Location line) {
  static const binding::Twins twins{"aten::geometric.default"};
  return twins.value(nullptr, ArgumentList{self.operand, p, none}, line);
}

Value random(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::random.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value random(const TensorLike& self, std::int64_t from, const Optional<std::int64_t>& to, Location line) {
  static const binding::Twins twins{"aten::random.from"};
  return twins.value(nullptr, ArgumentList{self.operand, from, to.value, none}, line);
}

Value random(const TensorLike& self, std::int64_t to, Location line) {
  static const binding::Twins twins{"aten::random.to"};
  return twins.value(nullptr, ArgumentList{self.operand, to, none}, line);
}

Value bernoulli(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::bernoulli.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value bernoulli(const TensorLike& self, double p, Location line) {
  static const binding::Twins twins{"aten::bernoulli.p"};
  return twins.value(nullptr, ArgumentList{self.operand, p, none}, line);
}

Value bernoulli(const TensorLike& self, const TensorLike& p, Location line) {
  static const binding::Twins twins{"aten::bernoulli.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, p.operand, none}, line);
}

Value bernoulli_(const TensorLike& self, double p, Location line) {
  static const binding::Twins twins{"aten::bernoulli_.float"};
  return twins.value(nullptr, ArgumentList{self.operand, p, none}, line);
}

Value bernoulli_(const TensorLike& self, const TensorLike& p, Location line) {
  static const binding::Twins twins{"aten::bernoulli_.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, p.operand, none}, line);
}

Value multinomial(const TensorLike& self, const Dim& num_samples, Flag replacement, Location line) {
  static const binding::Twins twins{"aten::multinomial.default"};
  return twins.value(nullptr, ArgumentList{self.operand, num_samples, replacement.value, none}, line);
}

Value poisson(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::poisson.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value _standard_gamma(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_standard_gamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value _sample_dirichlet(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_sample_dirichlet.default"};
  return twins.value(nullptr, ArgumentList{self.operand, none}, line);
}

Value binomial(const TensorLike& count, const TensorLike& prob, Location line) {
  static const binding::Twins twins{"aten::binomial.default"};
  return twins.value(nullptr, ArgumentList{count.operand, prob.operand, none}, line);
}

Value dropout(const TensorLike& input, double p, Flag train, Location line) {
  static const binding::Twins twins{"aten::dropout.default"};
  return twins.value(nullptr, ArgumentList{input.operand, p, train.value}, line);
}

Value feature_dropout(const TensorLike& input, double p, Flag train, Location line) {
  static const binding::Twins twins{"aten::feature_dropout.default"};
  return twins.value(nullptr, ArgumentList{input.operand, p, train.value}, line);
}

Value alpha_dropout(const TensorLike& input, double p, Flag train, Location line) {
  static const binding::Twins twins{"aten::alpha_dropout.default"};
  return twins.value(nullptr, ArgumentList{input.operand, p, train.value}, line);
}

Value feature_alpha_dropout(const TensorLike& input, double p, Flag train, Location line) {
  static const binding::Twins twins{"aten::feature_alpha_dropout.default"};
  return twins.value(nullptr, ArgumentList{input.operand, p, train.value}, line);
}

std::array<Value, 2> native_dropout(const TensorLike& input, double p, const Optional<Flag>& train, Location line) {
  static const binding::Twins twins{"aten::native_dropout.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, p, binding::unwrap(train)}, line));
}

Value native_dropout_backward(const TensorLike& grad_output, const TensorLike& mask, double scale, Location line) {
  static const binding::Twins twins{"aten::native_dropout_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, mask.operand, scale}, line);
}

Value rrelu(const TensorLike& self, const Operand& lower, const Operand& upper, Flag training, Location line) {
  static const binding::Twins twins{"aten::rrelu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, lower, upper, training.value, none}, line);
}

Value rrelu_with_noise(const TensorLike& self, const TensorLike& noise, const Operand& lower, const Operand& upper, Flag training, Location line) {
  static const binding::Twins twins{"aten::rrelu_with_noise.default"};
  return twins.value(nullptr, ArgumentList{self.operand, noise.operand, lower, upper, training.value, none}, line);
}

std::array<Value, 2> rrelu_with_noise_functional(const TensorLike& self, const TensorLike& noise, const Operand& lower, const Operand& upper, Flag training, Location line) {
  static const binding::Twins twins{"aten::rrelu_with_noise_functional.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, noise.operand, lower, upper, training.value, none}, line));
}

}  // namespace onnxwright::aten

// NOLINTEND
