#include "sdk/command/command.hpp"

#include <filesystem>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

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

TEST_CASE("bad input is named, and an earlier output stays") {
  Command onnxwright;
  const std::string header = R"(<ir_version: 7, opset_import: ["": 8]> g (float[1, 2] x) => (y) )";
  onnxwright.folder.write("out.onnx", "earlier");
  for (const auto& [name, contents, cause] : std::vector<std::array<std::string, 3>>{
           {"mon modèle.onnx", "PK\3\4....model/models/model.json", "onnxwright convert"},
           {"cycle.onnxtxt", header + "{ y = Neg(y) }", "cycle"},
           {"escape.onnxtxt", header + "{ y = Neg(\"\x1b[2J\") }", "'\\x1b[2J' is used"}}) {
    onnxwright.folder.write(name, contents);
    for (const char* action : {"infer -o out.onnx", "show", "check"}) {
      CHECK(onnxwright(action + (" '" + name + "'")) == 1);
      CHECK(onnxwright.err.starts_with("onnxwright: " + name + ": "));
      CHECK(holds(onnxwright.err, cause));
    }
  }
  onnxwright.folder.write("old.onnxtxt", header + "{ y = Neg(x) }");
  CHECK(onnxwright("infer old.onnxtxt -o out.onnx --opset 99") == 1);
  CHECK(holds(onnxwright.err, "old.onnxtxt: "));
  CHECK(onnxwright.folder.read("out.onnx") == "earlier");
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
  CHECK(onnxwright("functions silu --arg 'self=float32[2,34' -o library.onnx") == 1);
  CHECK(holds(onnxwright.err, "must end in ']'"));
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
