#pragma once

// Running the lowering that a call has found.

#include <onnxwright/transaction.hpp>

#include "table/resolve.hpp"

namespace onnxwright::aten::binding {

/// Throws, under the `name` that the user gave, if the call has no lowering or that refuses it.
Outcome apply(const Transaction& transaction, std::string_view name, Call&& call);

/// Results as values, with any size or number among them computed.
Value value_of(const Transaction& transaction, const Operand& result);
Values values_of(const Transaction& transaction, const Outcome& outcome);

}  // namespace onnxwright::aten::binding
