#pragma once

// PyTorch's rules for the dtype in which mixed operands are computed.

#include <initializer_list>
#include <string_view>

#include <onnxwright/callback.hpp>
#include <onnxwright/cast.hpp>
#include <onnxwright/operand.hpp>

namespace onnxwright {

/// The smallest dtype that holds both, as `torch.promote_types`. Throws if PyTorch has none.
DType promote_types(DType a, DType b);

/// As `torch.result_type`: a tensor with axes outranks one without, which outranks a literal or
/// `Dim`, unless the lesser is of a higher sort (bool, integer, floating). `Unknown` if a value is
/// untyped; the operands must then turn out to have one dtype.
DType result_type(std::initializer_list<const Operand*> operands);
DType result_type(const Operands& operands);

/// The operand as a value of `dtype`, or unchanged if that is `Unknown`.
Operand promoted(GraphBuilder& builder, const Operand& operand, DType dtype);

/// Two operands as values of their `result_type`.
struct Promoted {
  Value a;      ///< the first operand
  Value b;      ///< the second
  DType dtype;  ///< `Unknown` if either is untyped
};

/// Promotes the operands, of which neither need be a value.
Promoted promote(GraphBuilder& builder, const Operand& a, const Operand& b);

/// Applies `function` to the promoted operands, as one transaction whose errors say `name`.
Value with_promoted(std::string_view name, const Operand& a, const Operand& b,
                    Callback<Value(const Promoted&)> function);

}  // namespace onnxwright
