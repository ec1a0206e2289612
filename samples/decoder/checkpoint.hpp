#pragma once

#include <optional>
#include <random>
#include <string>

#include <onnxwright/safetensors.hpp>

namespace decoder {

/// The weights of one model, each handed out once, as float32.
class Checkpoint {
 public:
  /// Makes up weights from a fixed seed.
  Checkpoint() = default;

  /// Maps the safetensors of a Hugging Face folder.
  explicit Checkpoint(const std::string& folder);

  /// Throws if the weight is missing or has another shape.
  onnxwright::Tensor take(const std::string& name, const onnxwright::Sizes& shape);

  /// Drops a weight that some checkpoints save although it is tied. Throws if it differs.
  void drop_copy(const std::string& name, const onnxwright::Tensor& original);

  /// Throws if a weight is left over, since the model would then not be the checkpoint's.
  void check_all_taken() const;

 private:
  std::optional<onnxwright::StateDict> stored_;
  std::mt19937 random_{1};  // NOLINT(bugprone-random-generator-seed): runs must repeat
};

}  // namespace decoder
