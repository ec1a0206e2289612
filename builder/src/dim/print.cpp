#include <algorithm>

#include "dim/expression.hpp"
#include "dim/syntax.hpp"

namespace onnxwright {
namespace algebra {
namespace {

std::string print(const Dim& dim);

std::int64_t coefficient(const Dim& term) {
  const Dim& first = term.kind() == Kind::Product ? term.operands()[0] : term;
  return first.is_constant() ? first.constant() : 1;
}

bool is_division(const Dim& dim) {
  return dim.kind() == Kind::Quotient || dim.kind() == Kind::Remainder;
}

std::string print_grouped_if(bool grouped, const Dim& dim) {
  return grouped ? "(" + print(dim) + ")" : print(dim);
}

std::string print_list(std::span<const Dim> dims, std::string (*print_one)(const Dim&)) {
  std::string text;
  for (const Dim& dim : dims) {
    if (&dim != dims.data()) text += ", ";
    text += print_one(dim);
  }
  return text;
}

std::string print_name(const std::string& name) {
  if (!name.empty() && leading_identifier(name) == name) return name;
  std::string text(quote_opening);
  for (const char letter : name) {
    if (const auto escape = escaped_letters.find(letter); escape != std::string_view::npos) {
      text += {'\\', escape_codes[escape]};
    } else {
      text += letter;
    }
  }
  return text.append(quote_closing);
}

// `scale` times the factors of a product. `*`, `//` and `%` bind alike and a leading minus binds
// tighter, so a division needs parentheses unless it stands alone.
std::string print_product(std::int64_t scale, std::span<const Dim> factors) {
  if (factors[0].is_constant()) factors = factors.subspan(1);
  if (scale == 1 && factors.size() == 1) return print(factors[0]);
  std::string text;
  if (scale == -1) {
    text += '-';
  } else if (scale != 1) {
    text += std::to_string(scale) + "*";
  }
  for (const Dim& factor : factors) {
    if (&factor != factors.data()) text += '*';
    text += print_grouped_if(is_division(factor), factor);
  }
  return text;
}

std::string print_following_term(const Dim& term) {
  const std::int64_t scale = coefficient(term);
  if (scale > 0 || scale == lowest) return " + " + print(term);
  if (term.is_constant()) return " - " + std::to_string(-scale);
  return " - " + print_product(-scale, term.operands());
}

// A positive term leads, if there is one: `8 - n`.
std::string print_sum(std::span<const Dim> terms) {
  const auto positive = std::find_if(terms.begin(), terms.end(),
                                     [](const Dim& term) { return coefficient(term) > 0; });
  const Dim& leading = positive != terms.end() ? *positive : terms[0];
  std::string text = print(leading);
  for (const Dim& term : terms) {
    if (&term != &leading) text += print_following_term(term);
  }
  return text;
}

std::string print_division(const Dim& a, const char* operation, const Dim& b) {
  const auto is_loose = [](const Dim& dim) {
    return dim.kind() == Kind::Sum || is_division(dim) || coefficient(dim) < 0;
  };
  return print_grouped_if(is_loose(a), a) + operation +
         print_grouped_if(is_loose(b) || b.kind() == Kind::Product, b);
}

std::string print(const Dim& dim) {
  const std::span<const Dim> operands = dim.operands();
  switch (dim.kind()) {
    case Kind::Constant: return std::to_string(dim.constant());
    case Kind::Symbol: return print_name(dim.name());
    case Kind::Sum: return print_sum(operands);
    case Kind::Product: return print_product(coefficient(dim), operands);
    case Kind::Quotient: return print_division(operands[0], "//", operands[1]);
    case Kind::Remainder: return print_division(operands[0], "%", operands[1]);
    case Kind::Min: return "min(" + print_list(operands, print) + ")";
    case Kind::Max: return "max(" + print_list(operands, print) + ")";
    case Kind::Unknown: break;
  }
  return "?";
}

}  // namespace
}  // namespace algebra

std::string to_string(const Dim& dim) {
  if (dim.kind() == Dim::Kind::Symbol) {
    // Alone, a name needs quotes only if it would read back as something else, as `n+1` would.
    const Dim reread(dim.name());
    if (reread.kind() == Dim::Kind::Symbol && reread.name() == dim.name()) return dim.name();
  }
  return algebra::print(dim);
}

std::string to_string(const Shape& shape) {
  return "[" + algebra::print_list(shape, to_string) + "]";
}

}  // namespace onnxwright
