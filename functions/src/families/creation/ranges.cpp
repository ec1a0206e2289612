// Tensors whose elements follow from their positions.

#include <cmath>

#include "families/adding.hpp"
#include "families/creation/factories.hpp"

namespace onnxwright::lowering {
namespace {

/// The number as an integer, if it is whole in every run.
std::optional<Dim> whole_number(GraphBuilder& builder, const Operand& number) {
  if (const auto known = known_number(number)) {
    return known->fits(DType::Int64) ? std::optional<Dim>(known->to_integer()) : std::nullopt;
  }
  if (!number.value()) return *number.single()->size();
  if (is_floating(number.value()->dtype())) return std::nullopt;
  return builder.dim(cast(*number.value(), DType::Int64));
}

/// How many steps begin before `end`; or, if `is_closed`, at it too.
Dim step_count(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step,
               bool is_closed) {
  if (is_number(step, 0)) throw Error("the step must not be zero");
  if (const auto a = whole_number(builder, start), b = whole_number(builder, end),
      c = whole_number(builder, step);
      a && b && c) {
    if (provably_less((*b - *a) / *c, 0)) throw Error("the step leads away from the end");
    return is_closed ? (*b - *a) / *c + 1 : ceil_divide(*b - *a, *c);
  }
  if (const auto a = known_number(start), b = known_number(end), c = known_number(step);
      a && b && c) {
    const double steps = (b->to_double() - a->to_double()) / c->to_double();
    if (steps < 0) throw Error("the step leads away from the end");
    if (!(steps < 0x1p63)) throw Error("the range must be finite");
    return static_cast<std::int64_t>(is_closed ? steps + 1 : std::ceil(steps));
  }
  const auto real = [&](const Operand& x) { return as_dtype(builder, x, DType::Float64); };
  const Value last = real(end);
  const Value span = last - real(start);
  const Value steps = span / real(step);
  return builder.dim(cast(is_closed ? steps + 1 : ceil(steps), DType::Int64));
}

/// `start + step * i`, computed in int64 or float64 and rounded once.
Value progression(GraphBuilder& builder, const Operand& start, const Operand& step,
                  const Dim& count, DType dtype) {
  if (dtype == DType::Bool) throw Error("a range cannot be of bools");
  if (const auto first = whole_number(builder, start), stride = whole_number(builder, step);
      first && stride) {
    return cast(ramp(builder, *first, *stride, count), dtype);
  }
  const DType wide = is_floating(dtype) ? DType::Float64 : DType::Int64;
  const Value first = as_dtype(builder, start, wide);
  return cast(ramp(first, as_dtype(builder, step, wide), count), dtype);
}

Value arange(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step,
             DType dtype) {
  const bool has_fraction = is_floating(result_type({&start, &end, &step}));
  dtype = dtype_or(dtype, has_fraction ? DType::Float32 : DType::Int64);
  return progression(builder, start, step, step_count(builder, start, end, step, false), dtype);
}

Value range(GraphBuilder& builder, const Operand& start, const Operand& end, const Operand& step,
            DType dtype) {
  return progression(builder, start, step, step_count(builder, start, end, step, true),
                     dtype_or(dtype, DType::Float32));
}

Value iota(GraphBuilder& builder, const Dim& length, const Dim& start, const Dim& step,
           DType dtype) {
  return progression(builder, start, step, length, dtype);
}

/// Each half is counted from its own end, so that both ends are exact.
Value evenly_spaced(Value start, Value end, const Dim& steps) {
  const Value position = positions(start.builder(), steps);
  const Value step = (end - start) / as_dtype_of(start, max(steps - 1, 1));
  const Value rising = start + step * as_dtype_of(start, position);
  const Value falling = end - step * as_dtype_of(start, steps - 1 - position);
  return where(position >= max(steps / 2, 1), falling, rising);
}

/// The points in `wide`, between ends that are first rounded to the real `dtype`.
Complex spaced_parts(GraphBuilder& builder, const Operand& start, const Operand& end,
                     const Dim& steps, DType dtype, DType wide) {
  for (const Operand* bound : {&start, &end}) {
    if (bound->value() && !torch_shape(*bound->value()).empty()) {
      throw Error("the start and the end must have no axes");
    }
  }
  const Complex first = parts_in(builder, start, dtype);
  const Complex last = parts_in(builder, end, dtype);
  const auto spaced = [&](Value a, Value b) {
    a = cast(a, wide);
    return evenly_spaced(a, cast(b, wide), steps);
  };
  return {spaced(first.real, last.real), spaced(first.imag, last.imag)};
}

DType spacing_dtype(const Operand& start, const Operand& end, DType requested) {
  if (!has_complex(start) && !has_complex(end)) return dtype_or(requested, DType::Float32);
  if (is_complex(requested) || requested == DType::Unknown) {
    return dtype_or(requested, DType::Complex64);
  }
  throw Error("complex ends need a complex dtype");
}

Value linspace(GraphBuilder& builder, const Operand& start, const Operand& end, const Dim& steps,
               DType dtype) {
  dtype = spacing_dtype(start, end, dtype);
  const DType part = part_dtype(dtype);
  const DType wide = is_floating(part) ? formula_dtype(part) : DType::Float64;
  const Complex points = spaced_parts(builder, start, end, steps, part, wide);
  return is_complex(dtype) ? from_parts(points) : cast(points.real, dtype);
}

Value logspace(GraphBuilder& builder, const Operand& start, const Operand& end, const Dim& steps,
               double base, DType dtype) {
  dtype = spacing_dtype(start, end, dtype);
  // PyTorch does not round a lone exponent to the dtype.
  const DType ends = steps == 1 ? DType::Float64 : part_dtype(dtype);
  const auto [x, y] = spaced_parts(builder, start, end, steps, ends, DType::Float64);
  if (!is_complex(dtype)) return cast(pow(base, x), dtype);

  const double log_size = std::log(std::abs(base));
  const double turn = std::atan2(0.0, base);
  const Value angle = x * turn + y * log_size;
  const Complex direction{cos(angle), sin(angle)};
  return converted(from_parts(direction * exp(x * log_size - y * turn)), dtype);
}

/// Each element's column less its row: the number of the diagonal that it lies on.
Value diagonal_numbers(GraphBuilder& builder, const Dim& rows, const Dim& columns) {
  const Value row = along_axis(positions(builder, rows), 0, 2);
  const Value column = broadcast(positions(builder, columns), {rows, columns});
  return column - row;
}

Value eye(GraphBuilder& builder, const Dim& n, const Dim& m, DType dtype) {
  const Value row = along_axis(positions(builder, n), 0, 2);
  return converted(row == positions(builder, m), dtype_or(dtype, DType::Float32));
}

/// How many elements of a matrix lie on or under the diagonal `offset`.
Dim lower_count(const Dim& rows, const Dim& columns, const Dim& offset) {
  // Rows 0 to n - 1 of a triangle without bounds hold 1 + 2 + ... + n elements.
  const auto triangle = [](const Dim& n) { return max(n, 0) * (max(n, 0) + 1) / 2; };
  return triangle(rows + offset) - triangle(offset) - triangle(rows + offset - columns) +
         triangle(offset - columns);
}

Value indices_where(Value chosen, const Dim& count, DType dtype) {
  return cast(reshape(op::NonZero(chosen), {2, count}), dtype_or(dtype, DType::Int64));
}

Value tril_indices(GraphBuilder& builder, const Dim& row, const Dim& col, const Dim& offset,
                   DType dtype) {
  return indices_where(diagonal_numbers(builder, row, col) <= offset, lower_count(row, col, offset),
                       dtype);
}

Value triu_indices(GraphBuilder& builder, const Dim& row, const Dim& col, const Dim& offset,
                   DType dtype) {
  return indices_where(diagonal_numbers(builder, row, col) >= offset,
                       row * col - lower_count(row, col, offset - 1), dtype);
}

/// Adds the four overloads, in which each end is a number or a tensor.
void add_spacing(Table& table, const std::string& name, const std::string& later_parameters,
                 aten::binding::Body body) {
  add_for_any_dtype(table, factory(name + "(Scalar start, Scalar end" + later_parameters), body)
      .also(factory(name + ".Tensor_Tensor(Tensor start, Tensor end" + later_parameters))
      .also(factory(name + ".Tensor_Scalar(Tensor start, Scalar end" + later_parameters))
      .also(factory(name + ".Scalar_Tensor(Scalar start, Tensor end" + later_parameters));
}

}  // namespace

void define_ranges(Table& table) {
  using Bound = const Operand&;
  table.add(factory("aten::arange(Scalar end"), [](GraphBuilder& builder, Bound end, DType dtype) {
    return arange(builder, 0, end, 1, dtype);
  });
  table.add(factory("aten::arange.start(Scalar start, Scalar end"),
            [](GraphBuilder& builder, Bound start, Bound end, DType dtype) {
              return arange(builder, start, end, 1, dtype);
            });
  table.add(factory("aten::arange.start_step(Scalar start, Scalar end, Scalar step=1"), arange);
  table.add(factory("aten::range(Scalar start, Scalar end"),
            [](GraphBuilder& builder, Bound start, Bound end, DType dtype) {
              return range(builder, start, end, 1, dtype);
            });
  table.add(factory("aten::range.step(Scalar start, Scalar end, Scalar step=1"), range);
  table.add(
      "prims::iota(SymInt length, *, SymInt start, SymInt step, ScalarType dtype, Device device, "
      "bool requires_grad) -> Tensor",
      iota);

  add_spacing(table, "aten::linspace", ", int steps", linspace);
  add_spacing(table, "aten::logspace", ", int steps, float base=10.", logspace);

  add_for_any_dtype(
      table, factory("aten::eye(SymInt n"),
      [](GraphBuilder& builder, const Dim& n, DType dtype) { return eye(builder, n, n, dtype); });
  add_for_any_dtype(table, factory("aten::eye.m(SymInt n, SymInt m"), eye);
  table.add(integer_factory("aten::tril_indices(int row, int col, int offset=0"), tril_indices);
  table.add(integer_factory("aten::triu_indices(int row, int col, int offset=0"), triu_indices);
}

}  // namespace onnxwright::lowering
