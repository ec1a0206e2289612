#include "divisors.hpp"

#include <algorithm>
#include <span>

namespace onnxwright::detail {

namespace {

Dim one_for_zero(const Dim& divisor) {
  if (provably_different(divisor, 0)) return divisor;
  if (provably_at_most(0, divisor)) return max(divisor, 1);
  return divisor + 1 - min(max(divisor, -divisor), 1);
}

Dim combined(Dim::Kind kind, const Dim& a, const Dim& b) {
  switch (kind) {
    case Dim::Kind::Sum: return a + b;
    case Dim::Kind::Product: return a * b;
    case Dim::Kind::Quotient: return a / b;
    case Dim::Kind::Remainder: return a % b;
    case Dim::Kind::Min: return min(a, b);
    default: return max(a, b);
  }
}

}  // namespace

Dim with_nonzero_divisors(const Dim& size) {
  Shape parts;
  for (const Dim& operand : size.operands()) parts.push_back(with_nonzero_divisors(operand));
  if (size.kind() == Dim::Kind::Quotient || size.kind() == Dim::Kind::Remainder) {
    parts[1] = one_for_zero(parts[1]);
  }
  if (std::ranges::equal(parts, size.operands())) return size;
  Dim result = parts.front();
  for (const Dim& part : std::span(parts).subspan(1)) result = combined(size.kind(), result, part);
  return result;
}

}  // namespace onnxwright::detail
