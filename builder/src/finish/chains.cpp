#include "finish/chains.hpp"

#include <algorithm>

#include "finish/idle_nodes.hpp"
#include "tracing/literals.hpp"
#include "tracing/operators.hpp"

namespace onnxwright::detail {

namespace {

// From here on, `Squeeze` and `Unsqueeze` take their axes as an input.
constexpr int min_reshaping_opset = 13;
constexpr std::int64_t max_repeated_length = 256;

/// The node that gives the first input, unless the user has named or described either.
const NodeRecord* link_before(const Store& store, const NodeRecord& node) {
  const ValueRecord& input = store.values[store.inputs_of(node)[0]];
  if (input.role != Role::Result || input.detail) return nullptr;
  const NodeRecord& producer = store.nodes[input.producer];
  return producer.detail ? nullptr : &producer;
}

void join_transposes(State& state, const NodeRecord& first, NodeRecord& second) {
  Store& store = state.store;
  const std::optional<Sizes> before = permutation_of(store, first);
  std::optional<Sizes> joined = permutation_of(store, second);
  if (!before || !joined) return;
  // Where the rank is not known, nothing has checked them yet.
  const auto is_axis = [&](std::int64_t axis) { return axis >= 0 && axis < std::ssize(*before); };
  if (before->size() != joined->size() || !std::ranges::all_of(*joined, is_axis)) return;
  if (joined->empty()) return;
  for (std::int64_t& axis : *joined) axis = (*before)[axis];
  second.attributes = state.intern(AttributeSet{.entries = {{"perm", *joined}}});
  store.node_inputs[second.first_input] = store.inputs_of(first)[0];
}

/// The axes of `longer` that `shorter` lacks, if each has size 1.
std::optional<Sizes> added_axes(const Shape& shorter, const Shape& longer) {
  Sizes added;
  auto next = shorter.begin();
  for (std::int64_t axis = 0; axis < std::ssize(longer); ++axis) {
    if (next != shorter.end() && *next == longer[axis]) {
      ++next;
    } else if (longer[axis] == 1) {
      added.push_back(axis);
    } else {
      return std::nullopt;
    }
  }
  return next == shorter.end() && !added.empty() ? std::optional(added) : std::nullopt;
}

/// A constant for `Reshape` to go between the shapes. Its -1 never stands beside a 0, which may
/// copy a size of zero and leave nothing to solve from.
std::optional<Sizes> constant_target(const Shape& from, const Shape& to) {
  const bool may_solve = std::ranges::count(to, false, &Dim::is_constant) == 1;
  Sizes target;
  for (std::size_t axis = 0; axis < to.size(); ++axis) {
    if (to[axis] == 0) return std::nullopt;
    if (to[axis].is_constant()) {
      target.push_back(to[axis].constant());
    } else if (axis < from.size() && from[axis] == to[axis]) {
      target.push_back(0);
    } else if (may_solve) {
      target.push_back(-1);
    } else {
      return std::nullopt;
    }
  }
  return target;
}

bool takes_zeros_literally(const NodeRecord& node) {
  const AttributeValue* flag = node.attributes->find("allowzero");
  return flag && !flag->reference() && flag->as<std::int64_t>() != 0;
}

/// Makes the node `op(source, list)`.
void become(State& state, NodeRecord& node, std::string_view op, ValueId source, const Sizes& list,
            Attributes attributes = {}) {
  const ValueId operand = constant(state, Tensor(list));
  std::vector<ValueId>& inputs = state.store.node_inputs;
  node.op = &find_operator(state, "", op);
  node.attributes = state.intern(AttributeSet{.entries = std::move(attributes)});
  node.first_input = inputs.size();
  node.input_count = 2;
  inputs.insert(inputs.end(), {source, operand});
}

void join_reshapings(State& state, ValueId source, NodeRecord& node) {
  Store& store = state.store;
  const Type& source_type = store.type_of(source);
  const Type& result_type = store.type_of(node.first_output);
  if (!source_type.has_shape() || !result_type.has_shape()) return;
  const Shape& from = source_type.shape();
  const Shape& to = result_type.shape();
  // Otherwise a link of the chain also checks a size in the run.
  if (product(from) != product(to)) return;

  if (const auto added = added_axes(from, to)) {
    become(state, node, "Unsqueeze", source, *added);
  } else if (const auto removed = added_axes(to, from)) {
    become(state, node, "Squeeze", source, *removed);
  } else if (const auto target = constant_target(from, to)) {
    become(state, node, "Reshape", source, *target);
  } else if (takes_zeros_literally(node)) {
    store.node_inputs[node.first_input] = source;
  }
}

/// An `Unsqueeze`, an `Expand` and a `Reshape` that repeat each entry of an axis, as grouped-query
/// attention does its heads, are one `Gather` with no shapes to compute.
void join_repetition(State& state, const NodeRecord& expand, NodeRecord& reshape) {
  const Store& store = state.store;
  const NodeRecord* unsqueeze = link_before(store, expand);
  if (!unsqueeze || !unsqueeze->op->is("Unsqueeze")) return;
  const ValueId source = store.inputs_of(*unsqueeze)[0];
  const auto has_shape = [&](ValueId value, const Shape& shape) {
    return store.type_of(value).has_shape() && store.type_of(value).shape() == shape;
  };
  if (!store.type_of(source).has_shape() || !store.type_of(reshape.first_output).has_shape())
    return;
  const Shape& from = store.type_of(source).shape();
  const Shape& to = store.type_of(reshape.first_output).shape();
  const auto [entries, repeated] = std::ranges::mismatch(from, to);
  // Along the last axis, Gather would copy one element at a time.
  if (from.size() != to.size() || from.end() - entries < 2) return;
  if (!std::equal(entries + 1, from.end(), repeated + 1)) return;
  if (!entries->is_constant() || !repeated->is_constant() || *entries == 0) return;
  const std::int64_t axis = entries - from.begin();
  const std::int64_t length = repeated->constant();
  const std::int64_t copies = length / entries->constant();
  if (copies < 2 || length > max_repeated_length || *entries * copies != length) return;

  Shape between = from;
  between.insert(between.begin() + axis + 1, 1);
  if (!has_shape(unsqueeze->first_output, between)) return;
  between[axis + 1] = copies;
  if (!has_shape(expand.first_output, between)) return;
  Sizes positions(length);
  for (std::int64_t i = 0; i < length; ++i) positions[i] = i / copies;
  become(state, reshape, "Gather", source, positions, {{"axis", axis}});
}

}  // namespace

void shorten_chain(State& state, NodeRecord& node) {
  const bool transposes = node.op->is("Transpose");
  if (!transposes && (!only_reshapes(*node.op) || state.store.opset() < min_reshaping_opset))
    return;
  const NodeRecord* before = link_before(state.store, node);
  if (!before || node.detail) return;
  if (transposes) {
    if (before->op->is("Transpose")) join_transposes(state, *before, node);
  } else if (only_reshapes(*before->op)) {
    join_reshapings(state, state.store.inputs_of(*before)[0], node);
  } else if (before->op->is("Expand")) {
    join_repetition(state, *before, node);
  }
}

}  // namespace onnxwright::detail
