#pragma once

// Nodes that fit their operator's signature and little else. Changing bytes would seldom get that
// far, and libonnx, which is not instrumented, cannot guide the fuzzer into its rules.

#include <algorithm>
#include <cstring>
#include <map>
#include <random>

#include <onnx/defs/parser.h>
#include <onnx/defs/schema.h>

#include "io/messages.hpp"

namespace onnxwright::fuzz {

class RandomNodes {
 public:
  explicit RandomNodes(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t count) { return random_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }

  /// A model of one node, which may be in a branch or a function.
  onnx::ModelProto model() {
    const onnx::OpSchema& schema = schemas()[below(schemas().size())];
    onnx::ModelProto model;
    model.set_ir_version(10);
    opset_ = schema.domain().empty() ? schema.SinceVersion() : 21;
    add_import(model, "", opset_);
    if (!schema.domain().empty()) add_import(model, schema.domain(), schema.SinceVersion());
    add_import(model, "local", 1);
    root_ = model.mutable_graph();
    root_->set_name("g");
    if (one_in(6)) {
      add_branches(schema);
    } else {
      add_node(schema, *root_);
      if (one_in(6)) move_into_function(model);
    }
    return model;
  }

  /// Appends a node, which may use the results of those before it.
  void extend(onnx::ModelProto& model) {
    for (const auto& import : model.opset_import()) {
      if (import.domain().empty()) opset_ = static_cast<int>(import.version());
    }
    root_ = model.mutable_graph();
    add_any_node(*root_);
  }

 private:
  using Formal = onnx::OpSchema::FormalParameter;
  using Attribute = onnx::AttributeProto;

  static const std::vector<onnx::OpSchema>& schemas() {
    static const auto all = onnx::OpSchemaRegistry::get_all_schemas_with_history();
    return all;
  }

  static void add_import(onnx::ModelProto& model, const std::string& domain, int version) {
    auto& import = *model.add_opset_import();
    import.set_domain(domain);
    import.set_version(version);
  }

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  std::int64_t number() {
    if (!one_in(10)) return one_of({-2, -1, 0, 0, 1, 1, 1, 2, 2, 3, 4});
    return one_of<std::int64_t>(
        {INT64_MIN, INT64_MAX, INT32_MIN, INT32_MAX, 1L << 32, 1L << 62, -7, 100});
  }

  double real() { return one_in(8) ? one_of<double>({NAN, INFINITY, 1e30, 1e-30, 0.5}) : number(); }

  std::string name() { return "v" + std::to_string(random_()); }

  std::string word() {
    return one_of({"", "SAME_UPPER", "VALID", "linear", "not_larger", "bidirectional", "none", "TF",
                   "ij,jk->ik", "...i,...i", "ii->i", "a...b->...", "->", "TO_FLOAT", "reflect"});
  }

  std::size_t rank() { return one_in(2) ? usual_rank_ : below(6); }

  Tensor tensor(DType dtype) {
    Sizes shape(one_in(4) ? rank() : below(2));
    std::size_t count = 1;
    for (std::int64_t& size : shape) count *= size = below(shape.size() > 1 ? 3 : 5);
    if (dtype == DType::String) return {std::vector(count, word()), shape};
    std::vector<Scalar> numbers(count, 0);
    for (Scalar& entry : numbers) entry = is_floating(dtype) ? Scalar(real()) : Scalar(number());
    if (is_complex(dtype) ||
        !std::ranges::all_of(numbers, [&](Scalar entry) { return entry.fits(dtype); })) {
      const std::vector<std::byte> zeros((count * bit_width(dtype) + 7) / 8);
      return Tensor::from_bytes(dtype, shape, zeros);
    }
    return Tensor::from_scalars(dtype, shape, numbers);
  }

  void add_shape(onnx::TypeProto& type) {
    if (type.has_sequence_type()) add_shape(*type.mutable_sequence_type()->mutable_elem_type());
    if (type.has_optional_type()) add_shape(*type.mutable_optional_type()->mutable_elem_type());
    if (!type.has_tensor_type() || one_in(12)) return;
    auto& shape = *type.mutable_tensor_type()->mutable_shape();
    for (std::size_t left = rank(); left > 0; --left) {
      auto& size = *shape.add_dim();
      one_in(5) ? size.set_dim_param(one_of({"n", "m"}))
                : size.set_dim_value(std::max(number(), number()));
    }
  }

  onnx::TypeProto type_for(const Formal& formal) {
    std::string& bound = bound_types_[formal.GetTypeStr()];
    if (bound.empty() || !formal.GetIsHomogeneous()) {
      std::vector<std::string> allowed;
      for (const std::string* type : formal.GetTypes()) allowed.push_back(*type);
      std::ranges::sort(allowed);
      bound = one_of({"tensor(float)", "tensor(int64)"});
      if (one_in(6) || !std::ranges::contains(allowed, bound))
        bound = allowed[below(allowed.size())];
    }
    // From `seq(tensor(float))` to the text format's `seq(float[])`.
    std::string text = bound;
    if (const std::size_t start = text.find("tensor("); start != std::string::npos) {
      text.replace(text.find(')'), 1, "[]").erase(start, std::strlen("tensor("));
    }
    onnx::TypeProto type;
    onnx::OnnxParser::Parse(type, text.c_str());
    add_shape(type);
    return type;
  }

  std::string operand(const Formal& formal) {
    if (formal.GetOption() == onnx::OpSchema::Optional && one_in(4)) return "";
    if (!root_->output().empty() && one_in(2)) {
      return root_->output(static_cast<int>(below(root_->output_size()))).name();
    }
    const onnx::TypeProto type = type_for(formal);
    std::string value = name();
    if (one_in(25)) {
      onnx::NodeProto& unknown = *root_->add_node();
      unknown.set_domain("local");
      unknown.set_op_type("Unknown");
      unknown.add_output(value);
    } else if (type.has_tensor_type() && one_in(type.tensor_type().elem_type() == 1 ? 4 : 2)) {
      onnx::TensorProto& initializer = *root_->add_initializer();
      detail::write_tensor(tensor(dtype_from_code(type.tensor_type().elem_type())), initializer);
      initializer.set_name(value);
    } else {
      auto& input = *root_->add_input();
      input.set_name(value);
      *input.mutable_type() = type;
    }
    return value;
  }

  void fill(Attribute& attribute) {
    const std::size_t count =
        one_in(2) ? below(7) : one_of({1, 2}) * (std::max(usual_rank_, 2UL) - 2);
    switch (attribute.type()) {
      case Attribute::INT: return attribute.set_i(number());
      case Attribute::FLOAT: return attribute.set_f(static_cast<float>(real()));
      case Attribute::STRING: return attribute.set_s(word());
      case Attribute::TENSOR:
        return detail::write_tensor(tensor(dtype_from_code(1 + below(16))), *attribute.mutable_t());
      case Attribute::GRAPH: return fill_body(*attribute.mutable_g());
      case Attribute::TYPE_PROTO:
        return attribute.mutable_tp()->mutable_tensor_type()->set_elem_type(
            static_cast<int>(below(3)));
      default: break;
    }
    for (std::size_t i = 0; i < count; ++i) {
      if (attribute.type() == Attribute::INTS) attribute.add_ints(one_in(2) ? 1 : number());
      if (attribute.type() == Attribute::FLOATS) attribute.add_floats(static_cast<float>(real()));
      if (attribute.type() == Attribute::STRINGS) attribute.add_strings(word());
    }
  }

  void fill_body(onnx::GraphProto& body) {
    body.set_name("body");
    for (std::size_t left = below(5); left > 0; --left) body.add_input()->set_name(name());
    for (int i = static_cast<int>(below(2)); i < body.input_size(); ++i) {
      onnx::NodeProto& node = *body.add_node();
      node.set_op_type(one_in(4) ? "Shape" : "Identity");
      node.add_input(body.input(i).name());
      body.add_output()->set_name(*node.add_output() = name());
    }
    if (one_in(3)) add_any_node(body);
  }

  void add_any_node(onnx::GraphProto& graph) {
    const onnx::OpSchema* schema =
        onnx::OpSchemaRegistry::Schema(schemas()[below(schemas().size())].Name(), opset_);
    if (schema) add_node(*schema, graph);
  }

  void add_node(const onnx::OpSchema& schema, onnx::GraphProto& graph) {
    const auto count = [&](int least, int most) {
      return least + below(std::min(most - least, most > 100 ? 3 : most) + 1);
    };
    onnx::NodeProto node;
    node.set_domain(schema.domain());
    node.set_op_type(schema.Name());
    bound_types_.clear();
    usual_rank_ = below(6);
    const std::size_t inputs = count(schema.min_input(), schema.max_input());
    for (std::size_t i = 0; i < inputs; ++i) {
      node.add_input(operand(schema.inputs()[std::min(i, schema.inputs().size() - 1)]));
    }
    for (const auto& [key, formal] :
         std::map(schema.attributes().begin(), schema.attributes().end())) {
      if (!formal.required && !one_in(formal.type == Attribute::STRING ? 5 : 3)) continue;
      Attribute& attribute = *node.add_attribute();
      attribute.set_name(key);
      attribute.set_type(formal.type);
      fill(attribute);
    }
    for (std::size_t left = count(schema.min_output(), schema.max_output()); left > 0; --left) {
      const std::string& result = *node.add_output() = one_in(20) ? "" : name();
      if (!result.empty()) add_output(graph, result);
    }
    *graph.add_node() = std::move(node);
  }

  /// ONNX's checker wants a type for an output of the model, but none for other values.
  void add_output(onnx::GraphProto& graph, const std::string& value) {
    if (&graph != root_ || one_in(2)) graph.add_output()->set_name(value);
  }

  void add_branches(const onnx::OpSchema& schema) {
    onnx::NodeProto choice;
    choice.set_op_type("If");
    choice.add_input(operand(onnx::OpSchemaRegistry::Schema("If")->inputs()[0]));
    Attribute& branch = *choice.add_attribute();
    branch.set_name("then_branch");
    branch.set_type(Attribute::GRAPH);
    branch.mutable_g()->set_name("branch");
    add_node(schema, *branch.mutable_g());
    (*choice.add_attribute() = branch).set_name("else_branch");
    while (choice.output_size() < branch.g().output_size()) choice.add_output(name());
    *root_->add_node() = std::move(choice);
  }

  void move_into_function(onnx::ModelProto& model) {
    onnx::NodeProto& call = *root_->mutable_node()->rbegin();
    onnx::FunctionProto& function = *model.add_functions();
    function.set_domain("local");
    function.set_name("F");
    *function.mutable_opset_import() = model.opset_import();
    onnx::NodeProto& body = *function.add_node() = call;
    call.set_domain("local");
    call.set_op_type("F");
    for (std::string& input : *body.mutable_input()) function.add_input(input = name());
    for (std::string& output : *body.mutable_output()) function.add_output(output = name());
    for (Attribute& attribute : *body.mutable_attribute()) {
      function.add_attribute(attribute.name());
      Attribute reference;
      reference.set_name(attribute.name());
      reference.set_ref_attr_name(attribute.name());
      reference.set_type(attribute.type());
      if (one_in(2)) attribute = reference;
    }
    if (one_in(4)) call.clear_attribute();
  }

  std::mt19937 random_;
  onnx::GraphProto* root_ = nullptr;
  int opset_ = 21;
  std::size_t usual_rank_ = 0;
  std::map<std::string, std::string> bound_types_;
};

}  // namespace onnxwright::fuzz
