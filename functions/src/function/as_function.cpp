#include <unordered_map>

#include <onnxwright/aten/as_function.hpp>
#include <onnxwright/transaction.hpp>

#include "function/outline.hpp"

namespace onnxwright::aten {

using namespace outlining;

Function as_function(std::string_view name, const Arguments& arguments, const Keywords& keywords,
                     const FunctionOptions& options, Location where) {
  const Pattern pattern(options.lowerings ? *options.lowerings : Table::built_in(), name, arguments,
                        keywords);
  int opset = options.opset;
  for (const Operand& example : pattern.examples()) {
    if (opset == 0 && example.value()) opset = example.value()->builder(where).opset();
  }
  return outline(pattern, opset == 0 ? default_opset : opset, where).function;
}

struct FunctionCalls::Cache {
  /// Nothing for a call that is lowered in place.
  std::unordered_map<std::string, std::optional<Outline>> outlines;
};

FunctionCalls::FunctionCalls(const Table& table)
    : table_(table), cache_(std::make_unique<Cache>()) {}
FunctionCalls::FunctionCalls(FunctionCalls&& other) noexcept = default;
FunctionCalls::~FunctionCalls() = default;

Outcome FunctionCalls::apply(GraphBuilder& builder, std::string_view name,
                             const Arguments& arguments, const Keywords& keywords, Location where) {
  const Transaction transaction(builder, where);
  const Pattern pattern(table_, name, arguments, keywords);
  const auto [entry, is_new] = cache_->outlines.try_emplace(pattern.describe(pattern.inputs()) +
                                                            std::to_string(builder.opset()));
  std::optional<Outline>& found = entry->second;
  try {
    if (is_new) found = outline(pattern, builder.opset(), where);
  } catch (const Error&) {
    found.reset();  // In place it either works, or fails with the caller's own types.
  }
  if (!found || !found->is_worth_calling) return table_.apply(builder, name, arguments, keywords);
  Outcome outcome = found->outcome(builder.call(found->function, pattern.examples()));
  outcome.schema = pattern.schema();
  return outcome;
}

}  // namespace onnxwright::aten
