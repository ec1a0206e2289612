// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/vision.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten::torchvision {

Value nms(const TensorLike& dets, const TensorLike& scores, double iou_threshold, Location line) {
  static const binding::Twins twins{"torchvision::nms.default"};
  return twins.value(nullptr, ArgumentList{dets.operand, scores.operand, iou_threshold}, line);
}

Value roi_align(const TensorLike& input, const TensorLike& rois, double spatial_scale, const Dim& pooled_height, const Dim& pooled_width, std::int64_t sampling_ratio, Flag aligned, Location line) {
  static const binding::Twins twins{"torchvision::roi_align.default"};
  return twins.value(nullptr, ArgumentList{input.operand, rois.operand, spatial_scale, pooled_height, pooled_width, sampling_ratio, aligned.value}, line);
}

std::array<Value, 2> roi_pool(const TensorLike& input, const TensorLike& rois, double spatial_scale, const Dim& pooled_height, const Dim& pooled_width, Location line) {
  static const binding::Twins twins{"torchvision::roi_pool.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{input.operand, rois.operand, spatial_scale, pooled_height, pooled_width}, line));
}

Value deform_conv2d(const TensorLike& input, const TensorLike& weight, const TensorLike& offset, const TensorLike& mask, const TensorLike& bias, const Dim& stride_h, const Dim& stride_w, const Dim& pad_h, const Dim& pad_w, const Dim& dilation_h, const Dim& dilation_w, const Dim& groups, const Dim& offset_groups, Flag use_mask, Location line) {
  static const binding::Twins twins{"torchvision::deform_conv2d.default"};
  return twins.value(nullptr, ArgumentList{input.operand, weight.operand, offset.operand, mask.operand, bias.operand, stride_h, stride_w, pad_h, pad_w, dilation_h, dilation_w, groups, offset_groups, use_mask.value}, line);
}

}  // namespace onnxwright::aten::torchvision

// NOLINTEND
