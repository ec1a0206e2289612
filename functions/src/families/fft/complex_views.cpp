// Between complex tensors and their parts.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Value unchanged(Value self) { return self; }

Value needs_complex(Value) { throw Error("the tensor must be complex"); }

Complex complex(Value real, Value imag) {
  if (real.dtype() != imag.dtype()) throw Error("the parts must have one dtype");
  return {real, imag};
}

Complex polar(Value abs, Value angle) { return Complex{cos(angle), sin(angle)} * abs; }

}  // namespace

void define_complex_views(Table& table) {
  table.add("aten::view_as_complex(Tensor(a) self) -> Tensor(a)", view_as_complex)
      .also("aten::view_as_complex_copy");
  table.add("aten::view_as_real(Tensor(a) self) -> Tensor(a)", needs_complex)
      .also("aten::view_as_real_copy")
      .on_complex(view_as_real);
  table.add("aten::real(Tensor(a) self) -> Tensor(a)", unchanged).on_complex(real_part);
  table.add("aten::imag(Tensor(a) self) -> Tensor(a)", needs_complex).on_complex(imaginary_part);
  table.add("aten::conj(Tensor(a) self) -> Tensor(a)", unchanged)
      .also("aten::_conj")
      .also("aten::_conj_copy")
      .also("aten::conj_physical(Tensor self) -> Tensor")
      .also("aten::_conj_physical(Tensor self) -> Tensor")
      .on_complex(conjugate);
  table.add("aten::resolve_conj(Tensor(a) self) -> Tensor(a)", unchanged)
      .also("aten::resolve_neg")
      .on_complex(unchanged);
  table.add("aten::complex(Tensor real, Tensor imag) -> Tensor", complex);
  table.add("aten::polar(Tensor abs, Tensor angle) -> Tensor", polar);
}

}  // namespace onnxwright::lowering
