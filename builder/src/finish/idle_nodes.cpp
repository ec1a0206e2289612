#include "finish/idle_nodes.hpp"

#include <algorithm>
#include <numeric>

#include "tensor/conversion.hpp"

namespace onnxwright::detail {

namespace {

/// Unlike `==` on types, this takes no unknown size to match another.
bool provably_alike(const Type& a, const Type& b) {
  return a.is_tensor() && a.has_shape() && a == b && a.shape() == b.shape();
}

bool holds_only(const Store& store, ValueId value, double number) {
  const Facts& facts = *store.values[value].facts;
  if (!facts.has_contents()) return false;
  const std::optional<Tensor> contents = facts.contents();
  if (!contents) return false;
  for (std::int64_t i = 0; i < contents->element_count(); ++i) {
    if (contents->at(i).to_double() != number) return false;
  }
  return true;
}

/// The right operand that leaves the left one as it is.
struct Neutral {
  std::string_view op;
  double number;
  bool commutes;
};

constexpr Neutral neutrals[] = {{"Add", 0, true},  {"Sub", 0, false}, {"Mul", 1, true},
                                {"Div", 1, false}, {"And", 1, true},  {"Or", 0, true}};

ValueId beside_neutral(const Store& store, const NodeRecord& node, const Neutral& neutral) {
  const Type& result = store.type_of(node.first_output);
  // A sum with a floating-point zero may change the sign of another.
  if (!result.is_typed() || (neutral.number == 0 && is_floating(result.dtype()))) return no_id;
  const auto passes = [&](ValueId kept, ValueId other) {
    return holds_only(store, other, neutral.number) && provably_alike(store.type_of(kept), result);
  };
  const std::span<const ValueId> inputs = store.inputs_of(node);
  if (passes(inputs[0], inputs[1])) return inputs[0];
  return neutral.commutes && passes(inputs[1], inputs[0]) ? inputs[1] : no_id;
}

/// Whether a `Gather` looks up, in the range 0, 1, 2 and so on, that range's own elements.
bool looks_up_own_positions(const Store& store, const NodeRecord& gather) {
  const auto producer_of = [&](ValueId id) {
    const ValueRecord& value = store.values[id];
    return value.role == Role::Result ? &store.nodes[value.producer] : nullptr;
  };
  const ValueId table = store.inputs_of(gather)[0];
  const NodeRecord* range = producer_of(table);
  if (!range || !range->op->is("Range")) return false;
  ValueId positions = store.inputs_of(gather)[1];
  const NodeRecord* reshaping = producer_of(positions);
  if (reshaping && only_reshapes(*reshaping->op)) positions = store.inputs_of(*reshaping)[0];
  return positions == table && holds_only(store, store.inputs_of(*range)[0], 0) &&
         holds_only(store, store.inputs_of(*range)[2], 1);
}

bool passes_first_input(const Store& store, const NodeRecord& node) {
  const Operator& op = *node.op;
  const std::span<const ValueId> inputs = store.inputs_of(node);
  const Type& input = store.type_of(inputs[0]);
  const Type& result = store.type_of(node.first_output);
  if (op.is("Identity")) return input == result;
  if (op.is("Cast") || op.is("CastLike")) {
    // To its own dtype a float8 may still saturate.
    return input.is_typed() && input == result &&
           (!is_floating(input.dtype()) || is_ordinary_float(input.dtype()));
  }
  if (op.is("Transpose")) {
    if (input != result) return false;
    const std::optional<Sizes> permutation = permutation_of(store, node);
    return permutation && std::ranges::is_sorted(*permutation);
  }
  if (op.is("Slice")) {
    const bool has_steps = inputs.size() > 4 && inputs[4] != no_id;
    return provably_alike(input, result) && (!has_steps || holds_only(store, inputs[4], 1));
  }
  return (only_reshapes(op) || op.is("Expand")) && provably_alike(input, result);
}

}  // namespace

bool only_reshapes(const Operator& op) {
  return op.is("Reshape") || op.is("Unsqueeze") || op.is("Squeeze") || op.is("Flatten");
}

ValueId passed_input(const Store& store, const NodeRecord& node) {
  if (node.input_count == 0 || store.inputs_of(node)[0] == no_id) return no_id;
  for (const Neutral& neutral : neutrals) {
    if (node.op->is(neutral.op)) return beside_neutral(store, node, neutral);
  }
  if (node.op->is("Gather") && looks_up_own_positions(store, node)) return store.inputs_of(node)[1];
  return passes_first_input(store, node) ? store.inputs_of(node)[0] : no_id;
}

std::optional<Sizes> permutation_of(const Store& store, const NodeRecord& transpose) {
  if (const AttributeValue* given = transpose.attributes->find("perm")) {
    if (given->reference()) return std::nullopt;
    const std::span<const std::int64_t> axes = given->list<std::int64_t>();
    return Sizes(axes.begin(), axes.end());
  }
  const Type& input = store.type_of(store.inputs_of(transpose)[0]);
  if (!input.has_shape()) return std::nullopt;
  Sizes reversed(input.shape().size());
  std::iota(reversed.rbegin(), reversed.rend(), 0);
  return reversed;
}

}  // namespace onnxwright::detail
