// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> sort(const TensorLike& self, std::int64_t dim = -1, Flag descending = false, Location line = Location::current());

/// `aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> sort(const TensorLike& self, const Optional<Flag>& stable, std::int64_t dim = -1, Flag descending = false, Location line = Location::current());

/// `aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`
Value argsort(const TensorLike& self, std::int64_t dim = -1, Flag descending = false, Location line = Location::current());

/// `aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor`
Value argsort(const TensorLike& self, Flag stable, std::int64_t dim = -1, Flag descending = false, Location line = Location::current());

/// `aten::msort(Tensor self) -> Tensor`
Value msort(const TensorLike& self, Location line = Location::current());

/// `aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)`
std::array<Value, 2> topk(const TensorLike& self, const Dim& k, std::int64_t dim = -1, Flag largest = true, Flag sorted = true, Location line = Location::current());

/// `aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> kthvalue(const TensorLike& self, const Dim& k, std::int64_t dim = -1, Flag keepdim = false, Location line = Location::current());

/// `aten::median(Tensor self) -> Tensor`
Value median(const TensorLike& self, Location line = Location::current());

/// `aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> median(const TensorLike& self, std::int64_t dim, Flag keepdim = false, Location line = Location::current());

/// `aten::nanmedian(Tensor self) -> Tensor`
Value nanmedian(const TensorLike& self, Location line = Location::current());

/// `aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> nanmedian(const TensorLike& self, std::int64_t dim, Flag keepdim = false, Location line = Location::current());

/// `aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor`
Value quantile(const TensorLike& self, const TensorLike& q, const Optional<std::int64_t>& dim = none, Flag keepdim = false, Text interpolation = "linear", Location line = Location::current());

/// `aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor`
Value quantile(const TensorLike& self, double q, const Optional<std::int64_t>& dim = none, Flag keepdim = false, Text interpolation = "linear", Location line = Location::current());

/// `aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor`
Value nanquantile(const TensorLike& self, const TensorLike& q, const Optional<std::int64_t>& dim = none, Flag keepdim = false, Text interpolation = "linear", Location line = Location::current());

/// `aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation="linear") -> Tensor`
Value nanquantile(const TensorLike& self, double q, const Optional<std::int64_t>& dim = none, Flag keepdim = false, Text interpolation = "linear", Location line = Location::current());

/// `aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
/// `aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
Value searchsorted(const TensorLike& sorted_sequence, const Operand& self, Flag out_int32 = false, Flag right = false, const Optional<std::string_view>& side = none, const Operand& sorter = none, Location line = Location::current());

/// `aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`
/// `aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`
Value bucketize(const Operand& self, const TensorLike& boundaries, Flag out_int32 = false, Flag right = false, Location line = Location::current());

/// `aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`
/// `aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor`
/// `aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`
Value isin(const Operand& elements, const Operand& test_elements, Flag assume_unique = false, Flag invert = false, Location line = Location::current());

/// `aten::_unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)`
std::array<Value, 2> _unique(const TensorLike& self, Flag sorted = true, Flag return_inverse = false, Location line = Location::current());

/// `aten::_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> _unique2(const TensorLike& self, Flag sorted = true, Flag return_inverse = false, Flag return_counts = false, Location line = Location::current());

/// `aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> unique_dim(const TensorLike& self, std::int64_t dim, Flag sorted = true, Flag return_inverse = false, Flag return_counts = false, Location line = Location::current());

/// `aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> unique_consecutive(const TensorLike& self, Flag return_inverse = false, Flag return_counts = false, const Optional<std::int64_t>& dim = none, Location line = Location::current());

/// `aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`
std::array<Value, 3> unique_dim_consecutive(const TensorLike& self, std::int64_t dim, Flag return_inverse = false, Flag return_counts = false, Location line = Location::current());

/// `aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
std::array<Value, 2> mode(const TensorLike& self, std::int64_t dim = -1, Flag keepdim = false, Location line = Location::current());

/// `aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`
Value bincount(const TensorLike& self, const Operand& weights = none, const Dim& minlength = 0, Location line = Location::current());

/// `aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`
Value histc(const TensorLike& self, std::int64_t bins = 100, const Operand& min = 0, const Operand& max = 0, Location line = Location::current());

/// `aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
std::array<Value, 2> histogram(const TensorLike& self, std::int64_t bins = 100, const Optional<std::vector<double>>& range = none, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
std::array<Value, 2> histogram(const TensorLike& self, const TensorLike& bins, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
Values histogramdd(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range = none, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
Values histogramdd(const TensorLike& self, std::initializer_list<std::int64_t> bins, const Optional<std::vector<double>>& range = none, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
Values histogramdd(const TensorLike& self, std::int64_t bins, const Optional<std::vector<double>>& range = none, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
Values histogramdd(const TensorLike& self, const Values& bins, const Optional<std::vector<double>>& range = none, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::_histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]`
Values _histogramdd_bin_edges(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range = none, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::_histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor`
Value _histogramdd_from_bin_cts(const TensorLike& self, const Sizes& bins, const Optional<std::vector<double>>& range = none, const Operand& weight = none, Flag density = false, Location line = Location::current());

/// `aten::_histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor`
Value _histogramdd_from_bin_tensors(const TensorLike& self, const Values& bins, const Operand& weight = none, Flag density = false, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
