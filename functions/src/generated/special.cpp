// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/special.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value lgamma(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::lgamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_gammaln(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_gammaln.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value mvlgamma(const TensorLike& self, std::int64_t p, Location line) {
  static const binding::Twins twins{"aten::mvlgamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand, p}, line);
}

Value special_multigammaln(const TensorLike& self, std::int64_t p, Location line) {
  static const binding::Twins twins{"aten::special_multigammaln.default"};
  return twins.value(nullptr, ArgumentList{self.operand, p}, line);
}

Value digamma(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::digamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_digamma(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_digamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_psi(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_psi.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value polygamma(std::int64_t n, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::polygamma.default"};
  return twins.value(nullptr, ArgumentList{n, self.operand}, line);
}

Value special_polygamma(std::int64_t n, const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_polygamma.default"};
  return twins.value(nullptr, ArgumentList{n, self.operand}, line);
}

Value polygamma_(const TensorLike& self, std::int64_t n, Location line) {
  static const binding::Twins twins{"aten::polygamma_.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n}, line);
}

Value special_zeta(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::special_zeta.default", "aten::special_zeta.self_scalar", "aten::special_zeta.other_scalar"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value igamma(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::igamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value special_gammainc(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::special_gammainc.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value igammac(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::igammac.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value special_gammaincc(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::special_gammaincc.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value erfinv(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::erfinv.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_erfinv(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_erfinv.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_erfcx(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_erfcx.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_ndtr(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_ndtr.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_log_ndtr(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_log_ndtr.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_ndtri(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_ndtri.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_entr(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_entr.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_xlog1py(const Operand& self, const Operand& other, Location line) {
  static const binding::Twins twins{"aten::special_xlog1py.default", "aten::special_xlog1py.self_scalar", "aten::special_xlog1py.other_scalar"};
  return twins.value(nullptr, ArgumentList{self, other}, line);
}

Value special_bessel_j0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_bessel_j0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_bessel_j1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_bessel_j1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_bessel_y0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_bessel_y0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_bessel_y1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_bessel_y1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value i0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::i0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_i0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_i0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_modified_bessel_i0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_modified_bessel_i0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_i1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_i1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_modified_bessel_i1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_modified_bessel_i1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_i0e(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_i0e.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_i1e(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_i1e.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_modified_bessel_k0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_modified_bessel_k0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_modified_bessel_k1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::special_modified_bessel_k1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value special_scaled_modified_bessel_k0(const TensorLike& x, Location line) {
  static const binding::Twins twins{"aten::special_scaled_modified_bessel_k0.default"};
  return twins.value(nullptr, ArgumentList{x.operand}, line);
}

Value special_scaled_modified_bessel_k1(const TensorLike& x, Location line) {
  static const binding::Twins twins{"aten::special_scaled_modified_bessel_k1.default"};
  return twins.value(nullptr, ArgumentList{x.operand}, line);
}

Value special_spherical_bessel_j0(const TensorLike& x, Location line) {
  static const binding::Twins twins{"aten::special_spherical_bessel_j0.default"};
  return twins.value(nullptr, ArgumentList{x.operand}, line);
}

Value special_airy_ai(const TensorLike& x, Location line) {
  static const binding::Twins twins{"aten::special_airy_ai.default"};
  return twins.value(nullptr, ArgumentList{x.operand}, line);
}

Value special_chebyshev_polynomial_t(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_chebyshev_polynomial_t.default", "aten::special_chebyshev_polynomial_t.x_scalar", "aten::special_chebyshev_polynomial_t.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_chebyshev_polynomial_u(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_chebyshev_polynomial_u.default", "aten::special_chebyshev_polynomial_u.x_scalar", "aten::special_chebyshev_polynomial_u.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_chebyshev_polynomial_v(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_chebyshev_polynomial_v.default", "aten::special_chebyshev_polynomial_v.x_scalar", "aten::special_chebyshev_polynomial_v.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_chebyshev_polynomial_w(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_chebyshev_polynomial_w.default", "aten::special_chebyshev_polynomial_w.x_scalar", "aten::special_chebyshev_polynomial_w.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_shifted_chebyshev_polynomial_t(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_shifted_chebyshev_polynomial_t.default", "aten::special_shifted_chebyshev_polynomial_t.x_scalar", "aten::special_shifted_chebyshev_polynomial_t.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_shifted_chebyshev_polynomial_u(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_shifted_chebyshev_polynomial_u.default", "aten::special_shifted_chebyshev_polynomial_u.x_scalar", "aten::special_shifted_chebyshev_polynomial_u.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_shifted_chebyshev_polynomial_v(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_shifted_chebyshev_polynomial_v.default", "aten::special_shifted_chebyshev_polynomial_v.x_scalar", "aten::special_shifted_chebyshev_polynomial_v.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_shifted_chebyshev_polynomial_w(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_shifted_chebyshev_polynomial_w.default", "aten::special_shifted_chebyshev_polynomial_w.x_scalar", "aten::special_shifted_chebyshev_polynomial_w.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_hermite_polynomial_h(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_hermite_polynomial_h.default", "aten::special_hermite_polynomial_h.x_scalar", "aten::special_hermite_polynomial_h.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_hermite_polynomial_he(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_hermite_polynomial_he.default", "aten::special_hermite_polynomial_he.x_scalar", "aten::special_hermite_polynomial_he.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_laguerre_polynomial_l(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_laguerre_polynomial_l.default", "aten::special_laguerre_polynomial_l.x_scalar", "aten::special_laguerre_polynomial_l.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

Value special_legendre_polynomial_p(const Operand& x, const Operand& n, Location line) {
  static const binding::Twins twins{"aten::special_legendre_polynomial_p.default", "aten::special_legendre_polynomial_p.x_scalar", "aten::special_legendre_polynomial_p.n_scalar"};
  return twins.value(nullptr, ArgumentList{x, n}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value lgamma(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::lgamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value digamma(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::digamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value zeta(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::zeta.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value igamma(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::igamma.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value igammac(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"prims::igammac.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value erf_inv(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::erf_inv.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value erfcx(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::erfcx.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value ndtri(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::ndtri.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bessel_j0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::bessel_j0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bessel_j1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::bessel_j1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bessel_i0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::bessel_i0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bessel_i1(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::bessel_i1.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bessel_i0e(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::bessel_i0e.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value bessel_i1e(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::bessel_i1e.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value spherical_bessel_j0(const TensorLike& self, Location line) {
  static const binding::Twins twins{"prims::spherical_bessel_j0.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
