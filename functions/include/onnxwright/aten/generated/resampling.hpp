// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`
Value pad(const TensorLike& self, const Shape& pad, Text mode = "constant", const Optional<double>& value = none, Location line = Location::current());

/// `aten::_pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor`
Value _pad_enum(const TensorLike& self, const Shape& pad, std::int64_t mode, const Optional<double>& value = none, Location line = Location::current());

/// `aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`
Value constant_pad_nd(const TensorLike& self, const Shape& pad, const Operand& value = 0, Location line = Location::current());

/// `aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
Value reflection_pad1d(const TensorLike& self, const Shape& padding, Location line = Location::current());

/// `aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
Value reflection_pad2d(const TensorLike& self, const Shape& padding, Location line = Location::current());

/// `aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
Value reflection_pad3d(const TensorLike& self, const Shape& padding, Location line = Location::current());

/// `aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
Value replication_pad1d(const TensorLike& self, const Shape& padding, Location line = Location::current());

/// `aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
Value replication_pad2d(const TensorLike& self, const Shape& padding, Location line = Location::current());

/// `aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
Value replication_pad3d(const TensorLike& self, const Shape& padding, Location line = Location::current());

/// `aten::_pad_circular(Tensor self, SymInt[] pad) -> Tensor`
Value _pad_circular(const TensorLike& self, const Shape& pad, Location line = Location::current());

/// `aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
Value upsample_nearest1d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales = none, Location line = Location::current());

/// `aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
Value upsample_nearest1d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales = none, Location line = Location::current());

/// `aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_nearest2d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_nearest2d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_nearest3d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_d = none, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_nearest3d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_d = none, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
Value upsample_nearest1d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
Value upsample_nearest2d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
Value upsample_nearest3d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
Value _upsample_nearest_exact1d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales = none, Location line = Location::current());

/// `aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
Value _upsample_nearest_exact1d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales = none, Location line = Location::current());

/// `aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_nearest_exact2d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_nearest_exact2d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_nearest_exact3d(const TensorLike& self, const Shape& output_size, const Optional<double>& scales_d = none, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_nearest_exact3d(const TensorLike& self, std::initializer_list<Dim> output_size, const Optional<double>& scales_d = none, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
Value _upsample_nearest_exact1d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
Value _upsample_nearest_exact2d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
Value _upsample_nearest_exact3d(const TensorLike& input, const Optional<Shape>& output_size, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`
Value upsample_linear1d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales = none, Location line = Location::current());

/// `aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`
Value upsample_linear1d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales = none, Location line = Location::current());

/// `aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_bilinear2d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_bilinear2d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_trilinear3d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_d = none, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_trilinear3d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_d = none, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
Value upsample_linear1d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
Value upsample_bilinear2d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
Value upsample_trilinear3d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_bicubic2d(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value upsample_bicubic2d(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
Value upsample_bicubic2d(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_bilinear2d_aa(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_bilinear2d_aa(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
Value _upsample_bilinear2d_aa(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_bicubic2d_aa(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_bicubic2d_aa(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
Value _upsample_bicubic2d_aa(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_lanczos2d_aa(const TensorLike& self, const Shape& output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
Value _upsample_lanczos2d_aa(const TensorLike& self, std::initializer_list<Dim> output_size, Flag align_corners, const Optional<double>& scales_h = none, const Optional<double>& scales_w = none, Location line = Location::current());

/// `aten::_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
Value _upsample_lanczos2d_aa(const TensorLike& input, const Optional<Shape>& output_size, Flag align_corners, const Optional<std::vector<double>>& scale_factors, Location line = Location::current());

/// `aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
Value grid_sampler(const TensorLike& input, const TensorLike& grid, std::int64_t interpolation_mode, std::int64_t padding_mode, Flag align_corners, Location line = Location::current());

/// `aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
Value grid_sampler_2d(const TensorLike& input, const TensorLike& grid, std::int64_t interpolation_mode, std::int64_t padding_mode, Flag align_corners, Location line = Location::current());

/// `aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
Value grid_sampler_3d(const TensorLike& input, const TensorLike& grid, std::int64_t interpolation_mode, std::int64_t padding_mode, Flag align_corners, Location line = Location::current());

/// `aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`
Value affine_grid_generator(const TensorLike& theta, const Shape& size, Flag align_corners, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
