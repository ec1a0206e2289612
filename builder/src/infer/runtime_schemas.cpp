// These use nothing that users lack, and so show how to describe a custom operator.

#include "infer/runtime_schemas.hpp"

namespace onnxwright::detail {

namespace {

constexpr Arity optional = Arity::Optional;
constexpr AttributeKind integer = AttributeKind::Int;
constexpr AttributeKind real = AttributeKind::Float;

FormalAttribute required(std::string name) {
  return {.name = std::move(name), .kind = integer, .required = true};
}

TypeVariable floating(std::string name) {
  return {std::move(name), {DType::Float32, DType::Float16, DType::BFloat16, DType::Float64}};
}

Dim count(const Inference& node, const std::string& attribute) {
  const std::int64_t number = node.int_attribute(attribute);
  if (number < 1) throw Error(attribute + " must be at least 1, got " + std::to_string(number));
  return number;
}

std::size_t rank(const Inference& node, std::size_t input) {
  return node.shape(input) ? node.shape(input)->size() : 0;
}

/// Unknown if the input is absent or has no shape.
Dim size(const Inference& node, std::size_t input, std::int64_t axis) {
  const Shape* shape = node.shape(input);
  return shape ? (*shape)[normalize_axis(axis, shape->size())] : Dim::unknown();
}

Dim head_size(const Dim& hidden, const Dim& heads) {
  if (provably_different(hidden % heads, 0)) {
    throw Error(to_string(heads) + " heads do not divide the size " + to_string(hidden));
  }
  return hidden / heads;
}

void like_input(Inference& node) { node.set_output(0, node.input(0)); }

void skip_normalization(Inference& node) {
  like_input(node);
  node.set_output(1, DType::Float32);
  node.set_output(2, DType::Float32);
  node.set_output(3, node.input(0));
}

void simplified_normalization(Inference& node) {
  node.set_output(0, node.input(1).dtype());
  node.set_output(1, dtype_from_code(node.int_attribute("stash_type")));
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  node.set_shape(0, shape);
  for (auto i = normalize_axis(node.int_attribute("axis"), shape.size()); i < shape.size(); ++i) {
    shape[i] = 1;
  }
  node.set_shape(1, std::move(shape));
}

void quantized_product(Inference& node) {
  node.set_output(0, node.input(0).dtype());
  if (provably_different(size(node, 0, -1), count(node, "K"))) {
    throw Error("the last size of A is not K, " + to_string(count(node, "K")));
  }
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  shape.back() = count(node, "N");
  node.set_shape(0, std::move(shape));
}

void group_query_attention(Inference& node) {
  constexpr std::size_t query = 0;
  constexpr std::size_t key = 1;
  constexpr std::size_t past_key = 3;
  constexpr std::size_t total_length = 6;
  const Dim heads = count(node, "num_heads");
  const Dim cached_heads = count(node, "kv_num_heads");
  if (heads % cached_heads != 0) throw Error("kv_num_heads must divide num_heads");
  const DType dtype = node.input(query).dtype();
  const Dim batch = size(node, query, 0);
  const Dim length = size(node, query, 1);
  const Dim hidden = size(node, query, 2);
  // Without a key, the query holds the keys and the values too.
  const bool is_packed = !node.has_input(key);
  const Dim head = head_size(hidden, is_packed ? heads + 2 * cached_heads : heads);
  node.set_output(0, {dtype, {batch, length, is_packed ? heads * head : hidden}});

  const std::vector<Dim>* known = node.elements(total_length);
  const Dim total = known && known->size() == 1 ? known->front() : Dim::unknown();
  // A past with room for all is a buffer that the present shares; a shorter one grows.
  Dim cached = node.has_input(past_key) ? max(total, size(node, past_key, 2)) : total;
  if (cached.is_unknown()) cached = node.fresh_size();
  for (const std::size_t i : {0, 1}) {
    const std::size_t past = past_key + i;
    const bool has_past = node.has_input(past);  // it may be quantized, and so packed
    node.set_output(1 + i, {has_past ? node.input(past).dtype() : dtype,
                            {batch, cached_heads, cached, has_past ? size(node, past, 3) : head}});
  }
  node.set_output(3, {dtype, {batch, heads, length, total}});
}

/// The keys or the values that multi-head attention adds to its cache.
struct Entries {
  Dim length;
  Dim head;
};

/// Rank 3 is `[batch, length, hidden]` and rank 4 `[batch, heads, length, head]`. Rank 5,
/// `[batch, length, heads, parts, head]`, also holds the inputs after it, which are then absent.
Entries entries(const Inference& node, std::size_t input, const Dim& heads) {
  while (input > 0 && !node.has_input(input)) --input;
  const Dim last = size(node, input, -1);
  return {size(node, input, rank(node, input) == 4 ? 2 : 1),
          rank(node, input) == 3 ? head_size(last, heads) : last};
}

void multi_head_attention(Inference& node) {
  constexpr std::size_t query = 0;
  constexpr std::size_t key = 1;
  constexpr std::size_t value = 2;
  constexpr std::size_t past_key = 6;
  constexpr std::size_t past_length = 8;
  const Dim heads = count(node, "num_heads");
  const DType dtype = node.input(query).dtype();
  const Dim batch = size(node, query, 0);
  const Dim length = size(node, query, 1);
  const Entries keys = entries(node, key, heads);
  const Entries values = entries(node, value, heads);
  const Dim hidden = rank(node, value) == 3 ? size(node, value, 2) : heads * values.head;
  node.set_output(0, {dtype, {batch, length, hidden}});

  // A past whose length is given apart is a buffer that the present shares.
  const bool is_shared = node.has_input(past_length);
  const Dim past = node.has_input(past_key) ? size(node, past_key, 2) : 0;
  Dim cached = is_shared ? past : past + keys.length;
  if (cached.is_unknown()) cached = node.fresh_size();
  node.set_output(1, {dtype, {batch, heads, cached, keys.head}});
  node.set_output(2, {dtype, {batch, heads, cached, values.head}});
  // Beside a narrower query, the scores may be float32 or of its dtype.
  node.set_output(3, {dtype == DType::Float32 ? dtype : DType::Unknown,
                      {batch, heads, length, is_shared ? Dim::unknown() : cached}});
}

/// Gives the inputs and outputs the floating-point type `T`, unless they name another.
OperatorSchema completed(OperatorSchema schema) {
  for (std::vector<Formal>* formals : {&schema.inputs, &schema.outputs}) {
    for (Formal& formal : *formals) {
      if (formal.type_variable.empty()) formal.type_variable = "T";
    }
  }
  schema.type_variables.insert(schema.type_variables.end(), {floating("T"),
                                                             {"int32", {DType::Int32}},
                                                             {"int64", {DType::Int64}},
                                                             {"uint8", {DType::UInt8}},
                                                             {"float32", {DType::Float32}}});
  schema.deterministic = true;
  return schema;
}

OperatorSchema activation(std::string name, std::vector<Formal> inputs) {
  return completed({.domain = runtime_domain,
                    .name = std::move(name),
                    .inputs = std::move(inputs),
                    .outputs = {{"Y"}},
                    .infer = like_input});
}

OperatorSchema skip_normalization_schema(std::string name, bool has_beta) {
  std::vector<Formal> inputs{{"input"}, {"skip"}, {"gamma"}};
  if (has_beta) inputs.push_back({"beta", "T", optional});
  inputs.push_back({"bias", "T", optional});
  return completed({.domain = runtime_domain,
                    .name = std::move(name),
                    .inputs = std::move(inputs),
                    .outputs = {{"output"},
                                {"mean", "float32", optional},
                                {"inv_std_var", "float32", optional},
                                {"input_skip_bias_sum", "T", optional}},
                    .attributes = {{"epsilon", real}},
                    .infer = skip_normalization});
}

OperatorSchema simplified_normalization_schema() {
  return {.domain = "",
          .name = "SimplifiedLayerNormalization",
          .inputs = {{"X", "T"}, {"scale", "V"}},
          .outputs = {{"Y", "V"}, {"inv_std_var", "U", optional}},
          .attributes = {{"axis", integer, -1}, {"epsilon", real}, {"stash_type", integer, 1}},
          .type_variables = {floating("T"), floating("V"), {"U", {DType::Float32, DType::Float64}}},
          .deterministic = true,
          .infer = simplified_normalization};
}

OperatorSchema rotary_embedding_schema() {
  return completed({.domain = runtime_domain,
                    .name = "RotaryEmbedding",
                    .inputs = {{"input"}, {"position_ids", "int64"}, {"cos_cache"}, {"sin_cache"}},
                    .outputs = {{"output"}},
                    .attributes = {{"interleaved", integer},
                                   {"is_packed_batching", integer},
                                   {"num_heads", integer},
                                   {"rotary_embedding_dim", integer},
                                   {"scale", real}},
                    .infer = like_input});
}

OperatorSchema quantized_product_schema() {
  return completed({.domain = runtime_domain,
                    .name = "MatMulNBits",
                    .inputs = {{"A"},
                               {"B", "uint8"},
                               {"scales"},
                               {"zero_points", "Z", optional},
                               {"g_idx", "int32", optional},
                               {"bias", "T", optional}},
                    .outputs = {{"Y"}},
                    .attributes = {required("K"),
                                   required("N"),
                                   required("block_size"),
                                   {"accuracy_level", integer},
                                   {"bits", integer}},
                    .infer = quantized_product});
}

OperatorSchema group_query_attention_schema() {
  return completed({.domain = runtime_domain,
                    .name = "GroupQueryAttention",
                    .inputs = {{"query"},
                               {"key", "T", optional},
                               {"value", "T", optional},
                               {"past_key", "Cache", optional},
                               {"past_value", "Cache", optional},
                               {"seqlens_k", "int32"},
                               {"total_sequence_length", "int32"},
                               {"cos_cache", "T", optional},
                               {"sin_cache", "T", optional},
                               {"position_ids", "int64", optional},
                               {"attention_bias", "T", optional},
                               {"head_sink", "T", optional},
                               {"k_scale", "float32", optional},
                               {"v_scale", "float32", optional}},
                    .outputs = {{"output"},
                                {"present_key", "Cache"},
                                {"present_value", "Cache"},
                                {"output_qk", "T", optional}},
                    .attributes = {required("num_heads"),
                                   required("kv_num_heads"),
                                   {"do_rotary", integer},
                                   {"k_quant_type", AttributeKind::String},
                                   {"kv_cache_bit_width", integer},
                                   {"local_window_size", integer},
                                   {"qk_output", integer},
                                   {"rotary_interleaved", integer},
                                   {"scale", real},
                                   {"smooth_softmax", integer},
                                   {"softcap", real},
                                   {"v_quant_type", AttributeKind::String}},
                    .infer = group_query_attention});
}

OperatorSchema multi_head_attention_schema() {
  return completed({.domain = runtime_domain,
                    .name = "MultiHeadAttention",
                    .inputs = {{"query"},
                               {"key", "T", optional},
                               {"value", "T", optional},
                               {"bias", "T", optional},
                               {"key_padding_mask", "int32", optional},
                               {"attention_bias", "T", optional},
                               {"past_key", "T", optional},
                               {"past_value", "T", optional},
                               {"past_sequence_length", "int32", optional},
                               {"cache_indirection", "int32", optional}},
                    .outputs = {{"output"},
                                {"present_key", "T", optional},
                                {"present_value", "T", optional},
                                {"qk", "Scores", optional}},
                    .attributes = {required("num_heads"),
                                   {"mask_filter_value", real},
                                   {"scale", real},
                                   {"unidirectional", integer}},
                    .infer = multi_head_attention});
}

}  // namespace

std::vector<OperatorSchema> runtime_schemas() {
  return {activation("Gelu", {{"X"}}),
          activation("BiasGelu", {{"A"}, {"B"}}),
          activation("FastGelu", {{"X"}, {"bias", "T", optional}}),
          skip_normalization_schema("SkipLayerNormalization", true),
          skip_normalization_schema("SkipSimplifiedLayerNormalization", false),
          simplified_normalization_schema(),
          rotary_embedding_schema(),
          quantized_product_schema(),
          group_query_attention_schema(),
          multi_head_attention_schema()};
}

}  // namespace onnxwright::detail
