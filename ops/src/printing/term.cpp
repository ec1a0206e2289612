#include "printing/term.hpp"

#include <algorithm>
#include <cmath>

#include <onnxwright/producer.hpp>
#include <onnxwright/widening.hpp>

#include "printing/literals.hpp"
#include "printing/step.hpp"

namespace onnxwright::printing {

namespace {

struct Spelling {
  std::string_view step;
  std::string_view text;
  Precedence precedence = Precedence::Primary;
  /// Whether it promotes, so that a cast of its last two operands may go unsaid.
  bool promotes = precedence < Precedence::Prefix;
};

using enum Precedence;

constexpr Spelling spellings[] = {
    {"Or", "|", Or},
    {"BitwiseOr", "|", Or},
    {"Xor", "^", Xor},
    {"BitwiseXor", "^", Xor},
    {"And", "&", And},
    {"BitwiseAnd", "&", And},
    {"Equal", "==", Equality},
    {"Equal negated", "!=", Equality},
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

const Spelling* spelling_of(const Step& step) {
  const Spelling* found = std::ranges::find(spellings, step.name, &Spelling::step);
  return found == std::end(spellings) ? nullptr : found;
}

/// The operands that share a dtype: all but `where`'s condition.
std::span<Value> peers_of(Step& step) {
  return std::span(step.operands).last(std::min<std::size_t>(step.operands.size(), 2));
}

/// Takes the casts off the operands if `widened` put them there, and gives their own dtype.
std::optional<DType> unwiden(Step& step) {
  const std::span<Value> peers = peers_of(step);
  const DType narrow = dtype_of(uncast(peers[0]));
  const DType wide = kernel_dtype(step.name.substr(0, step.name.find(' ')), narrow);
  const auto is_widened = [&](Value peer) {
    return dtype_of(peer) == wide && dtype_of(uncast(peer)) == narrow;
  };
  if (wide == narrow || !std::ranges::all_of(peers, is_widened)) return std::nullopt;
  for (Value& peer : peers) peer = uncast(peer);
  return narrow;
}

/// The operand that a reader would take the text of `value` for: `2` is an integer literal.
Operand as_written(Value value) {
  const std::optional<Tensor> literal = literal_of(value);
  if (!literal || !literal->shape().empty()) return value;
  if (is_integer(literal->dtype())) return 0;
  if (!is_floating(literal->dtype())) return value;
  const double number = literal->at(0).to_double();
  return number == std::trunc(number) && std::isfinite(number) ? Operand(0) : Operand(number);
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

/// The term of an operator that has a C++ spelling.
std::optional<Term> familiar_term(Value value) {
  Step step = step_of(value);
  const Spelling* spelling = spelling_of(step);
  if (!spelling) return std::nullopt;
  if (dtype_of(value) == DType::Bool) unwiden(step);  // a comparison, which has no cast back
  return spelled(*spelling, std::move(step));
}

/// A cast, or the operator whose widening it ends.
Term cast_term(Value source, DType dtype) {
  Step step = step_of(source);
  const Spelling* spelling = spelling_of(step);
  if (spelling && dtype_of(source) != DType::Bool && unwiden(step) == dtype) {
    return spelled(*spelling, std::move(step));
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
  if (auto term = familiar_term(value)) return std::move(*term);
  const DType dtype = dtype_of(value);
  if (const Value source = uncast(value); !source.is(value) && dtype != DType::Unknown) {
    return cast_term(source, dtype);
  }
  return general_term(*node, value);
}

}  // namespace onnxwright::printing
