// Matrix products.

#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

Shape batch_axes(const Shape& shape) {
  return shape.size() > 2 ? Shape(shape.begin(), shape.end() - 2) : Shape();
}

void check_inner_sizes(Inference& node) {
  const Shape* a = node.shape(0);
  const Shape* b = node.shape(1);
  if (!a || !b || a->empty() || b->empty()) return;
  const Dim& rows = b->size() == 1 ? b->back() : b->end()[-2];
  if (provably_different(a->back(), rows)) {
    throw Error("the inner sizes differ, " + to_string(a->back()) + " and " + to_string(rows));
  }
}

void matmul(Inference& node) {
  const Shape* a = node.shape(0);
  const Shape* b = node.shape(1);
  if (!a || !b) return;
  Shape shape = broadcast_shapes(batch_axes(*a), batch_axes(*b));
  if (a->size() > 1) shape.push_back(a->end()[-2]);
  if (b->size() > 1) shape.push_back(b->back());
  node.set_shape(0, std::move(shape));
}

constexpr Rule rules[] = {
    {"MatMul", matmul, check_inner_sizes},
    {"MatMulInteger", matmul, check_inner_sizes},
};

}  // namespace

std::span<const Rule> matrix_rules() { return rules; }

}  // namespace onnxwright::detail
