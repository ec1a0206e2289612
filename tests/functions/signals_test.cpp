// Fourier transforms and quantization.

#include <algorithm>
#include <cmath>
#include <numbers>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

/// The greatest error in the inverse transform of a unit impulse at 1, times the length.
double impulse_error(DType dtype, const Dim& stated_length, int length) {
  GraphBuilder g("g");
  Numbers impulse(length);
  impulse[1] = 1;
  const Value y = aten::fft_ifft(g.input("x", dtype, {stated_length}));
  const Numbers parts = numbers(evaluate(g, y, {{"x", tensor_of(dtype, impulse)}}));
  double error = 0;
  for (std::size_t bin = 0; bin < impulse.size(); ++bin) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(bin) / length;
    error = std::max(error, std::hypot(parts[2 * bin] * length - std::cos(angle),
                                       parts[2 * bin + 1] * length - std::sin(angle)));
  }
  return error;
}

}  // namespace

TEST_CASE("a transform keeps its dtype's precision at any length") {
  for (const int length : {3, 400, 512, 4099}) {
    for (const Dim& stated : {Dim(length), Dim("n")}) {
      CHECK(impulse_error(DType::Float32, stated, length) < 5e-6);
      CHECK(impulse_error(DType::Float64, stated, length) < 1e-10);
    }
  }
}

TEST_CASE("the first and the middle bin of a real signal are exactly real") {
  GraphBuilder g("g");
  const Value y = aten::imag(aten::fft_rfft(g.input("x", DType::Float32, {"n"})));
  CHECK(type_of(y) == "float32[n//2 + 1]");
  const Numbers imaginary = numbers(evaluate(g, y, {{"x", counting({6})}}));
  CHECK(imaginary.front() == 0);
  CHECK(imaginary[1] == doctest::Approx(3 * std::numbers::sqrt3));
  CHECK(imaginary.back() == 0);
}

TEST_CASE("irfft undoes rfft at an odd length") {
  GraphBuilder g("g", {.opset = 18});
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value y = aten::fft_irfft(aten::fft_rfft(x), x.size(0));
  CHECK(type_of(y) == "float32[n]");
  CHECK_ERROR(aten::fft_rfft(aten::fft_fft(x)), "must be real");
  CHECK_ERROR(aten::fft_fft(x, 0), "must be positive");
  CHECK(numbers(evaluate(g, round(y), {{"x", counting({5})}})) == Numbers{0, 1, 2, 3, 4});
}

TEST_CASE("fake quantization to 8 bits is the pair of nodes that runtimes fuse") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  g.output("y", aten::fake_quantize_per_tensor_affine(x, 0.5, 2, 0, 255));
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"QuantizeLinear", "DequantizeLinear"});
  CHECK(run(model, {{"x", floats({-9, 0.25, 0.75, 500})}}).at("y") == floats({-1, 0, 1, 126.5}));
}

TEST_CASE("a zero point that does not fit the levels' dtype does not wrap") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2});
  const Value y = aten::call(g, "quantized_decomposed::quantize_per_tensor",
                             {x, 1.0, 200, -128, 127, DType::Int8})[0];
  CHECK(evaluate(g, y, {{"x", floats({-190, 0})}}) == tensor_of(DType::Int8, {10, 127}));
}

TEST_CASE("symmetric scales for each token map its greatest magnitude to 127") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, 2});
  const Value scales =
      aten::call(g, "quantized_decomposed::choose_qparams_per_token", {x, DType::Int8})[0];
  CHECK(evaluate(g, scales, {{"x", floats({-254, 3, 1, 127}, Sizes{2, 2})}}) ==
        floats({2, 1}, Sizes{2, 1}));
}
