#pragma once

// Branches and loops from lambdas, which may capture outer values. Each lambda is traced, not run
// for each step. State is one value or several; it keeps its dtypes and ranks, while its sizes may
// change, except in `scan`.

#include <cstdint>
#include <utility>

#include <onnxwright/callback.hpp>
#include <onnxwright/operand.hpp>

namespace onnxwright {

/// Runs one of two branches, by a bool of one element. A literal takes the other branch's dtype.
Value cond(const Operand& condition, Callback<Operand()> yes, Callback<Operand()> no);
Values cond(const Operand& condition, Callback<Values()> yes, Callback<Values()> no);

/// Runs `state = body(i, state)` for each int64 `i` in [0, count).
Value for_loop(const Operand& count, const Operand& initial, Callback<Value(Value, Value)> body);
Values for_loop(const Operand& count, const Operands& initial,
                Callback<Values(Value, const Values&)> body);

/// Runs `state = body(state)` for as long as `condition(state)` holds, which is tested first.
Value while_loop(const Operand& initial, Callback<Value(Value)> condition,
                 Callback<Value(Value)> body);
Values while_loop(const Operands& initial, Callback<Value(const Values&)> condition,
                  Callback<Values(const Values&)> body);

/// Which way `scan` goes through its inputs.
struct ScanOptions {
  /// The axis of the inputs to go along.
  std::int64_t axis = 0;
  /// Goes from the last slice to the first. Each result stays in its slice's place.
  bool reverse = false;
};

/// Runs `{state, result} = body(state, slice)` for each slice of `input`, of which there may be
/// none. Returns the last state, and the results stacked along a new first axis.
std::pair<Value, Value> scan(const Operand& initial, const Operand& input,
                             Callback<std::pair<Value, Value>(Value, Value)> body,
                             const ScanOptions& options = {});
std::pair<Values, Values> scan(
    const Operands& initial, const Operands& inputs,
    Callback<std::pair<Values, Values>(const Values&, const Values&)> body,
    const ScanOptions& options = {});

}  // namespace onnxwright
