#include <onnxwright/aten/argument.hpp>

namespace onnxwright::aten {

Argument::Argument(Operand operand) : Operand(std::move(operand)) {}

Argument::Argument(const Values& tensors, Location where)
    : Operand(std::vector<Item>(tensors.begin(), tensors.end()), where) {}

Argument::Argument(DType dtype, Location where)
    : Operand(dtype == DType::Unknown ? Operand(none, where) : Operand(to_string(dtype), where)),
      dtype_(dtype) {}

Argument::Argument(std::string_view text, Location where) : Operand(std::string(text), where) {}

}  // namespace onnxwright::aten
