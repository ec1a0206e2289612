#include "infer/rules.hpp"

namespace onnxwright::detail {

const Rule* find_rule(std::string_view op, int version) {
  const Rule* best = nullptr;
  for (const auto family : {
           einsum_rules,
           elementwise_rules,
           generator_rules,
           layout_rules,
           matrix_rules,
           reduction_rules,
           reshape_rules,
           selection_rules,
           attention_rules,
           convolution_rules,
           feature_rules,
           image_rules,
           signal_rules,
           training_rules,
       }) {
    for (const Rule& rule : family()) {
      if (rule.op == op && rule.since <= version && (!best || best->since < rule.since)) {
        best = &rule;
      }
    }
  }
  return best;
}

}  // namespace onnxwright::detail
