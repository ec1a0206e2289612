#pragma once

// Reasoning about conditions on sizes: proofs by cases, and conditions as numbers.

#include <onnxwright/dim.hpp>

namespace onnxwright::algebra {

/// Whether it is a number that can be compared, but with which arithmetic may overflow.
bool is_huge_constant(const Dim& dim);

/// Whether `holds` accepts `sizes` as they are, or else in each case of their symbols being 0, 1 or
/// more. A case in which a size has no value, as in `a//0`, cannot arise. False proves nothing.
bool provable_by_cases(const Shape& sizes, Callback<bool(const Shape&)> holds);

/// 1 where the relation holds and 0 where it does not.
Dim is_less(const Dim& a, const Dim& b);
Dim is_equal(const Dim& a, const Dim& b);

/// `yes` where `condition` is 1, and `no` where it is 0.
Dim choose(const Dim& condition, const Dim& yes, const Dim& no);

}  // namespace onnxwright::algebra
