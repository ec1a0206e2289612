#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

/// ONNX Runtime folds a constant factor next to a MatMul into it, as a float32. A Sum of one
/// term holds the two apart.
Value apart_from_factors(Value x) { return x.type().dtype() == DType::Float64 ? op::Sum({x}) : x; }

Value multiplied(Value a, Value b) {
  return widened("MatMul", {a, b, a.type().dtype()}, [](Value x, Value y) {
    const Value left = apart_from_factors(x);
    return apart_from_factors(op::MatMul(left, apart_from_factors(y)));
  });
}

/// `x` stretched along the batch axes where it has one matrix and `other` may have none.
Value matching_empty_batches(Value x, Value other) {
  Shape shape = x.shape();
  for (std::int64_t axis = -3; axis >= -other.rank(); --axis) {
    if (provably_less(0, other.size(axis))) continue;
    if (std::ssize(shape) < -axis) shape.insert(shape.begin(), -axis - std::ssize(shape), 1);
    if (shape.end()[axis] == 1) shape.end()[axis] = other.size(axis);
  }
  if (shape == x.shape()) return x;
  return widened("Expand", x, [&](Value wide) { return broadcast(wide, shape); });
}

Complex with_equal_shapes(const Complex& z) {
  if (z.real.shape() == z.imag.shape()) return z;
  const Shape shape = broadcast_shapes(z.real.shape(), z.imag.shape());
  return each_part(z, [&](Value part) { return broadcast(part, shape); });
}

}  // namespace

Value matrix_product(Value a, Value b) {
  const Value product = multiplied(a, b);
  if (!a.type().has_shape() || !b.type().has_shape()) return product;
  if (is_empty(a) || is_empty(b)) return filled_like(product, 0);
  if (b.rank() == 2 || (!may_be_empty(a) && !may_be_empty(b))) return product;

  // Of empty operands, ONNX Runtime gets vectors wrong, and cannot stretch a batch from 1 to 0.
  if (b.rank() == 1) return squeezed(matrix_product(a, unsqueezed(b, {1})), {-1});
  if (a.rank() == 1) return squeezed(matrix_product(unsqueezed(a, {0}), b), {-2});
  const Value left = matching_empty_batches(a, b);
  const Value right = matching_empty_batches(b, a);
  return left.is(a) && right.is(b) ? product : multiplied(left, right);
}

Complex complex_product(const Complex& a, const Complex& b, Callback<Value(Value, Value)> product) {
  const Value real_by_real = product(a.real, b.real);
  const Value real = real_by_real - product(a.imag, b.imag);
  const Value real_by_imaginary = product(a.real, b.imag);
  return {real, real_by_imaginary + product(a.imag, b.real)};
}

Complex matrix_product(const Complex& a, const Complex& b) {
  const auto [a_real, a_imag] = with_equal_shapes(a);
  const auto [b_real, b_imag] = with_equal_shapes(b);
  return complex_product({a_real, a_imag}, {b_real, b_imag},
                         [](Value x, Value y) { return matrix_product(x, y); });
}

}  // namespace onnxwright::lowering
