#include "pretrained/seeded.hpp"

#include <cmath>
#include <numeric>
#include <random>

namespace pretrained {

using namespace onnxwright;

namespace {

std::int64_t product_from(const Sizes& shape, std::ptrdiff_t first_axis) {
  return std::accumulate(shape.begin() + first_axis, shape.end(), std::int64_t{1},
                         std::multiplies());
}

Tensor data_for(const nn::Parameter& parameter, std::uint32_t seed) {
  const Sizes& shape = parameter.shape();
  if (shape.size() > 1) {
    // Large enough that a layer outweighs the residual path around it, so that a fault in it shows.
    const float bound = std::sqrt(12 / static_cast<float>(product_from(shape, 1)));
    return seeded_tensor(shape, -bound, bound, seed);
  }
  const bool is_scale = parameter.key().ends_with("weight") || parameter.key().ends_with("var");
  return is_scale ? seeded_tensor(shape, 0.5F, 1.5F, seed)
                  : seeded_tensor(shape, -0.1F, 0.1F, seed);
}

}  // namespace

Tensor seeded_tensor(const Sizes& shape, float low, float high, std::uint32_t seed) {
  std::mt19937 random(seed);
  std::uniform_real_distribution<float> draw(low, high);
  std::vector<float> elements(product_from(shape, 0));
  for (float& element : elements) element = draw(random);
  return {std::move(elements), shape};
}

void seed_parameters(nn::Module& module) {
  std::uint32_t seed = 0;
  for (const auto& [key, parameter] : module.named_parameters()) {
    if (is_floating(parameter->dtype())) parameter->set_data(data_for(*parameter, ++seed));
  }
}

}  // namespace pretrained
