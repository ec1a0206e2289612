#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <onnxwright/model.hpp>

namespace onnxwright {

namespace aten {
class Table;
}

/// A name for the symbolic size of an input's axis, and so for every size that shares its symbol.
struct AxisName {
  std::string input;      ///< the name of one of the program's tensor inputs
  std::int64_t axis = 0;  ///< from the end if negative
  std::string name;       ///< a plain name, not an expression
};

/// For `import_pt2`.
struct ImportOptions {
  /// From 18 to 25.
  int opset = default_opset;
  /// Each axis must have been exported as a symbol, not as a fixed or a computed size.
  std::vector<AxisName> dims{};
  /// Makes each buffer that the program changes an input `NAME` and an output `NAME.next`, after
  /// the program's own. Without this, such a program is refused.
  bool state = false;
  /// Keeps each operator as a call of an ONNX function.
  bool functions = false;
  /// Lowerings for operators of the user's own.
  const aten::Table* lowerings = nullptr;
};

/// Reads what `torch.export.save` writes. The model's inputs and outputs are the program's user
/// inputs and outputs, in order. Weights stay in the archive, mapped, until the model is saved.
Model import_pt2(const std::string& path, const ImportOptions& options = {});

}  // namespace onnxwright
