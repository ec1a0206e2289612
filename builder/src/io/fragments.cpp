#include "io/fragments.hpp"

#include <algorithm>

#include <absl/strings/escaping.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "io/ir_version.hpp"
#include "io/messages.hpp"

namespace onnxwright::detail {

namespace {

/// A part of each scope from the outermost to `id`, as in `["layers.0", "attn"]`.
std::string list_along_path(const Store& store, ScopeId id, std::string_view ScopeRecord::* part) {
  std::vector<std::string> entries;
  for (; id != root_scope; id = store.scopes[id].parent) {
    entries.push_back(absl::StrCat("\"", absl::Utf8SafeCEscape(store.scopes[id].*part), "\""));
  }
  return absl::StrCat("[", absl::StrJoin(entries.rbegin(), entries.rend(), ", "), "]");
}

}  // namespace

Fragments::Fragments(const Store& top)
    : ir_version_(top.ir_version > 0 ? top.ir_version : ir_version_for(top.opsets)) {
  if (top.keep_overloads || top.signature) return;
  const auto is_overload = [](const Function& function) {
    return !function.signature().overload.empty();
  };
  if (std::ranges::none_of(top.functions, is_overload)) return;
  absl::flat_hash_map<std::pair<std::string, std::string>, int> bearers;
  for (const Function& function : top.functions) {
    ++bearers[{function.signature().domain, function.signature().name}];
  }
  for (const Function& function : top.functions) {
    const FunctionSignature& signature = function.signature();
    if (signature.overload.empty() || bearers[{signature.domain, signature.name}] == 1) continue;
    std::string name = absl::StrCat(signature.name, "_", signature.overload);
    while (!bearers.try_emplace({signature.domain, name}, 1).second) name += '_';
    aliases_[name_of(signature)] = name;
  }
}

ValueTexts& Fragments::texts_of(const Store& store) {
  ValueTexts& texts = texts_[&store];
  texts.names.resize(store.values.size());
  texts.types.resize(store.facts.size());
  return texts;
}

std::string_view Fragments::keep(const google::protobuf::MessageLite& message) {
  const std::span<char> bytes = arena_.allocate(message.ByteSizeLong());
  std::ignore =
      message.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(bytes.data()));
  return {bytes.data(), bytes.size()};
}

std::string_view Fragments::type(const Type& type, bool with_symbols) {
  needs_ir_version(ir_version_for(type));
  ScratchMessages scratch;
  auto& message = scratch.make<onnx::TypeProto>();
  write_type(type, [&](const Dim& size) { return with_symbols ? to_string(size) : ""; }, message);
  return keep(message);
}

std::string encode_denoted_type(const Type& type, const std::vector<std::string>& denotations) {
  onnx::TypeProto message;
  write_type(type, [](const Dim& size) { return to_string(size); }, message);
  if (!denotations.front().empty()) message.set_denotation(denotations.front());
  const int rank = message.tensor_type().shape().dim_size();
  for (int axis = 0; axis < rank && axis + 1 < std::ssize(denotations); ++axis) {
    if (denotations[axis + 1].empty()) continue;
    message.mutable_tensor_type()->mutable_shape()->mutable_dim(axis)->set_denotation(
        denotations[axis + 1]);
  }
  return message.SerializeAsString();
}

std::string_view Fragments::uncached_attribute(const Attribute& attribute) {
  needs_ir_version(ir_version_for(attribute.value));
  ScratchMessages scratch;
  auto& message = scratch.make<onnx::AttributeProto>();
  write_attribute(attribute, message);
  return keep(message);
}

std::string_view Fragments::attribute(const Attribute& attribute) {
  const auto [entry, added] = attributes_.try_emplace(&attribute);
  if (added) entry->second = uncached_attribute(attribute);
  return entry->second;
}

const std::pair<std::string, std::string>& Fragments::scope_lists(const Store& store,
                                                                  ScopeId scope) {
  const auto [entry, added] = scope_lists_.try_emplace(&store.scopes[scope]);
  if (added) {
    entry->second = {list_along_path(store, scope, &ScopeRecord::class_name),
                     list_along_path(store, scope, &ScopeRecord::name)};
  }
  return entry->second;
}

const std::string* Fragments::alias(const FunctionSignature& function) const {
  if (aliases_.empty()) return nullptr;
  const auto found = aliases_.find(name_of(function));
  return found == aliases_.end() ? nullptr : &found->second;
}

}  // namespace onnxwright::detail
