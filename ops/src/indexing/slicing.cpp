// ONNX's Slice agrees with Python going forwards. Going backwards it moves a start before the first
// element onto it, and ONNX Runtime reads the largest stops as "to the start". Where either could
// happen, the axis is reversed and then sliced forwards.

#include "indexing/slicing.hpp"

#include <onnxwright/index_expressions.hpp>
#include <onnxwright/op.hpp>

#include "indexing/checks.hpp"

namespace onnxwright::detail {

namespace {

// Longer than any axis, yet safe to negate and to add a size to.
constexpr std::int64_t far = INT64_MAX / 4;

struct Bounds {
  std::optional<Dim> start{};
  std::optional<Dim> stop{};
  Dim step;
};

/// The operands of one Slice node.
class SliceNode {
 public:
  void add(std::int64_t axis, const Bounds& bounds) {
    const bool backwards = provably_less(bounds.step, 0);
    axes_.push_back(axis);
    starts_.push_back(bounds.start.value_or(backwards ? -1 : 0));
    stops_.push_back(bounds.stop.value_or(backwards ? INT64_MIN : INT64_MAX));
    steps_.push_back(bounds.step);
  }

  Value apply(Value x) const {
    if (axes_.empty()) return x;
    if (steps_ == Shape(steps_.size(), 1)) return op::Slice(x, starts_, stops_, axes_);
    return op::Slice(x, starts_, stops_, axes_, steps_);
  }

 private:
  Sizes axes_;
  Shape starts_, stops_, steps_;
};

std::optional<Dim> read_part(GraphBuilder& builder, const Operand& part) {
  if (part.is_absent()) return std::nullopt;
  if (const Item* item = part.single(); item && item->size()) return *item->size();
  const Value value = builder.value(part);
  check_integers(value, "a slice's bound or step");
  if (value.rank() > 0) {
    throw Error("a slice's bound or step must be a scalar, not " + to_string(value.type()));
  }
  // Without a Cast, each use of one value gets the same symbol.
  return builder.dim(value.dtype() == DType::Int32 ? value : as_int64(value));
}

Dim size_of(Value x, std::int64_t axis) {
  if (x.type().has_shape()) return x.size(axis);
  return max(x.builder().dim(op::Gather(op::Shape(x), axis)), 0);
}

/// Bounds that slice an axis the same, and on which arithmetic does not overflow.
Bounds within_reach(Bounds bounds, Value x, std::int64_t axis) {
  const auto clamp = [&](Dim& part) {
    if (provably_at_most(far, part)) {
      part = size_of(x, axis) + 1;
    } else if (provably_at_most(part, -far)) {
      part = -size_of(x, axis) - 1;
    } else if (part.kind() == Dim::Kind::Symbol && !provably_at_most(0, part)) {
      part = x.builder().dim(op::Clip(x.builder().value(part), -far, far));
    }
  };
  if (bounds.start) clamp(*bounds.start);
  if (bounds.stop) clamp(*bounds.stop);
  clamp(bounds.step);
  return bounds;
}

bool takes_all(const Bounds& bounds, const Dim& size) {
  return bounds.step == 1 && bounds.start.value_or(0) == 0 &&
         (!bounds.stop || provably_at_most(far, *bounds.stop) ||
          provably_at_most(size, *bounds.stop));
}

bool agrees_with_onnx(const Bounds& bounds, const Dim& size) {
  if (provably_at_most(0, bounds.step)) return true;
  const Dim start = bounds.start.value_or(-1);
  return provably_less(bounds.step, 0) &&
         (provably_at_most(-1, start) || provably_at_most(-size, start)) &&
         provably_less(bounds.stop.value_or(0), INT32_MAX);
}

/// The forward bounds on an axis that has been reversed if `direction` is -1, and not if it is 1.
Bounds made_forward(const Bounds& bounds, const Dim& direction) {
  const auto mirrored = [&](const std::optional<Dim>& bound) {
    return bound ? std::optional(direction * *bound + min(direction, 0)) : std::nullopt;
  };
  return {mirrored(bounds.start), mirrored(bounds.stop), max(direction * bounds.step, 0)};
}

}  // namespace

Value slice_axes(Value x, const std::vector<AxisSlice>& slices) {
  GraphBuilder& builder = x.builder();
  SliceNode reversal;
  SliceNode selection;
  for (const auto& [axis, slice] : slices) {
    const Bounds bounds{read_part(builder, slice.start), read_part(builder, slice.stop),
                        read_part(builder, slice.step).value_or(1)};
    if (bounds.step == 0) throw Error("a slice's step cannot be 0");
    const Dim size = x.type().has_shape() ? x.size(axis) : Dim::unknown();
    if (takes_all(bounds, size)) continue;
    if (agrees_with_onnx(bounds, size)) {
      selection.add(axis, bounds);
      continue;
    }
    const Bounds near = within_reach(bounds, x, axis);
    const Dim direction = min(max(near.step, -1), 1);
    if (direction == -1) {
      reversal.add(axis, {.step = -1});
    } else {
      x = op::Gather(x, ramp(builder, min(direction, 0), direction, size_of(x, axis)),
                     {.axis = axis});
    }
    selection.add(axis, made_forward(near, direction));
  }
  return selection.apply(reversal.apply(x));
}

}  // namespace onnxwright::detail
