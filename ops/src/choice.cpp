#include <onnxwright/choice.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/transaction.hpp>
#include <onnxwright/widening.hpp>

namespace onnxwright {

namespace {

Value compare(const Operand& a, const Operand& b, Comparison comparison) {
  switch (comparison) {
    case Comparison::Equal: return a == b;
    case Comparison::NotEqual: return a != b;
    case Comparison::Less: return a < b;
    case Comparison::LessOrEqual: return a <= b;
    case Comparison::Greater: return a > b;
    case Comparison::GreaterOrEqual: return a >= b;
  }
  throw Error("unknown comparison");
}

struct Extremum {
  std::string_view name;
  std::string_view op_type;
  Value (*apply)(const Operands&);
  Comparison wins;
};

constexpr Extremum least{"min", "Min", op::Min, Comparison::Less};
constexpr Extremum greatest{"max", "Max", op::Max, Comparison::Greater};

bool is_single(Value value) { return value.type().has_shape() && product(value.shape()) == 1; }

Value choose(const Extremum& extremum, const Promoted& operands, NaNs nans) {
  const auto [a, b, dtype] = operands;
  if (nans == NaNs::Ignore && (is_floating(dtype) || dtype == DType::Unknown)) {
    const Value a_wins = compare(a, b, extremum.wins);
    return where(a_wins | (b != b), a, b);  // NOLINT(misc-redundant-expression): true of NaN
  }
  // ONNX Runtime's vectorised Min and Max misorder int64s that differ in bit 31. Single elements
  // are safe, and through Min and Max the builder follows them as sizes.
  if (dtype == DType::Int64 && !(is_single(a) && is_single(b))) {
    return compare_select(a, b, extremum.wins, a, b);
  }
  return widened(extremum.op_type, operands,
                 [&](Value x, Value y) { return extremum.apply({x, y}); });
}

Value choose(const Extremum& extremum, const Operand& a, const Operand& b, NaNs nans) {
  return with_promoted(extremum.name, a, b,
                       [&](const Promoted& operands) { return choose(extremum, operands, nans); });
}

}  // namespace

Value where(const Operand& condition, const Operand& yes, const Operand& no) {
  const Transaction transaction("where", {&condition, &yes, &no});
  return transaction.naming("where", [&] {
    return widened("Where", promote(transaction.builder(), yes, no),
                   [&](Value a, Value b) { return op::Where(condition, a, b); });
  });
}

Value compare_select(const Operand& a, const Operand& b, Comparison comparison, const Operand& yes,
                     const Operand& no) {
  const Transaction transaction("compare_select", {&a, &b, &yes, &no});
  return transaction.naming("compare_select", [&] {
    const Promoted compared = promote(transaction.builder(), a, b);
    return where(compare(compared.a, compared.b, comparison), yes, no);
  });
}

Value min(Value a, const Operand& b, NaNs nans) {
  return choose(least, Operand(a, b.location()), b, nans);
}
Value min(const Operand& a, Value b, NaNs nans) { return choose(least, a, b, nans); }
Value min(Value a, Value b, NaNs nans, Location where) {
  return choose(least, Operand(a, where), b, nans);
}

Value max(Value a, const Operand& b, NaNs nans) {
  return choose(greatest, Operand(a, b.location()), b, nans);
}
Value max(const Operand& a, Value b, NaNs nans) { return choose(greatest, a, b, nans); }
Value max(Value a, Value b, NaNs nans, Location where) {
  return choose(greatest, Operand(a, where), b, nans);
}

}  // namespace onnxwright
