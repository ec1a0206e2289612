// Runs of equal elements: the distinct ones, and the commonest. ONNX's `Unique` would not do: in
// ONNX Runtime it has few dtypes, and counts a NaN as any number that it meets.

#include "families/sorting/sorting.hpp"

namespace onnxwright::lowering {
namespace {

/// Whether each element differs from the one before it along an axis, or is the first.
Value starts_run(Value x, std::int64_t axis) {
  const Value before = taken(x, axis, max(positions(x.builder(), x.size(axis)) - 1, 0));
  return (x != before) | (positions_along(x, axis) == 0);
}

/// The number, from 0, of the run that each element is in.
Value run_numbers(Value starts, std::int64_t axis) {
  return running_sum(cast(starts, DType::Int64), axis) - 1;
}

Value run_lengths(Value numbers, const Dim& count, std::int64_t axis) {
  return bin_totals(numbers, numbers.builder().constant(1), count, axis);
}

struct Distinct {
  Value slices;
  /// For each slice of the input, its position among `slices`.
  Value inverse;
  Value counts;
};

Distinct consecutive(Value x, std::int64_t axis) {
  const Value starts = any_over(starts_run(x, axis), other_axes({axis}, x.rank()));
  const Value slices = taken(x, axis, op::Compress(positions(x.builder(), x.size(axis)), starts));
  const Value numbers = run_numbers(starts, 0);
  return {slices, numbers, run_lengths(numbers, slices.size(axis), 0)};
}

/// The order of the slices along an axis, compared element by element.
Value lexicographic_order(Value x, std::int64_t axis) {
  if (x.rank() == 1) return sorting_order(x, 0);
  const Dim width = product(sizes_at(x, other_axes({axis}, x.rank())));
  const Value rows = reshape(moved(x, axis, 0), {x.size(axis), width});
  // A stable sort by each column, from the last to the first.
  return for_loop(width, positions(x.builder(), x.size(axis)), [&](Value i, Value order) {
    return taken(order, 0, sorting_order(taken(taken(rows, 1, -1 - i), 0, order), 0));
  });
}

Distinct sorted_distinct(Value x, std::int64_t axis) {
  const Value order = lexicographic_order(x, axis);
  Distinct distinct = consecutive(taken(x, axis, order), axis);
  distinct.inverse = op::ScatterElements(order, order, distinct.inverse);
  return distinct;
}

using Grouping = Distinct (*)(Value, std::int64_t);

/// A result that is not asked for is an empty vector.
template <Grouping Group>
Values distinct_elements(Value self, bool return_inverse, bool return_counts) {
  const auto [elements, inverse, counts] = Group(flattened(self), 0);
  const Value nothing = filled(self.builder(), {0}, 0, DType::Int64);
  return {elements, return_inverse ? reshape(inverse, self.shape()) : nothing,
          return_counts ? counts : nothing};
}

/// PyTorch gives all three results here, asked for or not.
template <Grouping Group>
Values distinct_slices(Value self, std::int64_t dim) {
  if (self.rank() == 0) throw Error("expected at least one axis");
  const std::int64_t axis = wrap_axis(dim, self.rank());
  if (product(sizes_at(self, other_axes({axis}, self.rank()))) == 0)
    throw Error("the slices are empty");
  const auto [slices, inverse, counts] = Group(self, axis);
  return {slices, inverse, counts};
}

Values unique_consecutive(Value self, bool return_inverse, bool return_counts,
                          std::optional<std::int64_t> dim) {
  if (dim && (*dim != 0 || self.rank() != 1)) return distinct_slices<consecutive>(self, *dim);
  return distinct_elements<consecutive>(self, return_inverse, return_counts);
}

/// The least of the commonest elements, and its last position.
std::pair<Value, Value> mode(Value self, std::int64_t dim, bool keepdim) {
  const std::int64_t axis = wrap_axis(dim, self.rank());
  const Value x = at_least_1d(self);
  const Value order = sorting_order(x, axis);
  const Value numbers = run_numbers(starts_run(gathered(x, axis, order), axis), axis);
  const Value lengths = run_lengths(numbers, x.size(axis), axis);
  const Value end =
      gathered(running_sum(lengths, axis), axis, position_of_max(lengths, axis, true));
  return picked(self, axis, gathered(order, axis, end - 1), keepdim);
}

}  // namespace

void define_runs(Table& table) {
  // PyTorch's CPU kernels sort, whatever `sorted` says.
  table.add(
      "aten::_unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)",
      [](Value self, bool, bool return_inverse) {
        const Values results = distinct_elements<sorted_distinct>(self, return_inverse, false);
        return std::pair{results[0], results[1]};
      });
  table.add(
      "aten::_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool "
      "return_counts=False) -> (Tensor, Tensor, Tensor)",
      [](Value self, bool, bool return_inverse, bool return_counts) {
        return distinct_elements<sorted_distinct>(self, return_inverse, return_counts);
      });
  table.add(
      "aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool "
      "return_counts=False) -> (Tensor, Tensor, Tensor)",
      [](Value self, std::int64_t dim, bool, bool, bool) {
        return distinct_slices<sorted_distinct>(self, dim);
      });
  table.add(
      "aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, "
      "int? dim=None) -> (Tensor, Tensor, Tensor)",
      unique_consecutive);
  table.add(
      "aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool "
      "return_counts=False) -> (Tensor, Tensor, Tensor)",
      [](Value self, std::int64_t dim, bool, bool) {
        return distinct_slices<consecutive>(self, dim);
      });
  table.add(
      "aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)",
      mode);
}

}  // namespace onnxwright::lowering
