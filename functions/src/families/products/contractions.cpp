// Products over named axes. They become MatMul rather than Einsum, which few runtimes have, and
// which ONNX Runtime lacks for most dtypes.

#include <algorithm>

#include "families/products/linear.hpp"

namespace onnxwright::lowering {
namespace {

/// A name for each axis: a letter's code, or for the axes of an ellipsis, ..., -2, -1.
using Labels = Sizes;

Labels chained(Labels front, const Labels& back) {
  front.insert(front.end(), back.begin(), back.end());
  return front;
}

/// The distinct labels that pass the test, in their order.
Labels those(const Labels& labels, Callback<bool(std::int64_t)> passes) {
  Labels chosen;
  for (const std::int64_t label : labels) {
    if (!std::ranges::contains(chosen, label) && passes(label)) chosen.push_back(label);
  }
  return chosen;
}

std::int64_t axis_of(const Labels& labels, std::int64_t label) {
  return std::ranges::find(labels, label) - labels.begin();
}

Sizes axes_of(const Labels& labels, const Labels& wanted) {
  Sizes axes;
  for (const std::int64_t label : wanted) axes.push_back(axis_of(labels, label));
  return axes;
}

/// `x` with just the `wanted` axes, in that order: a repeated label means a diagonal, and one that
/// is not wanted a sum.
Value rearranged(Value x, const Labels& labels, const Labels& wanted) {
  const std::int64_t rank = x.rank();
  for (std::int64_t axis = 1; axis < rank; ++axis) {
    const Sizes pair{axis_of(labels, labels[axis]), axis};
    if (pair[0] == axis) continue;
    const Dim size = x.size(axis);
    if (provably_different(size, x.size(pair[0]))) {
      throw Error("a label is repeated on axes of different sizes");
    }
    const Sizes others = other_axes(pair, rank);
    const Value squares =
        reshape(permuted(x, chained(others, pair)), joined(sizes_at(x, others), {size * size}));
    Labels remaining;
    for (const std::int64_t other : others) remaining.push_back(labels[other]);
    return rearranged(taken(squares, -1, ramp(x.builder(), 0, size + 1, size)),
                      chained(remaining, {labels[axis]}), wanted);
  }
  const Labels kept =
      those(labels, [&](std::int64_t label) { return std::ranges::contains(wanted, label); });
  return permuted(sum_over(x, other_axes(axes_of(labels, kept), rank)), axes_of(kept, wanted));
}

/// What two sizes broadcast to, when neither is known to be 1.
Dim common_size(const Dim& a, const Dim& b) {
  if (a.is_constant() || a == b) return a;
  return b.is_constant() ? b : min(min(a, b), 1) * max(a, b);
}

/// The product of `a` and `b`, summed over every label that is not `wanted`.
Value contracted(Value a, const Labels& a_labels, Value b, const Labels& b_labels,
                 const Labels& wanted) {
  const auto wanted_from = [&](bool in_a, bool in_b) {
    return those(wanted, [&](std::int64_t label) {
      return std::ranges::contains(a_labels, label) == in_a &&
             std::ranges::contains(b_labels, label) == in_b;
    });
  };
  const Labels batch = wanted_from(true, true);
  const Labels rows = wanted_from(true, false);
  const Labels columns = wanted_from(false, true);
  // Where one factor has a single element, the other can be summed by itself.
  const Labels inner = those(a_labels, [&](std::int64_t label) {
    return std::ranges::contains(b_labels, label) && !std::ranges::contains(wanted, label) &&
           a.size(axis_of(a_labels, label)) != 1 && b.size(axis_of(b_labels, label)) != 1;
  });
  const Labels produced = chained(chained(batch, rows), columns);

  const Value left = rearranged(a, a_labels, chained(chained(batch, rows), inner));
  const Value right = rearranged(b, b_labels, chained(chained(batch, inner), columns));
  const std::int64_t batch_end = std::ssize(batch);
  const std::int64_t rows_end = batch_end + std::ssize(rows);
  if (inner.empty()) {
    const Value column = unsqueezed(left, axis_range(rows_end, std::ssize(produced)));
    return rearranged(column * unsqueezed(right, axis_range(batch_end, rows_end)), produced,
                      wanted);
  }

  Shape inner_sizes;
  for (std::int64_t i = 0; i < std::ssize(inner); ++i) {
    inner_sizes.push_back(common_size(left.size(rows_end + i), right.size(batch_end + i)));
  }
  const Shape row_sizes = sizes_between(left, batch_end, rows_end);
  const Shape column_sizes = sizes_between(right, batch_end + std::ssize(inner), right.rank());
  const auto as_matrices = [&](Value x, const Shape& down, const Shape& across) {
    const Shape front = sizes_between(x, 0, batch_end);
    const Value whole = widened("Expand", x, [&](Value wide) {
      return broadcast(wide, joined(joined(front, down), across));
    });
    return reshape(whole, joined(front, {product(down), product(across)}));
  };
  const Value left_matrices = as_matrices(left, row_sizes, inner_sizes);
  const Value result = matrix_product(left_matrices, as_matrices(right, inner_sizes, column_sizes));
  const Shape shape = joined(joined(sizes_between(result, 0, batch_end), row_sizes), column_sizes);
  return rearranged(reshape(result, shape), produced, wanted);
}

Complex contracted(const Complex& a, const Labels& a_labels, const Complex& b,
                   const Labels& b_labels, const Labels& wanted) {
  return complex_product(
      a, b, [&](Value x, Value y) { return contracted(x, a_labels, y, b_labels, wanted); });
}

Complex rearranged(const Complex& z, const Labels& labels, const Labels& wanted) {
  return each_part(z, [&](Value part) { return rearranged(part, labels, wanted); });
}

struct Equation {
  std::vector<Labels> operands;
  Labels result;
};

/// The labels of one term, such as `b...ij`, whose ellipsis stands for `ellipsis_rank` axes.
Labels labels_of(std::string_view term, std::int64_t ellipsis_rank) {
  Labels labels;
  const std::size_t dots = term.find("...");
  for (std::size_t i = 0; i < term.size(); ++i) {
    const char letter = term[i];
    if (i == dots) {
      labels = chained(labels, axis_range(-ellipsis_rank, 0));
      i += 2;
    } else if ((letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) {
      labels.push_back(letter);
    } else if (letter != ' ') {
      throw Error("the term '" + std::string(term) + "' must be letters and at most one ellipsis");
    }
  }
  return labels;
}

Equation parse_equation(std::string_view text, const Sizes& ranks) {
  const std::size_t arrow = text.find("->");
  std::string_view terms = text.substr(0, arrow);
  if (std::ranges::count(terms, ',') + 1 != std::ssize(ranks)) {
    throw Error("the equation must have a term for each of the " + std::to_string(ranks.size()) +
                " operands");
  }
  Equation equation;
  Labels all;
  std::int64_t ellipsis_rank = 0;
  for (const std::int64_t rank : ranks) {
    const std::string_view term = terms.substr(0, terms.find(','));
    terms.remove_prefix(std::min(term.size() + 1, terms.size()));
    const std::int64_t unnamed = rank - std::ssize(labels_of(term, 0));
    const Labels& labels = equation.operands.emplace_back(labels_of(term, unnamed));
    if (std::ssize(labels) != rank) {
      throw Error("the term '" + std::string(term) + "' does not fit an operand of rank " +
                  std::to_string(rank));
    }
    ellipsis_rank = std::max(ellipsis_rank, unnamed);
    all = chained(all, labels);
  }

  if (arrow == std::string_view::npos) {
    equation.result = those(
        all, [&](std::int64_t label) { return label < 0 || std::ranges::count(all, label) == 1; });
    std::ranges::sort(equation.result);
    return equation;
  }
  equation.result = labels_of(text.substr(arrow + 2), ellipsis_rank);
  if (those(equation.result, [&](std::int64_t label) {
        return std::ranges::contains(all, label);
      }) != equation.result) {
    throw Error("each label of the result must appear once in it, and in some operand");
  }
  return equation;
}

/// Contracts two operands at a time: those at the positions that `path` names, whose product goes
/// last, or else from left to right.
template <class Factor>
Factor evaluate(Equation equation, std::vector<Factor> factors, const std::optional<Sizes>& path) {
  std::vector<Labels>& labels = equation.operands;
  if (factors.size() == 1) return rearranged(factors[0], labels[0], equation.result);
  if (path && path->size() != 2 * (factors.size() - 1)) {
    throw Error("'path' must name two operands for each product");
  }
  const auto take = [&](std::int64_t position) {
    if (position < 0 || position >= std::ssize(factors)) throw Error("'path' names no operand");
    std::pair operand{factors[position], labels[position]};
    factors.erase(factors.begin() + position);
    labels.erase(labels.begin() + position);
    return operand;
  };
  for (std::size_t step = 0; factors.size() > 1; step += 2) {
    const auto [b, b_labels] = take(path ? std::max((*path)[step], (*path)[step + 1]) : 1);
    const auto [a, a_labels] = take(path ? std::min((*path)[step], (*path)[step + 1]) : 0);
    Labels needed = equation.result;
    for (const Labels& later : labels) needed = chained(needed, later);
    const Labels present = chained(a_labels, b_labels);
    const Labels kept =
        those(needed, [&](std::int64_t label) { return std::ranges::contains(present, label); });
    factors.insert(path ? factors.end() : factors.begin(),
                   contracted(a, a_labels, b, b_labels, kept));
    labels.insert(path ? labels.end() : labels.begin(), kept);
  }
  return factors[0];
}

/// Whether PyTorch applies `torch.sum`, which widens integers, to some operand.
bool sums_an_operand_alone(const Equation& equation, const Values& tensors) {
  Labels summed;
  for (std::size_t i = 0; i < tensors.size(); ++i) {
    const Labels& labels = equation.operands[i];
    summed = chained(summed, those(labels, [&](std::int64_t label) {
                       const bool counts =
                           tensors.size() == 1 || tensors[i].size(axis_of(labels, label)) != 1;
                       return counts && !std::ranges::contains(equation.result, label);
                     }));
  }
  return std::ranges::any_of(
      summed, [&](std::int64_t label) { return std::ranges::count(summed, label) == 1; });
}

Value einsum(std::string_view text, const Values& tensors, const std::optional<Sizes>& path) {
  Sizes ranks;
  for (const Value tensor : tensors) ranks.push_back(tensor.rank());
  const Equation equation = parse_equation(text, ranks);
  DType dtype = tensors[0].dtype();
  for (const Value tensor : tensors) dtype = promote_types(dtype, tensor.dtype());
  if (sums_an_operand_alone(equation, tensors)) dtype = sum_dtype(dtype, DType::Unknown);
  Values factors;
  for (const Value tensor : tensors) factors.push_back(cast(tensor, dtype));
  return evaluate(equation, factors, path);
}

Complex einsum_complex(std::string_view text, const std::vector<Complex>& tensors,
                       const std::optional<Sizes>& path) {
  Sizes ranks;
  for (const Complex& tensor : tensors) ranks.push_back(tensor.real.rank());
  return evaluate(parse_equation(text, ranks), tensors, path);
}

Value tensordot(Value self, Value other, const Sizes& dims_self, const Sizes& dims_other) {
  if (dims_self.size() != dims_other.size()) throw Error("the lists of axes differ in length");
  const Sizes self_axes = wrap_axes(dims_self, self.rank());
  const Sizes shared_axes = wrap_axes(dims_other, other.rank());
  Labels other_labels;
  Labels wanted = other_axes(self_axes, self.rank());
  for (std::int64_t axis = 0; axis < other.rank(); ++axis) {
    const bool is_shared = std::ranges::contains(shared_axes, axis);
    other_labels.push_back(is_shared ? self_axes[axis_of(shared_axes, axis)] : self.rank() + axis);
    if (!is_shared) wanted.push_back(other_labels.back());
  }
  return contracted(self, axis_range(0, self.rank()), other, other_labels, wanted);
}

Value inner(Value self, Value other) {
  return self.rank() == 0 || other.rank() == 0 ? self * other : tensordot(self, other, {-1}, {-1});
}

template <class Factor, auto Einsum>
Factor bilinear(const Factor& input1, const Factor& input2, const Factor& weight,
                const std::optional<Factor>& bias) {
  const Factor result = Einsum("...i,oij,...j->...o", {input1, weight, input2}, std::nullopt);
  return bias ? result + *bias : result;
}

/// Each `expand` lists the axes that its factor lacks.
Value trilinear(Value i1, Value i2, Value i3, const Sizes& expand1, const Sizes& expand2,
                const Sizes& expand3, const Sizes& sumdim, std::int64_t /*unroll_dim*/) {
  const std::int64_t rank = i1.rank() + std::ssize(expand1);
  const auto without = [&](const Sizes& dims) { return other_axes(wrap_axes(dims, rank), rank); };
  const Equation equation{{without(expand1), without(expand2), without(expand3)}, without(sumdim)};
  return evaluate(equation, Values{i1, i2, i3}, std::nullopt);
}

Value vecdot(Value x, Value y, std::int64_t dim) {
  const DType dtype = x.dtype();
  const Value terms = cast(x, formula_dtype(dtype)) * y;
  return cast(sum_over(terms, reduced_axes({dim}, terms.rank())), dtype);
}

Value kron(Value self, Value other) {
  const auto size_from_end = [](Value x, std::int64_t axis) {
    return axis < -x.rank() ? Dim(1) : x.size(axis);
  };
  Shape blocks;
  Shape block;
  Shape shape;
  for (std::int64_t axis = -std::max(self.rank(), other.rank()); axis < 0; ++axis) {
    blocks = joined(blocks, {size_from_end(self, axis), 1});
    block = joined(block, {1, size_from_end(other, axis)});
    shape.push_back(size_from_end(self, axis) * size_from_end(other, axis));
  }
  const Value factors = reshape(self, blocks);
  return reshape(factors * reshape(other, block), shape);
}

Value cross_along(Value a, Value b, std::int64_t axis) {
  const auto ahead = [&](Value x, std::int64_t steps) {
    const Dim size = x.size(axis);
    return taken(x, axis, ramp(x.builder(), steps, 1, size) % max(size, 1));
  };
  const auto term = [&](Value x, Value y) {
    const Value next = ahead(x, 1);
    return next * ahead(y, 2);
  };
  const Value forward = term(a, b);
  return forward - term(b, a);
}

Value linalg_cross(Value self, Value other, std::int64_t dim) {
  expect_rank(other, self.rank(), "'other'");
  if (provably_different(self.size(dim), 3) || provably_different(other.size(dim), 3)) {
    throw Error("the axis " + std::to_string(dim) + " must have size 3");
  }
  return cross_along(self, other, dim);
}

/// Without `dim`, the axis is the first of size 3, which only a run may know.
Value cross(Value self, Value other, std::optional<std::int64_t> dim) {
  if (dim) return linalg_cross(self, other, *dim);
  Value result;
  for (std::int64_t axis = self.rank() - 1; axis >= 0; --axis) {
    const Dim size = self.size(axis);
    if (provably_different(size, 3) || provably_different(other.size(axis), 3)) continue;
    const Value product = cross_along(self, other, axis);
    const bool is_certain = size == 3 || !result.has_value();
    result = is_certain ? product : where(self.builder().value(size) == 3, product, result);
  }
  if (!result.has_value()) throw Error("no axis has size 3");
  return result;
}

}  // namespace

void define_contractions(Table& table) {
  table.add("aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor", einsum)
      .on_complex(einsum_complex);
  table
      .add(
          "aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor",
          tensordot)
      .on_complex(complex_form<tensordot, const Sizes&, const Sizes&>);
  table.add("aten::inner(Tensor self, Tensor other) -> Tensor", inner)
      .on_complex(complex_form<inner>);
  table
      .add(
          "aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> "
          "Tensor",
          bilinear<Value, einsum>)
      .on_complex(bilinear<Complex, einsum_complex>);
  table.add(
      "aten::_trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] "
      "expand3, int[] sumdim, int unroll_dim=1) -> Tensor",
      trilinear);
  table.add("aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor", vecdot)
      .on_complex([](const Complex& x, const Complex& y, std::int64_t dim) {
        return complex_form<vecdot>(conjugate(x), y, dim);
      });
  table.add("aten::kron(Tensor self, Tensor other) -> Tensor", kron).on_complex(complex_form<kron>);
  table.add("aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor", linalg_cross)
      .on_complex(complex_form<linalg_cross, std::int64_t>);
  table.add("aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor", cross)
      .on_complex(complex_form<cross, std::optional<std::int64_t>>);
}

}  // namespace onnxwright::lowering
