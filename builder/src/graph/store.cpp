#include "graph/store.hpp"

#include <algorithm>

#include "graph/hashing.hpp"
#include "graph/spelling.hpp"

namespace onnxwright::detail {

std::string source_line(Location location) {
  std::string_view file = location.file_name();
  file.remove_prefix(file.find_last_of('/') + 1);
  return std::string(file) + ":" + std::to_string(location.line());
}

void Notes::set(const std::string& key, std::string text) {
  const auto found = std::ranges::find(metadata, key, &std::pair<std::string, std::string>::first);
  if (found == metadata.end()) {
    metadata.emplace_back(key, std::move(text));
  } else {
    found->second = std::move(text);
  }
}

const AttributeValue* AttributeSet::find(std::string_view name) const {
  const auto found = std::ranges::find(entries, name, &Attribute::name);
  return found == entries.end() ? nullptr : &found->value;
}

bool AttributeSet::has_reference() const {
  return std::ranges::any_of(entries,
                             [](const Attribute& entry) { return entry.value.reference(); });
}

std::size_t AttributeSet::hash() const {
  std::size_t hash = 0;
  for (const auto& [name, value] : entries) {
    hash = combine_hashes(combine_hashes(hash, std::hash<std::string>()(name)), value.hash());
  }
  return hash;
}

const Tensor* Store::tensor_of(ValueId id) const {
  const ValueRecord& value = values[id];
  if (value.role == Role::Initializer)
    return value.detail->tensor ? &*value.detail->tensor : nullptr;
  if (value.role != Role::Result || !nodes[value.producer].op->is("Constant")) return nullptr;
  const AttributeValue* attribute = nodes[value.producer].attributes->find("value");
  return attribute ? attribute->list<Tensor>().data() : nullptr;
}

std::vector<Parameter> Store::parameters(std::span<const ValueId> ids) const {
  std::vector<Parameter> parameters;
  parameters.reserve(ids.size());
  for (const ValueId id : ids) {
    parameters.emplace_back(Spelling::of_value(*this, id).str(), type_of(id));
    parameters.back().is_absent = values[id].role == Role::Skipped;
  }
  return parameters;
}

}  // namespace onnxwright::detail
