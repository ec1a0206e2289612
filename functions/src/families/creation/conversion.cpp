// Copies, and changes of dtype. A value has no device and no layout to change.

#include "families/adding.hpp"
#include "families/creation/factories.hpp"

namespace onnxwright::lowering {
namespace {

Value unchanged(Value self) { return self; }

Value to(Value self, DType dtype) {
  return dtype == DType::Unknown ? self : converted(self, dtype);
}

Value copy(Value self, Value src) {
  const Value contents = converted_like(src, self);
  if (!self.type().has_shape()) return op::Expand(contents, op::Shape(self));
  const Value stretched = widened("Expand", view_as_real(contents),
                                  [&](Value wide) { return broadcast(wide, self.shape()); });
  return holds_complex(self) ? view_as_complex(stretched) : stretched;
}

Value chalf(Value self) {
  return from_parts(
      each_part(parts_of(self), [](Value part) { return cast(part, DType::Float16); }));
}

}  // namespace

void define_conversions(Table& table) {
  add_for_any_dtype(table, "aten::alias(Tensor(a) self) -> Tensor(a)", unchanged)
      .also("aten::alias_copy")
      .also("aten::detach")
      .also("aten::detach_copy")
      .also("aten::lift_fresh")
      .also("aten::lift_fresh_copy")
      .also("aten::lift(Tensor self) -> Tensor")
      .also("aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=0) -> Tensor(a)")
      .also("aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor")
      .also("aten::_lazy_clone(Tensor self) -> Tensor")
      .also("aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)")
      .also("aten::_pin_memory(Tensor self, Device? device=None) -> Tensor")
      .also("prims::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor")
      .also("prims::device_put(Tensor a, Device device, bool non_blocking=False) -> Tensor");

  // Whether the result shares memory is the converter's concern, which reads `copy` itself.
  const std::string options =
      "bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)";
  add_for_any_dtype(table, "aten::to.dtype(Tensor(a) self, ScalarType dtype, " + options,
                    [](Value self, DType dtype, bool) { return to(self, dtype); })
      .also("aten::to.device(Tensor(a) self, Device device, ScalarType dtype, " + options)
      .also(
          "aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, "
          "Device? device=None, bool? pin_memory=None, " +
          options);
  add_for_any_dtype(table, "aten::to.other(Tensor(a) self, Tensor other, " + options,
                    [](Value self, Value other, bool) { return converted_like(self, other); });
  add_for_any_dtype(table,
                    factory("aten::_to_copy(Tensor self",
                            ", bool non_blocking=False, MemoryFormat? memory_format=None"),
                    to)
      .also("prims::convert_element_type(Tensor a, ScalarType dtype) -> Tensor");
  add_for_any_dtype(table, "aten::type_as(Tensor self, Tensor other) -> Tensor", converted_like);
  add_for_any_dtype(
      table, "aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor", chalf);
  add_for_any_dtype(table, "aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor",
                    copy);
}

}  // namespace onnxwright::lowering
