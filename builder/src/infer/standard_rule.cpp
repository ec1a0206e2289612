// Runs libonnx's inference rule for an operator on our types.

#include <algorithm>

#include <absl/container/inlined_vector.h>
#include <onnx/defs/schema.h>

#include "infer/standard_operators.hpp"
#include "infer/task.hpp"
#include "io/messages.hpp"

namespace onnxwright::detail {

namespace {

class Context final : public onnx::InferenceContext {
 public:
  explicit Context(InferenceTask& task) : task_(task), inputs_(task.inputs.size()) {
    for (std::size_t i = 0; i < task.outputs.size(); ++i)
      outputs_.push_back(&messages_.make<onnx::TypeProto>());
  }

  Type result(std::size_t output) const {
    return read_type(*outputs_[output], [&](const std::string& param) {
      // A type attribute spells its sizes out.
      return param[0] == '#' ? sizes_[std::strtoul(&param[1], nullptr, 10)] : Dim(param);
    });
  }

  const onnx::AttributeProto* getAttribute(const std::string& name) const override {
    const AttributeValue* value = task_.attributes.find(name);
    if (!value || value->reference()) return nullptr;
    auto* message = &messages_.make<onnx::AttributeProto>();
    write_attribute({name, *value}, *message);
    return message;
  }

  const onnx::TypeProto* getInputType(std::size_t index) const override {
    if (index >= inputs_.size() || !task_.inputs[index]) return nullptr;
    if (!inputs_[index]) {
      inputs_[index] = &messages_.make<onnx::TypeProto>();
      write_type(
          task_.inputs[index]->type, [&](const Dim& size) { return name(size); }, *inputs_[index]);
    }
    return inputs_[index];
  }

  const onnx::TensorProto* getInputData(std::size_t index) const override {
    const std::optional<Tensor> contents = Inference(task_).constant(index);
    if (!contents) return nullptr;
    auto* message = &messages_.make<onnx::TensorProto>();
    write_tensor(*contents, *message);
    return message;
  }

  onnx::TypeProto* getOutputType(std::size_t index) override { return outputs_.at(index); }
  bool hasInput(std::size_t index) const override { return Inference(task_).has_input(index); }
  std::size_t getNumInputs() const override { return inputs_.size(); }
  std::size_t getNumOutputs() const override { return outputs_.size(); }

  // Our own rules read symbolic elements and subgraphs.
  const onnx::TensorShapeProto* getSymbolicInput(std::size_t /*index*/) const override {
    return nullptr;
  }
  onnx::GraphInferencer* getGraphAttributeInferencer(const std::string& /*name*/) override {
    return nullptr;
  }
  const onnx::SparseTensorProto* getInputSparseData(std::size_t /*index*/) const override {
    return nullptr;
  }

 private:
  // libonnx only copies and compares names, so a number stands in for each expression.
  std::string name(const Dim& size) const {
    const std::size_t index = std::ranges::find(sizes_, size) - sizes_.begin();
    if (index == sizes_.size()) sizes_.push_back(size);
    return "#" + std::to_string(index);
  }

  InferenceTask& task_;
  mutable ScratchMessages messages_;
  mutable absl::InlinedVector<Dim, 4> sizes_;
  mutable absl::InlinedVector<onnx::TypeProto*, 8> inputs_;  // each made when it is first asked for
  absl::InlinedVector<onnx::TypeProto*, 4> outputs_;
};

/// Drops a leading tag such as `[ShapeInferenceError] `.
std::string without_tag(std::string_view message) {
  if (message.starts_with('[')) message.remove_prefix(message.find("] ") + 2);
  return std::string(message);
}

}  // namespace

void run_standard_rule(InferenceTask& task) {
  Context context(task);
  try {
    task.op.standard->GetTypeAndShapeInferenceFunction()(context);
  } catch (const std::exception& error) {
    throw Error(without_tag(error.what()));
  }
  for (std::size_t i = 0; i < task.outputs.size(); ++i) task.outputs[i].type = context.result(i);
}

}  // namespace onnxwright::detail
