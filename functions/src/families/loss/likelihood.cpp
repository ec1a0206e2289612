// Negative log-likelihoods: of classes, and of sequences of them.

#include <array>
#include <utility>

#include "families/loss/reduction.hpp"

namespace onnxwright::lowering {
namespace {

/// Scores have their classes along axis 1, unless they lack a batch.
std::int64_t class_axis(Value scores) {
  if (scores.rank() == 0) throw Error("the input needs an axis of classes");
  return scores.rank() == 1 ? 0 : 1;
}

/// The target as int64s, without the axis of size 1 that it may have where there is no batch.
Value class_indices(Value target, Value scores) {
  if (!is_integer(target.dtype())) throw Error("the target's classes must be integers");
  return cast(class_axis(scores) == 0 ? reshape(target, {}) : target, DType::Int64);
}

/// What a mean divides by: the sum of the weights of the targets that count.
Value total_weight(Value scores, Value classes, const OptionalValue& weight,
                   std::int64_t ignore_index) {
  const Value is_ignored = classes == ignore_index;
  const Value weights = weight
                            ? where(is_ignored, 0, taken(*weight, 0, where(is_ignored, 0, classes)))
                            : cast(!is_ignored, DType::Int64);
  return as_dtype_of(scores,
                     sum_over(at_working_precision(weights), axis_range(0, classes.rank())));
}

Value nll_loss(Value self, Value target, const OptionalValue& weight, std::int64_t reduction,
               std::int64_t ignore_index) {
  constexpr const char* names[] = {"none", "mean", "sum"};
  const char* const name = names[static_cast<int>(reduction_of(reduction))];
  const Sizes batch = class_axis(self) == 0 ? Sizes{0} : Sizes{};
  const Value classes = unsqueezed(class_indices(target, self), batch);
  return in_formula(self, [&](Value log_p) {
    const Operand weights = weight ? Operand(as_dtype_of(log_p, *weight)) : none;
    const Value loss =
        op::NegativeLogLikelihoodLoss(unsqueezed(log_p, batch), classes, weights,
                                      {.ignore_index = ignore_index, .reduction = name});
    return reduction_of(reduction) == Reduction::None ? squeezed(loss, batch) : loss;
  });
}

std::pair<Value, Value> nll_loss_forward(Value self, Value target, const OptionalValue& weight,
                                         std::int64_t reduction, std::int64_t ignore_index) {
  const Value loss = nll_loss(self, target, weight, reduction, ignore_index);
  // PyTorch adds up no weights for a batch that it does not reduce.
  if (loss.rank() > 0) return {loss, as_dtype_of(self, 0)};
  return {loss, total_weight(self, class_indices(target, self), weight, ignore_index)};
}

/// The negated sum over the classes, each times its weight.
Value negated_class_sum(Value terms, const OptionalValue& weight) {
  const std::int64_t axis = class_axis(terms);
  if (weight) terms *= along_axis(for_formula(*weight), axis, terms.rank());
  return -sum_over(terms, {axis});
}

/// The loss against a target that gives every class the probability 1.
Value loss_of_all_classes(Value log_p, Value classes, const OptionalValue& weight,
                          std::int64_t reduction, std::int64_t ignore_index) {
  const Value is_ignored = classes == ignore_index;
  const Value losses = where(is_ignored, 0, negated_class_sum(log_p, weight));
  if (reduction_of(reduction) != Reduction::Mean) return reduced_loss(losses, reduction);
  const Value sum = sum_over(losses, axis_range(0, losses.rank()));
  return sum / total_weight(log_p, classes, weight, ignore_index);
}

Value cross_entropy_loss(GraphBuilder& builder, Value self, Value target,
                         const OptionalValue& weight, std::int64_t reduction,
                         std::int64_t ignore_index, double label_smoothing) {
  if (label_smoothing > 1) throw Error("label_smoothing must be at most 1");
  const std::int64_t axis = class_axis(self);
  const Value log_p = aten::call(builder, "aten::log_softmax.int", {for_formula(self), axis})[0];
  // Smoothing takes a share of the target, and spreads it evenly over the classes.
  const auto smoothed = [&](Value sharp, const Operand& of_all) {
    const Value even = of_all / as_dtype_of(log_p, self.size(axis)) * label_smoothing;
    return sharp * (1 - label_smoothing) + even;
  };
  if (is_floating(target.dtype())) {
    Value p = for_formula(target);
    if (label_smoothing > 0) p = smoothed(p, 1);
    return reduced_loss(negated_class_sum(log_p * p, weight), reduction,
                        {self, target, weight.value_or(self)});
  }
  Value loss = nll_loss(log_p, target, weight, reduction, ignore_index);
  if (label_smoothing > 0) {
    const Value classes = class_indices(target, self);
    loss = smoothed(loss, loss_of_all_classes(log_p, classes, weight, reduction, ignore_index));
  }
  return cast(loss, self.dtype());
}

/// The cross entropy of a linear layer's scores. PyTorch's options only choose the order and the
/// precision in which to add.
Value linear_cross_entropy(Value input, Value linear_weight, Value target,
                           const OptionalValue& linear_bias, const OptionalValue& weight,
                           Reduction reduction, std::int64_t ignore_index, double label_smoothing) {
  return in_formula(input, [&](Value x) {
    Value scores = matrix_product(x, swapped(as_dtype_of(x, linear_weight), 0, 1));
    if (linear_bias) scores += as_dtype_of(x, *linear_bias);
    return cross_entropy_loss(x.builder(), scores, target, weight,
                              static_cast<std::int64_t>(reduction), ignore_index, label_smoothing);
  });
}

/// The other results are gradients.
std::array<Value, 4> chunked_cross_entropy(
    Value input, Value linear_weight, Value target, const OptionalValue& linear_bias,
    const OptionalValue& weight, std::string_view reduction, std::int64_t ignore_index,
    double label_smoothing, const Dim& /*batch_chunk_size*/, std::string_view /*acc_policy*/,
    DType /*acc_dtype*/, bool /*allow_retain_graph*/, bool /*compute_input_grad*/,
    bool /*compute_linear_weight_grad*/, bool /*compute_linear_bias_grad*/) {
  if (reduction != "mean" && reduction != "sum") throw Error("reduction must be mean or sum");
  return {linear_cross_entropy(input, linear_weight, target, linear_bias, weight,
                               reduction == "mean" ? Reduction::Mean : Reduction::Sum, ignore_index,
                               label_smoothing)};
}

Value chunked_cross_entropies(Value input, Value linear_weight, Value target,
                              const OptionalValue& linear_bias, const OptionalValue& weight,
                              std::int64_t ignore_index, const Dim& /*batch_chunk_size*/,
                              std::string_view /*acc_policy*/, DType /*acc_dtype*/) {
  return linear_cross_entropy(input, linear_weight, target, linear_bias, weight, Reduction::None,
                              ignore_index, 0);
}

/// Each sequence's label in each of the `states`: a blank before, between and after its targets,
/// which are rows of a padded matrix or lie end to end.
Value labels_of_states(Value targets, Value lengths, Value states, std::int64_t blank) {
  const Value starts = targets.rank() == 1 ? running_sum(lengths, 0) - lengths
                                           : positions_along(targets, 0) * targets.size(1);
  const Value place = states / 2;
  const Value is_odd = states % 2 == 1;
  const Value is_target = is_odd & (place < lengths);
  const Value labels = padded(flattened(cast(targets, DType::Int64)), 0, 0, 1, blank);
  return taken(labels, 0, where(is_target, starts + place, -1));
}

/// What each state's predecessor at `distance` holds, or `outside` if it has none.
Value preceding(Value by_state, std::int64_t distance, const Operand& outside) {
  return narrowed(padded(by_state, 1, distance, 0, outside), 1, 0, by_state.size(1));
}

/// The forward algorithm of connectionist temporal classification, for `[time, batch, class]`.
Value sequence_losses(Value log_p, Value targets, Value input_lengths, Value target_lengths,
                      std::int64_t blank) {
  const Value steps = unsqueezed(input_lengths, {1});
  const Value lengths = unsqueezed(target_lengths, {1});
  const Value last_state = lengths * 2;
  const Value states = op::Range(0, max_over(last_state, {0, 1}) + 1, 1);
  const Value labels = labels_of_states(targets, lengths, states, blank);
  // A path may skip the blank between two labels only if they differ.
  const Value cannot_skip = labels == preceding(labels, 2, blank);
  const Value start = where(states == 0, as_dtype_of(log_p, 0), -infinity);
  const Value log_alpha =
      for_loop(log_p.size(0), broadcast(start, labels.shape()), [&](Value time, Value before) {
        const Value stepped = preceding(before, 1, -infinity);
        const Value skipped = where(cannot_skip, -infinity, preceding(before, 2, -infinity));
        const Value arrived = log_sum_exp_over(stacked({before, stepped, skipped}, 0), {0});
        const Value after = arrived + gathered(taken(log_p, 0, time), 1, labels);
        return where(time < steps, after, before);
      });
  // A path ends on the last target or on the blank after it.
  const Value is_last = states == last_state;
  const Value is_end = is_last | (states == last_state - 1);
  return -log_sum_exp_over(where(is_end, log_alpha, -infinity), {1});
}

Value length_vector(GraphBuilder& builder, const Operand& lengths) {
  return flattened(as_dtype(builder, lengths, DType::Int64));
}

/// The second result, which only the gradient reads, is in part uninitialised in PyTorch.
std::pair<Value, Value> ctc_loss_forward(GraphBuilder& builder, Value log_probs, Value targets,
                                         const Operand& input_lengths,
                                         const Operand& target_lengths, std::int64_t blank,
                                         bool /*zero_infinity*/) {
  if (log_probs.rank() != 3) throw Error("log_probs must have the axes time, batch and class");
  const Value steps = length_vector(builder, input_lengths);
  const Value lengths = length_vector(builder, target_lengths);
  const Value losses = sequence_losses(log_probs, targets, steps, lengths, blank);
  return {reshape(losses, {log_probs.size(1)}), Value()};
}

Value ctc_loss(GraphBuilder& builder, Value log_probs, Value targets, const Operand& input_lengths,
               const Operand& target_lengths, std::int64_t blank, std::int64_t reduction,
               bool zero_infinity) {
  const Sizes batch = log_probs.rank() == 2 ? Sizes{1} : Sizes{};
  return in_formula(unsqueezed(log_probs, batch), [&](Value log_p) {
    Value losses =
        ctc_loss_forward(builder, log_p, targets, input_lengths, target_lengths, blank, false)
            .first;
    if (zero_infinity) losses = where(losses == infinity, 0, losses);
    if (reduction_of(reduction) == Reduction::Mean) {
      losses /= max(as_dtype_of(losses, length_vector(builder, target_lengths)), 1);
    }
    return reduced_loss(batch.empty() ? losses : reshape(losses, {}), reduction);
  });
}

}  // namespace

void define_likelihood_losses(Table& table) {
  table
      .add(
          "aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt "
          "ignore_index=-100) -> Tensor",
          nll_loss)
      .also("aten::nll_loss2d")
      .also("aten::nll_loss_nd");
  table
      .add(
          "aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, "
          "SymInt ignore_index) -> (Tensor output, Tensor total_weight)",
          nll_loss_forward)
      .also("aten::nll_loss2d_forward");
  table.add(
      "aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, "
      "SymInt ignore_index=-100, float label_smoothing=0.) -> Tensor",
      cross_entropy_loss);
  table.add(
      "torch_nn::_linear_cross_entropy_batch_chunked(Tensor input, Tensor linear_weight, Tensor "
      "target, Tensor? linear_bias, Tensor? weight, str reduction, SymInt ignore_index, float "
      "label_smoothing, SymInt batch_chunk_size, str acc_policy, ScalarType acc_dtype, bool "
      "allow_retain_graph, bool compute_input_grad, bool compute_linear_weight_grad, bool "
      "compute_linear_bias_grad) -> (Tensor, Tensor, Tensor, Tensor)",
      chunked_cross_entropy);
  table.add(
      "torch_nn::_linear_cross_entropy_batch_chunked_no_reduction(Tensor input, Tensor "
      "linear_weight, Tensor target, Tensor? linear_bias, Tensor? weight, SymInt ignore_index, "
      "SymInt batch_chunk_size, str acc_policy, ScalarType acc_dtype) -> Tensor",
      chunked_cross_entropies);
  table
      .add(
          "aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] "
          "target_lengths, int blank=0, int reduction=1, bool zero_infinity=False) -> Tensor",
          ctc_loss)
      .also(
          "aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor "
          "target_lengths, int blank=0, int reduction=1, bool zero_infinity=False) -> Tensor");
  table
      .add(
          "aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] "
          "target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)",
          ctc_loss_forward)
      .also(
          "aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor "
          "target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)");
}

}  // namespace onnxwright::lowering
