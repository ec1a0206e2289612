// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::view_as_complex(Tensor(a) self) -> Tensor(a)`
Value view_as_complex(const TensorLike& self, Location line = Location::current());

/// `aten::view_as_complex_copy(Tensor self) -> Tensor`
Value view_as_complex_copy(const TensorLike& self, Location line = Location::current());

/// `aten::view_as_real(Tensor(a) self) -> Tensor(a)`
Value view_as_real(const TensorLike& self, Location line = Location::current());

/// `aten::view_as_real_copy(Tensor self) -> Tensor`
Value view_as_real_copy(const TensorLike& self, Location line = Location::current());

/// `aten::real(Tensor(a) self) -> Tensor(a)`
Value real(const TensorLike& self, Location line = Location::current());

/// `aten::imag(Tensor(a) self) -> Tensor(a)`
Value imag(const TensorLike& self, Location line = Location::current());

/// `aten::conj(Tensor(a) self) -> Tensor(a)`
Value conj(const TensorLike& self, Location line = Location::current());

/// `aten::_conj(Tensor(a) self) -> Tensor(a)`
Value _conj(const TensorLike& self, Location line = Location::current());

/// `aten::_conj_copy(Tensor self) -> Tensor`
Value _conj_copy(const TensorLike& self, Location line = Location::current());

/// `aten::conj_physical(Tensor self) -> Tensor`
Value conj_physical(const TensorLike& self, Location line = Location::current());

/// `aten::_conj_physical(Tensor self) -> Tensor`
Value _conj_physical(const TensorLike& self, Location line = Location::current());

/// `aten::resolve_conj(Tensor(a) self) -> Tensor(a)`
Value resolve_conj(const TensorLike& self, Location line = Location::current());

/// `aten::resolve_neg(Tensor(a) self) -> Tensor(a)`
Value resolve_neg(const TensorLike& self, Location line = Location::current());

/// `aten::complex(Tensor real, Tensor imag) -> Tensor`
Value complex(const TensorLike& real, const TensorLike& imag, Location line = Location::current());

/// `aten::polar(Tensor abs, Tensor angle) -> Tensor`
Value polar(const TensorLike& abs, const TensorLike& angle, Location line = Location::current());

/// `aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
Value fft_fft(const TensorLike& self, const Optional<Dim>& n = none, std::int64_t dim = -1, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
Value fft_fftn(const TensorLike& self, const Optional<Shape>& s = none, const Optional<Sizes>& dim = none, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor`
Value fft_fft2(const TensorLike& self, const Optional<Shape>& s = none, const Sizes& dim = {-2, -1}, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
Value fft_ifft(const TensorLike& self, const Optional<Dim>& n = none, std::int64_t dim = -1, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
Value fft_ifftn(const TensorLike& self, const Optional<Shape>& s = none, const Optional<Sizes>& dim = none, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor`
Value fft_ifft2(const TensorLike& self, const Optional<Shape>& s = none, const Sizes& dim = {-2, -1}, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
Value fft_rfft(const TensorLike& self, const Optional<Dim>& n = none, std::int64_t dim = -1, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
Value fft_rfftn(const TensorLike& self, const Optional<Shape>& s = none, const Optional<Sizes>& dim = none, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor`
Value fft_rfft2(const TensorLike& self, const Optional<Shape>& s = none, const Sizes& dim = {-2, -1}, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
Value fft_irfft(const TensorLike& self, const Optional<Dim>& n = none, std::int64_t dim = -1, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
Value fft_irfftn(const TensorLike& self, const Optional<Shape>& s = none, const Optional<Sizes>& dim = none, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor`
Value fft_irfft2(const TensorLike& self, const Optional<Shape>& s = none, const Sizes& dim = {-2, -1}, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
Value fft_hfft(const TensorLike& self, const Optional<Dim>& n = none, std::int64_t dim = -1, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
Value fft_hfftn(const TensorLike& self, const Optional<Shape>& s = none, const Optional<Sizes>& dim = none, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor`
Value fft_hfft2(const TensorLike& self, const Optional<Shape>& s = none, const Sizes& dim = {-2, -1}, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
Value fft_ihfft(const TensorLike& self, const Optional<Dim>& n = none, std::int64_t dim = -1, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
Value fft_ihfftn(const TensorLike& self, const Optional<Shape>& s = none, const Optional<Sizes>& dim = none, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor`
Value fft_ihfft2(const TensorLike& self, const Optional<Shape>& s = none, const Sizes& dim = {-2, -1}, const Optional<std::string_view>& norm = none, Location line = Location::current());

/// `aten::_fft_c2c(Tensor self, SymInt[] dim, int normalization, bool forward) -> Tensor`
Value _fft_c2c(const TensorLike& self, const Shape& dim, std::int64_t normalization, Flag forward, Location line = Location::current());

/// `aten::_fft_r2c(Tensor self, int[] dim, int normalization, bool onesided) -> Tensor`
Value _fft_r2c(const TensorLike& self, const Sizes& dim, std::int64_t normalization, Flag onesided, Location line = Location::current());

/// `aten::_fft_c2r(Tensor self, int[] dim, int normalization, SymInt last_dim_size) -> Tensor`
Value _fft_c2r(const TensorLike& self, const Sizes& dim, std::int64_t normalization, const Dim& last_dim_size, Location line = Location::current());

/// `aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`
Value fft_fftshift(const TensorLike& self, const Optional<Sizes>& dim = none, Location line = Location::current());

/// `aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`
Value fft_ifftshift(const TensorLike& self, const Optional<Sizes>& dim = none, Location line = Location::current());

/// `aten::fft_fftfreq(int n, float d=1., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value fft_fftfreq(GraphBuilder& builder, std::int64_t n, double d = 1.0, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::fft_rfftfreq(int n, float d=1., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
Value fft_rfftfreq(GraphBuilder& builder, std::int64_t n, double d = 1.0, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
Value stft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length = none, const Optional<std::int64_t>& win_length = none, const Operand& window = none, Flag normalized = false, const Optional<Flag>& onesided = none, const Optional<Flag>& return_complex = none, const Optional<Flag>& align_to_window = none, Location line = Location::current());

/// `aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
Value stft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length, const Optional<std::int64_t>& win_length, const Operand& window, Flag center, Text pad_mode, Flag normalized = false, const Optional<Flag>& onesided = none, const Optional<Flag>& return_complex = none, const Optional<Flag>& align_to_window = none, Location line = Location::current());

/// `aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor`
Value istft(const TensorLike& self, std::int64_t n_fft, const Optional<std::int64_t>& hop_length = none, const Optional<std::int64_t>& win_length = none, const Operand& window = none, Flag center = true, Flag normalized = false, const Optional<Flag>& onesided = none, const Optional<std::int64_t>& length = none, Flag return_complex = false, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
