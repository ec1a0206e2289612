// Comparisons, tests of a number's kind, and the operators on truth values and bits.

#include "families/adding.hpp"
#include "families/pointwise/elementwise.hpp"

namespace onnxwright::lowering {
namespace {

Value are_equal(const Complex& a, const Complex& b) {
  const Value reals_agree = a.real == b.real;
  return reals_agree & (a.imag == b.imag);
}

Value everywhere(Value condition) { return all_over(condition, axis_range(0, condition.rank())); }

Value equal(GraphBuilder& builder, Value self, Value other) {
  if (self.shape() == other.shape()) return everywhere(self == other);
  if (self.rank() != other.rank()) return builder.constant(false, DType::Bool);
  // The shapes may differ in a run, and the elements that both have must still be comparable.
  const Dim count = min(element_count(self), element_count(other));
  const auto [a, b] = in_common_dtype(self, other);
  const Value first = narrowed(flattened(a), 0, 0, count);
  const Value elements_agree = everywhere(first == narrowed(flattened(b), 0, 0, count));
  return elements_agree & everywhere(op::Shape(a) == b.shape());
}

Value complex_equal(GraphBuilder& builder, const Complex& self, const Complex& other) {
  const Value reals_agree = equal(builder, self.real, other.real);
  return reals_agree & equal(builder, self.imag, other.imag);
}

Value is_nan(Value x) { return isnan(x); }

Value is_infinite(Value x) { return op::IsInf(for_formula(x)); }

Value is_finite(Value x) { return abs(for_formula(x)) < infinity; }

template <Value (*Test)(Value)>
Value in_either_part(const Complex& z) {
  const Value in_real = Test(z.real);
  return in_real | Test(z.imag);
}

Value is_finite_complex(const Complex& z) {
  const Value in_real = is_finite(z.real);
  return in_real & is_finite(z.imag);
}

Value is_within_tolerance(Value error, Value size, double rtol, double atol) {
  if (rtol < 0 || atol < 0) throw Error("the tolerances cannot be negative");
  const Value allowed = size * as_dtype_of(size, rtol) + as_dtype_of(size, atol);
  const Value is_small = error <= allowed;
  return is_small & (error < infinity);
}

Value isclose(Value self, Value other, double rtol, double atol, bool equal_nan) {
  Value is_close = self == other;
  if (equal_nan) {
    const Value is_missing = isnan(self);
    is_close |= is_missing & isnan(other);
  }
  // Large integers that differ may be equal as floats.
  if (rtol == 0 && atol == 0) return is_close;
  const Value reference = as_floating(other);
  const Value error = abs(self - reference);
  return is_close | is_within_tolerance(error, abs(reference), rtol, atol);
}

Value complex_isclose(const Complex& self, const Complex& other, double rtol, double atol,
                      bool equal_nan) {
  Value is_close = are_equal(self, other);
  if (equal_nan) {
    const Value is_missing = in_either_part<is_nan>(self);
    is_close |= is_missing & in_either_part<is_nan>(other);
  }
  const Value error = magnitude(self - other);
  return is_close | is_within_tolerance(error, magnitude(other), rtol, atol);
}

Value truth(Value x) { return converted(x, DType::Bool); }

template <Value (*Connective)(const Operand&, const Operand&)>
void add_logical(Table& table, std::string_view name) {
  const auto lowering = [](Value self, Value other) {
    const Value first = truth(self);
    return Connective(first, truth(other));
  };
  add_binary(table, {name}, lowering).on_complex(lowering);
}

void define_orderings(Table& table) {
  add_binary(table, {"aten::eq.Tensor", "aten::eq.Scalar", "aten::eq", "prims::eq"},
             promoting<operator== >)
      .on_complex(are_equal);
  add_binary(table,
             {"aten::ne.Tensor", "aten::ne.Scalar", "aten::not_equal.Tensor",
              "aten::not_equal.Scalar", "aten::ne", "prims::ne"},
             promoting<operator!= >)
      .on_complex(
          [](const Complex& self, const Complex& other) { return !are_equal(self, other); });
  add_binary(
      table,
      {"aten::lt.Tensor", "aten::lt.Scalar", "aten::less.Tensor", "aten::less.Scalar", "prims::lt"},
      promoting<(operator<)>);
  add_binary(table,
             {"aten::le.Tensor", "aten::le.Scalar", "aten::less_equal.Tensor",
              "aten::less_equal.Scalar", "prims::le"},
             promoting<operator<= >);
  add_binary(table,
             {"aten::gt.Tensor", "aten::gt.Scalar", "aten::greater.Tensor", "aten::greater.Scalar",
              "prims::gt"},
             promoting<(operator>)>);
  add_binary(table,
             {"aten::ge.Tensor", "aten::ge.Scalar", "aten::greater_equal.Tensor",
              "aten::greater_equal.Scalar", "prims::ge"},
             promoting<operator>= >);

  table.add("aten::equal(Tensor self, Tensor other) -> bool", equal).on_complex(complex_equal);
  const std::string closeness =
      "(Tensor self, Tensor other, float rtol=1.0000000000000001e-05, float atol=1e-08, "
      "bool equal_nan=False)";
  table.add("aten::isclose" + closeness + " -> Tensor", isclose).on_complex(complex_isclose);
  table
      .add("aten::allclose" + closeness + " -> bool",
           [](Value self, Value other, double rtol, double atol, bool equal_nan) {
             return everywhere(isclose(self, other, rtol, atol, equal_nan));
           })
      .on_complex(
          [](const Complex& self, const Complex& other, double rtol, double atol, bool equal_nan) {
            return everywhere(complex_isclose(self, other, rtol, atol, equal_nan));
          });
}

void define_kinds(Table& table) {
  add_unary(table, {"aten::isnan"}, is_nan).on_complex(in_either_part<is_nan>);
  add_unary(table, {"aten::isinf"}, is_infinite).on_complex(in_either_part<is_infinite>);
  add_unary(table, {"aten::isfinite", "prims::isfinite"}, is_finite).on_complex(is_finite_complex);
  add_unary(table, {"aten::isposinf"}, [](Value x) { return for_formula(x) == infinity; });
  add_unary(table, {"aten::isneginf"}, [](Value x) { return for_formula(x) == -infinity; });
  add_unary(table, {"aten::isreal"}, [](Value x) {
    return filled(x.builder(), x.shape(), true, DType::Bool);
  }).on_complex([](const Complex& z) { return z.imag == 0; });
}

void define_logic(Table& table) {
  const auto logical_not = [](Value x) { return !truth(x); };
  add_unary(table, {"aten::logical_not"}, logical_not).on_complex(logical_not);
  add_logical<operator&>(table, "aten::logical_and");
  add_logical<operator| >(table, "aten::logical_or");
  add_logical<operator^ >(table, "aten::logical_xor");

  add_unary(table, {"aten::bitwise_not", "prims::bitwise_not"}, [](Value x) { return ~x; });
  add_binary(
      table,
      {"aten::bitwise_and.Tensor", "aten::bitwise_and.Scalar", "aten::bitwise_and.Scalar_Tensor",
       "aten::__and__.Tensor", "aten::__and__.Scalar", "prims::bitwise_and"},
      promoting<operator&>);
  add_binary(
      table,
      {"aten::bitwise_or.Tensor", "aten::bitwise_or.Scalar", "aten::bitwise_or.Scalar_Tensor",
       "aten::__or__.Tensor", "aten::__or__.Scalar", "prims::bitwise_or"},
      promoting<operator| >);
  add_binary(
      table,
      {"aten::bitwise_xor.Tensor", "aten::bitwise_xor.Scalar", "aten::bitwise_xor.Scalar_Tensor",
       "aten::__xor__.Tensor", "aten::__xor__.Scalar", "prims::bitwise_xor"},
      promoting<operator^ >);
  add_binary(table,
             {"aten::bitwise_left_shift.Tensor", "aten::bitwise_left_shift.Tensor_Scalar",
              "aten::bitwise_left_shift.Scalar_Tensor", "aten::__lshift__.Tensor",
              "aten::__lshift__.Scalar", "prims::shift_left"},
             promoting<operator<< >);
  add_binary(table,
             {"aten::bitwise_right_shift.Tensor", "aten::bitwise_right_shift.Tensor_Scalar",
              "aten::bitwise_right_shift.Scalar_Tensor", "aten::__rshift__.Tensor",
              "aten::__rshift__.Scalar", "prims::shift_right_arithmetic"},
             promoting<(operator>>)>);
}

}  // namespace

void define_comparisons(Table& table) {
  define_orderings(table);
  define_kinds(table);
  define_logic(table);
}

}  // namespace onnxwright::lowering
