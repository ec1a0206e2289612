// Reductions of consecutive segments of an axis.

#include "families/sorting/sorting.hpp"

namespace onnxwright::lowering {
namespace {

struct Reduction {
  std::string_view name;
  /// As `ScatterElements` names it.
  const char* combination;
  double neutral;
};

constexpr Reduction reductions[] = {{"sum", "add", 0},          {"mean", "add", 0},
                                    {"prod", "mul", 1},         {"max", "max", -infinity},
                                    {"amax", "max", -infinity}, {"min", "min", infinity},
                                    {"amin", "min", infinity}};

const Reduction& reduction_named(std::string_view name) {
  for (const Reduction& reduction : reductions) {
    if (reduction.name == name) return reduction;
  }
  throw Error("the reduction must be sum, mean, prod, max or min, not '" + std::string(name) + "'");
}

Value segment_reduce(Value data, std::string_view reduce, OptionalValue lengths,
                     OptionalValue indices, OptionalValue offsets, std::int64_t dim,
                     bool /*unsafe*/, const Operand& initial) {
  if (indices || (!lengths && !offsets)) throw Error("expected lengths or offsets, and no indices");
  if (!is_floating(data.dtype())) throw Error("the data must be floating-point");
  const Reduction& reduction = reduction_named(reduce);
  const std::int64_t axis = wrap_axis(dim, data.rank());
  if ((offsets ? *offsets : *lengths).rank() != axis + 1) {
    throw Error("the axis must be the last of the lengths or offsets");
  }
  const Value bounds = offsets
                           ? cast(*offsets, DType::Int64)
                           : padded(running_sum(cast(*lengths, DType::Int64), axis), axis, 1, 0);
  const Dim count = bounds.size(axis) - 1;

  // Slot 0 takes the elements before the first segment, and the last slot those after the last.
  const Value places =
      broadcast(positions(data.builder(), data.size(axis)), sizes_between(data, 0, axis + 1));
  const Value slots = broadcast(
      unsqueezed(insertion_points(bounds, places, Side::Right), axis_range(axis + 1, data.rank())),
      data.shape());
  return in_formula(data, [&](Value x) {
    const auto combined = [&](Value elements, const char* combination, const Operand& start) {
      const Value starts = filled(x.builder(), shape_with(x, axis, count + 2), start, x.dtype());
      return narrowed(
          op::ScatterElements(starts, slots, elements, {.axis = axis, .reduction = combination}),
          axis, 1, count);
    };
    const Value result =
        combined(x, reduction.combination, initial.is_absent() ? reduction.neutral : initial);
    if (reduce == "mean") {
      const Value sizes = combined(filled_like(x, 1), "add", 0);
      return result / (initial.is_absent() ? sizes : max(sizes, 1));
    }
    if (reduce == "sum" || reduce == "prod") return result;
    // The scatter's max and min skip NaN.
    return result + combined(where(isnan(x), x, 0), "add", 0);
  });
}

}  // namespace

void define_segments(Table& table) {
  table.add(
      "aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? "
      "indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> "
      "Tensor",
      segment_reduce);
}

}  // namespace onnxwright::lowering
