#pragma once

// Our rules for standard operators, for what libonnx's lose or get wrong. Each family in `rules/`
// is a table.

#include <span>
#include <string_view>

#include <onnxwright/schema.hpp>

namespace onnxwright::detail {

struct Rule {
  std::string_view op;
  /// Runs after libonnx's rule has accepted the node and filled in the outputs.
  void (*refine)(Inference&) = nullptr;
  /// Runs before it, on unchecked inputs, to reject a common mistake in plainer words.
  void (*check)(Inference&) = nullptr;
  /// The first version that the rule is for. Of those that apply, the latest wins.
  int since = 1;
  /// Whether, for this node, `refine` needs only the outputs' dtypes, and `check` and it make every
  /// check that libonnx's rule does. That rule, whose messages cost several times a node's other
  /// work, is then left out.
  bool (*stands_alone)(const Inference&) = nullptr;
};

constexpr bool always(const Inference&) { return true; }

constexpr Rule standing_alone(std::string_view op, void (*infer)(Inference&), int since = 1) {
  return {.op = op, .refine = infer, .since = since, .stands_alone = always};
}

std::span<const Rule> einsum_rules();
std::span<const Rule> elementwise_rules();
std::span<const Rule> generator_rules();
std::span<const Rule> layout_rules();
std::span<const Rule> matrix_rules();
std::span<const Rule> reduction_rules();
std::span<const Rule> reshape_rules();
std::span<const Rule> selection_rules();

std::span<const Rule> attention_rules();
std::span<const Rule> convolution_rules();
std::span<const Rule> feature_rules();
std::span<const Rule> image_rules();
std::span<const Rule> signal_rules();
std::span<const Rule> training_rules();

/// The rule for one version of an operator, or null.
const Rule* find_rule(std::string_view op, int version);

}  // namespace onnxwright::detail
