#include <cmath>

#include "bench.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

SymbolSizes sizes() {
  return {{"b", 2}, {"c", 3}, {"h", 9}, {"w", 6}, {"k", 2}, {"s", 5}, {"p", 4}};
}
constexpr std::nullopt_t no_run = std::nullopt;

Value of_unknown_rank(GraphBuilder& g) {
  return g.op("Reshape", {counting({8}), g.input("shape", DType::Int64, {"rank"})})[0];
}

}  // namespace

TEST_CASE("convolutions keep their symbols at every opset") {
  for (const int opset : {7, 11, 22}) {
    CHECK(stated(opset, "Conv", {{"b", 3, "h", "w"}, {8, 3, 3, 3}}, {},
                 {{"strides", {2, 1}}, {"pads", {1, 1, 1, 1}}},
                 sizes()) == "[b, 8, (h + 1)//2, w]");
    CHECK(stated(opset, "Conv", {{"b", "c", "h"}, {"s", "c", "k"}}, {}, {}, sizes()) ==
          "[b, s, h - k + 1]");
    CHECK(stated(opset, "ConvTranspose", {{"b", 4, "h"}, {4, "c", 4}}, {},
                 {{"strides", {2}}, {"pads", {1, 1}}, {"group", 2}}, sizes()) == "[b, 2*c, 2*h]");
  }
  CHECK(stated(22, "DeformConv", {{"b", 1, "h", "w"}, {4, 1, 2, 2}, {"b", 8, "h - 1", "w - 1"}}, {},
               {}, no_run) == "[b, 4, h - 1, w - 1]");
}

TEST_CASE("quantized convolutions find their weights") {
  Bench bench;
  const Value x = bench.input({"b", 1, "h"}, DType::UInt8);
  const Value w = bench.input({4, 1, 3}, DType::UInt8);
  const Value zero = bench.graph.constant(0, DType::UInt8);
  CHECK(bench.finish({bench.graph.op("ConvInteger", {x, w})[0],
                      bench.graph.op("QLinearConv", {x, 1.0, zero, w, 1.0, zero, 1.0, zero})[0]}) ==
        "[b, 4, h - 2] [b, 4, h - 2]");
  bench.run(sizes());
}

TEST_CASE("a convolution's rank follows from its weights") {
  GraphBuilder g("g");
  const Value y = g.op("Conv", {of_unknown_rank(g), counting({4, 1, 3})})[0];
  REQUIRE(y.type().shape().size() == 3);
  CHECK(y.type().shape()[1] == 4);
}

TEST_CASE("bad windows are errors") {
  const auto conv = [](int opset, const Attributes& attributes) {
    return stated(opset, "Conv", {{1, 2, 5}, {4, 2, 3}}, {}, attributes, no_run);
  };
  for (const int opset : {1, 11, 22}) {
    CHECK_ERROR(conv(opset, {{"strides", {0}}}), "strides must be at least 1");
    CHECK_ERROR(conv(opset, {{"dilations", {-1}}}), "dilations must be at least 1");
    CHECK_ERROR(conv(opset, {{"dilations", {3}}}), "does not fit");
    CHECK_ERROR(conv(opset, {{"pads", {-1, 0}}}), "pads must be at least 0");
    CHECK_ERROR(conv(opset, {{"group", 0}}), "group must be at least 1");
    CHECK_ERROR(conv(opset, {{"group", 2}}), "channel counts differ");
    CHECK_ERROR(conv(opset, {{"kernel_shape", {2}}}), "differ, 2 and 3");
    CHECK_ERROR(
        stated(opset, "LpPool", {{1, 1, 4}}, {}, {{"kernel_shape", {2}}, {"strides", {0}}}, no_run),
        "strides must be at least 1");
  }
  CHECK_ERROR(stated(21, "Col2Im", {{1, 4, 4}}, {{3, 3}, {0, 2}}, {}, no_run), "block_shape");
}

TEST_CASE("a loaded choice that decides a shape must be a known one") {
  const auto load = [](const std::string& node) {
    return model_from_text(21, "g (float[1, 3, 1] x) => (float[] y) { y = " + node + " }");
  };
  CHECK_ERROR(load(R"(Conv <auto_pad = "SAME"> (x, x))"), "auto_pad must be");
  CHECK_ERROR(load(R"(GRU <direction = "up"> (x, x, x))"), "direction must be");
}

TEST_CASE("a stack of pools keeps a short, true size") {
  Bench bench;
  Value x = bench.input({"b", 1, "h"});
  for (int i = 0; i < 12; ++i) {
    x = bench.graph.op("MaxPool", {x}, {{"kernel_shape", {2}}, {"strides", {2}}})[0];
  }
  CHECK(bench.finish({x}) == "[b, 1, max(h//4096, min(1, h))]");
  for (const int height : {1, 100, 9000}) bench.run({{"b", 1}, {"h", height}});
  bench.run({{"b", 0}, {"h", 0}});
}

TEST_CASE("unpooling and folding") {
  Bench bench;
  GraphBuilder& g = bench.graph;
  const Attributes window{{"kernel_shape", {2}}, {"strides", {2}}};
  const Value x = bench.input({"b", "c", "2*h"});
  const Values pooled = g.op("MaxPool", {x}, window, {.outputs = 2});
  const Value columns = bench.input({"b", "4*c", "(h - 1)*(w - 1)"});
  bench.input({"w"});
  CHECK(bench.finish({g.op("MaxUnpool", pooled, window)[0],
                      g.op("MaxUnpool",
                           {pooled[0], pooled[1], {Dim("b"), Dim("c"), Dim("2*h + 1")}}, window)[0],
                      g.op("Col2Im", {columns, {Dim("h"), Dim("w")}, {2, 2}})[0]}) ==
        "[b, c, 2*h] [b, c, 2*h + 1] [b, c, h, w]");
  bench.run(sizes());
}

TEST_CASE("resizing") {
  const Shape image{"b", 3, "h", "w"};
  CHECK(stated(21, "Resize", {image}, {none, {1, 1, 3, 0.5}}, {}, sizes()) == "[b, 3, 3*h, w//2]");
  CHECK(stated(10, "Resize", {image}, {{1, 1, 2, 2}}, {}, sizes()) == "[b, 3, 2*h, 2*w]");
  CHECK(stated(9, "Upsample", {image}, {{1, 1, 2, 2}}, {}, sizes()) == "[b, 3, 2*h, 2*w]");
  CHECK(stated(7, "Upsample", {image}, {}, {{"scales", {1, 1, 2, 2}}}, sizes()) ==
        "[b, 3, 2*h, 2*w]");
  CHECK(stated(1, "Upsample", {image}, {}, {{"height_scale", 2}, {"width_scale", 3}}, no_run) ==
        "[b, 3, 2*h, 3*w]");
  CHECK(stated(11, "Resize", {image}, {floats({}), floats({}), {2, 3, 5, 4}}, {}, sizes()) ==
        "[2, 3, 5, 4]");
  CHECK(stated(21, "Resize", {image}, {none, none, {Dim("w + 1"), 4}}, {{"axes", {3, 2}}},
               sizes()) == "[b, 3, 4, w + 1]");
  CHECK(stated(21, "Resize", {{"b", 3, "h", "h"}}, {none, none, {7, 5}},
               {{"axes", {2, 3}}, {"keep_aspect_ratio_policy", "not_larger"}},
               sizes()) == "[b, 3, 5, 5]");
  for (const double scale : {0.0, -1.0, std::nan("")}) {
    CHECK_ERROR(stated(21, "Resize", {{"h"}}, {none, floats({scale})}, {}, no_run), "positive");
  }
}

TEST_CASE("a resized size that rounding decides is not stated") {
  // In float32 10 * 0.7 is 7, and libonnx, which multiplies in float64, makes it 6.
  for (const Dim& size : {Dim(10), Dim("h")}) {
    Bench bench;
    const Value y = bench.graph.op("Resize", {bench.input({size}), none, floats({0.7})})[0];
    CHECK(is_fresh(y.type().shape()[0]));
    bench.finish({y});
    CHECK(bench.run({{"h", 10}}).at("y0").shape() == Sizes{7});
  }
}

TEST_CASE("grids and images") {
  Bench bench;
  GraphBuilder& g = bench.graph;
  const Value image = bench.input({"b", "c", "h", "w"});
  const Value grid = g.op("AffineGrid", {bench.input({"b", 2, 3}), {Dim("b"), 1, Dim("w"), 4}})[0];
  const Value boxes = bench.input({"k", 4});
  CHECK(bench.finish({grid, g.op("GridSample", {image, grid})[0],
                      g.op("RoiAlign", {image, boxes, {0, 1}}, {{"output_height", 5}})[0]}) ==
        "[b, w, 4, 2] [b, c, w, 4] [2, c, 5, 1]");
  bench.run(sizes());

  GraphBuilder decoder("decoder");
  const Value bytes = decoder.input("bytes", DType::UInt8, {"n"});
  CHECK(decoder.op("ImageDecoder", {bytes})[0].type().shape()[2] == 3);
  CHECK(decoder.op("ImageDecoder", {bytes}, {{"pixel_format", "Grayscale"}})[0].type().shape()[2] ==
        1);
}

TEST_CASE("attention") {
  const Attributes heads{{"q_num_heads", 4}, {"kv_num_heads", 2}};
  CHECK(stated(23, "Attention", {{"b", "s", "4*k"}, {"b", "h", "2*k"}, {"b", "h", "w"}}, {}, heads,
               sizes()) == "[b, s, 2*w]");
  CHECK(stated(23, "Attention",
               {{"b", 4, "s", 8},
                {"b", 2, "s", 8},
                {"b", 2, "s", "w"},
                {"s", "p + s"},
                {"b", 2, "p", 8},
                {"b", 2, "p", "w"}},
               {}, {}, sizes(),
               4) == "[b, 4, s, w] [b, 2, p + s, 8] [b, 2, p + s, w] [b, 4, s, p + s]");
  const std::vector<Shape> flat{{"b", "s", 32}, {"b", "s", 16}, {"b", "s", 6}};
  CHECK(stated(24, "Attention", flat, {}, heads, no_run, 3) ==
        "[b, s, 12] [b, 2, s, 8] [b, 2, s, 3]");
  CHECK_ERROR(stated(23, "Attention", flat, {}, {{"q_num_heads", 4}, {"kv_num_heads", 0}}, no_run),
              "kv_num_heads must be at least 1");
  CHECK_ERROR(stated(23, "Attention", flat, {}, {{"q_num_heads", 5}, {"kv_num_heads", 2}}, no_run),
              "5 heads do not divide");
  CHECK(stated(27, "LinearAttention", {{"b", "s", "4*k"}, {"b", "s", "2*k"}, {"b", "s", "2*w"}}, {},
               {{"q_num_heads", 4}, {"kv_num_heads", 2}, {"update_rule", "linear"}},
               no_run) == "[b, s, 4*w] [b, 2, k, w]");
  CHECK(stated(27, "CausalConvWithState", {{"b", "c", "s"}, {"c", 1, "k"}}, {}, {}, no_run) ==
        "[b, c, s] [b, c, k - 1]");
}

TEST_CASE("recurrent layers") {
  CHECK(stated(21, "LSTM", {{"s", "b", 3}, {2, 16, 3}, {2, 16, 4}}, {},
               {{"hidden_size", 4}, {"direction", "bidirectional"}},
               sizes()) == "[s, 2, b, 4] [2, b, 4] [2, b, 4]");
  const std::vector<Shape> gru{{"s", "b", 3}, {1, "3*h", 3}, {1, "3*h", "h"}};
  for (const int opset : {1, 3, 7, 22}) {
    CHECK(stated(opset, "GRU", gru, {}, {}, no_run, 2) == "[s, 1, b, h] [1, b, h]");
  }
  CHECK(stated(21, "GRU", gru, {}, {{"layout", 1}}, no_run) == "[s, b, 1, h] [s, 1, h]");
}

TEST_CASE("normalizations and losses") {
  const Shape image{"b", 4, "h", "w"};
  CHECK(stated(21, "GroupNormalization", {image, {4}, {4}}, {}, {{"num_groups", 2}}, sizes()) ==
        "[b, 4, h, w]");
  CHECK_ERROR(stated(21, "GroupNormalization", {image, {4}, {4}}, {}, {{"num_groups", 3}}, no_run),
              "3 groups do not divide");
  CHECK(stated(21, "MeanVarianceNormalization", {image}, {}, {{"axes", {0, 2}}}, sizes()) ==
        "[b, 4, h, w]");
  CHECK(stated(9, "BatchNormalization", {image, {4}, {4}, {4}, {4}}, {}, {}, no_run, 5) ==
        "[b, 4, h, w] [4] [4] [4] [4]");
  CHECK(stated(7, "Dropout", {image}, {}, {}, no_run, 2) == "[b, 4, h, w] [b, 4, h, w]");
  CHECK_ERROR(stated(21, "LayerNormalization", {image, {"w"}}, {}, {{"axis", 4}}, no_run),
              "axis 4");

  GraphBuilder g("g");
  const Operands operands{of_unknown_rank(g), g.input("t", DType::Int64, {"n"})};
  CHECK(type_of(g.op("NegativeLogLikelihoodLoss", operands)[0]) == "float32[]");
  CHECK(type_of(g.op("NegativeLogLikelihoodLoss", operands, {{"reduction", "none"}})[0]) ==
        "float32[n]");
}

TEST_CASE("signals") {
  const Shape signal{"b", "h", 1};
  for (const int opset : {17, 20}) {
    CHECK(stated(opset, "DFT", {signal}, {}, {{"onesided", 1}}, sizes()) == "[b, h//2 + 1, 2]");
    CHECK(stated(opset, "DFT", {signal}, {Dim("2*h")}, {}, sizes()) == "[b, 2*h, 2]");
  }
  CHECK(stated(17, "STFT", {signal}, {2, none, 4}, {}, sizes()) == "[b, h//2 - 1, 3, 2]");
  CHECK_ERROR(stated(17, "STFT", {{1, 8, 1}}, {0, none, 4}, {}, no_run), "at least 1");
  CHECK_ERROR(stated(17, "STFT", {{1, 8, 1}}, {integers({}), none, 4}, {}, no_run), "one number");

  Bench bench;
  GraphBuilder& g = bench.graph;
  const Value x = bench.input(signal);
  const Value length = g.op("ReduceMax", {bench.input({3}, DType::Int64)}, {{"keepdims", 0}})[0];
  const Value spectrum = g.op("DFT", {x, length})[0];
  CHECK(is_fresh(spectrum.type().shape()[1]));
  CHECK(bench.finish({g.op("HannWindow", {Dim("h")})[0],
                      g.op("MelWeightMatrix", {Dim("b"), Dim("2*h"), 8000, 0.0, 2000.0})[0]}) ==
        "[h] [h + 1, b]");
  bench.run(sizes());
}

TEST_CASE("classical models take one sample or many") {
  for (const Shape& shape : {Shape{3}, Shape{"b", 3}}) {
    Bench bench;
    const Opset ml = bench.graph.opset("ai.onnx.ml", 1);
    const Value x = bench.input(shape);
    const auto ones = [](std::size_t count) { return std::vector<double>(count, 1); };
    Values results{
        ml.op("ArrayFeatureExtractor", {x, {0, 2}})[0],
        ml.op("FeatureVectorizer", {x, x}, {{"inputdimensions", {3, 2}}})[0],
        ml.op("LinearRegressor", {x}, {{"coefficients", ones(6)}, {"targets", 2}})[0],
        ml.op("SVMRegressor", {x},
              {{"coefficients", ones(3)}, {"rho", ones(1)}, {"kernel_params", ones(3)}})[0],
        ml.op("Normalizer", {x})[0],
        ml.op("Scaler", {x}, {{"offset", ones(1)}, {"scale", ones(1)}})[0],
        ml.op("Imputer", {x}, {{"imputed_value_floats", ones(1)}})[0]};
    for (const std::size_t classes : {2, 4}) {
      const std::size_t pairs = classes * (classes - 1) / 2;
      Attributes machine{
          {"classlabels_ints", Sizes(classes)},     {"coefficients", ones(2 * pairs)},
          {"vectors_per_class", Sizes(classes, 1)}, {"rho", ones(pairs)},
          {"support_vectors", ones(3 * classes)},   {"kernel_params", ones(3)}};
      for (const Value output : ml.op("SVMClassifier", {x}, machine)) results.push_back(output);
      machine.insert(machine.end(), {{"prob_a", ones(pairs)}, {"prob_b", ones(pairs)}});
      results.push_back(ml.op("SVMClassifier", {x}, machine)[1]);
    }
    for (const Value result : results) {
      for (const Dim& size : result.type().shape()) CHECK_FALSE(is_fresh(size));
    }
    bench.finish(results);
    bench.run(sizes());
  }
}

TEST_CASE("dictionaries, text and gradients") {
  GraphBuilder g("g");
  const Value map = g.input("map", Type::map(DType::Int64, Type(DType::Float32, {})));
  const Opset ml = g.opset("ai.onnx.ml", 1);
  CHECK(type_of(ml.op("DictVectorizer", {map}, {{"int64_vocabulary", {4, 7}}})[0]) ==
        "float32[1, 2]");
  CHECK(type_of(ml.op("CastMap", {map}, {{"map_form", "SPARSE"}, {"max_map", 5}})[0]) ==
        "float32[1, 5]");

  const Value words = g.input("words", DType::String, {"n"});
  CHECK(type_of(g.op("StringNormalizer", {words})[0]) == "string[n]");
  CHECK(is_fresh(g.op("StringNormalizer", {words}, {{"stopwords", {"the"}}})[0].type().shape()[0]));

  const Value x = g.input("x", DType::Float32, {"n", 2});
  const Opset training = g.opset("ai.onnx.preview.training", 1);
  CHECK(type_of(training.op("Gradient", {x}, {{"xs", {"x"}}, {"y", "y"}})[0]) == "float32[n, 2]");
  const Operands step{0.1, 1, x, x, x};
  CHECK(type_of(training.op("Adagrad", step, {}, {.outputs = 2})[1]) == "float32[n, 2]");
  CHECK_ERROR(training.op("Adagrad", step), "3 operands and 2 outputs");
}

TEST_CASE("FlexAttention's subgraphs leave its shape alone") {
  GraphBuilder g("g");
  const Value query = g.input("query", DType::Float32, {"b", 4, "s", 8});
  const Value value = g.input("value", DType::Float32, {"b", 4, "s", "w"});
  const Subgraph halve =
      g.subgraph({.inputs = {{"scores", Type(DType::Float32, {"b", 4, "s", "s"})}}},
                 [](GraphBuilder&, Value scores) { return scores * 0.5; });
  const Opset preview = g.opset("ai.onnx.preview", 1);
  CHECK(type_of(preview.op("FlexAttention", {query, query, value}, {{"score_mod", halve}})[0]) ==
        "float32[b, 4, s, w]");
}
