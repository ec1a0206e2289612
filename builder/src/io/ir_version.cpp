#include "io/ir_version.hpp"

#include <algorithm>

namespace onnxwright::detail {

int ir_version_for(const Opsets& opsets) {
  constexpr int first_opset_of_ir[] = {10, 11, 12, 15, 19, 21, 23, 24, 25};  // IR 5 to 13
  constexpr int first_ml_opset_of_ir[] = {2, 2, 3, 3, 4, 5};                 // IR 5 to 10
  const auto lookup = [&](std::string_view domain, std::span<const int> firsts) {
    const auto found = opsets.find(domain);
    const int version = found == opsets.end() ? 0 : found->second;
    return 4 + static_cast<int>(std::ranges::upper_bound(firsts, version) - firsts.begin());
  };
  return std::max(lookup("", first_opset_of_ir), lookup(ml_domain, first_ml_opset_of_ir));
}

int ir_version_for(DType dtype) {
  if (dtype >= DType::UInt2) return 13;
  if (dtype >= DType::Float8E8M0) return 12;
  if (dtype >= DType::Float4E2M1) return 11;
  if (dtype >= DType::UInt4) return 10;
  return dtype >= DType::Float8E4M3FN ? 9 : 0;
}

int ir_version_for(const Type& type) {
  const bool is_later_kind =
      type.kind() == Type::Kind::Optional || type.kind() == Type::Kind::SparseTensor;
  return std::max(is_later_kind ? 8 : 0, type.has_element() ? ir_version_for(type.element())
                                                            : ir_version_for(type.dtype()));
}

int ir_version_for(const AttributeValue& value) {
  int version = 0;
  const auto raise = [&](const auto& held) { version = std::max(version, ir_version_for(held)); };
  for (const Tensor& tensor : value.list<Tensor>()) raise(tensor.dtype());
  for (const SparseTensor& tensor : value.list<SparseTensor>()) raise(tensor.values.dtype());
  for (const Type& type : value.list<Type>()) raise(type);
  return version;
}

}  // namespace onnxwright::detail
