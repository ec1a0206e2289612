// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten::torchvision {

/// `torchvision::nms(Tensor dets, Tensor scores, float iou_threshold) -> Tensor`
Value nms(const TensorLike& dets, const TensorLike& scores, double iou_threshold, Location line = Location::current());

/// `torchvision::roi_align(Tensor input, Tensor rois, float spatial_scale, SymInt pooled_height, SymInt pooled_width, int sampling_ratio, bool aligned) -> Tensor`
Value roi_align(const TensorLike& input, const TensorLike& rois, double spatial_scale, const Dim& pooled_height, const Dim& pooled_width, std::int64_t sampling_ratio, Flag aligned, Location line = Location::current());

/// `torchvision::roi_pool(Tensor input, Tensor rois, float spatial_scale, SymInt pooled_height, SymInt pooled_width) -> (Tensor, Tensor)`
std::array<Value, 2> roi_pool(const TensorLike& input, const TensorLike& rois, double spatial_scale, const Dim& pooled_height, const Dim& pooled_width, Location line = Location::current());

/// `torchvision::deform_conv2d(Tensor input, Tensor weight, Tensor offset, Tensor mask, Tensor bias, SymInt stride_h, SymInt stride_w, SymInt pad_h, SymInt pad_w, SymInt dilation_h, SymInt dilation_w, SymInt groups, SymInt offset_groups, bool use_mask) -> Tensor`
Value deform_conv2d(const TensorLike& input, const TensorLike& weight, const TensorLike& offset, const TensorLike& mask, const TensorLike& bias, const Dim& stride_h, const Dim& stride_w, const Dim& pad_h, const Dim& pad_w, const Dim& dilation_h, const Dim& dilation_w, const Dim& groups, const Dim& offset_groups, Flag use_mask, Location line = Location::current());

}  // namespace onnxwright::aten::torchvision

// NOLINTEND
