// Normalizations, dropout, losses, gradients and optimizers.

#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

/// Each statistic has the shape of the running mean.
void batch_normalization(Inference& node) {
  keep_shape(node);
  for (std::size_t i = 1; node.shape(3) && i < node.output_count(); ++i) {
    if (!node.output(i).has_shape()) node.set_shape(i, *node.shape(3));
  }
}

void check_groups(Inference& node) {
  const std::int64_t groups = positive_attribute(node, "num_groups");
  const Shape* shape = node.shape(0);
  if (!shape) return;
  if (shape->size() < 2) throw Error("the input needs an axis of channels");
  if (provably_different((*shape)[1] % groups, 0)) {
    throw Error(std::to_string(groups) + " groups do not divide " + to_string((*shape)[1]) +
                " channels");
  }
}

// libonnx checks only that it is not too small.
void check_axis(Inference& node) {
  if (node.shape(0)) normalize_axis(node.int_attribute("axis"), node.shape(0)->size());
}

bool has_one_output(const Inference& node) { return node.output_count() == 1; }

void dropout(Inference& node) {
  keep_shape(node);
  if (node.shape(0)) node.set_shape(1, *node.shape(0));
}

void loss(Inference& node) {
  const std::string reduction = node.string_attribute("reduction");
  if (reduction == "mean" || reduction == "sum") return node.set_shape(0, {});
  if (reduction != "none") throw Error("reduction must be none, sum or mean, got " + reduction);
  if (node.shape(1)) node.set_shape(0, *node.shape(1));
}

/// The inputs start with the values that the gradients are taken at.
void gradient(Inference& node) {
  for (std::size_t i = 0; i < node.output_count(); ++i) node.set_output(i, node.input(i));
}

/// After the rate and the step, each tensor comes with its gradient and `States` running values.
template <std::size_t States>
void check_optimizer(Inference& node) {
  const std::size_t tensors = node.output_count() / (1 + States);
  if (node.output_count() == tensors * (1 + States) &&
      node.input_count() == 2 + tensors * (2 + States)) {
    return;
  }
  throw Error("each tensor needs " + std::to_string(2 + States) + " operands and " +
              std::to_string(1 + States) + " outputs");
}

constexpr Rule rules[] = {
    {"BatchNormalization", batch_normalization},
    {"GroupNormalization", keep_shape, check_groups},
    {"InstanceNormalization", keep_shape},
    {"LayerNormalization", keep_shape, check_axis, 1, has_one_output},
    {"MeanVarianceNormalization", keep_shape},
    {"RMSNormalization", nullptr, check_axis},
    {"Dropout", dropout},
    {"NegativeLogLikelihoodLoss", loss},
    {"SoftmaxCrossEntropyLoss", loss},
    {"Gradient", gradient},
    {"Adagrad", nullptr, check_optimizer<1>},
    {"Adam", nullptr, check_optimizer<2>},
    {"Momentum", nullptr, check_optimizer<1>},
};

}  // namespace

std::span<const Rule> training_rules() { return rules; }

}  // namespace onnxwright::detail
