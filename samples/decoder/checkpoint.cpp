#include "checkpoint.hpp"

#include <cmath>

#include <onnxwright/dim.hpp>
#include <onnxwright/error.hpp>

namespace decoder {

using namespace onnxwright;

Checkpoint::Checkpoint(const std::string& folder) : stored_(load_safetensors(folder)) {}

Tensor Checkpoint::take(const std::string& name, const Sizes& shape) {
  const Shape expected(shape.begin(), shape.end());
  if (!stored_) {
    std::vector<float> elements(product(expected).constant());
    const float mean = shape.size() == 1 ? 1 : 0;
    std::normal_distribution<float> draw(mean, 2 / std::sqrt(static_cast<float>(shape.back())));
    for (float& element : elements) element = draw(random_);
    return {std::move(elements), shape};
  }
  const auto entry = stored_->extract(name);
  if (!entry) throw Error("the checkpoint has no " + name);
  const Tensor& tensor = entry.mapped();
  if (tensor.shape() != shape || !is_floating(tensor.dtype()) || bit_width(tensor.dtype()) < 16) {
    throw Error(name + " is " + to_string(tensor) + ", but config.json calls for unquantized " +
                to_string(expected));
  }
  return tensor.cast(DType::Float32);
}

void Checkpoint::drop_copy(const std::string& name, const Tensor& original) {
  if (stored_ && stored_->contains(name) && take(name, original.shape()) != original) {
    throw Error(name + " differs from the weight that config.json ties it to");
  }
}

void Checkpoint::check_all_taken() const {
  for (const auto& [name, tensor] : stored_.value_or(StateDict())) {
    // Older checkpoints save this buffer, which follows from the configuration.
    if (name.ends_with("rotary_emb.inv_freq")) continue;
    throw Error("the checkpoint has " + name + ", for which this architecture has no use");
  }
}

}  // namespace decoder
