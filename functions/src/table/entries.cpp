#include "table/entries.hpp"

#include <algorithm>

namespace onnxwright::aten {
namespace binding {
namespace {

bool is_read(const Slot& slot) { return slot.kind != Slot::Kind::Placement; }

/// The schema without its marks of shared memory, such as `(a)`.
std::string without_aliases(std::string schema) {
  for (std::size_t at = 0; (at = schema.find("Tensor(", at)) != std::string::npos;) {
    at += std::string_view("Tensor").size();
    schema.erase(at, schema.find(')', at) + 1 - at);
  }
  return schema;
}

std::vector<std::size_t> positions_in(const Schema& schema, std::string_view names) {
  std::vector<std::size_t> positions;
  const std::vector<Slot>& slots = schema.parameters;
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(' '));
    names.remove_prefix(std::min(names.size(), name.size() + 1));
    const auto found = std::ranges::find(slots, name, &Slot::name);
    if (found == slots.end()) {
      throw Error(schema.name + " has no parameter '" + std::string(name) + "'");
    }
    positions.push_back(std::count_if(slots.begin(), found, is_read));
  }
  return positions;
}

void check_arity(const Body& body, const Schema& schema) {
  const std::size_t count = std::ranges::count_if(schema.parameters, is_read);
  if (!body.is_set() || body.arity() == count) return;
  throw Error("the lowering of " + schema.name + " takes " + std::to_string(body.arity()) +
              " arguments, but its schema passes " + std::to_string(count));
}

}  // namespace

std::vector<std::size_t> Implementation::positions_of(std::string_view names) const {
  return names.empty() ? std::vector<std::size_t>() : positions_in(first->schema(), names);
}

const Schema& Entry::parse() const {
  const std::scoped_lock lock(parsing_);
  if (schema_) return *schema_;
  Schema parsed(line);
  check_arity(implementation.body, parsed);
  check_arity(implementation.complex_body, parsed);
  const Schema& naming = implementation.first == this ? parsed : implementation.first->schema();
  positions_in(naming, implementation.split_parameters);
  positions_in(naming, implementation.written_parameters);
  schema_ = std::move(parsed);
  is_parsed_.store(true, std::memory_order_release);
  return *schema_;
}

OverloadName::OverloadName(std::string_view name) : base(name.substr(0, name.find('.'))) {
  if (base.size() < name.size()) overload = name.substr(base.size() + 1);
}

const Entry& Entries::add(std::string line, const Implementation& implementation) {
  const Entry& entry = all.emplace_back(std::move(line), family, implementation);
  std::vector<const Entry*>& overloads = by_base[OverloadName(entry.name()).base];
  if (std::ranges::contains(overloads, entry.name(), &Entry::name)) {
    const std::string name(entry.name());
    all.pop_back();
    throw Error(name + " already has a lowering in this table");
  }
  overloads.push_back(&entry);
  return entry;
}

std::vector<const Entry*> Entries::overloads_of(std::string_view base) const {
  std::vector<const Entry*> overloads;
  for (const Entries* table = this; table != nullptr; table = table->fallback) {
    const auto found = table->by_base.find(base);
    if (found == table->by_base.end()) continue;
    overloads.insert(overloads.end(), found->second.begin(), found->second.end());
  }
  return overloads;
}

const Entry* Entries::only_overload(std::string_view name) const {
  const auto [base, overload] = OverloadName(name);
  if (overload.empty()) return nullptr;
  if (overload == "default") name = base;
  const Entry* only = nullptr;
  for (const Entries* table = this; table != nullptr; table = table->fallback) {
    const auto found = table->by_base.find(base);
    if (found == table->by_base.end()) continue;
    const auto entry = std::ranges::find(found->second, name, &Entry::name);
    if (entry == found->second.end()) continue;
    if (only) return nullptr;
    only = *entry;
  }
  return only;
}

}  // namespace binding

Definition& Definition::also(std::string_view schema) {
  std::string line(schema);
  if (!line.contains('(')) {
    const binding::Entry& first = *implementation_.first;
    const std::string signature = first.line.substr(first.name().size());
    const bool copies = binding::OverloadName(schema).base.ends_with("_copy");
    line += copies ? binding::without_aliases(signature) : signature;
  }
  entries_.add(std::move(line), implementation_);
  return *this;
}

Definition& Definition::on_parts(std::string_view parameters) {
  implementation_.split_parameters = parameters;
  return *this;
}

Definition& Definition::on_complex(binding::Body body) {
  implementation_.complex_body = body;
  return *this;
}

Definition& Definition::writes(std::string_view parameters) {
  implementation_.written_parameters = parameters;
  return *this;
}

}  // namespace onnxwright::aten
