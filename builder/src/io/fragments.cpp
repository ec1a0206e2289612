#include "io/fragments.hpp"

#include <algorithm>

#include <absl/container/flat_hash_set.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_cat.h>

#include "io/messages.hpp"

namespace onnxwright::detail {

namespace {

/// The IR version that was current when the latest of the opsets came out, and at least 4, from
/// which an initializer need not be an input.
int ir_version_for(const Opsets& opsets) {
  constexpr int first_opset_of_ir[] = {10, 11, 12, 15, 19, 21, 23, 24, 25};  // IR 5 to 13
  constexpr int first_ml_opset_of_ir[] = {2, 2, 2, 3, 4, 5};                 // IR 5 to 10
  const auto lookup = [&](std::string_view domain, std::span<const int> firsts) {
    const auto found = opsets.find(domain);
    const int version = found == opsets.end() ? 0 : found->second;
    return 4 + static_cast<int>(std::ranges::upper_bound(firsts, version) - firsts.begin());
  };
  return std::max(lookup("", first_opset_of_ir), lookup(ml_domain, first_ml_opset_of_ir));
}

std::string in_quotes(std::string_view text) {
  return absl::StrCat("\"", absl::Utf8SafeCEscape(text), "\"");
}

/// Joins what `describe` says of each scope from the outermost to `id`.
template <class Describe>
std::string along_path(const Store& store, ScopeId id, std::string_view separator,
                       const Describe& describe) {
  std::vector<const ScopeRecord*> path;
  for (; id != root_scope; id = store.scopes[id].parent) path.push_back(&store.scopes[id]);
  std::string text;
  for (auto scope = path.rbegin(); scope != path.rend(); ++scope) {
    absl::StrAppend(&text, scope == path.rbegin() ? "" : separator, describe(**scope));
  }
  return text;
}

}  // namespace

Fragments::Fragments(const Store& top)
    : ir_version_(top.ir_version > 0 ? top.ir_version : ir_version_for(top.opsets)) {
  if (top.keep_overloads || top.signature) return;
  absl::flat_hash_map<std::pair<std::string, std::string>, int> bearers;
  for (const Function& function : top.functions) {
    ++bearers[{function.signature().domain, function.signature().name}];
  }
  for (const Function& function : top.functions) {
    const FunctionSignature& signature = function.signature();
    if (signature.overload.empty() || bearers[{signature.domain, signature.name}] == 1) continue;
    std::string name = absl::StrCat(signature.name, "_", signature.overload);
    while (!bearers.try_emplace({signature.domain, name}, 1).second) name += '_';
    aliases_[{signature.domain, signature.name, signature.overload}] = name;
  }
}

void Fragments::needs_dtype(DType dtype) {
  if (dtype >= DType::Float8E4M3FN) needs_ir_version(9);
  if (dtype >= DType::UInt4) needs_ir_version(10);
  if (dtype >= DType::Float4E2M1) needs_ir_version(11);
  if (dtype >= DType::Float8E8M0) needs_ir_version(12);
  if (dtype >= DType::UInt2) needs_ir_version(13);
}

std::string_view Fragments::type(const Facts& facts, bool with_symbols) {
  const auto [entry, added] = types_.try_emplace({facts.plain, with_symbols});
  if (added) {
    onnx::TypeProto message;
    write_type(
        facts.type, [&](const Dim& size) { return with_symbols ? to_string(size) : ""; }, message);
    entry->second = message.SerializeAsString();
    needs_dtype(facts.type.dtype());
    if (facts.type.kind() == Type::Kind::Optional) needs_ir_version(8);
  }
  return entry->second;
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

std::string encode_attribute(const Attribute& attribute) {
  onnx::AttributeProto message;
  write_attribute(attribute, message);
  return message.SerializeAsString();
}

std::string_view Fragments::attribute(const Attribute& attribute) {
  const auto [entry, added] = attributes_.try_emplace(&attribute);
  if (added) entry->second = encode_attribute(attribute);
  return entry->second;
}

std::string_view Fragments::scope_metadata(const Store& store, ScopeId scope) {
  if (scope == root_scope) return {};
  const auto [entry, added] = scopes_.try_emplace(&store.scopes[scope]);
  if (!added) return entry->second;

  onnx::NodeProto fields;
  const auto add = [&](const char* key, std::string text) {
    auto& property = *fields.add_metadata_props();
    property.set_key(key);
    property.set_value(std::move(text));
  };
  add("namespace", along_path(store, scope, "/", [](const ScopeRecord& step) {
        return step.class_name.empty() ? step.name : absl::StrCat(step.name, ": ", step.class_name);
      }));
  if (store.detailed_metadata) {
    const auto list = [&](std::string ScopeRecord::* part) {
      const auto entry_of = [&](const ScopeRecord& step) { return in_quotes(step.*part); };
      return absl::StrCat("[", along_path(store, scope, ", ", entry_of), "]");
    };
    add("pkg.onnxwright.class_hierarchy", list(&ScopeRecord::class_name));
    add("pkg.onnxwright.name_scopes", list(&ScopeRecord::name));
  }
  needs_ir_version(10);
  return entry->second = fields.SerializeAsString();
}

const std::string* Fragments::alias(const FunctionSignature& function) const {
  const auto found = aliases_.find({function.domain, function.name, function.overload});
  return found == aliases_.end() ? nullptr : &found->second;
}

}  // namespace onnxwright::detail
