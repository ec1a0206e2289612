// ONNX Runtime's own operators, which need no set-up.

#include <onnxwright/schema.hpp>

#include "bench.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

SymbolSizes sizes() { return {{"b", 2}, {"s", 3}, {"p", 4}, {"l", 5}}; }

Opset microsoft(Bench& bench) { return bench.graph.opset("com.microsoft", 1); }

}  // namespace

TEST_CASE("activations, normalizations and rotary embeddings keep their input's type") {
  Bench bench;
  const Opset ms = microsoft(bench);
  const Value x = bench.input({"b", "s", 16});
  const Value row = bench.input({16});
  const Value table = bench.input({8, 4});
  Values results{ms.op("Gelu", {x})[0], ms.op("FastGelu", {x})[0], ms.op("FastGelu", {x, row})[0],
                 ms.op("BiasGelu", {x, row})[0],
                 ms.op("RotaryEmbedding", {x, integers({0}), table, table})[0]};
  for (const std::string op : {"SkipLayerNormalization", "SkipSimplifiedLayerNormalization"}) {
    const Values outputs = ms.op(op, {x, x, row, row}, {{"epsilon", 1e-5}},
                                 {.output_names = {op, "", "", op + "_sum"}});
    results.insert(results.end(), {outputs[0], outputs[3]});
  }
  for (const Value result : results) CHECK(type_of(result) == "float32[b, s, 16]");
  bench.finish(results);
  bench.run(sizes());
}

TEST_CASE("SimplifiedLayerNormalization is in the default domain") {
  Bench bench;
  const Operands operands{bench.input({"b", "s", 4}), bench.input({"s", 4})};
  CHECK(bench.finish(bench.graph.op("SimplifiedLayerNormalization", operands, {{"axis", 1}},
                                    {.outputs = 2})) == "[b, s, 4] [b, 1, 1]");
  // ONNX's checker does not know it.
  const NamedTensors outputs = Session(bench.model()).run(bench.feed(sizes()));
  CHECK(outputs.at("y0").shape() == Sizes{2, 3, 4});
  CHECK(outputs.at("y1").shape() == Sizes{2, 1, 1});
}

TEST_CASE("MatMulNBits") {
  Bench bench;
  const Operands weights{bench.input({6, 2, 8}, DType::UInt8), bench.input({12})};
  const auto product = [&](const Shape& shape) {
    return microsoft(bench).op("MatMulNBits", {bench.input(shape), weights[0], weights[1]},
                               {{"K", 32}, {"N", 6}, {"bits", 4}, {"block_size", 16}})[0];
  };
  CHECK_ERROR(product({"b", 31}), "is not K");
  CHECK(bench.finish({product({"b", "s", 32}), product({32})}) == "[b, s, 6] [6]");
  bench.run(sizes());
}

TEST_CASE("GroupQueryAttention's cache grows, or is a buffer that it shares") {
  const Attributes heads{{"num_heads", 4}, {"kv_num_heads", 2}};
  Bench bench;
  const Opset ms = microsoft(bench);
  const Value query = bench.input({1, "s", 32});
  const Value added = bench.input({1, "s", 16});
  const Value past = bench.input({1, 2, "p", 8});

  SUBCASE("growing") {
    CHECK(bench.finish(ms.op("GroupQueryAttention",
                             {query, added, added, past, past, {Dim("p + s - 1")}, Dim("p + s")},
                             heads)) == "[1, s, 32] [1, 2, p + s, 8] [1, 2, p + s, 8]");
    bench.run(sizes());
    bench.run({{"s", 1}, {"p", 0}});
  }
  SUBCASE("either, with packed operands and the scores") {
    const Value packed = bench.input({1, "s", 64});
    bench.input({"l"});
    Attributes attributes = heads;
    attributes.push_back({"qk_output", 1});
    CHECK(bench.finish(ms.op("GroupQueryAttention",
                             {packed, none, none, past, past, {Dim("l - 1")}, Dim("l")}, attributes,
                             {.outputs = 4})) ==
          "[1, s, 32] [1, 2, max(l, p), 8] [1, 2, max(l, p), 8] [1, 4, s, l]");
    bench.run({{"s", 1}, {"p", 4}, {"l", 5}});
    bench.run({{"s", 1}, {"p", 9}, {"l", 5}});
  }
  SUBCASE("with no past") {
    CHECK(bench.finish(ms.op("GroupQueryAttention",
                             {query, added, added, none, none, {Dim("s - 1")}, Dim("s")}, heads)) ==
          "[1, s, 32] [1, 2, s, 8] [1, 2, s, 8]");
    bench.run(sizes());
  }
  SUBCASE("with a length that only a run tells") {
    const Value total = bench.input({}, DType::Int32);
    const Values outputs =
        ms.op("GroupQueryAttention", {query, added, added, past, past, {3}, total}, heads);
    CHECK(is_fresh(outputs[1].type().shape()[2]));
    CHECK(outputs[1].type() == outputs[2].type());
  }
  SUBCASE("with bad attributes") {
    const Operands operands{query, added, added, past, past, {3}, 4};
    CHECK_ERROR(ms.op("GroupQueryAttention", operands, {{"num_heads", 4}, {"kv_num_heads", 0}}),
                "at least 1");
    CHECK_ERROR(ms.op("GroupQueryAttention", operands, {{"num_heads", 6}, {"kv_num_heads", 2}}),
                "6 heads do not divide");
    CHECK_ERROR(ms.op("GroupQueryAttention", operands, {{"heads", 4}}), "no such attribute");
  }
}

TEST_CASE("MultiHeadAttention") {
  Bench bench;
  const auto attend = [&](const Operands& operands, std::size_t outputs) {
    return bench.finish(microsoft(bench).op("MultiHeadAttention", operands, {{"num_heads", 2}},
                                            {.outputs = outputs}));
  };
  const Value query = bench.input({"b", "s", 8});
  const Value key = bench.input({"b", "l", 8});
  const Value past = bench.input({"b", 2, "p", 4});

  SUBCASE("with wider values") {
    CHECK(attend({query, key, bench.input({"b", "l", 12})}, 3) ==
          "[b, s, 12] [b, 2, l, 4] [b, 2, l, 6]");
    bench.run(sizes());
  }
  SUBCASE("with a past and the scores") {
    CHECK(attend({query, key, key, none, none, none, past, past}, 4) ==
          "[b, s, 8] [b, 2, l + p, 4] [b, 2, l + p, 4] [b, 2, s, l + p]");
    bench.run(sizes());
  }
  SUBCASE("with a shared buffer") {
    const Tensor beams = tensor_of(DType::Int32, {0, 0, 0, 0}, Sizes{1, 1, 4});
    CHECK(attend({query, key, key, none, none, none, past, past, {2}, beams}, 3) ==
          "[b, s, 8] [b, 2, p, 4] [b, 2, p, 4]");
    bench.run({{"b", 1}, {"s", 1}, {"l", 1}, {"p", 4}});
  }
  SUBCASE("with keys and values split into heads") {
    CHECK(attend({query, past, past}, 1) == "[b, s, 8]");
    bench.run(sizes());
  }
  SUBCASE("with packed operands, which only GPUs run") {
    CHECK(attend({bench.input({"b", "s", 2, 3, 4})}, 1) == "[b, s, 8]");
  }
}

TEST_CASE("a function may return what a runtime operator gives") {
  for (const Type& declared : {Type(DType::Float32), Type()}) {
    INFO(to_string(declared));
    const Function gelu = build_function(
        {.domain = "test", .name = "gelu", .inputs = {{"x", declared}}},
        [](GraphBuilder& g, Value x) { return g.opset("com.microsoft", 1).op("Gelu", {x}); });
    Bench bench;
    const Values results = bench.graph.call(gelu, {bench.input({"b", 3})});
    CHECK(bench.finish(bench.graph.op("Relu", results)) == "[b, 3]");
    bench.run(sizes());
  }
}

TEST_CASE("a user's own definition wins") {
  Bench bench;
  const Value x = bench.input({"b"});
  CHECK(type_of(microsoft(bench).op("Gelu", {x})[0]) == "float32[b]");
  bench.graph.define({.domain = "com.microsoft", .name = "Gelu", .infer = [](Inference& node) {
                        node.set_output(0, {DType::Int32, {7}});
                      }});
  CHECK(type_of(microsoft(bench).op("Gelu", {x})[0]) == "int32[7]");
}

TEST_CASE("a loaded node may have more than the schema knows") {
  const Model model = model_from_text(21, R"(
    newer (float[b, 8] x) => (float[] y, float[] z) {
      h = com.microsoft.FastGelu <novelty = 1> (x, x, x)
      y = SimplifiedLayerNormalization <novelty = 1> (h, x)
      z = com.microsoft.MatMulNBits <N = 0> (x)
    })");
  CHECK(to_string(model.outputs()[0].type) == "float32[b, 8]");
  CHECK_FALSE(model.outputs()[1].type.has_shape());

  Bench bench;
  CHECK(type_of(bench.graph.call_inline(model, {bench.input({"s", 8})})[0]) == "float32[s, 8]");
}
