// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`
Value sum(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value sum(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value nansum(const TensorLike& self, const Optional<Sizes>& dim = none, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`
Value mean(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value mean(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value nanmean(const TensorLike& self, const Optional<Sizes>& dim = none, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
Value logsumexp(const TensorLike& self, const Sizes& dim, Flag keepdim = false, Location line = Location::current());

/// `aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
Value special_logsumexp(const TensorLike& self, const Sizes& dim, Flag keepdim = false, Location line = Location::current());

/// `aten::trace(Tensor self) -> Tensor`
Value trace(const TensorLike& self, Location line = Location::current());

/// `aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor`
Value sum_to_size(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::count_nonzero(Tensor self, int? dim=None) -> Tensor`
Value count_nonzero(const TensorLike& self, const Optional<std::int64_t>& dim = none, Location line = Location::current());

/// `aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`
Value count_nonzero(const TensorLike& self, const Sizes& dim, Location line = Location::current());

/// `aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`
Value count_nonzero(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line = Location::current());

/// `aten::all(Tensor self) -> Tensor`
Value all(const TensorLike& self, Location line = Location::current());

/// `aten::_is_all_true(Tensor self) -> Tensor`
Value _is_all_true(const TensorLike& self, Location line = Location::current());

/// `aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
Value all(const TensorLike& self, std::int64_t dim, Flag keepdim = false, Location line = Location::current());

/// `aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
Value all(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim = false, Location line = Location::current());

/// `aten::any(Tensor self) -> Tensor`
Value any(const TensorLike& self, Location line = Location::current());

/// `aten::_is_any_true(Tensor self) -> Tensor`
Value _is_any_true(const TensorLike& self, Location line = Location::current());

/// `aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
Value any(const TensorLike& self, std::int64_t dim, Flag keepdim = false, Location line = Location::current());

/// `aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
Value any(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim = false, Location line = Location::current());

/// `aten::max(Tensor self) -> Tensor`
Value max(const TensorLike& self, Location line = Location::current());

/// `aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> max(const TensorLike& self, std::int64_t dim, Flag keepdim = false, Location line = Location::current());

/// `aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
Value amax(const TensorLike& self, const Sizes& dim = {}, Flag keepdim = false, Location line = Location::current());

/// `aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
Value argmax(const TensorLike& self, const Optional<std::int64_t>& dim = none, Flag keepdim = false, Location line = Location::current());

/// `aten::min(Tensor self) -> Tensor`
Value min(const TensorLike& self, Location line = Location::current());

/// `aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> min(const TensorLike& self, std::int64_t dim, Flag keepdim = false, Location line = Location::current());

/// `aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
Value amin(const TensorLike& self, const Sizes& dim = {}, Flag keepdim = false, Location line = Location::current());

/// `aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
Value argmin(const TensorLike& self, const Optional<std::int64_t>& dim = none, Flag keepdim = false, Location line = Location::current());

/// `aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)`
std::array<Value, 2> aminmax(const TensorLike& self, const Optional<std::int64_t>& dim = none, Flag keepdim = false, Location line = Location::current());

/// `aten::_aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)`
std::array<Value, 2> _aminmax(const TensorLike& self, std::int64_t dim, Flag keepdim = false, Location line = Location::current());

/// `aten::_aminmax(Tensor self) -> (Tensor, Tensor)`
std::array<Value, 2> _aminmax(const TensorLike& self, Location line = Location::current());

/// `aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value linalg_vector_norm(const TensorLike& self, const Operand& ord = 2, const Optional<Sizes>& dim = none, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor`
Value norm(const TensorLike& self, const Operand& p, const Sizes& dim, Flag keepdim, DType dtype, Location line = Location::current());

/// `aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor`
Value norm(const TensorLike& self, const Operand& p, std::initializer_list<std::int64_t> dim, Flag keepdim, DType dtype, Location line = Location::current());

/// `aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor`
Value norm(const TensorLike& self, const Operand& p = 2, Location line = Location::current());

/// `aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`
Value norm(const TensorLike& self, const Operand& p, DType dtype, Location line = Location::current());

/// `aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`
Value norm(const TensorLike& self, const Operand& p, const Sizes& dim, Flag keepdim = false, Location line = Location::current());

/// `aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`
Value norm(const TensorLike& self, const Operand& p, std::initializer_list<std::int64_t> dim, Flag keepdim = false, Location line = Location::current());

/// `aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
Value frobenius_norm(const TensorLike& self, const Sizes& dim, Flag keepdim = false, Location line = Location::current());

/// `aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`
Value renorm(const TensorLike& self, const Operand& p, std::int64_t dim, const Operand& maxnorm, Location line = Location::current());

/// `aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`
Value dist(const TensorLike& self, const TensorLike& other, const Operand& p = 2, Location line = Location::current());

/// `aten::var(Tensor self, bool unbiased=True) -> Tensor`
Value var(const TensorLike& self, Flag unbiased = true, Location line = Location::current());

/// `aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
Value var(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased = true, Flag keepdim = false, Location line = Location::current());

/// `aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`
Value var(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim = false, Location line = Location::current());

/// `aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
std::array<Value, 2> var_mean(const TensorLike& self, Flag unbiased = true, Location line = Location::current());

/// `aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)`
std::array<Value, 2> var_mean(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased = true, Flag keepdim = false, Location line = Location::current());

/// `aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`
std::array<Value, 2> var_mean(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim = false, Location line = Location::current());

/// `aten::std(Tensor self, bool unbiased=True) -> Tensor`
Value std(const TensorLike& self, Flag unbiased = true, Location line = Location::current());

/// `aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
Value std(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased = true, Flag keepdim = false, Location line = Location::current());

/// `aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`
Value std(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim = false, Location line = Location::current());

/// `aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
std::array<Value, 2> std_mean(const TensorLike& self, Flag unbiased = true, Location line = Location::current());

/// `aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)`
std::array<Value, 2> std_mean(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased = true, Flag keepdim = false, Location line = Location::current());

/// `aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`
std::array<Value, 2> std_mean(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim = false, Location line = Location::current());

/// `aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor`
Value cov(const TensorLike& self, std::int64_t correction = 1, const Operand& fweights = none, const Operand& aweights = none, Location line = Location::current());

/// `aten::corrcoef(Tensor self) -> Tensor`
Value corrcoef(const TensorLike& self, Location line = Location::current());

/// `aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
Value cumsum(const TensorLike& self, std::int64_t dim, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
Value cumprod(const TensorLike& self, std::int64_t dim, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`
std::array<Value, 2> cummax(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`
std::array<Value, 2> cummin(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::logcumsumexp(Tensor self, int dim) -> Tensor`
Value logcumsumexp(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::_logcumsumexp(Tensor self, int dim) -> Tensor`
Value _logcumsumexp(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`
Value prod(const TensorLike& self, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
Value prod(const TensorLike& self, std::int64_t dim, Flag keepdim = false, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`
Value hash_tensor(const TensorLike& self, const Sizes& dim = {}, Flag keepdim = false, std::int64_t mode = 0, Location line = Location::current());

/// `aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor`
Value segment_reduce(const TensorLike& data, Text reduce, const Operand& lengths = none, const Operand& indices = none, const Operand& offsets = none, std::int64_t axis = 0, Flag unsafe = false, const Operand& initial = none, Location line = Location::current());

/// `aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor`
Value diff(const TensorLike& self, std::int64_t n = 1, std::int64_t dim = -1, const Operand& prepend = none, const Operand& append = none, Location line = Location::current());

/// `aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
/// `aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
Value trapezoid(const TensorLike& y, const Operand& x, std::int64_t dim = -1, Location line = Location::current());

/// `aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
Value trapz(const TensorLike& y, const TensorLike& x, std::int64_t dim = -1, Location line = Location::current());

/// `aten::trapz.dx(Tensor y, *, float dx=1., int dim=-1) -> Tensor`
Value trapz(const TensorLike& y, double dx = 1.0, std::int64_t dim = -1, Location line = Location::current());

/// `aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
/// `aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
Value cumulative_trapezoid(const TensorLike& y, const Operand& x, std::int64_t dim = -1, Location line = Location::current());

/// `aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]`
Values gradient(const TensorLike& self, const Operand& spacing = none, const Optional<std::int64_t>& dim = none, std::int64_t edge_order = 1, Location line = Location::current());

/// `aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]`
Values gradient(const TensorLike& self, const Operand& spacing, const Sizes& dim, std::int64_t edge_order = 1, Location line = Location::current());

/// `aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]`
Values gradient(const TensorLike& self, const Operand& spacing, std::initializer_list<std::int64_t> dim, std::int64_t edge_order = 1, Location line = Location::current());

/// `aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`
Values gradient(const TensorLike& self, const Sizes& dim, std::int64_t edge_order = 1, Location line = Location::current());

/// `aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`
Values gradient(const TensorLike& self, const Values& spacing, const Optional<std::int64_t>& dim = none, std::int64_t edge_order = 1, Location line = Location::current());

/// `aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]`
Values gradient(const TensorLike& self, const Values& spacing, const Sizes& dim, std::int64_t edge_order = 1, Location line = Location::current());

/// `aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]`
Values gradient(const TensorLike& self, const Values& spacing, std::initializer_list<std::int64_t> dim, std::int64_t edge_order = 1, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

/// `prims::sum(Tensor inp, int[]? dims, *, ScalarType? output_dtype=None) -> Tensor`
Value sum(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype = DType::Unknown, Location line = Location::current());

/// `prims::amax(Tensor inp, int[]? dims, *, ScalarType? output_dtype=None) -> Tensor`
Value amax(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype = DType::Unknown, Location line = Location::current());

/// `prims::amin(Tensor inp, int[]? dims, *, ScalarType? output_dtype=None) -> Tensor`
Value amin(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype = DType::Unknown, Location line = Location::current());

/// `prims::var(Tensor inp, int[]? dims, float? correction=1, *, ScalarType? output_dtype=None) -> Tensor`
Value var(const TensorLike& inp, const Optional<Sizes>& dims, const Optional<double>& correction = 1, DType output_dtype = DType::Unknown, Location line = Location::current());

/// `prims::prod(Tensor inp, int[]? dims, *, ScalarType? output_dtype=None) -> Tensor`
Value prod(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype = DType::Unknown, Location line = Location::current());

}  // namespace onnxwright::aten::prims

// NOLINTEND
