#pragma once

// NumPy's indexing: `x[::-1, None, -1]` is `index(x, {Slice{.step = -1}, new_axis, -1})`.

#include <concepts>
#include <initializer_list>
#include <variant>
#include <vector>

#include <onnxwright/operand.hpp>

namespace onnxwright {

/// Python's `start:stop:step`. Each part is an integer, a `Dim`, an integer scalar value or `none`.
/// A negative bound counts from the end, and one beyond either end is clamped.
struct Slice {
  Operand start = none;  ///< by default the end at which the step begins
  Operand stop = none;   ///< excluded; by default past the other end
  Operand step = none;   ///< by default 1; negative to go backward
};

/// Adds an axis of size 1.
inline constexpr struct NewAxis {
} new_axis;

/// Stands for the axes that the other entries leave.
inline constexpr struct Ellipsis {
} ellipsis;

/// One entry of a subscript: a slice, `new_axis`, `ellipsis`, or an operand of integers or bools.
class Index {
 public:
  /// Implicit, so that a braced subscript can mix the sorts.
  Index(Slice slice);
  Index(NewAxis);
  Index(Ellipsis);
  /// An array of positions or a mask, written in braces.
  Index(std::initializer_list<Item> list);

  /// One position, which drops its axis; an array of positions; or a mask of bools.
  template <std::convertible_to<Operand> T>
  Index(const T& positions) : content_(std::in_place_type<Operand>, positions) {}

  /// Each is null unless the entry is of that sort.
  const Slice* slice() const { return std::get_if<Slice>(&content_); }
  const Operand* operand() const { return std::get_if<Operand>(&content_); }

  /// Whether the entry is that marker; `slice` and `operand` are then both null.
  bool is_new_axis() const { return std::holds_alternative<NewAxis>(content_); }
  bool is_ellipsis() const { return std::holds_alternative<Ellipsis>(content_); }

 private:
  std::variant<NewAxis, Ellipsis, Slice, Operand> content_;
};

/// `x[subscript]`, with NumPy's elements and shape. An index out of range is an error here if that
/// can be proved, and else fails the run. Only arrays and masks need the dtype and rank of `x`.
Value index(Value x, const std::vector<Index>& subscript, Location where = Location::current());

}  // namespace onnxwright
