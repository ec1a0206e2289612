#include "dim/expression.hpp"

#include <algorithm>

#include <onnxwright/error.hpp>

namespace onnxwright {

using detail::DimExpression;

namespace algebra {
namespace {

// Our own mixing, because std::hash may differ from run to run.
std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

std::uint64_t seed(Kind kind) { return mix(0x100, static_cast<std::uint64_t>(kind)); }

Interval combine_bounds(Kind kind, Interval a, Interval b) {
  switch (kind) {
    case Kind::Sum: return a + b;
    case Kind::Product: return a * b;
    case Kind::Quotient: return a / b;
    case Kind::Remainder: return a % b;
    case Kind::Min: return {std::min(a.lower, b.lower), std::min(a.upper, b.upper)};
    case Kind::Max: return {std::max(a.lower, b.lower), std::max(a.upper, b.upper)};
    default: return {};
  }
}

Dim make_symbol(std::string name, Interval bounds) {
  std::uint64_t hash = mix(seed(Kind::Symbol), bounds.lower);
  for (const unsigned char letter : name) hash = mix(hash, letter);
  const Summary facts{.hash = hash, .bounds = bounds, .weight = 2};
  return DimExpression{.kind = Kind::Symbol, .summary = facts, .name = std::move(name)}.into_dim();
}

void collect_symbols(const Dim& dim, std::vector<Dim>& symbols) {
  if (dim.kind() == Kind::Symbol) symbols.push_back(dim);
  for (const Dim& operand : dim.operands()) collect_symbols(operand, symbols);
}

}  // namespace

Summary summary(const Dim& dim) {
  if (!dim.is_constant()) return DimExpression::of(dim)->summary;
  const std::int64_t number = dim.constant();
  return {.hash = mix(seed(Kind::Constant), number),
          .bounds = {number, number},
          .weight = number == 0 ? 0 : 1};
}

Dim make_operation(Kind kind, std::vector<Dim> operands) {
  Summary whole{.hash = seed(kind)};
  for (const Dim& operand : operands) {
    if (operand.is_unknown()) return operand;
    const Summary part = summary(operand);
    const bool first = &operand == operands.data();
    whole.hash = mix(whole.hash, part.hash);
    whole.bounds = first ? part.bounds : combine_bounds(kind, whole.bounds, part.bounds);
    whole.size += part.size;
    whole.nesting = std::max(whole.nesting, part.nesting);
    if (kind != Kind::Product || operand != -1) whole.weight += part.weight;
  }
  if (kind != Kind::Sum && kind != Kind::Product) {
    ++whole.nesting;
    ++whole.weight;
  }
  if (whole.size > max_size || whole.nesting > max_nesting) return Dim::unknown();
  return DimExpression{.kind = kind, .summary = whole, .operands = std::move(operands)}.into_dim();
}

std::strong_ordering compare(const Dim& a, const Dim& b) {
  if (a.kind() != b.kind()) return a.kind() <=> b.kind();
  if (a.is_constant()) return a.constant() <=> b.constant();
  const DimExpression& x = *DimExpression::of(a);
  const DimExpression& y = *DimExpression::of(b);
  if (&x == &y) return std::strong_ordering::equal;
  if (x.kind == Kind::Symbol) {
    const auto by_name = x.name <=> y.name;
    return by_name != 0 ? by_name : x.summary.bounds.lower <=> y.summary.bounds.lower;
  }
  return std::lexicographical_compare_three_way(x.operands.begin(), x.operands.end(),
                                                y.operands.begin(), y.operands.end(), compare);
}

void sort_distinct(std::vector<Dim>& dims) {
  std::sort(dims.begin(), dims.end(), precedes);
  dims.erase(std::unique(dims.begin(), dims.end()), dims.end());
}

}  // namespace algebra

Dim DimExpression::into_dim() && {
  Dim dim(summary.hash);
  dim.expression_ = std::make_shared<const DimExpression>(std::move(*this));
  return dim;
}

Dim Dim::size_symbol(std::string name) {
  return algebra::make_symbol(std::move(name), {.lower = 0});
}

Dim Dim::integer_symbol(std::string name) { return algebra::make_symbol(std::move(name), {}); }

Dim Dim::unknown() {
  static const DimExpression nothing;
  Dim dim;
  // With no owner, threads share it without counting.
  dim.expression_ = {std::shared_ptr<void>(), &nothing};
  return dim;
}

Dim::Kind Dim::kind() const { return is_constant() ? Kind::Constant : expression_->kind; }

void Dim::refuse_as_constant() const {
  throw Error("Dim: expected a constant, got " + to_string(*this));
}

const std::string& Dim::name() const {
  if (kind() != Kind::Symbol) throw Error("Dim: expected a symbol, got " + to_string(*this));
  return expression_->name;
}

std::span<const Dim> Dim::operands() const {
  if (is_constant()) return {};
  return expression_->operands;
}

std::vector<Dim> Dim::symbols() const {
  if (kind() == Kind::Symbol) return {*this};
  std::vector<Dim> found;
  algebra::collect_symbols(*this, found);
  algebra::sort_distinct(found);
  return found;
}

bool Dim::matches(const Dim& other) const { return algebra::compare(*this, other) == 0; }

}  // namespace onnxwright
