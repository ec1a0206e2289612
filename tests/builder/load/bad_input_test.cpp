// Files that must be refused by name and cause, and odd ones that must work.

#include <filesystem>

#include <onnxwright/proto.hpp>

#include "support/models.hpp"
#include "support/seeds.hpp"
#include "support/temporary_folder.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
using namespace std::string_literals;

namespace {

struct File {
  Model load(const std::string& contents, const std::string& name = "model.onnx") const {
    return Model::load(folder.write(name, contents));
  }

  void refuses(const std::string& contents, const char* cause,
               const std::string& name = "model.onnx") const {
    CHECK_ERROR(load(contents, name), cause);
    CHECK_ERROR(check_model_file(folder / name), (name + ": ").c_str());
  }

  TemporaryFolder folder;
};

onnx::ModelProto returning(const Tensor& weight) {
  GraphBuilder g("g");
  g.output("y", g.initializer("w", weight));
  return to_proto(g.finish());
}

onnx::TensorProto& weight_in(onnx::ModelProto& message) {
  return *message.mutable_graph()->mutable_initializer(0);
}

std::string with_reference(const std::string& entries, const std::string& type = "float[2]") {
  return R"(<ir_version: 10, opset_import: ["": 21]> g () => (y) <)" + type + " w = [" + entries +
         "]> { y = Identity(w) }";
}

}  // namespace

TEST_CASE_FIXTURE(File, "another kind of file is named, with what to do instead") {
  for (const auto& [contents, advice] : std::vector<std::pair<std::string, const char*>>{
           {"", "it is empty"},
           {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"},
           {"<!DOCTYPE html><html>", "it is a web page"},
           {"PK\3\4....model/data.pkl....", "torch.save file; export the module"},
           {"\x80\2\x8A\n....", "pickle from torch.save"},
           {"PK\3\4....model/data.pkl....model/constants.pkl", "TorchScript"},
           {"PK\3\4....model/models/model.json....archive/data.pkl", "`onnxwright convert`"},
           {"PK\3\4....model.onnx", "unpack it first"},
           {"\2\0\0\0\0\0\0\0{}"s, "safetensors"}}) {
    refuses(contents, advice);
    refuses(contents, advice, "model.onnxtxt");
  }
  refuses(with_reference(""), "name the file *.onnxtxt");
  refuses(returning(floats({0})).SerializeAsString(), "not UTF-8 text", "model.onnxtxt");
}

TEST_CASE_FIXTURE(File, "a model that is cut short anywhere is refused") {
  const Model model = model_from_text(11, "g (float[n, 2, 2] x) => (float[] y) { y = Softmax(x) }");
  onnx::ModelProto message = to_proto(model);
  // The import that gives Softmax its meaning goes last.
  message.mutable_opset_import()->SwapElements(0, message.opset_import_size() - 1);
  const std::string bytes = message.SerializeAsString();
  for (std::size_t size = 0; size < bytes.size(); ++size) refuses(bytes.substr(0, size), "");
  const std::string text = model.to_text();
  for (std::size_t size = 0; size < text.rfind('}'); ++size) {
    refuses(text.substr(0, size), "", "model.onnxtxt");
  }
  refuses("g (float x) => (float y) { y = Neg(x) }", "no IR version", "model.onnxtxt");
}

TEST_CASE_FIXTURE(File, "a changed byte gives an error or a model") {
  const std::string bytes = model_from_text(21, R"(
    g (float[n, 4] x, bool c) => (float[] y) <int64[2] s = {-1, 2}> {
      y = If(c) <then_branch = a () => (t) { t = Reshape(x, s) }, else_branch = b () => (t) { t = local.F(x) }>
    }
    <domain: "local", opset_import: ["": 21]> F (x) => (y) { y = Softmax<axis = 0>(x) })")
                                .serialize();
  int refused = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string changed = bytes;
    changed[i] ^= 1 << (i % 8);
    refused += error_of([&] { load(changed).serialize(); }).empty() ? 0 : 1;
  }
  CHECK(refused > std::ssize(bytes) / 2);
}

TEST_CASE_FIXTURE(File, "sizes and offsets that overflow are refused") {
  for (const Tensor& weight : {counting({2}), counting({5000})}) {
    for (const auto& [shape, cause] :
         std::vector<std::pair<Sizes, const char*>>{{{1L << 32, 1L << 32}, "too large"},
                                                    {{1L << 62}, "too large"},
                                                    {{-1, -2}, "negative"},
                                                    {{1L << 40}, "bytes"},
                                                    {{1}, "bytes"}}) {
      onnx::ModelProto message = returning(weight);
      weight_in(message).mutable_dims()->Assign(shape.begin(), shape.end());
      refuses(message.SerializeAsString(), cause);
    }
  }
  folder.write("data", std::string(8, '\0'));
  for (const auto& [entry, cause] : {std::pair{R"("offset": "18446744073709551615")", "has only 8"},
                                     {R"("offset": "18446744073709551616")", "not a number"},
                                     {R"("offset": "-4")", "not a number"},
                                     {R"("offset": "1")", "has only 8"},
                                     {R"("length": "4")", "takes 8"}}) {
    refuses(with_reference(R"("location": "data", )"s + entry), cause, "model.onnxtxt");
  }
  refuses(with_reference(R"("location": "data")", "float[99999999999999999999]"), "out of range",
          "model.onnxtxt");
  CHECK_ERROR(
      model_from_text(21, "g (float[9223372036854775807] x) => (y) { y = Concat<axis = 0>(x, x) }"),
      "Concat");
}

TEST_CASE_FIXTURE(File, "external data must be a file of weights in the model's folder") {
  const std::string secret = folder.write("secret", "12345678");
  folder.write("model/pointer", "version https://git-lfs.github.com/spec/v1\n");
  folder.write("model-2/secret", "12345678");
  std::filesystem::create_directory_symlink("..", folder / "model/up");
  for (const auto& [location, cause] :
       std::vector<std::pair<std::string, const char*>>{{"../secret", "outside"},
                                                        {secret, "outside"},
                                                        {"up/secret", "outside"},
                                                        {"../model-2/secret", "outside"},
                                                        {"", "it is a folder"},
                                                        {"absent", "is not in"},
                                                        {"pointer", "git lfs pull"}}) {
    refuses(with_reference(R"("location": ")" + location + '"'), cause, "model/model.onnxtxt");
  }
}

TEST_CASE_FIXTURE(File, "a location that ONNX forbids loads, but fails the check") {
  const std::string absolute = folder.write("inner/data", std::string(8, '\0'));
  for (const std::string& location : {absolute, "inner/../inner/data"s}) {
    const Model model = load(with_reference(R"("location": ")" + location + '"'), "model.onnxtxt");
    CHECK(run(model).at("y") == floats({0, 0}));
    CHECK_ERROR(check_model_file(folder / "model.onnxtxt"), "must be relative");
  }
}

TEST_CASE_FIXTURE(File, "tensors in segments, and strings in external data, are refused") {
  onnx::ModelProto message = returning(counting({2}));
  weight_in(message).mutable_segment()->set_end(1);
  refuses(message.SerializeAsString(), "in segments");
  folder.write("data", std::string(64, 'a'));
  refuses(with_reference(R"("location": "data")", "string[2]"), "strings cannot be external",
          "model.onnxtxt");
}

TEST_CASE_FIXTURE(File, "messages that nest deeper than protobuf allows are refused") {
  onnx::ModelProto message = returning(counting({2}));
  onnx::GraphProto* graph = message.mutable_graph();
  for (int depth = 0; depth < 40; ++depth) graph = graph->add_node()->add_attribute()->mutable_g();
  refuses(message.SerializeAsString(), "damaged");
  // What is large enough to hold weights is parsed a level at a time.
  graph->set_doc_string(std::string(5000, 'a'));
  refuses(message.SerializeAsString(), "nest deeper than protobuf allows");
}

TEST_CASE_FIXTURE(File, "external data may be in a subfolder, unaligned, and of length 0 or none") {
  folder.write("mes modèles/poids à part/w 1", "\1\0\0\x80\x3F\0\0\0\x40"s);
  for (const char* length : {"", R"(, "length": "0")", R"(, "length": "8", "checksum": "")"}) {
    const Model model =
        load(with_reference(R"("location": "./poids à part/w 1", "offset": "1")"s + length),
             "mes modèles/é 1.onnxtxt");
    CHECK(run(model).at("y") == floats({1, 2}));
  }
  const std::string path = folder / "mes modèles/é 2.onnx";
  from_proto(returning(counting({5000}))).save(path, {Weights::External});
  CHECK(run(Model::load(path)).at("y") == counting({5000}));
  CHECK(Session(path).run({}).at("y") == counting({5000}));
}

TEST_CASE_FIXTURE(File, "large tensors stay in the file, however and wherever they are written") {
  const Tensor weight = counting({5000});
  onnx::ModelProto typed = returning(weight);
  weight_in(typed).clear_raw_data();
  weight_in(typed).mutable_float_data()->Assign(weight.data<float>().begin(),
                                                weight.data<float>().end());
  // As onnx.save leaves a tensor that was external once.
  onnx::ModelProto once_external = returning(weight);
  weight_in(once_external).set_data_location(onnx::TensorProto::DEFAULT);

  GraphBuilder g("g");
  const Function constant = from_proto(returning(weight)).as_function("local", "F");
  g.output("y", g.call(constant, {})[0]);
  for (const std::string& bytes :
       {typed.SerializeAsString(), once_external.SerializeAsString(), g.finish().serialize()}) {
    const Model model = load(bytes);
    check_model_file(folder / "model.onnx");
    CHECK(run(model).at("y") == weight);
    // Only what is mapped sees a change that is made in place.
    std::string changed = bytes;
    changed.replace(bytes.find("\0\0\x80\x3F"s), 4, 4, '\0');
    folder.write("model.onnx", changed);
    CHECK(run(model).at("y").at(1).to_double() == 0);
  }
}

TEST_CASE("nodes out of order are sorted, in subgraphs and functions too") {
  const Model model = model_from_text(21, R"(
    g (bool c, float[n] x) => (float[] y) {
      y = If(c) <then_branch = a () => (t) { t = Neg(u) u = Add(late, x) },
                 else_branch = b () => (t) { t = Identity(x) }>
      late = local.F(early)
      early = Abs(x)
    }
    <domain: "local", opset_import: ["": 21]> F (x) => (y) { y = Add(t, t) t = Mul(x, x) })");
  CHECK(op_types(model) == Names{"Abs", "F", "If"});
  CHECK(run(model, {{"c", tensor_of(DType::Bool, {1}, Sizes{})}, {"x", floats({-3})}}).at("y") ==
        floats({-15}));
}

TEST_CASE("cycles and names without one definition are refused") {
  for (const auto& [nodes, cause] :
       {std::pair{"{ y = Neg(y) }", "cycle: 'y' depends on itself"},
        {"{ y = Neg(t) t = Add(x, u) u = Abs(y) }", "cycle"},
        {"{ y = If(c) <then_branch = a () => (t) { t = Neg(y) }, else_branch = b () => (x) {}> }",
         "cycle"},
        {"{ y = If(c) <then_branch = a () => (t) { t = Neg(x) }, else_branch = b () => (t) {}> }",
         "'t' is used"},
        {"{ t = Neg(x) }", "'y' is used"},
        {"{ x = Neg(x) y = Neg(x) }", "'x' is defined twice"},
        {"<float x = {1}, float x = {2}> { y = Neg(x) }", "'x' is defined twice"},
        {R"(<float "" = {1}> { y = Neg(x) })", "needs a name"},
        {"{ y = LeakyRelu<alpha: float = @a>(x) }", "'a' is not an attribute"}}) {
    CHECK_ERROR(model_from_text(21, "g (bool c, float x) => (float y) "s + nodes), cause);
  }
}

TEST_CASE_FIXTURE(File, "text is refused where libonnx's parser would drop some of it") {
  const std::string header =
      R"(<ir_version: 10, opset_import: ["": 21, "local": 1]> g (float x) => (y) )";
  refuses(header + "{ y = local.F(x) }\0 F (x) => (y) { y = Neg(x) }"s, "zero byte",
          "model.onnxtxt");
  refuses(header + "{ y = local.F<a: tensors = [float {1}]>(x) }", "list of tensors",
          "model.onnxtxt");
  refuses("\xEF\xBB\xBF", "it is empty", "model.onnxtxt");
  CHECK(error_of([&] { load(header + std::string(100'000, '?'), "model.onnxtxt"); }).size() < 1000);
}

TEST_CASE("a size is read as the expression that its name spells") {
  const Dim n("n"), m("m");
  for (const auto& [text, size] : {std::pair{"2*n + 1"s, 2 * n + 1},
                                   {"(n + m)//2", (n + m) / 2},
                                   {"min(8, n % 16)", min(n % 16, 8)}}) {
    keep_seed("dim_param", text);
    const Model model = model_from_text(21, "g (float[\"" + text + "\"] x) => (y) { y = Neg(x) }");
    CHECK(model.inputs().at(0).type.shape().at(0) == size);
  }
}

TEST_CASE("a size that is named by a number is not that number") {
  const Model model = model_from_text(21, R"(g (float["0", "1"] x) => (y) { y = Shape(x) })");
  CHECK(run(model, {{"x", counting({2, 3})}}).at("y") == integers({2, 3}));
}

TEST_CASE_FIXTURE(File, "a model that imports only functions takes its opset from them") {
  const Model model = load(R"(<ir_version: 10, opset_import: ["local": 1]>
    g (float[n] x) => (y) { y = local.F(x) }
    <domain: "local", opset_import: ["": 20]> F (x) => (y) { y = Gelu(x) })",
                           "model.onnxtxt");
  CHECK(run(model, {{"x", floats({0})}}).at("y") == floats({0}));
}

TEST_CASE_FIXTURE(File, "a tree ensemble is checked, in a branch too") {
  const auto check = [&](const std::string& leaf_weights) {
    const std::string node =
        "t = ai.onnx.ml.TreeEnsemble<n_targets = 1, tree_roots = [0], nodes_featureids = [0], "
        "nodes_modes = uint8[1] {0}, nodes_splits = float[1] {0}, nodes_trueleafs = [1], "
        "nodes_truenodeids = [0], nodes_falseleafs = [1], nodes_falsenodeids = [1], "
        "leaf_targetids = [0, 0], leaf_weights = " +
        leaf_weights + ">(x)";
    const std::string branch = "b () => (float[n, 1] t) {" + node + "}";
    check_model_file(
        folder.write("trees.onnxtxt",
                     R"(<ir_version: 10, opset_import: ["": 21, "ai.onnx.ml": 5]>)"
                     "g (bool c, float[n, 2] x) => (float[n, 1] y) { y = If(c) <then_branch = " +
                         branch + ", else_branch = " + branch + "> }"));
  };
  CHECK_NOTHROW(check("float[2] {1, 2}"));
  CHECK_ERROR(check("float {1}"), "leaf_weights must have rank 1");
}
