// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/special.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value lgamma(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::lgamma.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_gammaln(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_gammaln.default"}, ArgumentList{self.operand}, line)[0];
}

Value mvlgamma(const TensorLike& self, std::int64_t p, Location line) {
  return binding::call_typed(nullptr, {"aten::mvlgamma.default"}, ArgumentList{self.operand, p}, line)[0];
}

Value special_multigammaln(const TensorLike& self, std::int64_t p, Location line) {
  return binding::call_typed(nullptr, {"aten::special_multigammaln.default"}, ArgumentList{self.operand, p}, line)[0];
}

Value digamma(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::digamma.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_digamma(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_digamma.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_psi(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_psi.default"}, ArgumentList{self.operand}, line)[0];
}

Value polygamma(std::int64_t n, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::polygamma.default"}, ArgumentList{n, self.operand}, line)[0];
}

Value special_polygamma(std::int64_t n, const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_polygamma.default"}, ArgumentList{n, self.operand}, line)[0];
}

Value polygamma_(const TensorLike& self, std::int64_t n, Location line) {
  return binding::call_typed(nullptr, {"aten::polygamma_.default"}, ArgumentList{self.operand, n}, line)[0];
}

Value special_zeta(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::special_zeta.default", "aten::special_zeta.self_scalar", "aten::special_zeta.other_scalar"}, ArgumentList{self, other}, line)[0];
}

Value igamma(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::igamma.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value special_gammainc(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::special_gammainc.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value igammac(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::igammac.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value special_gammaincc(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::special_gammaincc.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value erfinv(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::erfinv.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_erfinv(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_erfinv.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_erfcx(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_erfcx.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_ndtr(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_ndtr.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_log_ndtr(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_log_ndtr.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_ndtri(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_ndtri.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_entr(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_entr.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_xlog1py(const Operand& self, const Operand& other, Location line) {
  return binding::call_typed(nullptr, {"aten::special_xlog1py.default", "aten::special_xlog1py.self_scalar", "aten::special_xlog1py.other_scalar"}, ArgumentList{self, other}, line)[0];
}

Value special_bessel_j0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_bessel_j0.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_bessel_j1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_bessel_j1.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_bessel_y0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_bessel_y0.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_bessel_y1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_bessel_y1.default"}, ArgumentList{self.operand}, line)[0];
}

Value i0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::i0.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_i0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_i0.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_modified_bessel_i0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_modified_bessel_i0.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_i1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_i1.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_modified_bessel_i1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_modified_bessel_i1.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_i0e(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_i0e.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_i1e(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_i1e.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_modified_bessel_k0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_modified_bessel_k0.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_modified_bessel_k1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::special_modified_bessel_k1.default"}, ArgumentList{self.operand}, line)[0];
}

Value special_scaled_modified_bessel_k0(const TensorLike& x, Location line) {
  return binding::call_typed(nullptr, {"aten::special_scaled_modified_bessel_k0.default"}, ArgumentList{x.operand}, line)[0];
}

Value special_scaled_modified_bessel_k1(const TensorLike& x, Location line) {
  return binding::call_typed(nullptr, {"aten::special_scaled_modified_bessel_k1.default"}, ArgumentList{x.operand}, line)[0];
}

Value special_spherical_bessel_j0(const TensorLike& x, Location line) {
  return binding::call_typed(nullptr, {"aten::special_spherical_bessel_j0.default"}, ArgumentList{x.operand}, line)[0];
}

Value special_airy_ai(const TensorLike& x, Location line) {
  return binding::call_typed(nullptr, {"aten::special_airy_ai.default"}, ArgumentList{x.operand}, line)[0];
}

Value special_chebyshev_polynomial_t(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_chebyshev_polynomial_t.default", "aten::special_chebyshev_polynomial_t.x_scalar", "aten::special_chebyshev_polynomial_t.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_chebyshev_polynomial_u(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_chebyshev_polynomial_u.default", "aten::special_chebyshev_polynomial_u.x_scalar", "aten::special_chebyshev_polynomial_u.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_chebyshev_polynomial_v(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_chebyshev_polynomial_v.default", "aten::special_chebyshev_polynomial_v.x_scalar", "aten::special_chebyshev_polynomial_v.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_chebyshev_polynomial_w(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_chebyshev_polynomial_w.default", "aten::special_chebyshev_polynomial_w.x_scalar", "aten::special_chebyshev_polynomial_w.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_shifted_chebyshev_polynomial_t(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_shifted_chebyshev_polynomial_t.default", "aten::special_shifted_chebyshev_polynomial_t.x_scalar", "aten::special_shifted_chebyshev_polynomial_t.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_shifted_chebyshev_polynomial_u(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_shifted_chebyshev_polynomial_u.default", "aten::special_shifted_chebyshev_polynomial_u.x_scalar", "aten::special_shifted_chebyshev_polynomial_u.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_shifted_chebyshev_polynomial_v(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_shifted_chebyshev_polynomial_v.default", "aten::special_shifted_chebyshev_polynomial_v.x_scalar", "aten::special_shifted_chebyshev_polynomial_v.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_shifted_chebyshev_polynomial_w(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_shifted_chebyshev_polynomial_w.default", "aten::special_shifted_chebyshev_polynomial_w.x_scalar", "aten::special_shifted_chebyshev_polynomial_w.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_hermite_polynomial_h(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_hermite_polynomial_h.default", "aten::special_hermite_polynomial_h.x_scalar", "aten::special_hermite_polynomial_h.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_hermite_polynomial_he(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_hermite_polynomial_he.default", "aten::special_hermite_polynomial_he.x_scalar", "aten::special_hermite_polynomial_he.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_laguerre_polynomial_l(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_laguerre_polynomial_l.default", "aten::special_laguerre_polynomial_l.x_scalar", "aten::special_laguerre_polynomial_l.n_scalar"}, ArgumentList{x, n}, line)[0];
}

Value special_legendre_polynomial_p(const Operand& x, const Operand& n, Location line) {
  return binding::call_typed(nullptr, {"aten::special_legendre_polynomial_p.default", "aten::special_legendre_polynomial_p.x_scalar", "aten::special_legendre_polynomial_p.n_scalar"}, ArgumentList{x, n}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value lgamma(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::lgamma.default"}, ArgumentList{self.operand}, line)[0];
}

Value digamma(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::digamma.default"}, ArgumentList{self.operand}, line)[0];
}

Value zeta(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::zeta.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value igamma(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::igamma.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value igammac(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"prims::igammac.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value erf_inv(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::erf_inv.default"}, ArgumentList{self.operand}, line)[0];
}

Value erfcx(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::erfcx.default"}, ArgumentList{self.operand}, line)[0];
}

Value ndtri(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::ndtri.default"}, ArgumentList{self.operand}, line)[0];
}

Value bessel_j0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::bessel_j0.default"}, ArgumentList{self.operand}, line)[0];
}

Value bessel_j1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::bessel_j1.default"}, ArgumentList{self.operand}, line)[0];
}

Value bessel_i0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::bessel_i0.default"}, ArgumentList{self.operand}, line)[0];
}

Value bessel_i1(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::bessel_i1.default"}, ArgumentList{self.operand}, line)[0];
}

Value bessel_i0e(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::bessel_i0e.default"}, ArgumentList{self.operand}, line)[0];
}

Value bessel_i1e(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::bessel_i1e.default"}, ArgumentList{self.operand}, line)[0];
}

Value spherical_bessel_j0(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"prims::spherical_bessel_j0.default"}, ArgumentList{self.operand}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
