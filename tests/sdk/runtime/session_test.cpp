#include <filesystem>

#include "support/models.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("a session reports what ONNX Runtime refuses") {
  GraphBuilder g("g");
  g.output("y", -g.input("x", DType::Float32, {2}));
  const Session session(g.finish());
  CHECK(session.run({{"x", floats({1, -2})}}).at("y") == floats({-1, 2}));
  CHECK_ERROR(session.run({}), "ONNX Runtime");
  CHECK_ERROR(session.run({{"x", floats({1})}}), "invalid dimensions");
  CHECK_ERROR(session.run({{"x", integers({1, 2})}}), "data type");
  CHECK_ERROR(session.run({{"misspelt", floats({1, 2})}}), "\n  x: not given");
  CHECK_ERROR(session.run({{"x", integers({1, 2})}}), "\n  x: int64[2]");
  CHECK_ERROR(Session("no such file.onnx"), "no such file.onnx");
}

TEST_CASE("lazy and narrow tensors go in and come out") {
  GraphBuilder g("g");
  g.output("y", op::Transpose(g.input("x", DType::Float16, {3, 2})));
  const Tensor half = counting({2, 3}).cast(DType::Float16);
  CHECK(Session(g.finish(), {.optimize = false}).run({{"x", half.transpose()}}).at("y") == half);
}

TEST_CASE("an output that is not a tensor is refused by name") {
  GraphBuilder g("g");
  g.output("pieces", op::SplitToSequence(g.constant({1, 2})));
  CHECK_ERROR(Session(g.finish()).run({}), "'pieces' is not a tensor");
}

TEST_CASE("a session opens what Model::load does") {
  const TemporaryFolder folder;
  GraphBuilder g("g");
  g.output("y", -g.initializer("w", counting({5000})));
  const Model model = g.finish();
  const Tensor expected = run(model).at("y");
  model.save(folder / "model.onnxtxt");
  CHECK(Session(folder / "model.onnxtxt").run({}).at("y") == expected);

  // As in a Hugging Face cache.
  for (const char* name : {"blobs", "snapshot"}) std::filesystem::create_directory(folder / name);
  model.save(folder / "snapshot/model.onnx", {Weights::External});
  for (const std::string name : {"model.onnx", "model.onnx.data"}) {
    const std::string blob = "blobs/" + std::to_string(name.size());
    std::filesystem::rename(folder / ("snapshot/" + name), folder / blob);
    std::filesystem::create_symlink("../" + blob, folder / ("snapshot/" + name));
  }
  CHECK(Session(folder / "snapshot/model.onnx").run({}).at("y") == expected);

  CHECK_ERROR(Session(folder.write("pointer.onnx", "version https://git-lfs.github.com/spec/v1\n")),
              "git lfs pull");
}

TEST_CASE("the dtypes that ONNX Runtime numbers in its own way go in and come out") {
  for (const DType dtype : {DType::Int4, DType::UInt2, DType::Int2}) {
    INFO(to_string(dtype));
    GraphBuilder g("g", {.opset = 25});
    g.output("wide", op::Cast(g.input("x", dtype, {5}), {.to = DType::Float32}));
    g.output("narrow", op::Cast(g.input("y", DType::Float32, {5}), {.to = dtype}));
    const Tensor wide = floats({1, 0, dtype == DType::UInt2 ? 3.0 : -2.0, 1, 1});
    const NamedTensors outputs = Session(g.finish()).run({{"x", wide.cast(dtype)}, {"y", wide}});
    CHECK(outputs.at("wide") == wide);
    CHECK(outputs.at("narrow") == wide.cast(dtype));
  }
}
