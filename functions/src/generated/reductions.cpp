// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/reductions.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value sum(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::sum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype}, line);
}

Value sum(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::sum.dim_IntList"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line);
}

Value nansum(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::nansum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line);
}

Value mean(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::mean.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype}, line);
}

Value mean(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::mean.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line);
}

Value nanmean(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::nanmean.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value, dtype}, line);
}

Value logsumexp(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::logsumexp.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value special_logsumexp(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::special_logsumexp.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value trace(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::trace.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value sum_to_size(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::sum_to_size.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size}, line);
}

Value count_nonzero(const TensorLike& self, const Optional<std::int64_t>& dim, Location line) {
  static const binding::Twins twins{"aten::count_nonzero.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value}, line);
}

Value count_nonzero(const TensorLike& self, const Sizes& dim, Location line) {
  static const binding::Twins twins{"aten::count_nonzero.dim_IntList"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value count_nonzero(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  static const binding::Twins twins{"aten::count_nonzero.dim_IntList"};
  return twins.value(nullptr, ArgumentList{self.operand, Sizes(dim)}, line);
}

Value all(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::all.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _is_all_true(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_is_all_true.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value all(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::all.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value all(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::all.dims"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value}, line);
}

Value any(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::any.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _is_any_true(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_is_any_true.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value any(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::any.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value any(const TensorLike& self, const Optional<Sizes>& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::any.dims"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value}, line);
}

Value max(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::max.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> max(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::max.dim"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value amax(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::amax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value argmax(const TensorLike& self, const Optional<std::int64_t>& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::argmax.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value}, line);
}

Value min(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::min.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> min(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::min.dim"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value amin(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::amin.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value argmin(const TensorLike& self, const Optional<std::int64_t>& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::argmin.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, keepdim.value}, line);
}

std::array<Value, 2> aminmax(const TensorLike& self, const Optional<std::int64_t>& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::aminmax.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim.value, keepdim.value}, line));
}

std::array<Value, 2> _aminmax(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::_aminmax.dim"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line));
}

std::array<Value, 2> _aminmax(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_aminmax.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand}, line));
}

Value linalg_vector_norm(const TensorLike& self, const Operand& ord, const Optional<Sizes>& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::linalg_vector_norm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, ord, dim.value, keepdim.value, dtype}, line);
}

Value norm(const TensorLike& self, const Operand& p, const Sizes& dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::norm.ScalarOpt_dim_dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, p, dim, keepdim.value, dtype}, line);
}

Value norm(const TensorLike& self, const Operand& p, std::initializer_list<std::int64_t> dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::norm.ScalarOpt_dim_dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, p, Sizes(dim), keepdim.value, dtype}, line);
}

Value norm(const TensorLike& self, const Operand& p, Location line) {
  static const binding::Twins twins{"aten::norm.Scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, p}, line);
}

Value norm(const TensorLike& self, const Operand& p, DType dtype, Location line) {
  static const binding::Twins twins{"aten::norm.ScalarOpt_dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, p, dtype}, line);
}

Value norm(const TensorLike& self, const Operand& p, const Sizes& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::norm.ScalarOpt_dim"};
  return twins.value(nullptr, ArgumentList{self.operand, p, dim, keepdim.value}, line);
}

Value norm(const TensorLike& self, const Operand& p, std::initializer_list<std::int64_t> dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::norm.ScalarOpt_dim"};
  return twins.value(nullptr, ArgumentList{self.operand, p, Sizes(dim), keepdim.value}, line);
}

Value frobenius_norm(const TensorLike& self, const Sizes& dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::frobenius_norm.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line);
}

Value renorm(const TensorLike& self, const Operand& p, std::int64_t dim, const Operand& maxnorm, Location line) {
  static const binding::Twins twins{"aten::renorm.default"};
  return twins.value(nullptr, ArgumentList{self.operand, p, dim, maxnorm}, line);
}

Value dist(const TensorLike& self, const TensorLike& other, const Operand& p, Location line) {
  static const binding::Twins twins{"aten::dist.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand, p}, line);
}

Value var(const TensorLike& self, Flag unbiased, Location line) {
  static const binding::Twins twins{"aten::var.default"};
  return twins.value(nullptr, ArgumentList{self.operand, unbiased.value}, line);
}

Value var(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::var.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line);
}

Value var(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::var.correction"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line);
}

std::array<Value, 2> var_mean(const TensorLike& self, Flag unbiased, Location line) {
  static const binding::Twins twins{"aten::var_mean.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, unbiased.value}, line));
}

std::array<Value, 2> var_mean(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::var_mean.dim"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line));
}

std::array<Value, 2> var_mean(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::var_mean.correction"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line));
}

Value std(const TensorLike& self, Flag unbiased, Location line) {
  static const binding::Twins twins{"aten::std.default"};
  return twins.value(nullptr, ArgumentList{self.operand, unbiased.value}, line);
}

Value std(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::std.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line);
}

Value std(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::std.correction"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line);
}

std::array<Value, 2> std_mean(const TensorLike& self, Flag unbiased, Location line) {
  static const binding::Twins twins{"aten::std_mean.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, unbiased.value}, line));
}

std::array<Value, 2> std_mean(const TensorLike& self, const Optional<Sizes>& dim, Flag unbiased, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::std_mean.dim"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim.value, unbiased.value, keepdim.value}, line));
}

std::array<Value, 2> std_mean(const TensorLike& self, const Optional<Sizes>& dim, const Operand& correction, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::std_mean.correction"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim.value, correction, keepdim.value}, line));
}

Value cov(const TensorLike& self, std::int64_t correction, const Operand& fweights, const Operand& aweights, Location line) {
  static const binding::Twins twins{"aten::cov.default"};
  return twins.value(nullptr, ArgumentList{self.operand, correction, fweights, aweights}, line);
}

Value corrcoef(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::corrcoef.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value cumsum(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::cumsum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, dtype}, line);
}

Value cumprod(const TensorLike& self, std::int64_t dim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::cumprod.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, dtype}, line);
}

std::array<Value, 2> cummax(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::cummax.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim}, line));
}

std::array<Value, 2> cummin(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::cummin.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim}, line));
}

Value logcumsumexp(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::logcumsumexp.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value _logcumsumexp(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::_logcumsumexp.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value prod(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::prod.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype}, line);
}

Value prod(const TensorLike& self, std::int64_t dim, Flag keepdim, DType dtype, Location line) {
  static const binding::Twins twins{"aten::prod.dim_int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value, dtype}, line);
}

Value hash_tensor(const TensorLike& self, const Sizes& dim, Flag keepdim, std::int64_t mode, Location line) {
  static const binding::Twins twins{"aten::hash_tensor.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, keepdim.value, mode}, line);
}

Value segment_reduce(const TensorLike& data, Text reduce, const Operand& lengths, const Operand& indices, const Operand& offsets, std::int64_t axis, Flag unsafe, const Operand& initial, Location line) {
  static const binding::Twins twins{"aten::segment_reduce.default"};
  return twins.value(nullptr, ArgumentList{data.operand, reduce.value, lengths, indices, offsets, axis, unsafe.value, initial}, line);
}

Value diff(const TensorLike& self, std::int64_t n, std::int64_t dim, const Operand& prepend, const Operand& append, Location line) {
  static const binding::Twins twins{"aten::diff.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n, dim, prepend, append}, line);
}

Value trapezoid(const TensorLike& y, const Operand& x, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::trapezoid.x", "aten::trapezoid.dx"};
  return twins.value(nullptr, ArgumentList{y.operand, x, dim}, line);
}

Value trapz(const TensorLike& y, const TensorLike& x, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::trapz.x"};
  return twins.value(nullptr, ArgumentList{y.operand, x.operand, dim}, line);
}

Value trapz(const TensorLike& y, double dx, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::trapz.dx"};
  return twins.value(nullptr, ArgumentList{y.operand, dx, dim}, line);
}

Value cumulative_trapezoid(const TensorLike& y, const Operand& x, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::cumulative_trapezoid.x", "aten::cumulative_trapezoid.dx"};
  return twins.value(nullptr, ArgumentList{y.operand, x, dim}, line);
}

Values gradient(const TensorLike& self, const Operand& spacing, const Optional<std::int64_t>& dim, std::int64_t edge_order, Location line) {
  static const binding::Twins twins{"aten::gradient.scalarint"};
  return twins.values(nullptr, ArgumentList{self.operand, spacing, dim.value, edge_order}, line);
}

Values gradient(const TensorLike& self, const Operand& spacing, const Sizes& dim, std::int64_t edge_order, Location line) {
  static const binding::Twins twins{"aten::gradient.scalararray"};
  return twins.values(nullptr, ArgumentList{self.operand, spacing, dim, edge_order}, line);
}

Values gradient(const TensorLike& self, const Operand& spacing, std::initializer_list<std::int64_t> dim, std::int64_t edge_order, Location line) {
  static const binding::Twins twins{"aten::gradient.scalararray"};
  return twins.values(nullptr, ArgumentList{self.operand, spacing, Sizes(dim), edge_order}, line);
}

Values gradient(const TensorLike& self, const Sizes& dim, std::int64_t edge_order, Location line) {
  static const binding::Twins twins{"aten::gradient.array"};
  return twins.values(nullptr, ArgumentList{self.operand, dim, edge_order}, line);
}

Values gradient(const TensorLike& self, const Values& spacing, const Optional<std::int64_t>& dim, std::int64_t edge_order, Location line) {
  static const binding::Twins twins{"aten::gradient.tensorarrayint"};
  return twins.values(nullptr, ArgumentList{self.operand, spacing, dim.value, edge_order}, line);
}

Values gradient(const TensorLike& self, const Values& spacing, const Sizes& dim, std::int64_t edge_order, Location line) {
  static const binding::Twins twins{"aten::gradient.tensorarray"};
  return twins.values(nullptr, ArgumentList{self.operand, spacing, dim, edge_order}, line);
}

Values gradient(const TensorLike& self, const Values& spacing, std::initializer_list<std::int64_t> dim, std::int64_t edge_order, Location line) {
  static const binding::Twins twins{"aten::gradient.tensorarray"};
  return twins.values(nullptr, ArgumentList{self.operand, spacing, Sizes(dim), edge_order}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value sum(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  static const binding::Twins twins{"prims::sum.default"};
  return twins.value(nullptr, ArgumentList{inp.operand, dims.value, output_dtype}, line);
}

Value amax(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  static const binding::Twins twins{"prims::amax.default"};
  return twins.value(nullptr, ArgumentList{inp.operand, dims.value, output_dtype}, line);
}

Value amin(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  static const binding::Twins twins{"prims::amin.default"};
  return twins.value(nullptr, ArgumentList{inp.operand, dims.value, output_dtype}, line);
}

Value var(const TensorLike& inp, const Optional<Sizes>& dims, const Optional<double>& correction, DType output_dtype, Location line) {
  static const binding::Twins twins{"prims::var.default"};
  return twins.value(nullptr, ArgumentList{inp.operand, dims.value, correction.value, output_dtype}, line);
}

Value prod(const TensorLike& inp, const Optional<Sizes>& dims, DType output_dtype, Location line) {
  static const binding::Twins twins{"prims::prod.default"};
  return twins.value(nullptr, ArgumentList{inp.operand, dims.value, output_dtype}, line);
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
