#include "nn/layer.hpp"

#include <onnxwright/cast.hpp>
#include <onnxwright/transaction.hpp>

#include "nn/scopes.hpp"

namespace onnxwright::nn {

Value run_layer(const Module& module, Value x, const Weight* weight, Location where,
                Callback<Value(Value)> compute) {
  const Scope scope = open_scope(x.builder(where), module);
  const Transaction transaction(x.builder(), where);
  const DType dtype = x.type().dtype();
  if (!weight || !is_floating(dtype)) return compute(x);
  return cast(compute(cast(x, weight->dtype())), dtype);
}

Operand operand_of(const std::optional<Parameter>& parameter) {
  return parameter ? Operand(*parameter) : Operand(none);
}

}  // namespace onnxwright::nn
