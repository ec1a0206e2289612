// Finite differences and the trapezoidal rule. `Samples` is a `Value` or a `Complex`.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

// What lets one formula serve real and complex samples.

using lowering::each_part;
Value each_part(Value x, Callback<Value(Value)> change) { return change(x); }
Value any_part(Value x) { return x; }
Value any_part(const Complex& z) { return z.real; }
Value end_to_end(Value a, Value b, Value c, std::int64_t axis) {
  return concatenated({a, b, c}, axis);
}
Complex end_to_end(const Complex& a, const Complex& b, const Complex& c, std::int64_t axis) {
  return {end_to_end(a.real, b.real, c.real, axis), end_to_end(a.imag, b.imag, c.imag, axis)};
}

/// The samples without `front` at the start of an axis and `back` at its end.
template <class Samples>
Samples trimmed(const Samples& y, std::int64_t axis, int front, int back) {
  return each_part(
      y, [&](Value x) { return narrowed(x, axis, front, max(x.size(axis) - front - back, 0)); });
}

/// The first sample or the last, with its axis.
template <class Samples>
Samples first(const Samples& y, std::int64_t axis) {
  return each_part(y, [&](Value x) { return taken(x, axis, {0}); });
}
template <class Samples>
Samples last(const Samples& y, std::int64_t axis) {
  return each_part(y, [&](Value x) { return taken(x, axis, {-1}); });
}

template <class Samples>
Samples differences(const Samples& y, std::int64_t axis) {
  return trimmed(y, axis, 1, 0) - trimmed(y, axis, 0, 1);
}

template <class Samples>
Samples neighbour_sums(const Samples& y, std::int64_t axis) {
  return trimmed(y, axis, 1, 0) + trimmed(y, axis, 0, 1);
}

/// The gaps between the coordinates `x`, in a shape that broadcasts against the samples.
template <class Samples>
Samples gaps(const Samples& x, std::int64_t axis, std::int64_t rank) {
  const auto aligned = [&](Value part) {
    if (part.rank() == 1) part = along_axis(part, axis, rank);
    return unsqueezed(part, axis_range(0, rank - part.rank()));
  };
  return differences(each_part(x, aligned), axis);
}

std::int64_t sample_axis(Value y, std::int64_t dim) {
  if (y.rank() == 0) throw Error("expected at least one axis");
  return wrap_axis(dim, y.rank());
}

Value diff(Value self, std::int64_t n, std::int64_t dim, OptionalValue prepend,
           OptionalValue append) {
  if (n < 0) throw Error("the order must not be negative");
  const std::int64_t axis = sample_axis(self, dim);
  if (n == 0) return self;
  Values parts;
  for (const OptionalValue& part : {prepend, OptionalValue(self), append}) {
    if (part) parts.push_back(*part);
  }
  const DType dtype = result_type(parts);
  for (Value& part : parts) part = cast(part, dtype);
  Value x = concatenated(parts, axis);
  for (; n > 0 && x.size(axis) != 0; --n) {
    x = dtype == DType::Bool ? trimmed(x, axis, 1, 0) ^ trimmed(x, axis, 0, 1)
                             : differences(x, axis);
  }
  return x;
}

std::int64_t integration_axis(Value y, std::int64_t dim) {
  if (y.dtype() == DType::Bool) throw Error("bools cannot be integrated");
  return sample_axis(y, dim);
}

template <class Samples>
Samples trapezoid(const Samples& y, const Samples& x, std::int64_t dim) {
  const std::int64_t axis = integration_axis(any_part(y), dim);
  const auto total = [&](Value part) {
    return sum_over(cast(part, sum_dtype(part.dtype(), DType::Unknown)), {axis});
  };
  const auto zeros = [&](Value part) { return sum_over(part, {axis}); };
  if (any_part(y).size(axis) == 0) return each_part(y, zeros);
  return each_part(neighbour_sums(y, axis) * gaps(x, axis, any_part(y).rank()), total) / 2.0;
}

Value even_trapezoid(Value y, const Operand& dx, std::int64_t dim) {
  const std::int64_t axis = integration_axis(y, dim);
  if (y.size(axis) == 0) return sum_over(y, {axis});
  y = padded(y, axis, 0, max(1 - y.size(axis), 0));
  const Value total = sum_over(cast(y, sum_dtype(y.dtype(), DType::Unknown)), {axis});
  const Value area = total - (taken(y, axis, 0) + taken(y, axis, -1)) * 0.5;
  return area * as_dtype_of(area, dx);
}

template <class Samples>
Samples cumulative_trapezoid(const Samples& y, const Samples& x, std::int64_t dim) {
  const std::int64_t axis = integration_axis(any_part(y), dim);
  const auto totals = [&](Value part) {
    return running_sum(cast(part, sum_dtype(part.dtype(), DType::Unknown)), axis);
  };
  return each_part(neighbour_sums(y, axis) * gaps(x, axis, any_part(y).rank()), totals) / 2.0;
}

Value even_cumulative_trapezoid(Value y, const Operand& dx, std::int64_t dim) {
  const std::int64_t axis = integration_axis(y, dim);
  const Value heights = as_floating(neighbour_sums(y, axis)) / 2;
  return running_sum(heights * as_dtype_of(heights, dx), axis);
}

/// The slope of the parabola through each sample and its neighbours. `spacing` is a scalar step or
/// a vector of coordinates. With an `edge_order` of 1, the ends take the slope of a line instead.
template <class Samples>
Samples derivative(const Samples& y, const Samples& spacing, std::int64_t axis,
                   std::int64_t edge_order) {
  if (provably_at_most(any_part(y).size(axis), edge_order)) {
    throw Error("each axis needs more samples than the edge order");
  }
  const bool is_even = any_part(spacing).rank() == 0;
  const Samples steps = is_even ? spacing : gaps(spacing, axis, any_part(y).rank());
  const Samples slopes = differences(y, axis) / steps;
  // Of the span from a sample's one neighbour to the other, the share on either side of it.
  const auto share = [&](int front, int back) {
    return is_even ? steps / (steps + steps)
                   : trimmed(steps, axis, front, back) / neighbour_sums(steps, axis);
  };
  const Samples inner =
      is_even
          ? (trimmed(y, axis, 2, 0) - trimmed(y, axis, 0, 2)) / (steps + steps)
          : trimmed(slopes, axis, 0, 1) * share(1, 0) + trimmed(slopes, axis, 1, 0) * share(0, 1);
  if (edge_order == 1) return end_to_end(first(slopes, axis), inner, last(slopes, axis), axis);
  const Samples bends = differences(slopes, axis);
  return end_to_end(first(slopes, axis) - first(bends * share(0, 1), axis), inner,
                    last(slopes, axis) + last(bends * share(1, 0), axis), axis);
}

/// `spacing` has an entry for each axis.
template <class Samples>
std::vector<Samples> gradient(const Samples& self, const std::vector<Samples>& spacing,
                              const std::optional<Sizes>& dim, std::int64_t edge_order) {
  const Value like = any_part(self);
  if (like.dtype() == DType::UInt8 || like.dtype() == DType::Bool)
    throw Error("the dtype must be signed");
  if (edge_order != 1 && edge_order != 2) throw Error("the edge order must be 1 or 2");
  const Sizes axes = dim ? wrap_axes(*dim, like.rank()) : axis_range(0, like.rank());
  if (spacing.size() != axes.size()) throw Error("expected a spacing for each axis");
  std::vector<Samples> derivatives;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const DType dtype = floating_dtype(result_type(Values{like, any_part(spacing[i])}));
    const auto widen = [&](Value part) { return cast(part, formula_dtype(dtype)); };
    const Samples wide = each_part(self, widen);
    derivatives.push_back(
        each_part(derivative(wide, each_part(spacing[i], widen), axes[i], edge_order),
                  [&](Value part) { return cast(part, dtype); }));
  }
  return derivatives;
}

Value unit_step(Value like) { return as_dtype_of(like, 1); }
Complex unit_step(const Complex& like) { return parts_of(unit_step(like.real)); }

template <class Samples>
std::vector<Samples> even_gradient(const Samples& self, const std::optional<Samples>& spacing,
                                   const std::optional<Sizes>& dim, std::int64_t edge_order) {
  const std::vector steps(dim ? dim->size() : any_part(self).rank(),
                          spacing ? *spacing : unit_step(self));
  return gradient(self, steps, dim, edge_order);
}

template <class Samples>
std::vector<Samples> unit_gradient(const Samples& self, const Sizes& dim, std::int64_t edge_order) {
  return even_gradient<Samples>(self, {}, dim, edge_order);
}

}  // namespace

void define_calculus(Table& table) {
  table
      .add(
          "aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) "
          "-> Tensor",
          diff)
      .on_parts("self prepend append");
  table.add("aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor", trapezoid<Value>)
      .also("aten::trapz.x")
      .on_complex(trapezoid<Complex>);
  table.add("aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor", even_trapezoid)
      .also("aten::trapz.dx(Tensor y, *, float dx=1., int dim=-1) -> Tensor")
      .on_parts("y");
  table
      .add("aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor",
           cumulative_trapezoid<Value>)
      .on_complex(cumulative_trapezoid<Complex>);
  table
      .add("aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor",
           even_cumulative_trapezoid)
      .on_parts("y");
  table
      .add(
          "aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int "
          "edge_order=1) -> Tensor[]",
          even_gradient<Value>)
      .also(
          "aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) "
          "-> Tensor[]")
      .on_complex(even_gradient<Complex>);
  table
      .add("aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]",
           unit_gradient<Value>)
      .on_complex(unit_gradient<Complex>);
  table
      .add(
          "aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int "
          "edge_order=1) -> Tensor[]",
          gradient<Value>)
      .also(
          "aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int "
          "edge_order=1) -> Tensor[]")
      .also(
          "aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int "
          "edge_order=1) -> Tensor[]")
      .also(
          "aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int "
          "edge_order=1) -> Tensor[]")
      .on_complex(gradient<Complex>);
}

}  // namespace onnxwright::lowering
