#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <onnxwright/callback.hpp>

namespace onnxwright {

namespace detail {
struct DimExpression;
}

/// An integer, a symbol, or a canonical expression over symbols. Immutable and cheap to copy.
/// Arithmetic is Python's: `/` rounds down and `%` takes the divisor's sign.
class Dim {
 public:
  /// The outermost operation of the canonical form. A difference is a `Sum` with a negative term,
  /// and `Quotient` and `Remainder` are those of `/` and `%`.
  enum class Kind : std::uint8_t {
    Constant,
    Unknown,
    Symbol,
    Sum,
    Product,
    Quotient,
    Remainder,
    Min,
    Max
  };

  /// Zero.
  Dim() = default;

  /// A constant, held as an int64.
  template <std::integral T>
  Dim(T constant) : number_(static_cast<std::int64_t>(constant)) {}

  /// Reads a `dim_param`: a name, or an expression in Python's syntax. Any other text is a symbol
  /// of that name, and empty text is `unknown()`. The symbols stand for sizes.
  Dim(std::string_view text);
  Dim(const std::string& text) : Dim(std::string_view(text)) {}
  Dim(const char* text) : Dim(std::string_view(text)) {}

  /// A symbol for a size, which is never negative.
  static Dim size_symbol(std::string name);

  /// A symbol for any integer, such as one read from a scalar value.
  static Dim integer_symbol(std::string name);

  /// A number of which nothing is known. It equals nothing, and arithmetic on it is unknown too.
  static Dim unknown();

  /// Each asks about the simplified form, in which `n - n` is a constant.
  Kind kind() const;
  bool is_constant() const { return expression_ == nullptr; }
  bool is_unknown() const { return !is_constant() && kind() == Kind::Unknown; }

  /// The number. Throws unless `is_constant()`.
  std::int64_t constant() const {
    if (!is_constant()) refuse_as_constant();
    return number_;
  }

  /// A symbol's name. Throws for other kinds.
  const std::string& name() const;

  /// The terms, factors or arguments: two for a quotient or remainder, two or more for a sum,
  /// product, min or max, and none otherwise.
  std::span<const Dim> operands() const;

  /// The distinct symbols, in a fixed order.
  std::vector<Dim> symbols() const;

  /// Replaces, all at once, each symbol for which `replacement` gives a result.
  Dim substitute(Callback<std::optional<Dim>(const Dim& symbol)> replacement) const;

  /// The number, given each symbol's. Throws on overflow, division by zero, and `unknown()`.
  std::int64_t evaluate(Callback<std::int64_t(const std::string& name)> value_of) const;

  /// Whether both have one form; unlike `==`, true of two unknowns. For keys of containers.
  bool same_form(const Dim& other) const {
    return number_ == other.number_ && (expression_ == other.expression_ || matches(other));
  }

  /// Equal for the same form, and the same in every run.
  std::size_t hash() const { return static_cast<std::size_t>(number_); }

 private:
  friend struct detail::DimExpression;

  [[noreturn]] void refuse_as_constant() const;
  bool matches(const Dim& other) const;

  std::int64_t number_ = 0;  // the constant, or the hash of the expression
  std::shared_ptr<const detail::DimExpression> expression_;
};

/// The sizes of a value's axes.
using Shape = std::vector<Dim>;

/// Whether the two are provably equal. False proves nothing: see `provably_different`.
inline bool operator==(const Dim& a, const Dim& b) { return a.same_form(b) && !a.is_unknown(); }

/// Arithmetic. Throws on division by the constant 0 and when a constant overflows.
Dim operator+(const Dim& a, const Dim& b);
Dim operator-(const Dim& a, const Dim& b);
Dim operator-(const Dim& a);
Dim operator*(const Dim& a, const Dim& b);
Dim operator/(const Dim& a, const Dim& b);
Dim operator%(const Dim& a, const Dim& b);
Dim ceil_divide(const Dim& a, const Dim& b);
Dim min(const Dim& a, const Dim& b);
Dim max(const Dim& a, const Dim& b);

/// The product of all: the element count of a shape.
Dim product(std::span<const Dim> factors);

/// Whether the relation holds for every value of the symbols. False proves nothing.
bool provably_less(const Dim& a, const Dim& b);
bool provably_at_most(const Dim& a, const Dim& b);
bool provably_different(const Dim& a, const Dim& b);

/// Python's syntax: `past + seq`, `2*batch*seq`, `(n + 1)//2`, `min(8, n)`; `?` when unknown.
std::string to_string(const Dim& dim);

/// As in `[batch, 2, past + seq, 4]`.
std::string to_string(const Shape& shape);

}  // namespace onnxwright
