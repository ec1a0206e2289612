// Sorts and order statistics. Equal elements keep their order, also where PyTorch leaves it open.

#include "families/reduction/arguments.hpp"
#include "families/sorting/sorting.hpp"
#include "toolkit/order.hpp"

namespace onnxwright::lowering {
namespace {

/// The elements at `order` along an axis, and `order`.
std::pair<Value, Value> with_elements(Value x, std::int64_t dim, Value order) {
  return {x.rank() == 0 ? x : gathered(x, wrap_axis(dim, x.rank()), order), order};
}

std::pair<Value, Value> sort(Value self, std::int64_t dim, bool descending) {
  return with_elements(self, dim, sorting_order(self, dim, descending));
}

void check_rank_of_element(Value x, std::int64_t axis, const Dim& k, int least) {
  if (provably_less(k, least) || provably_less(at_least_1d(x).size(axis), k)) {
    throw Error("k is " + to_string(k) + ", which is out of range for the axis");
  }
}

std::pair<Value, Value> topk(Value self, const Dim& k, std::int64_t dim, bool largest,
                             bool /*sorted*/) {
  check_rank_of_element(self, dim, k, 0);
  return with_elements(self, dim, leading_order(self, dim, k, largest));
}

std::pair<Value, Value> kthvalue(Value self, const Dim& k, std::int64_t dim, bool keepdim) {
  const std::int64_t axis = wrap_axis(dim, self.rank());
  check_rank_of_element(self, axis, k, 1);
  return picked(self, axis, taken(leading_order(at_least_1d(self), axis, k, false), axis, {-1}),
                keepdim);
}

/// How many elements along an axis are not NaN, and so come first in its order.
Value number_count(Value x, std::int64_t axis) {
  return sum_over(cast(!isnan(x), DType::Int64), {axis}, true);
}

/// The lower of the two middle elements. Unless NaNs are ignored, the first of them if there is
/// one.
template <NaNs Policy>
std::pair<Value, Value> median(Value self, std::int64_t dim, bool keepdim) {
  const std::int64_t axis = wrap_axis(dim, self.rank());
  const Value x = at_least_1d(self);
  const Dim length = x.size(axis);
  if (length == 0) throw Error("the axis is empty");
  const Value numbers = number_count(x, axis);
  Value middle = (numbers - 1) / 2;
  if (Policy == NaNs::Propagate) middle = where(numbers < length, numbers, middle);
  return picked(self, axis, gathered(sorting_order(x, axis), axis, middle), keepdim);
}

/// The median of nothing is NaN, which as an integer is the least.
template <NaNs Policy>
Value whole_median(Value self) {
  const Scalar none = is_floating(self.dtype()) ? not_a_number : lowest(self.dtype());
  return median<Policy>(padded(flattened(self), 0, 0, max(1 - element_count(self), 0), none), 0,
                        false)
      .first;
}

/// The elements at fractional `ranks` along the last axis.
Value interpolated(Value sorted, Value ranks, std::string_view interpolation) {
  const auto at = [&](Value whole) { return gathered(sorted, -1, cast(whole, DType::Int64)); };
  if (interpolation == "lower") return at(floor(ranks));
  if (interpolation == "higher") return at(ceil(ranks));
  if (interpolation == "nearest") return at(round(ranks));
  if (interpolation != "linear" && interpolation != "midpoint") {
    throw Error("the interpolation must be linear, lower, higher, midpoint or nearest");
  }
  const Value weight = interpolation == "linear" ? frac(ranks) : as_dtype_of(ranks, 0.5);
  return aten::call(sorted.builder(), "aten::lerp.Tensor",
                    {at(floor(ranks)), at(ceil(ranks)), weight})[0];
}

template <NaNs Policy>
Value quantile(Value self, const Operand& q, std::optional<std::int64_t> dim, bool keepdim,
               std::string_view interpolation) {
  if (self.dtype() != DType::Float32 && self.dtype() != DType::Float64)
    throw Error("the dtype must be float32 or float64");
  if (is_empty(self)) throw Error("the tensor is empty");
  const Value fractions = as_dtype_of(self, q);
  const auto known = known_number(q);
  const bool is_fraction = !known || (known->to_double() >= 0 && known->to_double() <= 1);
  if (fractions.rank() > 1 || !is_fraction) {
    throw Error("q must be a number or a vector, from 0 to 1");
  }
  const Value rows = dim ? moved(at_least_1d(self), *dim, -1) : flattened(self);
  const Value numbers = number_count(rows, rows.rank() - 1);
  Value ranks = fractions * max(numbers - 1, 0);
  // If there is a NaN, the last element is one.
  if (Policy == NaNs::Propagate) ranks = where(numbers < rows.size(-1), rows.size(-1) - 1, ranks);
  const Value quantiles = interpolated(sort(rows, -1, false).first, ranks, interpolation);

  const Sizes axes = reduced_axes(dim ? Sizes{*dim} : Sizes(), self.rank());
  return reshape(moved(quantiles, -1, 0),
                 joined(fractions.shape(), reduced_shape(self, axes, keepdim)));
}

}  // namespace

std::pair<Value, Value> picked(Value x, std::int64_t axis, Value position, bool keepdim) {
  const Sizes dropped = keepdim && x.rank() > 0 ? Sizes() : Sizes{axis};
  return {squeezed(gathered(at_least_1d(x), axis, position), dropped), squeezed(position, dropped)};
}

void define_sorts(Table& table) {
  table.add(
      "aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor "
      "indices)",
      sort);
  table.add(
      "aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> "
      "(Tensor values, Tensor indices)",
      [](Value self, std::optional<bool>, std::int64_t dim, bool descending) {
        return sort(self, dim, descending);
      });
  table.add("aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor",
            sorting_order);
  table.add(
      "aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> "
      "Tensor",
      [](Value self, bool, std::int64_t dim, bool descending) {
        return sorting_order(self, dim, descending);
      });
  table.add("aten::msort(Tensor self) -> Tensor",
            [](Value self) { return sort(self, 0, false).first; });
  table.add(
      "aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> "
      "(Tensor values, Tensor indices)",
      topk);
  table.add(
      "aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, "
      "Tensor indices)",
      kthvalue);
  table.add("aten::median(Tensor self) -> Tensor", whole_median<NaNs::Propagate>);
  table.add(
      "aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor "
      "indices)",
      median<NaNs::Propagate>);
  table.add("aten::nanmedian(Tensor self) -> Tensor", whole_median<NaNs::Ignore>);
  table.add(
      "aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor "
      "indices)",
      median<NaNs::Ignore>);
  table
      .add(
          "aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str "
          "interpolation=\"linear\") -> Tensor",
          quantile<NaNs::Propagate>)
      .also(
          "aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str "
          "interpolation=\"linear\") -> Tensor");
  table
      .add(
          "aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str "
          "interpolation=\"linear\") -> Tensor",
          quantile<NaNs::Ignore>)
      .also(
          "aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, "
          "str interpolation=\"linear\") -> Tensor");
}

}  // namespace onnxwright::lowering
