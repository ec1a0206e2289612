#pragma once

#include <onnxwright/transaction.hpp>

namespace onnxwright::detail {

/// Runs `step(i, state)` for each `i` in [0, count). It returns the next state, and then results to
/// stack. After no steps, a stack has 0 for each size that is not a constant.
Values stacking_loop(const Transaction& transaction, const Operand& count, const Values& initial,
                     Callback<Values(Value, const Values&)> step);

}  // namespace onnxwright::detail
