#pragma once

// What the products share, and what the layers that are made of them use.

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// `input @ weight.T + bias`.
Value linear(Value input, Value weight, OptionalValue bias);

/// The complex lowering of a `complex_product`, whose other parameters are `Options`.
template <auto Product, class... Options>
Complex complex_form(const Complex& a, const Complex& b, Options... options) {
  return complex_product(a, b, [&](Value x, Value y) { return Product(x, y, options...); });
}

/// Throws, calling `x` by its `role`, if it is known to have another rank.
void expect_rank(Value x, std::int64_t rank, std::string_view role);

}  // namespace onnxwright::lowering
