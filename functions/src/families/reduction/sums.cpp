#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Value sum(Value self, const std::optional<Sizes>& dim, bool keepdim, DType dtype) {
  const Value terms = cast(self, sum_dtype(self.dtype(), dtype));
  return sum_over(terms, reduced_axes(dim.value_or(Sizes()), self.rank()), keepdim);
}

}  // namespace

void define_sums(Table& table) {
  table
      .add("aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor",
           [](Value self, DType dtype) { return sum(self, {}, false, dtype); })
      .on_parts();
  table
      .add(
          "aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? "
          "dtype=None) -> Tensor",
          sum)
      .on_parts();
}

}  // namespace onnxwright::lowering
