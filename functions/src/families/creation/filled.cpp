// Tensors that hold one number everywhere. An `empty` one holds zeros.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Value zeros(GraphBuilder& builder, const Shape& size, DType dtype) {
  return filled(builder, size, 0, dtype_or(dtype, DType::Float32));
}

Complex complex_zeros(GraphBuilder& builder, const Shape& size, DType dtype) {
  return parts_of(zeros(builder, size, part_dtype(dtype)));
}

}  // namespace

void define_filled(Table& table) {
  table
      .add(
          "aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? "
          "device=None, bool? pin_memory=None) -> Tensor",
          zeros)
      .on_complex(complex_zeros);
}

}  // namespace onnxwright::lowering
