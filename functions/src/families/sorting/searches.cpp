// Searches in sorted sequences.

#include "families/sorting/sorting.hpp"

namespace onnxwright::lowering {
namespace {

/// Up to this many candidates, comparing each element with all of them replaces a loop.
constexpr std::int64_t max_compared = 256;

/// The first position along the last axis of `sorted` at which `is_before` fails, for each element
/// of `shape`. All bisect together, probing as `std::partition_point` does.
Value partition_points(Value sorted, const Shape& shape, Callback<Value(Value)> is_before) {
  const Dim length = sorted.size(-1);
  const Value first = filled(sorted.builder(), shape, 0, DType::Int64);
  if (length == 0 || is_empty(first)) return first;
  const auto has_span = [](const Values& state) { return state[2] > 0; };
  return while_loop(
      {first, filled_like(first, length), length}, has_span, [&](const Values& state) -> Values {
        const Value low = state[0];
        const Value high = state[1];
        const Value middle = (low + high) / 2;
        // Some finish a step early, perhaps at the end of the axis.
        const Value is_open = low < high;
        const Value probe = where(is_open, middle, 0);
        const Value goes_right =
            is_open &
            is_before(sorted.rank() == 1 ? taken(sorted, 0, probe) : gathered(sorted, -1, probe));
        return {where(goes_right, middle + 1, low), where(goes_right, high, middle), state[2] / 2};
      })[0];
}

/// Negated, so that NaN goes to the end.
Value precedes(Value candidate, Value element, Side side) {
  return !(side == Side::Left ? candidate >= element : candidate > element);
}

Value as_index(Value position, bool out_int32) {
  return cast(position, out_int32 ? DType::Int32 : DType::Int64);
}

Value searchsorted(Value sorted_sequence, const Operand& self, bool out_int32, bool right,
                   std::optional<std::string_view> side, OptionalValue sorter) {
  if (side && *side != "right" && (*side != "left" || right)) {
    throw Error("the side must be 'left' or 'right', and agree with 'right'");
  }
  const auto [sequence, elements] = in_common_dtype(sorted_sequence, self);
  if (sequence.rank() == 0 || (sequence.rank() > 1 && sequence.rank() != elements.rank())) {
    throw Error("the sequence must be a vector, or have the leading sizes of the elements");
  }
  const Value sorted = sorter ? gathered(sequence, -1, *sorter) : sequence;
  return as_index(
      insertion_points(sorted, elements, right || side == "right" ? Side::Right : Side::Left),
      out_int32);
}

Value bucketize(const Operand& self, Value boundaries, bool out_int32, bool right) {
  if (boundaries.rank() != 1) throw Error("the boundaries must be a vector");
  if (!provably_at_most(boundaries.size(0), max_compared)) {
    return searchsorted(boundaries, self, out_int32, right, {}, {});
  }
  const auto [edges, elements] = in_common_dtype(boundaries, self);
  const Value is_before =
      precedes(edges, unsqueezed(elements, {-1}), right ? Side::Right : Side::Left);
  return as_index(sum_over(cast(is_before, DType::Int32), {elements.rank()}), out_int32);
}

Value is_among(Value elements, Value members) {
  if (provably_at_most(members.size(0), max_compared)) {
    return any_over(unsqueezed(elements, {-1}) == members, {elements.rank()});
  }
  const Value sorted = taken(members, 0, sorting_order(members, 0));
  const Value place =
      partition_points(sorted, elements.shape(), [&](Value member) { return member < elements; });
  return (place < sorted.size(0)) & (taken(padded(sorted, 0, 0, 1), 0, place) == elements);
}

Value isin(const Operand& elements, const Operand& test_elements, bool /*assume_unique*/,
           bool invert) {
  const auto [sought, members] = in_common_dtype(elements, test_elements);
  const Value found = is_among(sought, flattened(members));
  return invert ? !found : found;
}

}  // namespace

Value insertion_points(Value sorted, Value elements, Side side) {
  return partition_points(sorted, elements.shape(),
                          [&](Value candidate) { return precedes(candidate, elements, side); });
}

void define_searches(Table& table) {
  table
      .add(
          "aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, "
          "bool right=False, str? side=None, Tensor? sorter=None) -> Tensor",
          searchsorted)
      .also(
          "aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, "
          "bool right=False, str? side=None, Tensor? sorter=None) -> Tensor");
  table
      .add(
          "aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool "
          "right=False) -> Tensor",
          bucketize)
      .also(
          "aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool "
          "right=False) -> Tensor");
  table
      .add(
          "aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool "
          "assume_unique=False, bool invert=False) -> Tensor",
          isin)
      .also(
          "aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool "
          "assume_unique=False, bool invert=False) -> Tensor")
      .also(
          "aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool "
          "assume_unique=False, bool invert=False) -> Tensor");
}

}  // namespace onnxwright::lowering
