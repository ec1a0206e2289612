#include "tracing/choices.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

namespace onnxwright::detail {

namespace {

struct Choices {
  std::string_view op;  // or empty, for every operator that has the attribute
  std::string_view attribute;
  std::string_view words;
  int since = 1;
};

// The first row that applies counts.
constexpr Choices table[] = {
    {"", "auto_pad", "NOTSET, SAME_UPPER, SAME_LOWER, VALID"},
    {"BitShift", "direction", "LEFT, RIGHT"},
    {"", "direction", "forward, reverse, bidirectional"},
    {"DepthToSpace", "mode", "DCR, CRD"},
    {"Gelu", "approximate", "none, tanh"},
    {"GridSample", "mode", "linear, nearest, cubic", 20},
    {"GridSample", "mode", "bilinear, nearest, bicubic"},
    {"GridSample", "padding_mode", "zeros, border, reflection"},
    {"NegativeLogLikelihoodLoss", "reduction", "none, sum, mean"},
    {"Pad", "mode", "constant, reflect, edge, wrap", 19},
    {"Pad", "mode", "constant, reflect, edge"},
    {"Resize", "coordinate_transformation_mode",
     "half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, "
     "tf_half_pixel_for_nn, tf_crop_and_resize"},
    {"Resize", "keep_aspect_ratio_policy", "stretch, not_larger, not_smaller"},
    {"Resize", "mode", "nearest, linear, cubic"},
    {"Resize", "nearest_mode", "round_prefer_floor, round_prefer_ceil, floor, ceil"},
    {"RoiAlign", "coordinate_transformation_mode", "half_pixel, output_half_pixel"},
    {"RoiAlign", "mode", "avg, max"},
    {"SoftmaxCrossEntropyLoss", "reduction", "none, sum, mean"},
    {"", "reduction", "none, add, mul, max, min", 18},
    {"", "round_mode", "up, down, nearest"},
    {"TensorScatter", "mode", "linear, circular"},
};

}  // namespace

void check_choice(const Operator& op, std::string_view attribute, const std::string& given) {
  for (const Choices& row : table) {
    if (row.attribute != attribute || row.since > op.version) continue;
    if (!row.op.empty() && row.op != op.schema.name) continue;
    const std::vector<std::string_view> words = absl::StrSplit(row.words, ", ");
    if (std::ranges::contains(words, given)) return;
    throw Error(absl::StrCat("\"", given, "\" is not one of ", row.words));
  }
}

}  // namespace onnxwright::detail
