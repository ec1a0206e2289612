#include "toolkit/provenance.hpp"

#include <algorithm>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

/// The earliest value whose elements `x` only reshapes or repeats.
Value origin_of(Value x) {
  constexpr std::string_view movers[] = {"Expand", "Reshape", "Squeeze", "Unsqueeze"};
  while (const std::optional<Producer> producer = producer_of(x)) {
    if (!producer->domain.empty() || !std::ranges::contains(movers, producer->op_type)) break;
    x = producer->inputs[0];
  }
  return x;
}

/// Whether `x` counts up from 0, as positions do.
bool counts_up(Value x) {
  x = origin_of(x);
  if (const auto sum = producer_if(x, "Add"); sum && is_number(sum->inputs[1], 0)) {
    x = sum->inputs[0];
  }
  const std::optional<Producer> range = producer_if(x, "Range");
  return range && is_number(range->inputs[0], 0) && is_number(range->inputs[2], 1);
}

}  // namespace

std::optional<Producer> producer_if(Value x, std::string_view op_type) {
  std::optional<Producer> producer = producer_of(x);
  return producer && producer->domain.empty() && producer->op_type == op_type ? producer
                                                                              : std::nullopt;
}

std::optional<Sizes> known_integers(Value x) {
  const std::optional<Tensor> contents = x.has_value() ? x.constant() : std::nullopt;
  if (!contents) return std::nullopt;
  Sizes integers(contents->element_count());
  for (std::int64_t i = 0; i < std::ssize(integers); ++i)
    integers[i] = contents->at(i).to_integer();
  return integers;
}

bool provably_all_true(Value x) {
  x = origin_of(x);
  if (const auto elements = known_integers(x)) return !std::ranges::contains(*elements, 0);
  // This is how transformers spells a mask that hides nothing.
  const std::optional<Producer> comparison = producer_if(x, "GreaterOrEqual");
  return comparison && is_number(comparison->inputs[1], 0) && counts_up(comparison->inputs[0]);
}

}  // namespace onnxwright::lowering
