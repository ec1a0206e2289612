#pragma once

#include <onnxwright/operand.hpp>

namespace onnxwright::aten::binding {

/// One entry of a list, as an operand of its own.
inline Operand operand_of(const Item& item) {
  if (item.value()) return *item.value();
  if (item.number()) return *item.number();
  return item.size() ? Operand(*item.size()) : Operand(*item.text());
}

}  // namespace onnxwright::aten::binding
