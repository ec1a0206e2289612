#include "table/apply.hpp"

#include <algorithm>

#include "table/complex_calls.hpp"
#include "toolkit/complex_storage.hpp"

namespace onnxwright::aten::binding {
namespace {

constexpr std::string_view default_suffix = ".default";

/// In a call on numbers alone, such as `torch.div(size, 2)`, the first stands for a tensor.
bool needs_a_tensor(std::span<const Bound> arguments) {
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
  auto arguments = call.arguments;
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

}  // namespace

Outcome apply(const Transaction& transaction, std::string_view name, Call&& call) {
  GraphBuilder& builder = transaction.builder();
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

Value value_of(const Transaction& transaction, const Operand& result) {
  const bool is_ready = result.is_absent() || result.value();
  return is_ready ? result.first_value() : transaction.builder().value(result);
}

Values values_of(const Transaction& transaction, const Outcome& outcome) {
  Values values;
  values.reserve(outcome.results.size());
  for (const Operand& result : outcome.results) values.push_back(value_of(transaction, result));
  return values;
}

}  // namespace onnxwright::aten::binding
