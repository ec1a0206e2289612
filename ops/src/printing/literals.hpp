#pragma once

// Constants and attributes as they would be written in a program.

#include <optional>
#include <string>

#include <onnxwright/attribute.hpp>

namespace onnxwright::printing {

/// The contents of a value that was written as a literal, as opposed to a named weight or a result.
std::optional<Tensor> literal_of(Value value);

/// `2`, `0.1`, `"text"`, `{1, 2}`; nothing for a tensor too large to be read so.
std::optional<std::string> literal_text(const Tensor& tensor);

/// `{.axis = -1, .keepdims = 0}`
std::string attributes_text(const Attributes& attributes);

}  // namespace onnxwright::printing
