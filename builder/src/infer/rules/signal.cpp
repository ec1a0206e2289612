// Fourier transforms, their windows and the mel scale.

#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

/// The frequencies of a real signal that are not mirror images of others.
Dim unique_bins(const Dim& length) { return length / 2 + 1; }

/// Checks that each input holds one positive number, which libonnx takes for granted.
template <std::size_t... Inputs>
void check_lengths(Inference& node) {
  for (const std::size_t input : {Inputs...}) {
    const Dim length = only_element(node, input);
    if (provably_less(length, 1)) {
      throw Error("operand " + std::to_string(input) + " must be at least 1, got " +
                  to_string(length));
    }
  }
}

Dim transformed_axis(const Inference& node) {
  if (node.version() < 20) return node.int_attribute("axis");
  return node.has_input(2) ? only_element(node, 2) : -2;
}

void fourier_transform(Inference& node) {
  const Dim axis = transformed_axis(node);
  if (!node.shape(0) || !axis.is_constant()) return;
  Shape shape = *node.shape(0);
  const bool is_onesided = node.int_attribute("onesided") != 0;
  const bool is_inverse = node.int_attribute("inverse") != 0;
  const bool gives_real = is_onesided && is_inverse;
  Dim& size = shape[normalize_axis(axis.constant(), shape.size())];
  if (node.has_input(1)) {
    size = only_element(node, 1);
  } else if (gives_real) {
    size = 2 * (size - 1);
  }
  if (is_onesided && !is_inverse) size = unique_bins(size);
  shape.back() = gives_real ? 1 : 2;
  node.set_shape(0, std::move(shape));
}

void short_time_fourier_transform(Inference& node) {
  const Shape signal = node.shape(0) ? *node.shape(0) : Shape(2, Dim::unknown());
  const Dim frame = same_size(only_element(node, 3), shape_of_rank(node, 2, 1)[0],
                              "lengths of the frame and the window");
  if (provably_less(signal[1], frame)) throw Error("the signal is shorter than one frame");
  const Dim frames = (signal[1] - frame) / only_element(node, 1) + 1;
  const Dim bins = node.int_attribute("onesided") != 0 ? unique_bins(frame) : frame;
  node.set_shape(0, {signal[0], frames, bins, 2});
}

void window(Inference& node) { node.set_shape(0, {only_element(node, 0)}); }

void mel_weights(Inference& node) {
  node.set_shape(0, {unique_bins(only_element(node, 1)), only_element(node, 0)});
}

constexpr Rule rules[] = {
    {"DFT", fourier_transform, check_lengths<1>},
    {"STFT", short_time_fourier_transform, check_lengths<1, 3>},
    {"BlackmanWindow", window},
    {"HammingWindow", window},
    {"HannWindow", window},
    {"MelWeightMatrix", mel_weights},
};

}  // namespace

std::span<const Rule> signal_rules() { return rules; }

}  // namespace onnxwright::detail
