// Matrix products.

#include <algorithm>

#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

Shape batch_axes(const Shape& shape) {
  Shape batch = shape;  // with room for the result's other axes
  batch.resize(std::max<std::size_t>(shape.size(), 2) - 2);
  return batch;
}

void matmul(Inference& node) {
  const Shape* a = node.shape(0);
  const Shape* b = node.shape(1);
  if (!a || !b) return;
  if (a->empty() || b->empty()) throw Error("the operands need at least 1 axis");
  same_size(a->back(), b->size() == 1 ? b->back() : b->end()[-2], "inner sizes");
  Shape shape = batch_axes(*a);
  if (b->size() > 2) shape = broadcast_shapes(std::move(shape), batch_axes(*b));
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
    standing_alone("MatMul", matmul),
    standing_alone("MatMulInteger", matmul),
};

}  // namespace

std::span<const Rule> matrix_rules() { return rules; }

}  // namespace onnxwright::detail
