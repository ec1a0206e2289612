#include <cstdlib>
#include <filesystem>
#include <sys/wait.h>

#include "support/models.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

struct Command {
  /// Runs `onnxwright ARGUMENTS` in the folder, and returns its exit status.
  int operator()(const std::string& arguments) {
    const std::string line =
        "cd '" + (folder / "") + "' && '" ONNXWRIGHT_COMMAND "' " + arguments + " >out 2>err";
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
    out = folder.read("out");
    err = folder.read("err");
    return WEXITSTATUS(status);
  }

  TemporaryFolder folder;
  std::string out, err;
};

bool holds(const std::string& text, const char* part) {
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("help and version go to stdout; mistakes go to stderr and fail") {
  Command onnxwright;
  CHECK(onnxwright("--help") == 0);
  CHECK(holds(onnxwright.out, "infer"));
  CHECK(onnxwright("--version") == 0);
  CHECK(onnxwright.out.starts_with("onnxwright 0."));
  for (const char* arguments :
       {"", "infer model.onnx", "show missing.onnx", "check missing.onnx"}) {
    CHECK(onnxwright(arguments) != 0);
    CHECK(onnxwright.out.empty());
    CHECK_FALSE(onnxwright.err.empty());
  }
}

TEST_CASE("infer writes the shapes, and leaves the output alone when it fails") {
  Command onnxwright;
  onnxwright.folder.write("in.onnxtxt", R"(<ir_version: 7, opset_import: ["": 12]>
    g (float[n] x) => (float[] y) { y = Concat<axis = 0>(x, x) })");
  CHECK(onnxwright("check in.onnxtxt") == 1);
  REQUIRE(onnxwright("infer in.onnxtxt -o out.onnx") == 0);
  CHECK(onnxwright.err.empty());
  CHECK(onnxwright("check out.onnx") == 0);
  CHECK(Model::load(onnxwright.folder / "out.onnx").opset() == 12);
  CHECK(onnxwright("show --text out.onnx") == 0);
  CHECK(holds(onnxwright.out, "float[\"2*n\"] y"));

  const std::string earlier = onnxwright.folder.read("out.onnx");
  onnxwright.folder.write("bad.onnx", earlier.substr(0, 40));
  CHECK(onnxwright("infer bad.onnx -o out.onnx") == 1);
  CHECK(holds(onnxwright.err, "bad.onnx"));
  CHECK(onnxwright.folder.read("out.onnx") == earlier);

  REQUIRE(onnxwright("infer out.onnx -o out.onnx --opset 21 --inline --external-data") == 0);
  const Model converted = Model::load(onnxwright.folder / "out.onnx");
  CHECK(converted.opset() == 21);
  CHECK(run(converted, {{"x", floats({3})}}).at("y") == floats({3, 3}));
}

TEST_CASE("show counts parameters and operators, and keeps names as text") {
  Command onnxwright;
  GraphBuilder g("g");
  const Value x = g.input("x\"];evil&lt;\\N\x1b", DType::Float32, {"n", 40});
  const auto scope = g.scope("fc\"}");
  g.output("y", op::Relu(op::Relu(op::MatMul(x, g.initializer("w", counting({40, 30}))))));
  g.finish().save(onnxwright.folder / "model.onnx");

  REQUIRE(onnxwright("show model.onnx") == 0);
  for (const char* part : {"y  float32[n, 30]", "parameters: 1,200 in 4,800 bytes",
                           "operators: 3 nodes\n  Relu    2\n  MatMul  1\n", "\\x1b"}) {
    CHECK(holds(onnxwright.out, part));
  }
  REQUIRE(onnxwright("show --dot model.onnx") == 0);
  CHECK(holds(onnxwright.out, R"(label="x\"];evil&amp;lt;\\N \nfloat32[n, 40]")"));
  CHECK(holds(onnxwright.out, R"(label="fc\"}"; style=rounded)"));
}

TEST_CASE("check takes a model past 2 GB") {
  Command onnxwright;
  onnxwright.folder.write("model.onnxtxt", R"(<ir_version: 10, opset_import: ["": 21]>
    g (float[1] x) => (float[800000000] y) <float[800000000] w = ["location": "weights"]> { y = Add(x, w) })");
  onnxwright.folder.write("weights", "");
  std::filesystem::resize_file(onnxwright.folder / "weights", 3'200'000'000);
  CHECK(onnxwright("check model.onnxtxt") == 0);
  std::filesystem::resize_file(onnxwright.folder / "weights", 3'000'000'000);
  CHECK(onnxwright("check model.onnxtxt") == 1);
}

TEST_CASE("ops lists the schemas that match") {
  Command onnxwright;
  CHECK(onnxwright("ops '::roll$'") == 0);
  CHECK(onnxwright.out == "aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor\n");
  CHECK(onnxwright("ops no_such_operator") == 1);
  CHECK(onnxwright("ops '('") == 1);
}

TEST_CASE("functions writes a library that a model can call") {
  Command onnxwright;
  CHECK(onnxwright("functions softmax.int -o library.onnx") == 1);
  CHECK(holds(onnxwright.err, "--arg dim=VALUE"));
  CHECK(onnxwright("functions silu --arg dim=0 -o library.onnx") == 1);
  REQUIRE(onnxwright("functions aten::silu softmax.int --arg dim=-1 -o library.onnx") == 0);
  CHECK(holds(onnxwright.out, "aten_silu: "));
  CHECK(onnxwright("check library.onnx") == 0);

  const Model library = Model::load(onnxwright.folder / "library.onnx");
  GraphBuilder g("user");
  const Value x = g.input("x", DType::Float32, {1});
  const Value y = g.call(library.function("pkg.onnxwright.aten", "aten_silu"), {x})[0];
  CHECK(numbers(evaluate(g, y, {{"x", floats({1})}}))[0] == doctest::Approx(0.7310586));
}

TEST_CASE("convert exits with 1 and names the file that it cannot read") {
  Command onnxwright;
  onnxwright.folder.write("model.pt2", "version https://git-lfs.github.com/spec/v1\n");
  CHECK(onnxwright("convert model.pt2 -o model.onnx") == 1);
  CHECK(holds(onnxwright.err, "model.pt2: it is a Git LFS pointer"));
  CHECK(onnxwright("convert model.pt2 -o model.onnx --dim batch") == 1);
  CHECK(holds(onnxwright.err, "INPUT:AXIS=NAME"));
}
