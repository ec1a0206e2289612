#pragma once

// PyTorch's rules for the dtype in which mixed operands are computed.

#include <initializer_list>

#include <onnxwright/operand.hpp>

namespace onnxwright {

/// The smallest dtype that holds both, as `torch.promote_types`. Throws if PyTorch has none.
DType promote_types(DType a, DType b);

/// As `torch.result_type`: a tensor with axes outranks one without, which outranks a literal or
/// `Dim`, unless the lesser is of a higher sort (bool, integer, floating). `Unknown` if a value is
/// untyped; the operands must then turn out to have one dtype.
DType result_type(std::initializer_list<const Operand*> operands);

/// The value as `dtype`, with no node if it is already.
Value cast(Value value, DType dtype, Location where = Location::current());

/// The operand as a value of `dtype`, or unchanged if that is `Unknown`.
Operand promoted(GraphBuilder& builder, const Operand& operand, DType dtype);

}  // namespace onnxwright
