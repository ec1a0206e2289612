#pragma once

// One decoder graph of like layers, written twice. Both ways give the same nodes, names and
// metadata, and infer every value's type.

#include <cstdint>
#include <ostream>

#include <onnxwright/model.hpp>

namespace bench {

// Narrow, so that the time goes to the graph and not to copying weights.
inline constexpr std::int64_t hidden = 8;
inline constexpr std::int64_t heads = 2;
inline constexpr std::int64_t head_size = hidden / heads;

inline constexpr std::int64_t nodes_per_layer = 57;

onnxwright::Model decoder(std::int64_t nodes);

/// With libonnx's messages, then `InferShapes` with data propagation.
void write_decoder_by_hand(std::int64_t nodes, std::ostream& out);

}  // namespace bench
