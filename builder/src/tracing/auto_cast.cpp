#include "tracing/auto_cast.hpp"

#include <algorithm>

#include "tracing/literals.hpp"

namespace onnxwright::detail {

namespace {

using OperandList = std::span<const Operand* const>;

/// The dtype of the first typed value among the operands, else the first untyped value.
LiteralTarget target_of_values(const State& state, OperandList operands) {
  LiteralTarget target;
  for (const Operand* operand : operands) {
    if (operand->weight()) return {operand->weight()->dtype()};
    const Value value = operand->first_value();
    if (!value.has_value()) continue;
    const ValueId id = state.use(value);
    const Type& type = state.store.type_of(id);
    if (type.is_tensor() && type.is_typed()) return {type.dtype()};
    if (target.like == no_id && !type.has_element()) target.like = id;
  }
  return target;
}

/// The one dtype that literals of a type variable unify to, when no value decides.
DType unify(const State& state, OperandList literals, const Operator& op, int variable,
            bool widest) {
  constexpr DType order[] = {DType::Bool, DType::Int64, DType::UInt64, DType::Float64,
                             DType::String};
  DType dtype = DType::Bool;
  for (const Operand* literal : literals) {
    if (literal->tensor() && op.allows(variable, literal->tensor()->dtype())) {
      return natural_dtype(state, *literal);
    }
    const DType own = widest_dtype(*literal);
    if (std::ranges::find(order, dtype) < std::ranges::find(order, own)) dtype = own;
  }
  if (dtype == DType::Float64 && !widest) dtype = DType::Float32;
  if (op.allows(variable, dtype)) return dtype;

  std::vector<DType> candidates{DType::Int64, DType::Float32, DType::Int32};
  for (const Type& type : op.schema.type_variables[variable].allowed) {
    candidates.push_back(type.dtype());
  }
  std::erase_if(candidates, [&](DType candidate) { return !op.allows(variable, candidate); });
  const auto fitting = std::ranges::find_if(candidates, [&](DType candidate) {
    return std::ranges::all_of(literals,
                               [&](const Operand* literal) { return fits(*literal, candidate); });
  });
  if (fitting != candidates.end()) return *fitting;
  return candidates.empty() ? dtype : candidates.front();
}

LiteralTarget choose_target(const State& state, const Operator& op, OperandList operands,
                            std::size_t position) {
  const int index = op.input_variable(position);
  if (index == Operator::no_variable || op.input(position)->arity == Arity::Heterogeneous)
    return {};
  const TypeVariable& variable = op.schema.type_variables[index];
  if (variable.allowed.size() == 1 && variable.allowed[0].is_tensor()) {
    return {variable.allowed[0].dtype()};
  }

  absl::InlinedVector<const Operand*, 4> peers;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (op.input_variable(i) == index && !operands[i]->is_absent()) peers.push_back(operands[i]);
  }
  const LiteralTarget bound = target_of_values(state, peers);
  if (bound.dtype != DType::Unknown || bound.like != no_id) return bound;

  bool widest = op.literal_policy == LiteralPolicy::Widest;
  if (op.literal_policy == LiteralPolicy::FollowOther && !operands[position]->tensor()) {
    const LiteralTarget other = target_of_values(state, operands);
    // The base sets the result's dtype, but an exponent at full width suits any base.
    if (other.like != no_id && position == 0) return other;
    if (other.dtype != DType::Unknown && op.allows(index, other.dtype) &&
        fits(*operands[position], other.dtype)) {
      return other;
    }
    widest = position > 0 && (other.like != no_id || other.dtype != DType::Unknown);
  }
  return {unify(state, peers, op, index, widest)};
}

}  // namespace

ValueIds resolve_operands(State& state, const Operator& op, OperandList operands) {
  ValueIds ids;
  // Neighbours of one variadic input share a target, which is chosen once.
  const Formal* chosen_for = nullptr;
  LiteralTarget target;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const Operand& operand = *operands[i];
    if (operand.value()) {
      ids.push_back(state.use(*operand.value()));
    } else if (operand.is_absent()) {
      ids.push_back(no_id);
    } else {
      if (std::exchange(chosen_for, op.input(i)) != op.input(i)) {
        target = choose_target(state, op, operands, i);
      }
      ids.push_back(materialize(state, operand, target));
    }
  }
  return ids;
}

}  // namespace onnxwright::detail
