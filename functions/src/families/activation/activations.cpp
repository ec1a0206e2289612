#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Value softplus(Value self, Scalar beta, Scalar threshold) {
  return in_formula(self, [&](Value x) {
    const Value scaled = x * beta;
    // Past the threshold exp() would overflow, and the function is the identity to working
    // precision.
    return where(scaled > threshold, x, log1p(exp(scaled)) / beta);
  });
}

}  // namespace

void define_activations(Table& table) {
  table.add("aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor", softplus);
}

}  // namespace onnxwright::lowering
