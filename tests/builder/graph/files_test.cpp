#include <filesystem>

#include <onnx/checker.h>

#include <onnxwright/proto.hpp>

#include "support/models.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

using Entries = std::map<std::string, std::string>;

template <class Message>
Entries metadata(const Message& message) {
  Entries entries;
  for (const auto& entry : message.metadata_props()) entries[entry.key()] = entry.value();
  return entries;
}

Model scaled_by(const Tensor& weight, const BuilderOptions& options = {}) {
  GraphBuilder g("g", options);
  g.output("y", g.input("x", DType::Float32, {}) * g.initializer("w", weight));
  return g.finish();
}

NamedTensors two() { return {{"x", floats({2}, Sizes{})}}; }

}  // namespace

TEST_CASE("scopes name initializers, values and nodes, and are recorded") {
  GraphBuilder g("g", {.detailed_metadata = true});
  const Value x = g.input("x", DType::Float32, {"n", 2});
  const auto layer = g.scope("layers.0", "Block");
  const auto attention = g.scope("attn", "At\"tention");
  CHECK(g.initializer("shared", floats({1}), {.scoped = false}).name() == "shared");
  const Value weight = g.initializer("weight", counting({2, 2}));
  const std::string line = std::to_string(__LINE__ + 1);
  g.output("y", op::Relu(op::MatMul(x, weight)));

  const onnx::GraphProto graph = to_proto(g.finish()).graph();
  CHECK(graph.initializer(0).name() == "layers.0.attn.weight");
  CHECK(graph.node(0).name() == "layers.0/attn/MatMul_node_0");
  CHECK(graph.value_info(0).name() == "v_layers.0.attn.MatMul_0");
  CHECK(graph.value_info(0).type().tensor_type().shape().dim(0).dim_param() == "n");
  CHECK(metadata(graph.node(0)) ==
        Entries{{"namespace", "layers.0: Block/attn: At\"tention"},
                {"pkg.onnxwright.class_hierarchy", R"(["Block", "At\"tention"])"},
                {"pkg.onnxwright.name_scopes", R"(["layers.0", "attn"])"},
                {"pkg.onnxwright.source", "files_test.cpp:" + line}});
}

TEST_CASE("the streamed bytes are those that protobuf's message API writes") {
  const Function function = build_function(
      {.domain = "test",
       .name = "F",
       .overload = "one",
       .inputs = {{"x", DType::Float32, {"n"}}},
       .attributes = {{"alpha", 0.5}, {"beta", AttributeKind::Float}},
       .doc = "A function."},
      [](GraphBuilder& f, Value x) { return op::Elu(x + 1, {.alpha = f.attribute("alpha")}); });
  GraphBuilder g("g");
  g.set_doc("A model.");
  g.set_metadata("licence", "none");
  const Value x = g.input("x", DType::Float32, {"n"});
  g.set_doc(x, "An input.");
  g.set_metadata(x, "unit", "m");
  const auto scope = g.scope("scope");
  g.output("y", for_loop(2, x, [&](Value, Value state) { return g.call(function, {state})[0]; }));
  g.output("words", g.constant({"a", "b"}));
  g.output("found", op::full::Unique(x).counts);
  const Model model = g.finish({.keep_overloads = true});

  const onnx::ModelProto message = to_proto(model);
  CHECK(message.SerializeAsString() == model.serialize());
  CHECK(model.serialized_size() == message.ByteSizeLong());
  CHECK(message.functions(0).SerializeAsString() == to_proto(function).SerializeAsString());
  CHECK(message.functions(0).overload() == "one");
  CHECK(message.doc_string() == "A model.");
  CHECK(metadata(message) == Entries{{"licence", "none"}});
  CHECK(message.graph().input(0).doc_string() == "An input.");
  CHECK(metadata(message.graph().input(0)) == Entries{{"unit", "m"}});
  const auto& unique = *message.graph().node().rbegin();
  CHECK(Names(unique.output().begin() + 1, unique.output().end()) == Names{"", "", "found"});
  check_model(model);
}

TEST_CASE("the IR version is the lowest that the opset and the features need") {
  for (const auto& [opset, version] :
       {std::pair{13, 7}, {18, 8}, {19, 9}, {21, 10}, {23, 11}, {24, 12}, {27, 13}}) {
    CHECK(to_proto(scaled_by(floats({1}), {.opset = opset})).ir_version() == version);
  }
  CHECK(to_proto(scaled_by(floats({1}), {.opset = 18, .detailed_metadata = true})).ir_version() ==
        10);
}

TEST_CASE("narrow dtypes reach ONNX Runtime intact") {
  for (const DType dtype : {DType::Float16, DType::BFloat16, DType::Float8E4M3FN, DType::Float8E5M2,
                            DType::Int8, DType::UInt16}) {
    GraphBuilder g("g");
    const Value weight = g.initializer("w", floats({1, 3, 6}).cast(dtype));
    CHECK(evaluate(g, cast(weight, DType::Float32)) == floats({1, 3, 6}));
  }
  GraphBuilder g("g");
  CHECK(evaluate(g, op::DequantizeLinear(g.initializer("w", tensor_of(DType::Int4, {-8, 7, 1})),
                                         0.5)) == floats({-4, 3.5, 0.5}));
}

TEST_CASE("weights go in the model, or aligned in a file beside it") {
  const TemporaryFolder folder;
  const std::string path = folder / "modèle 1.onnx";
  const Tensor weight = Tensor::concat({counting({30, 20}), counting({1, 20})}, 0).transpose();
  GraphBuilder g("g");
  g.output("y", g.input("x", DType::Float32, {}) * g.initializer("w", weight) -
                    g.initializer("again", weight));
  const Model model = g.finish();

  model.save(path);
  CHECK_FALSE(std::filesystem::exists(path + ".data"));
  CHECK(Session(path).run(two()).at("y") == weight);

  model.save(path, {.weights = Weights::External});
  CHECK(std::filesystem::file_size(path) < 1000);
  CHECK(std::filesystem::file_size(path + ".data") == 4096 + weight.byte_size());
  onnx::checker::check_model(path, true);
  CHECK(Session(path).run(two()).at("y") == weight);
}

TEST_CASE("a model is saved over the data file that its weights are mapped from") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnx";
  scaled_by(counting({40, 30})).save(path, {.weights = Weights::External});
  const Tensor mapped = MappedFile(path + ".data").tensor(DType::Float32, {40, 30}, 0);
  scaled_by(mapped.transpose()).save(path, {.weights = Weights::External});
  CHECK(Session(path).run({{"x", floats({1}, Sizes{})}}).at("y") == counting({40, 30}).transpose());
}

TEST_CASE("past 2 GB a model cannot be one message, and the earlier file stays") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnx";
  scaled_by(floats({3})).save(path);
  const Model large = scaled_by(Tensor::concat(std::vector(2100, counting({1 << 18})), 0));
  CHECK(large.serialized_size() > Model::max_serialized_size);
  CHECK_ERROR(large.serialize(), "past protobuf's limit");
  CHECK_ERROR(large.save(path, {.weights = Weights::Embedded}), "past protobuf's limit");
  CHECK(Session(path).run(two()).at("y") == floats({6}));
}
