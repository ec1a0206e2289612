// Cumulative operators, and the reductions that can need a scan for want of an ONNX operator.

#include "families/reduction/arguments.hpp"
#include "families/shape/bit_patterns.hpp"

namespace onnxwright::lowering {
namespace {

using Combination = Callback<Value(Value earlier, Value later)>;

/// Each element combined with all before it, in log2(n) passes that each double the reach.
/// `combine` must be associative.
Value doubling_scan(Value x, std::int64_t axis, Combination combine) {
  if (x.rank() == 0 || is_empty(x)) return x;
  const Value places = positions(x.builder(), x.size(axis));
  const auto is_short = [&](const Values& state) { return state[1] < x.size(axis); };
  return while_loop({x, 1}, is_short, [&](const Values& state) -> Values {
    const Value partial = state[0];
    const Value reach = state[1];
    const Value earlier = taken(partial, axis, max(places - reach, 0));
    const Value is_complete = along_axis(places < reach, axis, x.rank());
    return {where(is_complete, partial, combine(earlier, partial)), reach * 2};
  })[0];
}

/// The same from left to right, starting from `neutral`, for where the grouping bears on the
/// result. `x` may be complex.
Value sequential_scan(Value x, std::int64_t dim, Scalar neutral, Combination combine) {
  const std::int64_t rank = std::ssize(torch_shape(x));
  const std::int64_t axis = wrap_axis(dim, rank);
  if (rank == 0 || is_empty(x)) return x;
  const auto marked = [&](Value pairs) {
    return holds_complex(x) ? view_as_complex(pairs) : pairs;
  };
  const Shape slice = sizes_at(x, other_axes({axis}, rank));
  const Value start = converted_like(filled(x.builder(), slice, neutral, x.dtype()), x);
  const auto step = [&](Value earlier, Value later) {
    const Value combined = view_as_real(combine(marked(earlier), marked(later)));
    return std::pair{combined, combined};
  };
  const Value results = scan(view_as_real(start), view_as_real(x), step, {.axis = axis}).second;
  return marked(moved(results, 0, axis));
}

/// The elements at `axes` along one first axis, after a `first` one so that it is never empty.
Value as_rows(Value x, const Sizes& axes, Scalar first) {
  const Sizes kept = other_axes(axes, x.rank());
  Sizes order = axes;
  order.insert(order.end(), kept.begin(), kept.end());
  const Shape shape = joined({product(sizes_at(x, axes))}, sizes_at(x, kept));
  return padded(reshape(permuted(x, order), shape), 0, 1, 0, first);
}

Value cumsum(Value self, std::int64_t dim, DType dtype) {
  return running_sum(accumulated(self, dtype), wrap_axis(dim, self.rank()));
}

/// In order and in float64, as PyTorch does: regrouped, factors after a zero could overflow.
Value cumprod(Value self, std::int64_t dim, DType dtype) {
  const Value factors = accumulated(self, dtype);
  if (holds_complex(factors)) {
    const auto multiply = [](Value a, Value b) { return from_parts(parts_of(a) * parts_of(b)); };
    return converted_like(sequential_scan(converted(factors, DType::Complex128), dim, 1, multiply),
                          factors);
  }
  const Value wide = is_floating(factors.dtype()) ? cast(factors, DType::Float64) : factors;
  return cast(sequential_scan(wide, dim, 1, [](Value a, Value b) { return a * b; }),
              factors.dtype());
}

Value prod(Value self, Dims dim, bool keepdim, DType dtype) {
  const Value factors = accumulated(self, dtype);
  const Sizes axes = axes_of(self, dim);
  if (!holds_complex(factors)) return product_over(factors, axes, keepdim);
  const Value rows =
      from_parts({as_rows(real_part(factors), axes, 1), as_rows(imaginary_part(factors), axes, 0)});
  return from_parts(each_part(parts_of(cumprod(rows, 0, DType::Unknown)), [&](Value part) {
    return reshape(taken(part, 0, -1), reduced_shape(self, axes, keepdim));
  }));
}

Value whole_prod(Value self, DType dtype) { return prod(self, {}, false, dtype); }

Value primitive_prod(Value inp, Dims dims, DType dtype) {
  return dims && dims->empty() ? accumulated(inp, dtype) : prod(inp, dims, false, dtype);
}

/// Of equal elements the last wins, and a NaN wins over all before it.
template <Comparison Wins>
std::pair<Value, Value> running_extreme(Value self, std::int64_t dim) {
  const std::int64_t axis = wrap_axis(dim, self.rank());
  if (self.rank() == 0) return {self, filled(self.builder(), {}, 0, DType::Int64)};
  const Value places = broadcast(positions_along(self, axis), self.shape());
  const Value winners = doubling_scan(places, axis, [&](Value earlier, Value later) {
    const Value challenger = gathered(self, axis, later);
    const Value winner =
        compare_select(challenger, gathered(self, axis, earlier), Wins, later, earlier);
    return where(isnan(challenger), later, winner);
  });
  return {gathered(self, axis, winners), winners};
}

Value log_add_exp(Value a, Value b) {
  return aten::call(a.builder(), "aten::logaddexp", {a, b})[0];
}

Value logcumsumexp(Value self, std::int64_t dim) {
  // The grouping decides which of the angles a whole turn apart a complex result has.
  if (holds_complex(self)) return sequential_scan(self, dim, -infinity, &log_add_exp);
  return in_formula(inexact(self), [&](Value x) {
    return doubling_scan(x, wrap_axis(dim, x.rank()), &log_add_exp);
  });
}

/// The exclusive or of the elements' bits, each widened to 64.
Value hash_tensor(Value self, Dims dim, bool keepdim, std::int64_t mode) {
  if (mode != 0) throw Error("the mode must be 0");
  const Sizes axes = axes_of(self, dim);
  require_elements(self, axes);
  const Value bits = bits_of(is_floating(self.dtype()) ? cast(self, DType::Float64) : self);
  const Value hashes =
      doubling_scan(as_rows(bits, axes, 0), 0, [](Value a, Value b) { return a ^ b; });
  return cast(reshape(taken(hashes, 0, -1), reduced_shape(self, axes, keepdim)), DType::UInt64);
}

}  // namespace

void define_scans(Table& table) {
  table.add("aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor", cumsum)
      .on_parts();
  table.add("aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor", cumprod)
      .on_complex(cumprod);
  table.add("aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)",
            running_extreme<Comparison::GreaterOrEqual>);
  table.add("aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)",
            running_extreme<Comparison::LessOrEqual>);
  table.add("aten::logcumsumexp(Tensor self, int dim) -> Tensor", logcumsumexp)
      .also("aten::_logcumsumexp")
      .on_complex(logcumsumexp);
  table.add("aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor", whole_prod)
      .on_complex(whole_prod);
  table
      .add(
          "aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) "
          "-> Tensor",
          prod)
      .on_complex(prod);
  table
      .add("prims::prod(Tensor inp, int[]? dims, *, ScalarType? output_dtype=None) -> Tensor",
           primitive_prod)
      .on_complex(primitive_prod);
  table.add(
      "aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor",
      hash_tensor);
}

}  // namespace onnxwright::lowering
