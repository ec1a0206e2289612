// Sampling at a grid's points, whose coordinates run from -1 to 1, the last axis's first.

#include "families/resampling/interpolation.hpp"

namespace onnxwright::lowering {
namespace {

// In the order of PyTorch's codes.
enum class Mode : std::uint8_t { Linear, Nearest, Cubic };
enum class Outside : std::uint8_t { Zeros, Border, Reflection };

struct Sampler {
  Mode mode;
  Outside outside;
  bool align_corners;
};

/// Where a coordinate that may lie outside the axis reads.
Value brought_inside(Value coordinate, const Dim& size, const Sampler& sampler) {
  if (sampler.outside == Outside::Zeros) return coordinate;
  if (sampler.outside == Outside::Reflection) {
    // The mirrors stand at the centers of the end elements, or at their outer edges.
    const double margin = sampler.align_corners ? 0 : 0.5;
    const Value period =
        as_dtype_of(coordinate, 2 * (sampler.align_corners ? max(size - 1, 1) : size));
    const Value phase = fmod(abs(coordinate + margin), period);
    coordinate = min(phase, period - phase) - margin;
  }
  return min(max(coordinate, 0, NaNs::Ignore), as_dtype_of(coordinate, size - 1));
}

/// How many elements lie between -1 and 1, for each of a point's coordinates.
Value spans_of(Value input, const Sampler& sampler) {
  Shape spans(input.shape().rbegin(), input.shape().rend() - 2);
  for (Dim& span : spans) span = sampler.align_corners ? span - 1 : span;
  return cast(input.builder().value(spans), input.dtype());
}

/// The grid in elements of the input. PyTorch rounds each step to the grid's own dtype.
Value coordinates_of(Value grid, Value input, const Sampler& sampler) {
  const auto rounded = [&](Value x) { return for_formula(cast(x, grid.dtype())); };
  const Value shifted = rounded(for_formula(grid) + 1);
  const Value scaled = rounded(shifted * (spans_of(input, sampler) / 2));
  return sampler.align_corners ? scaled : rounded(scaled - 0.5);
}

Value grid_of(Value coordinates, Value input, const Sampler& sampler) {
  const Value scaled = sampler.align_corners ? coordinates : coordinates + 0.5;
  return scaled * (2 / max(spans_of(input, sampler), 1)) - 1;
}

Taps grid_taps(Value coordinate, const Dim& size, const Sampler& sampler) {
  if (sampler.mode == Mode::Cubic) {
    const Taps taps = taps_around(coordinate, Filter::Cubic);
    return {brought_inside(taps.positions, size, sampler), taps.weights};
  }
  const Value inside = brought_inside(coordinate, size, sampler);
  if (sampler.mode == Mode::Linear) return taps_around(inside, Filter::Linear);
  const Value nearest = unsqueezed(round(inside), {0});
  return {nearest, filled(nearest.builder(), Shape(nearest.rank(), 1), 1, nearest.dtype())};
}

/// ONNX Runtime rounds before it reflects, which breaks a tie the other way at an outer edge.
bool grid_sample_agrees(const Sampler& sampler) {
  return sampler.mode != Mode::Nearest || sampler.outside != Outside::Reflection ||
         sampler.align_corners;
}

Value by_grid_sample(Value input, Value grid, const Sampler& sampler) {
  constexpr std::array modes{"linear", "nearest", "cubic"};
  constexpr std::array modes_before_20{"bilinear", "nearest", "bicubic"};
  constexpr std::array paddings{"zeros", "border", "reflection"};
  const auto& names = input.builder().opset() < 20 ? modes_before_20 : modes;
  return op::GridSample(input, grid,
                        {.align_corners = sampler.align_corners,
                         .mode = names[static_cast<std::size_t>(sampler.mode)],
                         .padding_mode = paddings[static_cast<std::size_t>(sampler.outside)]});
}

Value by_taps(Value input, Value coordinates, const Sampler& sampler) {
  const std::int64_t rank = input.rank() - 2;
  std::vector<Taps> axes;
  axes.reserve(rank);
  for (std::int64_t i = 0; i < rank; ++i) {
    axes.push_back(grid_taps(taken(coordinates, -1, rank - 1 - i), input.size(i + 2), sampler));
  }
  const Value batch = along_axis(positions(input.builder(), coordinates.size(0)), 0, rank + 1);
  return moved(sampled(input, batch, axes), -1, 1);
}

Value grid_sampler(Value input, Value grid, std::int64_t mode, std::int64_t padding_mode,
                   bool align_corners) {
  if (mode < 0 || mode > 2 || padding_mode < 0 || padding_mode > 2) {
    throw Error("the interpolation mode and the padding mode must be 0, 1 or 2");
  }
  const Sampler sampler{static_cast<Mode>(mode), static_cast<Outside>(padding_mode), align_corners};
  const std::int64_t rank = input.rank() - 2;
  if (rank < 2 || rank > 3 || grid.rank() != input.rank() ||
      provably_different(grid.size(-1), rank)) {
    throw Error("the input needs 4 or 5 axes, and the grid as many, with a coordinate for each");
  }
  if (rank == 3 && sampler.mode == Mode::Cubic) throw Error("bicubic sampling needs 4 axes");

  return in_formula(input, [&](Value x) {
    const bool has_operator =
        x.dtype() == DType::Float32 && (rank == 2 || x.builder().opset() >= 20);
    if (has_operator && grid_sample_agrees(sampler)) {
      if (grid.dtype() == x.dtype()) return by_grid_sample(x, grid, sampler);
      // In 16 bits the coordinates' rounding shows. It makes ties, which `grid_of` would upset.
      if (sampler.mode != Mode::Nearest) {
        return by_grid_sample(x, grid_of(coordinates_of(grid, x, sampler), x, sampler), sampler);
      }
    }
    return by_taps(x, coordinates_of(grid, x, sampler), sampler);
  });
}

Value affine_grid_generator(Value theta, const Shape& size, bool align_corners) {
  if (size.size() != 4 && size.size() != 5) throw Error("'size' needs 4 or 5 entries");
  GraphBuilder& builder = theta.builder();
  const Shape image(size.begin() + 2, size.end());
  const std::int64_t rank = std::ssize(image);
  return in_formula(theta, [&](Value matrices) {
    const auto column = [&](std::int64_t index) {
      return unsqueezed(taken(matrices, 2, index), axis_range(1, rank + 1));
    };
    Value grid = column(rank);
    for (std::int64_t i = rank - 1; i >= 0; --i) {
      const Value doubled = cast(ramp(builder, 1 - image[i], 2, image[i]), matrices.dtype());
      const Dim span = max(align_corners ? image[i] - 1 : image[i], 1);
      const Value coordinates = along_axis(doubled / as_dtype_of(doubled, span), i, rank + 1);
      grid += coordinates * column(rank - 1 - i);
    }
    return grid;
  });
}

}  // namespace

void define_grids(Table& table) {
  table
      .add(
          "aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, "
          "bool align_corners) -> Tensor",
          grid_sampler)
      .also("aten::grid_sampler_2d")
      .also("aten::grid_sampler_3d");
  table.add(
      "aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor",
      affine_grid_generator);
}

}  // namespace onnxwright::lowering
