#include <algorithm>

#include <onnxwright/transaction.hpp>

#include "families.hpp"
#include "table/complex_calls.hpp"
#include "table/resolve.hpp"
#include "toolkit/complex_storage.hpp"

namespace onnxwright::aten {
namespace {

using namespace binding;

constexpr std::string_view default_suffix = ".default";

/// In a call on numbers alone, such as `torch.div(size, 2)`, the first stands for a tensor.
bool needs_a_tensor(const std::vector<Bound>& arguments) {
  const auto has_value = [](const Bound& bound) {
    return bound.argument.first_value().has_value();
  };
  return !arguments.empty() && std::ranges::none_of(arguments, has_value) &&
         arguments.front().slot->kind == Slot::Kind::Tensor && arguments.front().argument.single();
}

Operands run(GraphBuilder& builder, const Call& call) {
  const Implementation& implementation = call.entry->implementation;
  if (std::ranges::any_of(call.arguments, involves_complex)) {
    return run_on_complex(builder, implementation, call.arguments);
  }
  if (!needs_a_tensor(call.arguments)) return implementation.body(Reader(builder, call.arguments));
  std::vector<Bound> arguments = call.arguments;
  arguments.front().argument = builder.value(arguments.front().argument);
  return implementation.body(Reader(builder, arguments));
}

/// The argument that the schema or the call says result `position` is written to, if any.
const Bound* destination_of(const Call& call, std::size_t position) {
  if (position < call.destinations.size()) return &call.destinations[position];
  const std::vector<Slot>& results = call.entry->schema().results;
  if (position >= results.size() || !results[position].is_written) return nullptr;
  const auto found = std::ranges::find_if(call.arguments, [&](const Bound& bound) {
    return bound.slot->alias == results[position].alias;
  });
  return found == call.arguments.end() ? nullptr : &*found;
}

Outcome with_writes(const Call& call, Operands results) {
  Outcome outcome{.schema = &call.entry->schema()};
  const auto write = [&](const Bound& to, Operand& result, std::optional<std::size_t> position) {
    if (!to.argument.value() || !result.value()) return;
    result = lowering::converted_like(*result.value(), *to.argument.value());
    outcome.writes.push_back({*to.given, *result.value(), position});
  };

  const Implementation& implementation = call.entry->implementation;
  const auto unreturned = implementation.positions_of(implementation.written_parameters);
  if (unreturned.size() > results.size()) throw Error("the lowering returns too few values");
  const std::size_t count = results.size() - unreturned.size();
  for (std::size_t i = 0; i < unreturned.size(); ++i) {
    write(call.arguments[unreturned[i]], results[count + i], std::nullopt);
  }
  results.resize(count, none);
  for (std::size_t i = 0; i < count; ++i) {
    if (const Bound* to = destination_of(call, i)) write(*to, results[i], i);
  }
  outcome.results = std::move(results);
  return outcome;
}

/// A line for each tensor among the arguments.
std::string describe(const Call& call) {
  std::string lines;
  for (const auto& [slot, argument, given] : call.arguments) {
    if (slot->kind != Slot::Kind::Tensor || argument.is_absent()) continue;
    lines += "\n  " + slot->name + ": " + to_string(argument);
  }
  return lines;
}

Outcome apply_within(const Transaction& transaction, GraphBuilder& builder, const Entries& entries,
                     std::string_view name, ArgumentList arguments, const Keywords& keywords) {
  Call call = binding::resolve(entries, name, arguments, keywords);
  for (Bound& bound : call.arguments) {
    if (bound.argument.weight()) bound.argument = builder.value(bound.argument);
  }
  if (name.ends_with(default_suffix)) name.remove_suffix(default_suffix.size());
  if (!call.entry) transaction.fail(std::string(name) + ": " + call.problem);
  try {
    return with_writes(call, run(builder, call));
  } catch (Error& error) {
    std::string message = std::string(name) + ": " + error.what();
    if (typeid(error) == typeid(Error)) transaction.fail(message + describe(call));
    // The builder's errors, of a class of their own, end in the line. Some list operands before it.
    if (std::ranges::count(message, '\n') <= 1) {
      message.insert(std::min(message.find('\n'), message.size()), describe(call));
    }
    error = Error(message);
    throw;
  }
}

}  // namespace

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
  return apply_within(Transaction(builder, where), builder, *entries_, name, arguments, keywords);
}

Values Table::call(GraphBuilder& builder, std::string_view name, ArgumentList arguments,
                   const Keywords& keywords, Location where) const {
  const Transaction transaction(builder, where);
  const Outcome outcome = apply_within(transaction, builder, *entries_, name, arguments, keywords);
  Values values;
  values.reserve(outcome.results.size());
  for (const Operand& result : outcome.results) {
    const bool is_ready = result.is_absent() || result.value();
    values.push_back(is_ready ? result.first_value() : builder.value(result));
  }
  return values;
}

const Schema* Table::resolve(std::string_view name, ArgumentList arguments,
                             const Keywords& keywords) const {
  const Entry* entry = binding::resolve(*entries_, name, arguments, keywords).entry;
  return entry ? &entry->schema() : nullptr;
}

const Schema* Table::find(std::string_view name) const {
  const Entry* entry = entries_->only_overload(name);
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
