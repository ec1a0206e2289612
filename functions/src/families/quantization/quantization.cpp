// Between real numbers and the integer levels `round(x / scale) + zero_point`.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

using Number = const Operand&;

/// The levels of a whole tensor, or of each slice along an axis.
struct Grid {
  Value scale;  ///< a scalar, or a vector along `axis`
  Value zero_point;
  Dim least;
  Dim greatest;
  std::int64_t axis = 0;

  /// The scale or zero point, in the dtype of `x` and so that it broadcasts against that.
  Value against(Value x, Value parameter) const {
    parameter = cast(parameter, x.dtype());
    return parameter.rank() == 0 ? parameter : along_axis(parameter, axis, x.rank());
  }

  AttributeValue axis_attribute() const {
    return scale.rank() == 0 ? AttributeValue() : AttributeValue(axis);
  }
};

Grid tensor_grid(Value x, Number scale, Number zero_point, const Dim& least, const Dim& greatest) {
  const auto scalar = [&](Number number, DType dtype) {
    return number.value() ? reshape(*number.value(), {}) : as_dtype(x.builder(), number, dtype);
  };
  return {scalar(scale, DType::Float32), scalar(zero_point, DType::Int64), least, greatest};
}

Grid channel_grid(Value x, Value scales, const OptionalValue& zero_points, std::int64_t axis,
                  const Dim& least, const Dim& greatest) {
  const Shape channels{x.size(axis)};
  const auto vector = [&](Value parameter) {
    return parameter.rank() == 1 && parameter.size(0) == channels[0]
               ? parameter
               : broadcast(flattened(parameter), channels);
  };
  return {vector(scales),
          zero_points ? vector(*zero_points) : filled(x.builder(), channels, 0, x.dtype()), least,
          greatest, wrap_axis(axis, x.rank())};
}

/// The zero point as `QuantizeLinear` and `DequantizeLinear` take it, if they can serve the grid.
OptionalValue stored_zero_point(const Grid& grid, DType dtype) {
  GraphBuilder& builder = grid.scale.builder();
  const int max_width = builder.opset() < 21 ? 8 : 16;
  if (!is_integer(dtype) || bit_width(dtype) > max_width) return std::nullopt;
  if (grid.zero_point.dtype() == dtype) return grid.zero_point;
  const std::optional<Tensor> known = grid.zero_point.constant();
  if (!known || !is_integer(known->dtype())) return std::nullopt;
  std::vector<Scalar> points;
  for (std::int64_t i = 0; i < known->element_count(); ++i) {
    points.push_back(known->at(i));
    if (!points.back().fits(dtype)) return std::nullopt;
  }
  return builder.constant(Tensor::from_scalars(dtype, known->shape(), points));
}

Value clamped(Value x, Number least, Number greatest) {
  return min(max(x, as_dtype_of(x, least), NaNs::Ignore), as_dtype_of(x, greatest));
}

/// The nearest levels, in the floating-point dtype of `x`, and not yet clamped.
Value nearest_levels(Value x, const Grid& grid) {
  const Value steps = x * (1 / grid.against(x, grid.scale));
  const Value zero_point = grid.against(x, grid.zero_point);
  return is_floating(grid.zero_point.dtype()) ? round(steps + zero_point)
                                              : round(steps) + zero_point;
}

Value numbers_at(Value levels, const Grid& grid) {
  const Value steps = levels - grid.against(levels, grid.zero_point);
  return steps * grid.against(levels, grid.scale);
}

bool spans(DType dtype, const Grid& grid) {
  return provably_at_most(lowest(dtype).to_integer(), grid.least) &&
         provably_at_most(grid.greatest, highest(dtype).to_integer());
}

Value quantize(Value input, const Grid& grid, DType dtype) {
  const Value x = for_formula(input);
  const OptionalValue zero_point = stored_zero_point(grid, dtype);
  if (!zero_point || x.dtype() != DType::Float32) {
    return cast(clamped(nearest_levels(x, grid), grid.least, grid.greatest), dtype);
  }
  const Value levels = op::QuantizeLinear(x, cast(grid.scale, DType::Float32), *zero_point,
                                          {.axis = grid.axis_attribute()});
  if (grid.least == lowest(dtype).to_integer() && grid.greatest == highest(dtype).to_integer()) {
    return levels;
  }
  return widened("Clip", levels,
                 [&](Value wide) { return op::Clip(wide, grid.least, grid.greatest); });
}

Value dequantize(Value levels, const Grid& grid, DType out_dtype) {
  out_dtype = dtype_or(out_dtype, DType::Float32);
  const OptionalValue zero_point = stored_zero_point(grid, levels.dtype());
  if (!zero_point || out_dtype == DType::Float64) {
    return cast(numbers_at(cast(levels, formula_dtype(out_dtype)), grid), out_dtype);
  }
  return cast(op::DequantizeLinear(levels, cast(grid.scale, DType::Float32), *zero_point,
                                   {.axis = grid.axis_attribute()}),
              out_dtype);
}

Value fake_quantize(Value self, const Grid& grid) {
  if (provably_less(grid.greatest, grid.least)) throw Error("quant_min is greater than quant_max");
  for (const DType dtype : {DType::UInt8, DType::Int8}) {
    if (spans(dtype, grid) && stored_zero_point(grid, dtype)) {
      return dequantize(quantize(self, grid, dtype), grid, self.dtype());
    }
  }
  return in_formula(self, [&](Value x) {
    return numbers_at(clamped(nearest_levels(x, grid), grid.least, grid.greatest), grid);
  });
}

/// With a mask of the elements that were not clamped.
std::pair<Value, Value> fake_quantize_with_mask(Value self, const Grid& grid) {
  const Value levels = nearest_levels(for_formula(self), grid);
  return {fake_quantize(self, grid), clamped(levels, grid.least, grid.greatest) == levels};
}

template <auto Apply>
auto per_tensor(Value self, Number scale, Number zero_point, const Dim& quant_min,
                const Dim& quant_max) {
  return Apply(self, tensor_grid(self, scale, zero_point, quant_min, quant_max));
}

template <auto Apply>
auto per_channel(Value self, Value scale, Value zero_point, std::int64_t axis, const Dim& quant_min,
                 const Dim& quant_max) {
  return Apply(self, channel_grid(self, scale, zero_point, axis, quant_min, quant_max));
}

Value quantize_per_tensor(Value input, Number scale, Number zero_point, const Dim& quant_min,
                          const Dim& quant_max, DType dtype) {
  return quantize(input, tensor_grid(input, scale, zero_point, quant_min, quant_max), dtype);
}

Value dequantize_per_tensor(Value input, Number scale, Number zero_point, const Dim& quant_min,
                            const Dim& quant_max, DType, DType out_dtype) {
  Grid grid = tensor_grid(input, scale, zero_point, quant_min, quant_max);
  if (out_dtype == DType::Float64)
    grid.scale = reshape(as_dtype(input.builder(), scale, out_dtype), {});
  return dequantize(input, grid, out_dtype);
}

Value quantize_per_channel(Value input, Value scales, Value zero_points, std::int64_t axis,
                           const Dim& quant_min, const Dim& quant_max, DType dtype) {
  return quantize(input, channel_grid(input, scales, zero_points, axis, quant_min, quant_max),
                  dtype);
}

Value dequantize_per_channel(Value input, Value scales, const OptionalValue& zero_points,
                             std::int64_t axis, const Dim& quant_min, const Dim& quant_max, DType,
                             DType out_dtype) {
  return dequantize(input, channel_grid(input, scales, zero_points, axis, quant_min, quant_max),
                    out_dtype);
}

// Parameters for each token or group, which broadcast by themselves

Value quantize_per_token(Value input, Value scales, Value zero_points, const Dim& quant_min,
                         const Dim& quant_max, DType dtype) {
  return cast(clamped(round(input * (1.0 / scales) + zero_points), quant_min, quant_max), dtype);
}

Value dequantize_per_token(Value input, Value scales, const OptionalValue& zero_points, Number,
                           Number, DType, DType output_dtype) {
  return cast((zero_points ? input - *zero_points : input) * scales, output_dtype);
}

/// A row for each group. A matrix that is narrower than one has a group for each of its rows.
Value in_groups(Value input, const Dim& group_size) {
  if (provably_at_most(group_size, 1)) throw Error("a group must have at least 2 elements");
  return reshape(input, {-1, min(group_size, input.size(-1))});
}

Value as_column(Value x) { return unsqueezed(flattened(x), {1}); }

Value quantize_per_group(Value input, Value scales, Value zero_points, const Dim& quant_min,
                         const Dim& quant_max, DType dtype, const Dim& group_size) {
  const Value levels = quantize_per_token(in_groups(input, group_size), as_column(scales),
                                          as_column(zero_points), quant_min, quant_max, dtype);
  return reshape(levels, input.shape());
}

Value dequantize_per_group(Value input, Value scales, OptionalValue zero_points, Number quant_min,
                           Number quant_max, DType dtype, const Dim& group_size,
                           DType output_dtype) {
  if (zero_points) zero_points = as_column(*zero_points);
  const Value numbers =
      dequantize_per_token(in_groups(input, group_size), as_column(scales), zero_points, quant_min,
                           quant_max, dtype, output_dtype);
  return reshape(numbers, input.shape());
}

// Choosing the parameters from the data

using Parameters = std::pair<Value, Value>;

/// The least and the greatest element, stretched to take in 0.
std::pair<Value, Value> extent(Value x, std::int64_t axis) {
  return {min(min_over(x, {axis}, true), 0), max(max_over(x, {axis}, true), 0)};
}

Value scale_for(Value width, double steps, double eps) {
  return max(cast(width / steps, DType::Float32), eps);
}

Parameters as_returned(Value scale, Value zero_point) {
  return {cast(scale, DType::Float64), cast(zero_point, DType::Int64)};
}

Parameters choose_affine(Value input, double quant_min, double quant_max, double eps, DType) {
  const auto [low, high] = extent(flattened(input), 0);
  const Value scale = scale_for(high - low, quant_max - quant_min, eps);
  return as_returned(scale, clamped(quant_min - round(low / scale), quant_min, quant_max));
}

Parameters choose_symmetric(Value input, double quant_min, double quant_max, double eps,
                            DType dtype) {
  const Value reach = max_over(abs(flattened(input)), {0}, true);
  const Value scale = scale_for(reach, (quant_max - quant_min) / 2, eps);
  return as_returned(scale, filled_like(scale, dtype == DType::UInt8 ? 128 : 0));
}

Parameters choose_symmetric_per_token(Value input, DType dtype) {
  if (dtype != DType::Int8) throw Error("the dtype must be int8");
  Value reach = max_over(abs(input), {input.rank() - 1}, true);
  if (reach.dtype() == DType::Float16) reach = cast(reach, DType::Float32);
  return {max(reach, 1e-5) / INT8_MAX, filled_like(reach, 0)};
}

/// PyTorch chooses for int8 whatever the dtype.
Parameters choose_affine_per_token(Value input, DType) {
  const auto [low, high] = extent(input, input.rank() - 1);
  const Value scale = scale_for(high - low, UINT8_MAX, limits_of(DType::Float32).epsilon);
  const Value below = low / scale;
  const Value above = high / scale;
  const Value zero_point =
      where((INT8_MIN + below) + (INT8_MAX + above) > 0, INT8_MIN - below, INT8_MAX - above);
  return as_returned(scale, round(clamped(zero_point, INT8_MIN, INT8_MAX)));
}

// Schemas

void add_fake_quantization(Table& table) {
  const std::string range = "int quant_min, int quant_max) -> ";
  const std::string numbers = "(Tensor self, float scale, int zero_point, " + range;
  const std::string channels = "(Tensor self, Tensor scale, Tensor zero_point, int axis, " + range;
  const std::string with_mask = "(Tensor output, Tensor mask)";
  table.add("aten::fake_quantize_per_tensor_affine" + numbers + "Tensor", per_tensor<fake_quantize>)
      .also(
          "aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor "
          "zero_point, " +
          range + "Tensor");
  table.add("aten::fake_quantize_per_tensor_affine_cachemask" + numbers + with_mask,
            per_tensor<fake_quantize_with_mask>);
  table.add(
      "aten::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams(Tensor self, Tensor scale, "
      "Tensor zero_point, Tensor fake_quant_enabled, " +
          range + with_mask,
      [](Value self, Value scale, Value zero_point, Value enabled, const Dim& quant_min,
         const Dim& quant_max) -> std::pair<Value, Value> {
        const auto [output, mask] =
            per_tensor<fake_quantize_with_mask>(self, scale, zero_point, quant_min, quant_max);
        const Value is_off = reshape(enabled, {}) == 0;
        return {where(is_off, self, output), is_off | mask};
      });
  table
      .add("aten::fake_quantize_per_channel_affine" + channels + "Tensor",
           per_channel<fake_quantize>)
      .also(
          "quantized_decomposed::fake_quant_per_channel(Tensor input, Tensor scales, Tensor "
          "zero_points, int axis, " +
          range + "Tensor");
  table.add("aten::fake_quantize_per_channel_affine_cachemask" + channels + with_mask,
            per_channel<fake_quantize_with_mask>);
}

std::string decomposed(const std::string& schema) { return "quantized_decomposed::" + schema; }

/// Adds an overload with `plain` parameters, and those that take `tensors` and then also the range
/// as tensors.
void add_overloads(Table& table, const std::string& name, const std::string& plain,
                   const std::string& tensors, const std::string& keywords,
                   aten::binding::Body body) {
  const auto schema = [&](const std::string& overload, const std::string& parameters,
                          const std::string& bound) {
    return decomposed(name + overload + "(Tensor input, " + parameters + ", " + bound +
                      " quant_min, " + bound + " quant_max, ScalarType dtype" + keywords +
                      ") -> Tensor");
  };
  table.add(schema("", plain, "int"), body)
      .also(schema(".tensor", tensors, "int"))
      .also(schema(".tensor2", tensors, "Tensor"));
}

}  // namespace

void define_quantization(Table& table) {
  add_fake_quantization(table);

  const std::string numbers = "float scale, int zero_point";
  const std::string tensors = "Tensor scale, Tensor zero_point";
  const std::string channels = "Tensor scales, Tensor zero_points, int axis";
  const std::string optional_channels = "Tensor scales, Tensor? zero_points, int axis";
  const std::string out_dtype = ", *, ScalarType? out_dtype=None";
  add_overloads(table, "quantize_per_tensor", numbers, tensors, "", quantize_per_tensor);
  add_overloads(table, "dequantize_per_tensor", numbers, tensors, out_dtype, dequantize_per_tensor);
  add_overloads(table, "quantize_per_channel", channels, channels, "", quantize_per_channel);
  add_overloads(table, "dequantize_per_channel", optional_channels, optional_channels, out_dtype,
                dequantize_per_channel);

  const std::string levels = "zero_points, int quant_min, int quant_max, ScalarType dtype";
  const std::string required = "(Tensor input, Tensor scales, Tensor " + levels;
  table.add(decomposed("quantize_per_token" + required + ") -> Tensor"), quantize_per_token);
  table.add(decomposed("dequantize_per_token" + required + ", ScalarType output_dtype) -> Tensor"),
            dequantize_per_token);
  table.add(decomposed("quantize_per_channel_group" + required + ", int group_size) -> Tensor"),
            quantize_per_group);
  table.add(decomposed("dequantize_per_channel_group(Tensor input, Tensor scales, Tensor? " +
                       levels + ", int group_size, ScalarType output_dtype) -> Tensor"),
            dequantize_per_group);

  const std::string whole =
      ".tensor(Tensor input, int quant_min, int quant_max, float eps, ScalarType dtype) -> "
      "(Tensor, Tensor)";
  const std::string by_token = "(Tensor input, ScalarType dtype) -> (Tensor, Tensor)";
  table.add(decomposed("choose_qparams" + whole), choose_affine);
  table.add(decomposed("choose_qparams_symmetric" + whole), choose_symmetric);
  table.add(decomposed("choose_qparams_per_token" + by_token), choose_symmetric_per_token);
  table.add(decomposed("choose_qparams_per_token_asymmetric" + by_token), choose_affine_per_token)
      .also(decomposed("_choose_qparams_per_token_asymmetric_impl"));
  table.add(decomposed("convert_element_type.no_fuse(Tensor input, ScalarType dtype) -> Tensor"),
            [](Value input, DType dtype) { return cast(input, dtype); });
}

}  // namespace onnxwright::lowering
