// Sums, means and counts.

#include "families/reduction/arguments.hpp"

namespace onnxwright::lowering {
namespace {

Value sum(Value self, Dims dim, bool keepdim, DType dtype) {
  return sum_over(accumulated(self, dtype), axes_of(self, dim), keepdim);
}

Value nansum(Value self, Dims dim, bool keepdim, DType dtype) {
  return sum(is_floating(self.dtype()) ? where(isnan(self), 0, self) : self, dim, keepdim, dtype);
}

Value mean(Value self, Dims dim, bool keepdim, DType dtype) {
  return mean_over(inexact(self, dtype), axes_of(self, dim), keepdim);
}

Value nanmean(Value self, Dims dim, bool keepdim, DType dtype) {
  return in_formula(inexact(self, dtype), [&](Value x) {
    return nansum(x, dim, keepdim, x.dtype()) / sum(!isnan(x), dim, keepdim, DType::Int64);
  });
}

Value logsumexp(Value self, Dims dim, bool keepdim) {
  return log_sum_exp_over(self, axes_of(self, dim), keepdim);
}

Complex logsumexp_complex(const Complex& self, Dims dim, bool keepdim) {
  const Sizes axes = axes_of(self.real, dim);
  const Value greatest = max_over(self.real, axes, true);
  const Value shift = where(abs(greatest) == infinity, 0, greatest);
  const Complex terms = Complex{cos(self.imag), sin(self.imag)} * exp(self.real - shift);
  const Complex total = each_part(terms, [&](Value part) { return sum_over(part, axes, true); });
  return each_part({log(magnitude(total)) + shift, atan2(total.imag, total.real)},
                   [&](Value part) { return keepdim ? part : squeezed(part, axes); });
}

Value trace(Value self) {
  if (self.rank() != 2) throw Error("expected a matrix");
  const Value diagonal = ramp(self.builder(), 0, self.size(1) + 1, min(self.size(0), self.size(1)));
  return sum(taken(flattened(self), 0, diagonal), {}, false, DType::Unknown);
}

/// The sum along an axis in the runs where `size` is 1, and `x` itself in the others.
Value sum_if_single(Value x, std::int64_t axis, const Dim& size) {
  const Dim start = min(max(size - 1, 1 - size), 1);
  return narrowed(concatenated({sum_over(x, {axis}, true), x}, axis), axis, start, size);
}

Value sum_to_size(Value self, const Shape& size) {
  const std::int64_t extra = self.rank() - std::ssize(size);
  if (extra < 0) throw Error("the size has more axes than the tensor");
  Sizes summed = axis_range(0, extra);
  Sizes undecided;
  for (const std::int64_t axis : axis_range(extra, self.rank())) {
    const Dim& wanted = size[axis - extra];
    if (wanted == self.size(axis)) continue;
    if (wanted == 1) {
      summed.push_back(axis);
    } else if (!provably_different(wanted, 1)) {
      undecided.push_back(axis);
    } else if (provably_different(wanted, self.size(axis))) {
      throw Error("the size " + to_string(size) + " does not broadcast to the tensor's");
    }
  }
  // PyTorch hands back the tensor, dtype and all, if it has the size and that has axes.
  Value result = summed.empty() && !size.empty() ? self : sum(self, summed, true, DType::Unknown);
  for (const std::int64_t axis : undecided) {
    result = sum_if_single(result, axis, size[axis - extra]);
  }
  return reshape(result, size);
}

Value count_nonzero(Value self, Dims dim) {
  return sum(converted(self, DType::Bool), dim, false, DType::Int64);
}

/// `all` or `any`. An empty list of axes reduces none, and uint8 stays uint8.
template <Value (*Quantifier)(Value, const Sizes&, bool)>
Value quantify(Value self, Dims dim, bool keepdim) {
  const Sizes axes = dim && dim->empty() ? Sizes() : axes_of(self, dim);
  const Value holds = Quantifier(converted(self, DType::Bool), axes, keepdim);
  return self.dtype() == DType::UInt8 ? cast(holds, DType::UInt8) : holds;
}

template <Value (*Quantifier)(Value, const Sizes&, bool)>
void add_quantifier(Table& table, const std::string& name) {
  constexpr auto whole = [](Value self) { return quantify<Quantifier>(self, {}, false); };
  table.add("aten::" + name + "(Tensor self) -> Tensor", whole)
      .also("aten::_is_" + name + "_true")
      .on_complex(whole);
  table
      .add("aten::" + name + ".dim(Tensor self, int dim, bool keepdim=False) -> Tensor",
           quantify<Quantifier>)
      .also("aten::" + name + ".dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor")
      .on_complex(quantify<Quantifier>);
}

}  // namespace

void define_sums(Table& table) {
  table
      .add("aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor",
           [](Value self, DType dtype) { return sum(self, {}, false, dtype); })
      .on_parts();
  table
      .add(
          "aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? "
          "dtype=None) -> Tensor",
          sum)
      .on_parts();
  table
      .add("prims::sum(Tensor inp, int[]? dims, *, ScalarType? output_dtype=None) -> Tensor",
           [](Value inp, Dims dims, DType dtype) { return sum(inp, dims, false, dtype); })
      .on_parts("inp");
  table.add(
      "aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) "
      "-> Tensor",
      nansum);
  table
      .add("aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor",
           [](Value self, DType dtype) { return mean(self, {}, false, dtype); })
      .on_parts();
  table
      .add(
          "aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) "
          "-> Tensor",
          mean)
      .on_parts();
  table.add(
      "aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) "
      "-> Tensor",
      nanmean);
  table.add("aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor", logsumexp)
      .also("aten::special_logsumexp")
      .on_complex(logsumexp_complex);
  table.add("aten::trace(Tensor self) -> Tensor", trace).on_parts();
  table.add("aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor", sum_to_size).on_parts();
  table.add("aten::count_nonzero(Tensor self, int? dim=None) -> Tensor", count_nonzero)
      .also("aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor")
      .on_complex(count_nonzero);
  add_quantifier<all_over>(table, "all");
  add_quantifier<any_over>(table, "any");
}

}  // namespace onnxwright::lowering
