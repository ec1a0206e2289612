#pragma once

// What `onnxwright ops` and `onnxwright functions` do.

#include <ostream>
#include <string>
#include <vector>

#include <onnxwright/model.hpp>

namespace onnxwright::command {

/// The schema of each overload whose name matches a regular expression.
void print_overloads(const std::string& pattern, std::ostream& out);

/// A model that holds the named lowerings as functions. Each of `settings`, such as `dim=-1` or
/// `self=float16[n, 3]`, is an argument of those that have such a parameter.
Model function_library(const std::vector<std::string>& names,
                       const std::vector<std::string>& settings, int opset);

}  // namespace onnxwright::command
