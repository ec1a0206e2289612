#include "graph/facts.hpp"

#include <algorithm>

#include <onnxwright/schema.hpp>

#include "graph/hashing.hpp"

namespace onnxwright::detail {

namespace {

// Enough for Resize's scales and Range's bounds, and too few for a bias.
constexpr std::int64_t max_constant_elements = 8;

}  // namespace

Facts Facts::of(const Tensor& tensor) {
  Facts facts{.type = {tensor.dtype(), Shape(tensor.shape().begin(), tensor.shape().end())}};
  const std::int64_t count = tensor.element_count();
  if (follows_elements(facts.type)) {
    facts.elements.emplace().reserve(count);
    for (std::int64_t i = 0; i < count; ++i) {
      facts.elements->emplace_back(tensor.at(i).to_integer());
    }
  } else if (count <= max_constant_elements) {
    facts.constant = tensor;
  }
  return facts;
}

bool Facts::follows_elements(const Type& type) {
  const DType dtype = type.dtype();
  if (dtype != DType::Int64 && dtype != DType::Int32 && dtype != DType::Bool) return false;
  if (!type.is_tensor() || !type.has_shape()) return false;
  std::int64_t count = 1;
  for (const Dim& size : type.shape()) {
    if (!size.is_constant() || size.constant() > Inference::max_elements) return false;
    count *= size.constant();
    if (count > Inference::max_elements) return false;
  }
  return true;
}

std::optional<Tensor> Facts::contents() const {
  if (!elements || !type.is_tensor()) return constant;
  if (!std::ranges::all_of(*elements, &Dim::is_constant)) return std::nullopt;
  std::vector<Scalar> numbers;
  numbers.reserve(elements->size());
  for (const Dim& element : *elements) numbers.emplace_back(element.constant());
  Sizes shape;
  for (const Dim& size : type.shape()) shape.push_back(size.constant());
  return Tensor::from_scalars(type.dtype(), std::move(shape), numbers);
}

Facts Facts::with_sizes(Callback<Dim(const Dim&)> change) const {
  Facts facts{type.with_sizes(change), elements, constant};
  if (elements) std::ranges::transform(*elements, facts.elements->begin(), change);
  return facts;
}

bool Facts::operator==(const Facts& other) const {
  if (type != other.type || constant != other.constant) return false;
  if (!elements || !other.elements) return !elements && !other.elements;
  return std::ranges::equal(*elements, *other.elements, &Dim::same_form);
}

std::size_t Facts::hash() const {
  std::size_t hash = type.hash();
  if (constant) return combine_hashes(hash, constant->hash());
  if (elements) {
    for (const Dim& element : *elements) hash = combine_hashes(hash, element.hash());
  }
  return hash;
}

}  // namespace onnxwright::detail
