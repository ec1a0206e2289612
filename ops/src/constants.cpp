#include <onnxwright/constants.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/producer.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright {

Value constant_like(Value like, const Operand& literal) {
  const Transaction transaction(like.builder(literal.location()), literal.location());
  if (literal.value()) transaction.fail("constant_like: expected a literal, got a value");
  if (like.type().is_typed()) return transaction.builder().value(literal, like.dtype());
  // Only a literal that the builder types itself, as an operand, is checked again at each call.
  // The sequence is never used, so it is dropped.
  const Value unused = op::SequenceConstruct({like, literal});
  return producer_of(unused)->inputs[1];
}

bool is_constant(Value value, Location where) { return value.constant(where).has_value(); }

}  // namespace onnxwright
