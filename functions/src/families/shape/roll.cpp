#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {
namespace {

Value roll_axis(Value x, const Dim& shift, std::int64_t axis) {
  const Dim length = x.size(axis);
  // An axis that is empty only at run time must not be divided by.
  const Dim kept = -shift % max(length, 1);
  if (kept == 0) return x;
  const Value rolled =
      concatenated({narrowed(x, axis, kept, length - kept), narrowed(x, axis, 0, kept)}, axis);
  return reshape(rolled, x.shape());
}

Value roll(Value self, const Shape& shifts, const Sizes& dims) {
  if (shifts.size() != std::max<std::size_t>(dims.size(), 1)) {
    throw Error("there are " + std::to_string(shifts.size()) + " shifts for " +
                std::to_string(dims.size()) + " axes");
  }
  if (is_empty(self)) return self;
  if (dims.empty()) return reshape(roll_axis(flattened(self), shifts[0], 0), self.shape());
  for (std::size_t i = 0; i < dims.size(); ++i) self = roll_axis(self, shifts[i], dims[i]);
  return self;
}

}  // namespace

void define_rolls(Table& table) {
  table.add("aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor", roll).on_parts();
}

}  // namespace onnxwright::lowering
