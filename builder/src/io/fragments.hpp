#pragma once

#include <string>
#include <string_view>

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>
#include <google/protobuf/message_lite.h>

#include "graph/spelling.hpp"

namespace onnxwright::detail {

/// The names and encoded types of one store's values, by their numbers; null until first needed.
struct ValueTexts {
  std::vector<std::string_view> names;
  std::vector<std::string_view> types;
};

/// The parts of a model's encoding that are needed many times, each made once.
class Fragments {
 public:
  explicit Fragments(const Store& top);

  ValueTexts& texts_of(const Store& store);
  std::string_view keep(const Spelling& name) { return name.kept_in(arena_); }

  /// A `TypeProto`. In a function, whose calls all share it, it holds no symbols.
  std::string_view type(const Type& type, bool with_symbols);

  /// An `AttributeProto` of any kind but a graph.
  std::string_view attribute(const Attribute& attribute);
  /// The same, for one that does not outlive the call.
  std::string_view uncached_attribute(const Attribute& attribute);

  /// The lists of a scope's classes and names, for detailed metadata.
  const std::pair<std::string, std::string>& scope_lists(const Store& store, ScopeId scope);

  /// Whether the function is saved under another name, and without its overload; then that name.
  const std::string* alias(const FunctionSignature& function) const;

  /// Notes a feature that needs at least this IR version.
  void needs_ir_version(int version) { ir_version_ = std::max(ir_version_, version); }

  /// The lowest that the opsets and the features noted so far need.
  int ir_version() const { return ir_version_; }

 private:
  std::string_view keep(const google::protobuf::MessageLite& message);

  int ir_version_;
  TextArena arena_;
  absl::node_hash_map<const Store*, ValueTexts> texts_;
  absl::flat_hash_map<const Attribute*, std::string_view> attributes_;
  absl::flat_hash_map<const ScopeRecord*, std::pair<std::string, std::string>> scope_lists_;
  absl::flat_hash_map<FunctionName, std::string> aliases_;
};

/// A `TypeProto` with the denotations of a `ValueDetail`.
std::string encode_denoted_type(const Type& type, const std::vector<std::string>& denotations);

}  // namespace onnxwright::detail
