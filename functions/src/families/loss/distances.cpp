// Distances and similarities between vectors.

#include <onnxwright/schema.hpp>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Value norm_along(Value x, double p, std::int64_t axis, bool keep_axis = false) {
  return aten::call(x.builder(), "aten::linalg_vector_norm", {x, p, Sizes{axis}, keep_axis})[0];
}

Value cosine_similarity(Value x1, Value x2, std::int64_t dim, double eps) {
  if (eps < 0) throw Error("eps must not be negative");
  const Shape shape = broadcast_shapes(x1.shape(), x2.shape());
  // A vector's length depends on whether it is stretched along `dim`.
  const auto direction = [&](Value x) {
    const Value stretched = broadcast(x, shape);
    return stretched / max(norm_along(stretched, 2, dim, true), eps);
  };
  return in_formula(x1, x2, [&](Value a, Value b) {
    const Value first = direction(a);
    return sum_over(first * direction(b), reduced_axes({dim}, first.rank()));
  });
}

Value pairwise_distance(Value x1, Value x2, double p, double eps, bool keepdim) {
  return in_formula(x1 - x2, [&](Value gap) { return norm_along(gap + eps, p, -1, keepdim); });
}

Value pairwise_distance_complex(const Complex& x1, const Complex& x2, double p, double eps,
                                bool keepdim) {
  const Complex gap = x1 - x2;
  return norm_along(magnitude({gap.real + eps, gap.imag}), p, -1, keepdim);
}

/// The norm along the last axis, which is 0 for every `p` if that axis is empty.
Value length_of(Value gap, double p) {
  if (p < 0) throw Error("p must not be negative");
  const bool needs_element = p == infinity && !provably_less(0, gap.size(-1));
  return norm_along(needs_element ? padded(gap, -1, 0, 1) : gap, p, -1);
}

/// From each row of `a` to each row of `b`.
Value distances_by_differences(Value a, Value b, double p) {
  const Value rows = unsqueezed(a, {-2});
  return length_of(rows - unsqueezed(b, {-3}), p);
}

/// The same for p = 2, as |a|^2 + |b|^2 - 2 a.b. It takes far less memory, and loses digits where
/// rows are close.
Value distances_by_product(Value a, Value b) {
  const Value columns = swapped(b, -2, -1);
  const Value a_squared = sum_over(a * a, {a.rank() - 1}, true);
  const Value squares = a_squared + sum_over(columns * columns, {b.rank() - 2}, true);
  return sqrt(max(squares - 2 * matrix_product(a, columns), 0));
}

Value cdist(GraphBuilder& builder, Value x1, Value x2, double p,
            std::optional<std::int64_t> compute_mode) {
  // PyTorch's modes: 1 always takes the product, 2 never, and 0 for more rows than this.
  constexpr int few_rows = 25;
  const std::int64_t mode = compute_mode.value_or(0);
  if (mode < 0 || mode > 2) throw Error("compute_mode must be 0, 1 or 2");
  if (x1.rank() < 2 || x2.rank() < 2) throw Error("both inputs need at least two axes");
  const Dim rows = max(x1.size(-2), x2.size(-2));
  return in_formula(x1, x2, [&](Value a, Value b) {
    if (p != 2 || mode == 2) return distances_by_differences(a, b, p);
    if (mode == 1 || provably_less(few_rows, rows)) return distances_by_product(a, b);
    if (provably_at_most(rows, few_rows)) return distances_by_differences(a, b, p);
    return cond(
        builder.value(rows) > few_rows, [&]() -> Operand { return distances_by_product(a, b); },
        [&]() -> Operand { return distances_by_differences(a, b, p); });
  });
}

Value pdist(Value self, double p) {
  if (self.rank() != 2) throw Error("expected a matrix");
  const Dim rows = self.size(0);
  const Value row = positions(self.builder(), rows);
  const Value pairs = reshape(op::NonZero(unsqueezed(row, {1}) < row), {2, rows * (rows - 1) / 2});
  return in_formula(self, [&](Value x) {
    const Value first = taken(x, 0, taken(pairs, 0, 0));
    return length_of(first - taken(x, 0, taken(pairs, 0, 1)), p);
  });
}

}  // namespace

void define_distances(Table& table) {
  table.add("aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor",
            cosine_similarity);
  table
      .add(
          "aten::pairwise_distance(Tensor x1, Tensor x2, float p=2., float "
          "eps=9.9999999999999995e-07, bool keepdim=False) -> Tensor",
          pairwise_distance)
      .on_complex(pairwise_distance_complex);
  table
      .add("aten::cdist(Tensor x1, Tensor x2, float p=2., int? compute_mode=None) -> Tensor", cdist)
      .also("aten::_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor");
  table.add("aten::_euclidean_dist(Tensor x1, Tensor x2) -> Tensor", distances_by_product);
  table.add("aten::pdist(Tensor self, float p=2.) -> Tensor", pdist).also("aten::_pdist_forward");
}

}  // namespace onnxwright::lowering
