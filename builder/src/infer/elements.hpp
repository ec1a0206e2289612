#pragma once

// Reading and stating the elements of the small tensors in which sizes travel.

#include <onnxwright/schema.hpp>

namespace onnxwright::detail {

/// A position in a tensor, with an entry for each axis.
using Index = Sizes;

/// The entries of a list that is the attribute `name` in early opsets and an input in later ones.
/// Some may be unknown. Nothing if the list is absent or of unknown length.
std::optional<std::vector<Dim>> list_of(const Inference& node, std::size_t input,
                                        std::string_view name = {});

/// Whether the first input has a rank, and each later one that is given is a list of known numbers.
bool has_plain_lists(const Inference& node);

/// Throws if a list input is longer than any rank, before libonnx makes an axis for each entry.
void check_list_length(const Inference& node, std::size_t input);

/// A list of axes as positions in [0, rank); nothing unless all are known. Throws if one is out of
/// range or repeated.
std::optional<std::vector<std::size_t>> positions_of(const std::vector<Dim>& axes,
                                                     std::size_t rank);

/// The axes that a list names as for `list_of`; if it is absent, the first `count`.
std::optional<std::vector<std::size_t>> axes_or_first(const Inference& node, std::size_t input,
                                                      std::size_t rank, std::size_t count);

/// An input's element; unknown if it is not followed or the index is out of range.
Dim element_at(const Inference& node, std::size_t input, const Index& index);

/// The same, at an index into a shape that the input is broadcast to.
Dim broadcast_element(const Inference& node, std::size_t input, const Index& index);

/// Visits each index of a shape of numbers, in row-major order.
void for_each_index(const Shape& shape, Callback<void(const Index&)> visit);

/// States an output's elements, if they are followed. One for which `element` throws is unknown:
/// overflow and division by zero are for the run to meet.
void compute_elements(Inference& node, std::size_t output, Callback<Dim(const Index&)> element);

/// States that the first output has the first input's elements, in their order.
void keep_elements(Inference& node);

}  // namespace onnxwright::detail
