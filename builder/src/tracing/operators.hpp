#pragma once

// The domains that a builder imports, and the operators that it finds in them.

#include "tracing/state.hpp"

namespace onnxwright::detail {

/// `ai.onnx` under the name that models use for it, which is empty.
std::string_view canonical_domain(std::string_view domain);

/// Throws if the domain is already imported at another version.
void import_domain(State& state, std::string_view domain, int version);

/// The operator at the builder's version of its domain. Throws for a standard domain that lacks it;
/// in any other, an operator that was not defined accepts anything.
const Operator& find_operator(State& state, std::string_view domain, std::string_view name);

/// Makes `op` the builder's operator of its domain and name.
void define_operator(State& state, std::shared_ptr<const Operator> op);

}  // namespace onnxwright::detail
