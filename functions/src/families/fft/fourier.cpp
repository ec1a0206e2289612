// A signal here is a real tensor with a last axis of 1 or 2 parts, as ONNX's `DFT` takes it.
//
// Only forward transforms are asked of ONNX Runtime. Its inverse ones are wrong when one-sided, and
// in float64 they divide by a float32.

#include "families/fft/fourier.hpp"

#include <bit>
#include <cmath>
#include <numbers>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

/// Up to here a matrix product is quicker than the `DFT` of a length that is no power of 2.
constexpr std::int64_t max_matrix_length = 1024;

Value signal_of(Value x) {
  return for_formula(holds_complex(x) ? view_as_real(x) : unsqueezed(x, {-1}));
}

Value conjugated(Value signal) {
  return signal.size(-1) == 1 ? signal : signal * constant_like(signal, {1, -1});
}

/// The cosine at each of `4 * n` even steps around the circle.
Value cosines(Value like, std::int64_t n) {
  std::vector<double> table(4 * n);
  for (std::int64_t step = 0; step < 4 * n; ++step) {
    // As a sine it is exactly 0 at the quarter turns.
    const auto to_quarter = static_cast<double>(std::abs(step - 2 * n) - n);
    table[step] = std::sin(to_quarter / static_cast<double>(n) * std::numbers::pi / 2);
  }
  return constant_like(like, table);
}

Value by_matrix(Value signal, std::int64_t axis, const Dim& bins) {
  const std::int64_t n = signal.size(axis).constant();
  const Dim parts = signal.size(-1);
  // An imaginary part, going in or coming out, is a quarter turn from a real one.
  const Value steps =
      index_map(signal.builder(), {n, parts, bins, 2},
                [&](Value sample, Value part_in, Value bin, Value part_out) {
                  return (4 * sample * bin + n * (4 + part_out - part_in)) % (4 * n);
                });
  const Value matrix = reshape(taken(cosines(signal, n), 0, steps), {n * parts, bins * 2});
  const Value rows = moved(signal, axis, -2);
  const Shape batch = sizes_between(rows, 0, rows.rank() - 2);
  const Value spectra = matrix_product(reshape(rows, joined(batch, {n * parts})), matrix);
  return moved(reshape(spectra, joined(batch, {bins, 2})), -2, axis);
}

Value by_operator(Value signal, std::int64_t axis, bool is_half) {
  // ONNX Runtime takes any input of two axes for a batch of real signals.
  if (signal.rank() == 2) return squeezed(by_operator(unsqueezed(signal, {0}), 1, is_half), {0});
  if (signal.builder().opset() < 20) return op::DFT(signal, {.axis = axis, .onesided = is_half});
  return op::DFT(signal, none, axis, {.onesided = is_half});
}

/// Of a real signal, the first bin and the middle one are real. Rounding would leave them an
/// imaginary part of either sign, and so a phase of either pi or -pi.
Value with_real_ends(Value spectrum, std::int64_t axis, const Dim& n) {
  const Value is_inner = 2 * positions_along(spectrum, axis) % max(n, 1) != 0;
  return where(is_inner | (positions_along(spectrum, -1) == 0), spectrum, 0);
}

Value forward_along(Value signal, std::int64_t axis, bool is_half) {
  const Dim n = signal.size(axis);
  if (n == 0) throw Error("an axis to be transformed is empty");
  const Dim bins = is_half ? n / 2 + 1 : n;
  const bool is_power_of_two =
      n.is_constant() && std::has_single_bit(static_cast<std::uint64_t>(n.constant()));
  if (n.is_constant() && !is_power_of_two && n.constant() <= max_matrix_length) {
    return by_matrix(signal, axis, bins);
  }
  // At other lengths ONNX Runtime's error grows with the length: to 1% at 16,000, in float32.
  const Value wide = is_power_of_two ? signal : cast(signal, DType::Float64);
  Shape shape = shape_with(signal, axis, bins);
  shape.back() = 2;
  const Value spectrum = reshape(cast(by_operator(wide, axis, is_half), signal.dtype()), shape);
  return signal.size(-1) == 1 ? with_real_ends(spectrum, axis, n) : spectrum;
}

Value forward_along(Value signal, std::span<const std::int64_t> axes) {
  for (const std::int64_t axis : axes) signal = forward_along(signal, axis, false);
  return signal;
}

Value normalized(Value x, Normalization normalization, const Shape& lengths) {
  if (normalization == Normalization::None) return x;
  const Value count = as_dtype_of(x, product(lengths));
  return x / (normalization == Normalization::ByCount ? count : sqrt(count));
}

std::span<const std::int64_t> all_but_last(const Sizes& axes) {
  if (axes.empty()) throw Error("at least one axis must be transformed");
  return std::span(axes).first(axes.size() - 1);
}

/// An inverse transform is the forward one between two conjugations. This does the second.
Value finished(const FourierTransform& transform, Value x, Value spectrum) {
  if (!transform.is_forward) spectrum = conjugated(spectrum);
  spectrum = normalized(spectrum, transform.normalization, sizes_at(x, transform.axes));
  return view_as_complex(cast(spectrum, floating_dtype(x.dtype())));
}

}  // namespace

Value FourierTransform::of(Value x) const {
  if (axes.empty()) return holds_complex(x) ? x : from_parts(parts_of(as_floating(x)));
  const Value signal = signal_of(x);
  return finished(*this, x, forward_along(is_forward ? signal : conjugated(signal), axes));
}

Value FourierTransform::half_of(Value x) const {
  if (holds_complex(x)) throw Error("the tensor must be real");
  const auto others = all_but_last(axes);
  return finished(*this, x, forward_along(forward_along(signal_of(x), axes.back(), true), others));
}

Value FourierTransform::of_mirrored(Value half, const Dim& length) const {
  const auto others = all_but_last(axes);
  const std::int64_t axis = axes.back();
  if (provably_at_most(length, 0)) throw Error("the result would have no points");
  Value signal = signal_of(with_length(half, axis, length / 2 + 1));
  signal = forward_along(is_forward ? signal : conjugated(signal), others);

  const Value bin = positions(half.builder(), length);
  const Value is_mirrored = bin > length / 2;
  signal = taken(signal, axis, where(is_mirrored, length - bin, bin));
  if (signal.size(-1) == 2) {
    signal = where(along_axis(is_mirrored, axis, signal.rank()), conjugated(signal), signal);
  }
  const Value real = taken(forward_along(signal, axis, false), -1, 0);
  return cast(normalized(real, normalization, sizes_at(real, axes)), floating_dtype(half.dtype()));
}

Value with_length(Value x, std::int64_t axis, const Dim& length) {
  if (x.size(axis) == length) return x;
  const Value longer = padded(view_as_real(x), axis, 0, max(length - x.size(axis), 0));
  const Value exact = narrowed(longer, axis, 0, length);
  return holds_complex(x) ? view_as_complex(exact) : exact;
}

}  // namespace onnxwright::lowering
