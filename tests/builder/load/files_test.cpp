#include <filesystem>

#include <onnxwright/proto.hpp>

#include "support/models.hpp"
#include "support/temporary_folder.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
namespace fs = std::filesystem;

namespace {

Model returning(const Tensor& weight) {
  GraphBuilder g("g");
  g.output("y", g.initializer("w", weight));
  return g.finish();
}

Tensor weight_of(const Model& model) { return *model.graph().initializers().at(0).tensor(); }

Model with_everything() {
  const Function leaky =
      build_function({.domain = "test",
                      .name = "Leaky",
                      .inputs = {{"x", DType::Float32, {"n"}}},
                      .attributes = {{"alpha", 0.1}, {"whole", 2.0}}},
                     [](GraphBuilder& f, Value x) {
                       return op::LeakyRelu(x + 0.3, {.alpha = f.attribute("alpha")});
                     });
  GraphBuilder g("every thing");
  const Value x = g.input("x \"quoted\"", DType::Float32, {"n"});
  const Value steps = g.input("steps", DType::Int64, {}, {.default_value = integers({2}, Sizes{})});
  const auto scope = g.scope("block", "Block");
  const Value sum = op::ReduceSum(g.initializer("w", counting({2000})));
  g.output("y",
           for_loop(steps, x, [&](Value, Value state) { return g.call(leaky, {state})[0] + sum; }));
  g.output("found", op::NonZero(x));
  return g.finish();
}

}  // namespace

TEST_CASE("what we save loads back to the same bytes") {
  const TemporaryFolder folder;
  const Model model = with_everything();
  for (const Weights weights : {Weights::Embedded, Weights::External}) {
    model.save(folder / "model.onnx", {weights});
    check_model_file(folder / "model.onnx");
    const onnx::ModelProto loaded = to_proto(Model::load(folder / "model.onnx"));
    const onnx::ModelProto original = to_proto(model);
    CHECK(loaded.functions(0).SerializeAsString() == original.functions(0).SerializeAsString());
    CHECK(loaded.graph().initializer_size() == original.graph().initializer_size());
    CHECK(loaded.graph().node(0).SerializeAsString() ==
          original.graph().node(0).SerializeAsString());
    CHECK(from_proto(loaded).serialize() == loaded.SerializeAsString());
    const NamedTensors inputs{{"x \"quoted\"", floats({-1, 0, 2})}};
    CHECK(run(from_proto(loaded), inputs) == run(model, inputs));
  }
}

TEST_CASE("a model can be saved over the file that it was loaded from") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnx";
  returning(counting({5000})).save(path);
  for (const Weights weights :
       {Weights::Embedded, Weights::External, Weights::External, Weights::Embedded}) {
    Model::load(path).save(path, {weights});
    CHECK(Session(path).run({}).at("y") == counting({5000}));
  }
}

TEST_CASE("the text format keeps every dtype exactly") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnxtxt";
  std::vector<Tensor> tensors{floats({0.1, 1.2345678, -0.0, INFINITY}),
                              floats({1e-45}),
                              tensor_of(DType::Float64, {0.1, 1e300}),
                              Tensor(std::vector{UINT64_MAX}),
                              Tensor(Sizes{INT64_MIN}),
                              Tensor(Names{"a\"b\\\n", ""}),
                              floats({})};
  for (const DType dtype : {DType::Bool, DType::Int8, DType::UInt16, DType::Int32, DType::UInt32,
                            DType::Float16, DType::BFloat16, DType::Float8E5M2, DType::Int4}) {
    tensors.push_back(floats({1, 0, 3}).cast(dtype));
  }
  for (const Tensor& tensor : tensors) {
    INFO(to_string(tensor));
    returning(tensor).save(path);
    CHECK(weight_of(Model::load(path)) == tensor);
  }
  CHECK_ERROR(returning(floats({1}).cast(DType::Float16)).save(path, {Weights::Embedded}),
              "cannot hold float16[1]");
}

TEST_CASE("a text model runs as the original, also as Windows saves it") {
  const TemporaryFolder folder;
  const Model model = with_everything();
  model.save(folder / "model.onnxtxt");
  std::string windows = "\xEF\xBB\xBF";
  for (const char letter : folder.read("model.onnxtxt"))
    windows += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
  folder.write("WINDOWS.ONNXTEXT", windows);
  const NamedTensors inputs{{"x \"quoted\"", floats({-1e7, 0})}};
  CHECK(run(Model::load(folder / "WINDOWS.ONNXTEXT"), inputs) == run(model, inputs));
  CHECK(model.to_text().size() < 3000);
}

TEST_CASE("external data is followed through a cache's links, but not out of the folder") {
  const TemporaryFolder folder;
  for (const char* name : {"blobs", "snapshot", "other"}) fs::create_directory(folder / name);
  returning(counting({5000})).save(folder / "blobs/model.onnx", {Weights::External});
  fs::rename(folder / "blobs/model.onnx", folder / "blobs/1");
  fs::rename(folder / "blobs/model.onnx.data", folder / "blobs/2");
  fs::create_symlink("../blobs/1", folder / "snapshot/model.onnx");
  fs::create_symlink("../blobs/2", folder / "snapshot/model.onnx.data");
  CHECK(weight_of(Model::load(folder / "snapshot/model.onnx")) == counting({5000}));
  check_model_file(folder / "snapshot/model.onnx");

  fs::copy(folder / "blobs/1", folder / "other/model.onnx");
  CHECK_ERROR(Model::load(folder / "other/model.onnx"), "'model.onnx.data' is not in");
  fs::create_symlink("../blobs/2", folder / "other/model.onnx.data");
  CHECK_ERROR(Model::load(folder / "other/model.onnx"), "outside the model's folder");

  onnx::ModelProto message;
  REQUIRE(message.ParseFromString(folder.read("blobs/1")));
  CHECK_ERROR(from_proto(message), "no folder was given");
  for (const std::string& location : {std::string("../blobs/2"), folder / "blobs/2"}) {
    message.mutable_graph()->mutable_initializer(0)->mutable_external_data(0)->set_value(location);
    CHECK_ERROR(from_proto(message, folder / "other"), "outside the model's folder");
    CHECK(weight_of(from_proto(message, folder / "blobs/")) == counting({5000}));
  }
}

TEST_CASE("a file that is not a whole model is refused by name and cause") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnx";
  const std::string bytes = returning(counting({5000})).serialize();
  for (const auto& [content, cause] :
       {std::pair<std::string, const char*>{"\x08\x07", "holds no graph"},
        {bytes.substr(0, bytes.size() / 2), "cut short"},
        {"hello", "not an ONNX model"}}) {
    folder.write("model.onnx", content);
    CHECK_ERROR(Model::load(path), cause);
    CHECK_ERROR(Model::load(path), "model.onnx: ");
  }
  returning(counting({5000})).save(path, {Weights::External});
  fs::resize_file(path + ".data", 100);
  CHECK_ERROR(Model::load(path), "tensor 'w'");
}

TEST_CASE("descriptions, and fields that we do not model, are kept") {
  onnx::ModelProto message = to_proto(model_from_text(21, R"(
    g (float[n] x) => (float[n] y) <float[1] w = {1}, float[1] unused = {2}> {
      [first] t = Add(x, w)
      dead = Neg(x)
      y = local.Mystery<level = 3>(t)
    })"));
  const auto describe = [](auto& part) {
    part.set_doc_string("doc");
    part.add_metadata_props()->set_key("key");
    part.mutable_metadata_props(0)->set_value("text");
  };
  onnx::GraphProto& graph = *message.mutable_graph();
  describe(message);
  describe(graph);
  describe(*graph.mutable_node(0));
  describe(*graph.mutable_input(0));
  describe(*graph.mutable_output(0));
  describe(*graph.mutable_value_info(0));
  describe(*graph.mutable_initializer(0));
  graph.mutable_node(2)->mutable_attribute(0)->set_doc_string("doc");
  graph.mutable_input(0)->mutable_type()->set_denotation("TENSOR");
  graph.mutable_input(0)
      ->mutable_type()
      ->mutable_tensor_type()
      ->mutable_shape()
      ->mutable_dim(0)
      ->set_denotation("DATA_BATCH");
  graph.add_quantization_annotation()->set_tensor_name("t");
  message.set_producer_name("another");
  message.set_domain("org.example");
  message.set_model_version(7);
  message.add_training_info();
  CHECK(to_proto(from_proto(message)).DebugString() == message.DebugString());
}

TEST_CASE("tensors are read from typed fields, and sparse ones too") {
  const Model typed = model_from_text(21, R"(
    g () => (float[2] y) <float16[2] h = {15360, 49152}, int8[2] b = {-3, 4}> {
      a = Cast<to = 1>(h)
      c = Cast<to = 1>(b)
      y = Mul(a, c)
    })");
  CHECK(run(typed).at("y") == floats({-3, -8}));

  onnx::ModelProto message = to_proto(returning(floats({5})));
  auto& sparse = *message.mutable_graph()->add_sparse_initializer();
  *sparse.mutable_values() = message.graph().initializer(0);
  *sparse.mutable_indices() = to_proto(returning(integers({2}))).graph().initializer(0);
  sparse.add_dims(3);
  message.mutable_graph()->clear_initializer();
  message.mutable_graph()->mutable_output(0)->clear_type();
  CHECK(run(from_proto(message)).at("y") == floats({0, 0, 5}));

  message.mutable_graph()->add_input()->set_name(sparse.values().name());
  CHECK(from_proto(message).inputs().empty());
  CHECK(run(from_proto(message)).at("y") == floats({0, 0, 5}));
}

TEST_CASE("a function crosses the bridge with its preconditions") {
  const Function function = from_proto(to_proto(with_everything().functions().at(0)));
  GraphBuilder g("g");
  CHECK_ERROR(g.call(function, {counting({2, 2})}), "expected float32[n]");
  CHECK(numbers(evaluate(g, g.call(function, {floats({-1.3})}, {{"alpha", 2}})[0]))[0] ==
        doctest::Approx(-2));
}
