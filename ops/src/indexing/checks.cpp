#include "indexing/checks.hpp"

#include <onnxwright/cast.hpp>
#include <onnxwright/op.hpp>

namespace onnxwright::detail {

void check_integers(Value value, std::string_view role) {
  if (is_integer(value.dtype())) return;
  throw Error(std::string(role) + " must have an integer dtype, not " + to_string(value.type()));
}

Value as_int64(Value integers) {
  if (integers.dtype() == DType::UInt64) integers = op::Min({integers, INT64_MAX});
  return cast(integers, DType::Int64);
}

Values index_for_each_axis(GraphBuilder& builder, const Operands& indices, const Shape& shape) {
  if (indices.size() != shape.size()) {
    throw Error("the shape " + to_string(shape) + " needs one index for each axis, not " +
                std::to_string(indices.size()));
  }
  Values values;
  for (const Operand& positions : indices) {
    values.push_back(builder.value(positions));
    check_integers(values.back(), "an index");
  }
  return values;
}

Shape checked_bounds(Shape bounds) {
  for (Dim& bound : bounds) {
    if (provably_less(bound, 0)) throw Error("the size " + to_string(bound) + " is negative");
    bound = max(bound, 0);
  }
  return bounds;
}

Value with_checked_shape(Value x, const Shape& shape, std::string_view role) {
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (x.size(axis) == shape[axis]) continue;
    if (provably_different(x.size(axis), shape[axis])) {
      throw Error(std::string(role) + " must have the shape " + to_string(shape) + ", not " +
                  to_string(x.shape()));
    }
    // ONNX has no assertion, but a Split fails unless its parts fill the axis.
    x = op::Split(x, Shape{shape[axis]}, {.axis = axis})[0];
  }
  return x;
}

Value call_for_value(const Transaction& transaction, PackedBody body, const Values& arguments) {
  const Operands results = transaction.call_back(body, transaction.builder(), arguments);
  if (results.size() == 1) return transaction.builder().value(results[0]);
  throw Error("the lambda must return one value, not " + std::to_string(results.size()));
}

}  // namespace onnxwright::detail
