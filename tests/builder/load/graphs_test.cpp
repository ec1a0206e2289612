#include <onnxwright/schema.hpp>

#include "support/models.hpp"
#include "support/temporary_folder.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

std::string output_type(const Model& model) { return to_string(model.outputs().at(0).type); }

}  // namespace

TEST_CASE("a loaded model keeps its opset and nodes, and gains its shapes") {
  const Model model = model_from_text(11, R"(
    g (float[n, 4] x) => (float[] y) {
      wide = Unsqueeze<axes = [0]>(x)
      y = Concat<axis = 1>(wide, wide)
    })");
  CHECK(model.opset() == 11);
  CHECK(op_types(model) == Names{"Unsqueeze", "Concat"});
  CHECK(output_type(model) == "float32[1, 2*n, 4]");
  CHECK(run(model, {{"x", counting({1, 4})}}).at("y").shape() == Sizes{1, 2, 4});
}

TEST_CASE("a loaded node keeps an empty last input") {
  const Model model = model_from_text(14, R"(
    g (float[1, 1, 3] x) => (float[] y) <int64[6] pads = {0, 0, 1, 0, 0, 0}> {
      padded = Pad(x, pads, "")
      y = MaxPool<kernel_shape = [2], strides = [2]>(padded)
    })");
  CHECK(model.graph().nodes()[0].inputs().size() == 3);
  CHECK(numbers(run(model, {{"x", floats({-1, -2, -3}, Sizes{1, 1, 3})}}).at("y")) ==
        Numbers{0, -2});
}

TEST_CASE("declared types only fill in what inference cannot tell") {
  CHECK(output_type(model_from_text(
            21, "g (float[n] x) => (float[1] y) <float[1] t> { t = Neg(x) y = Abs(t) }")) ==
        "float32[n]");
  CHECK(output_type(model_from_text(
            21, "g (float[n] x) => (int64[1, found] y) { y = NonZero(x) }")) == "int64[1, found]");
  CHECK(output_type(model_from_text(
            21,
            "g (float[n] x) => (float[] y) <float[n, 2] t> { t = local.Mystery(x) y = Abs(t) }")) ==
        "float32[n, 2]");
  CHECK(output_type(model_from_text(21, "g (float[n] x) => (float[] y) { y = Mystery(x) }")) ==
        "float32[...]");
  const Shape open =
      model_from_text(21, R"(g (float["?", "?", -1] x) => (float[] y) { y = Neg(x) })")
          .outputs()[0]
          .type.shape();
  CHECK(open[0] != open[1]);
  CHECK_FALSE(open[2].is_constant());
}

TEST_CASE("a user's schema serves a loaded model") {
  const TemporaryFolder folder;
  model_from_text(21, "g (float[n] x) => (float[] y) { y = local.Twice(x) }")
      .save(folder / "model.onnx");
  const OperatorSchema twice{.domain = "local", .name = "Twice", .infer = [](Inference& node) {
                               node.set_output(0, {DType::Float32, {2 * node.shape(0)->at(0)}});
                             }};
  const std::vector<const OperatorSchema*> operators{&twice};
  CHECK(output_type(Model::load(folder / "model.onnx", {operators})) == "float32[2*n]");
}

TEST_CASE("before IR version 4, a listed initializer is a constant") {
  const char* text = "g (float[6] x, int64[2] s = {2, 3}) => (float[] y) { y = Reshape(x, s) }";
  CHECK(output_type(model_from_text(9, text, 3)) == "float32[2, 3]");
  CHECK(model_from_text(9, text, 4).inputs().size() == 2);
  CHECK(output_type(model_from_text(9, text, 4)) != "float32[2, 3]");
}

TEST_CASE("sibling subgraphs may share names, and a branch that cannot run is kept") {
  const Model model = model_from_text(13, R"(
    g (bool c, float[3] x) => (float[3] y) {
      y = If(c) <
        then_branch = a () => (float[] t) <int64[1] two = {2}> { t = Reshape(x, two) },
        else_branch = b () => (float[] t) { t = Neg(x) }>
    })");
  const NamedTensors inputs{{"c", tensor_of(DType::Bool, {0}, Sizes{})}, {"x", floats({1, 2, 3})}};
  CHECK(Session(model).run(inputs).at("y") == floats({-1, -2, -3}));
}

TEST_CASE("a faulty graph is refused, with the node") {
  CHECK_ERROR(model_from_text(21, "g (float[2] x) => (float[] y) { [mine] y = Add(x, z) }"),
              "'z' is used, but");
  CHECK_ERROR(
      model_from_text(21, "g (float[2] x, float[3] z) => (float[] y) { [mine] y = Add(x, z) }"),
      "at node 0 (mine) of 'g'");
  CHECK_ERROR(model_from_text(21, "g (float[2] x) => (float[] y) { y = Neg(x) y = Abs(x) }"),
              "defined twice");
  CHECK_ERROR(model_from_text(99, "g (float[2] x) => (float[] y) { y = Neg(x) }"),
              "the latest opset");
  CHECK_ERROR(model_from_text(21, R"(g (float[2] x) => (float[] y) { y = local.F(x) }
    <domain: "local", opset_import: ["local": 1]> F (x) => (y) { y = local.F(x) })"),
              "calls itself");
}

TEST_CASE("the view shows nodes, values, subgraphs and functions") {
  const Function twice = build_function({.domain = "test", .name = "Twice", .inputs = {"x"}},
                                        [](GraphBuilder&, Value x) { return x + x; });
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const auto outer = g.scope("a", "A");
  const auto inner = g.scope("b.0");
  const Value clipped = op::Clip(x, none, g.initializer("top", floats({6}, Sizes{})));
  g.output("y", for_loop(2, op::Softmax(clipped, {.axis = 0}),
                         [&](Value, Value v) { return g.call(twice, {v})[0]; }));
  const Model authored = g.finish();
  const TemporaryFolder folder;
  authored.save(folder / "model.onnx");

  for (const Model& model : {authored, Model::load(folder / "model.onnx")}) {
    const std::vector<NodeView> nodes = model.graph().nodes();
    CHECK(nodes[0].name() == "a/b.0/Clip_node_0");
    CHECK(nodes[0].scope() == Names{"a", "b.0"});
    CHECK(nodes[0].inputs()[0] == model.graph().inputs()[0]);
    CHECK_FALSE(nodes[0].inputs()[1].has_value());
    CHECK(nodes[0].inputs()[2]->tensor() == floats({6}, Sizes{}));
    CHECK(nodes[1].attributes() == Attributes{{"axis", 0}});
    CHECK(to_string(nodes[1].outputs()[0]->type()) == "float32[n]");
    CHECK(model.graph().outputs()[0].producer() == nodes[2]);
    CHECK(nodes[2].subgraphs().at(0).second.nodes().at(0).domain() == "test");
    CHECK(model.function("test", "Twice").graph().nodes().at(0).op_type() == "Add");
    CHECK_ERROR(model.function("test", "Thrice"), "no function test::Thrice");
  }
}
