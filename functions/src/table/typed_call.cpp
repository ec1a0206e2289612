#include "table/typed_call.hpp"

#include <algorithm>

#include "table/apply.hpp"

namespace onnxwright::aten::binding {

Twins::Twins(std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    entries_.at(count_++) = Table::built_in().entries_->only_overload(name);
  }
}

Value Twins::value(GraphBuilder* builder, ArgumentList arguments, Location where) const {
  const Transaction transaction(builder_of(builder, arguments, where), where);
  return value_of(transaction, apply(transaction, arguments).results.at(0));
}

Values Twins::values(GraphBuilder* builder, ArgumentList arguments, Location where) const {
  const Transaction transaction(builder_of(builder, arguments, where), where);
  return values_of(transaction, apply(transaction, arguments));
}

Dim Twins::size(GraphBuilder* builder, ArgumentList arguments, Location where) const {
  const Transaction transaction(builder_of(builder, arguments, where), where);
  const Outcome outcome = apply(transaction, arguments);
  const Item& size = *outcome.results.at(0).single();
  if (size.value()) return transaction.builder().dim(*size.value());
  return size.size() ? *size.size() : size.number()->to_integer();
}

GraphBuilder& Twins::builder_of(GraphBuilder* given, ArgumentList arguments, Location where) const {
  if (given) return *given;
  for (const Argument& argument : arguments) {
    for (const Item& item : argument.items()) {
      if (item.value() && item.value()->has_value()) return item.value()->builder(where);
    }
  }
  // This throws, in the words that every operator uses for it.
  const Operand nothing(none, where);
  return Transaction(entries_[0]->name(), {&nothing}).builder();
}

Outcome Twins::apply(const Transaction& transaction, ArgumentList arguments) const {
  const auto twins = std::span(entries_).first(count_);
  const auto suited = std::ranges::find_if(twins, [&](const Entry* twin) {
    return count_ == 1 || has_tensors_as_declared(twin->schema(), arguments);
  });
  const Entry& entry = suited == twins.end() ? *twins.front() : **suited;
  return binding::apply(transaction, entry.name(), bind(entry, arguments, {}));
}

Argument unwrap(const Optional<Flag>& flag) {
  return flag.value ? Argument(flag.value->value) : Argument(none);
}

}  // namespace onnxwright::aten::binding
