// The greatest and least elements, and their positions.

#include "families/reduction/arguments.hpp"

namespace onnxwright::lowering {
namespace {

using Reduction = Value (*)(Value, const Sizes&, bool);
using Search = Value (*)(Value, std::int64_t, bool);

template <Reduction ExtremeOver>
Value extreme(Value self, Dims dim, bool keepdim) {
  const Sizes axes = axes_of(self, dim);
  require_elements(self, axes);
  return ExtremeOver(self, axes, keepdim);
}

template <Search PositionOf>
Value position(Value self, std::optional<std::int64_t> dim, bool keepdim) {
  if (dim) return PositionOf(self, *dim, keepdim);
  const Value offset = PositionOf(flattened(self), 0, false);
  return keepdim ? reshape(offset, Shape(self.rank(), 1)) : offset;
}

std::pair<Value, Value> aminmax(Value self, Dims dim, bool keepdim) {
  return {extreme<min_over>(self, dim, keepdim), extreme<max_over>(self, dim, keepdim)};
}

/// `name` is `max` or `min`.
template <Reduction ExtremeOver, Search PositionOf>
void add_extreme(Table& table, const std::string& name) {
  table.add("aten::" + name + "(Tensor self) -> Tensor",
            [](Value self) { return extreme<ExtremeOver>(self, {}, false); });
  table.add("aten::" + name +
                ".dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)",
            [](Value self, std::int64_t dim, bool keepdim) {
              return std::pair{extreme<ExtremeOver>(self, Sizes{dim}, keepdim),
                               PositionOf(self, dim, keepdim)};
            });
  table.add("aten::a" + name + "(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor",
            extreme<ExtremeOver>);
  table.add("aten::arg" + name + "(Tensor self, int? dim=None, bool keepdim=False) -> Tensor",
            position<PositionOf>);
  table.add(
      "prims::a" + name + "(Tensor inp, int[]? dims, *, ScalarType? output_dtype=None) -> Tensor",
      [](Value inp, Dims dims, DType dtype) {
        return cast(extreme<ExtremeOver>(inp, dims, false), dtype_or(dtype, inp.dtype()));
      });
}

}  // namespace

void define_extremes(Table& table) {
  add_extreme<max_over, position_of_max>(table, "max");
  add_extreme<min_over, position_of_min>(table, "min");
  table
      .add(
          "aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor "
          "max)",
          aminmax)
      .also("aten::_aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)");
  table.add("aten::_aminmax(Tensor self) -> (Tensor, Tensor)",
            [](Value self) { return aminmax(self, {}, false); });
}

}  // namespace onnxwright::lowering
