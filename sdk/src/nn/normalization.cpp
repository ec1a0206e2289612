#include <onnxwright/aten.hpp>
#include <onnxwright/nn/normalization.hpp>

#include "nn/layer.hpp"

namespace onnxwright::nn {
namespace {

const Weight* pointer_to(const std::optional<Parameter>& parameter) {
  return parameter ? &*parameter : nullptr;
}

}  // namespace

Norm::Norm(Module* parent, const std::string& name, std::string class_name, std::int64_t features,
           const NormOptions& options)
    : Module(parent, name, std::move(class_name)), features_(features), eps_(options.eps) {
  if (options.affine) weight.emplace(this, "weight", Sizes{features});
  if (options.affine && options.bias) bias.emplace(this, "bias", Sizes{features});
}

BatchNorm::BatchNorm(Module* parent, const std::string& name, std::int64_t channels,
                     const NormOptions& options)
    : Norm(parent, name, "BatchNorm", channels, options),
      running_mean(this, "running_mean", {channels}),
      running_var(this, "running_var", {channels}),
      num_batches_tracked(this, "num_batches_tracked", {},
                          {.dtype = DType::Int64, .is_optional = true}) {}

Value BatchNorm::operator()(Value x, Location where) const {
  return run_layer(*this, x, &running_mean, where, [&](Value input) {
    return aten::batch_norm(input, operand_of(weight), operand_of(bias), running_mean, running_var,
                            /*training=*/false, /*momentum=*/0, eps_, /*cudnn_enabled=*/false);
  });
}

LayerNorm::LayerNorm(Module* parent, const std::string& name, std::int64_t features,
                     const NormOptions& options)
    : Norm(parent, name, "LayerNorm", features, options) {}

Value LayerNorm::operator()(Value x, Location where) const {
  return run_layer(*this, x, pointer_to(weight), where, [&](Value input) {
    return aten::layer_norm(input, {features_}, operand_of(weight), operand_of(bias), eps_);
  });
}

RMSNorm::RMSNorm(Module* parent, const std::string& name, std::int64_t features,
                 const NormOptions& options)
    : Norm(parent, name, "RMSNorm", features, {options.eps, options.affine, false}) {}

Value RMSNorm::operator()(Value x, Location where) const {
  return run_layer(*this, x, pointer_to(weight), where, [&](Value input) {
    return aten::rms_norm(input, {features_}, operand_of(weight), eps_);
  });
}

GroupNorm::GroupNorm(Module* parent, const std::string& name, std::int64_t groups,
                     std::int64_t channels, const NormOptions& options)
    : Norm(parent, name, "GroupNorm", channels, options), groups_(groups) {}

Value GroupNorm::operator()(Value x, Location where) const {
  return run_layer(*this, x, pointer_to(weight), where, [&](Value input) {
    return aten::group_norm(input, groups_, operand_of(weight), operand_of(bias), eps_);
  });
}

}  // namespace onnxwright::nn
