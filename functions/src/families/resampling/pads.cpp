#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

/// What is added to the ends of an axis. A negative amount is cut off.
struct Margins {
  std::int64_t axis;
  Dim before;
  Dim after;
};

/// PyTorch lists the amounts in pairs, from the last axis back.
std::vector<Margins> margins_of(Value x, const Shape& amounts) {
  if (amounts.size() % 2 != 0 || std::ssize(amounts) > 2 * x.rank()) {
    throw Error("the padding needs two amounts for each of at most " + std::to_string(x.rank()) +
                " axes, got " + std::to_string(amounts.size()));
  }
  std::vector<Margins> all;
  for (std::int64_t i = std::ssize(amounts) / 2 - 1; i >= 0; --i) {
    const Margins margins{x.rank() - 1 - i, amounts[2 * i], amounts[2 * i + 1]};
    if (provably_less(x.size(margins.axis) + margins.before + margins.after, 0)) {
      throw Error("the padding cuts off more than the size " + to_string(x.size(margins.axis)));
    }
    if (margins.before != 0 || margins.after != 0) all.push_back(margins);
  }
  return all;
}

/// ONNX's Pad in one of its modes. ONNX Runtime cuts before it mirrors or repeats, and PyTorch
/// after, so the cutting is left to Slice.
Value pad_and_cut(Value x, const Shape& amounts, const char* mode, const Operand& element = none) {
  const std::vector<Margins> all = margins_of(x, amounts);
  const Shape nothing(2 * x.rank(), 0);
  Shape pads = nothing;
  for (const auto& [axis, front, back] : all) {
    pads[axis] = max(front, 0);
    pads[x.rank() + axis] = max(back, 0);
  }
  const auto add_margins = [&](Value wide) {
    const Operand filling =
        element.is_absent() ? element : as_dtype_of(wide, as_dtype_of(x, element));
    // ONNX Runtime's optimizer moves a Transpose past a Pad as if it had every axis, and makes one
    // with no `axes` into the padding of a pool, which is not zeros.
    return op::Pad(wide, pads, filling, axis_range(0, x.rank()), {.mode = mode});
  };
  Value result = pads == nothing ? x : widened("Pad", x, add_margins);
  for (const auto& [axis, front, back] : all) {
    result = narrowed(result, axis, max(-front, 0), x.size(axis) + front + back);
  }
  return result;
}

Value constant_pad(Value self, const Shape& amounts, const Operand& element) {
  return pad_and_cut(self, amounts, "constant", element);
}

Value reflection_pad(Value self, const Shape& amounts) {
  for (const auto& [axis, before, after] : margins_of(self, amounts)) {
    if (provably_at_most(self.size(axis), max(before, after))) {
      throw Error("the padding must be less than the size " + to_string(self.size(axis)));
    }
  }
  return pad_and_cut(self, amounts, "reflect");
}

Value replication_pad(Value self, const Shape& amounts) {
  return pad_and_cut(self, amounts, "edge");
}

/// Unlike the other modes, this one cuts first.
Value circular_pad(Value self, const Shape& amounts) {
  for (const auto& [axis, before, after] : margins_of(self, amounts)) {
    const Dim kept = self.size(axis) + min(before, 0) + min(after, 0);
    if (provably_less(kept, max(before, after))) throw Error("the padding wraps more than once");
    const Shape shape = shape_with(self, axis, self.size(axis) + before + after);
    const Value middle = narrowed(self, axis, max(-before, 0), kept);
    const Dim front = max(before, 0);
    const Dim back = max(after, 0);
    Values parts{middle};
    if (front != 0) parts.insert(parts.begin(), narrowed(middle, axis, kept - front, front));
    if (back != 0) parts.push_back(narrowed(middle, axis, 0, back));
    self = reshape(concatenated(parts, axis), shape);
  }
  return self;
}

Value pad(Value self, const Shape& amounts, std::string_view mode, const Operand& element) {
  if (mode == "constant") return constant_pad(self, amounts, element);
  if (!element.is_absent() && !is_number(element, 0)) {
    throw Error("only the mode 'constant' takes a value");
  }
  if (mode == "reflect") return reflection_pad(self, amounts);
  if (mode == "replicate") return replication_pad(self, amounts);
  if (mode == "circular") return circular_pad(self, amounts);
  throw Error("the mode must be 'constant', 'reflect', 'replicate' or 'circular'");
}

Value pad_by_code(Value self, const Shape& amounts, std::int64_t mode, const Operand& element) {
  constexpr std::array modes{"reflect", "replicate", "circular", "constant"};
  return pad(self, amounts, mode >= 0 && mode < std::ssize(modes) ? modes[mode] : "", element);
}

}  // namespace

void define_pads(Table& table) {
  table
      .add(
          "aten::pad(Tensor self, SymInt[] pad, str mode=\"constant\", float? value=None) -> "
          "Tensor",
          pad)
      .on_parts("self value");
  table
      .add("aten::_pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor",
           pad_by_code)
      .on_parts("self value");
  table
      .add("aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor",
           constant_pad)
      .on_parts("self value");
  table.add("aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor", reflection_pad)
      .also("aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor")
      .also("aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor")
      .on_parts();
  table.add("aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor", replication_pad)
      .also("aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor")
      .also("aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor")
      .on_parts();
  table.add("aten::_pad_circular(Tensor self, SymInt[] pad) -> Tensor", circular_pad).on_parts();
}

}  // namespace onnxwright::lowering
