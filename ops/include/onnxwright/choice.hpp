#pragma once

// Choosing element by element. Both sides are computed; `cond` is the lazy form. Operands
// broadcast, and promote as in PyTorch.

#include <cstdint>

#include <onnxwright/operand.hpp>

namespace onnxwright {

/// `yes` where the bool `condition` holds, else `no`.
Value where(const Operand& condition, const Operand& yes, const Operand& no);

/// One of C++'s six comparisons.
enum class Comparison : std::uint8_t {
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual
};

/// `yes` where `a` compares so with `b`, else `no`.
Value compare_select(const Operand& a, const Operand& b, Comparison comparison,
                     const Operand& yes = 1, const Operand& no = 0);

/// What `min` and `max` give when just one operand is NaN.
enum class NaNs : std::uint8_t {
  Propagate,  ///< NaN, as `torch.minimum`
  Ignore,     ///< the other operand, as `torch.fmin`
};

// Each overload takes a `Value`, so that none competes with those for `Dim`s or with `std::min`.

/// The lesser of each pair of elements.
Value min(Value a, const Operand& b, NaNs nans = NaNs::Propagate);
Value min(const Operand& a, Value b, NaNs nans = NaNs::Propagate);
Value min(Value a, Value b, NaNs nans = NaNs::Propagate, Location where = Location::current());

/// The greater of each pair of elements.
Value max(Value a, const Operand& b, NaNs nans = NaNs::Propagate);
Value max(const Operand& a, Value b, NaNs nans = NaNs::Propagate);
Value max(Value a, Value b, NaNs nans = NaNs::Propagate, Location where = Location::current());

}  // namespace onnxwright
