#pragma once

#include <onnxwright/aten/complex.hpp>

namespace onnxwright::lowering {

/// `torch.matmul` of two tensors of one dtype, of any rank from 1 and empty or not.
Value matrix_product(Value a, Value b);
aten::Complex matrix_product(const aten::Complex& a, const aten::Complex& b);

/// Extends to complex tensors a product that is linear in each of two real ones.
aten::Complex complex_product(const aten::Complex& a, const aten::Complex& b,
                              Callback<Value(Value, Value)> product);

}  // namespace onnxwright::lowering
