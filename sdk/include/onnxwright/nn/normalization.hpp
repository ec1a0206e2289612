#pragma once

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// For each kind of `Norm`.
struct NormOptions {
  /// Added to the variance, or the mean square, under the root.
  double eps = 1e-5;
  /// Whether there is a weight, and a bias if `bias` says so too.
  bool affine = true;
  bool bias = true;
};

/// What the norms share: a learned scale and shift.
class Norm : public Module {
 public:
  /// Each has a number for each feature or channel, and exists if the options ask for it.
  std::optional<Parameter> weight;
  std::optional<Parameter> bias;

 protected:
  /// Makes the parameters that the options ask for.
  Norm(Module* parent, const std::string& name, std::string class_name, std::int64_t features,
       const NormOptions& options);

  std::int64_t features_;  ///< the number of features or channels
  double eps_;             ///< as in the options
};

/// Normalizes axis 1 by stored statistics, as PyTorch's BatchNorm1d, 2d and 3d do after `eval()`.
class BatchNorm : public Norm {
 public:
  /// The statistics are parameters even if the options are not `affine`.
  BatchNorm(Module* parent, const std::string& name, std::int64_t channels,
            const NormOptions& options = {});

  /// Takes and gives `[batch, channels, ...]`. The statistics are never updated.
  Value operator()(Value x, Location where = Location::current()) const;

  /// Each `[channels]`.
  Parameter running_mean;
  Parameter running_var;
  /// Unused and optional; it is here so that PyTorch's checkpoints load strictly.
  Parameter num_batches_tracked;
};

/// Normalizes the last axis to a mean of 0 and a variance of 1.
class LayerNorm : public Norm {
 public:
  /// `features` is the size of the last axis.
  LayerNorm(Module* parent, const std::string& name, std::int64_t features,
            const NormOptions& options = {});

  /// Takes and gives `[..., features]`.
  Value operator()(Value x, Location where = Location::current()) const;
};

/// Normalizes the last axis to a mean square of 1. It has no bias.
class RMSNorm : public Norm {
 public:
  /// `features` is the size of the last axis. `options.bias` is ignored.
  RMSNorm(Module* parent, const std::string& name, std::int64_t features,
          const NormOptions& options = {});

  /// Takes and gives `[..., features]`.
  Value operator()(Value x, Location where = Location::current()) const;
};

/// Normalizes each group of channels, along axis 1, together with all later axes.
class GroupNorm : public Norm {
 public:
  /// `groups` must divide `channels`, which is checked only when it is applied.
  GroupNorm(Module* parent, const std::string& name, std::int64_t groups, std::int64_t channels,
            const NormOptions& options = {});

  /// Takes and gives `[batch, channels, ...]`.
  Value operator()(Value x, Location where = Location::current()) const;

 private:
  std::int64_t groups_;
};

}  // namespace onnxwright::nn
