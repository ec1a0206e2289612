#include "infer/type_merge.hpp"

#include <algorithm>

#include <onnxwright/error.hpp>

#include "dim/expression.hpp"

namespace onnxwright::detail {

namespace {

bool is_unknown(const Type& type) { return type.kind() == Type::Kind::Unknown; }

bool kinds_differ(const Type& a, const Type& b) {
  const bool dtypes_known = a.dtype() != DType::Unknown && b.dtype() != DType::Unknown;
  return a.kind() != b.kind() || (dtypes_known && a.dtype() != b.dtype());
}

/// `a` or `b`, whichever has a dtype, and complex if either is.
Type with_dtype(const Type& a, const Type& b) {
  return (a.dtype() == DType::Unknown ? b : a).with_complex(a.holds_complex() || b.holds_complex());
}

int informativeness(const Dim& size) {
  if (size.is_constant()) return 3;
  if (size.is_unknown()) return 0;
  return is_made_up(size) ? 1 : 2;
}

/// Whether `b` says what `a` does in fewer of `a`'s own terms, as `n` does for `min(8, n)`.
bool abridges(const Dim& a, const Dim& b) {
  const std::vector<Dim> symbols = a.symbols();
  const auto is_shared = [&](const Dim& symbol) { return std::ranges::contains(symbols, symbol); };
  return algebra::summary(b).weight < algebra::summary(a).weight &&
         std::ranges::all_of(b.symbols(), is_shared);
}

}  // namespace

bool is_made_up(const Dim& size) {
  return std::ranges::any_of(size.symbols(), [](const Dim& symbol) {
    return symbol.name().starts_with(fresh_symbol_prefix);
  });
}

Dim merge(const Dim& inferred, const Dim& stated) {
  if (inferred.same_form(stated)) return inferred;
  const int gain = informativeness(stated) - informativeness(inferred);
  return gain > 0 || (gain == 0 && abridges(inferred, stated)) ? stated : inferred;
}

bool compatible(const Type& a, const Type& b) {
  if (is_unknown(a) || is_unknown(b)) return true;
  if (kinds_differ(a, b)) return false;
  if (a.has_element()) return compatible(a.element(), b.element());
  return !a.has_shape() || !b.has_shape() ||
         std::ranges::equal(a.shape(), b.shape(),
                            [](const Dim& x, const Dim& y) { return !provably_different(x, y); });
}

Type merge(const Type& inferred, const Type& stated) {
  if (is_unknown(stated)) return inferred;
  if (is_unknown(inferred)) return stated;
  if (inferred.has_element()) {
    return inferred.with_element(merge(inferred.element(), stated.element()));
  }
  if (!inferred.has_shape() && !stated.has_shape()) return with_dtype(inferred, stated);
  Shape shape = (inferred.has_shape() ? inferred : stated).shape();
  for (std::size_t i = 0; stated.has_shape() && i < shape.size(); ++i) {
    shape[i] = merge(shape[i], stated.shape()[i]);
  }
  return with_dtype(inferred, stated).with_shape(std::move(shape));
}

Type join(const Type& a, const Type& b) {
  // ONNX never mixes dtypes between paths, so one path's holds for the other.
  if (is_unknown(a)) return is_unknown(b) ? a : join(b, a);
  if (is_unknown(b)) {
    return a.has_element() ? a.with_element(join(a.element(), b)) : a.with_shape(std::nullopt);
  }
  const bool only_one_is_complex =
      a.is_typed() && b.is_typed() && a.holds_complex() != b.holds_complex();
  if (kinds_differ(a, b) || only_one_is_complex) {
    throw Error(to_string(a) + " and " + to_string(b) + " differ in type");
  }
  if (a.has_element()) return a.with_element(join(a.element(), b.element()));
  if (!a.has_shape() || !b.has_shape() || a.shape().size() != b.shape().size()) {
    return with_dtype(a, b).with_shape(std::nullopt);
  }
  Shape shape = a.shape();
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] != b.shape()[i]) shape[i] = Dim::unknown();
  }
  return with_dtype(a, b).with_shape(std::move(shape));
}

}  // namespace onnxwright::detail
