#include "indexing/elementwise.hpp"

#include <algorithm>
#include <unordered_map>

#include <onnxwright/producer.hpp>

namespace onnxwright::detail {

namespace {

// clang-format off
/// Operators that are elementwise in all of their operands, which broadcast.
constexpr std::string_view elementwise_operators[] = {
    "Abs", "Acos", "Acosh", "Add", "And", "Asin", "Asinh", "Atan", "Atanh", "BitCast", "BitShift",
    "BitwiseAnd", "BitwiseNot", "BitwiseOr", "BitwiseXor", "Cast", "CastLike", "Ceil", "Celu",
    "Cos", "Cosh", "Div", "Elu", "Equal", "Erf", "Exp", "Floor", "Gelu", "Greater",
    "GreaterOrEqual", "HardSigmoid", "HardSwish", "Identity", "IsInf", "IsNaN", "LeakyRelu", "Less",
    "LessOrEqual", "Log", "Max", "Mean", "Min", "Mish", "Mod", "Mul", "Neg", "Not", "Or", "Pow",
    "Reciprocal", "RegexFullMatch", "Relu", "Round", "Selu", "Shrink", "Sigmoid", "Sign", "Sin",
    "Sinh", "Softplus", "Softsign", "Sqrt", "StringConcat", "Sub", "Sum", "Swish", "Tan", "Tanh",
    "ThresholdedRelu", "Where", "Xor"};
// clang-format on

/// Operators that are elementwise in their first operand alone.
constexpr std::string_view parameterized_operators[] = {"Clip", "DequantizeLinear", "PRelu",
                                                        "QuantizeLinear"};

bool is_one_of(const Producer& node, std::span<const std::string_view> operators) {
  return node.domain.empty() && std::ranges::find(operators, node.op_type) != operators.end();
}

bool is_operator(const Producer& node, std::string_view type) {
  return is_one_of(node, {&type, 1});
}

bool has_rank(Value value, std::int64_t rank) {
  return value.type().has_shape() && value.rank() == rank;
}

/// The values whose contents a node reads.
Values contents_read(const Producer& node) {
  if (is_operator(node, "CastLike")) return {node.inputs[0]};
  Values values = node.captures;
  for (const Value input : node.inputs) {
    if (input.has_value()) values.push_back(input);
  }
  return values;
}

/// Finds the values that vary with the indices, and checks each node that makes one.
class Dependence {
 public:
  explicit Dependence(const Values& indices) {
    for (const Value ramp : indices) {
      varies_[ordinal(ramp)] = true;
      earliest_ = std::min(earliest_, ordinal(ramp));
    }
  }

  /// Visits the nodes behind `result`, each after those it reads.
  void trace(Value result) {
    Values pending{result};
    while (!pending.empty()) {
      const Value value = pending.back();
      const std::optional<Producer> node = is_settled(value) ? std::nullopt : producer_of(value);
      if (!node) {
        varies_.emplace(ordinal(value), false);
        pending.pop_back();
        continue;
      }
      const std::size_t waiting = pending.size();
      for (const Value input : contents_read(*node)) {
        if (!is_settled(input)) pending.push_back(input);
      }
      if (pending.size() == waiting) settle(*node);
    }
  }

  bool varies(Value value) const {
    const auto found = varies_.find(ordinal(value));
    return found != varies_.end() && found->second;
  }

 private:
  bool is_settled(Value value) const {
    return ordinal(value) < earliest_ || varies_.contains(ordinal(value));
  }

  void settle(const Producer& node) {
    const Values inputs = contents_read(node);
    const auto varying = std::ranges::count_if(inputs, [&](Value input) { return varies(input); });
    if (varying > 0) check(node, inputs, varying);
    for (const Value output : node.outputs) {
      if (output.has_value()) varies_[ordinal(output)] = varying > 0;
    }
  }

  void check(const Producer& node, const Values& inputs, std::ptrdiff_t varying) const {
    // A look-up in a table, which is what `load` is made of.
    if (is_operator(node, "Gather") && !varies(inputs[0]) && has_rank(inputs[0], 1)) return;
    const bool only_first_varies = varying == 1 && varies(inputs[0]);
    const bool is_elementwise = is_one_of(node, elementwise_operators) ||
                                (only_first_varies && is_one_of(node, parameterized_operators));
    if (!is_elementwise) {
      throw Error("the lambda must be elementwise in the indices, but applies " + node.op_type +
                  " to a value that depends on them");
    }
    for (const Value input : inputs) {
      if (varies(input) || has_rank(input, 0)) continue;
      throw Error("the lambda must be elementwise in the indices, but " + node.op_type +
                  " broadcasts a value that depends on them against " + to_string(input.type()) +
                  "; take an element of that with load");
    }
  }

  std::unordered_map<std::size_t, bool> varies_;
  std::size_t earliest_ = SIZE_MAX;  // older values cannot depend on the indices
};

}  // namespace

void check_elementwise(Value result, const Values& indices) {
  Dependence dependence(indices);
  dependence.trace(result);
  if (dependence.varies(result) || has_rank(result, 0)) return;
  throw Error("the lambda must return a scalar, not " + to_string(result.type()));
}

}  // namespace onnxwright::detail
