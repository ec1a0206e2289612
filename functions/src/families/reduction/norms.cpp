// Norms of vectors. Each takes real and complex tensors alike.

#include "families/reduction/arguments.hpp"

namespace onnxwright::lowering {
namespace {

Value magnitudes(Value x) { return holds_complex(x) ? magnitude(parts_of(x)) : abs(x); }

Value power_sum(Value x, double ord, const Sizes& axes, bool keepdim) {
  return sum_over(pow(for_formula(magnitudes(x)), ord), axes, keepdim);
}

Value norm_over(Value x, double ord, const Sizes& axes, bool keepdim) {
  if (ord < 0 || ord == infinity) require_elements(x, axes);
  if (ord == 0) {
    return cast(sum_over(cast(converted(x, DType::Bool), DType::Int64), axes, keepdim), x.dtype());
  }
  // The norm of one element is its magnitude, even where its power would overflow.
  if (product(sizes_at(x, axes)) == 1) return squeezed(magnitudes(x), keepdim ? Sizes() : axes);
  if (ord == infinity) return max_over(magnitudes(x), axes, keepdim);
  if (ord == -infinity) return min_over(magnitudes(x), axes, keepdim);
  if (ord == 1 || ord == 2) {
    const std::string_view op_type = ord == 1 ? "ReduceL1" : "ReduceL2";
    return widened(op_type, holds_complex(x) ? magnitudes(x) : x, [&](Value wide) {
      return x.builder().op(op_type, {wide, axes}, {{"keepdims", keepdim}})[0];
    });
  }
  return cast(pow(power_sum(x, ord, axes, keepdim), 1 / ord), x.dtype());
}

Value vector_norm(Value self, std::optional<double> ord, Dims dim, bool keepdim, DType dtype) {
  return norm_over(inexact(self, dtype), ord.value_or(2), axes_of(self, dim), keepdim);
}

Value norm_along(Value self, std::optional<double> p, Dims dim, bool keepdim) {
  return vector_norm(self, p, dim, keepdim, DType::Unknown);
}

Value whole_norm(Value self, double p) { return norm_along(self, p, {}, false); }

Value whole_norm_as(Value self, std::optional<double> p, DType dtype) {
  return vector_norm(self, p, {}, false, dtype);
}

Value frobenius_norm(Value self, const Sizes& dim, bool keepdim) {
  if (dim.size() > 2) throw Error("expected at most two axes");
  return norm_along(self, 2, dim, keepdim);
}

Value powsum(Value self, double ord, Dims dim, bool keepdim, DType dtype) {
  const Value x = inexact(self, dtype);
  return cast(power_sum(x, ord, axes_of(self, dim), keepdim), x.dtype());
}

/// The factor by which `renorm` multiplies each slice.
Value shrinkage(Value x, double p, std::int64_t dim, double maxnorm) {
  if (p <= 0 || maxnorm < 0) throw Error("p must be positive, and maxnorm not negative");
  const std::int64_t rank = std::ssize(torch_shape(x));
  if (rank < 2) throw Error("expected at least two axes");
  constexpr double epsilon = 1e-7;
  const Value norms = norm_over(x, p, other_axes({wrap_axis(dim, rank)}, rank), true);
  return where(norms > maxnorm, maxnorm / (norms + epsilon), 1);
}

Value renorm(Value self, double p, std::int64_t dim, double maxnorm) {
  return in_formula(inexact(self), [&](Value x) { return x * shrinkage(x, p, dim, maxnorm); });
}

Complex renorm_complex(Value self, double p, std::int64_t dim, double maxnorm) {
  return parts_of(self) * shrinkage(self, p, dim, maxnorm);
}

}  // namespace

void define_vector_norms(Table& table) {
  table
      .add(
          "aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool "
          "keepdim=False, *, ScalarType? dtype=None) -> Tensor",
          vector_norm)
      .also(
          "aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, "
          "ScalarType dtype) -> Tensor")
      .on_complex(vector_norm);
  table
      .add(
          "aten::linalg__powsum(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, "
          "*, ScalarType? dtype=None) -> Tensor",
          powsum)
      .on_complex(powsum);
  table.add("aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor", whole_norm)
      .on_complex(whole_norm);
  table
      .add("aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor",
           whole_norm_as)
      .on_complex(whole_norm_as);
  table
      .add(
          "aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> "
          "Tensor",
          norm_along)
      .on_complex(norm_along);
  table
      .add("aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor",
           frobenius_norm)
      .on_complex(frobenius_norm);
  table.add("aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor", renorm)
      .on_complex(renorm_complex);
  table
      .add("aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor",
           [](Value self, Value other, double p) { return whole_norm(self - other, p); })
      .on_complex([](const Complex& self, const Complex& other, double p) {
        return whole_norm(from_parts(self - other), p);
      });
}

}  // namespace onnxwright::lowering
