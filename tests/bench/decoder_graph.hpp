#pragma once

// One decoder graph, built to bytes in two ways. Both give the same nodes, names and metadata, and
// infer every value's type.

#include <cstdint>
#include <string>

namespace bench {

// Narrow, so that the time goes to the graph and not to copying weights.
inline constexpr std::int64_t hidden = 8;
inline constexpr std::int64_t heads = 2;
inline constexpr std::int64_t head_size = hidden / heads;

inline constexpr std::int64_t nodes_per_layer = 57;

std::string build_with_onnxwright(std::int64_t layers);

/// With libonnx's messages, then `InferShapes` with data propagation.
std::string build_with_protobuf(std::int64_t layers);

}  // namespace bench
