// The Fourier transforms of overlapping frames, and the signal that has them.

#include "families/adding.hpp"
#include "families/fft/fourier.hpp"

namespace onnxwright::lowering {
namespace {

using OptionalDim = std::optional<Dim>;
using OptionalBool = std::optional<bool>;

Value apply(std::string_view name, Value first, aten::Arguments others) {
  others.insert(others.begin(), first);
  return aten::call(first.builder(), name, others)[0];
}

/// How a signal is cut into frames.
struct Framing {
  Framing(const Dim& n_fft, const OptionalDim& hop_length, const OptionalDim& win_length)
      : length(n_fft), hop(hop_length.value_or(n_fft / 4)), width(win_length.value_or(n_fft)) {
    if (provably_at_most(hop, 0)) throw Error("the hop length must be positive");
    if (provably_at_most(width, 0) || provably_less(length, width)) {
      throw Error("the window's length must be from 1 to n_fft");
    }
  }

  Dim before_window() const { return (length - width) / 2; }
  Dim after_window() const { return length - width - before_window(); }

  /// The window, or ones in the dtype of `like`, in the middle of a frame of zeros.
  Value weights(const OptionalValue& window, Value like) const {
    if (window &&
        (torch_shape(*window).size() != 1 || provably_different(window->size(0), width))) {
      throw Error("the window must be a vector of " + to_string(width) + " elements");
    }
    return on_each_part(
        window ? *window : filled(like.builder(), {width}, 1, like.dtype()),
        [&](Value part) { return padded(part, 0, before_window(), after_window()); });
  }

  /// The position in the signal of each sample of each frame.
  Value samples(GraphBuilder& builder, const Dim& frames) const {
    return index_map(builder, {frames, length},
                     [&](Value frame, Value offset) { return frame * hop + offset; });
  }

  /// The sum of the real frames in the last two axes, each at its place in the signal.
  Value overlapped(Value frames) const {
    const Dim count = frames.size(-2);
    const Shape batch = sizes_between(frames, 0, frames.rank() - 2);
    const Shape in_a_row = joined(batch, {count * length});
    const Value targets = broadcast(flattened(samples(frames.builder(), count)), in_a_row);
    const Value terms = reshape(for_formula(frames), in_a_row);
    const Value silence =
        filled(frames.builder(), joined(batch, {length + hop * (count - 1)}), 0, terms.dtype());
    return cast(op::ScatterElements(silence, targets, terms, {.axis = -1, .reduction = "add"}),
                frames.dtype());
  }

  Dim length;
  Dim hop;
  Dim width;  ///< of the window
};

Value extended(Value signal, const Dim& before, const Dim& after, std::string_view mode) {
  // The modes that copy samples need an axis before the padded one.
  return on_each_part(signal, [&](Value part) {
    return squeezed(apply("aten::pad", unsqueezed(part, {0}), {Shape{before, after}, mode}), {0});
  });
}

Value stft(Value self, const Dim& n_fft, const OptionalDim& hop_length,
           const OptionalDim& win_length, const OptionalValue& window, bool center,
           std::string_view pad_mode, bool normalized, OptionalBool onesided,
           OptionalBool return_complex, OptionalBool align_to_window) {
  const std::int64_t time = std::ssize(torch_shape(self)) - 1;
  if (time != 0 && time != 1) throw Error("the signal must have 1 or 2 axes");
  const Framing framing(n_fft, hop_length, win_length);
  if (center) {
    self = extended(self, n_fft / 2, n_fft / 2, pad_mode);
  } else if (align_to_window.value_or(false)) {
    self = extended(self, framing.before_window(), framing.after_window(), pad_mode);
  }
  if (provably_less(self.size(time), n_fft)) throw Error("the signal is shorter than one frame");

  const Value samples =
      framing.samples(self.builder(), 1 + (self.size(time) - n_fft) / framing.hop);
  Value frames = on_each_part(self, [&](Value part) { return taken(part, time, samples); });
  if (window || framing.width != n_fft) {
    frames = apply("aten::mul.Tensor", frames, {framing.weights(window, self)});
  }
  const bool is_real = !holds_complex(frames);
  if (is_real && !return_complex) throw Error("a real signal needs return_complex to be given");

  const FourierTransform fourier{{time + 1},
                                 normalized ? Normalization::ByRootOfCount : Normalization::None};
  const Value spectra = onesided.value_or(is_real) ? fourier.half_of(frames) : fourier.of(frames);
  const Value by_bin = swapped(view_as_real(spectra), time, time + 1);
  return return_complex.value_or(true) ? view_as_complex(by_bin) : by_bin;
}

Value uncentered_stft(Value self, const Dim& n_fft, const OptionalDim& hop_length,
                      const OptionalDim& win_length, const OptionalValue& window, bool normalized,
                      OptionalBool onesided, OptionalBool return_complex,
                      OptionalBool align_to_window) {
  return stft(self, n_fft, hop_length, win_length, window, false, "constant", normalized, onesided,
              return_complex, align_to_window);
}

Value istft(Value self, const Dim& n_fft, const OptionalDim& hop_length,
            const OptionalDim& win_length, const OptionalValue& window, bool center,
            bool normalized, OptionalBool onesided, const OptionalDim& length,
            bool return_complex) {
  if (!holds_complex(self)) throw Error("the spectra must be complex");
  const std::int64_t time = std::ssize(torch_shape(self)) - 2;
  if (time != 0 && time != 1) throw Error("the spectra must have 2 or 3 axes");
  const Dim bins = self.size(time);
  if (provably_different(bins, n_fft) || onesided.value_or(false)) {
    if (return_complex) throw Error("one-sided spectra cannot give a complex signal");
    if (!onesided.value_or(true) || provably_different(bins, n_fft / 2 + 1)) {
      throw Error(to_string(bins) + " bins do not suit n_fft");
    }
  }
  const Framing framing(n_fft, hop_length, win_length);
  const Value weights = framing.weights(window, self);
  if (holds_complex(weights) && !return_complex)
    throw Error("a complex window needs return_complex");

  const Value spectra = view_as_complex(swapped(view_as_real(self), time, time + 1));
  const FourierTransform inverse{
      {time + 1}, normalized ? Normalization::ByRootOfCount : Normalization::ByCount, false};
  const Value frames = return_complex ? inverse.of(spectra) : inverse.of_mirrored(spectra, n_fft);

  const Dim count = spectra.size(time);
  const Dim margin = center ? n_fft / 2 : 0;
  const Dim available = n_fft + framing.hop * (count - 1) - margin;
  const Dim wanted = length.value_or(available - margin);
  const auto weighted_sum = [&](Value terms) {
    return on_each_part(apply("aten::mul.Tensor", terms, {weights}), [&](Value part) {
      return narrowed(framing.overlapped(part), -1, margin, min(wanted, available));
    });
  };
  // The window has weighed each sample twice: on the way there, and just now.
  const Value envelope = weighted_sum(
      on_each_part(weights, [&](Value part) { return broadcast(part, {count, n_fft}); }));
  return with_length(apply("aten::div.Tensor", weighted_sum(frames), {envelope}), time, wanted);
}

}  // namespace

void define_short_time_transforms(Table& table) {
  const std::string framing =
      "(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, ";
  const std::string options =
      "bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? "
      "align_to_window=None) -> Tensor";
  add_for_any_dtype(table, "aten::stft" + framing + options, uncentered_stft);
  add_for_any_dtype(
      table,
      "aten::stft.center" + framing + "bool center=True, str pad_mode=\"reflect\", " + options,
      stft);
  add_for_any_dtype(table,
                    "aten::istft" + framing +
                        "bool center=True, bool normalized=False, bool? onesided=None, int? "
                        "length=None, bool return_complex=False) -> Tensor",
                    istft);
}

}  // namespace onnxwright::lowering
