// Operators that choose each element from among their operands.

#include <cmath>

#include "families/adding.hpp"
#include "families/pointwise/elementwise.hpp"

namespace onnxwright::lowering {
namespace {

Value choose(GraphBuilder& builder, Value condition, const Operand& self, const Operand& other) {
  const Value mask = cast(condition, DType::Bool);
  const bool has_tensor = self.value() || other.value();
  const auto [yes, no] = in_common_dtype(
      has_tensor ? self : as_dtype(builder, self, result_type({&self, &other})), other);
  return where(mask, yes, no);
}

Value masked_fill(Value self, Value mask, const Operand& value) {
  return where(mask, as_dtype_of(self, value), self);
}

template <NaNs Treatment>
Value greater_of(const Operand& self, const Operand& other) {
  const auto [a, b] = in_common_dtype(self, other);
  return max(a, b, Treatment);
}

template <NaNs Treatment>
Value lesser_of(const Operand& self, const Operand& other) {
  const auto [a, b] = in_common_dtype(self, other);
  return min(a, b, Treatment);
}

Value clamp(Value self, const Operand& low, const Operand& high) {
  if (low.is_absent() && high.is_absent()) throw Error("'min' and 'max' cannot both be None");
  const DType dtype = result_type(Operands{self, low, high});
  return clamped(dtype == DType::Unknown ? self : cast(self, dtype), low, high);
}

Value nan_to_num(Value self, std::optional<double> nan, std::optional<double> posinf,
                 std::optional<double> neginf) {
  if (!is_floating(self.dtype())) return self;
  const double largest = limits_of(self.dtype()).largest;
  const auto replace = [&](Value x, Value is_hit, double number) {
    return where(is_hit, as_dtype_of(self, number), x);
  };
  Value result = replace(self, isnan(self), nan.value_or(0));
  result = replace(result, self == infinity, posinf.value_or(largest));
  return replace(result, self == -infinity, neginf.value_or(-largest));
}

}  // namespace

Value clamped(Value x, const Operand& low, const Operand& high) {
  const auto is_plain = [](const Operand& bound) {
    const std::optional<Scalar> number = bound.value() ? std::nullopt : known_number(bound);
    return number && !std::isnan(number->to_double());
  };
  // Clip ignores a bound that is NaN, and takes a missing one to be finite. ONNX Runtime's is wrong
  // for large int64s.
  if (is_plain(low) && is_plain(high) && x.type().dtype() != DType::Int64) {
    const Value least = as_dtype_of(x, low);
    const Value most = as_dtype_of(x, high);
    return widened("Clip", x, [&](Value wide) {
      const Value wide_least = as_dtype_of(wide, least);
      return op::Clip(wide, wide_least, as_dtype_of(wide, most));
    });
  }
  if (!low.is_absent()) x = max(x, as_dtype_of(x, low));
  return high.is_absent() ? x : min(x, as_dtype_of(x, high));
}

void define_selection(Table& table) {
  table.add("aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor", choose)
      .also("aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor")
      .also("aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor")
      .also("aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor")
      .also("prims::where(Tensor pred, Tensor a, Tensor b) -> Tensor")
      .on_parts("self other");
  table
      .add("aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor",
           masked_fill)
      .also("aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor")
      .on_parts("self value");
  table
      .add(
          "aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, "
          "float? neginf=None) -> Tensor",
          nan_to_num)
      .on_parts();

  add_binary(table, {"aten::maximum", "aten::max.other", "prims::maximum"},
             greater_of<NaNs::Propagate>);
  add_binary(table, {"aten::minimum", "aten::min.other", "prims::minimum"},
             lesser_of<NaNs::Propagate>);
  add_binary(table, {"aten::fmax", "prims::fmax"}, greater_of<NaNs::Ignore>);
  add_binary(table, {"aten::fmin", "prims::fmin"}, lesser_of<NaNs::Ignore>);

  table.add("aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor", clamp)
      .also("aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor")
      .also("aten::clip")
      .also("aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor");
  table.add("aten::clamp_min(Tensor self, Scalar min) -> Tensor", greater_of<NaNs::Propagate>)
      .also("aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor");
  table.add("aten::clamp_max(Tensor self, Scalar max) -> Tensor", lesser_of<NaNs::Propagate>)
      .also("aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor");
}

}  // namespace onnxwright::lowering
