#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <onnxwright/function.hpp>

namespace onnxwright {

struct OperatorSchema;

/// Keys and their texts, in order.
using Metadata = std::vector<std::pair<std::string, std::string>>;

/// Is told how many bytes have been written so far, and how many there will be. With external
/// weights it counts only those; a model's text is not counted.
using Progress = Callback<void(std::uint64_t done, std::uint64_t total)>;

/// For `Model::load` and `from_proto`.
struct LoadOptions {
  /// Custom operators to check and infer; see `<onnxwright/schema.hpp>`.
  std::span<const OperatorSchema* const> operators{};
};

/// Where `Model::save` puts the weights.
enum class Weights : std::uint8_t {
  Automatic,  ///< in the model's file if that fits protobuf's 2 GB, else as `External`
  Embedded,   ///< in the model's file, or throw
  External,   ///< in `PATH.data`, aligned for mapping; tensors under 1 KB stay in the model
};

/// For `Model::save`.
struct SaveOptions {
  /// By default one file, if the model fits in one.
  Weights weights = Weights::Automatic;
};

/// A finished ONNX model. Immutable, cheap to copy, and independent of its builder.
class Model {
 public:
  /// The most bytes that one protobuf message holds.
  static constexpr std::size_t max_serialized_size = INT32_MAX;

  /// Reads a model of any opset, as it is, and infers all its types. The names `*.onnxtxt` and
  /// `*.onnxtext` mean ONNX's text format. Weights stay in their files, mapped.
  static Model load(const std::string& path, const LoadOptions& options = {});

  /// That of the main graph.
  const std::string& name() const;
  /// The model's own doc string and metadata; the main graph's are in `graph()`.
  const std::string& doc() const;
  const Metadata& metadata() const;
  /// Names and types, in order. Inputs that have default values are included.
  std::vector<Parameter> inputs() const;
  std::vector<Parameter> outputs() const;

  /// The version of `ai.onnx`.
  int opset() const;

  /// Each domain that it imports, with the version; `ai.onnx` is the empty domain.
  std::vector<std::pair<std::string, int>> opsets() const;

  /// Its nodes and values; see `<onnxwright/view.hpp>`.
  GraphView graph() const;

  /// Its local functions, callees first.
  const std::vector<Function>& functions() const;

  /// One of them. Throws if there is none such.
  const Function& function(const std::string& domain, const std::string& name,
                           const std::string& overload = {}) const;

  /// The model with the calls of all its functions, or of the chosen ones, replaced by their nodes.
  Model with_functions_inlined() const;
  Model with_functions_inlined(Callback<bool(const Function&)> chosen) const;

  /// The model at another version of `ai.onnx`. Throws if it cannot mean the same there.
  Model at_opset(int version) const;

  /// The model as a function, whose `Constant` nodes hold the weights.
  Function as_function(const std::string& domain, const std::string& name) const;

  /// The number of nodes, with those of subgraphs and without those of functions.
  std::size_t node_count() const;

  /// The size of `serialize()`, found without reading any weight.
  std::size_t serialized_size() const;

  /// The bytes of its `ModelProto`, weights included. Throws past `max_serialized_size`.
  std::string serialize() const;

  /// The model in ONNX's text format, for reading: tensors of 1 KB or more are only named.
  std::string to_text() const;

  /// Streams the model to a file, as text if the name says so (see `load`). If this fails or is
  /// killed, `path` still holds a whole model: the earlier one or this one.
  void save(const std::string& path, const SaveOptions& options = {}) const;
  void save(const std::string& path, const SaveOptions& options, Progress progress) const;

 private:
  friend struct detail::Access;
  explicit Model(std::shared_ptr<const detail::Store> store) : store_(std::move(store)) {}

  std::shared_ptr<const detail::Store> store_;
};

/// Loads a model file of any size and runs ONNX's checker on it, with the full check. Throws for
/// the first fault.
void check_model_file(const std::string& path);

}  // namespace onnxwright
