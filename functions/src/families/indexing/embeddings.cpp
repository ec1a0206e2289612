// Looking up the rows of a table, alone or in bags.

#include "families/indexing/scattering.hpp"
#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

/// The other arguments concern only the gradient.
Value embedding(Value weight, Value indices, const Operand& /*padding_idx*/,
                bool /*scale_grad_by_freq*/, bool /*sparse*/) {
  return taken(weight, 0, indices);
}

Value embedding_renorm(Value self, Value indices, double max_norm, double norm_type) {
  const Value rows = for_formula(taken(self, 0, indices));
  const Value norms =
      aten::call(self.builder(), "aten::linalg_vector_norm", {rows, norm_type, Sizes{-1}, true})[0];
  const Value scales = where(norms > max_norm, max_norm / (norms + 1e-7), 1);
  return with_slices(self, 0, indices, cast(rows * scales, self.dtype()));
}

Value embedding_dense_backward(Value grad_output, Value indices, const Dim& num_weights,
                               const Dim& padding_idx, bool scale_grad_by_freq) {
  GraphBuilder& builder = indices.builder();
  Value rows = for_formula(grad_output);
  if (scale_grad_by_freq) {
    const Value counts = with_slices(filled(builder, {num_weights}, 0, DType::Int64), 0, indices,
                                     builder.constant(1), Combine::Add);
    rows = rows / unsqueezed(taken(counts, 0, indices), {-1});
  }
  if (padding_idx != -1) rows = where(unsqueezed(indices == padding_idx, {-1}), 0, rows);
  const Value zeros = filled(builder, {num_weights, rows.size(-1)}, 0, rows.dtype());
  return cast(with_slices(zeros, 0, indices, rows, Combine::Add), grad_output.dtype());
}

/// Which bag each index belongs to. One that belongs to none goes to a spare bag, after the last.
struct Bags {
  /// Each bag's `entries`, of which there is one for each index, combined onto `start`.
  Value combined(Value entries, const Operand& start, Combine combine) const {
    const Value empty =
        filled(entries.builder(), shape_with(entries, 0, count + 1), start, entries.dtype());
    return with_slices(empty, 0, numbers, entries, combine);
  }

  Value without_spare(Value totals) const { return narrowed(totals, 0, 0, count); }

  Dim count;
  Value numbers;
};

/// Each bag's greatest element in each column, and the index that it came from; 0 for an empty bag.
std::pair<Value, Value> bag_maxima(const Bags& bags, Value rows, Value indices, Value sizes) {
  const Dim end = indices.size(0);
  const Value places = unsqueezed(positions(rows.builder(), end), {1});
  // PyTorch keeps a bag's first element until a greater one comes, so only there does NaN win.
  const Value is_first = places == taken(bags.combined(places, end, Combine::Min), 0, bags.numbers);
  rows = where(isnan(rows) & !is_first, -infinity, rows);
  const Value maxima = bags.combined(rows, -infinity, Combine::Max);
  const Value wins = isnan(rows) | (rows == taken(maxima, 0, bags.numbers));
  const Value winners =
      bags.without_spare(bags.combined(where(wins, places, end), end, Combine::Min));
  return {where(unsqueezed(sizes, {1}) == 0, 0, bags.without_spare(maxima)),
          taken(padded(indices, 0, 0, 1), 0, winners)};
}

enum class Mode : std::uint8_t { Sum, Mean, Max };

/// Gives the bags' results, each index's bag, the bags' sizes and the indices of their maxima. The
/// last three serve the gradient, and hold what the CPU's kernels leave there where that needs
/// none.
template <bool ForwardOnly>
std::array<Value, 4> embedding_bag(Value weight, Value indices, Value offsets,
                                   bool /*scale_grad_by_freq*/, std::int64_t mode_code,
                                   bool /*sparse*/, const OptionalValue& per_sample_weights,
                                   bool include_last_offset, const Dim& padding_idx) {
  if (mode_code < 0 || mode_code > 2) throw Error("there is no mode " + std::to_string(mode_code));
  const auto mode = static_cast<Mode>(mode_code);
  if (per_sample_weights && mode != Mode::Sum) throw Error("only sums take per_sample_weights");
  GraphBuilder& builder = weight.builder();
  const DType index_dtype = promote_types(indices.dtype(), offsets.dtype());
  indices = flattened(cast(indices, index_dtype));

  const bool has_padding = !provably_less(padding_idx, 0);
  // Only the kernel for plain sums ends the last bag at the last offset.
  const bool is_plain_sum = mode == Mode::Sum && !has_padding && weight.dtype() != DType::Float64;
  const Dim count = max(offsets.size(0) - (include_last_offset ? 1 : 0), 0);
  const Value ends = index(offsets, {Slice{1, is_plain_sum ? offsets.size(0) : count}});
  const Value numbers = run_numbers(ends, indices.size(0));
  const Bags bags{count, has_padding ? where(indices == padding_idx, count, numbers) : numbers};

  Value rows = for_formula(taken(weight, 0, indices));
  if (per_sample_weights) rows = rows * unsqueezed(flattened(*per_sample_weights), {1});
  const Value sizes =
      mode == Mode::Sum
          ? filled(builder, {ForwardOnly ? offsets.size(0) : count}, 0, index_dtype)
          : bags.without_spare(bags.combined(filled_like(indices, 1), 0, Combine::Add));
  auto [results, max_indices] =
      mode == Mode::Max
          ? bag_maxima(bags, rows, indices, sizes)
          : std::pair(bags.without_spare(bags.combined(rows, 0, Combine::Add)), sizes);
  if (mode == Mode::Mean) results = results / unsqueezed(max(sizes, 1), {1});
  const Value bag_of_index = is_plain_sum ? positions(builder, 0) : numbers;
  return {cast(results, weight.dtype()), cast(bag_of_index, index_dtype), sizes, max_indices};
}

auto padded_embedding_bag(Value weight, Value indices, Value offsets, bool scale_grad_by_freq,
                          std::int64_t mode, bool sparse, const OptionalValue& per_sample_weights,
                          bool include_last_offset, std::optional<std::int64_t> padding_idx) {
  Dim padding_row = padding_idx.value_or(-1);
  if (padding_idx && *padding_idx < 0) padding_row = padding_row + weight.size(0);
  return embedding_bag<true>(weight, indices, offsets, scale_grad_by_freq, mode, sparse,
                             per_sample_weights, include_last_offset, padding_row);
}

auto unpadded_embedding_bag(Value weight, Value indices, Value offsets, bool scale_grad_by_freq,
                            std::int64_t mode, bool sparse, const OptionalValue& per_sample_weights,
                            bool include_last_offset) {
  return embedding_bag<true>(weight, indices, offsets, scale_grad_by_freq, mode, sparse,
                             per_sample_weights, include_last_offset, -1);
}

void define_bags(Table& table) {
  const std::string parameters =
      "(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, "
      "bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False";
  const std::string results = ") -> (Tensor, Tensor, Tensor, Tensor)";
  const std::string with_padding = parameters + ", int padding_idx=-1" + results;
  table.add("aten::embedding_bag" + parameters + results, unpadded_embedding_bag);
  table.add(
      "aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool "
      "scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool "
      "include_last_offset, int? padding_idx" +
          results,
      padded_embedding_bag);
  table.add("aten::_embedding_bag" + with_padding, embedding_bag<false>);
  table.add("aten::_embedding_bag_forward_only" + with_padding, embedding_bag<true>);
}

}  // namespace

void define_embeddings(Table& table) {
  table
      .add(
          "aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool "
          "scale_grad_by_freq=False, bool sparse=False) -> Tensor",
          embedding)
      .on_parts("weight");
  table.add(
      "aten::embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> "
      "Tensor",
      embedding_renorm);
  table.add(
      "aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, "
      "SymInt padding_idx, bool scale_grad_by_freq) -> Tensor",
      embedding_dense_backward);
  define_bags(table);
}

}  // namespace onnxwright::lowering
