// Operators that write to the elements or slices that one tensor of indices, or one mask, names.

#include "families/indexing/scattering.hpp"
#include "families/shape/stretching.hpp"

namespace onnxwright::lowering {
namespace {

/// Writes updates, or one scalar, into a tensor at places that the writer knows.
using Writer = Callback<Value(Value into, Value updates, Combine)>;

/// As `scatter` writes. The updates may be larger than the indices.
auto element_writer(std::int64_t dim, Value indices) {
  return [=](Value into, Value updates, Combine combine) {
    const std::int64_t axis = wrap_axis(dim, into.rank());
    // Empty indices may have any shape.
    if (is_empty(indices)) return into;
    const Value places = at_least_1d(indices);
    if (updates.rank() == 0) updates = stretched(updates, places.shape());
    if (updates.rank() != places.rank()) throw Error("the index and src differ in rank");
    updates = cropped(updates, places.shape());
    return reshape(with_elements(at_least_1d(into), axis, places, updates, combine), into.shape());
  };
}

/// As `index_copy` writes.
auto slice_writer(std::int64_t dim, Value indices) {
  if (indices.rank() > 1) throw Error("the index has more than 1 axis");
  return [=](Value into, Value updates, Combine combine) {
    const std::int64_t axis = wrap_axis(dim, into.rank());
    return reshape(with_slices(at_least_1d(into), axis, at_least_1d(indices), updates, combine),
                   into.shape());
  };
}

/// How many updates each element of `like` gets, in a dtype that counts exactly.
Value update_counts(Value like, Writer write) {
  GraphBuilder& builder = like.builder();
  return write(filled(builder, like.shape(), 0, DType::Int64), builder.constant(1), Combine::Add);
}

struct Reducer {
  Combine combine;
  Scalar identity;
};

Reducer reducer_of(std::string_view reduce, DType dtype) {
  if (reduce == "sum" || reduce == "add" || reduce == "mean") return {Combine::Add, 0};
  if (reduce == "prod" || reduce == "multiply") return {Combine::Multiply, 1};
  if (reduce == "amax" || reduce == "max") return {Combine::Max, lowest(dtype)};
  if (reduce == "amin" || reduce == "min") return {Combine::Min, highest(dtype)};
  throw Error("there is no reduction '" + std::string(reduce) + "'");
}

Value reduced(Value self, Value updates, std::string_view reduce, bool include_self, Writer write) {
  const auto [combine, identity] = reducer_of(reduce, self.dtype());
  const Value start =
      include_self ? self : write(self, as_dtype_of(self, identity), Combine::Replace);
  if (reduce != "mean") return write(start, updates, combine);

  const DType dtype = is_floating(self.dtype()) ? formula_dtype(self.dtype()) : DType::Int64;
  const Value sums = cast(write(start, updates, combine), dtype);
  const Value counts = update_counts(self, write);
  const Value divisors = cast(include_self ? counts + 1 : max(counts, 1), dtype);
  // The mean of integers rounds down.
  return cast((is_floating(dtype) ? sums : sums - remainder(sums, divisors)) / divisors,
              self.dtype());
}

Complex reduced(const Complex& self, const Complex& updates, std::string_view reduce,
                bool include_self, Writer write) {
  const Combine combine = reducer_of(reduce, self.real.dtype()).combine;
  if (combine == Combine::Add) {
    const Value real = reduced(self.real, updates.real, reduce, include_self, write);
    return {real, reduced(self.imag, updates.imag, reduce, include_self, write)};
  }
  if (combine != Combine::Multiply) throw Error("complex numbers have no order");
  // ONNX multiplies only real updates, so magnitudes are multiplied and angles are added.
  const Complex wide = each_part(updates, [](Value part) { return cast(part, DType::Float64); });
  const Value ones = filled(self.real.builder(), self.real.shape(), 1, DType::Float64);
  const Value size = write(ones, magnitude(wide), Combine::Multiply);
  const Value turn = write(filled_like(ones, 0), atan2(wide.imag, wide.real), Combine::Add);
  const Complex factor = each_part(Complex{cos(turn), sin(turn)} * size,
                                   [&](Value part) { return cast(part, self.real.dtype()); });
  return where(update_counts(self.real, write) == 0, self, include_self ? self * factor : factor);
}

Value scatter(Value self, std::int64_t dim, Value indices, const Operand& src) {
  return element_writer(dim, indices)(self, as_dtype_of(self, src), Combine::Replace);
}

Value scatter_reduce(Value self, std::int64_t dim, Value indices, const Operand& src,
                     std::string_view reduce, bool include_self) {
  return reduced(self, as_dtype_of(self, src), reduce, include_self, element_writer(dim, indices));
}

Complex complex_scatter_reduce(const Complex& self, std::int64_t dim, Value indices,
                               const Complex& src, std::string_view reduce, bool include_self) {
  return reduced(self, src, reduce, include_self, element_writer(dim, indices));
}

Value index_copy(Value self, std::int64_t dim, Value indices, const Operand& source) {
  return slice_writer(dim, indices)(self, as_dtype_of(self, source), Combine::Replace);
}

Value index_add(Value self, std::int64_t dim, Value indices, Value source, const Operand& alpha) {
  if (!is_number(alpha, 1)) source = source * as_dtype_of(source, alpha);
  return slice_writer(dim, indices)(self, source, Combine::Add);
}

Complex complex_index_add(const Complex& self, std::int64_t dim, Value indices,
                          const Complex& source, const Complex& alpha) {
  return reduced(self, source * alpha, "sum", true, slice_writer(dim, indices));
}

Value index_reduce(Value self, std::int64_t dim, Value indices, Value source,
                   std::string_view reduce, bool include_self) {
  return reduced(self, source, reduce, include_self, slice_writer(dim, indices));
}

Value index_select_backward(Value grad, const Shape& self_sizes, std::int64_t dim, Value indices) {
  return index_add(filled(grad.builder(), self_sizes, 0, grad.dtype()), dim, indices, grad, 1);
}

Value put(Value self, Value indices, Value source, bool accumulate) {
  const Value places = flattened(indices);
  return reshape(with_elements(flattened(self), 0, places, reshape(source, places.shape()),
                               accumulate ? Combine::Add : Combine::Replace),
                 self.shape());
}

Value masked_scatter(Value self, Value mask, Value source) {
  const Shape shape = broadcast_shapes(self.shape(), mask.shape());
  const Value places = squeezed(op::NonZero(flattened(broadcast(mask, shape))), {0});
  return put(stretched(self, shape), places,
             index(flattened(source), {Slice{.stop = places.size(0)}}), false);
}

}  // namespace

void define_scatters(Table& table) {
  table.add("aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor", scatter)
      .also("aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor")
      .on_parts("self src");
  table
      .add(
          "aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> "
          "Tensor",
          [](Value self, std::int64_t dim, Value indices, const Operand& src,
             std::string_view reduce) {
            return scatter_reduce(self, dim, indices, src, reduce, true);
          })
      .also(
          "aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str "
          "reduce) -> Tensor")
      .on_complex([](const Complex& self, std::int64_t dim, Value indices, const Complex& src,
                     std::string_view reduce) {
        return complex_scatter_reduce(self, dim, indices, src, reduce, true);
      });
  table
      .add("aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor",
           [](Value self, std::int64_t dim, Value indices, Value src) {
             return scatter_reduce(self, dim, indices, src, "sum", true);
           })
      .on_parts("self src");
  table
      .add(
          "aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, "
          "bool include_self=True) -> Tensor",
          scatter_reduce)
      .on_complex(complex_scatter_reduce);
  table
      .add("aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor",
           index_copy)
      .also(
          "aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor")
      .also(
          "aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor")
      .on_parts("self source");
  table
      .add(
          "aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) "
          "-> Tensor",
          index_add)
      .on_complex(complex_index_add);
  table.add(
      "aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool "
      "include_self=True) -> Tensor",
      index_reduce);
  table
      .add(
          "aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> "
          "Tensor",
          index_select_backward)
      .on_parts("grad");
  table
      .add("aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor",
           put)
      .on_parts("self source");
  table
      .add("aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor",
           masked_scatter)
      .on_parts("self source");
}

}  // namespace onnxwright::lowering
