#include <cmath>
#include <limits>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// PyTorch's codes.
constexpr int bilinear = 0;
constexpr int nearest = 1;
constexpr int bicubic = 2;
constexpr int zeros = 0;
constexpr int border = 1;
constexpr int reflection = 2;

/// What `lowering` gives for an input of fixed sizes.
Numbers result_of(const Tensor& x, Callback<Value(Value)> lowering, int opset = default_opset) {
  GraphBuilder g("image", {.opset = opset});
  const Value input = g.input("x", x.dtype(), Shape(x.shape().begin(), x.shape().end()));
  return numbers(evaluate(g, lowering(input), {{"x", x}}));
}

Value constant(Value beside, const Tensor& tensor) { return beside.builder().value(tensor); }

}  // namespace

TEST_CASE("the usual layers of a CNN are one operator each, and keep symbolic sizes") {
  GraphBuilder g("cnn");
  const Value x = g.input("x", DType::Float32, {"n", 3, "h", "w"});
  const Value weight = g.input("weight", DType::Float32, {8, 3, 3, 3});
  const Value framed = aten::pad(x, {1, 1, 1, 1}, "reflect");
  const Value doubled = aten::upsample_nearest2d(aten::conv2d(framed, weight), none, {2.0, 2.0});
  CHECK(type_of(doubled) == "float32[n, 8, 2*h, 2*w]");
  g.output("y", aten::adaptive_avg_pool2d(aten::avg_pool2d(doubled, {2, 2}), {1, 1}));
  CHECK(op_types(g.finish()) == Names{"Pad", "Conv", "Resize", "AveragePool", "GlobalAveragePool"});
}

TEST_CASE("a convolution of int64 is exact") {
  const Numbers result = result_of(integers({0x1p40 + 1, 3, -7}, Sizes{1, 1, 3}), [](Value x) {
    return aten::conv1d(x, constant(x, integers({3, -2}, Sizes{1, 1, 2})));
  });
  CHECK(result == Numbers{3 * 0x1p40 - 3, 23});
}

TEST_CASE("a transposed convolution's output padding may reach the stride") {
  const Numbers result = result_of(floats({1, 2, 3, 4}, Sizes{2, 2}), [](Value x) {
    const Value weight = constant(x, floats({1, 10, 100, 1000}, Sizes{2, 1, 2}));
    return aten::conv_transpose1d(x, weight, none, {1}, {0}, {1}, 1, {2});
  });
  CHECK(result == Numbers{301, 402, 3010, 4020, 0});
}

TEST_CASE("a max pool keeps NaN, and tells -infinity from the least number") {
  const double least = std::numeric_limits<float>::lowest();
  const Tensor row = floats({NAN, 1, -infinity, -infinity, -infinity, least, 2, 2}, Sizes{1, 8});
  const Numbers greatest = result_of(row, [](Value x) { return aten::max_pool1d(x, {2}); });
  CHECK(std::isnan(greatest[0]));
  CHECK(Numbers(greatest.begin() + 1, greatest.end()) == Numbers{-infinity, least, 2});
  CHECK(result_of(row, [](Value x) {
          const auto [values, indices] = aten::max_pool1d_with_indices(x, {2});
          return indices;
        }) == Numbers{0, 2, 5, 6});
}

TEST_CASE("a max pool after an activation keeps NaN and infinity, beside the extremes") {
  const double most = std::numeric_limits<float>::max();
  // ONNX Runtime has other kernels for images whose channels fill its blocks.
  for (const std::int64_t channels : {1, 16}) {
    const Tensor row = floats({NAN, 1, 1, NAN, -most, infinity, most, most, -most, 0}, Sizes{10});
    for (const bool is_gated : {false, true}) {
      const Numbers greatest = result_of(row, [&](Value x) {
        const Value image = aten::expand(x, {1, channels, 1, 10});
        return aten::max_pool2d(is_gated ? aten::silu(image) : aten::relu(image), {1, 2});
      });
      CHECK(std::isnan(greatest[0]));
      CHECK(std::isnan(greatest[1]));
      CHECK(greatest[2] == infinity);
      CHECK(greatest[3] == doctest::Approx(most));
      CHECK(greatest[4] == 0);
    }
  }
}

TEST_CASE("an average pool counts padding that differs between the axes") {
  const Numbers means = result_of(floats({8, 8, 8, 8}, Sizes{1, 2, 2}), [](Value x) {
    return aten::avg_pool2d(x, {2, 2}, {1, 1}, {1, 0});
  });
  CHECK(means == Numbers{4, 8, 4});
}

TEST_CASE("an adaptive pool finds its windows at run time") {
  GraphBuilder g("adaptive");
  const Value means = aten::adaptive_avg_pool1d(g.input("x", DType::Float32, {1, "n"}), {3});
  CHECK(type_of(means) == "float32[1, 3]");
  CHECK(numbers(evaluate(g, means, {{"x", counting({1, 5})}})) == Numbers{0.5, 2, 3.5});
}

TEST_CASE("a negative pad cuts after mirroring, but before wrapping") {
  const auto padded = [](const char* mode, DType dtype) {
    return result_of(counting({1, 4}).cast(dtype),
                     [&](Value x) { return aten::pad(x, {2, -2}, mode); });
  };
  CHECK(padded("reflect", DType::Float32) == Numbers{2, 1, 0, 1});
  CHECK(padded("reflect", DType::Int16) == Numbers{2, 1, 0, 1});
  CHECK(padded("circular", DType::Float32) == Numbers{0, 1, 0, 1});
}

TEST_CASE("a scale factor, not the rounded size, places the samples") {
  CHECK(result_of(counting({1, 1, 5}), [](Value x) {
          return aten::upsample_linear1d(x, none, false, {0.5});
        }) == Numbers{0.5, 2.5});
}

TEST_CASE("linear upsampling keeps an infinity to its channel") {
  const Numbers result = result_of(floats({0, 2, infinity, infinity}, Sizes{1, 2, 2}), [](Value x) {
    return aten::upsample_linear1d(x, {3}, true, 1.5);
  });
  CHECK(Numbers(result.begin(), result.begin() + 3) == Numbers{0, 1, 2});
}

TEST_CASE("uint8 is rounded after each axis") {
  CHECK(result_of(tensor_of(DType::UInt8, {0, 1, 0, 0}, Sizes{1, 1, 2, 2}), [](Value x) {
          return aten::upsample_bilinear2d(x, {1, 1}, false, none, none);
        }) == Numbers{1});
}

TEST_CASE("GridSample and the gathered taps agree outside the image") {
  const Tensor grid = floats({-1.5, 0.25, 2, -3, 1.125, 1.5, -2.5, 0.5}, Sizes{1, 2, 2, 2});
  for (const int mode : {bilinear, nearest, bicubic}) {
    for (const int outside : {zeros, border, reflection}) {
      for (const bool align_corners : {false, true}) {
        const auto sampled = [&](DType dtype) {
          return result_of(counting({1, 1, 1, 4}).cast(dtype), [&](Value x) {
            const Value points = constant(x, grid.cast(dtype));
            return aten::grid_sampler(x, points, mode, outside, align_corners);
          });
        };
        const Numbers fused = sampled(DType::Float32);
        const Numbers gathered = sampled(DType::Float64);
        INFO(mode, " ", outside, " ", align_corners);
        for (std::size_t i = 0; i < fused.size(); ++i) {
          CHECK(fused[i] == doctest::Approx(gathered[i]));
        }
      }
    }
  }
}

TEST_CASE("a float16 grid's coordinates are rounded to float16") {
  // In float32 the coordinate is just past the tie between the elements 0 and 1.
  CHECK(result_of(counting({1, 1, 1, 2}).cast(DType::Float16), [](Value x) {
          const Value grid =
              constant(x, tensor_of(DType::Float16, {0x1p-12, 0}, Sizes{1, 1, 1, 2}));
          return aten::grid_sampler(x, grid, nearest, zeros, true);
        }) == Numbers{0});
}

TEST_CASE("nms keeps an inverted box") {
  for (const DType dtype : {DType::Float32, DType::Float64}) {
    const Tensor boxes = tensor_of(dtype, {0, 0, 4, 4, 0, 0, 4, 5, 4, 5, 0, 0}, Sizes{3, 4});
    CHECK(result_of(boxes, [&](Value x) {
            const Value scores = constant(x, tensor_of(dtype, {2, 3, 1}));
            return aten::call(x.builder(), "torchvision::nms", {x, scores, 0.5})[0];
          }) == Numbers{1, 2});
  }
}

TEST_CASE("regions are pooled at opsets where ONNX Runtime has no operator for it") {
  for (const int opset : {21, 22}) {
    const auto pooled = [&](const char* name, const aten::Keywords& keywords) {
      const auto lowering = [&](Value x) {
        const Value regions = constant(x, floats({0, 0, 0, 2, 2}, Sizes{1, 5}));
        return aten::call(x.builder(), name, {x, regions, 1.0, 1, 2}, keywords)[0];
      };
      return result_of(counting({1, 1, 3, 4}), lowering, opset);
    };
    CHECK(pooled("torchvision::roi_pool", {}) == Numbers{9, 10});
    CHECK(pooled("torchvision::roi_align", {{"sampling_ratio", -1}, {"aligned", false}}) ==
          Numbers{4.5, 5.5});
  }
}

TEST_CASE("windows and pads that PyTorch refuses are refused") {
  GraphBuilder g("refusals");
  const Value x = g.input("x", DType::Float32, {1, 1, 4});
  CHECK_ERROR(aten::max_pool1d(x, {2}, {1}, {2}), "half of the kernel");
  CHECK_ERROR(aten::pad(x, {4, 0}, "reflect"), "less than the size 4");
  CHECK_ERROR(aten::conv1d(x, x, none, {1}, "valid", {2}), "does not fit");
}

TEST_CASE("a list of the wrong length is refused") {
  GraphBuilder g("lengths");
  const Value x = g.input("x", DType::Float32, {1, 1, 4, 4});
  const Value columns = g.input("columns", DType::Float32, {1, 4, 9});
  const Value samples = g.input("samples", DType::Float32, {1, 1, 2});
  const Sizes zero{0, 0};
  const Sizes one{1, 1};
  const Sizes two{2, 2};
  const Sizes nothing;
  CHECK_ERROR(aten::call(g, "aten::upsample_nearest1d.default", {x, two}), "'output_size' needs 1");
  CHECK_ERROR(aten::call(g, "aten::col2im", {columns, nothing, two, one, zero, one}),
              "differ in length");
  CHECK_ERROR(aten::call(g, "aten::fractional_max_pool2d", {x, two, nothing, samples}),
              "differ in length");
  CHECK_ERROR(aten::call(g, "aten::convolution", {x, x, none, one, zero, one, true, nothing, 1}),
              "'output_padding' needs 1 or 2");
  CHECK_ERROR(aten::call(g, "aten::convolution_backward",
                         {x, x, x, none, one, zero, one, false, zero, 1, nothing}),
              "must have 3 entries");
}
