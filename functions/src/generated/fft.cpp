// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/fft.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value view_as_complex(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::view_as_complex.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value view_as_complex_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::view_as_complex_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value view_as_real(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::view_as_real.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value view_as_real_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::view_as_real_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value real(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::real.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value imag(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::imag.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value conj(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::conj.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _conj(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_conj.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _conj_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_conj_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value conj_physical(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::conj_physical.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _conj_physical(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_conj_physical.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value resolve_conj(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::resolve_conj.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value resolve_neg(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::resolve_neg.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value complex(const TensorLike& real, const TensorLike& imag, Location line) {
  static const binding::Twins twins{"aten::complex.default"};
  return twins.value(nullptr, ArgumentList{real.operand, imag.operand}, line);
}

Value polar(const TensorLike& abs, const TensorLike& angle, Location line) {
  static const binding::Twins twins{"aten::polar.default"};
  return twins.value(nullptr, ArgumentList{abs.operand, angle.operand}, line);
}

Value fft_fft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_fft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n.value, dim, norm.value}, line);
}

Value fft_fftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_fftn.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim.value, norm.value}, line);
}

Value fft_fft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_fft2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim, norm.value}, line);
}

Value fft_ifft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_ifft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n.value, dim, norm.value}, line);
}

Value fft_ifftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_ifftn.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim.value, norm.value}, line);
}

Value fft_ifft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_ifft2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim, norm.value}, line);
}

Value fft_rfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_rfft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n.value, dim, norm.value}, line);
}

Value fft_rfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_rfftn.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim.value, norm.value}, line);
}

Value fft_rfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_rfft2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim, norm.value}, line);
}

Value fft_irfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_irfft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n.value, dim, norm.value}, line);
}

Value fft_irfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_irfftn.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim.value, norm.value}, line);
}

Value fft_irfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_irfft2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim, norm.value}, line);
}

Value fft_hfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_hfft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n.value, dim, norm.value}, line);
}

Value fft_hfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_hfftn.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim.value, norm.value}, line);
}

Value fft_hfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_hfft2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim, norm.value}, line);
}

Value fft_ihfft(const TensorLike& self, const Optional<Dim>& n, std::int64_t dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_ihfft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n.value, dim, norm.value}, line);
}

Value fft_ihfftn(const TensorLike& self, const Optional<Shape>& s, const Optional<Sizes>& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_ihfftn.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim.value, norm.value}, line);
}

Value fft_ihfft2(const TensorLike& self, const Optional<Shape>& s, const Sizes& dim, const Optional<std::string_view>& norm, Location line) {
  static const binding::Twins twins{"aten::fft_ihfft2.default"};
  return twins.value(nullptr, ArgumentList{self.operand, s.value, dim, norm.value}, line);
}

Value _fft_c2c(const TensorLike& self, const Shape& dim, std::int64_t normalization, Flag forward, Location line) {
  static const binding::Twins twins{"aten::_fft_c2c.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, normalization, forward.value}, line);
}

Value _fft_r2c(const TensorLike& self, const Sizes& dim, std::int64_t normalization, Flag onesided, Location line) {
  static const binding::Twins twins{"aten::_fft_r2c.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, normalization, onesided.value}, line);
}

Value _fft_c2r(const TensorLike& self, const Sizes& dim, std::int64_t normalization, const Dim& last_dim_size, Location line) {
  static const binding::Twins twins{"aten::_fft_c2r.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, normalization, last_dim_size}, line);
}

Value fft_fftshift(const TensorLike& self, const Optional<Sizes>& dim, Location line) {
  static const binding::Twins twins{"aten::fft_fftshift.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value}, line);
}

Value fft_ifftshift(const TensorLike& self, const Optional<Sizes>& dim, Location line) {
  static const binding::Twins twins{"aten::fft_ifftshift.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim.value}, line);
}

Value fft_fftfreq(GraphBuilder& builder, std::int64_t n, double d, DType dtype, Location line) {
  static const binding::Twins twins{"aten::fft_fftfreq.default"};
  return twins.value(&builder, ArgumentList{n, d, dtype, none, none, none}, line);
}

Value fft_rfftfreq(GraphBuilder& builder, std::int64_t n, double d, DType dtype, Location line) {
  static const binding::Twins twins{"aten::fft_rfftfreq.default"};
  return twins.value(&builder, ArgumentList{n, d, dtype, none, none, none}, line);
}

Value stft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length, const Optional<std::int64_t>& win_length, const Operand& window, Flag normalized, const Optional<Flag>& onesided, const Optional<Flag>& return_complex, const Optional<Flag>& align_to_window, Location line) {
  static const binding::Twins twins{"aten::stft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n_fft, hop_length.value, win_length.value, window, normalized.value, binding::unwrap(onesided), binding::unwrap(return_complex), binding::unwrap(align_to_window)}, line);
}

Value stft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length, const Optional<std::int64_t>& win_length, const Operand& window, Flag center, Text pad_mode, Flag normalized, const Optional<Flag>& onesided, const Optional<Flag>& return_complex, const Optional<Flag>& align_to_window, Location line) {
  static const binding::Twins twins{"aten::stft.center"};
  return twins.value(nullptr, ArgumentList{self.operand, n_fft, hop_length.value, win_length.value, window, center.value, pad_mode.value, normalized.value, binding::unwrap(onesided), binding::unwrap(return_complex), binding::unwrap(align_to_window)}, line);
}

Value istft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length, const Optional<std::int64_t>& win_length, const Operand& window, Flag center, Flag normalized, const Optional<Flag>& onesided, const Optional<std::int64_t>& length, Flag return_complex, Location line) {
  static const binding::Twins twins{"aten::istft.default"};
  return twins.value(nullptr, ArgumentList{self.operand, n_fft, hop_length.value, win_length.value, window, center.value, normalized.value, binding::unwrap(onesided), length.value, return_complex.value}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
