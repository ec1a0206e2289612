// Legal models that few producers write, loaded and then built on.

#include <onnxwright/proto.hpp>

#include "support/models.hpp"
#include "support/text_models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr const char* local = R"( <domain: "local", opset_import: ["": 21]> )";

Model from_text(const std::string& text) { return model_from_text(21, text); }

onnx::NodeProto& first_node(onnx::ModelProto& message) {
  return *message.mutable_graph()->mutable_node(0);
}

}  // namespace

TEST_CASE("a branch that returns its own constant stays valid when it is copied") {
  const std::string choice =
      "y = If(c) <then_branch = a () => (float p) { p = Constant<value = float {1}>() },"
      "           else_branch = b () => (float q) <float q = {2}> {}>";
  const Model calling = from_text(std::string("g (bool c) => (float y) { y = local.F(c) }") +
                                  local + "F (c) => (y) {" + choice + "}");
  const Model direct = from_text("g (bool c) => (float y) {" + choice + "}");
  for (const Model& model : {calling.with_functions_inlined(), direct.at_opset(22)}) {
    for (const int c : {0, 1}) {
      const Tensor condition = tensor_of(DType::Bool, {1.0 * c}, Sizes{});
      CHECK(numbers(run(model, {{"c", condition}}).at("y")) == Numbers{2.0 - c});
    }
  }
}

TEST_CASE("a function that returns an input which its call leaves out is refused") {
  CHECK_ERROR(from_text(std::string("g (float[2] x) => (float[2] y) { y = local.F(x) }") + local +
                        "F (a, b) => (c, b) { c = Relu(a) }"),
              "returns an absent input");
}

TEST_CASE("BatchNormalization in training keeps its empty outputs") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2, 1});
  const Value one = g.constant({1.0});
  g.output("y", g.op("BatchNormalization", {x, one, one, one, one}, {{"training_mode", 1}},
                     {.output_names = {"y", "", ""}})[0]);
  const Model model = g.finish();
  CHECK(to_proto(model).graph().node(0).output_size() == 3);
  CHECK_NOTHROW(check_model(model));
}

TEST_CASE("a model that returns an input, or one value twice, can be extended and called") {
  const Model model =
      from_text("g (float[2] x) => (float[2] y, float[2] x, float[2] y) { y = Relu(x) }");
  const NamedTensors feed{{"x", floats({-1, 2})}};

  GraphBuilder extended(model);
  CHECK(extended.outputs().size() == 3);
  CHECK(numbers(evaluate(extended, extended.find("y") * 3 + extended.find("x"), feed)) ==
        Numbers{-1, 8});

  GraphBuilder caller("caller");
  const Values results = caller.call(model, {caller.input("x", DType::Float32, {2})});
  CHECK(numbers(evaluate(caller, results[0] + results[1] + results[2], feed)) == Numbers{-1, 6});
}

TEST_CASE("an unknown operator's declared sizes survive a copy") {
  const Model model = from_text("g (float[n, 3] x) => (float[n, 3] y) { y = local.Any(x) }");
  CHECK(to_string(model.with_functions_inlined().outputs()[0].type) == "float32[n, 3]");
}

TEST_CASE("a function may import the domain of its callees at another version") {
  const Model model = from_text(std::string("g (float[2] x) => (float[2] y) { y = local.F(x) }") +
                                R"( <domain: "local", opset_import: ["local": 2]>)"
                                " F (a) => (c) { c = local.G(a) }" +
                                local + "G (a) => (c) { c = Relu(a) }");
  CHECK(numbers(run(model, {{"x", floats({-1, 2})}}).at("y")) == Numbers{0, 2});
}

TEST_CASE("the IR version follows the opset, and dtypes inside other types") {
  const Model old = model_from_text(9, "g (float[2] x) => (float[2] y) { y = Relu(x) }", 4);
  CHECK(to_proto(old.at_opset(21)).ir_version() == 10);

  GraphBuilder g("g", {.opset = 18});
  g.input("unused", Type::sequence({DType::Int4, {2}}));
  g.output("y", g.input("x", DType::Float32, {}));
  CHECK(to_proto(g.finish()).ir_version() == 10);
}

TEST_CASE("extending a model keeps the values that its annotations name") {
  onnx::ModelProto message =
      to_proto(from_text("g (float[2] x) => (float[2] y) <float scale = {2}> { y = Relu(x) }"));
  auto& annotation = *message.mutable_graph()->add_quantization_annotation();
  annotation.set_tensor_name("y");
  auto& parameter = *annotation.add_quant_parameter_tensor_names();
  parameter.set_key("SCALE_TENSOR");
  parameter.set_value("scale");
  GraphBuilder g(from_proto(message));
  CHECK(initializer_names(g.finish()) == Names{"scale"});
}

TEST_CASE("an empty list of graphs loads, and a function that takes a graph is refused") {
  onnx::ModelProto message =
      to_proto(from_text("g (float[2] x) => (float[2] y) { y = local.Any(x) }"));
  auto& attribute = *first_node(message).add_attribute();
  attribute.set_name("bodies");
  attribute.set_type(onnx::AttributeProto::GRAPHS);
  CHECK(to_proto(from_proto(message)).graph().node(0).attribute(0).type() == attribute.type());

  CHECK_ERROR(from_text(std::string("g (bool c) => (c) {}") + local +
                        "F <t> (c) => (y) { y = If(c) <then_branch: graph = @t, "
                        "else_branch: graph = @t> }"),
              "takes a graph as its attribute 't'");
}

TEST_CASE("an opaque type is refused inside a sequence too") {
  onnx::ModelProto message = to_proto(from_text("g (seq(float[2]) x) => (x) {}"));
  auto& type = *message.mutable_graph()->mutable_input(0)->mutable_type();
  type.mutable_sequence_type()->mutable_elem_type()->mutable_opaque_type();
  CHECK_ERROR(from_proto(message), "opaque types");
}

TEST_CASE("an attribute needs a name, and a map integer or string keys") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {2});
  CHECK_ERROR(g.opset("local", 1).op("Any", {x}, {{"", 1}}), "needs a name");
  CHECK_ERROR(Type::map(DType::Float32, DType::Float32), "integers or strings");
}
