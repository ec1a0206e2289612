#pragma once

#include <compare>

#include <onnxwright/dim.hpp>

#include "dim/interval.hpp"

namespace onnxwright {
namespace algebra {

using Kind = Dim::Kind;

/// Past these limits an expression is `unknown()`. A shared part counts each time it occurs, so
/// the size also bounds every walk over an expression.
inline constexpr int max_size = 512;
inline constexpr int max_nesting = 32;

/// What is worked out once for each expression, when it is made.
struct Summary {
  std::uint64_t hash = 0;
  Interval bounds{};
  int size = 1;     ///< Operations, symbols and numbers.
  int nesting = 0;  ///< Levels of quotients, remainders, minima and maxima.
  int weight = 0;   ///< How much there is to read. Signs are free, so `-x` weighs as `x` does.
};

Summary summary(const Dim& dim);

/// An operation on exactly these operands, which the caller has put in canonical form.
Dim make_operation(Kind kind, std::vector<Dim> operands);

/// A total order on forms: numbers, then symbols by name, then operations.
std::strong_ordering compare(const Dim& a, const Dim& b);

inline bool precedes(const Dim& a, const Dim& b) { return compare(a, b) < 0; }

/// Sorts by `precedes` and drops repeats.
void sort_distinct(std::vector<Dim>& dims);

/// A product's operands, or else the size itself.
inline std::span<const Dim> factors_of(const Dim& dim) {
  return dim.kind() == Kind::Product ? dim.operands() : std::span(&dim, 1);
}

inline bool is_extremum(const Dim& dim) {
  return dim.kind() == Kind::Min || dim.kind() == Kind::Max;
}

}  // namespace algebra

/// The immutable node behind every `Dim` but a constant.
struct detail::DimExpression {
  Dim::Kind kind = Dim::Kind::Unknown;
  algebra::Summary summary{};
  std::string name{};
  std::vector<Dim> operands{};

  static const DimExpression* of(const Dim& dim) { return dim.expression_.get(); }
  Dim into_dim() &&;
};

}  // namespace onnxwright
