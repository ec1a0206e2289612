// Python's operators on the numbers of an exported program. An int is a `Dim`, so that its
// arithmetic adds no node; a float is a float64 scalar, and a bool a bool scalar.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

using Number = const Operand&;

std::optional<Dim> as_int(Number x) {
  const Item* item = x.single();
  if (item && item->size()) return *item->size();
  if (!item || !item->number() || item->number()->kind() != Scalar::Kind::Integer) return {};
  return item->number()->to_integer();
}

/// Two numbers as values of the dtype that Python would compute in. Bools stay so only for `logic`.
std::array<Value, 2> as_values(GraphBuilder& builder, Number a, Number b, bool logic = false) {
  DType dtype = result_type({&a, &b});
  if (is_floating(dtype)) dtype = DType::Float64;
  if (dtype == DType::Bool && !logic) dtype = DType::Int64;
  return {as_dtype(builder, a, dtype), as_dtype(builder, b, dtype)};
}

/// `formula` on two ints if both are, else on values.
Operand arithmetic(GraphBuilder& builder, Number a, Number b, const auto& formula) {
  if (const auto x = as_int(a), y = as_int(b); x && y) return formula(*x, *y);
  const auto [x, y] = as_values(builder, a, b);
  return formula(x, y);
}

Operand add(GraphBuilder& builder, Number a, Number b) {
  return arithmetic(builder, a, b, [](const auto& x, const auto& y) { return x + y; });
}

Operand subtract(GraphBuilder& builder, Number a, Number b) {
  return arithmetic(builder, a, b, [](const auto& x, const auto& y) { return x - y; });
}

Operand multiply(GraphBuilder& builder, Number a, Number b) {
  return arithmetic(builder, a, b, [](const auto& x, const auto& y) { return x * y; });
}

Operand greatest(GraphBuilder& builder, Number a, Number b) {
  return arithmetic(builder, a, b, [](const auto& x, const auto& y) { return max(x, y); });
}

Operand least(GraphBuilder& builder, Number a, Number b) {
  return arithmetic(builder, a, b, [](const auto& x, const auto& y) { return min(x, y); });
}

Operand modulo(GraphBuilder& builder, Number a, Number b) {
  if (const auto x = as_int(a), y = as_int(b); x && y) return *x % *y;
  const auto [x, y] = as_values(builder, a, b);
  return remainder(x, y);
}

Operand floor_divide(GraphBuilder& builder, Number a, Number b) {
  if (const auto x = as_int(a), y = as_int(b); x && y) return *x / *y;
  const auto [x, y] = as_values(builder, a, b);
  return round((x - remainder(x, y)) / y);
}

Value to_float(GraphBuilder& builder, Number a) { return as_dtype(builder, a, DType::Float64); }

Value true_divide(GraphBuilder& builder, Number a, Number b) {
  return to_float(builder, a) / to_float(builder, b);
}

Operand power(GraphBuilder& builder, Number a, Number b) {
  constexpr int max_expanded_exponent = 8;
  const auto base = as_int(a);
  const auto exponent = as_int(b);
  if (exponent && provably_less(*exponent, 0))
    return pow(to_float(builder, a), to_float(builder, b));
  if (base && exponent && exponent->is_constant() &&
      exponent->constant() <= max_expanded_exponent) {
    return product(Shape(exponent->constant(), *base));
  }
  const auto [x, y] = as_values(builder, a, b);
  return pow(x, y);
}

Operand negate(GraphBuilder& builder, Number a) { return multiply(builder, a, -1); }

Operand absolute(GraphBuilder& builder, Number a) {
  return greatest(builder, a, negate(builder, a));
}

template <Value (*Rounding)(Value, Location)>
Operand to_int(GraphBuilder& builder, Number a) {
  if (as_int(a)) return a;
  return builder.dim(cast(Rounding(to_float(builder, a), Location::current()), DType::Int64));
}

template <Value (*Operator)(const Operand&, const Operand&)>
Value on_values(GraphBuilder& builder, Number a, Number b) {
  const auto [x, y] = as_values(builder, a, b, true);
  return Operator(x, y);
}

Value choose(GraphBuilder& builder, Number condition, Number yes, Number no) {
  const auto [x, y] = as_values(builder, yes, no, true);
  return where(as_dtype(builder, condition, DType::Bool), x, y);
}

Operand entry(GraphBuilder& builder, const Values& list, const Dim& position) {
  if (!position.is_constant())
    return op::SequenceAt(op::SequenceConstruct(list), builder.value(position));
  if (list.empty()) throw Error("the list is empty");
  return list[wrap_axis(position.constant(), std::ssize(list))];
}

void add_unary(Table& table, std::string_view name, aten::binding::Body body) {
  table.add(std::string(name) + "(Scalar a) -> Scalar", body);
}

void add_binary(Table& table, std::string_view name, aten::binding::Body body) {
  table.add(std::string(name) + "(Scalar a, Scalar b) -> Scalar", body);
}

}  // namespace

void define_python_numbers(Table& table) {
  add_binary(table, "_operator::add", add);
  add_binary(table, "_operator::sub", subtract);
  add_binary(table, "_operator::mul", multiply);
  add_binary(table, "_operator::truediv", true_divide);
  add_binary(table, "_operator::floordiv", floor_divide);
  add_binary(table, "_operator::mod", modulo);
  add_binary(table, "_operator::pow", power);
  add_binary(table, "_operator::eq", on_values<&onnxwright::operator== >);
  add_binary(table, "_operator::ne", on_values<&onnxwright::operator!= >);
  add_binary(table, "_operator::lt", on_values<(&onnxwright::operator<)>);
  add_binary(table, "_operator::le", on_values<&onnxwright::operator<= >);
  add_binary(table, "_operator::gt", on_values<(&onnxwright::operator>)>);
  add_binary(table, "_operator::ge", on_values<(&onnxwright::operator>=)>);
  add_binary(table, "_operator::and_", on_values<&onnxwright::operator&>);
  add_binary(table, "_operator::or_", on_values<&onnxwright::operator| >);
  add_binary(table, "_operator::xor", on_values<&onnxwright::operator^ >);
  for (const std::string_view name : {"_operator::lshift", "_operator::__lshift__"}) {
    add_binary(table, name, on_values<(&onnxwright::operator<<)>);
  }
  for (const std::string_view name : {"_operator::rshift", "_operator::__rshift__"}) {
    add_binary(table, name, on_values<(&onnxwright::operator>>)>);
  }
  add_binary(table, "torch::sym_max", greatest);
  add_binary(table, "torch::sym_min", least);

  add_unary(table, "_operator::neg", negate);
  add_unary(table, "_operator::pos", [](Number a) { return a; });
  add_unary(table, "_operator::abs", absolute);
  add_unary(table, "math::ceil", to_int<ceil>);
  add_unary(table, "math::floor", to_int<floor>);
  add_unary(table, "math::trunc", to_int<trunc>);
  add_unary(table, "builtins::round", to_int<round>);
  add_unary(table, "torch::sym_int", to_int<trunc>);
  add_unary(table, "torch::sym_float", to_float);
  for (const std::string_view name : {"torch::sym_sqrt", "torch::_sym_sqrt"}) {
    add_unary(table, name,
              [](GraphBuilder& builder, Number a) { return sqrt(to_float(builder, a)); });
  }
  add_unary(table, "torch::sym_not",
            [](GraphBuilder& builder, Number a) { return !builder.value(a); });
  table.add("torch::sym_ite(Scalar b, Scalar t, Scalar f) -> Scalar", choose);
  table.add("_operator::getitem(Tensor[] self, SymInt i) -> Tensor", entry)
      .also("aten::getitem")
      .on_parts();
}

}  // namespace onnxwright::lowering
