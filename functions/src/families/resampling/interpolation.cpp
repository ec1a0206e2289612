#include "families/resampling/interpolation.hpp"

#include <numbers>

namespace onnxwright::lowering {
namespace {

Value cubic(Value x, double a) {
  const Value square = x * x;
  const Value near = ((a + 2) * x - (a + 3)) * square + 1;
  return where(x < 1, near, a * ((x - 5) * square + 8 * x - 4));
}

Value sinc(Value x) {
  const Value angle = x * std::numbers::pi;
  return where(x == 0, 1, sin(angle) / angle);
}

}  // namespace

std::int64_t radius_of(Filter filter) {
  if (filter == Filter::Linear) return 1;
  return filter == Filter::Lanczos ? 3 : 2;
}

Value weight_at(Filter filter, Value distance) {
  const Value x = abs(distance);
  if (filter == Filter::Linear) return 1 - x;
  if (filter != Filter::Lanczos) return cubic(x, filter == Filter::Cubic ? -0.75 : -0.5);
  const Value window = sinc(x / radius_of(filter));
  return sinc(x) * window;
}

Taps taps_around(Value coordinates, Filter filter) {
  const std::int64_t radius = radius_of(filter);
  const Value steps =
      cast(ramp(coordinates.builder(), 1 - radius, 1, 2 * radius), coordinates.dtype());
  const Value positions = floor(coordinates) + along_axis(steps, 0, coordinates.rank() + 1);
  return {positions, weight_at(filter, positions - coordinates)};
}

Value sampled(Value images, Value batch, const std::vector<Taps>& axes) {
  const Dim count = images.size(0) * product(sizes_between(images, 2, images.rank()));
  Value offsets = batch;
  Value weights;
  Value is_inside;
  for (std::int64_t i = 0; i < std::ssize(axes); ++i) {
    // Each axis's taps go in front of those before, so that they combine in every way.
    const Value positions = unsqueezed(axes[i].positions, axis_range(1, i + 1));
    const Value weight = unsqueezed(axes[i].weights, axis_range(1, i + 1));
    const Dim size = images.size(i + 2);
    const Value fits = (positions >= 0) & (positions < as_dtype_of(positions, size));
    offsets = offsets * size + cast(where(fits, positions, 0), DType::Int64);
    weights = i == 0 ? weight : weights * weight;
    is_inside = i == 0 ? fits : is_inside & fits;
  }
  const Value rows = padded(reshape(moved(images, 1, -1), {count, images.size(1)}), 0, 0, 1);
  const Value taps = taken(rows, 0, where(is_inside, offsets, count));
  return sum_over(taps * unsqueezed(weights, {-1}), axis_range(0, std::ssize(axes)));
}

}  // namespace onnxwright::lowering
