// `torch.fft`, and the three operators that it decomposes into.

#include "families/adding.hpp"
#include "families/creation/factories.hpp"
#include "families/fft/fourier.hpp"

namespace onnxwright::lowering {
namespace {

using Norm = std::optional<std::string_view>;

/// Which side of a transform is half of a symmetric tensor, whose other side is real.
enum class Half : std::uint8_t { Neither, Result, Input };

Normalization normalization_named(Norm norm, bool is_forward) {
  const std::string_view name = norm.value_or("backward");
  if (name == "ortho") return Normalization::ByRootOfCount;
  if (name != "forward" && name != "backward") {
    throw Error("the norm must be forward, backward or ortho, not '" + std::string(name) + "'");
  }
  return (name == "forward") == is_forward ? Normalization::ByCount : Normalization::None;
}

Sizes transformed_axes(Value self, const Sizes& dims) {
  const std::int64_t rank = std::ssize(torch_shape(self));
  if (rank == 0 && !dims.empty()) throw Error("the tensor has no axis to transform");
  return wrap_axes(dims, rank);
}

/// A length of -1 leaves its axis as it is.
Value transform(Value self, const std::optional<Shape>& s, const std::optional<Sizes>& dim,
                Norm norm, Half half, bool is_forward) {
  const std::int64_t rank = std::ssize(torch_shape(self));
  const Sizes axes =
      transformed_axes(self, dim.value_or(axis_range(s ? -std::ssize(*s) : -rank, 0)));
  const Shape lengths = s.value_or(Shape(axes.size(), -1));
  if (lengths.size() != axes.size()) throw Error("there must be one length for each axis");
  if (axes.empty() && half != Half::Neither) throw Error("at least one axis must be transformed");

  for (std::size_t i = 0; i < axes.size() - (half == Half::Input ? 1 : 0); ++i) {
    if (lengths[i] == -1) continue;
    if (provably_at_most(lengths[i], 0)) throw Error("a length must be positive");
    self = with_length(self, axes[i], lengths[i]);
  }
  const FourierTransform fourier{axes, normalization_named(norm, is_forward), is_forward};
  if (half == Half::Neither) return fourier.of(self);
  if (half == Half::Result) return fourier.half_of(self);
  return fourier.of_mirrored(
      self, lengths.back() == -1 ? 2 * (self.size(axes.back()) - 1) : lengths.back());
}

/// Adds the forms for one axis, for two and for any number.
template <Half Halved, bool IsForward>
void add_transforms(Table& table, const std::string& name) {
  add_for_any_dtype(
      table, name + "(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor",
      [](Value self, const std::optional<Dim>& n, std::int64_t dim, Norm norm) {
        if (n && provably_at_most(*n, 0)) throw Error("the length must be positive");
        return transform(self, Shape{n.value_or(-1)}, Sizes{dim}, norm, Halved, IsForward);
      });
  add_for_any_dtype(
      table, name + "n(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor",
      [](Value self, const std::optional<Shape>& s, const std::optional<Sizes>& dim, Norm norm) {
        return transform(self, s, dim, norm, Halved, IsForward);
      })
      .also(name +
            "2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor");
}

FourierTransform numbered(Value self, const Sizes& dim, std::int64_t normalization,
                          bool is_forward) {
  if (normalization < 0 || normalization > 2) throw Error("the normalization must be 0, 1 or 2");
  return {transformed_axes(self, dim), static_cast<Normalization>(normalization), is_forward};
}

Value complex_to_complex(Value self, const Sizes& dim, std::int64_t normalization, bool forward) {
  return numbered(self, dim, normalization, forward).of(self);
}

Value real_to_complex(Value self, const Sizes& dim, std::int64_t normalization, bool onesided) {
  const FourierTransform fourier = numbered(self, dim, normalization, true);
  return onesided ? fourier.half_of(self) : fourier.of(self);
}

Value complex_to_real(Value self, const Sizes& dim, std::int64_t normalization,
                      const Dim& last_dim_size) {
  return numbered(self, dim, normalization, false).of_mirrored(self, last_dim_size);
}

/// Rolls by half of each size, with `Extra` added first to round that up.
template <int Extra>
Value shifted(Value self, const std::optional<Sizes>& dim) {
  const Sizes axes = dim.value_or(axis_range(0, self.rank()));
  if (axes.empty()) return self;
  Shape shifts;
  for (const std::int64_t axis : axes) shifts.push_back((self.size(axis) + Extra) / 2);
  return aten::call(self.builder(), "aten::roll", {self, shifts, axes})[0];
}

Value frequencies(Value cycles, const Dim& n, const Operand& spacing, DType dtype) {
  const Value wide = cast(cycles, DType::Float64);
  return converted(wide / (as_dtype_of(wide, spacing) * n), dtype_or(dtype, DType::Float32));
}

Value fftfreq(GraphBuilder& builder, const Dim& n, const Operand& d, DType dtype) {
  const Value bin = positions(builder, n);
  return frequencies(where(bin < (n + 1) / 2, bin, bin - n), n, d, dtype);
}

Value rfftfreq(GraphBuilder& builder, const Dim& n, const Operand& d, DType dtype) {
  return frequencies(positions(builder, n / 2 + 1), n, d, dtype);
}

}  // namespace

void define_fourier_transforms(Table& table) {
  add_transforms<Half::Neither, true>(table, "aten::fft_fft");
  add_transforms<Half::Neither, false>(table, "aten::fft_ifft");
  add_transforms<Half::Result, true>(table, "aten::fft_rfft");
  add_transforms<Half::Input, false>(table, "aten::fft_irfft");
  add_transforms<Half::Input, true>(table, "aten::fft_hfft");
  add_transforms<Half::Result, false>(table, "aten::fft_ihfft");

  add_for_any_dtype(
      table, "aten::_fft_c2c(Tensor self, SymInt[] dim, int normalization, bool forward) -> Tensor",
      complex_to_complex);
  table.add("aten::_fft_r2c(Tensor self, int[] dim, int normalization, bool onesided) -> Tensor",
            real_to_complex);
  add_for_any_dtype(
      table,
      "aten::_fft_c2r(Tensor self, int[] dim, int normalization, SymInt last_dim_size) -> Tensor",
      complex_to_real);

  table.add("aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor", shifted<0>).on_parts();
  table.add("aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor", shifted<1>).on_parts();
  add_for_any_dtype(table, factory("aten::fft_fftfreq(int n, float d=1."), fftfreq);
  add_for_any_dtype(table, factory("aten::fft_rfftfreq(int n, float d=1."), rfftfreq);
}

}  // namespace onnxwright::lowering
