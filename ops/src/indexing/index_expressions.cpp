#include <numeric>

#include <onnxwright/index_expressions.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/promotion.hpp>

#include "indexing/checks.hpp"
#include "indexing/elementwise.hpp"

namespace onnxwright {

namespace {

bool is_number(const Operand& operand, double number) {
  const Item* item = operand.single();
  return item && item->number() && item->number()->to_double() == number;
}

/// For each bound, its indices along its own axis, so that together they broadcast to `bounds`.
Values index_ramps(GraphBuilder& builder, const Shape& bounds) {
  Values ramps;
  for (std::size_t axis = 0; axis < bounds.size(); ++axis) {
    Sizes later_axes(bounds.size() - axis - 1);
    std::iota(later_axes.begin(), later_axes.end(), 1);
    const Value indices = ramp(builder, 0, 1, bounds[axis]);
    ramps.push_back(later_axes.empty() ? indices : op::Unsqueeze(indices, later_axes));
  }
  return ramps;
}

bool is_empty(Value x) { return x.type().has_shape() && product(x.shape()) == 0; }

Value add_offsets(Value a, Value b) {
  // ONNX Runtime drops the Add of an empty constant. With no elements, Max serves as well.
  return is_empty(a) || is_empty(b) ? op::Max({a, b}) : op::Add(a, b);
}

Value expand(Value x, Shape shape) {
  if (x.rank() < std::ssize(shape) || product(shape) != 0) return op::Expand(x, shape);
  // ONNX Runtime 1.24 drops an Expand that keeps the rank and makes no size larger, as from 1 to 0.
  shape.insert(shape.begin(), 1);
  return op::Squeeze(op::Expand(x, shape), {0});
}

}  // namespace

Value ramp(const Operand& base, const Operand& stride, const Dim& count) {
  const Transaction transaction("ramp", {&base, &stride});
  return ramp(transaction.builder(), base, stride, count);
}

Value ramp(GraphBuilder& builder, const Operand& base, const Operand& stride, const Dim& count) {
  const Transaction transaction(builder, base.location());
  return transaction.naming("ramp", [&] {
    // Range works out its length in floating point, so it is only trusted to count.
    Value result = op::Range(builder, 0, detail::checked_bounds({count})[0], 1);
    if (const DType dtype = result_type({&base, &stride}); dtype != DType::Unknown) {
      result = cast(result, dtype);
    } else {
      result = op::CastLike(result, base.value() ? base : stride);
    }
    if (!is_number(stride, 1)) result = result * stride;
    return is_number(base, 0) ? result : base + result;
  });
}

Value broadcast(Value x, const Shape& shape, Location where) {
  const Transaction transaction(x.builder(where), where);
  return transaction.naming("broadcast", [&] {
    const Shape target = detail::checked_bounds(shape);
    if (x.shape() == target) return x;
    bool stretches = x.rank() <= std::ssize(target);
    for (std::int64_t axis = -1; stretches && axis >= -x.rank(); --axis) {
      stretches = !provably_different(x.size(axis), 1) ||
                  !provably_different(x.size(axis), target.end()[axis]);
    }
    if (!stretches) throw Error(to_string(x.type()) + " does not stretch to " + to_string(shape));
    // Expand would also stretch the target.
    return detail::with_checked_shape(expand(x, target), target, "the result");
  });
}

Value flatten_index(const Shape& shape, const Operands& indices) {
  const Transaction transaction("flatten_index", indices);
  return transaction.naming("flatten_index", [&] {
    const Values values = detail::index_for_each_axis(transaction.builder(), indices, shape);
    Value offset = detail::as_int64(values[0]);
    for (std::size_t axis = 1; axis < shape.size(); ++axis) {
      if (shape[axis] != 1) offset = offset * shape[axis];
      offset = add_offsets(offset, detail::as_int64(values[axis]));
    }
    return offset;
  });
}

Value detail::index_map(GraphBuilder& builder, const Shape& bounds, PackedBody element,
                        Location where) {
  const Transaction transaction(builder, where);
  return transaction.naming("index_map", [&] {
    const Shape shape = checked_bounds(bounds);
    const Values indices = index_ramps(builder, shape);
    Value result = call_for_value(transaction, element, indices);
    check_elementwise(result, indices);
    // There is nothing to compute, and ONNX Runtime gets arithmetic on empty constants wrong.
    if (product(shape) == 0) result = cast(builder.constant(0), result.dtype());
    return broadcast(result, shape);
  });
}

}  // namespace onnxwright
