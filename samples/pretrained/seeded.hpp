#pragma once

// Made-up numbers that are the same in every run, for running a sample without a checkpoint.

#include <onnxwright/nn/module.hpp>

namespace pretrained {

/// Float32 numbers, spread evenly from `low` to `high`.
onnxwright::Tensor seeded_tensor(const onnxwright::Sizes& shape, float low, float high,
                                 std::uint32_t seed);

/// Gives data to every floating-point parameter.
void seed_parameters(onnxwright::nn::Module& module);

}  // namespace pretrained
