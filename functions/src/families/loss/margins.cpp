// Losses that ask one score or distance to beat another by a margin.

#include <utility>

#include "families/loss/reduction.hpp"

namespace onnxwright::lowering {
namespace {

/// -1 wraps for an unsigned target, as in PyTorch.
Value has_label(Value target, int label) {
  const auto [labels, wanted] = in_common_dtype(target, label);
  return labels == wanted;
}

Value hinge_embedding_loss(Value self, Value target, double margin, std::int64_t reduction) {
  const Value x = for_formula(self);
  const Value shortfall = max(margin - x, 0);
  const Value if_apart = where(has_label(target, 1), 0, shortfall);
  return reduced_loss(if_apart + where(has_label(target, -1), 0, x), reduction, {self});
}

Value margin_ranking_loss(Value input1, Value input2, Value target, double margin,
                          std::int64_t reduction) {
  const Value lead = at_working_precision(input1 - input2);
  return reduced_loss(max(-target * lead + margin, 0), reduction, {input1, input2, target});
}

Value cosine_embedding_loss(Value input1, Value input2, Value target, double margin,
                            std::int64_t reduction) {
  if (target.rank() > 1) throw Error("the target must have at most one axis");
  constexpr double epsilon = 1e-12;
  const auto dot = [&](Value a, Value b) {
    const Value terms = a * b;
    return sum_over(cast(terms, sum_dtype(terms.dtype(), DType::Unknown)), {target.rank()});
  };
  const Value a = at_working_precision(input1);
  const Value b = at_working_precision(input2);
  const Value a_squared = dot(a, a) + epsilon;
  const Value lengths = sqrt(a_squared * (dot(b, b) + epsilon));
  const Value cosine = dot(a, b) / lengths;
  const Value excess = max(cosine - margin, 0);
  const Value if_apart = where(has_label(target, -1), excess, 0);
  const Value distance = 1 - cosine;
  return reduced_loss(where(has_label(target, 1), distance, if_apart), reduction, {input1, input2});
}

/// The tensors may be complex.
Value triplet_margin_loss(GraphBuilder& builder, Value anchor, Value positive, Value negative,
                          double margin, double p, double eps, bool swap, std::int64_t reduction) {
  const auto distance = [&](Value a, Value b) {
    return aten::call(builder, "aten::pairwise_distance", {a, b, p, eps})[0];
  };
  const Value near = distance(anchor, positive);
  Value far = distance(anchor, negative);
  if (swap) far = min(far, distance(positive, negative));
  return reduced_loss(max(margin + near - far, 0), reduction);
}

Value triplet_margin_loss_complex(GraphBuilder& builder, const Complex& anchor,
                                  const Complex& positive, const Complex& negative, double margin,
                                  double p, double eps, bool swap, std::int64_t reduction) {
  const Values joined{from_parts(anchor), from_parts(positive), from_parts(negative)};
  return triplet_margin_loss(builder, joined[0], joined[1], joined[2], margin, p, eps, swap,
                             reduction);
}

/// A matrix with a row for each sample.
Value as_batch(Value x) {
  if (x.rank() > 2) throw Error("expected at most the axes of batch and class");
  return unsqueezed(x, axis_range(0, 2 - x.rank()));
}

/// How far the scores of `rivals` come within `margin` of the `right` ones. PyTorch skips NaN.
Value violations(Value right, Value rivals, Scalar margin, Value is_compared) {
  const Value violation = margin - right + rivals;
  return where(is_compared & (violation > 0), violation, 0);
}

Value multi_margin_loss(Value self, Value target, Scalar p, Scalar margin,
                        const OptionalValue& weight, std::int64_t reduction) {
  if (!is_number(p, 1) && !is_number(p, 2)) throw Error("p must be 1 or 2");
  return in_formula(as_batch(self), [&](Value scores) {
    const Value classes = reshape(target, {scores.size(0), 1});
    const Value is_rival = positions_along(scores, 1) != classes;
    Value terms = violations(gathered(scores, 1, classes), scores, margin, is_rival);
    if (is_number(p, 2)) terms *= terms;
    if (weight) terms *= taken(at_least_1d(as_dtype_of(scores, *weight)), 0, classes);
    const Value losses = mean_over(terms, {1});
    return reduced_loss(target.rank() == 0 ? reshape(losses, {}) : losses, reduction);
  });
}

std::pair<Value, Value> multilabel_margin_loss_forward(Value self, Value target,
                                                       std::int64_t reduction) {
  const Value scores = for_formula(as_batch(self));
  const Value entries = as_batch(target);
  // A sample's list of classes ends at its first negative entry.
  const Value is_listed = running_sum(cast(entries < 0, DType::Int64), 1) == 0;
  const Value classes = where(is_listed, entries, -1);
  // From here on the axes are sample, entry and class.
  const Value all_classes = positions_along(scores, 1);
  const Value is_target = any_over(unsqueezed(classes, {2}) == all_classes, {1}, true);
  const Value is_rival = !is_target;
  const Value is_compared = unsqueezed(is_listed, {2}) & is_rival;
  const Value right = unsqueezed(gathered(scores, 1, classes), {2});
  const Value terms = violations(right, unsqueezed(scores, {1}), 1, is_compared);
  const Value losses = mean_over(sum_over(terms, {1}), {1});
  return {reduced_loss(self.rank() < 2 ? reshape(losses, {}) : losses, reduction, {self}),
          reshape(cast(is_target, self.dtype()), target.shape())};
}

}  // namespace

void define_margin_losses(Table& table) {
  table.add(
      "aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1., int reduction=1) -> "
      "Tensor",
      hinge_embedding_loss);
  table.add(
      "aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0., int "
      "reduction=1) -> Tensor",
      margin_ranking_loss);
  table.add(
      "aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0., "
      "int reduction=1) -> Tensor",
      cosine_embedding_loss);
  table
      .add(
          "aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float "
          "margin=1., float p=2., float eps=9.9999999999999995e-07, bool swap=False, int "
          "reduction=1) -> Tensor",
          triplet_margin_loss)
      .on_complex(triplet_margin_loss_complex);
  table.add(
      "aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? "
      "weight=None, int reduction=1) -> Tensor",
      multi_margin_loss);
  table.add(
      "aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor "
      "output, Tensor is_target)",
      multilabel_margin_loss_forward);
  table.add("aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=1) -> Tensor",
            [](Value self, Value target, std::int64_t reduction) {
              return multilabel_margin_loss_forward(self, target, reduction).first;
            });
}

}  // namespace onnxwright::lowering
