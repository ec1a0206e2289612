// Runs libonnx's inference rule for an operator on our types.

#include <algorithm>
#include <map>

#include <onnx/defs/schema.h>

#include "infer/standard_operators.hpp"
#include "infer/task.hpp"
#include "io/messages.hpp"

namespace onnxwright::detail {

namespace {

class Context final : public onnx::InferenceContext {
 public:
  explicit Context(InferenceTask& task)
      : task_(task), inputs_(task.inputs.size()), outputs_(task.outputs.size()) {
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      if (!task.inputs[i]) continue;
      write_type(task.inputs[i]->type, [&](const Dim& size) { return name(size); }, inputs_[i]);
    }
  }

  Type result(std::size_t output) const {
    return read_type(outputs_[output], [&](const std::string& param) {
      // A type attribute spells its sizes out.
      return param[0] == '#' ? sizes_[std::stoul(param.substr(1))] : Dim(param);
    });
  }

  const onnx::AttributeProto* getAttribute(const std::string& name) const override {
    const AttributeValue* value = task_.attributes.find(name);
    if (!value || value->reference()) return nullptr;
    const auto [entry, added] = attributes_.try_emplace(name);
    if (added) write_attribute({name, *value}, entry->second);
    return &entry->second;
  }

  const onnx::TypeProto* getInputType(std::size_t index) const override {
    return index < inputs_.size() && task_.inputs[index] ? &inputs_[index] : nullptr;
  }

  const onnx::TensorProto* getInputData(std::size_t index) const override {
    const std::optional<Tensor> contents = Inference(task_).constant(index);
    if (!contents) return nullptr;
    const auto [entry, added] = tensors_.try_emplace(index);
    if (added) write_tensor(*contents, entry->second);
    return &entry->second;
  }

  onnx::TypeProto* getOutputType(std::size_t index) override { return &outputs_.at(index); }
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
  std::string name(const Dim& size) {
    const std::size_t index = std::ranges::find(sizes_, size) - sizes_.begin();
    if (index == sizes_.size()) sizes_.push_back(size);
    return "#" + std::to_string(index);
  }

  InferenceTask& task_;
  std::vector<Dim> sizes_;
  std::vector<onnx::TypeProto> inputs_;
  std::vector<onnx::TypeProto> outputs_;
  mutable std::map<std::string, onnx::AttributeProto> attributes_;
  mutable std::map<std::size_t, onnx::TensorProto> tensors_;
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
