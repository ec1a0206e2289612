// Attention, and the other layers that carry a state along a sequence.

#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

/// A query, key, value or cache, whichever way its axes are laid out.
struct Heads {
  Dim batch;
  Dim count;
  Dim length;
  Dim size;
};

/// Reads `[batch, count, length, size]`, or `[batch, length, count * size]` with the count in an
/// attribute.
Heads read_heads(const Inference& node, std::size_t input, std::string_view count_attribute) {
  if (!node.shape(input) || node.shape(input)->size() != 3) {
    const Shape shape = shape_of_rank(node, input, 4);
    return {shape[0], shape[1], shape[2], shape[3]};
  }
  const Shape& shape = *node.shape(input);
  if (!node.attribute(count_attribute)) {
    throw Error("operands of rank 3 need the attribute " + std::string(count_attribute));
  }
  const std::int64_t count = positive_attribute(node, count_attribute);
  if (provably_different(shape[2] % count, 0)) {
    throw Error(std::to_string(count) + " heads do not divide the size " + to_string(shape[2]));
  }
  return {shape[0], count, shape[1], shape[2] / count};
}

/// The last size of a result of rank 3. Whole groups of heads spare it a division.
Dim merged_heads(const Inference& node, const Heads& query, const Heads& value) {
  const bool has_groups =
      node.shape(2) && node.shape(2)->size() == 3 && query.count % value.count == 0;
  return has_groups ? query.count / value.count * node.shape(2)->back() : query.count * value.size;
}

// libonnx divides by the count unchecked.
void check_heads(Inference& node) {
  read_heads(node, 0, "q_num_heads");
  read_heads(node, 1, "kv_num_heads");
  read_heads(node, 2, "kv_num_heads");
}

void attention(Inference& node) {
  const Heads query = read_heads(node, 0, "q_num_heads");
  const Heads key = read_heads(node, 1, "kv_num_heads");
  const Heads value = read_heads(node, 2, "kv_num_heads");
  if (node.shape(0) && node.shape(0)->size() == 3) {
    node.set_shape(0, {query.batch, query.length, merged_heads(node, query, value)});
  } else if (node.shape(0)) {
    node.set_shape(0, {query.batch, query.count, query.length, value.size});
  }

  const Dim past_length = node.has_input(4) ? shape_of_rank(node, 4, 4)[2] : 0;
  Dim total = past_length + (value.length.is_unknown() ? key.length : value.length);
  if (total.is_unknown()) total = node.fresh_size();
  const auto extend_cache = [&](std::size_t output, std::size_t past_input, const Heads& added) {
    const Shape past = shape_of_rank(node, past_input, 4);
    node.set_shape(output, {same_size(past[0], added.batch, "batch sizes"),
                            same_size(past[1], added.count, "head counts"), total,
                            same_size(past[3], added.size, "head sizes")});
  };
  extend_cache(1, 4, key);
  extend_cache(2, 5, value);
  node.set_shape(3, {query.batch, query.count, query.length, total});
}

void flex_attention(Inference& node) {
  Shape shape = shape_of_rank(node, 0, 4);
  shape[3] = shape_of_rank(node, 2, 4)[3];
  node.set_shape(0, std::move(shape));
}

void linear_attention(Inference& node) {
  const Heads query = read_heads(node, 0, "q_num_heads");
  const Heads key = read_heads(node, 1, "kv_num_heads");
  const Heads value = read_heads(node, 2, "kv_num_heads");
  const Shape past = shape_of_rank(node, 3, 4);
  node.set_shape(0, {query.batch, query.length, merged_heads(node, query, value)});
  node.set_shape(1, {query.batch, node.int_attribute("kv_num_heads"),
                     same_size(past[2], key.size, "key sizes"),
                     same_size(past[3], value.size, "value sizes")});
}

void causal_convolution(Inference& node) {
  Shape state = shape_of_rank(node, 0, 3);
  const Dim kernel = shape_of_rank(node, 1, 3)[2];
  state[2] = same_size(shape_of_rank(node, 3, 3)[2], kernel - 1, "lengths of the state");
  node.set_shape(1, std::move(state));
}

void recurrent(Inference& node) {
  const Shape input = shape_of_rank(node, 0, 3);
  Dim hidden = shape_of_rank(node, 2, 3)[2];
  if (node.attribute("hidden_size")) {
    hidden = same_size(positive_attribute(node, "hidden_size"), hidden, "hidden sizes");
  }
  const std::string direction = node.string_attribute("direction");
  if (direction != "forward" && direction != "reverse" && direction != "bidirectional" &&
      direction != "foward") {  // as GRU's first schema spells its default
    throw Error("direction must be forward, reverse or bidirectional, got " + direction);
  }
  const int directions = direction == "bidirectional" ? 2 : 1;
  const bool batch_first = node.int_attribute("layout") != 0;
  node.set_shape(0, batch_first ? Shape{input[0], input[1], directions, hidden}
                                : Shape{input[0], directions, input[1], hidden});
  const Shape state =
      batch_first ? Shape{input[0], directions, hidden} : Shape{directions, input[1], hidden};
  node.set_shape(1, state);
  node.set_shape(2, state);
}

constexpr Rule rules[] = {
    {"Attention", attention, check_heads},
    {"CausalConvWithState", causal_convolution},
    {"FlexAttention", flex_attention},
    {"LinearAttention", linear_attention},
    {"GRU", recurrent},
    {"LSTM", recurrent},
    {"RNN", recurrent},
};

}  // namespace

std::span<const Rule> attention_rules() { return rules; }

}  // namespace onnxwright::detail
