#include "printing/step.hpp"

#include <onnxwright/producer.hpp>

#include "printing/literals.hpp"

namespace onnxwright::printing {

namespace {

/// The step of the one node that computes `value`.
Step node_step(Value value) {
  const std::optional<Producer> node = producer_of(value);
  if (!node || !node->domain.empty()) return {};
  const std::string& type = node->op_type;
  const AttributeValue* only = node->attributes.empty() ? nullptr : &node->attributes[0].value;
  if (only && only->reference()) return {};
  if (type == "Mod") {
    const bool truncates = (only && only->as<std::int64_t>() != 0) || is_unsigned(dtype_of(value));
    return {truncates ? "Mod truncated" : "Mod floored", node->inputs};
  }
  if (type == "BitShift" && only) return {"BitShift " + only->as<std::string>(), node->inputs};
  if ((type == "Min" || type == "Max") && node->inputs.size() != 2) return {};
  return {type, node->inputs};
}

/// An input of the node that computes `value`, if that is a `name`; else no value. Calls chain.
Value input(std::string_view name, Value value, std::size_t position = 0) {
  if (!value.has_value()) return {};
  const Step step = node_step(value);
  return step.name == name ? step.operands[position] : Value();
}

bool is_literal(Value value, double number) {
  const std::optional<Tensor> literal = value.has_value() ? literal_of(value) : std::nullopt;
  return literal && literal->shape().empty() && literal->at(0).to_double() == number;
}

/// `!(a == b)`, or `!cast(x, bool)`.
Step negation(Value tested) {
  Step inner = node_step(tested);
  if (inner.name == "Equal") return {"Equal negated", std::move(inner.operands)};
  return {"Not", {uncast(tested)}};
}

/// `a + -(a / b) * b`
std::optional<Step> remainder(Value a, Value product) {
  const Value quotient = input("Neg", input("Mul", product));
  const Value b = input("Mul", product, 1);
  if (dtype_of(a) != DType::Int64 || !input("Div", quotient).is(a)) return std::nullopt;
  if (!input("Div", quotient, 1).is(b)) return std::nullopt;
  return Step{"Mod truncated", {a, b}};
}

/// `-(-1 / b)`
std::optional<Step> reciprocal(Value quotient) {
  const Value one = input("Neg", input("Div", quotient));
  if (!is_literal(one, 1)) return std::nullopt;
  return Step{"Div", {one, input("Div", quotient, 1)}};
}

/// `value` without the casts that keep all the bits of `dtype`, back to one of that dtype.
Value before_recasting(Value value, DType dtype) {
  const auto keeps_bits = [&](Value wide) {
    return is_unsigned(dtype_of(wide)) && bit_width(dtype_of(wide)) >= bit_width(dtype);
  };
  while (dtype_of(value) != dtype && keeps_bits(value) && !uncast(value).is(value)) {
    value = uncast(value);
  }
  return value;
}

/// A BitShift on an integer's bits, perhaps widened, perhaps times `count < width`.
std::optional<Step> logical_shift(Value value, const std::string& name) {
  const DType dtype = dtype_of(value);
  if (!is_integer(dtype)) return std::nullopt;
  Value shifted = is_unsigned(dtype) ? value : uncast(value);
  if (bit_width(dtype_of(shifted)) != bit_width(dtype)) return std::nullopt;
  const Value in_range = input("Cast", input("Mul", shifted, 1));
  const bool is_masked = is_literal(input("Less", in_range, 1), bit_width(dtype));
  if (is_masked) shifted = input("Mul", shifted);
  Step step = node_step(uncast(shifted));
  if (step.name != name) return std::nullopt;
  for (Value& operand : step.operands) {
    operand = before_recasting(operand, dtype);
    if (dtype_of(operand) != dtype) return std::nullopt;
  }
  if (is_masked && !before_recasting(input("Less", in_range), dtype).is(step.operands[1])) {
    return std::nullopt;
  }
  return step;
}

/// A logical shift between two inversions by `-(a < 0)`.
std::optional<Step> arithmetic_shift(Value shifted, Value sign_bits) {
  const Value is_negative = input("Cast", input("Neg", sign_bits));
  if (!is_literal(input("Less", is_negative, 1), 0)) return std::nullopt;
  std::optional<Step> step = logical_shift(shifted, "BitShift RIGHT");
  if (!step) return std::nullopt;
  const Value inverted = step->operands[0];
  step->operands[0] = input("Less", is_negative);
  const bool matches = input("BitwiseXor", inverted).is(step->operands[0]) &&
                       input("BitwiseXor", inverted, 1).is(sign_bits);
  return matches ? step : std::nullopt;
}

std::optional<Step> composite(Value value, const Step& last) {
  const Values& inputs = last.operands;
  if (last.name == "Not") return negation(inputs[0]);
  if (last.name == "Add") return remainder(inputs[0], inputs[1]);
  if (last.name == "Neg") return reciprocal(inputs[0]);
  if (last.name == "BitwiseXor") return arithmetic_shift(inputs[0], inputs[1]);
  if (last.name != "Cast" && last.name != "Mul") return std::nullopt;
  if (auto left = logical_shift(value, "BitShift LEFT")) return left;
  return is_unsigned(dtype_of(value)) ? logical_shift(value, "BitShift RIGHT") : std::nullopt;
}

}  // namespace

Step step_of(Value value) {
  const Step last = node_step(value);
  return composite(value, last).value_or(last);
}

Value uncast(Value value) {
  const Value source = input("Cast", value);
  return source.has_value() ? source : value;
}

}  // namespace onnxwright::printing
