// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::mse_loss(Tensor self, Tensor target, int reduction=1) -> Tensor`
Value mse_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::l1_loss(Tensor self, Tensor target, int reduction=1) -> Tensor`
Value l1_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=1, float beta=1.) -> Tensor`
Value smooth_l1_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction = 1, double beta = 1.0, Location line = Location::current());

/// `aten::huber_loss(Tensor self, Tensor target, int reduction=1, float delta=1.) -> Tensor`
Value huber_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction = 1, double delta = 1.0, Location line = Location::current());

/// `aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=1) -> Tensor`
Value binary_cross_entropy(const TensorLike& self, const TensorLike& target, const Operand& weight = none, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=1) -> Tensor`
Value binary_cross_entropy_with_logits(const TensorLike& self, const TensorLike& target, const Operand& weight = none, const Operand& pos_weight = none, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::kl_div(Tensor self, Tensor target, int reduction=1, *, bool log_target=False) -> Tensor`
Value kl_div(const TensorLike& self, const TensorLike& target, std::int64_t reduction = 1, Flag log_target = false, Location line = Location::current());

/// `aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor`
Value poisson_nll_loss(const TensorLike& input, const TensorLike& target, Flag log_input, Flag full, double eps, std::int64_t reduction, Location line = Location::current());

/// `aten::soft_margin_loss(Tensor self, Tensor target, int reduction=1) -> Tensor`
Value soft_margin_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt ignore_index=-100) -> Tensor`
Value nll_loss(const TensorLike& self, const TensorLike& target, const Operand& weight = none, std::int64_t reduction = 1, const Dim& ignore_index = -100, Location line = Location::current());

/// `aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt ignore_index=-100) -> Tensor`
Value nll_loss2d(const TensorLike& self, const TensorLike& target, const Operand& weight = none, std::int64_t reduction = 1, const Dim& ignore_index = -100, Location line = Location::current());

/// `aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt ignore_index=-100) -> Tensor`
Value nll_loss_nd(const TensorLike& self, const TensorLike& target, const Operand& weight = none, std::int64_t reduction = 1, const Dim& ignore_index = -100, Location line = Location::current());

/// `aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`
std::array<Value, 2> nll_loss_forward(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line = Location::current());

/// `aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`
std::array<Value, 2> nll_loss2d_forward(const TensorLike& self, const TensorLike& target, const Operand& weight, std::int64_t reduction, const Dim& ignore_index, Location line = Location::current());

/// `aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt ignore_index=-100, float label_smoothing=0.) -> Tensor`
Value cross_entropy_loss(const TensorLike& self, const TensorLike& target, const Operand& weight = none, std::int64_t reduction = 1, const Dim& ignore_index = -100, double label_smoothing = 0.0, Location line = Location::current());

/// `aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=1, bool zero_infinity=False) -> Tensor`
Value ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const Sizes& input_lengths, const Sizes& target_lengths, std::int64_t blank = 0, std::int64_t reduction = 1, Flag zero_infinity = false, Location line = Location::current());

/// `aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=1, bool zero_infinity=False) -> Tensor`
Value ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const TensorLike& input_lengths, const TensorLike& target_lengths, std::int64_t blank = 0, std::int64_t reduction = 1, Flag zero_infinity = false, Location line = Location::current());

/// `aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
std::array<Value, 2> _ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const Sizes& input_lengths, const Sizes& target_lengths, std::int64_t blank = 0, Flag zero_infinity = false, Location line = Location::current());

/// `aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
std::array<Value, 2> _ctc_loss(const TensorLike& log_probs, const TensorLike& targets, const TensorLike& input_lengths, const TensorLike& target_lengths, std::int64_t blank = 0, Flag zero_infinity = false, Location line = Location::current());

/// `aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1., int reduction=1) -> Tensor`
Value hinge_embedding_loss(const TensorLike& self, const TensorLike& target, double margin = 1.0, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0., int reduction=1) -> Tensor`
Value margin_ranking_loss(const TensorLike& input1, const TensorLike& input2, const TensorLike& target, double margin = 0.0, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0., int reduction=1) -> Tensor`
Value cosine_embedding_loss(const TensorLike& input1, const TensorLike& input2, const TensorLike& target, double margin = 0.0, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1., float p=2., float eps=9.9999999999999995e-07, bool swap=False, int reduction=1) -> Tensor`
Value triplet_margin_loss(const TensorLike& anchor, const TensorLike& positive, const TensorLike& negative, double margin = 1.0, double p = 2.0, double eps = 1e-06, Flag swap = false, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=1) -> Tensor`
Value multi_margin_loss(const TensorLike& self, const TensorLike& target, const Operand& p = 1, const Operand& margin = 1, const Operand& weight = none, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)`
std::array<Value, 2> multilabel_margin_loss_forward(const TensorLike& self, const TensorLike& target, std::int64_t reduction, Location line = Location::current());

/// `aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=1) -> Tensor`
Value multilabel_margin_loss(const TensorLike& self, const TensorLike& target, std::int64_t reduction = 1, Location line = Location::current());

/// `aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`
Value cosine_similarity(const TensorLike& x1, const TensorLike& x2, std::int64_t dim = 1, double eps = 1e-08, Location line = Location::current());

/// `aten::pairwise_distance(Tensor x1, Tensor x2, float p=2., float eps=9.9999999999999995e-07, bool keepdim=False) -> Tensor`
Value pairwise_distance(const TensorLike& x1, const TensorLike& x2, double p = 2.0, double eps = 1e-06, Flag keepdim = false, Location line = Location::current());

/// `aten::cdist(Tensor x1, Tensor x2, float p=2., int? compute_mode=None) -> Tensor`
Value cdist(const TensorLike& x1, const TensorLike& x2, double p = 2.0, const Optional<std::int64_t>& compute_mode = none, Location line = Location::current());

/// `aten::_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor`
Value _cdist_forward(const TensorLike& x1, const TensorLike& x2, double p, const Optional<std::int64_t>& compute_mode, Location line = Location::current());

/// `aten::_euclidean_dist(Tensor x1, Tensor x2) -> Tensor`
Value _euclidean_dist(const TensorLike& x1, const TensorLike& x2, Location line = Location::current());

/// `aten::pdist(Tensor self, float p=2.) -> Tensor`
Value pdist(const TensorLike& self, double p = 2.0, Location line = Location::current());

/// `aten::_pdist_forward(Tensor self, float p=2.) -> Tensor`
Value _pdist_forward(const TensorLike& self, double p = 2.0, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
