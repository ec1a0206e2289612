// Numbers read from tensors, and the assertions that exported programs make about them.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Dim size(Value self, std::int64_t dim) { return self.size(dim); }

/// A value has no layout of its own, so it counts as contiguous.
Dim stride(Value self, std::int64_t dim) {
  Dim step = 1;
  for (const Dim& later : sizes_between(self, wrap_axis(dim, self.rank()) + 1, self.rank())) {
    step = step * max(later, 1);
  }
  return step;
}

Operand item(Value self) {
  const Value element = reshape(self, {});
  if (element.dtype() == DType::Bool) return element;
  if (is_floating(element.dtype())) return cast(element, DType::Float64);
  return self.builder().dim(cast(element, DType::Int64));
}

Value is_nonzero(Value self) { return cast(reshape(self, {}), DType::Bool); }

}  // namespace

void define_sizes(Table& table) {
  table.add("aten::sym_size.int(Tensor self, int dim) -> SymInt", size)
      .also("aten::size.int(Tensor self, int dim) -> int")
      .on_parts();
  table.add("aten::sym_numel(Tensor self) -> SymInt", element_count).on_parts();
  table.add("aten::sym_stride.int(Tensor self, int dim) -> SymInt", stride).on_parts();
  table.add("aten::sym_storage_offset(Tensor self) -> SymInt", [](Value) { return Dim(0); })
      .on_parts();
  table
      .add("aten::sym_is_contiguous(Tensor self, MemoryFormat memory_format=0) -> SymBool",
           [](Value) { return Scalar(true); })
      .on_parts();
  table.add("aten::item(Tensor self) -> Scalar", item).also("aten::_local_scalar_dense");
  table.add("aten::is_nonzero(Tensor self) -> bool", is_nonzero).on_complex([](Value self) {
    return is_nonzero(converted(self, DType::Bool));
  });

  // ONNX has no assertion. These restate what tracing assumed, and bear on no result.
  table.add("aten::_assert_scalar(Scalar self, str assert_msg) -> ()",
            [](const Operand&, std::string_view) {});
  table.add("aten::_assert_async(Tensor self) -> ()", [](Value) {});
  table.add("aten::_assert_async.msg(Tensor self, str assert_msg) -> ()",
            [](Value, std::string_view) {});
  constexpr auto ignore_metadata = [](Value, const Operand&, const Operand&, DType) {};
  table
      .add(
          "aten::_assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, "
          "ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()",
          ignore_metadata)
      .on_complex(ignore_metadata);
  table
      .add("aten::sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()",
           [](const Operand&, const Operand&, const Operand&) {})
      .also("aten::sym_constrain_range_for_size");
}

}  // namespace onnxwright::lowering
