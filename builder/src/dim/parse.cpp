#include <charconv>

#include "dim/simplify.hpp"
#include "dim/syntax.hpp"

namespace onnxwright {
namespace algebra {
namespace {

// Room for any text that the printer writes.
constexpr int max_depth = 4 * max_nesting;
constexpr int max_operands = 4 * max_size;

constexpr std::int64_t max_exponent = 16;

// sympy writes `floor(n/2 - 1/2)`, so a value is a fraction until something rounds it. Whatever
// has no exact meaning is unknown, which then spreads to the whole text.
struct Fraction {
  Polynomial numerator = Polynomial::unknown();
  Polynomial denominator = 1;

  bool is_whole() const { return denominator.to_dim() == 1; }
  Dim whole() const { return is_whole() ? simplest(numerator) : Dim::unknown(); }
  Fraction negated() const { return {-numerator, denominator}; }

  Fraction floor() const {
    if (is_whole()) return *this;
    return {quotient_of(simplest(numerator), simplest(denominator))};
  }

  Fraction ceiling() const { return negated().floor().negated(); }

  Fraction plus(const Fraction& other) const {
    return {numerator * other.denominator + other.numerator * denominator,
            denominator * other.denominator};
  }

  Fraction times(const Fraction& other) const {
    return {numerator * other.numerator, denominator * other.denominator};
  }

  Fraction over(const Fraction& other) const {
    if (other.numerator.is_zero()) return {};
    return times({other.denominator, other.numerator});
  }

  Fraction floor_over(const Fraction& other) const { return {quotient_of(whole(), other.whole())}; }
  Fraction modulo(const Fraction& other) const { return {remainder_of(whole(), other.whole())}; }

  Fraction to_the(const Dim& exponent) const {
    if (!exponent.is_constant() || exponent.constant() < 0 || exponent.constant() > max_exponent ||
        numerator.is_unknown()) {
      return {};
    }
    Fraction power{1};
    for (std::int64_t i = 0; i < exponent.constant(); ++i) power = power.times(*this);
    return power;
  }
};

Fraction extremum(Kind kind, std::span<const Fraction> arguments) {
  std::vector<Dim> dims;
  dims.reserve(arguments.size());
  for (const Fraction& argument : arguments) dims.push_back(argument.whole());
  return {extremum_of(kind, dims)};
}

// Python's functions, sympy's, and those that PyTorch adds to sympy.
Fraction call(std::string_view name, std::span<const Fraction> arguments) {
  if (name == "min" || name == "Min") return extremum(Kind::Min, arguments);
  if (name == "max" || name == "Max") return extremum(Kind::Max, arguments);
  const Fraction& a = arguments.front();
  const Fraction& b = arguments.back();
  if (arguments.size() == 1) {
    if (name == "floor" || name == "FloorToInt") return a.floor();
    if (name == "ceiling" || name == "ceil" || name == "CeilToInt") return a.ceiling();
    if (name == "abs" || name == "Abs") return extremum(Kind::Max, std::vector{a, a.negated()});
  } else if (arguments.size() == 2) {
    if (name == "Mod" || name == "PythonMod") return a.modulo(b);
    if (name == "FloorDiv" || name == "CleanDiv") return a.floor_over(b);
    if (name == "CeilDiv") return a.over(b).ceiling();
    if (name == "IntTrueDiv") return a.over(b);
  }
  return {};
}

// Recursive descent over Python's grammar. Sums and products stay polynomials until they are
// complete, so no simplification sees half of one.
class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  // Unknown unless the whole text is an expression.
  Dim parse() {
    const Fraction value = sum();
    skip_spaces();
    return failed_ || !text_.empty() ? Dim::unknown() : value.whole();
  }

 private:
  Fraction sum() {
    Fraction value = product();
    while (true) {
      if (accept("+")) {
        value = value.plus(product());
      } else if (accept("-")) {
        value = value.plus(product().negated());
      } else {
        return value;
      }
    }
  }

  Fraction product() {
    Fraction value = operand();
    while (true) {
      if (accept("*")) {
        value = value.times(operand());
      } else if (accept("//")) {
        value = value.floor_over(operand());
      } else if (accept("/")) {
        value = value.over(operand());
      } else if (accept("%")) {
        value = value.modulo(operand());
      } else {
        return value;
      }
    }
  }

  // All recursion passes through here.
  Fraction operand() {
    if (depth_ == max_depth || ++operand_count_ > max_operands) return fail();
    ++depth_;
    Fraction value = signed_power();
    --depth_;
    return value;
  }

  Fraction signed_power() {
    // The one number whose magnitude does not fit.
    if (accept("-9223372036854775808")) return {lowest};
    if (accept("-")) return operand().negated();
    if (accept("+")) return operand();
    const Fraction base = primary();
    return accept("**") ? base.to_the(operand().whole()) : base;
  }

  Fraction primary() {
    if (accept("(")) return closed(sum());
    if (accept(quote_opening)) return quoted_name();
    const std::string_view name = leading_identifier(text_);
    if (name.empty()) return number();
    text_.remove_prefix(name.size());
    if (!accept("(")) return {Dim::size_symbol(std::string(name))};
    std::vector<Fraction> arguments;
    do {
      arguments.push_back(sum());
    } while (accept(","));
    return closed(call(name, arguments));
  }

  Fraction number() {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text_.data(), text_.data() + text_.size(), value);
    // Python has no leading zeros.
    if (error != std::errc() || (text_[0] == '0' && value != 0)) return fail();
    text_.remove_prefix(end - text_.data());
    return {value};
  }

  Fraction quoted_name() {
    std::string name;
    for (; !text_.starts_with(quote_closing); text_.remove_prefix(1)) {
      if (text_.size() < 2 || text_[0] == '\'') return fail();
      if (text_[0] == '\\') {
        text_.remove_prefix(1);
        const std::size_t escape = escape_codes.find(text_[0]);
        if (escape == std::string_view::npos) return fail();
        name += escaped_letters[escape];
      } else {
        name += text_[0];
      }
    }
    text_.remove_prefix(quote_closing.size());
    return {Dim::size_symbol(std::move(name))};
  }

  Fraction closed(Fraction value) { return accept(")") ? std::move(value) : fail(); }

  bool accept(std::string_view token) {
    skip_spaces();
    if (!text_.starts_with(token)) return false;
    text_.remove_prefix(token.size());
    return true;
  }

  void skip_spaces() {
    while (text_.starts_with(' ') || text_.starts_with('\t')) text_.remove_prefix(1);
  }

  // With no text left, every rule returns.
  Fraction fail() {
    failed_ = true;
    text_ = "";
    return {};
  }

  std::string_view text_;
  int depth_ = 0;
  int operand_count_ = 0;
  bool failed_ = false;
};

// `batch` and `batch-size` are names, but `n-1` is a difference.
bool is_plain_name(std::string_view text) {
  if (leading_identifier(text) == text) return true;
  if (!is_letter(text.front())) return false;
  bool joins_words = false;
  char previous = 0;
  for (const char c : text) {
    if (!is_letter(c) && !is_digit(c) && c != '-') return false;
    joins_words |= previous == '-' && is_letter(c);
    previous = c;
  }
  return joins_words;
}

Dim read_dim(std::string_view text) {
  if (text.empty()) return Dim::unknown();
  if (!is_plain_name(text)) {
    Dim expression = Parser(text).parse();
    if (!expression.is_unknown()) return expression;
  }
  return Dim::size_symbol(std::string(text));
}

}  // namespace
}  // namespace algebra

Dim::Dim(std::string_view text) : Dim(algebra::read_dim(text)) {}

}  // namespace onnxwright
