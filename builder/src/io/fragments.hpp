#pragma once

#include <string>
#include <string_view>
#include <tuple>

#include <absl/container/flat_hash_map.h>

#include "graph/store.hpp"

namespace onnxwright::detail {

/// The parts of a model's encoding that many nodes share, each made once. A view is good until the
/// next call.
class Fragments {
 public:
  explicit Fragments(const Store& top);

  /// A `TypeProto`. In a function, whose calls all share it, it holds no symbols.
  std::string_view type(const Facts& facts, bool with_symbols);

  /// An `AttributeProto` of any kind but a graph.
  std::string_view attribute(const Attribute& attribute);

  /// The `metadata_props` fields that a scope gives a node.
  std::string_view scope_metadata(const Store& store, ScopeId scope);

  /// Whether the function is saved under another name, and without its overload; then that name.
  const std::string* alias(const FunctionSignature& function) const;

  /// Notes a feature that needs at least this IR version.
  void needs_ir_version(int version) { ir_version_ = std::max(ir_version_, version); }
  void needs_dtype(DType dtype);

  /// The lowest that the opsets and the features noted so far need.
  int ir_version() const { return ir_version_; }

 private:
  int ir_version_;
  absl::flat_hash_map<std::pair<const Facts*, bool>, std::string> types_;
  absl::flat_hash_map<const Attribute*, std::string> attributes_;
  absl::flat_hash_map<const ScopeRecord*, std::string> scopes_;
  absl::flat_hash_map<std::tuple<std::string_view, std::string_view, std::string_view>, std::string>
      aliases_;
};

/// A `TypeProto` with the denotations of a `ValueDetail`.
std::string encode_denoted_type(const Type& type, const std::vector<std::string>& denotations);

/// An attribute's bytes, for one that does not outlive the call.
std::string encode_attribute(const Attribute& attribute);

}  // namespace onnxwright::detail
