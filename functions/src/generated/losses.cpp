// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/losses.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value mse_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::mse_loss.default"}, ArgumentList{self.operand, target.operand, reduction}, line)[0];
}

Value l1_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::l1_loss.default"}, ArgumentList{self.operand, target.operand, reduction}, line)[0];
}

Value smooth_l1_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, double beta, Location line) {
  return binding::call_typed(nullptr, {"aten::smooth_l1_loss.default"}, ArgumentList{self.operand, target.operand, reduction, beta}, line)[0];
}

Value huber_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, double delta, Location line) {
  return binding::call_typed(nullptr, {"aten::huber_loss.default"}, ArgumentList{self.operand, target.operand, reduction, delta}, line)[0];
}

Value binary_cross_entropy(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::binary_cross_entropy.default"}, ArgumentList{self.operand, target.operand, weight, reduction}, line)[0];
}

Value binary_cross_entropy_with_logits(const TensorLike& self, const TensorLike& target, const Operand& weight, const Operand& pos_weight, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::binary_cross_entropy_with_logits.default"}, ArgumentList{self.operand, target.operand, weight, pos_weight, reduction}, line)[0];
}

Value kl_div(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Flag log_target, Location line) {
  return binding::call_typed(nullptr, {"aten::kl_div.default"}, ArgumentList{self.operand, target.operand, reduction, log_target.value}, line)[0];
}

Value poisson_nll_loss(const TensorLike& input, const TensorLike& target, Flag log_input, Flag full, double eps, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::poisson_nll_loss.default"}, ArgumentList{input.operand, target.operand, log_input.value, full.value, eps, reduction}, line)[0];
}

Value soft_margin_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::soft_margin_loss.default"}, ArgumentList{self.operand, target.operand, reduction}, line)[0];
}

Value nll_loss(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  return binding::call_typed(nullptr, {"aten::nll_loss.default"}, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line)[0];
}

Value nll_loss2d(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  return binding::call_typed(nullptr, {"aten::nll_loss2d.default"}, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line)[0];
}

Value nll_loss_nd(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  return binding::call_typed(nullptr, {"aten::nll_loss_nd.default"}, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line)[0];
}

std::array<Value, 2> nll_loss_forward(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::nll_loss_forward.default"}, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line));
}

std::array<Value, 2> nll_loss2d_forward(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::nll_loss2d_forward.default"}, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line));
}

Value cross_entropy_loss(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, double label_smoothing, Location line) {
  return binding::call_typed(nullptr, {"aten::cross_entropy_loss.default"}, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index, label_smoothing}, line)[0];
}

Value ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const Sizes& input_lengths, const Sizes& target_lengths, std::int64_t blank, std::int64_t reduction, Flag zero_infinity, Location line) {
  return binding::call_typed(nullptr, {"aten::ctc_loss.IntList"}, ArgumentList{log_probs.operand, targets.operand, input_lengths, target_lengths, blank, reduction, zero_infinity.value}, line)[0];
}

Value ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const TensorLike& input_lengths, const TensorLike& target_lengths, std::int64_t blank, std::int64_t reduction, Flag zero_infinity, Location line) {
  return binding::call_typed(nullptr, {"aten::ctc_loss.Tensor"}, ArgumentList{log_probs.operand, targets.operand, input_lengths.operand, target_lengths.operand, blank, reduction, zero_infinity.value}, line)[0];
}

std::array<Value, 2> _ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const Sizes& input_lengths, const Sizes& target_lengths, std::int64_t blank, Flag zero_infinity, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_ctc_loss.default"}, ArgumentList{log_probs.operand, targets.operand, input_lengths, target_lengths, blank, zero_infinity.value}, line));
}

std::array<Value, 2> _ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const TensorLike& input_lengths, const TensorLike& target_lengths, std::int64_t blank, Flag zero_infinity, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::_ctc_loss.Tensor"}, ArgumentList{log_probs.operand, targets.operand, input_lengths.operand, target_lengths.operand, blank, zero_infinity.value}, line));
}

Value hinge_embedding_loss(const TensorLike& self, const TensorLike& target, double margin, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::hinge_embedding_loss.default"}, ArgumentList{self.operand, target.operand, margin, reduction}, line)[0];
}

Value margin_ranking_loss(const TensorLike& input1, const TensorLike& input2, const TensorLike& target, double margin, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::margin_ranking_loss.default"}, ArgumentList{input1.operand, input2.operand, target.operand, margin, reduction}, line)[0];
}

Value cosine_embedding_loss(const TensorLike& input1, const TensorLike& input2, const TensorLike& target, double margin, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::cosine_embedding_loss.default"}, ArgumentList{input1.operand, input2.operand, target.operand, margin, reduction}, line)[0];
}

Value triplet_margin_loss(const TensorLike& anchor, const TensorLike& positive, const TensorLike& negative, double margin, double p, double eps, Flag swap, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::triplet_margin_loss.default"}, ArgumentList{anchor.operand, positive.operand, negative.operand, margin, p, eps, swap.value, reduction}, line)[0];
}

Value multi_margin_loss(const TensorLike& self, const TensorLike& target, const Operand& p, const Operand& margin, const Operand& weight, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::multi_margin_loss.default"}, ArgumentList{self.operand, target.operand, p, margin, weight, reduction}, line)[0];
}

std::array<Value, 2> multilabel_margin_loss_forward(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  return binding::several<2>(binding::call_typed(nullptr, {"aten::multilabel_margin_loss_forward.default"}, ArgumentList{self.operand, target.operand, reduction}, line));
}

Value multilabel_margin_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  return binding::call_typed(nullptr, {"aten::multilabel_margin_loss.default"}, ArgumentList{self.operand, target.operand, reduction}, line)[0];
}

Value cosine_similarity(const TensorLike& x1, const TensorLike& x2, std::int64_t dim, double eps, Location line) {
  return binding::call_typed(nullptr, {"aten::cosine_similarity.default"}, ArgumentList{x1.operand, x2.operand, dim, eps}, line)[0];
}

Value pairwise_distance(const TensorLike& x1, const TensorLike& x2, double p, double eps, Flag keepdim, Location line) {
  return binding::call_typed(nullptr, {"aten::pairwise_distance.default"}, ArgumentList{x1.operand, x2.operand, p, eps, keepdim.value}, line)[0];
}

Value cdist(const TensorLike& x1, const TensorLike& x2, double p, const Optional<std::int64_t>& compute_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::cdist.default"}, ArgumentList{x1.operand, x2.operand, p, compute_mode.value}, line)[0];
}

Value _cdist_forward(const TensorLike& x1, const TensorLike& x2, double p, const Optional<std::int64_t>& compute_mode, Location line) {
  return binding::call_typed(nullptr, {"aten::_cdist_forward.default"}, ArgumentList{x1.operand, x2.operand, p, compute_mode.value}, line)[0];
}

Value _euclidean_dist(const TensorLike& x1, const TensorLike& x2, Location line) {
  return binding::call_typed(nullptr, {"aten::_euclidean_dist.default"}, ArgumentList{x1.operand, x2.operand}, line)[0];
}

Value pdist(const TensorLike& self, double p, Location line) {
  return binding::call_typed(nullptr, {"aten::pdist.default"}, ArgumentList{self.operand, p}, line)[0];
}

Value _pdist_forward(const TensorLike& self, double p, Location line) {
  return binding::call_typed(nullptr, {"aten::_pdist_forward.default"}, ArgumentList{self.operand, p}, line)[0];
}

}  // namespace onnxwright::aten

// NOLINTEND
