// Softmax in its forms, and their derivatives.

#include "families/adding.hpp"
#include "families/pointwise/elementwise.hpp"

namespace onnxwright::lowering {
namespace {

using Normalizer = Value (*)(Value, std::int64_t);

Sizes axes_of(Value x, std::int64_t dim) { return reduced_axes({dim}, x.rank()); }

Value softmax(Value x, std::int64_t axis) {
  return widened("Softmax", x, [&](Value wide) { return op::Softmax(wide, {.axis = axis}); });
}

Value log_softmax(Value x, std::int64_t axis) {
  // In float64, ONNX Runtime's LogSoftmax gives numbers for a row that holds NaN or infinity.
  if (is_float64(x)) {
    const Sizes axes = axes_of(x, axis);
    const Value shifted = x - max_over(x, axes, true);
    return shifted - log(sum_over(exp(shifted), axes, true));
  }
  return widened("LogSoftmax", x, [&](Value wide) { return op::LogSoftmax(wide, {.axis = axis}); });
}

/// A row that is wholly masked gives zeros in place of NaN.
Value safe_softmax(Value x, std::int64_t axis) {
  const Value is_masked = all_over(x == -infinity, axes_of(x, axis), true);
  return where(is_masked, 0, softmax(x, axis));
}

template <Normalizer Normalize>
Value in_dtype(Value self, std::int64_t dim, DType dtype) {
  const Value x = dtype == DType::Unknown ? self : converted(self, dtype);
  if (holds_complex(x) || (x.type().is_typed() && !is_floating(x.dtype()))) {
    throw Error("expected real floating-point numbers, or such a dtype to convert to");
  }
  if (!x.type().has_shape() || x.rank() > 0) return Normalize(x, dim);
  return reshape(Normalize(at_least_1d(x), dim), {});
}

template <Normalizer Normalize>
Value perhaps_in_float(Value self, std::int64_t dim, bool half_to_float) {
  return in_dtype<Normalize>(self, dim, half_to_float ? DType::Float32 : DType::Unknown);
}

Value softmax_backward(Value grad_output, Value output, std::int64_t dim, DType input_dtype) {
  const Value result = in_formula(grad_output, output, [&](Value gradient, Value y) {
    return y * (gradient - sum_over(gradient * y, axes_of(y, dim), true));
  });
  return input_dtype == DType::Float16 ? cast(result, input_dtype) : result;
}

Value log_softmax_backward(Value grad_output, Value output, std::int64_t dim, DType input_dtype) {
  const Value result = in_formula(grad_output, output, [&](Value gradient, Value y) {
    const Value total = sum_over(gradient, axes_of(y, dim), true);
    return gradient - exp(y) * total;
  });
  return input_dtype == DType::Float16 ? cast(result, input_dtype) : result;
}

}  // namespace

void define_softmax(Table& table) {
  constexpr std::string_view with_dtype =
      "(Tensor self, int dim, ScalarType? dtype=None) -> Tensor";
  add_named(table, {"aten::softmax.int", "aten::special_softmax"}, with_dtype, in_dtype<softmax>)
      .on_complex(in_dtype<softmax>);
  add_named(table, {"aten::log_softmax.int"}, with_dtype, in_dtype<log_softmax>)
      .also("aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor")
      .on_complex(in_dtype<log_softmax>);
  add_named(table, {"aten::_safe_softmax"}, with_dtype, in_dtype<safe_softmax>)
      .on_complex(in_dtype<safe_softmax>);

  constexpr std::string_view with_flag = "(Tensor self, int dim, bool half_to_float) -> Tensor";
  add_named(table, {"aten::_softmax"}, with_flag, perhaps_in_float<softmax>);
  add_named(table, {"aten::_log_softmax"}, with_flag, perhaps_in_float<log_softmax>);

  constexpr std::string_view backward =
      "(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor";
  add_named(table, {"aten::_softmax_backward_data"}, backward, softmax_backward);
  add_named(table, {"aten::_log_softmax_backward_data"}, backward, log_softmax_backward);
}

}  // namespace onnxwright::lowering
