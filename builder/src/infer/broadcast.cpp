#include <onnxwright/schema.hpp>

namespace onnxwright {

namespace {

/// Whether `other` is 1 whenever `size` is, so that `size` is never the one that stretches.
bool never_stretches_to(const Dim& size, const Dim& other) {
  if (provably_different(size, 1)) return true;
  if (size.kind() != Dim::Kind::Symbol) return false;
  return other.substitute([&](const Dim& symbol) {
    return symbol == size ? std::optional<Dim>(1) : std::nullopt;
  }) == 1;
}

Dim broadcast_sizes(const Dim& a, const Dim& b) {
  if (a == b || b == 1) return a;
  if (a == 1) return b;
  if (provably_different(a, b) && provably_different(a, 1) && provably_different(b, 1)) {
    throw Error("the sizes " + to_string(a) + " and " + to_string(b) + " do not broadcast");
  }
  if (b.is_constant()) return b;
  if (never_stretches_to(a, b)) return a;
  return never_stretches_to(b, a) ? b : Dim::unknown();
}

}  // namespace

Shape broadcast_shapes(const Shape& a, const Shape& b) {
  if (a.size() < b.size()) return broadcast_shapes(b, a);
  Shape result = a;
  const std::size_t offset = a.size() - b.size();
  for (std::size_t i = 0; i < b.size(); ++i) {
    result[offset + i] = broadcast_sizes(a[offset + i], b[i]);
  }
  return result;
}

}  // namespace onnxwright
