// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/fft.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value view_as_complex(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::view_as_complex.default"}, ArgumentList{self.operand}, line)[0];
}

Value view_as_complex_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::view_as_complex_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value view_as_real(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::view_as_real.default"}, ArgumentList{self.operand}, line)[0];
}

Value view_as_real_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::view_as_real_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value real(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::real.default"}, ArgumentList{self.operand}, line)[0];
}

Value imag(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::imag.default"}, ArgumentList{self.operand}, line)[0];
}

Value conj(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::conj.default"}, ArgumentList{self.operand}, line)[0];
}

Value _conj(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_conj.default"}, ArgumentList{self.operand}, line)[0];
}

Value _conj_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_conj_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value conj_physical(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::conj_physical.default"}, ArgumentList{self.operand}, line)[0];
}

Value _conj_physical(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_conj_physical.default"}, ArgumentList{self.operand}, line)[0];
}

Value resolve_conj(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::resolve_conj.default"}, ArgumentList{self.operand}, line)[0];
}

Value resolve_neg(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::resolve_neg.default"}, ArgumentList{self.operand}, line)[0];
}

Value complex(const TensorLike& real, const TensorLike& imag, Location line) {
  return binding::call_typed(nullptr, {"aten::complex.default"}, ArgumentList{real.operand, imag.operand}, line)[0];
}

Value polar(const TensorLike& abs, const TensorLike& angle, Location line) {
  return binding::call_typed(nullptr, {"aten::polar.default"}, ArgumentList{abs.operand, angle.operand}, line)[0];
}

Value fft_fft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_fft.default"}, ArgumentList{self.operand, n.value, dim, norm.value}, line)[0];
}

Value fft_fftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_fftn.default"}, ArgumentList{self.operand, s.value, dim.value, norm.value}, line)[0];
}

Value fft_fft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_fft2.default"}, ArgumentList{self.operand, s.value, dim, norm.value}, line)[0];
}

Value fft_ifft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_ifft.default"}, ArgumentList{self.operand, n.value, dim, norm.value}, line)[0];
}

Value fft_ifftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_ifftn.default"}, ArgumentList{self.operand, s.value, dim.value, norm.value}, line)[0];
}

Value fft_ifft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_ifft2.default"}, ArgumentList{self.operand, s.value, dim, norm.value}, line)[0];
}

Value fft_rfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_rfft.default"}, ArgumentList{self.operand, n.value, dim, norm.value}, line)[0];
}

Value fft_rfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_rfftn.default"}, ArgumentList{self.operand, s.value, dim.value, norm.value}, line)[0];
}

Value fft_rfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_rfft2.default"}, ArgumentList{self.operand, s.value, dim, norm.value}, line)[0];
}

Value fft_irfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_irfft.default"}, ArgumentList{self.operand, n.value, dim, norm.value}, line)[0];
}

Value fft_irfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_irfftn.default"}, ArgumentList{self.operand, s.value, dim.value, norm.value}, line)[0];
}

Value fft_irfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_irfft2.default"}, ArgumentList{self.operand, s.value, dim, norm.value}, line)[0];
}

Value fft_hfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_hfft.default"}, ArgumentList{self.operand, n.value, dim, norm.value}, line)[0];
}

Value fft_hfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_hfftn.default"}, ArgumentList{self.operand, s.value, dim.value, norm.value}, line)[0];
}

Value fft_hfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_hfft2.default"}, ArgumentList{self.operand, s.value, dim, norm.value}, line)[0];
}

Value fft_ihfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_ihfft.default"}, ArgumentList{self.operand, n.value, dim, norm.value}, line)[0];
}

Value fft_ihfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_ihfftn.default"}, ArgumentList{self.operand, s.value, dim.value, norm.value}, line)[0];
}

Value fft_ihfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_ihfft2.default"}, ArgumentList{self.operand, s.value, dim, norm.value}, line)[0];
}

Value _fft_c2c(const TensorLike& self, const Shape& dim, std::int64_t normalization, Flag forward, Location line) {
  return binding::call_typed(nullptr, {"aten::_fft_c2c.default"}, ArgumentList{self.operand, dim, normalization, forward.value}, line)[0];
}

Value _fft_r2c(const TensorLike& self, const Sizes& dim, std::int64_t normalization, Flag onesided, Location line) {
  return binding::call_typed(nullptr, {"aten::_fft_r2c.default"}, ArgumentList{self.operand, dim, normalization, onesided.value}, line)[0];
}

Value _fft_c2r(const TensorLike& self, const Sizes& dim, std::int64_t normalization, const Dim& last_dim_size, Location line) {
  return binding::call_typed(nullptr, {"aten::_fft_c2r.default"}, ArgumentList{self.operand, dim, normalization, last_dim_size}, line)[0];
}

Value fft_fftshift(const TensorLike& self, const Optional<Sizes>& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_fftshift.default"}, ArgumentList{self.operand, dim.value}, line)[0];
}

Value fft_ifftshift(const TensorLike& self, const Optional<Sizes>& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::fft_ifftshift.default"}, ArgumentList{self.operand, dim.value}, line)[0];
}

Value fft_fftfreq(GraphBuilder& builder, std::int64_t n, double d, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::fft_fftfreq.default"}, ArgumentList{n, d, dtype, none, none, none}, line)[0];
}

Value fft_rfftfreq(GraphBuilder& builder, std::int64_t n, double d, DType dtype, Location line) {
  return binding::call_typed(&builder, {"aten::fft_rfftfreq.default"}, ArgumentList{n, d, dtype, none, none, none}, line)[0];
}

Value stft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length, const Optional<std::int64_t>& win_length, const Operand& window, Flag normalized, const Optional<Flag>& onesided, const Optional<Flag>& return_complex, const Optional<Flag>& align_to_window, Location line) {
  return binding::call_typed(nullptr, {"aten::stft.default"}, ArgumentList{self.operand, n_fft, hop_length.value, win_length.value, window, normalized.value, binding::unwrap(onesided), binding::unwrap(return_complex), binding::unwrap(align_to_window)}, line)[0];
}

Value stft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length, const Optional<std::int64_t>& win_length, const Operand& window, Flag center, Text pad_mode, Flag normalized, const Optional<Flag>& onesided, const Optional<Flag>& return_complex, const Optional<Flag>& align_to_window, Location line) {
  return binding::call_typed(nullptr, {"aten::stft.center"}, ArgumentList{self.operand, n_fft, hop_length.value, win_length.value, window, center.value, pad_mode.value, normalized.value, binding::unwrap(onesided), binding::unwrap(return_complex), binding::unwrap(align_to_window)}, line)[0];
}

Value istft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length, const Optional<std::int64_t>& win_length, const Operand& window, Flag center, Flag normalized, const Optional<Flag>& onesided, const Optional<std::int64_t>& length, Flag return_complex, Location line) {
  return binding::call_typed(nullptr, {"aten::istft.default"}, ArgumentList{self.operand, n_fft, hop_length.value, win_length.value, window, center.value, normalized.value, binding::unwrap(onesided), length.value, return_complex.value}, line)[0];
}

}  // namespace onnxwright::aten

// NOLINTEND
