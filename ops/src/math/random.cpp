#include <onnxwright/transaction.hpp>

#include "math/formula.hpp"

namespace onnxwright {

namespace {

/// A draw is one of 2^24 levels: as many as float32 can space evenly in [0, 1).
constexpr int level_bits = 24;
constexpr std::uint32_t level_count = 1U << level_bits;

Value runtime_uniform(GraphBuilder& builder, const Shape& shape, std::optional<float> seed) {
  const AttributeValue attribute = seed ? AttributeValue(*seed) : AttributeValue();
  Sizes sizes;
  for (const Dim& size : shape) {
    if (provably_less(size, 0)) throw Error("a size cannot be negative: " + to_string(shape));
    if (size.is_constant()) sizes.push_back(size.constant());
  }
  if (!shape.empty() && sizes.size() == shape.size()) {
    return op::RandomUniform(builder, {.seed = attribute, .shape = sizes});
  }
  return op::RandomUniformLike(op::Expand(builder.constant(0.0), shape), {.seed = attribute});
}

/// Tells apart the places where a node may be added, in a graph and in those around it.
std::uint32_t place_of_next_node(const GraphBuilder& builder) {
  const std::uint32_t outer = builder.parent() ? place_of_next_node(*builder.parent()) : 1;
  return outer * 0x9E3779B1 + static_cast<std::uint32_t>(builder.node_count());
}

/// Permutes the levels, in another way for each `key`. ONNX Runtime seeds a linear generator with
/// the node's index in its graph, so neighbouring nodes draw nearly the same first number, and
/// nodes of two subgraphs may draw the very same sequence. A permutation hides that and stays
/// uniform.
Value scrambled(Value uniform, std::uint32_t key) {
  const auto multiplied = [](Value level, std::uint32_t odd) {
    return (level * odd) & (level_count - 1);
  };
  const auto folded = [](Value level) {
    return level ^ op::BitShift(level, level_bits / 2, {.direction = "RIGHT"});
  };
  const Value level = cast(uniform * level_count, DType::UInt32) + key;
  const Value mixed =
      multiplied(folded(multiplied(folded(multiplied(level, 0x9E3779)), 0x6A09E7)), 0xBB67AF);
  return cast(mixed, DType::Float32) / level_count;
}

Value uniform(GraphBuilder& builder, const Shape& shape, std::optional<float> seed) {
  const std::uint32_t key = seed ? 0 : place_of_next_node(builder);
  return scrambled(runtime_uniform(builder, shape, seed), key);
}

/// Two draws make the high and the low half of 48 bits.
Value fine_uniform(GraphBuilder& builder, Shape shape, std::optional<float> seed) {
  shape.insert(shape.begin(), 2);
  const Value halves = cast(uniform(builder, shape, seed), DType::Float64);
  const Value high = op::Gather(halves, 0);
  return high + op::Gather(halves, 1) / level_count;
}

}  // namespace

Value rand(GraphBuilder& builder, const Shape& shape, const RandomOptions& options,
           Location where) {
  const Transaction transaction(builder, where);
  return transaction.naming("rand", [&] {
    if (options.dtype == DType::Float64) return fine_uniform(builder, shape, options.seed);
    if (formula_dtype(options.dtype) != DType::Float32) {
      throw Error("expected a floating-point dtype, got " + to_string(options.dtype));
    }
    const Value drawn = uniform(builder, shape, options.seed);
    if (options.dtype == DType::Float32) return drawn;
    // A cast alone would round some draws up to 1.
    const double levels = options.dtype == DType::Float16 ? 0x1p11 : 0x1p8;
    return cast(floor(drawn * levels) / levels, options.dtype);
  });
}

}  // namespace onnxwright
