#pragma once

// libonnx's schemas, behind types that need none of its headers.

#include <string>
#include <string_view>

#include "graph/operator.hpp"

namespace onnxwright::detail {

/// Whether libonnx defines the operators of `domain`.
bool is_standard_domain(std::string_view domain);

/// Throws unless `version` is one that the domain has.
void check_version(std::string_view domain, int version);

/// The operator as of `version`, which lives as long as the program; null if that version lacks it.
const Operator* standard_operator(std::string_view domain, std::string_view name, int version);

/// For an error about `name` at `version`: "; it needs opset 23" if some other version of the
/// operator satisfies `offers`, else nothing.
std::string version_advice(std::string_view domain, std::string_view name, int version,
                           Callback<bool(const Operator&)> offers);

/// For an error: "; did you mean Relu?", or nothing.
std::string spelling_advice(std::string_view domain, std::string_view name);

/// Runs libonnx's inference rule, if the operator has one. Throws `Error` if it rejects the node.
void run_standard_rule(InferenceTask& task);

}  // namespace onnxwright::detail
