// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value rand(GraphBuilder& builder, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value randn(GraphBuilder& builder, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value rand_like(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value randn_like(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value randint(GraphBuilder& builder, const Dim& high, const Shape& size, DType dtype = DType::Int64, Location line = Location::current());

/// `aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value randint(GraphBuilder& builder, const Dim& high, std::initializer_list<Dim> size, DType dtype = DType::Int64, Location line = Location::current());

/// `aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value randint(GraphBuilder& builder, const Dim& low, const Dim& high, const Shape& size, DType dtype = DType::Int64, Location line = Location::current());

/// `aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value randint(GraphBuilder& builder, const Dim& low, const Dim& high, std::initializer_list<Dim> size, DType dtype = DType::Int64, Location line = Location::current());

/// `aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value randint_like(const TensorLike& self, const Dim& high, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value randint_like(const TensorLike& self, const TensorLike& high, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
Value randint_like(const TensorLike& self, const Dim& low, const Dim& high, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::randperm(SymInt n, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value randperm(GraphBuilder& builder, const Dim& n, DType dtype = DType::Int64, Location line = Location::current());

/// `aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor`
Value normal(const TensorLike& mean, const TensorLike& std, Location line = Location::current());

/// `aten::normal.Tensor_float(Tensor mean, float std=1., *, Generator? generator=None) -> Tensor`
Value normal(const TensorLike& mean, double std = 1.0, Location line = Location::current());

/// `aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`
Value normal(double mean, const TensorLike& std, Location line = Location::current());

/// `aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value normal(GraphBuilder& builder, double mean, double std, const Shape& size, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::normal_functional(Tensor self, float mean=0., float std=1., *, Generator? generator=None) -> Tensor`
Value normal_functional(const TensorLike& self, double mean = 0.0, double std = 1.0, Location line = Location::current());

/// `aten::normal_(Tensor(a!) self, float mean=0., float std=1., *, Generator? generator=None) -> Tensor(a!)`
Value normal_(const TensorLike& self, double mean = 0.0, double std = 1.0, Location line = Location::current());

/// `aten::uniform(Tensor self, float from=0., float to=1., *, Generator? generator=None) -> Tensor`
Value uniform(const TensorLike& self, double from = 0.0, double to = 1.0, Location line = Location::current());

/// `aten::log_normal(Tensor self, float mean=1., float std=2., *, Generator? generator=None) -> Tensor`
Value log_normal(const TensorLike& self, double mean = 1.0, double std = 2.0, Location line = Location::current());

/// `aten::exponential(Tensor self, float lambd=1., *, Generator? generator=None) -> Tensor`
Value exponential(const TensorLike& self, double lambd = 1.0, Location line = Location::current());

/// `aten::cauchy(Tensor self, float median=0., float sigma=1., *, Generator? generator=None) -> Tensor`
Value cauchy(const TensorLike& self, double median = 0.0, double sigma = 1.0, Location line = Location::current());

/// `aten::geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor`
Value geometric(const TensorLike& self, double p, Location line = Location::current());

/// `aten::random(Tensor self, *, Generator? generator=None) -> Tensor`
Value random(const TensorLike& self, Location line = Location::current());

/// `aten::random.from(Tensor self, int from, int? to, *, Generator? generator=None) -> Tensor`
Value random(const TensorLike& self, std::int64_t from, const Optional<std::int64_t>& to, Location line = Location::current());

/// `aten::random.to(Tensor self, int to, *, Generator? generator=None) -> Tensor`
Value random(const TensorLike& self, std::int64_t to, Location line = Location::current());

/// `aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`
Value bernoulli(const TensorLike& self, Location line = Location::current());

/// `aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`
Value bernoulli(const TensorLike& self, double p, Location line = Location::current());

/// `aten::bernoulli.Tensor(Tensor self, Tensor p, *, Generator? generator=None) -> Tensor`
Value bernoulli(const TensorLike& self, const TensorLike& p, Location line = Location::current());

/// `aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)`
Value bernoulli_(const TensorLike& self, double p = 0.5, Location line = Location::current());

/// `aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)`
Value bernoulli_(const TensorLike& self, const TensorLike& p, Location line = Location::current());

/// `aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor`
Value multinomial(const TensorLike& self, const Dim& num_samples, Flag replacement = false, Location line = Location::current());

/// `aten::poisson(Tensor self, Generator? generator=None) -> Tensor`
Value poisson(const TensorLike& self, Location line = Location::current());

/// `aten::_standard_gamma(Tensor self, Generator? generator=None) -> Tensor`
Value _standard_gamma(const TensorLike& self, Location line = Location::current());

/// `aten::_sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor`
Value _sample_dirichlet(const TensorLike& self, Location line = Location::current());

/// `aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`
Value binomial(const TensorLike& count, const TensorLike& prob, Location line = Location::current());

/// `aten::dropout(Tensor input, float p, bool train) -> Tensor`
Value dropout(const TensorLike& input, double p, Flag train, Location line = Location::current());

/// `aten::feature_dropout(Tensor input, float p, bool train) -> Tensor`
Value feature_dropout(const TensorLike& input, double p, Flag train, Location line = Location::current());

/// `aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor`
Value alpha_dropout(const TensorLike& input, double p, Flag train, Location line = Location::current());

/// `aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`
Value feature_alpha_dropout(const TensorLike& input, double p, Flag train, Location line = Location::current());

/// `aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)`
std::array<Value, 2> native_dropout(const TensorLike& input, double p, const Optional<Flag>& train, Location line = Location::current());

/// `aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor`
Value native_dropout_backward(const TensorLike& grad_output, const TensorLike& mask, double scale, Location line = Location::current());

/// `aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.33333333333333331, bool training=False, Generator? generator=None) -> Tensor`
Value rrelu(const TensorLike& self, const Operand& lower = 0.125, const Operand& upper = 0.3333333333333333, Flag training = false, Location line = Location::current());

/// `aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.33333333333333331, bool training=False, Generator? generator=None) -> Tensor`
Value rrelu_with_noise(const TensorLike& self, const TensorLike& noise, const Operand& lower = 0.125, const Operand& upper = 0.3333333333333333, Flag training = false, Location line = Location::current());

/// `aten::rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.33333333333333331, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)`
std::array<Value, 2> rrelu_with_noise_functional(const TensorLike& self, const TensorLike& noise, const Operand& lower = 0.125, const Operand& upper = 0.3333333333333333, Flag training = false, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
