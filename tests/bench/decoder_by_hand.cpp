#include <initializer_list>
#include <span>
#include <vector>

#include <absl/strings/str_cat.h>
#include <onnx/shape_inference/implementation.h>

#include "decoder.hpp"

namespace bench {

namespace {

using Name = std::string;
using Ints = std::initializer_list<std::int64_t>;

class Decoder {
 public:
  void write(std::int64_t layers, std::ostream& out) {
    model_.set_ir_version(10);
    model_.add_opset_import()->set_version(21);
    graph_.set_name("decoder");
    declare(*graph_.add_input(), "x", {"batch", "seq", hidden});
    declare(*graph_.add_input(), "past", {"batch", heads, "past", head_size});
    declare(*graph_.add_input(), "cos", {"seq", head_size / 2});
    declare(*graph_.add_input(), "sin", {"seq", head_size / 2});
    add_constants();

    Name x = "x";
    for (std::int64_t i = 0; i < layers; ++i) {
      const Scope scope(*this, absl::StrCat("layers.", i), "Block");
      x = node("Add", {x, attention(norm("attn_norm", x))});
      x = node("Add", {x, feed_forward(norm("mlp_norm", x))});
    }
    last_->set_output(0, "y");
    declare(*graph_.add_output(), "y", {"batch", "seq", hidden});
    onnx::shape_inference::InferShapes(model_, onnx::OpSchemaRegistry::Instance(),
                                       onnx::ShapeInferenceOptions(true, 1, true));
    if (!model_.SerializeToOstream(&out)) throw std::runtime_error("cannot write the model");
  }

 private:
  struct Prefixes {
    std::string dotted, slashed, path;
  };

  struct Scope {
    Scope(Decoder& decoder, std::string_view name, std::string_view type) : stack(decoder.scopes_) {
      const Prefixes& outer = stack.back();
      stack.push_back({absl::StrCat(outer.dotted, name, "."),
                       absl::StrCat(outer.slashed, name, "/"),
                       absl::StrCat(outer.path, outer.path.empty() ? "" : "/", name, ": ", type)});
    }
    ~Scope() { stack.pop_back(); }
    std::vector<Prefixes>& stack;
  };

  struct Size {
    Size(const char* name) : name(name) {}
    Size(std::int64_t number) : number(number) {}
    const char* name = nullptr;
    std::int64_t number = 0;
  };

  static void declare(onnx::ValueInfoProto& value, const char* name,
                      std::initializer_list<Size> shape) {
    value.set_name(name);
    auto& type = *value.mutable_type()->mutable_tensor_type();
    type.set_elem_type(onnx::TensorProto::FLOAT);
    for (const Size& size : shape) {
      auto& dim = *type.mutable_shape()->add_dim();
      size.name ? dim.set_dim_param(size.name) : dim.set_dim_value(size.number);
    }
  }

  template <class T>
  Name initializer(Name name, const std::vector<T>& elements, Ints shape) {
    onnx::TensorProto& tensor = *graph_.add_initializer();
    tensor.set_name(name);
    tensor.set_data_type(std::is_integral_v<T> ? onnx::TensorProto::INT64
                                               : onnx::TensorProto::FLOAT);
    tensor.mutable_dims()->Add(shape.begin(), shape.end());
    tensor.set_raw_data(elements.data(), elements.size() * sizeof(T));
    return name;
  }

  void add_constants() {
    initializer<float>("const_2_f32", {2}, {});
    initializer<float>("const_1e-05_f32", {1e-5F}, {});
    initializer<float>("const_0.5_f32", {0.5F}, {});
    for (const std::int64_t number : {-1, 0, 2, 4}) {
      initializer<std::int64_t>(absl::StrCat("const_", number, "_i64s"), {number}, {1});
    }
    initializer<std::int64_t>("const_0_0_2_4_i64s", {0, 0, heads, head_size}, {4});
    initializer<std::int64_t>("const_0_0_8_i64s", {0, 0, hidden}, {3});
  }

  Name node(std::string_view op, std::initializer_list<std::string_view> inputs) {
    const Prefixes& scope = scopes_.back();
    const int number = graph_.node_size();
    last_ = graph_.add_node();
    last_->set_op_type(op);
    last_->set_name(absl::StrCat(scope.slashed, op, "_node_", number));
    for (const std::string_view input : inputs) last_->add_input(input);
    last_->add_output(absl::StrCat("v_", scope.dotted, op, "_", number));
    auto& entry = *last_->add_metadata_props();
    entry.set_key("namespace");
    entry.set_value(scope.path);
    return last_->output(0);
  }

  Name along(std::int64_t axis, std::string_view op,
             std::initializer_list<std::string_view> inputs) {
    Name output = node(op, inputs);
    auto& attribute = *last_->add_attribute();
    attribute.set_name("axis");
    attribute.set_type(onnx::AttributeProto::INT);
    attribute.set_i(axis);
    return output;
  }

  Name transpose(const Name& x, Ints permutation) {
    Name output = node("Transpose", {x});
    auto& attribute = *last_->add_attribute();
    attribute.set_name("perm");
    attribute.set_type(onnx::AttributeProto::INTS);
    attribute.mutable_ints()->Add(permutation.begin(), permutation.end());
    return output;
  }

  Name norm(const char* name, const Name& x) {
    const Scope scope(*this, name, "RMSNorm");
    const Name mean = node("ReduceMean", {node("Pow", {x, "const_2_f32"}), "const_-1_i64s"});
    const Name normalized =
        node("Div", {x, node("Sqrt", {node("Add", {mean, "const_1e-05_f32"})})});
    return node("Mul", {normalized, initializer(scopes_.back().dotted + "weight",
                                                std::vector<float>(hidden, 2), {hidden})});
  }

  Name linear(const char* name, const Name& x) {
    const Scope scope(*this, name, "Linear");
    const std::vector<float> weight(hidden * hidden, 0.5F);
    return node("MatMul",
                {x, initializer(scopes_.back().dotted + "weight", weight, {hidden, hidden})});
  }

  Name project(const char* name, const Name& x) {
    return transpose(node("Reshape", {linear(name, x), "const_0_0_2_4_i64s"}), {0, 2, 1, 3});
  }

  Name rotate(const Name& x) {
    const Name low = node("Slice", {x, "const_0_i64s", "const_2_i64s", "const_-1_i64s"});
    const Name high = node("Slice", {x, "const_2_i64s", "const_4_i64s", "const_-1_i64s"});
    const Name first = node("Sub", {node("Mul", {low, "cos"}), node("Mul", {high, "sin"})});
    const Name second = node("Add", {node("Mul", {high, "cos"}), node("Mul", {low, "sin"})});
    return along(-1, "Concat", {first, second});
  }

  Name attention(const Name& x) {
    const Scope scope(*this, "attn", "Attention");
    const Name query = rotate(project("q", x));
    const Name key = along(2, "Concat", {"past", rotate(project("k", x))});
    const Name value = along(2, "Concat", {"past", project("v", x)});
    const Name scores = node("MatMul", {query, transpose(key, {0, 1, 3, 2})});
    const Name weights = along(-1, "Softmax", {node("Mul", {scores, "const_0.5_f32"})});
    const Name mixed = transpose(node("MatMul", {weights, value}), {0, 2, 1, 3});
    return linear("o", node("Reshape", {mixed, "const_0_0_8_i64s"}));
  }

  Name feed_forward(const Name& x) {
    const Scope scope(*this, "mlp", "FeedForward");
    const Name gate = linear("gate", x);
    const Name activated = node("Mul", {gate, node("Sigmoid", {gate})});
    return linear("down", node("Mul", {activated, linear("up", x)}));
  }

  onnx::ModelProto model_;
  onnx::GraphProto& graph_ = *model_.mutable_graph();
  onnx::NodeProto* last_ = nullptr;
  std::vector<Prefixes> scopes_{1};
};

}  // namespace

void write_decoder_by_hand(std::int64_t nodes, std::ostream& out) {
  Decoder().write(nodes / nodes_per_layer, out);
}

}  // namespace bench
