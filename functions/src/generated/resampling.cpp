// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/resampling.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value pad(const TensorLike& self, const Shape& pad, Text mode, const Optional<double>& value, Location line) {
  static const binding::Twins twins{"aten::pad.default"};
  return twins.value(nullptr, ArgumentList{self.operand, pad, mode.value, value.value}, line);
}

Value _pad_enum(const TensorLike& self, const Shape& pad, std::int64_t mode, const Optional<double>& value, Location line) {
  static const binding::Twins twins{"aten::_pad_enum.default"};
  return twins.value(nullptr, ArgumentList{self.operand, pad, mode, value.value}, line);
}

Value constant_pad_nd(const TensorLike& self, const Shape& pad, const Operand& value, Location line) {
  static const binding::Twins twins{"aten::constant_pad_nd.default"};
  return twins.value(nullptr, ArgumentList{self.operand, pad, value}, line);
}

Value reflection_pad1d(const TensorLike& self, const Shape& padding, Location line) {
  static const binding::Twins twins{"aten::reflection_pad1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, padding}, line);
}

Value reflection_pad2d(const TensorLike& self, const Shape& padding, Location line) {
  static const binding::Twins twins{"aten::reflection_pad2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, padding}, line);
}

Value reflection_pad3d(const TensorLike& self, const Shape& padding, Location line) {
  static const binding::Twins twins{"aten::reflection_pad3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, padding}, line);
}

Value replication_pad1d(const TensorLike& self, const Shape& padding, Location line) {
  static const binding::Twins twins{"aten::replication_pad1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, padding}, line);
}

Value replication_pad2d(const TensorLike& self, const Shape& padding, Location line) {
  static const binding::Twins twins{"aten::replication_pad2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, padding}, line);
}

Value replication_pad3d(const TensorLike& self, const Shape& padding, Location line) {
  static const binding::Twins twins{"aten::replication_pad3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, padding}, line);
}

Value _pad_circular(const TensorLike& self, const Shape& pad, Location line) {
  static const binding::Twins twins{"aten::_pad_circular.default"};
  return twins.value(nullptr, ArgumentList{self.operand, pad}, line);
}

Value upsample_nearest1d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, scales.value}, line);
}

Value upsample_nearest1d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), scales.value}, line);
}

Value upsample_nearest2d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, scales_h.value, scales_w.value}, line);
}

Value upsample_nearest2d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), scales_h.value, scales_w.value}, line);
}

Value upsample_nearest3d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_d, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, scales_d.value, scales_h.value, scales_w.value}, line);
}

Value upsample_nearest3d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_d, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), scales_d.value, scales_h.value, scales_w.value}, line);
}

Value upsample_nearest1d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest1d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, scale_factors.value}, line);
}

Value upsample_nearest2d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest2d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, scale_factors.value}, line);
}

Value upsample_nearest3d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::upsample_nearest3d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, scale_factors.value}, line);
}

Value _upsample_nearest_exact1d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, scales.value}, line);
}

Value _upsample_nearest_exact1d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), scales.value}, line);
}

Value _upsample_nearest_exact2d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, scales_h.value, scales_w.value}, line);
}

Value _upsample_nearest_exact2d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), scales_h.value, scales_w.value}, line);
}

Value _upsample_nearest_exact3d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_d, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, scales_d.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_nearest_exact3d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_d, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), scales_d.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_nearest_exact1d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact1d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, scale_factors.value}, line);
}

Value _upsample_nearest_exact2d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact2d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, scale_factors.value}, line);
}

Value _upsample_nearest_exact3d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::_upsample_nearest_exact3d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, scale_factors.value}, line);
}

Value upsample_linear1d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales, Location line) {
  static const binding::Twins twins{"aten::upsample_linear1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, align_corners.value, scales.value}, line);
}

Value upsample_linear1d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales, Location line) {
  static const binding::Twins twins{"aten::upsample_linear1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), align_corners.value, scales.value}, line);
}

Value upsample_bilinear2d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_bilinear2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, align_corners.value, scales_h.value, scales_w.value}, line);
}

Value upsample_bilinear2d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_bilinear2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), align_corners.value, scales_h.value, scales_w.value}, line);
}

Value upsample_trilinear3d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_d, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_trilinear3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, align_corners.value, scales_d.value, scales_h.value, scales_w.value}, line);
}

Value upsample_trilinear3d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_d, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_trilinear3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), align_corners.value, scales_d.value, scales_h.value, scales_w.value}, line);
}

Value upsample_linear1d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::upsample_linear1d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, align_corners.value, scale_factors.value}, line);
}

Value upsample_bilinear2d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::upsample_bilinear2d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, align_corners.value, scale_factors.value}, line);
}

Value upsample_trilinear3d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::upsample_trilinear3d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, align_corners.value, scale_factors.value}, line);
}

Value upsample_bicubic2d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_bicubic2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, align_corners.value, scales_h.value, scales_w.value}, line);
}

Value upsample_bicubic2d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::upsample_bicubic2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), align_corners.value, scales_h.value, scales_w.value}, line);
}

Value upsample_bicubic2d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::upsample_bicubic2d.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, align_corners.value, scale_factors.value}, line);
}

Value _upsample_bilinear2d_aa(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_bilinear2d_aa.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, align_corners.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_bilinear2d_aa(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_bilinear2d_aa.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), align_corners.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_bilinear2d_aa(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::_upsample_bilinear2d_aa.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, align_corners.value, scale_factors.value}, line);
}

Value _upsample_bicubic2d_aa(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_bicubic2d_aa.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, align_corners.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_bicubic2d_aa(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_bicubic2d_aa.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), align_corners.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_bicubic2d_aa(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::_upsample_bicubic2d_aa.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, align_corners.value, scale_factors.value}, line);
}

Value _upsample_lanczos2d_aa(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_lanczos2d_aa.default"};
  return twins.value(nullptr, ArgumentList{self.operand, output_size, align_corners.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_lanczos2d_aa(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h, const Optional<double>& scales_w, Location line) {
  static const binding::Twins twins{"aten::_upsample_lanczos2d_aa.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(output_size), align_corners.value, scales_h.value, scales_w.value}, line);
}

Value _upsample_lanczos2d_aa(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line) {
  static const binding::Twins twins{"aten::_upsample_lanczos2d_aa.vec"};
  return twins.value(nullptr, ArgumentList{input.operand, output_size.value, align_corners.value, scale_factors.value}, line);
}

Value grid_sampler(const TensorLike& input, const TensorLike& grid, std::int64_t interpolation_mode, std::int64_t padding_mode, Flag align_corners, Location line) {
  static const binding::Twins twins{"aten::grid_sampler.default"};
  return twins.value(nullptr, ArgumentList{input.operand, grid.operand, interpolation_mode, padding_mode, align_corners.value}, line);
}

Value grid_sampler_2d(const TensorLike& input, const TensorLike& grid, std::int64_t interpolation_mode, std::int64_t padding_mode, Flag align_corners, Location line) {
  static const binding::Twins twins{"aten::grid_sampler_2d.default"};
  return twins.value(nullptr, ArgumentList{input.operand, grid.operand, interpolation_mode, padding_mode, align_corners.value}, line);
}

Value grid_sampler_3d(const TensorLike& input, const TensorLike& grid, std::int64_t interpolation_mode, std::int64_t padding_mode, Flag align_corners, Location line) {
  static const binding::Twins twins{"aten::grid_sampler_3d.default"};
  return twins.value(nullptr, ArgumentList{input.operand, grid.operand, interpolation_mode, padding_mode, align_corners.value}, line);
}

Value affine_grid_generator(const TensorLike& theta, const Shape& size, Flag align_corners, Location line) {
  static const binding::Twins twins{"aten::affine_grid_generator.default"};
  return twins.value(nullptr, ArgumentList{theta.operand, size, align_corners.value}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
