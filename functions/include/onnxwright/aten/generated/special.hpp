// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::lgamma(Tensor self) -> Tensor`
Value lgamma(const TensorLike& self, Location line = Location::current());

/// `aten::special_gammaln(Tensor self) -> Tensor`
Value special_gammaln(const TensorLike& self, Location line = Location::current());

/// `aten::mvlgamma(Tensor self, int p) -> Tensor`
Value mvlgamma(const TensorLike& self, std::int64_t p, Location line = Location::current());

/// `aten::special_multigammaln(Tensor self, int p) -> Tensor`
Value special_multigammaln(const TensorLike& self, std::int64_t p, Location line = Location::current());

/// `aten::digamma(Tensor self) -> Tensor`
Value digamma(const TensorLike& self, Location line = Location::current());

/// `aten::special_digamma(Tensor self) -> Tensor`
Value special_digamma(const TensorLike& self, Location line = Location::current());

/// `aten::special_psi(Tensor self) -> Tensor`
Value special_psi(const TensorLike& self, Location line = Location::current());

/// `aten::polygamma(int n, Tensor self) -> Tensor`
Value polygamma(std::int64_t n, const TensorLike& self, Location line = Location::current());

/// `aten::special_polygamma(int n, Tensor self) -> Tensor`
Value special_polygamma(std::int64_t n, const TensorLike& self, Location line = Location::current());

/// `aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`
Value polygamma_(const TensorLike& self, std::int64_t n, Location line = Location::current());

/// `aten::special_zeta(Tensor self, Tensor other) -> Tensor`
/// `aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor`
/// `aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor`
Value special_zeta(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::igamma(Tensor self, Tensor other) -> Tensor`
Value igamma(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::special_gammainc(Tensor self, Tensor other) -> Tensor`
Value special_gammainc(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::igammac(Tensor self, Tensor other) -> Tensor`
Value igammac(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::special_gammaincc(Tensor self, Tensor other) -> Tensor`
Value special_gammaincc(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::erfinv(Tensor self) -> Tensor`
Value erfinv(const TensorLike& self, Location line = Location::current());

/// `aten::special_erfinv(Tensor self) -> Tensor`
Value special_erfinv(const TensorLike& self, Location line = Location::current());

/// `aten::special_erfcx(Tensor self) -> Tensor`
Value special_erfcx(const TensorLike& self, Location line = Location::current());

/// `aten::special_ndtr(Tensor self) -> Tensor`
Value special_ndtr(const TensorLike& self, Location line = Location::current());

/// `aten::special_log_ndtr(Tensor self) -> Tensor`
Value special_log_ndtr(const TensorLike& self, Location line = Location::current());

/// `aten::special_ndtri(Tensor self) -> Tensor`
Value special_ndtri(const TensorLike& self, Location line = Location::current());

/// `aten::special_entr(Tensor self) -> Tensor`
Value special_entr(const TensorLike& self, Location line = Location::current());

/// `aten::special_xlog1py(Tensor self, Tensor other) -> Tensor`
/// `aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor`
/// `aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor`
Value special_xlog1py(const Operand& self, const Operand& other, Location line = Location::current());

/// `aten::special_bessel_j0(Tensor self) -> Tensor`
Value special_bessel_j0(const TensorLike& self, Location line = Location::current());

/// `aten::special_bessel_j1(Tensor self) -> Tensor`
Value special_bessel_j1(const TensorLike& self, Location line = Location::current());

/// `aten::special_bessel_y0(Tensor self) -> Tensor`
Value special_bessel_y0(const TensorLike& self, Location line = Location::current());

/// `aten::special_bessel_y1(Tensor self) -> Tensor`
Value special_bessel_y1(const TensorLike& self, Location line = Location::current());

/// `aten::i0(Tensor self) -> Tensor`
Value i0(const TensorLike& self, Location line = Location::current());

/// `aten::special_i0(Tensor self) -> Tensor`
Value special_i0(const TensorLike& self, Location line = Location::current());

/// `aten::special_modified_bessel_i0(Tensor self) -> Tensor`
Value special_modified_bessel_i0(const TensorLike& self, Location line = Location::current());

/// `aten::special_i1(Tensor self) -> Tensor`
Value special_i1(const TensorLike& self, Location line = Location::current());

/// `aten::special_modified_bessel_i1(Tensor self) -> Tensor`
Value special_modified_bessel_i1(const TensorLike& self, Location line = Location::current());

/// `aten::special_i0e(Tensor self) -> Tensor`
Value special_i0e(const TensorLike& self, Location line = Location::current());

/// `aten::special_i1e(Tensor self) -> Tensor`
Value special_i1e(const TensorLike& self, Location line = Location::current());

/// `aten::special_modified_bessel_k0(Tensor self) -> Tensor`
Value special_modified_bessel_k0(const TensorLike& self, Location line = Location::current());

/// `aten::special_modified_bessel_k1(Tensor self) -> Tensor`
Value special_modified_bessel_k1(const TensorLike& self, Location line = Location::current());

/// `aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor`
Value special_scaled_modified_bessel_k0(const TensorLike& x, Location line = Location::current());

/// `aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor`
Value special_scaled_modified_bessel_k1(const TensorLike& x, Location line = Location::current());

/// `aten::special_spherical_bessel_j0(Tensor x) -> Tensor`
Value special_spherical_bessel_j0(const TensorLike& x, Location line = Location::current());

/// `aten::special_airy_ai(Tensor x) -> Tensor`
Value special_airy_ai(const TensorLike& x, Location line = Location::current());

/// `aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_chebyshev_polynomial_t(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_chebyshev_polynomial_u(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_chebyshev_polynomial_v(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_chebyshev_polynomial_w(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_shifted_chebyshev_polynomial_t(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_shifted_chebyshev_polynomial_u(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_shifted_chebyshev_polynomial_v(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_shifted_chebyshev_polynomial_w(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor`
/// `aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_hermite_polynomial_h(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor`
/// `aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_hermite_polynomial_he(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor`
/// `aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_laguerre_polynomial_l(const Operand& x, const Operand& n, Location line = Location::current());

/// `aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor`
/// `aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor`
/// `aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor`
Value special_legendre_polynomial_p(const Operand& x, const Operand& n, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

/// `prims::lgamma(Tensor self) -> Tensor`
Value lgamma(const TensorLike& self, Location line = Location::current());

/// `prims::digamma(Tensor self) -> Tensor`
Value digamma(const TensorLike& self, Location line = Location::current());

/// `prims::zeta(Tensor self, Tensor other) -> Tensor`
Value zeta(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::igamma(Tensor self, Tensor other) -> Tensor`
Value igamma(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::igammac(Tensor self, Tensor other) -> Tensor`
Value igammac(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `prims::erf_inv(Tensor self) -> Tensor`
Value erf_inv(const TensorLike& self, Location line = Location::current());

/// `prims::erfcx(Tensor self) -> Tensor`
Value erfcx(const TensorLike& self, Location line = Location::current());

/// `prims::ndtri(Tensor self) -> Tensor`
Value ndtri(const TensorLike& self, Location line = Location::current());

/// `prims::bessel_j0(Tensor self) -> Tensor`
Value bessel_j0(const TensorLike& self, Location line = Location::current());

/// `prims::bessel_j1(Tensor self) -> Tensor`
Value bessel_j1(const TensorLike& self, Location line = Location::current());

/// `prims::bessel_i0(Tensor self) -> Tensor`
Value bessel_i0(const TensorLike& self, Location line = Location::current());

/// `prims::bessel_i1(Tensor self) -> Tensor`
Value bessel_i1(const TensorLike& self, Location line = Location::current());

/// `prims::bessel_i0e(Tensor self) -> Tensor`
Value bessel_i0e(const TensorLike& self, Location line = Location::current());

/// `prims::bessel_i1e(Tensor self) -> Tensor`
Value bessel_i1e(const TensorLike& self, Location line = Location::current());

/// `prims::spherical_bessel_j0(Tensor self) -> Tensor`
Value spherical_bessel_j0(const TensorLike& self, Location line = Location::current());

}  // namespace onnxwright::aten::prims

// NOLINTEND
