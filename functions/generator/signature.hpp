#pragma once

// The C++ signatures that follow from PyTorch's schemas.

#include <string>
#include <vector>

#include <onnxwright/aten/table.hpp>

namespace onnxwright::generator {

struct TypedParameter {
  std::string type;
  std::string name;
  /// Empty if there is no default.
  std::string fallback;
  /// How it is handed to the table.
  std::string argument;
};

/// One C++ function, for the overloads that differ only in taking a tensor or a number.
struct TypedOperator {
  std::vector<const aten::Overload*> twins;
  /// Below `onnxwright`, such as `aten::prims`.
  std::string space;
  std::string name;
  std::string result;
  bool takes_builder;
  /// One for each of the schema's. Those that the function goes without have no `type`.
  std::vector<TypedParameter> parameters;
};

/// Where two functions of one name would take the same arguments, the later one loses defaults, or
/// is left out. It can still be called by name. Where a braced list would also suit another
/// overload, one more function makes it mean the list.
std::vector<TypedOperator> typed_operators(const std::vector<aten::Overload>& overloads);

}  // namespace onnxwright::generator
