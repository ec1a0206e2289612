// Joins terms into text. Nothing here recurses, since a chain can be as long as a model.

#include <map>

#include <onnxwright/printing.hpp>
#include <onnxwright/producer.hpp>
#include <onnxwright/transaction.hpp>

#include "printing/term.hpp"

namespace onnxwright {

using printing::Precedence;
using printing::Term;

namespace {

/// The longest texts that are written in place, in several places and in one.
constexpr std::size_t longest_repeated = 40;
constexpr std::size_t longest_nested = 400;

struct Part {
  Value value;
  Term term{};
  std::size_t uses = 0;
  std::string text{};
};

/// By ordinal, which puts each after its operands.
using Parts = std::map<std::size_t, Part>;

Parts parts_of(Value result) {
  Parts parts;
  for (Values pending{result}; !pending.empty();) {
    const Value value = pending.back();
    pending.pop_back();
    Part& part = parts.try_emplace(ordinal(value), Part{value}).first->second;
    if (part.uses++ > 0) continue;
    part.term = printing::term_of(value);
    for (const Value operand : part.term.operands) {
      if (operand.has_value()) pending.push_back(operand);
    }
  }
  return parts;
}

bool needs_parentheses(const Term& outer, std::size_t position, const Part& inner) {
  if (outer.precedence == Precedence::Primary) return false;
  if (outer.precedence != inner.term.precedence) return inner.term.precedence < outer.precedence;
  // Binary operators group from the left, and `--x` would be another operator.
  return position > 0 || (outer.before == "-" && inner.text.starts_with('-'));
}

std::string text_of(const Term& term, const Parts& parts) {
  std::string text = term.before;
  for (std::size_t i = 0; i < term.operands.size(); ++i) {
    if (i > 0) text += term.between;
    if (!term.operands[i].has_value()) {
      text += "none";
      continue;
    }
    const Part& operand = parts.at(ordinal(term.operands[i]));
    text += needs_parentheses(term, i, operand) ? "(" + operand.text + ")" : operand.text;
  }
  return text + term.after;
}

}  // namespace

std::string to_expression(Value value, Location where) {
  const Transaction transaction(value.builder(where), where);
  Parts parts = parts_of(value);
  std::string definitions;
  for (auto& [position, part] : parts) {
    part.text = text_of(part.term, parts);
    const std::size_t longest = part.uses > 1 ? longest_repeated : longest_nested;
    if (part.text.size() <= longest || part.term.operands.empty() || part.value.is(value)) continue;
    definitions += part.value.name() + " = " + part.text + ";\n";
    part.text = part.value.name();
    part.term.precedence = Precedence::Primary;
  }
  return definitions + parts.at(ordinal(value)).text;
}

}  // namespace onnxwright
