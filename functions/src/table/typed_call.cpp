#include "table/typed_call.hpp"

#include <onnxwright/transaction.hpp>

#include "table/resolve.hpp"

namespace onnxwright::aten::binding {
namespace {

GraphBuilder& builder_of(GraphBuilder* given, Twins twins, ArgumentList arguments, Location where) {
  if (given) return *given;
  for (const Argument& argument : arguments) {
    for (const Item& item : argument.items()) {
      if (item.value() && item.value()->has_value()) return item.value()->builder(where);
    }
  }
  // This throws, in the words that every operator uses for it.
  const Operand nothing(none, where);
  return Transaction(*twins.begin(), {&nothing}).builder();
}

std::string_view choose(Twins twins, ArgumentList arguments) {
  if (twins.size() == 1) return *twins.begin();
  for (const std::string_view name : twins) {
    const Schema* schema = Table::built_in().find(name);
    if (schema && has_tensors_as_declared(*schema, arguments)) return name;
  }
  return *twins.begin();
}

}  // namespace

Values call_typed(GraphBuilder* builder, Twins twins, ArgumentList arguments, Location where) {
  return call(builder_of(builder, twins, arguments, where), choose(twins, arguments), arguments, {},
              where);
}

Dim call_for_size(GraphBuilder* builder, Twins twins, ArgumentList arguments, Location where) {
  const Outcome outcome = Table::built_in().apply(builder_of(builder, twins, arguments, where),
                                                  choose(twins, arguments), arguments, {}, where);
  const Item& size = *outcome.results.at(0).single();
  if (size.value()) return size.value()->builder().dim(*size.value(), where);
  return size.size() ? *size.size() : size.number()->to_integer();
}

Argument unwrap(const Optional<Flag>& flag) {
  return flag.value ? Argument(flag.value->value) : Argument(none);
}

}  // namespace onnxwright::aten::binding
