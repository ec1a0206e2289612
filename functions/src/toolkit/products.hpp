#pragma once

#include <onnxwright/aten/complex.hpp>

namespace onnxwright::lowering {

/// `torch.matmul` of two tensors of one dtype, of any rank from 1 and empty or not.
Value matrix_product(Value a, Value b);
aten::Complex matrix_product(const aten::Complex& a, const aten::Complex& b);

}  // namespace onnxwright::lowering
