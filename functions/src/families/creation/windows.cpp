// The windows of signal processing.

#include <numbers>

#include "families/creation/factories.hpp"

namespace onnxwright::lowering {
namespace {

/// Samples `formula`, a function on [0, 1]. A periodic window stops one step short of 1.
Value window(GraphBuilder& builder, const Dim& length, bool periodic, DType dtype,
             Callback<Value(Value)> formula) {
  dtype = dtype_or(dtype, DType::Float32);
  if (!is_floating(dtype)) throw Error("a window needs a floating-point dtype");
  const Value position = cast(positions(builder, length), formula_dtype(dtype));
  const Value samples = formula(position / max(periodic ? length : length - 1, 1));
  if (provably_different(length, 1)) return cast(samples, dtype);
  return cast(where(builder.value(length) == 1, 1, samples), dtype);
}

Value harmonic(Value x, int number) { return cos(x * (2 * std::numbers::pi * number)); }

Value raised_cosine(GraphBuilder& builder, const Dim& length, bool periodic, double alpha,
                    double beta, DType dtype) {
  return window(builder, length, periodic, dtype,
                [&](Value x) { return alpha - beta * harmonic(x, 1); });
}

Value hann(GraphBuilder& builder, const Dim& length, bool periodic, DType dtype) {
  return raised_cosine(builder, length, periodic, 0.5, 0.5, dtype);
}

Value hamming_with_alpha(GraphBuilder& builder, const Dim& length, bool periodic, double alpha,
                         DType dtype) {
  return raised_cosine(builder, length, periodic, alpha, 0.46, dtype);
}

Value hamming(GraphBuilder& builder, const Dim& length, bool periodic, DType dtype) {
  return hamming_with_alpha(builder, length, periodic, 0.54, dtype);
}

Value blackman(GraphBuilder& builder, const Dim& length, bool periodic, DType dtype) {
  return window(builder, length, periodic, dtype,
                [](Value x) { return 0.42 - 0.5 * harmonic(x, 1) + 0.08 * harmonic(x, 2); });
}

Value bartlett(GraphBuilder& builder, const Dim& length, bool periodic, DType dtype) {
  return window(builder, length, periodic, dtype, [](Value x) { return 1 - abs(2 * x - 1); });
}

Value kaiser_with_beta(GraphBuilder& builder, const Dim& length, bool periodic, double beta,
                       DType dtype) {
  const auto bessel = [&](Value x) { return aten::call(builder, "aten::i0", {x})[0]; };
  return window(builder, length, periodic, dtype, [&](Value x) {
    const Value peak = bessel(constant_like(x, beta));
    return bessel(2 * beta * sqrt(x * (1 - x))) / peak;
  });
}

Value kaiser(GraphBuilder& builder, const Dim& length, bool periodic, DType dtype) {
  return kaiser_with_beta(builder, length, periodic, 12, dtype);
}

template <Value (*Window)(GraphBuilder&, const Dim&, bool, DType)>
void add_window(Table& table, const std::string& name) {
  table.add(factory(name + "(int window_length"),
            [](GraphBuilder& builder, const Dim& length, DType dtype) {
              return Window(builder, length, true, dtype);
            });
  table.add(factory(name + ".periodic(int window_length, bool periodic"), Window);
}

}  // namespace

void define_windows(Table& table) {
  add_window<hann>(table, "aten::hann_window");
  add_window<hamming>(table, "aten::hamming_window");
  add_window<blackman>(table, "aten::blackman_window");
  add_window<bartlett>(table, "aten::bartlett_window");
  add_window<kaiser>(table, "aten::kaiser_window");
  table.add(
      factory("aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha"),
      hamming_with_alpha);
  table.add(factory("aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, "
                    "float alpha, float beta"),
            raised_cosine);
  table.add(factory("aten::kaiser_window.beta(int window_length, bool periodic, float beta"),
            kaiser_with_beta);
}

}  // namespace onnxwright::lowering
