#pragma once

#include <string_view>

#include <onnxwright/dim.hpp>

namespace onnxwright::pt2 {

/// Reads an integer expression in sympy's `srepr` form, such as
/// `FloorDiv(Symbol('s0', integer=True), Integer(2))`. It is `Dim::unknown()` if it has a function
/// that `Dim` lacks.
Dim parse_srepr(std::string_view text, Callback<Dim(const std::string& name)> symbol);

}  // namespace onnxwright::pt2
