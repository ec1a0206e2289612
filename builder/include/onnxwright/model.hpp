#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <onnxwright/function.hpp>

namespace onnxwright {

/// Where `Model::save` puts the weights.
enum class Weights : std::uint8_t {
  Automatic,  ///< in the model's file if that fits protobuf's 2 GB, else as `External`
  Embedded,   ///< in the model's file, or throw
  External,   ///< in `PATH.data`, aligned for mapping; tensors under 1 KB stay in the model
};

struct SaveOptions {
  Weights weights = Weights::Automatic;
};

/// A finished ONNX model. Immutable, cheap to copy, and independent of its builder.
class Model {
 public:
  /// The most bytes that one protobuf message holds.
  static constexpr std::size_t max_serialized_size = INT32_MAX;

  const std::string& name() const;
  std::vector<Parameter> inputs() const;
  std::vector<Parameter> outputs() const;

  /// The version of `ai.onnx`.
  int opset() const;

  /// Every function that the model calls, callees first.
  const std::vector<Function>& functions() const;

  /// The number of nodes, with those of subgraphs and without those of functions.
  std::size_t node_count() const;

  /// The size of `serialize()`, found without reading any weight.
  std::size_t serialized_size() const;

  /// The bytes of its `ModelProto`, weights included. Throws past `max_serialized_size`.
  std::string serialize() const;

  /// Streams the model to a file. If this fails or is killed, `path` still holds a whole model: the
  /// earlier one or this one.
  void save(const std::string& path, const SaveOptions& options = {}) const;

 private:
  friend struct detail::Access;
  explicit Model(std::shared_ptr<const detail::Store> store) : store_(std::move(store)) {}

  std::shared_ptr<const detail::Store> store_;
};

}  // namespace onnxwright
