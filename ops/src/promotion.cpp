#include <algorithm>
#include <array>

#include <onnxwright/constants.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/transaction.hpp>
#include <onnxwright/weight.hpp>

namespace onnxwright {

namespace {

enum class Sort : std::uint8_t { Bool, Integer, Floating, Other };

Sort sort_of(DType dtype) {
  if (dtype == DType::Bool) return Sort::Bool;
  if (is_integer(dtype)) return Sort::Integer;
  return is_floating(dtype) ? Sort::Floating : Sort::Other;
}

/// Whether PyTorch mixes the dtype with others of its sort.
bool is_ordinary(DType dtype) {
  if (is_floating(dtype)) return bit_width(dtype) >= 16;
  return is_integer(dtype) && (is_unsigned(dtype) ? bit_width(dtype) == 8 : bit_width(dtype) >= 8);
}

DType literal_dtype(const Item& item) {
  if (item.text()) return DType::String;
  if (item.size()) return DType::Int64;
  if (item.number()->kind() == Scalar::Kind::Bool) return DType::Bool;
  return item.number()->kind() == Scalar::Kind::Floating ? DType::Float32 : DType::Int64;
}

Value beside_untyped(GraphBuilder& builder, const Operand& operand, const Operand& other) {
  if (operand.value()) return *operand.value();
  if (operand.weight() || operand.first_value().has_value()) return builder.value(operand);
  return constant_like(other.first_value(), operand);
}

DType promote_all(std::span<const Operand* const> operands) {
  enum Rank : std::uint8_t { WithAxes, WithoutAxes, Literal };
  std::array<DType, 3> by_rank{};
  const auto add = [&](Rank rank, DType dtype) {
    by_rank[rank] = by_rank[rank] == DType::Unknown ? dtype : promote_types(by_rank[rank], dtype);
  };
  for (const Operand* operand : operands) {
    if (const Tensor* tensor = operand->tensor()) {
      add(tensor->shape().empty() ? WithoutAxes : WithAxes, tensor->dtype());
    }
    if (const Weight* weight = operand->weight()) {
      add(weight->shape().empty() ? WithoutAxes : WithAxes, weight->dtype());
    }
    for (const Item& item : operand->items()) {
      if (!item.value()) {
        add(Literal, literal_dtype(item));
        continue;
      }
      const Type& type = item.value()->type();
      if (!type.is_tensor() || !type.is_typed()) return DType::Unknown;
      add(!operand->is_list() && type.has_shape() && type.shape().empty() ? WithoutAxes : WithAxes,
          type.dtype());
    }
  }
  DType result = DType::Unknown;
  for (const DType dtype : by_rank) {
    if (dtype == DType::Unknown) continue;
    if (result == DType::Unknown) result = dtype;
    if (sort_of(dtype) > sort_of(result)) result = promote_types(result, dtype);
  }
  return result;
}

}  // namespace

DType promote_types(DType a, DType b) {
  if (a == b) return a;
  if (sort_of(a) < sort_of(b) || (sort_of(a) == sort_of(b) && bit_width(a) < bit_width(b))) {
    std::swap(a, b);
  }
  if (sort_of(a) != sort_of(b) && is_ordinary(a)) return a;
  if (is_ordinary(a) && is_ordinary(b)) {
    if (bit_width(a) > bit_width(b)) return a;
    return is_floating(a) ? DType::Float32 : DType::Int16;
  }
  throw Error(to_string(a) + " and " + to_string(b) + " do not promote to one dtype; cast one");
}

DType result_type(std::initializer_list<const Operand*> operands) { return promote_all(operands); }

DType result_type(const Operands& operands) {
  std::vector<const Operand*> addresses;
  addresses.reserve(operands.size());
  for (const Operand& operand : operands) addresses.push_back(&operand);
  return promote_all(addresses);
}

Operand promoted(GraphBuilder& builder, const Operand& operand, DType dtype) {
  if (dtype == DType::Unknown) return operand;
  if (operand.weight()) return cast(builder.value(operand), dtype);
  return operand.value() ? cast(*operand.value(), dtype) : builder.value(operand, dtype);
}

Promoted promote(GraphBuilder& builder, const Operand& a, const Operand& b) {
  const Transaction transaction(builder, a.location());
  if (a.is_absent() || b.is_absent()) throw Error("expected a value, got none");
  const DType dtype = result_type({&a, &b});
  if (dtype != DType::Unknown) {
    return {*promoted(builder, a, dtype).value(), *promoted(builder, b, dtype).value(), dtype};
  }
  if (!a.first_value().has_value() && !b.first_value().has_value()) {
    return {builder.value(a), builder.value(b), DType::Int64};  // two empty lists
  }
  return {beside_untyped(builder, a, b), beside_untyped(builder, b, a), dtype};
}

Value with_promoted(std::string_view name, const Operand& a, const Operand& b,
                    Callback<Value(const Promoted&)> function) {
  const Transaction transaction(name, {&a, &b});
  return transaction.naming(name, [&] { return function(promote(transaction.builder(), a, b)); });
}

}  // namespace onnxwright
