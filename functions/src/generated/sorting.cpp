// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/sorting.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

std::array<Value, 2> sort(const TensorLike& self, std::int64_t dim, Flag descending, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::sort.default"}, ArgumentList{self.operand, dim, descending.value}, line));
}

std::array<Value, 2> sort(const TensorLike& self, const Optional<Flag>& stable, std::int64_t dim, Flag descending, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::sort.stable"}, ArgumentList{self.operand, binding::unwrap(stable), dim, descending.value}, line));
}

Value argsort(const TensorLike& self, std::int64_t dim, Flag descending, Location line) {
  return binding::call_typed(nullptr, {"aten::argsort.default"}, ArgumentList{self.operand, dim, descending.value}, line)[0];
}

Value argsort(const TensorLike& self, Flag stable, std::int64_t dim, Flag descending, Location line) {
  return binding::call_typed(nullptr, {"aten::argsort.stable"}, ArgumentList{self.operand, stable.value, dim, descending.value}, line)[0];
}

Value msort(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::msort.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> topk(const TensorLike& self, const Dim& k, std::int64_t dim, Flag largest, Flag sorted, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::topk.default"}, ArgumentList{self.operand, k, dim, largest.value, sorted.value}, line));
}

std::array<Value, 2> kthvalue(const TensorLike& self, const Dim& k, std::int64_t dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::kthvalue.default"}, ArgumentList{self.operand, k, dim, keepdim.value}, line));
}

Value median(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::median.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> median(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::median.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value nanmedian(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::nanmedian.default"}, ArgumentList{self.operand}, line)[0];
}

std::array<Value, 2> nanmedian(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::nanmedian.dim"}, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value quantile(const TensorLike& self, const TensorLike& q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  return binding::call_typed(nullptr, {"aten::quantile.default"}, ArgumentList{self.operand, q.operand, dim.value, keepdim.value, interpolation.value}, line)[0];
}

Value quantile(const TensorLike& self, double q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  return binding::call_typed(nullptr, {"aten::quantile.scalar"}, ArgumentList{self.operand, q, dim.value, keepdim.value, interpolation.value}, line)[0];
}

Value nanquantile(const TensorLike& self, const TensorLike& q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  return binding::call_typed(nullptr, {"aten::nanquantile.default"}, ArgumentList{self.operand, q.operand, dim.value, keepdim.value, interpolation.value}, line)[0];
}

Value nanquantile(const TensorLike& self, double q, const Optional<std::int64_t>& dim, Flag keepdim, Text interpolation, Location line) {
  return binding::call_typed(nullptr, {"aten::nanquantile.scalar"}, ArgumentList{self.operand, q, dim.value, keepdim.value, interpolation.value}, line)[0];
}

Value searchsorted(const TensorLike& sorted_sequence, const Operand& self, Flag out_int32, Flag right, const Optional<std::string_view>& side, const Operand& sorter, Location line) {
  return binding::call_typed(nullptr, {"aten::searchsorted.Tensor", "aten::searchsorted.Scalar"}, ArgumentList{sorted_sequence.operand, self, out_int32.value, right.value, side.value, sorter}, line)[0];
}

Value bucketize(const Operand& self, const TensorLike& boundaries, Flag out_int32, Flag right, Location line) {
  return binding::call_typed(nullptr, {"aten::bucketize.Tensor", "aten::bucketize.Scalar"}, ArgumentList{self, boundaries.operand, out_int32.value, right.value}, line)[0];
}

Value isin(const Operand& elements, const Operand& test_elements, Flag assume_unique, Flag invert, Location line) {
  return binding::call_typed(nullptr, {"aten::isin.Tensor_Tensor", "aten::isin.Tensor_Scalar", "aten::isin.Scalar_Tensor"}, ArgumentList{elements, test_elements, assume_unique.value, invert.value}, line)[0];
}

std::array<Value, 2> _unique(const TensorLike& self, Flag sorted, Flag return_inverse, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_unique.default"}, ArgumentList{self.operand, sorted.value, return_inverse.value}, line));
}

std::array<Value, 3> _unique2(const TensorLike& self, Flag sorted, Flag return_inverse, Flag return_counts, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::_unique2.default"}, ArgumentList{self.operand, sorted.value, return_inverse.value, return_counts.value}, line));
}

std::array<Value, 3> unique_dim(const TensorLike& self, std::int64_t dim, Flag sorted, Flag return_inverse, Flag return_counts, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::unique_dim.default"}, ArgumentList{self.operand, dim, sorted.value, return_inverse.value, return_counts.value}, line));
}

std::array<Value, 3> unique_consecutive(const TensorLike& self, Flag return_inverse, Flag return_counts, const Optional<std::int64_t>& dim, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::unique_consecutive.default"}, ArgumentList{self.operand, return_inverse.value, return_counts.value, dim.value}, line));
}

std::array<Value, 3> unique_dim_consecutive(const TensorLike& self, std::int64_t dim, Flag return_inverse, Flag return_counts, Location line) {
  return binding::several<3>(binding::call_typed(nullptr, {"aten::unique_dim_consecutive.default"}, ArgumentList{self.operand, dim, return_inverse.value, return_counts.value}, line));
}

std::array<Value, 2> mode(const TensorLike& self, std::int64_t dim, Flag keepdim, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::mode.default"}, ArgumentList{self.operand, dim, keepdim.value}, line));
}

Value bincount(const TensorLike& self, const Operand& weights, const Dim& minlength, Location line) {
  return binding::call_typed(nullptr, {"aten::bincount.default"}, ArgumentList{self.operand, weights, minlength}, line)[0];
}

Value histc(const TensorLike& self, std::int64_t bins, const Operand& min, const Operand& max, Location line) {
  return binding::call_typed(nullptr, {"aten::histc.default"}, ArgumentList{self.operand, bins, min, max}, line)[0];
}

std::array<Value, 2> histogram(const TensorLike& self, std::int64_t bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::histogram.bin_ct"}, ArgumentList{self.operand, bins, range.value, weight, density.value}, line));
}

std::array<Value, 2> histogram(const TensorLike& self, const TensorLike& bins, const Operand& weight, Flag density, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::histogram.bins_tensor"}, ArgumentList{self.operand, bins.operand, weight, density.value}, line));
}

Values histogramdd(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  return binding::call_typed(nullptr, {"aten::histogramdd.default"}, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Values histogramdd(const TensorLike& self, std::initializer_list<std::int64_t> bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  return binding::call_typed(nullptr, {"aten::histogramdd.default"}, ArgumentList{self.operand, Sizes(bins), range.value, weight, density.value}, line);
}

Values histogramdd(const TensorLike& self, std::int64_t bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  return binding::call_typed(nullptr, {"aten::histogramdd.int_bins"}, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Values histogramdd(const TensorLike& self, const Values& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  return binding::call_typed(nullptr, {"aten::histogramdd.TensorList_bins"}, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Values _histogramdd_bin_edges(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  return binding::call_typed(nullptr, {"aten::_histogramdd_bin_edges.default"}, ArgumentList{self.operand, bins, range.value, weight, density.value}, line);
}

Value _histogramdd_from_bin_cts(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range, const Operand& weight, Flag density, Location line) {
  return binding::call_typed(nullptr, {"aten::_histogramdd_from_bin_cts.default"}, ArgumentList{self.operand, bins, range.value, weight, density.value}, line)[0];
}

Value _histogramdd_from_bin_tensors(const TensorLike& self, const Values& bins, const Operand& weight, Flag density, Location line) {
  return binding::call_typed(nullptr, {"aten::_histogramdd_from_bin_tensors.default"}, ArgumentList{self.operand, bins, weight, density.value}, line)[0];
}

}  // namespace onnxwright::aten

// NOLINTEND
