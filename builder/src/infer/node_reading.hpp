#pragma once

// What rules ask of a node again and again, for inputs of which little may be known.

#include <onnxwright/schema.hpp>

namespace onnxwright::detail {

/// The sizes of an input that must have `rank` axes; all unknown if it is absent or has no shape.
Shape shape_of_rank(const Inference& node, std::size_t input, std::size_t rank);

/// The entries of an integer list input, if it is known how many there are.
std::optional<Shape> listed_sizes(const Inference& node, std::size_t input);

/// The element of an integer input that must have just one; unknown if it is absent.
Dim only_element(const Inference& node, std::size_t input);

/// How many entries a list attribute has; 0 if it is absent.
std::int64_t entry_count(const Inference& node, std::string_view attribute);

/// An attribute that must be 1 or more, and is 1 if it is absent.
std::int64_t positive_attribute(const Inference& node, std::string_view name);

/// The better known of two sizes that must be equal. Throws, naming `what`, if they cannot be.
Dim same_size(const Dim& a, const Dim& b, std::string_view what);

/// `shape`, but unknown where libonnx has given output 0 another number. Runtimes then differ, and
/// stating either number would fail ONNX's checker or mislead.
Shape undisputed(const Inference& node, Shape shape);

/// Gives output 0 the shape of input 0.
void keep_shape(Inference& node);

}  // namespace onnxwright::detail
