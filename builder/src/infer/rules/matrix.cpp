// Matrix products.

#include "infer/node_reading.hpp"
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
  same_size(a->back(), b->size() == 1 ? b->back() : b->end()[-2], "inner sizes");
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

void gemm(Inference& node) {
  const auto size = [&](std::size_t input, bool second) {
    if (!node.shape(input)) return Dim::unknown();
    if (node.shape(input)->size() != 2) throw Error("A and B must have rank 2");
    return (*node.shape(input))[second ? 1 : 0];
  };
  const bool turns_a = node.int_attribute("transA") != 0;
  const bool turns_b = node.int_attribute("transB") != 0;
  same_size(size(0, !turns_a), size(1, turns_b), "inner sizes");
  node.set_shape(0, {size(0, turns_a), size(1, !turns_b)});
}

constexpr Rule rules[] = {
    {"Gemm", gemm},
    {"MatMul", matmul, check_inner_sizes},
    {"MatMulInteger", matmul, check_inner_sizes},
};

}  // namespace

std::span<const Rule> matrix_rules() { return rules; }

}  // namespace onnxwright::detail
