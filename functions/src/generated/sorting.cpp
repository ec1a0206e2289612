// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/sorting.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

std::array<Value, 2> sort(const TensorLike& self, std::int64_t dim, Flag descending, Location line) {
  static const binding::Twins twins{"aten::sort.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim, descending.value}, line));
}

std::array<Value, 2> sort(const TensorLike& self, const Optional<Flag>& stable, std::int64_t dim, Flag descending, Location line) {
  static const binding::Twins twins{"aten::sort.stable"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, binding::unwrap(stable), dim, descending.value}, line));
}

Value argsort(const TensorLike& self, std::int64_t dim, Flag descending, Location line) {
  static const binding::Twins twins{"aten::argsort.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, descending.value}, line);
}

Value argsort(const TensorLike& self, Flag stable, std::int64_t dim, Flag descending, Location line) {
  static const binding::Twins twins{"aten::argsort.stable"};
  return twins.value(nullptr, ArgumentList{self.operand, stable.value, dim, descending.value}, line);
}

Value msort(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::msort.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> topk(const TensorLike& self, const Dim& k, std::int64_t dim, Flag largest, Flag sorted, Location line) {
  static const binding::Twins twins{"aten::topk.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, k, dim, largest.value, sorted.value}, line));
}

std::array<Value, 2> kthvalue(const TensorLike& self, const Dim& k, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::kthvalue.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, k, dim, keepdim.value}, line));
}

Value median(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::median.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> median(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::median.dim"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value nanmedian(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::nanmedian.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

std::array<Value, 2> nanmedian(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::nanmedian.dim"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value quantile(const TensorLike& self, const TensorLike& q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  static const binding::Twins twins{"aten::quantile.default"};
  return twins.value(nullptr, ArgumentList{self.operand, q.operand, dim.value, keepdim.value, interpolation.value}, line);
}

Value quantile(const TensorLike& self, double q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  static const binding::Twins twins{"aten::quantile.scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, q, dim.value, keepdim.value, interpolation.value}, line);
}

Value nanquantile(const TensorLike& self, const TensorLike& q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  static const binding::Twins twins{"aten::nanquantile.default"};
  return twins.value(nullptr, ArgumentList{self.operand, q.operand, dim.value, keepdim.value, interpolation.value}, line);
}

Value nanquantile(const TensorLike& self, double q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  static const binding::Twins twins{"aten::nanquantile.scalar"};
  return twins.value(nullptr, ArgumentList{self.operand, q, dim.value, keepdim.value, interpolation.value}, line);
}

Value searchsorted(const TensorLike& sorted_sequence, const Operand& self, Flag out_int32, Flag right, const Optional<std::string_view>& side, const Operand& sorter, Location line) {
  static const binding::Twins twins{"aten::searchsorted.Tensor", "aten::searchsorted.Scalar"};
  return twins.value(nullptr, ArgumentList{sorted_sequence.operand, self, out_int32.value, right.value, side.value, sorter}, line);
}

Value bucketize(const Operand& self, const TensorLike& boundaries, Flag out_int32, Flag right, Location line) {
  static const binding::Twins twins{"aten::bucketize.Tensor", "aten::bucketize.Scalar"};
  return twins.value(nullptr, ArgumentList{self, boundaries.operand, out_int32.value, right.value}, line);
}

Value isin(const Operand& elements, const Operand& test_elements, Flag assume_unique, Flag invert, Location line) {
  static const binding::Twins twins{"aten::isin.Tensor_Tensor", "aten::isin.Tensor_Scalar", "aten::isin.Scalar_Tensor"};
  return twins.value(nullptr, ArgumentList{elements, test_elements, assume_unique.value, invert.value}, line);
}

std::array<Value, 2> _unique(const TensorLike& self, Flag sorted, Flag return_inverse, Location line) {
  static const binding::Twins twins{"aten::_unique.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, sorted.value, return_inverse.value}, line));
}

std::array<Value, 3> _unique2(const TensorLike& self, Flag sorted, Flag return_inverse, Flag return_counts, Location line) {
  static const binding::Twins twins{"aten::_unique2.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{self.operand, sorted.value, return_inverse.value, return_counts.value}, line));
}

std::array<Value, 3> unique_dim(const TensorLike& self, std::int64_t dim, Flag sorted, Flag return_inverse, Flag return_counts, Location line) {
  static const binding::Twins twins{"aten::unique_dim.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{self.operand, dim, sorted.value, return_inverse.value, return_counts.value}, line));
}

std::array<Value, 3> unique_consecutive(const TensorLike& self, Flag return_inverse, Flag return_counts, const Optional<std::int64_t>& dim, Location line) {
  static const binding::Twins twins{"aten::unique_consecutive.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{self.operand, return_inverse.value, return_counts.value, dim.value}, line));
}

std::array<Value, 3> unique_dim_consecutive(const TensorLike& self, std::int64_t dim, Flag return_inverse, Flag return_counts, Location line) {
  static const binding::Twins twins{"aten::unique_dim_consecutive.default"};
  return binding::several<3>(twins.values(nullptr, ArgumentList{self.operand, dim, return_inverse.value, return_counts.value}, line));
}

std::array<Value, 2> mode(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::mode.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value bincount(const TensorLike& self, const Operand& weights, const Dim& minlength, Location line) {
  static const binding::Twins twins{"aten::bincount.default"};
  return twins.value(nullptr, ArgumentList{self.operand, weights, minlength}, line);
}

Value histc(const TensorLike& self, std::int64_t bins, const Operand& min, const Operand& max, Location line) {
  static const binding::Twins twins{"aten::histc.default"};
  return twins.value(nullptr, ArgumentList{self.operand, bins, min, max}, line);
}

std::array<Value, 2> histogram(const TensorLike& self, std::int64_t bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::histogram.bin_ct"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, bins, range.value, weight, density.value}, line));
}

std::array<Value, 2> histogram(const TensorLike& self, const TensorLike& bins, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::histogram.bins_tensor"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, bins.operand, weight, density.value}, line));
}

Values histogramdd(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::histogramdd.default"};
  return twins.values(nullptr, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Values histogramdd(const TensorLike& self, std::initializer_list<std::int64_t> bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::histogramdd.default"};
  return twins.values(nullptr, ArgumentList{self.operand, Sizes(bins), range.value, weight, density.value}, line);
}

Values histogramdd(const TensorLike& self, std::int64_t bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::histogramdd.int_bins"};
  return twins.values(nullptr, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Values histogramdd(const TensorLike& self, const Values& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::histogramdd.TensorList_bins"};
  return twins.values(nullptr, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Values _histogramdd_bin_edges(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::_histogramdd_bin_edges.default"};
  return twins.values(nullptr, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Value _histogramdd_from_bin_cts(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::_histogramdd_from_bin_cts.default"};
  return twins.value(nullptr, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Value _histogramdd_from_bin_tensors(const TensorLike& self, const Values& bins, const Operand& weight, Flag density, Location line) {
  static const binding::Twins twins{"aten::_histogramdd_from_bin_tensors.default"};
  return twins.value(nullptr, ArgumentList{self.operand, bins, weight, density.value}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
