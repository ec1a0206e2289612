#pragma once

// What the generator needs to know of each operator, across the opsets that `op::` serves.

#include <string>
#include <vector>

namespace onnxwright::generator {

struct Port {
  std::string name;  // as a C++ identifier
  bool optional = false;
  bool variadic = false;
};

struct AttributeEntry {
  std::string name;
  std::string description;
  bool required = false;
};

struct OperatorEntry {
  std::string domain;
  std::string name;
  std::string summary;
  std::string availability;
  std::vector<std::string> constraints;
  std::vector<Port> inputs;
  std::vector<Port> outputs;
  std::vector<AttributeEntry> attributes;  // by name
};

/// Every operator of `ai.onnx` and then of `ai.onnx.ml`, by name. Each line of `summaries_path` is
/// an operator's name and a sentence; throws if an operator has none.
std::vector<OperatorEntry> read_catalog(const std::string& summaries_path);

}  // namespace onnxwright::generator
