#pragma once

#include <string>

#include <onnxwright/value.hpp>

namespace onnxwright {

/// How the value is computed from inputs, weights and literals, in C++'s syntax: `(x + 1) * x`.
/// A part that is long, or repeated and not short, is defined first under its value's name, a line
/// each, so the text grows in proportion to the graph.
std::string to_expression(Value value, Location where = Location::current());

}  // namespace onnxwright
