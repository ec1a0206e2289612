// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/reductions.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value sum(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::sum.default"}, ArgumentList{self.operand, dtype}, line)[0];
}

Value sum(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::sum.dim_IntList"}, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line)[0];
}

Value nansum(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::nansum.default"}, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line)[0];
}

Value mean(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::mean.default"}, ArgumentList{self.operand, dtype}, line)[0];
}

Value mean(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::mean.dim"}, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line)[0];
}

Value nanmean(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::nanmean.default"}, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line)[0];
}

Value logsumexp(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::logsumexp.default"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value special_logsumexp(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::special_logsumexp.default"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value trace(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::trace.default"}, ArgumentList{self.operand}, line)[0];
}

Value sum_to_size(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::sum_to_size.default"}, ArgumentList{self.operand, size}, line)[0];
}

Value count_nonzero(const TensorLike& self, const Optional<std::int64_t>& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::count_nonzero.default"}, ArgumentList{self.operand, dim.value}, line)[0];
}

Value count_nonzero(const TensorLike& self, const Sizes& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::count_nonzero.dim_IntList"}, ArgumentList{self.operand, dim}, line)[0];
}

Value count_nonzero(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  return binding::call_typed(nullptr, {"aten::count_nonzero.dim_IntList"}, ArgumentList{self.operand, Sizes(dim)}, line)[0];
}

Value all(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::all.default"}, ArgumentList{self.operand}, line)[0];
}

Value _is_all_true(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_is_all_true.default"}, ArgumentList{self.operand}, line)[0];
}

Value all(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::all.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value all(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::all.dims"}, ArgumentList{self.operand, dim.value, keepdim.value}, line)[0];
}

Value any(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::any.default"}, ArgumentList{self.operand}, line)[0];
}

Value _is_any_true(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_is_any_true.default"}, ArgumentList{self.operand}, line)[0];
}

Value any(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::any.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value any(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::any.dims"}, ArgumentList{self.operand, dim.value, keepdim.value}, line)[0];
}

Value max(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::max.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> max(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::max.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value amax(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::amax.default"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value argmax(const TensorLike& self, const Optional<std::int64_t>& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::argmax.default"}, ArgumentList{self.operand, dim.value, keepdim.value}, line)[0];
}

Value min(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::min.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> min(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::min.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value amin(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::amin.default"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value argmin(const TensorLike& self, const Optional<std::int64_t>& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::argmin.default"}, ArgumentList{self.operand, dim.value, keepdim.value}, line)[0];
}

std::array<Value, 2> aminmax(const TensorLike& self, const Optional<std::int64_t>& dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::aminmax.default"}, ArgumentList{self.operand, dim.value, keepdim.value}, line));
}

std::array<Value, 2> _aminmax(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_aminmax.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line));
}

std::array<Value, 2> _aminmax(const TensorLike& self, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_aminmax.default"}, ArgumentList{self.operand}, line));
}

Value linalg_vector_norm(const TensorLike& self, const Operand& ord, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_vector_norm.default"}, ArgumentList{self.operand, ord, dim.value, keepdim.value, dtype}, line)[0];
}

Value norm(const TensorLike& self, const Operand& p, const Sizes& dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::norm.ScalarOpt_dim_dtype"}, ArgumentList{self.operand, p, dim, keepdim.value, dtype}, line)[0];
}

Value norm(const TensorLike& self, const Operand& p, std::initializer_list<std::int64_t> dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::norm.ScalarOpt_dim_dtype"}, ArgumentList{self.operand, p, Sizes(dim), keepdim.value, dtype}, line)[0];
}

Value norm(const TensorLike& self, const Operand& p, Location line) {
  return binding::call_typed(nullptr, {"aten::norm.Scalar"}, ArgumentList{self.operand, p}, line)[0];
}

Value norm(const TensorLike& self, const Operand& p, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::norm.ScalarOpt_dtype"}, ArgumentList{self.operand, p, dtype}, line)[0];
}

Value norm(const TensorLike& self, const Operand& p, const Sizes& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::norm.ScalarOpt_dim"}, ArgumentList{self.operand, p, dim, keepdim.value}, line)[0];
}

Value norm(const TensorLike& self, const Operand& p, std::initializer_list<std::int64_t> dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::norm.ScalarOpt_dim"}, ArgumentList{self.operand, p, Sizes(dim), keepdim.value}, line)[0];
}

Value frobenius_norm(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::frobenius_norm.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line)[0];
}

Value renorm(const TensorLike& self, const Operand& p, std::int64_t dim, const Operand& maxnorm, Location line) {
  return binding::call_typed(nullptr, {"aten::renorm.default"}, ArgumentList{self.operand, p, dim, maxnorm}, line)[0];
}

Value dist(const TensorLike& self, const TensorLike& other, const Operand& p, Location line) {
  return binding::call_typed(nullptr, {"aten::dist.default"}, ArgumentList{self.operand, other.operand, p}, line)[0];
}

Value var(const TensorLike& self, Flag unbiased, Location line) {
  return binding::call_typed(nullptr, {"aten::var.default"}, ArgumentList{self.operand, unbiased.value}, line)[0];
}

Value var(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::var.dim"}, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line)[0];
}

Value var(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::var.correction"}, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line)[0];
}

std::array<Value, 2> var_mean(const TensorLike& self, Flag unbiased, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::var_mean.default"}, ArgumentList{self.operand, unbiased.value}, line));
}

std::array<Value, 2> var_mean(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::var_mean.dim"}, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line));
}

std::array<Value, 2> var_mean(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::var_mean.correction"}, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line));
}

Value std(const TensorLike& self, Flag unbiased, Location line) {
  return binding::call_typed(nullptr, {"aten::std.default"}, ArgumentList{self.operand, unbiased.value}, line)[0];
}

Value std(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::std.dim"}, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line)[0];
}

Value std(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::std.correction"}, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line)[0];
}

std::array<Value, 2> std_mean(const TensorLike& self, Flag unbiased, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::std_mean.default"}, ArgumentList{self.operand, unbiased.value}, line));
}

std::array<Value, 2> std_mean(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::std_mean.dim"}, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line));
}

std::array<Value, 2> std_mean(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::std_mean.correction"}, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line));
}

Value cov(const TensorLike& self, std::int64_t correction, const Operand& fweights, const Operand& aweights, Location line) {
  return binding::call_typed(nullptr, {"aten::cov.default"}, ArgumentList{self.operand, correction, fweights, aweights}, line)[0];
}

Value corrcoef(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::corrcoef.default"}, ArgumentList{self.operand}, line)[0];
}

Value cumsum(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::cumsum.default"}, ArgumentList{self.operand, dim, dtype}, line)[0];
}

Value cumprod(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::cumprod.default"}, ArgumentList{self.operand, dim, dtype}, line)[0];
}

std::array<Value, 2> cummax(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::cummax.default"}, ArgumentList{self.operand, dim}, line));
}

std::array<Value, 2> cummin(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::cummin.default"}, ArgumentList{self.operand, dim}, line));
}

Value logcumsumexp(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::logcumsumexp.default"}, ArgumentList{self.operand, dim}, line)[0];
}

Value _logcumsumexp(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::_logcumsumexp.default"}, ArgumentList{self.operand, dim}, line)[0];
}

Value prod(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::prod.default"}, ArgumentList{self.operand, dtype}, line)[0];
}

Value prod(const TensorLike& self, std::int64_t dim, Flag keepdim, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::prod.dim_int"}, ArgumentList{self.operand, dim, keepdim.value, dtype}, line)[0];
}

Value hash_tensor(const TensorLike& self, const Sizes& dim, Flag keepdim, std::int64_t mode, Location line) {
  return binding::call_typed(nullptr, {"aten::hash_tensor.default"}, ArgumentList{self.operand, dim, keepdim.value, mode}, line)[0];
}

Value segment_reduce(const TensorLike& data, Text reduce, const Operand& lengths, const Operand& indices, const Operand& offsets, std::int64_t axis, Flag unsafe, const Operand& initial, Location line) {
  return binding::call_typed(nullptr, {"aten::segment_reduce.default"}, ArgumentList{data.operand, reduce.value, lengths, indices, offsets, axis, unsafe.value, initial}, line)[0];
}

Value diff(const TensorLike& self, std::int64_t n, std::int64_t dim, const Operand& prepend, const Operand& append, Location line) {
  return binding::call_typed(nullptr, {"aten::diff.default"}, ArgumentList{self.operand, n, dim, prepend, append}, line)[0];
}

Value trapezoid(const TensorLike& y, const Operand& x, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::trapezoid.x", "aten::trapezoid.dx"}, ArgumentList{y.operand, x, dim}, line)[0];
}

Value trapz(const TensorLike& y, const TensorLike& x, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::trapz.x"}, ArgumentList{y.operand, x.operand, dim}, line)[0];
}

Value trapz(const TensorLike& y, double dx, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::trapz.dx"}, ArgumentList{y.operand, dx, dim}, line)[0];
}

Value cumulative_trapezoid(const TensorLike& y, const Operand& x, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::cumulative_trapezoid.x", "aten::cumulative_trapezoid.dx"}, ArgumentList{y.operand, x, dim}, line)[0];
}

Values gradient(const TensorLike& self, const Operand& spacing, const Optional<std::int64_t>& dim, std::int64_t edge_order, Location line) {
  return binding::call_typed(nullptr, {"aten::gradient.scalarint"}, ArgumentList{self.operand, spacing, dim.value, edge_order}, line);
}

Values gradient(const TensorLike& self, const Operand& spacing, const Sizes& dim, std::int64_t edge_order, Location line) {
  return binding::call_typed(nullptr, {"aten::gradient.scalararray"}, ArgumentList{self.operand, spacing, dim, edge_order}, line);
}

Values gradient(const TensorLike& self, const Operand& spacing, std::initializer_list<std::int64_t> dim, std::int64_t edge_order, Location line) {
  return binding::call_typed(nullptr, {"aten::gradient.scalararray"}, ArgumentList{self.operand, spacing, Sizes(dim), edge_order}, line);
}

Values gradient(const TensorLike& self, const Sizes& dim, std::int64_t edge_order, Location line) {
  return binding::call_typed(nullptr, {"aten::gradient.array"}, ArgumentList{self.operand, dim, edge_order}, line);
}

Values gradient(const TensorLike& self, const Values& spacing, const Optional<std::int64_t>& dim, std::int64_t edge_order, Location line) {
  return binding::call_typed(nullptr, {"aten::gradient.tensorarrayint"}, ArgumentList{self.operand, spacing, dim.value, edge_order}, line);
}

Values gradient(const TensorLike& self, const Values& spacing, const Sizes& dim, std::int64_t edge_order, Location line) {
  return binding::call_typed(nullptr, {"aten::gradient.tensorarray"}, ArgumentList{self.operand, spacing, dim, edge_order}, line);
}

Values gradient(const TensorLike& self, const Values& spacing, std::initializer_list<std::int64_t> dim, std::int64_t edge_order, Location line) {
  return binding::call_typed(nullptr, {"aten::gradient.tensorarray"}, ArgumentList{self.operand, spacing, Sizes(dim), edge_order}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value sum(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  return binding::call_typed(nullptr, {"prims::sum.default"}, ArgumentList{inp.operand, dims.value, output_dtype}, line)[0];
}

Value amax(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  return binding::call_typed(nullptr, {"prims::amax.default"}, ArgumentList{inp.operand, dims.value, output_dtype}, line)[0];
}

Value amin(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  return binding::call_typed(nullptr, {"prims::amin.default"}, ArgumentList{inp.operand, dims.value, output_dtype}, line)[0];
}

Value var(const TensorLike& inp, const Optional<Sizes>& dims, const Optional<double>& correction, DType output_dtype, Location line) {
  return binding::call_typed(nullptr, {"prims::var.default"}, ArgumentList{inp.operand, dims.value, correction.value, output_dtype}, line)[0];
}

Value prod(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  return binding::call_typed(nullptr, {"prims::prod.default"}, ArgumentList{inp.operand, dims.value, output_dtype}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
