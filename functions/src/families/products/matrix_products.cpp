#include "families/products/linear.hpp"

namespace onnxwright::lowering {
namespace {

Value matmul(Value self, Value other) { return matrix_product(self, other); }

template <std::int64_t LeftRank, std::int64_t RightRank>
Value ranked_product(Value left, Value right) {
  expect_rank(left, LeftRank, "the left factor");
  expect_rank(right, RightRank, "the right factor");
  return matrix_product(left, right);
}

constexpr auto dot = ranked_product<1, 1>;
constexpr auto mv = ranked_product<2, 1>;
constexpr auto mm = ranked_product<2, 2>;
constexpr auto bmm = ranked_product<3, 3>;

template <auto Product>
Value product_as(Value left, Value right, DType dtype) {
  const Value converted_left = cast(left, dtype);
  return Product(converted_left, cast(right, dtype));
}

Value outer(Value self, Value vec2) {
  expect_rank(self, 1, "the left factor");
  expect_rank(vec2, 1, "the right factor");
  return unsqueezed(self, {1}) * vec2;
}

Value summed_bmm(Value batch1, Value batch2) { return sum_over(bmm(batch1, batch2), {0}); }

/// `beta * self + alpha * Product(left, right)`, rounded once.
template <auto Product>
Value add_product(Value self, Value left, Value right, const Operand& beta, const Operand& alpha) {
  const DType dtype = left.type().dtype();
  const auto wide = [&](Value x) {
    return dtype == DType::Unknown ? x : cast(x, formula_dtype(dtype));
  };
  const auto times = [](Value x, const Operand& factor) {
    return is_number(factor, 1) ? x : x * as_dtype_of(x, factor);
  };
  const Value wide_left = wide(left);
  Value sum = times(Product(wide_left, wide(right)), alpha);
  // With a `beta` of 0, not even a NaN in `self` counts.
  if (!is_number(beta, 0)) {
    const Value term = times(wide(self), beta);
    sum += known_number(beta) ? term : where(as_dtype_of(term, beta) == 0, 0, term);
  }
  return dtype == DType::Unknown ? sum : cast(sum, dtype);
}

template <auto Product>
Complex add_complex_product(const Complex& self, const Complex& left, const Complex& right,
                            const Complex& beta, const Complex& alpha) {
  const auto equals = [](const Complex& z, double number) {
    return is_number(z.real, number) && is_number(z.imag, 0);
  };
  const auto times = [&](const Complex& z, const Complex& factor) {
    return equals(factor, 1) ? z : z * factor;
  };
  const Complex product = times(complex_form<Product>(left, right), alpha);
  return equals(beta, 0) ? product : product + times(self, beta);
}

template <auto Product>
Value add_product_as(Value self, Value left, Value right, DType dtype, const Operand& beta,
                     const Operand& alpha) {
  return add_product<Product>(self, cast(left, dtype), right, beta, alpha);
}

/// Whether `Gemm` takes the two, and has something to compute.
bool suits_gemm(Value a, Value b) {
  const DType dtype = a.type().dtype();
  return is_floating(dtype) && kernel_dtype("Gemm", dtype) == dtype && a.type().has_shape() &&
         b.type().has_shape() && a.rank() == 2 && b.rank() == 2 && !is_empty(a) && !is_empty(b);
}

Value addmm(Value self, Value mat1, Value mat2, const Operand& beta, const Operand& alpha) {
  if (suits_gemm(mat1, mat2)) {
    if (is_number(beta, 1) && is_number(alpha, 1)) return op::Gemm(mat1, mat2, self);
    // Gemm's factors are float32, and ONNX Runtime forgets `beta` when the inner size is 0.
    if (known_number(beta) && known_number(alpha) && !is_number(beta, 0) &&
        mat1.dtype() != DType::Float64 && provably_less(0, mat1.size(1))) {
      return op::Gemm(
          mat1, mat2, self,
          {.alpha = known_number(alpha)->to_double(), .beta = known_number(beta)->to_double()});
    }
  }
  return add_product<mm>(self, mat1, mat2, beta, alpha);
}

Value addr(Value self, Value vec1, Value vec2, const Operand& beta, const Operand& alpha) {
  const auto [term, left, right] = in_common_dtype(self, vec1, vec2);
  return add_product<outer>(term, left, right, beta, alpha);
}

Value addmm_activation(Value self, Value mat1, Value mat2, const Operand& beta,
                       const Operand& alpha, bool use_gelu) {
  return aten::call(self.builder(), use_gelu ? "aten::gelu" : "aten::relu",
                    {addmm(self, mat1, mat2, beta, alpha)})[0];
}

Complex linear_complex(const Complex& input, const Complex& weight,
                       const std::optional<Complex>& bias) {
  const Complex product = complex_form<linear, OptionalValue>(input, weight, std::nullopt);
  return bias ? product + *bias : product;
}

/// The bracketing of a chain of matrices that takes the fewest multiplications.
class ChainOrder {
 public:
  explicit ChainOrder(const Values& factors)
      : count_(factors.size()), best_(count_ * count_, Bracket{}) {
    // A size that only a run knows is taken to be of a middling kind.
    const auto estimate = [](const Dim& size) {
      return size.is_constant() ? static_cast<double>(size.constant()) : 256.0;
    };
    std::vector<double> sizes;
    for (const Value factor : factors) {
      sizes.push_back(factor.rank() == 1 && sizes.empty() ? 1 : estimate(factor.size(0)));
    }
    sizes.push_back(factors.back().rank() == 1 ? 1 : estimate(factors.back().size(1)));

    for (std::size_t last = 1; last < count_; ++last) {
      for (std::size_t first = last; first-- > 0;) {
        Bracket& best = best_[first * count_ + last] = {infinity, first};
        for (std::size_t split = first; split < last; ++split) {
          const double cost = at(first, split).cost + at(split + 1, last).cost +
                              sizes[first] * sizes[split + 1] * sizes[last + 1];
          if (cost < best.cost) best = {cost, split};
        }
      }
    }
  }

  template <class Factor>
  Factor product(const std::vector<Factor>& factors, std::size_t first, std::size_t last) const {
    if (first == last) return factors[first];
    const std::size_t split = at(first, last).split;
    const Factor left = product(factors, first, split);
    return matrix_product(left, product(factors, split + 1, last));
  }

 private:
  struct Bracket {
    double cost;
    std::size_t split;  ///< the last factor of the left half
  };
  const Bracket& at(std::size_t first, std::size_t last) const {
    return best_[first * count_ + last];
  }

  std::size_t count_;
  std::vector<Bracket> best_;
};

Value multi_dot(const Values& tensors) {
  if (tensors.empty()) throw Error("there are no matrices");
  return ChainOrder(tensors).product(tensors, 0, tensors.size() - 1);
}

Complex multi_dot_complex(const std::vector<Complex>& tensors) {
  Values real_parts;
  for (const Complex& tensor : tensors) real_parts.push_back(tensor.real);
  return ChainOrder(real_parts).product(tensors, 0, tensors.size() - 1);
}

/// The part of `x` along `axis` that belongs to a group, given where each group ends.
Value group_of(Value x, std::int64_t axis, Value ends, Value group) {
  const Value bounds = padded(cast(ends, DType::Int64), 0, 1, 0);
  const Value position = unsqueezed(group, {0});
  const Value start = taken(bounds, 0, position);
  return op::Slice(x, start, taken(bounds, 0, position + 1), {axis});
}

/// Each group of rows times its own matrix. Rows past the last group give zeros.
Value grouped_by_rows(Value rows, Value matrices, Value ends) {
  const auto zeros = [&](const Dim& count) {
    return filled(rows.builder(), {count, matrices.size(2)}, 0, rows.dtype());
  };
  const Value products = for_loop(ends.size(0), zeros(0), [&](Value group, Value done) {
    const Value part = group_of(rows, 0, ends, group);
    return concatenated({done, matrix_product(part, taken(matrices, 0, group))}, 0);
  });
  return narrowed(concatenated({products, zeros(rows.size(0))}, 0), 0, 0, rows.size(0));
}

/// One product for each group of the inner axis.
Value grouped_by_inner_axis(Value left, Value right, Value ends) {
  const auto step = [&](const Values&, const Values& group) -> std::pair<Values, Values> {
    const Value columns = group_of(left, 1, ends, group[0]);
    return {{}, {matrix_product(columns, group_of(right, 0, ends, group[0]))}};
  };
  return scan(Operands(), Operands{positions(left.builder(), ends.size(0))}, step).second[0];
}

Value grouped_mm(Value self, Value mat2, OptionalValue offs, OptionalValue bias, DType out_dtype) {
  if (bias) throw Error("PyTorch defines no meaning for 'bias'");
  const bool is_batched = self.rank() == 3 && mat2.rank() == 3;
  if (is_batched == offs.has_value()) {
    throw Error("'offs' must be given exactly when a factor has rank 2");
  }
  const DType dtype = dtype_or(out_dtype, self.dtype());
  const DType wide = kernel_dtype("MatMul", promote_types(dtype, self.dtype()));
  const Value left = cast(self, wide);
  const Value right = cast(mat2, wide);
  if (is_batched) return cast(bmm(left, right), dtype);
  if (right.rank() == 3) return cast(grouped_by_rows(left, right, *offs), dtype);
  if (left.rank() == 2) return cast(grouped_by_inner_axis(left, right, *offs), dtype);
  const Value columns = swapped(right, 0, 1);
  return cast(swapped(grouped_by_rows(columns, swapped(left, 1, 2), *offs), 0, 1), dtype);
}

}  // namespace

Value linear(Value input, Value weight, OptionalValue bias) {
  if (bias && suits_gemm(input, weight)) return op::Gemm(input, weight, *bias, {.transB = 1});
  // A weight is a matrix or a vector, and ONNX Runtime transposes a constant one as it loads it.
  const Value product = matrix_product(input, op::Transpose(weight));
  return bias ? product + *bias : product;
}

void expect_rank(Value x, std::int64_t rank, std::string_view role) {
  if (!x.type().has_shape() || x.rank() == rank) return;
  throw Error(std::string(role) + " must have rank " + std::to_string(rank) + ", not " +
              std::to_string(x.rank()));
}

void define_matrix_products(Table& table) {
  table.add("aten::matmul(Tensor self, Tensor other) -> Tensor", matmul)
      .also("aten::linalg_matmul")
      .on_complex(complex_form<matmul>);
  table.add("aten::mm(Tensor self, Tensor mat2) -> Tensor", mm).on_complex(complex_form<mm>);
  table.add("aten::bmm(Tensor self, Tensor mat2) -> Tensor", bmm).on_complex(complex_form<bmm>);
  table.add("aten::mv(Tensor self, Tensor vec) -> Tensor", mv).on_complex(complex_form<mv>);
  table.add("aten::dot(Tensor self, Tensor tensor) -> Tensor", dot).on_complex(complex_form<dot>);
  table.add("aten::vdot(Tensor self, Tensor other) -> Tensor", dot)
      .on_complex([](const Complex& self, const Complex& other) {
        return complex_form<dot>(conjugate(self), other);
      });
  table.add("aten::outer(Tensor self, Tensor vec2) -> Tensor", outer)
      .also("aten::ger")
      .on_complex(complex_form<outer>);
  table.add("aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor",
            product_as<mm>);
  table.add("aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor",
            product_as<bmm>);
  // MatMulInteger would do, but ONNX Runtime's saturates on some processors.
  table.add("aten::_int_mm(Tensor self, Tensor mat2) -> Tensor",
            [](Value self, Value mat2) { return product_as<mm>(self, mat2, DType::Int32); });
  table.add(
      "aten::_grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, "
      "ScalarType? out_dtype=None) -> Tensor",
      grouped_mm);
  // The transformers library exports its mixtures of experts with this operator.
  table.add("transformers::grouped_mm_fallback(Tensor input, Tensor weight, Tensor offs) -> Tensor",
            [](Value input, Value weight, Value offs) {
              return grouped_mm(input, weight, offs, {}, DType::Unknown);
            });
  table.add("aten::linalg_multi_dot(Tensor[] tensors) -> Tensor", multi_dot)
      .also("aten::chain_matmul(Tensor[] matrices) -> Tensor")
      .on_complex(multi_dot_complex);

  table.add("aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor", linear)
      .on_complex(linear_complex);
  table
      .add(
          "aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> "
          "Tensor",
          addmm)
      .on_complex(add_complex_product<mm>);
  table
      .add(
          "aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> "
          "Tensor",
          add_product<mv>)
      .on_complex(add_complex_product<mv>);
  table
      .add(
          "aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> "
          "Tensor",
          addr)
      .on_complex(add_complex_product<outer>);
  table
      .add(
          "aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar "
          "alpha=1) -> Tensor",
          add_product<bmm>)
      .on_complex(add_complex_product<bmm>);
  table
      .add(
          "aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar "
          "alpha=1) -> Tensor",
          add_product<summed_bmm>)
      .on_complex(add_complex_product<summed_bmm>);
  table.add(
      "aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar "
      "beta=1, Scalar alpha=1) -> Tensor",
      add_product_as<mm>);
  table.add(
      "aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, "
      "Scalar beta=1, Scalar alpha=1) -> Tensor",
      add_product_as<bmm>);
  table.add(
      "aten::_addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar "
      "alpha=1, bool use_gelu=False) -> Tensor",
      addmm_activation);
}

}  // namespace onnxwright::lowering
