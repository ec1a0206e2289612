// Archives written by hand. tests/parity holds the converter to those that PyTorch writes.

#include <limits>
#include <map>
#include <miniz.h>

#include <onnxwright/aten/table.hpp>

#include "support/models.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

using Texts = std::vector<std::string>;

std::string joined(const Texts& texts) {
  std::string all;
  for (const std::string& text : texts) all += (all.empty() ? "" : ", ") + text;
  return all;
}

std::string size(int number) { return R"({"as_int": )" + std::to_string(number) + "}"; }
std::string size(const std::string& srepr) {
  return R"({"as_expr": {"expr_str": ")" + srepr + R"(", "hint": {"as_int": 4}}})";
}
std::string tensor(const std::string& name) {
  return R"({"as_tensor": {"name": ")" + name + "\"}}";
}

/// Of a float32 vector.
std::string layout(const std::string& length, int stride = 1, int offset = 0) {
  return R"({"dtype": 7, "layout": 7, "device": {"type": "cpu"}, "sizes": [)" + length +
         R"(], "strides": [)" + size(stride) + R"(], "storage_offset": )" + size(offset) + "}";
}

std::string bytes_of(const std::vector<float>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float)};
}

/// A program whose tensors are vectors of one length.
struct Archive {
  void input(const std::string& name) {
    add_input(name, R"({"user_input": {"arg": )" + tensor(name) + "}}");
  }

  void buffer(const std::string& name, const std::string& stored) {
    add_input(name, R"({"buffer": {"buffer_name": "layer.)" + name + "\"}}");
    weights.push_back("\"layer." + name + R"(": {"path_name": "weight_0", "use_pickle": )" +
                      pickled + R"(, "tensor_meta": )" + stored + "}");
  }

  void add_input(const std::string& name, const std::string& role) {
    inputs.push_back(tensor(name));
    input_roles.push_back(role);
    types.push_back('"' + name + "\": " + layout(length));
  }

  void node(const std::string& result, const std::string& target, const Texts& arguments) {
    Texts named;
    for (const std::string& argument : arguments) {
      named.push_back(R"({"name": "", "kind": 1, "arg": )" + argument + "}");
    }
    nodes.push_back(R"({"target": "torch.ops.)" + target + R"(", "inputs": [)" + joined(named) +
                    R"(], "outputs": [)" + tensor(result) + R"(], "metadata": {
        "nn_module_stack": "L__self__,,app.Net;L__self__blocks.0,blocks.0,app.Block",
        "stack_trace": "File \"net.py\", line 7, in forward\n    y = f(x)\n  File \"/lib/torch/f.py\", line 1, in f\n    pass"}})");
    types.push_back('"' + result + "\": " + layout(length));
    output = result;
  }

  std::map<std::string, std::string> entries() const {
    return {{"models/model.json",
             R"({"schema_version": {"major": )" + std::to_string(version) +
                 R"(}, "graph_module": {"graph": {"inputs": [)" + joined(inputs) +
                 R"(], "outputs": [)" + tensor(output) + R"(], "nodes": [)" + joined(nodes) +
                 R"(], "tensor_values": {)" + joined(types) +
                 R"(}, "sym_int_values": {}}, "signature": {"input_specs": [)" +
                 joined(input_roles) + R"(], "output_specs": [{"user_output": {}}]}}})"},
            {"data/weights/model_weights_config.json", R"({"config": {)" + joined(weights) + "}}"},
            {"data/constants/model_constants_config.json", R"({"config": {}})"},
            {"data/weights/weight_0", storage}};
  }

  std::string zip(const std::map<std::string, std::string>& contents) const {
    const std::string path = folder / "model.pt2";
    mz_zip_archive writer{};
    REQUIRE(mz_zip_writer_init_file(&writer, path.c_str(), 0));
    for (const auto& [name, bytes] : contents) {
      REQUIRE(mz_zip_writer_add_mem(&writer, ("any name/" + name).c_str(), bytes.data(),
                                    bytes.size(), compression));
    }
    REQUIRE(mz_zip_writer_finalize_archive(&writer));
    mz_zip_writer_end(&writer);
    return path;
  }

  Model convert(const ImportOptions& options = {}) const {
    return import_pt2(zip(entries()), options);
  }

  TemporaryFolder folder;
  Texts inputs, input_roles, types, nodes, weights;
  std::string output;
  std::string length = size(2);
  std::string storage = bytes_of({1, 2, 3, 4, 5});
  std::string pickled = "false";
  int version = 8;
  mz_uint compression = MZ_NO_COMPRESSION;
};

}  // namespace

TEST_CASE_FIXTURE(Archive,
                  "weights are views of their storage, and tied ones are one initializer") {
  input("x");
  buffer("w", layout(size(2), 1, 1));
  buffer("tied", layout(size(2), 1, 1));
  buffer("strided", layout(size(2), 4));
  node("a", "aten.mul.Tensor", {tensor("x"), tensor("w")});
  node("b", "aten.add.Tensor", {tensor("a"), tensor("tied")});
  node("y", "aten.add.Tensor", {tensor("b"), tensor("strided")});
  SUBCASE("stored") {}
  SUBCASE("zipped again with compression") { compression = MZ_BEST_SPEED; }
  const Model model = convert();
  CHECK(initializer_names(model) == Names{"layer.w", "layer.strided"});
  CHECK(model.graph().nodes()[0].scope() == Names{"blocks.0"});
  CHECK(numbers(run(model, {{"x", floats({10, 100})}}).at("y")) == Numbers{23, 308});
}

TEST_CASE_FIXTURE(Archive, "a changed buffer is refused, or made an input and an output") {
  input("x");
  buffer("total", layout(size(2)));
  node("sum", "aten.add_.Tensor", {tensor("total"), tensor("x")});
  node("y", "aten.mul.Tensor", {tensor("sum"), R"({"as_float": "-Infinity"})"});
  CHECK_ERROR(convert(), "layer.total");
  CHECK_ERROR(convert(), "--state");
  const NamedTensors results =
      run(convert({.state = true}), {{"x", floats({1, 2})}, {"layer.total", floats({10, 20})}});
  CHECK(numbers(results.at("layer.total.next")) == Numbers{11, 22});
  CHECK(numbers(results.at("y"))[0] == -std::numeric_limits<double>::infinity());
}

TEST_CASE_FIXTURE(Archive, "symbols get their names back") {
  const std::string symbol = "Symbol('s7', positive=True, integer=True)";
  length = size(symbol);
  input("x");
  length = size("Add(Mul(Integer(2), " + symbol + "), Integer(-1))");
  input("longer");
  node("y", "aten.neg.default", {tensor("longer")});
  CHECK(to_string(convert().outputs()[0].type) == "float32[2*s7 - 1]");
  CHECK(to_string(convert({.dims = {{"x", -1, "batch"}}}).outputs()[0].type) ==
        "float32[2*batch - 1]");
  CHECK_ERROR(convert({.dims = {{"z", 0, "n"}}}), "the tensor inputs are x, longer");
  CHECK_ERROR(convert({.dims = {{"x", 1, "n"}}}), "its rank is 1");
  CHECK_ERROR(convert({.dims = {{"longer", 0, "n"}}}), "computed from other sizes");
  CHECK_ERROR(convert({.dims = {{"x", 0, "n"}, {"x", 0, "m"}}}), "named n");
}

TEST_CASE_FIXTURE(Archive, "missing operators are reported together, and users can add them") {
  input("x");
  node("a", "mine.twice.default", {tensor("x")});
  node("b", "mine.twice.default", {tensor("a")});
  node("y", "mine.flip.sign", {tensor("b")});
  const std::string message = error_of([&] { convert(); });
  for (const char* part : {"model.pt2", "mine::twice, used 2 times", "mine::flip.sign, used once",
                           "File \"net.py\", line 7, in forward: y = f(x)"}) {
    CHECK(message.find(part) != std::string::npos);
  }

  aten::Table table;
  table.add("mine::twice(Tensor x) -> Tensor", [](Value x) { return x * 2; });
  table.add("mine::flip.sign(Tensor x) -> Tensor", [](Value x) { return -x; });
  const Model model = convert({.functions = true, .lowerings = &table});
  CHECK(model.functions().size() == 2);
  CHECK(numbers(run(model, {{"x", floats({1, 2})}}).at("y")) == Numbers{-4, -8});
}

TEST_CASE_FIXTURE(Archive, "a result that differs from its record is refused") {
  input("x");
  node("y", "aten.gt.Scalar", {tensor("x"), size(0)});
  CHECK_ERROR(convert(), "the result is bool[2], but PyTorch recorded float32 of rank 1");
}

TEST_CASE_FIXTURE(Archive, "what cannot be read is refused with its cause") {
  const auto with_weight = [&](const std::string& stored) {
    buffer("w", stored);
    output = "w";
  };
  SUBCASE("pickled weights") {
    pickled = "true";
    with_weight("null");
    CHECK_ERROR(convert(), "'layer.w' is pickled");
  }
  SUBCASE("weights on the meta device") {
    storage.clear();
    with_weight(layout(size(2)));
    CHECK_ERROR(convert(), "meta device");
  }
  SUBCASE("a weight that leaves its storage") {
    with_weight(layout(size(2), 1, 4));
    CHECK_ERROR(convert(), "too short");
  }
  SUBCASE("a strided weight that leaves its storage") {
    with_weight(layout(size(2), 5));
    CHECK_ERROR(convert(), "too short");
  }
  SUBCASE("another schema") {
    version = 9;
    CHECK_ERROR(convert(), "version 9");
  }
  SUBCASE("other files") {
    CHECK_ERROR(import_pt2(zip({{"data.pkl", ""}})), "torch.save");
    CHECK_ERROR(import_pt2(zip({{"data.pkl", ""}, {"constants.pkl", ""}})), "TorchScript");
    CHECK_ERROR(import_pt2(zip({{"serialized_exported_program.json", ""}})), "older");
    CHECK_ERROR(import_pt2(zip({{"models/model.json", "{\"graph"}})), "JSON");
    CHECK_ERROR(import_pt2(folder.write("cut.pt2", folder.read("model.pt2").substr(0, 60))),
                "cut short");
    CHECK_ERROR(import_pt2(folder.write("text.pt2", "hello")), "not a zip file");
  }
  SUBCASE("an opset out of range") { CHECK_ERROR(convert({.opset = 17}), "from 18 to 25"); }
}
