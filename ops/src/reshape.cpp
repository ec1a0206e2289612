#include <algorithm>

#include <onnxwright/op.hpp>
#include <onnxwright/reshape.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright {

namespace {

/// The element count, read in the run if the rank is not known.
Dim element_count(GraphBuilder& builder, Value x) {
  return x.type().has_shape() ? product(x.shape()) : max(builder.dim(op::Size(x)), 0);
}

/// `shape` with its -1 solved, and with each size known not to be one of ONNX's markers.
Shape solve(const Transaction& transaction, Value x, const Shape& given) {
  const auto fail = [&](const std::string& problem) {
    transaction.fail("reshape: " + problem + "\n  x: " + to_string(x.type()) +
                     "\n  shape: " + to_string(given));
  };
  Shape shape = given;
  const auto open = std::ranges::find(shape, Dim(-1));
  for (auto size = shape.begin(); size != shape.end(); ++size) {
    if (size != open && *size == -1) fail("only one size can be -1");
    if (size != open && provably_less(*size, 0)) fail("a size cannot be negative");
    *size = size == open ? 1 : max(*size, 0);
  }
  if (open != shape.end()) {
    const Dim rest = product(shape);
    if (rest == 0) fail("beside a size of 0, -1 could be any size");
    *open = element_count(transaction.builder(), x) / rest;
  }
  if (x.type().has_shape() && provably_different(product(x.shape()), product(shape))) {
    fail(to_string(product(x.shape())) + " elements do not fill the shape");
  }
  return shape;
}

/// The shape as constants alone, if ONNX's markers can say it: 0 copies the input's size, and -1 is
/// solved, which is only safe where no other size can be zero.
std::optional<Shape> with_markers(const Shape& input, const Shape& shape) {
  const auto symbolic =
      std::ranges::count_if(shape, [](const Dim& size) { return !size.is_constant(); });
  Shape marked = shape;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == 0) return std::nullopt;
    if (shape[i].is_constant()) continue;
    if (i < input.size() && shape[i] == input[i]) {
      marked[i] = 0;
    } else if (symbolic == 1 && product(input) == product(shape)) {
      marked[i] = -1;
    } else {
      return std::nullopt;
    }
  }
  return marked;
}

}  // namespace

Value reshape(Value x, const Shape& shape, Location where) {
  const Transaction transaction(x.builder(where), where);
  const Shape solved = solve(transaction, x, shape);
  if (x.type().has_shape()) {
    if (x.shape() == solved) return x;
    if (const auto marked = with_markers(x.shape(), solved)) return op::Reshape(x, *marked);
  }
  return op::Reshape(x, solved, {.allowzero = 1});
}

}  // namespace onnxwright
