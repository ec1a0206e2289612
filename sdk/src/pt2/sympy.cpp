#include "pt2/sympy.hpp"

#include <charconv>

#include <onnxwright/error.hpp>

namespace onnxwright::pt2 {
namespace {

constexpr int max_depth = 200;
constexpr int max_exponent = 16;

Dim folded(const Shape& operands, Dim (*combine)(const Dim&, const Dim&)) {
  Dim result = operands.front();
  for (std::size_t i = 1; i < operands.size(); ++i) result = combine(result, operands[i]);
  return result;
}

Dim evaluate(std::string_view function, const Shape& operands) {
  if (operands.empty()) return Dim::unknown();
  if (function == "Add") return folded(operands, operator+);
  if (function == "Mul") return product(operands);
  if (function == "Max") return folded(operands, max);
  if (function == "Min") return folded(operands, min);
  const Dim& a = operands.front();
  if (operands.size() == 1)
    return function == "Integer" || function == "Identity" ? a : Dim::unknown();
  const Dim& b = operands[1];
  if (operands.size() == 3 && function == "ModularIndexing") return a / b % operands[2];
  if (operands.size() > 2) return Dim::unknown();
  if (function == "FloorDiv" || function == "CleanDiv") return a / b;
  if (function == "CeilDiv") return ceil_divide(a, b);
  if (function == "Mod" || function == "PythonMod") return a % b;
  if ((function == "Pow" || function == "PowByNatural") && b.is_constant() && b.constant() >= 0 &&
      b.constant() <= max_exponent) {
    return product(Shape(b.constant(), a));
  }
  return Dim::unknown();
}

class Parser {
 public:
  Parser(std::string_view text, Callback<Dim(const std::string&)> symbol)
      : rest_(text), symbol_(symbol) {}

  Dim whole() {
    Dim result = expression(0);
    if (!rest_.empty()) throw Error("a size expression goes on after its end");
    return result;
  }

 private:
  Dim expression(int depth) {
    if (depth > max_depth) {
      throw Error("a size expression is nested more than " + std::to_string(max_depth) + " deep");
    }
    const std::string_view word = take_until("(),");
    if (!skip('(')) return number(word);
    if (word == "Symbol") return symbol();
    Shape operands;
    do {
      operands.push_back(expression(depth + 1));
    } while (skip(','));
    if (!skip(')')) throw Error("a size expression lacks a ')'");
    return evaluate(word, operands);
  }

  static Dim number(std::string_view word) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc() && end == word.data() + word.size() ? value : Dim::unknown();
  }

  /// The name in quotes, and then assumptions that we have no use for.
  Dim symbol() {
    const std::string name(skip('\'') ? take_until("'") : "");
    if (name.empty()) throw Error("a size expression has a symbol with no name");
    take_until(")");
    if (!skip(')')) throw Error("a size expression lacks a ')'");
    return symbol_(name);
  }

  std::string_view take_until(std::string_view stops) {
    while (skip(' ')) {
    }
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool skip(char wanted) {
    const bool found = rest_.starts_with(wanted);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  std::string_view rest_;
  Callback<Dim(const std::string&)> symbol_;
};

}  // namespace

Dim parse_srepr(std::string_view text, Callback<Dim(const std::string& name)> symbol) {
  return Parser(text, symbol).whole();
}

}  // namespace onnxwright::pt2
