// Counts of elements by bin.

#include <cmath>

#include "families/sorting/sorting.hpp"

namespace onnxwright::lowering {
namespace {

using Range = const std::optional<std::vector<double>>&;

Value bincount(Value self, OptionalValue weights, const Dim& minlength) {
  if (self.rank() != 1 || !is_integer(self.dtype())) throw Error("expected a vector of integers");
  if (provably_less(minlength, 0)) throw Error("minlength must not be negative");
  GraphBuilder& builder = self.builder();
  if (is_empty(self)) return filled(builder, {minlength}, 0, DType::Int64);
  const Value bins = cast(self, DType::Int64);
  const Dim count = max(builder.dim(max_over(bins, {0}) + 1), minlength);
  if (!weights) return bin_totals(bins, builder.constant(1), count);
  return bin_totals(
      bins, weights->dtype() == DType::Float32 ? *weights : cast(*weights, DType::Float64), count);
}

/// The outer edges of a histogram's bins, as scalars.
struct Span {
  Value low;
  Value high;
};

void check_binning(Value x, std::int64_t bins) {
  if (!is_floating(x.dtype())) throw Error("the elements must be floating-point");
  if (bins < 1) throw Error("there must be at least one bin");
}

Span fixed_span(Value x, double low, double high) {
  if (low > high || !std::isfinite(high - low))
    throw Error("the range must be finite and in order");
  return {as_dtype_of(x, low), as_dtype_of(x, high)};
}

/// From the least to the greatest element of a vector, or from 0 to 1 if it has none.
Span span_of(Value x) {
  const Span span{min_over(x, {0}), max_over(x, {0})};
  if (!may_be_empty(x)) return span;
  const Value has_none = span.low > span.high;
  return {where(has_none, 0, span.low), where(has_none, 1, span.high)};
}

/// The span, with a `margin` on each side if it is one point.
Span with_width(const Span& span, double margin) {
  const Value is_point = span.low == span.high;
  return {where(is_point, span.low - margin, span.low),
          where(is_point, span.high + margin, span.high)};
}

Value contains(const Span& span, Value x) { return (x >= span.low) & (x <= span.high); }

Value histc(Value self, std::int64_t bins, double min, double max) {
  check_binning(self, bins);
  const Value x = flattened(self);
  const Span span = with_width(min == max ? span_of(x) : fixed_span(x, min, max), 1);
  const Value is_inside = contains(span, x);
  // Rounding decides the bin of an element near an edge, so it happens where PyTorch's does. The
  // casts are spelled out, since ONNX Runtime rounds a chain of float16 operators only once.
  const auto rounded = [&](Value step) { return for_formula(cast(step, x.dtype())); };
  const Value low = for_formula(span.low);
  const Value offset = rounded(rounded(for_formula(x) - low) * for_formula(as_dtype_of(x, bins)));
  const Value scaled = rounded(offset / rounded(for_formula(span.high) - low));
  const Value bin = where(is_inside & (scaled < bins), cast(scaled, DType::Int64), bins - 1);
  return cast(bin_totals(bin, cast(is_inside, DType::Int64), bins), self.dtype());
}

/// Counts the rows of a matrix of points in the cells of a grid.
Value grid_histogram(Value points, const Values& edges, OptionalValue weight, bool density) {
  if (edges.empty() || provably_different(points.size(1), edges.size())) {
    throw Error("expected bins for each coordinate");
  }
  Shape grid;
  Operands cell;
  Value is_inside;
  for (std::int64_t axis = 0; axis < std::ssize(edges); ++axis) {
    const Value bounds = edges[axis];
    if (bounds.rank() != 1 || bounds.dtype() != points.dtype() ||
        provably_less(bounds.size(0), 2)) {
      throw Error("the edges must be vectors of at least two, of the elements' dtype");
    }
    const Value x = taken(points, 1, axis);
    const Value is_within = contains({taken(bounds, 0, 0), taken(bounds, 0, -1)}, x);
    is_inside = axis == 0 ? is_within : is_inside & is_within;
    grid.push_back(bounds.size(0) - 1);
    // The last bin includes its right edge.
    cell.emplace_back(min(insertion_points(bounds, x, Side::Right), grid.back()) - 1);
  }
  // Counted in float32, a bin would stop growing at 2^24.
  const Value weights =
      weight ? where(is_inside, for_formula(flattened(*weight)), 0) : cast(is_inside, DType::Int64);
  const Value totals =
      bin_totals(where(is_inside, flatten_index(grid, cell), 0), weights, product(grid));
  Value hist = reshape(cast(totals, formula_dtype(points.dtype())), grid);
  if (density) {
    hist /= sum_over(hist, axis_range(0, hist.rank()));
    for (std::int64_t axis = 0; axis < hist.rank(); ++axis) {
      const Value widths =
          narrowed(edges[axis], 0, 1, grid[axis]) - narrowed(edges[axis], 0, 0, grid[axis]);
      hist /= along_axis(widths, axis, hist.rank());
    }
  }
  return cast(hist, points.dtype());
}

/// The tensor's last axis holds the coordinates of a point.
Value as_points(Value self) {
  if (self.rank() < 2) throw Error("expected at least two axes");
  return reshape(self, {product(sizes_between(self, 0, self.rank() - 1)), self.size(-1)});
}

Values even_edges(Value self, const Sizes& bins, Range range) {
  const Value points = as_points(self);
  if (provably_different(points.size(1), bins.size()) ||
      (range && range->size() != 2 * bins.size())) {
    throw Error("expected a number of bins, and two ends of a range if any, for each coordinate");
  }
  Values edges;
  for (std::size_t i = 0; i < bins.size(); ++i) {
    check_binning(self, bins[i]);
    const Span span = range ? fixed_span(self, (*range)[2 * i], (*range)[2 * i + 1])
                            : span_of(taken(points, 1, i));
    const auto [low, high] = with_width(span, 0.5);
    edges.push_back(aten::call(self.builder(), "aten::linspace.Tensor_Tensor",
                               {low, high, bins[i] + 1}, {{"dtype", self.dtype()}})[0]);
  }
  return edges;
}

Value histogram_at(Value self, const Values& bins, OptionalValue weight, bool density) {
  return grid_histogram(as_points(self), bins, weight, density);
}

std::pair<Value, Values> even_histogramdd(Value self, const Sizes& bins, Range range,
                                          OptionalValue weight, bool density) {
  const Values edges = even_edges(self, bins, range);
  return {histogram_at(self, edges, weight, density), edges};
}

Value as_column(Value self) { return unsqueezed(flattened(self), {1}); }

}  // namespace

Value bin_totals(Value bins, Value weights, const Dim& count, std::int64_t axis) {
  const Value zeros = filled(bins.builder(), shape_with(bins, axis, count), 0, weights.dtype());
  return op::ScatterElements(zeros, bins, broadcast(weights, bins.shape()),
                             {.axis = axis, .reduction = "add"});
}

void define_histograms(Table& table) {
  table.add("aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor",
            bincount);
  table.add("aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor", histc);
  table.add(
      "aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? "
      "weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)",
      [](Value self, const Sizes& bins, Range range, OptionalValue weight, bool density) {
        return even_histogramdd(as_column(self), bins, range, weight, density);
      });
  table.add(
      "aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool "
      "density=False) -> (Tensor hist, Tensor bin_edges)",
      [](Value self, Value bins, OptionalValue weight, bool density) {
        return std::pair{histogram_at(as_column(self), {bins}, weight, density), bins};
      });
  table.add(
      "aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool "
      "density=False) -> (Tensor hist, Tensor[] bin_edges)",
      even_histogramdd);
  table.add(
      "aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, "
      "bool density=False) -> (Tensor hist, Tensor[] bin_edges)",
      [](Value self, std::int64_t bins, Range range, OptionalValue weight, bool density) {
        const Sizes each(fixed_size(self.size(-1), "the number of coordinates"), bins);
        return even_histogramdd(self, each, range, weight, density);
      });
  table.add(
      "aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? "
      "weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)",
      [](Value self, const Values& bins, Range, OptionalValue weight, bool density) {
        return std::pair{histogram_at(self, bins, weight, density), bins};
      });
  table.add(
      "aten::_histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? "
      "weight=None, bool density=False) -> Tensor[]",
      [](Value self, const Sizes& bins, Range range, OptionalValue, bool) {
        return even_edges(self, bins, range);
      });
  table.add(
      "aten::_histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? "
      "weight=None, bool density=False) -> Tensor",
      [](Value self, const Sizes& bins, Range range, OptionalValue weight, bool density) {
        return even_histogramdd(self, bins, range, weight, density).first;
      });
  table.add(
      "aten::_histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, "
      "bool density=False) -> Tensor",
      histogram_at);
}

}  // namespace onnxwright::lowering
