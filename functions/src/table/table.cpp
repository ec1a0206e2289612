#include "families.hpp"
#include "table/apply.hpp"

namespace onnxwright::aten {

using namespace binding;

Table::Table() : Table(built_in().entries_.get()) {}
Table::Table(const Entries* fallback) : entries_(std::make_unique<Entries>()) {
  entries_->fallback = fallback;
}
Table::Table(Table&& other) noexcept = default;
Table& Table::operator=(Table&& other) noexcept = default;
Table::~Table() = default;

const Table& Table::built_in() {
  static const Table table = [] {
    Table filled(nullptr);
    lowering::define_all(filled);
    return filled;
  }();
  return table;
}

Definition Table::add(std::string_view schema, Body body) {
  Implementation& implementation = entries_->implementations.emplace_back(Implementation{body});
  implementation.first = &entries_->add(std::string(schema), implementation);
  return {*entries_, implementation};
}

void Table::begin_family(std::string_view name) { entries_->family = name; }

Outcome Table::apply(GraphBuilder& builder, std::string_view name, ArgumentList arguments,
                     const Keywords& keywords, Location where) const {
  const Transaction transaction(builder, where);
  return binding::apply(transaction, name, binding::resolve(*entries_, name, arguments, keywords));
}

Values Table::call(GraphBuilder& builder, std::string_view name, ArgumentList arguments,
                   const Keywords& keywords, Location where) const {
  const Transaction transaction(builder, where);
  const Outcome outcome =
      binding::apply(transaction, name, binding::resolve(*entries_, name, arguments, keywords));
  return values_of(transaction, outcome);
}

const Schema* Table::resolve(std::string_view name, ArgumentList arguments,
                             const Keywords& keywords) const {
  const Entry* entry = binding::resolve(*entries_, name, arguments, keywords).entry;
  return entry ? &entry->schema() : nullptr;
}

std::vector<Overload> Table::overloads() const {
  std::vector<Overload> overloads;
  if (entries_->fallback) overloads = built_in().overloads();
  for (const Entry& entry : entries_->all) {
    const Implementation& implementation = entry.implementation;
    overloads.push_back(
        {entry.line, &entry.schema(), entry.family,
         implementation.complex_body.is_set() || !implementation.split_parameters.empty()});
  }
  return overloads;
}

Values call(GraphBuilder& builder, std::string_view name, ArgumentList arguments,
            const Keywords& keywords, Location where) {
  return Table::built_in().call(builder, name, arguments, keywords, where);
}

}  // namespace onnxwright::aten
