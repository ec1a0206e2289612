#include "load/guarded_inference.hpp"

#include <deque>
#include <map>

#include <onnx/shape_inference/implementation.h>

#include "infer/rules.hpp"
#include "infer/standard_operators.hpp"
#include "infer/task.hpp"
#include "io/messages.hpp"
#include "load/graph_importer.hpp"

namespace onnxwright::detail {

namespace {

/// Our checks read no more of a tensor than its rank, and its data may be in another file.
AttributeValue for_checking(const onnx::AttributeProto& attribute) {
  if (!attribute.has_t()) return read_plain_attribute(attribute);
  return Tensor(std::vector<float>(1), Sizes(attribute.t().dims_size(), 1));
}

/// Runs our check of an operator on what libonnx knows of a node.
void check_node(const Operator& op, const onnx::InferenceContext& context) {
  std::deque<Facts> facts;
  std::vector<const Facts*> inputs(context.getNumInputs());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const onnx::TensorProto* data = context.getInputData(i);
    if (data && data->data_location() != onnx::TensorProto::EXTERNAL) {
      inputs[i] = &facts.emplace_back(Facts::of(read_embedded_tensor(*data)));
    } else if (const onnx::TypeProto* type = context.getInputType(i)) {
      inputs[i] = &facts.emplace_back(Facts{.type = read_declared_type(*type)});
    }
  }
  AttributeSet attributes;
  for (const FormalAttribute& formal : op.schema.attributes) {
    const onnx::AttributeProto* given = context.getAttribute(formal.name);
    const AttributeValue value = given ? for_checking(*given) : AttributeValue();
    if (value.is_set()) attributes.entries.push_back({formal.name, value});
  }
  InferenceTask task{op, attributes, inputs, InferenceTask::Outputs(context.getNumOutputs())};
  Inference node(task);
  op.rule->check(node);
}

class GuardedRegistry final : public onnx::ISchemaRegistry {
 public:
  const onnx::OpSchema* GetSchema(const std::string& name, int version,
                                  const std::string& domain) const override {
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(name, version, domain);
    const Operator* op = standard_operator(domain, name, version);
    // A deprecated operator is none of ours, so nothing has checked its nodes.
    if (!op) return nullptr;
    if (!schema->has_type_and_shape_inference_function()) return schema;
    const auto [entry, added] = guarded_.try_emplace(schema, *schema);
    if (added) entry->second.TypeAndShapeInferenceFunction(guarded_rule(*op));
    return &entry->second;
  }

  /// libonnx passes over errors in subgraphs, and all that follow an unknown operator.
  void rethrow_refusal() const {
    if (!refusal_.empty()) throw Error(refusal_);
  }

 private:
  onnx::InferenceFunction guarded_rule(const Operator& op) const {
    return [this, &op](onnx::InferenceContext& context) {
      try {
        if (op.rule && op.rule->check) check_node(op, context);
      } catch (const Error& error) {
        refusal_ = op.schema.name + ": " + error.what();
        throw;
      }
      op.standard->GetTypeAndShapeInferenceFunction()(context);
    };
  }

  mutable std::map<const onnx::OpSchema*, onnx::OpSchema> guarded_;
  mutable std::string refusal_;
};

}  // namespace

void infer_with_libonnx(onnx::ModelProto& model, bool is_strict) {
  const GuardedRegistry registry;
  const onnx::ShapeInferenceOptions options(is_strict, is_strict ? 1 : 0);
  onnx::shape_inference::InferShapes(model, &registry, options);
  registry.rethrow_refusal();
}

}  // namespace onnxwright::detail
