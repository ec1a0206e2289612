// torchvision's operators. A box is (x1, y1, x2, y2); a region has its image's index before that.

#include <algorithm>
#include <cmath>

#include "families/convolution/windows.hpp"
#include "families/resampling/interpolation.hpp"

namespace onnxwright::lowering {
namespace {

/// Goes through the boxes from the best, each one that is left striking out those it overlaps.
Value suppress_in_turn(Value boxes, Value scores, double threshold) {
  const Value order = sorting_order(scores, 0, true);
  const Value sorted = taken(boxes, 0, order);
  const Value low = narrowed(sorted, 1, 0, 2);
  const Value high = narrowed(sorted, 1, 2, 2);
  const Value areas = product_over(high - low, {1});
  const Value place = positions(boxes.builder(), boxes.size(0));
  const Value all = filled(boxes.builder(), place.shape(), true, DType::Bool);
  const Value kept = for_loop(boxes.size(0), all, [&](Value i, Value left) {
    const Value end = min(high, taken(high, 0, i));
    const Value shared = product_over(max(end - max(low, taken(low, 0, i)), 0), {1});
    const Value overlap = shared / (areas + taken(areas, 0, i) - shared);
    const Value is_struck = (place > i) & (cast(overlap, DType::Float64) > threshold);
    return left & !(is_struck & taken(left, 0, i));
  });
  return index(order, {kept});
}

Value nms(Value boxes, Value scores, double threshold) {
  if (!fits_float32(boxes.dtype()) || threshold < 0 || threshold > 1) {
    return suppress_in_turn(boxes, scores, threshold);
  }
  // torchvision compares in float64, so the threshold must not round up.
  auto limit = static_cast<float>(threshold);
  if (limit > threshold) limit = std::nextafter(limit, 0.0F);
  // ONNX would turn an inverted box around, while to torchvision it overlaps nothing.
  const Value corners = cast(boxes, DType::Float32);
  const Value upright = max(corners, taken(corners, 1, {0, 1, 0, 1}));
  const Value batch = unsqueezed(upright, {0});
  const Value chosen = op::NonMaxSuppression(
      batch, unsqueezed(cast(scores, DType::Float32), {0, 1}), {boxes.size(0)}, {limit});
  return taken(chosen, 1, 2);
}

/// ONNX Runtime has neither RoiAlign nor MaxRoiPool from opset 22.
bool has_region_kernels(const GraphBuilder& builder) { return builder.opset() < 22; }

Value images_of(Value regions) { return cast(taken(regions, 1, 0), DType::Int64); }

/// The regions' boxes, in elements of the input.
Value boxes_of(Value regions, double scale) {
  return narrowed(for_formula(regions), 1, 1, 4) * scale;
}

/// The greatest of some counts, or 1.
Dim longest_of(Value counts) {
  const Value all = padded(flattened(cast(counts, DType::Int64)), 0, 0, 1, 1);
  return max(counts.builder().dim(max_over(all, {0})), 1);
}

struct Alignment {
  /// Samples along each axis of a bin; if 0, as many as the bin is long.
  std::int64_t samples;
  bool aligned;
};

/// The taps of all of a bin's samples along one axis, as [taps, regions, rows, columns].
Taps bin_taps(Value boxes, std::int64_t axis, std::int64_t bins, const Dim& size, Alignment how) {
  GraphBuilder& builder = boxes.builder();
  const auto counting = [&](const Dim& count, std::int64_t along) {
    return along_axis(cast(positions(builder, count), boxes.dtype()), along, 4);
  };
  const Value low = along_axis(taken(boxes, 1, 1 - axis), 1, 4);
  const Value extent = along_axis(taken(boxes, 1, 3 - axis), 1, 4) - low;
  const Value length = (how.aligned ? extent : max(extent, 1)) / bins;
  const Value count = how.samples > 0 ? as_dtype_of(boxes, how.samples) : ceil(length);
  const Value sample = counting(how.samples > 0 ? Dim(how.samples) : longest_of(count), 0);
  const Value share = 1 / max(count, 1);
  const Value start = how.aligned ? low - 0.5 : low;
  const Value place = start + (counting(bins, 2 + axis) + (sample + 0.5) * share) * length;

  // A sample up to one element outside the image reads its edge.
  const Value end = as_dtype_of(boxes, size);
  const Value is_read = (sample < count) & (place >= -1) & (place <= end);
  const Taps taps = taps_around(min(max(place, 0), end - 1), Filter::Linear);
  const Shape shape = shape_with(place, 0, 2 * place.size(0));
  return {reshape(taps.positions, shape), reshape(where(is_read, taps.weights * share, 0), shape)};
}

Value roi_align(Value input, Value regions, double scale, std::int64_t height, std::int64_t width,
                std::int64_t sampling_ratio, bool aligned) {
  const Alignment how{std::max<std::int64_t>(sampling_ratio, 0), aligned};
  // The boxes are scaled here, since RoiAlign's own scale is a float32.
  const Value boxes = boxes_of(regions, scale);
  const Value images = images_of(regions);
  return in_formula(input, [&](Value x) {
    if (!has_region_kernels(x.builder())) {
      const std::vector axes{bin_taps(boxes, 0, height, x.size(2), how),
                             bin_taps(boxes, 1, width, x.size(3), how)};
      return moved(sampled(x, along_axis(images, 0, 3), axes), -1, 1);
    }
    return op::RoiAlign(
        x, boxes, images,
        {.coordinate_transformation_mode = aligned ? "half_pixel" : "output_half_pixel",
         .output_height = height,
         .output_width = width,
         .sampling_ratio = how.samples});
  });
}

/// What each of `count` bins reads of an axis, from the regions' first and last positions.
AxisReads bins_between(Value first, Value last, std::int64_t count, const Dim& size) {
  GraphBuilder& builder = first.builder();
  const Value length = max(last - first + 1, 1) / count;
  const Value bin = cast(positions(builder, count), first.dtype());
  const auto inside = [&](Value edge) {
    return unsqueezed(min(max(cast(edge + first, DType::Int64), 0), size), {1});
  };
  const Value start = inside(floor(bin * length));
  const Value end = inside(ceil((bin + 1) * length));
  return {start + unsqueezed(positions(builder, longest_of(end - start)), {1}), end};
}

std::pair<Value, Value> roi_pool(Value input, Value regions, double scale, std::int64_t height,
                                 std::int64_t width) {
  const Value boxes = boxes_of(regions, scale);
  const Value whole = trunc(boxes);
  const Value rounded = whole + trunc((boxes - whole) * 2);  // a half goes away from zero
  const auto corner = [&](int column) { return narrowed(rounded, 1, column, 1); };
  const Shape image = image_of(input, 2);
  const Windows bins(image, {bins_between(corner(1), corner(3), height, image[0]),
                             bins_between(corner(0), corner(2), width, image[1])});

  // The images lie end to end in each channel, so that no region needs a copy of its own.
  const Value planes = swapped(with_last_axes(input, 2, {bins.area()}), 0, 1);
  const Value numbers = where(isnan(planes), -infinity, planes);
  const Value rows = padded(numbers, 2, 0, 1, -infinity);
  const Value offsets = unsqueezed(images_of(regions), {1, 2}) * rows.size(2) + bins.offsets();
  const Value columns = taken(with_last_axes(rows, 2, {rows.size(1) * rows.size(2)}), 1, offsets);
  const auto [greatest, place] = greatest_taps(columns, bins.offsets(), bins.area());

  // A bin's search starts from the least finite number, at -1. An empty bin gives 0.
  const double least = -limits_of(input.dtype()).largest;
  const auto arranged = [&](Value x) { return bins.as_grid(swapped(x, 0, 1)); };
  const Value pooled = arranged(where(place == bins.area(), 0, max(greatest, least)));
  const Value found = cast(arranged(where(greatest > least, place, -1)), DType::Int32);
  if (input.dtype() != DType::Float32 || !has_region_kernels(input.builder()))
    return {pooled, found};
  return {op::MaxRoiPool(input, regions, {.pooled_shape = {height, width}, .spatial_scale = scale}),
          found};
}

/// Written out, since ONNX Runtime 1.24 has no DeformConv.
Value deform_conv2d(Value input, Value weight, Value offset, Value mask, Value bias,
                    std::int64_t stride_h, std::int64_t stride_w, const Dim& pad_h,
                    const Dim& pad_w, std::int64_t dilation_h, std::int64_t dilation_w,
                    std::int64_t groups, std::int64_t offset_groups, bool use_mask) {
  if (groups < 1 || offset_groups < 1) throw Error("the numbers of groups must be positive");
  GraphBuilder& builder = input.builder();
  const Shape kernel = image_of(weight, 2);
  const Shape image = image_of(input, 2);
  const Slides slides =
      slides_of(kernel, {stride_h, stride_w}, {pad_h, pad_w}, {dilation_h, dilation_w});
  const Shape counts = window_counts(image, slides);

  // The channels that share offsets count as an image of their own.
  const Dim images = input.size(0) * offset_groups;
  const Value shifts =
      reshape(for_formula(offset), {images, kernel[0], kernel[1], 2, counts[0], counts[1]});
  std::vector<Taps> axes;
  for (std::int64_t i = 0; i < 2; ++i) {
    const Value taps = along_axis(ramp(builder, 0, slides[i].dilation, kernel[i]), 1 + i, 5);
    const Value starts = ramp(builder, -slides[i].before, slides[i].stride, counts[i]);
    const Value regular = cast(taps + along_axis(starts, 3 + i, 5), shifts.dtype());
    axes.push_back(taps_around(regular + taken(shifts, 3, i), Filter::Linear));
  }
  const Value x =
      reshape(for_formula(input), joined({images, input.size(1) / offset_groups}, image));
  Value samples = sampled(x, along_axis(positions(builder, images), 0, 5), axes);
  if (use_mask) samples *= reshape(for_formula(mask), shape_with(samples, -1, 1));

  const Dim depth = weight.size(1) * product(kernel);
  const Value columns =
      reshape(moved(samples, -1, 1), {input.size(0), groups, depth, product(counts)});
  const Value filters = reshape(for_formula(weight), {groups, weight.size(0) / groups, depth});
  const Value y =
      reshape(matrix_product(filters, columns), joined({input.size(0), weight.size(0)}, counts));
  return cast(y + along_axis(for_formula(bias), 1, 4), input.dtype());
}

}  // namespace

void define_torchvision(Table& table) {
  table.add("torchvision::nms(Tensor dets, Tensor scores, float iou_threshold) -> Tensor", nms);
  table.add(
      "torchvision::roi_align(Tensor input, Tensor rois, float spatial_scale, SymInt "
      "pooled_height, SymInt pooled_width, int sampling_ratio, bool aligned) -> Tensor",
      roi_align);
  table.add(
      "torchvision::roi_pool(Tensor input, Tensor rois, float spatial_scale, SymInt pooled_height, "
      "SymInt pooled_width) -> (Tensor, Tensor)",
      roi_pool);
  table.add(
      "torchvision::deform_conv2d(Tensor input, Tensor weight, Tensor offset, Tensor mask, Tensor "
      "bias, SymInt stride_h, SymInt stride_w, SymInt pad_h, SymInt pad_w, SymInt dilation_h, "
      "SymInt dilation_w, SymInt groups, SymInt offset_groups, bool use_mask) -> Tensor",
      deform_conv2d);
}

}  // namespace onnxwright::lowering
