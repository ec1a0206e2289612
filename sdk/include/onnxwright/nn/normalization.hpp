#pragma once

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

struct NormOptions {
  double eps = 1e-5;
  /// Whether there is a weight, and a bias if `bias` says so too.
  bool affine = true;
  bool bias = true;
};

/// What the norms share: a learned scale and shift.
class Norm : public Module {
 public:
  std::optional<Parameter> weight;
  std::optional<Parameter> bias;

 protected:
  Norm(Module* parent, const std::string& name, std::string class_name, std::int64_t features,
       const NormOptions& options);

  std::int64_t features_;
  double eps_;
};

/// Normalizes axis 1 by stored statistics, as PyTorch's BatchNorm1d, 2d and 3d do after `eval()`.
class BatchNorm : public Norm {
 public:
  BatchNorm(Module* parent, const std::string& name, std::int64_t channels,
            const NormOptions& options = {});

  Value operator()(Value x, Location where = Location::current()) const;

  Parameter running_mean;
  Parameter running_var;
  Parameter num_batches_tracked;
};

/// Normalizes the last axis to a mean of 0 and a variance of 1.
class LayerNorm : public Norm {
 public:
  LayerNorm(Module* parent, const std::string& name, std::int64_t features,
            const NormOptions& options = {});

  Value operator()(Value x, Location where = Location::current()) const;
};

/// Normalizes the last axis to a mean square of 1. It has no bias.
class RMSNorm : public Norm {
 public:
  RMSNorm(Module* parent, const std::string& name, std::int64_t features,
          const NormOptions& options = {});

  Value operator()(Value x, Location where = Location::current()) const;
};

/// Normalizes each group of channels, along axis 1, together with all later axes.
class GroupNorm : public Norm {
 public:
  GroupNorm(Module* parent, const std::string& name, std::int64_t groups, std::int64_t channels,
            const NormOptions& options = {});

  Value operator()(Value x, Location where = Location::current()) const;

 private:
  std::int64_t groups_;
};

}  // namespace onnxwright::nn
