#include <cstdint>
#include <initializer_list>

#include <onnxwright/transaction.hpp>
#include <onnxwright/widening.hpp>

namespace onnxwright {

namespace {

using enum DType;

class DTypes {
 public:
  constexpr DTypes(std::initializer_list<DType> dtypes) {
    for (const DType dtype : dtypes) bits_ |= bit(dtype);
  }
  constexpr bool contains(DType dtype) const { return (bits_ & bit(dtype)) != 0; }

 private:
  static constexpr std::uint32_t bit(DType dtype) { return 1U << static_cast<int>(dtype); }

  std::uint32_t bits_ = 0;
};

enum class Nature : std::uint8_t {
  Ordered,    ///< depends on the values, which the wider dtype must hold
  Modular,    ///< gives the same bits for signed and unsigned integers
  Predicate,  ///< as `Ordered`, and its result has a dtype of its own
};

/// The bool and integer dtypes that an operator has in both ONNX and ONNX Runtime 1.24 and 1.26,
/// at every opset from 18.
struct Kernels {
  std::string_view op_type;
  DTypes dtypes;
  Nature nature = Nature::Ordered;
};

constexpr DTypes integers{Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64};
constexpr DTypes integers_but_16_bit{Int8, Int32, Int64, UInt8, UInt32, UInt64};
constexpr DTypes searchable{Int8, Int32, Int64, UInt8};
constexpr DTypes long_signed{Int32, Int64};

constexpr Kernels kernels[] = {
    {"Add", integers},
    {"Sub", integers},
    {"Mul", integers},
    {"Div", integers},
    {"Mod", integers},
    {"Abs", integers},
    {"Sign", integers},
    {"Neg", {Int8, Int16, Int32, Int64}, Nature::Modular},
    {"BitShift", {UInt8, UInt32, UInt64}},
    {"Equal", {Bool, Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64}, Nature::Predicate},
    {"Less", integers, Nature::Predicate},
    {"LessOrEqual", integers, Nature::Predicate},
    {"Greater", integers, Nature::Predicate},
    {"GreaterOrEqual", integers, Nature::Predicate},
    {"IsNaN", {}, Nature::Predicate},
    {"IsInf", {}, Nature::Predicate},
    {"Where", {Int32, Int64, UInt8}, Nature::Modular},
    {"Min", integers_but_16_bit},
    {"Max", integers_but_16_bit},
    {"Clip", integers_but_16_bit},
    {"Relu", {Int8, Int32}},
    {"Trilu", {Bool, Int64}, Nature::Modular},
    {"ArgMax", searchable, Nature::Predicate},
    {"ArgMin", searchable, Nature::Predicate},
    {"ReduceMax", searchable},
    {"ReduceMin", searchable},
    {"ReduceSum", long_signed, Nature::Modular},
    {"ReduceProd", long_signed, Nature::Modular},
    {"CumSum", long_signed, Nature::Modular},
    {"TopK", long_signed},
    {"Pad", {Bool, Int8, Int32, Int64, UInt8, UInt32, UInt64}},
    {"MatMul", {Int32, Int64, UInt32, UInt64}},
};

const Kernels* kernels_of(std::string_view op_type) {
  for (const Kernels& entry : kernels) {
    if (entry.op_type == op_type) return &entry;
  }
  return nullptr;
}

/// Whether the integer `wide` has every value of the integer or bool `dtype`.
bool holds(DType wide, DType dtype) {
  if (dtype == Bool) return true;
  return bit_width(wide) > bit_width(dtype) && (is_unsigned(dtype) || !is_unsigned(wide));
}

Value cast_back(std::string_view op_type, Value result, DType dtype) {
  const Kernels* entry = kernels_of(op_type);
  return entry && entry->nature == Nature::Predicate ? result : cast(result, dtype);
}

}  // namespace

DType kernel_dtype(std::string_view op_type, DType dtype) {
  if (dtype == BFloat16) return Float32;
  if (dtype != Bool && !integers.contains(dtype)) return dtype;
  const Kernels* entry = kernels_of(op_type);
  if (!entry || entry->dtypes.contains(dtype)) return dtype;
  for (const DType wide : {UInt8, Int8, Int16, UInt16, Int32, UInt32, Int64, UInt64}) {
    if (entry->dtypes.contains(wide) && holds(wide, dtype)) return wide;
  }
  return dtype == UInt64 && entry->nature == Nature::Modular ? Int64 : dtype;
}

DType formula_dtype(DType dtype) { return dtype == Float16 || dtype == BFloat16 ? Float32 : dtype; }

Value widened(std::string_view op_type, Value x, Callback<Value(Value)> apply, Location where) {
  const DType dtype = x.type(where).dtype();
  const DType wide = kernel_dtype(op_type, dtype);
  if (wide == dtype) return apply(x);
  const Transaction transaction(x.builder(), where);
  return cast_back(op_type, apply(cast(x, wide)), dtype);
}

Value widened(std::string_view op_type, const Promoted& operands,
              Callback<Value(Value, Value)> apply, Location where) {
  const auto [a, b, dtype] = operands;
  const DType wide = kernel_dtype(op_type, dtype);
  if (wide == dtype) return apply(a, b);
  const Transaction transaction(a.builder(where), where);
  const Value wide_a = cast(a, wide);
  return cast_back(op_type, apply(wide_a, cast(b, wide)), dtype);
}

}  // namespace onnxwright
