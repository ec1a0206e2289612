#pragma once

// What indexing asks of its arguments. Errors are plain: the public function adds its name.

#include <string_view>

#include <onnxwright/transaction.hpp>

namespace onnxwright::detail {

/// Throws, calling the value `role`, unless its dtype is known to be an integer.
void check_integers(Value value, std::string_view role);

/// Integers as int64, with none wrapped around to a negative number.
Value as_int64(Value integers);

/// The operands as values. Throws unless they are integers, one for each axis of `shape`.
Values index_for_each_axis(GraphBuilder& builder, const Operands& indices, const Shape& shape);

/// The sizes, each no less than 0. Throws if one is provably negative.
Shape checked_bounds(Shape bounds);

/// `x`, with the sizes of `shape`, which has its rank. If one differs, this throws or a run fails.
Value with_checked_shape(Value x, const Shape& shape, std::string_view role);

/// Calls the user's lambda, which must return one value or literal.
Value call_for_value(const Transaction& transaction, PackedBody body, const Values& arguments);

}  // namespace onnxwright::detail
