// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/losses.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value mse_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::mse_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, reduction}, line);
}

Value l1_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::l1_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, reduction}, line);
}

Value smooth_l1_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, double beta, Location line) {
  static const binding::Twins twins{"aten::smooth_l1_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, reduction, beta}, line);
}

Value huber_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, double delta, Location line) {
  static const binding::Twins twins{"aten::huber_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, reduction, delta}, line);
}

Value binary_cross_entropy(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::binary_cross_entropy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, weight, reduction}, line);
}

Value binary_cross_entropy_with_logits(const TensorLike& self, const TensorLike& target, const Operand& weight, const Operand& pos_weight, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::binary_cross_entropy_with_logits.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, weight, pos_weight, reduction}, line);
}

Value kl_div(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Flag log_target, Location line) {
  static const binding::Twins twins{"aten::kl_div.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, reduction, log_target.value}, line);
}

Value poisson_nll_loss(const TensorLike& input, const TensorLike& target, Flag log_input, Flag full, double eps, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::poisson_nll_loss.default"};
  return twins.value(nullptr, ArgumentList{input.operand, target.operand, log_input.value, full.value, eps, reduction}, line);
}

Value soft_margin_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::soft_margin_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, reduction}, line);
}

Value nll_loss(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  static const binding::Twins twins{"aten::nll_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line);
}

Value nll_loss2d(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  static const binding::Twins twins{"aten::nll_loss2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line);
}

Value nll_loss_nd(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  static const binding::Twins twins{"aten::nll_loss_nd.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line);
}

std::array<Value, 2> nll_loss_forward(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  static const binding::Twins twins{"aten::nll_loss_forward.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line));
}

std::array<Value, 2> nll_loss2d_forward(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line) {
  static const binding::Twins twins{"aten::nll_loss2d_forward.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index}, line));
}

Value cross_entropy_loss(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, double label_smoothing, Location line) {
  static const binding::Twins twins{"aten::cross_entropy_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, weight, reduction, ignore_index, label_smoothing}, line);
}

Value ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const Sizes& input_lengths, const Sizes& target_lengths, std::int64_t blank, std::int64_t reduction, Flag zero_infinity, Location line) {
  static const binding::Twins twins{"aten::ctc_loss.IntList"};
  return twins.value(nullptr, ArgumentList{log_probs.operand, targets.operand, input_lengths, target_lengths, blank, reduction, zero_infinity.value}, line);
}

Value ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const TensorLike& input_lengths, const TensorLike& target_lengths, std::int64_t blank, std::int64_t reduction, Flag zero_infinity, Location line) {
  static const binding::Twins twins{"aten::ctc_loss.Tensor"};
  return twins.value(nullptr, ArgumentList{log_probs.operand, targets.operand, input_lengths.operand, target_lengths.operand, blank, reduction, zero_infinity.value}, line);
}

std::array<Value, 2> _ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const Sizes& input_lengths, const Sizes& target_lengths, std::int64_t blank, Flag zero_infinity, Location line) {
  static const binding::Twins twins{"aten::_ctc_loss.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{log_probs.operand, targets.operand, input_lengths, target_lengths, blank, zero_infinity.value}, line));
}

std::array<Value, 2> _ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const TensorLike& input_lengths, const TensorLike& target_lengths, std::int64_t blank, Flag zero_infinity, Location line) {
  static const binding::Twins twins{"aten::_ctc_loss.Tensor"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{log_probs.operand, targets.operand, input_lengths.operand, target_lengths.operand, blank, zero_infinity.value}, line));
}

Value hinge_embedding_loss(const TensorLike& self, const TensorLike& target, double margin, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::hinge_embedding_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, margin, reduction}, line);
}

Value margin_ranking_loss(const TensorLike& input1, const TensorLike& input2, const TensorLike& target, double margin, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::margin_ranking_loss.default"};
  return twins.value(nullptr, ArgumentList{input1.operand, input2.operand, target.operand, margin, reduction}, line);
}

Value cosine_embedding_loss(const TensorLike& input1, const TensorLike& input2, const TensorLike& target, double margin, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::cosine_embedding_loss.default"};
  return twins.value(nullptr, ArgumentList{input1.operand, input2.operand, target.operand, margin, reduction}, line);
}

Value triplet_margin_loss(const TensorLike& anchor, const TensorLike& positive, const TensorLike& negative, double margin, double p, double eps, Flag swap, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::triplet_margin_loss.default"};
  return twins.value(nullptr, ArgumentList{anchor.operand, positive.operand, negative.operand, margin, p, eps, swap.value, reduction}, line);
}

Value multi_margin_loss(const TensorLike& self, const TensorLike& target, const Operand& p, const Operand& margin, const Operand& weight, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::multi_margin_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, p, margin, weight, reduction}, line);
}

std::array<Value, 2> multilabel_margin_loss_forward(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::multilabel_margin_loss_forward.default"};
  return binding::several<2>(twins.values(nullptr, ArgumentList{self.operand, target.operand, reduction}, line));
}

Value multilabel_margin_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line) {
  static const binding::Twins twins{"aten::multilabel_margin_loss.default"};
  return twins.value(nullptr, ArgumentList{self.operand, target.operand, reduction}, line);
}

Value cosine_similarity(const TensorLike& x1, const TensorLike& x2, std::int64_t dim, double eps, Location line) {
  static const binding::Twins twins{"aten::cosine_similarity.default"};
  return twins.value(nullptr, ArgumentList{x1.operand, x2.operand, dim, eps}, line);
}

Value pairwise_distance(const TensorLike& x1, const TensorLike& x2, double p, double eps, Flag keepdim, Location line) {
  static const binding::Twins twins{"aten::pairwise_distance.default"};
  return twins.value(nullptr, ArgumentList{x1.operand, x2.operand, p, eps, keepdim.value}, line);
}

Value cdist(const TensorLike& x1, const TensorLike& x2, double p, const Optional<std::int64_t>& compute_mode, Location line) {
  static const binding::Twins twins{"aten::cdist.default"};
  return twins.value(nullptr, ArgumentList{x1.operand, x2.operand, p, compute_mode.value}, line);
}

Value _cdist_forward(const TensorLike& x1, const TensorLike& x2, double p, const Optional<std::int64_t>& compute_mode, Location line) {
  static const binding::Twins twins{"aten::_cdist_forward.default"};
  return twins.value(nullptr, ArgumentList{x1.operand, x2.operand, p, compute_mode.value}, line);
}

Value _euclidean_dist(const TensorLike& x1, const TensorLike& x2, Location line) {
  static const binding::Twins twins{"aten::_euclidean_dist.default"};
  return twins.value(nullptr, ArgumentList{x1.operand, x2.operand}, line);
}

Value pdist(const TensorLike& self, double p, Location line) {
  static const binding::Twins twins{"aten::pdist.default"};
  return twins.value(nullptr, ArgumentList{self.operand, p}, line);
}

Value _pdist_forward(const TensorLike& self, double p, Location line) {
  static const binding::Twins twins{"aten::_pdist_forward.default"};
  return twins.value(nullptr, ArgumentList{self.operand, p}, line);
}

}  // namespace onnxwright::aten

// NOLINTEND
