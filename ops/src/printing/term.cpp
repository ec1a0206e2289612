#include "printing/term.hpp"

#include <algorithm>
#include <cmath>

#include <onnxwright/producer.hpp>
#include <onnxwright/widening.hpp>

#include "printing/literals.hpp"

namespace onnxwright::detail {

namespace {

struct Spelling {
  std::string_view op_type;
  std::string_view text;
  Precedence precedence = Precedence::Primary;
  /// Whether it promotes, so that a cast of its last two operands may go unsaid.
  bool promotes = precedence < Precedence::Prefix;
};

using enum Precedence;

// An operator with an attribute, or one that the builder composes, is listed as `step_of` names it.
constexpr Spelling spellings[] = {
    {"Or", "|", Or},
    {"BitwiseOr", "|", Or},
    {"Xor", "^", Xor},
    {"BitwiseXor", "^", Xor},
    {"And", "&", And},
    {"BitwiseAnd", "&", And},
    {"Equal", "==", Equality},
    {"not Equal", "!=", Equality},
    {"Less", "<", Relation},
    {"LessOrEqual", "<=", Relation},
    {"Greater", ">", Relation},
    {"GreaterOrEqual", ">=", Relation},
    {"BitShift LEFT", "<<", Shift},
    {"BitShift RIGHT", ">>", Shift},
    {"Add", "+", Sum},
    {"Sub", "-", Sum},
    {"Mul", "*", Product},
    {"Div", "/", Product},
    {"Mod truncated", "%", Product},
    {"Neg", "-", Prefix},
    {"Not", "!", Prefix},
    {"BitwiseNot", "~", Prefix},
    {"Where", "where", Primary, true},
    {"Min", "min", Primary, true},
    {"Max", "max", Primary, true},
    {"Pow", "pow", Primary, true},
    {"Mod floored", "remainder", Primary, true},
    {"Sin", "sin"},
    {"Cos", "cos"},
    {"Tan", "tan"},
    {"Asin", "asin"},
    {"Acos", "acos"},
    {"Atan", "atan"},
    {"Sinh", "sinh"},
    {"Cosh", "cosh"},
    {"Tanh", "tanh"},
    {"Sigmoid", "sigmoid"},
    {"Exp", "exp"},
    {"Log", "log"},
    {"Erf", "erf"},
    {"Sqrt", "sqrt"},
    {"Abs", "abs"},
    {"Ceil", "ceil"},
    {"Floor", "floor"},
    {"Round", "round"},
    {"IsNaN", "isnan"},
};

/// The inputs of the standard operator `op_type`, if that computes `value`; else none.
Values inputs_of(std::string_view op_type, Value value) {
  const std::optional<Producer> node = producer_of(value);
  return node && node->domain.empty() && node->op_type == op_type ? node->inputs : Values();
}

/// What `value` is a cast of, or `value` itself.
Value uncast(Value value) {
  const Values inputs = inputs_of("Cast", value);
  return inputs.empty() ? value : inputs[0];
}

DType dtype_of(Value value) { return value.type().dtype(); }

/// `a` and `b`, if the terms of a sum are those of int64's `a % b`: `a + -(a / b) * b`.
Values remainder_operands(const Values& terms) {
  const Values factors = inputs_of("Mul", terms[1]);
  if (factors.empty() || dtype_of(terms[0]) != DType::Int64) return {};
  const Values negated = inputs_of("Neg", factors[0]);
  const Values divided = negated.empty() ? Values() : inputs_of("Div", negated[0]);
  const bool matches = !divided.empty() && divided[0].is(terms[0]) && divided[1].is(factors[1]);
  return matches ? divided : Values();
}

/// A node, or a few that stand for one C++ operator.
struct Step {
  std::string name;
  Values operands;
};

Step step_of(const Producer& node) {
  const std::string& type = node.op_type;
  const AttributeValue* only = node.attributes.empty() ? nullptr : &node.attributes[0].value;
  if (!node.domain.empty() || (only && only->reference())) return {};
  if (type == "Not") {
    if (Values compared = inputs_of("Equal", node.inputs[0]); !compared.empty()) {
      return {"not Equal", std::move(compared)};
    }
    const Value tested = node.inputs[0];
    return {type, {uncast(tested)}};
  }
  if (type == "Add") {
    if (Values divided = remainder_operands(node.inputs); !divided.empty()) {
      return {"Mod truncated", std::move(divided)};
    }
  }
  if (type == "Mod") {
    const bool truncates =
        (only && only->as<std::int64_t>() != 0) || is_unsigned(dtype_of(node.inputs[0]));
    return {truncates ? "Mod truncated" : "Mod floored", node.inputs};
  }
  if (type == "BitShift") return {"BitShift " + only->as<std::string>(), node.inputs};
  if ((type == "Min" || type == "Max") && node.inputs.size() != 2) return {};
  return {type, node.inputs};
}

const Spelling* spelling_of(const Step& step) {
  const Spelling* found = std::ranges::find(spellings, step.name, &Spelling::op_type);
  return found == std::end(spellings) ? nullptr : found;
}

/// The operands that share a dtype: all but `where`'s condition.
std::span<Value> peers_of(Step& step) {
  return std::span(step.operands).last(std::min<std::size_t>(step.operands.size(), 2));
}

/// Takes the casts off the operands if `widened` put them there, and gives their own dtype.
std::optional<DType> unwiden(Step& step, const std::string& op_type) {
  const std::span<Value> peers = peers_of(step);
  const DType narrow = dtype_of(uncast(peers[0]));
  const DType wide = kernel_dtype(step.name == "not Equal" ? "Equal" : op_type, narrow);
  const auto is_widened = [&](Value peer) {
    return dtype_of(peer) == wide && dtype_of(uncast(peer)) == narrow;
  };
  if (wide == narrow || !std::ranges::all_of(peers, is_widened)) return std::nullopt;
  for (Value& peer : peers) peer = uncast(peer);
  return narrow;
}

/// The operand that a reader would take the text of `value` for: `2` is an integer.
Operand as_written(Value value) {
  const std::optional<Tensor> literal = literal_of(value);
  if (!literal || literal->element_count() != 1 || !is_floating(literal->dtype())) {
    return literal && literal->shape().empty() && is_integer(literal->dtype()) ? Operand(0) : value;
  }
  const double number = literal->at(0).to_double();
  return number == std::trunc(number) ? Operand(0) : Operand(number);
}

bool promote_to(DType dtype, const Operand& a, const Operand& b) {
  try {
    return result_type({&a, &b}) == dtype;
  } catch (const Error&) {
    return false;  // they do not promote at all
  }
}

/// Takes off the casts that promotion would put back.
void unpromote(Value& a, Value& b) {
  const DType dtype = dtype_of(a);
  if (dtype == DType::Unknown || dtype != dtype_of(b)) return;
  const Value bare_a = uncast(a);
  const Value bare_b = uncast(b);
  for (const auto& [left, right] : {std::pair{bare_a, bare_b}, {bare_a, b}, {a, bare_b}}) {
    if (left.is(a) && right.is(b)) continue;
    if (!promote_to(dtype, as_written(left), as_written(right))) continue;
    a = left;
    b = right;
    return;
  }
}

Term call(const std::string& name, Values operands, const std::string& last = "") {
  const std::string comma = operands.empty() || last.empty() ? "" : ", ";
  return {Primary, name + "(", std::move(operands), ", ", comma + last + ")"};
}

Term spelled(const Spelling& spelling, Step step) {
  if (spelling.promotes) unpromote(peers_of(step)[0], peers_of(step)[1]);
  const std::string text(spelling.text);
  if (spelling.precedence == Primary) return call(text, std::move(step.operands));
  if (spelling.precedence == Prefix) return {Prefix, text, std::move(step.operands)};
  return {spelling.precedence, "", std::move(step.operands), " " + text + " "};
}

/// The term of an operator that has a C++ spelling and, as written, gives `dtype`.
std::optional<Term> familiar_term(const Producer& node, DType dtype) {
  Step step = step_of(node);
  const Spelling* spelling = spelling_of(step);
  if (!spelling) return std::nullopt;
  const DType computed = dtype_of(node.outputs[0]);
  if (dtype != computed && unwiden(step, node.op_type) != dtype) return std::nullopt;
  if (dtype == computed && dtype == DType::Bool) unwiden(step, node.op_type);
  return spelled(*spelling, std::move(step));
}

Term cast_term(Value source, DType dtype) {
  if (const auto node = producer_of(source); node && dtype_of(source) != dtype) {
    if (auto term = familiar_term(*node, dtype)) return std::move(*term);
  }
  return call("cast", {source}, to_string(dtype));
}

Term general_term(const Producer& node, Value value) {
  Term term = call((node.domain.empty() ? "op" : node.domain) + "::" + node.op_type, node.inputs,
                   node.attributes.empty() ? "" : attributes_text(node.attributes));
  if (node.outputs.size() > 1) {
    const auto output = std::ranges::find_if(node.outputs, [&](Value v) { return v.is(value); });
    term.after += "[" + std::to_string(output - node.outputs.begin()) + "]";
  }
  return term;
}

}  // namespace

Term term_of(Value value) {
  if (const std::optional<Tensor> literal = literal_of(value)) {
    const std::string text = literal_text(*literal).value_or(value.name());
    return {text.starts_with('-') ? Prefix : Primary, text};
  }
  const std::optional<Producer> node = producer_of(value);
  if (!node) return {Primary, value.name()};
  const DType dtype = dtype_of(value);
  if (const Value source = uncast(value); !source.is(value) && dtype != DType::Unknown) {
    return cast_term(source, dtype);
  }
  if (auto term = familiar_term(*node, dtype)) return std::move(*term);
  return general_term(*node, value);
}

}  // namespace onnxwright::detail
