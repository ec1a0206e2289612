// Operators that give the same elements another shape.

#include <algorithm>

#include "dim/cases.hpp"
#include "dim/simplify.hpp"
#include "infer/elements.hpp"
#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

using algebra::Polynomial;

/// `a / b`, if `a` is `b` times something. Unlike a quotient, that holds where `b` is 0 too.
Dim cofactor(const Dim& a, const Dim& b) {
  if (a.is_unknown() || b.is_unknown() || b == 0) return Dim::unknown();
  const std::optional<Polynomial> quotient = Polynomial(a).divide_exactly(b);
  return quotient ? algebra::simplest(*quotient) : Dim::unknown();
}

Dim product_without(Shape sizes, std::size_t axis) {
  sizes[axis] = 1;
  return product(sizes);
}

std::optional<std::size_t> only_unknown_axis(const Shape& shape) {
  if (std::ranges::count_if(shape, &Dim::is_unknown) != 1) return std::nullopt;
  return std::ranges::find_if(shape, &Dim::is_unknown) - shape.begin();
}

/// One `Reshape`. A symbolic entry of its target may turn out to be either of the markers: -1,
/// which is solved, or 0, which copies the input's size.
struct Reshaping {
  /// Whether no run has -1 at the axis.
  bool is_size(std::size_t axis) const {
    if (target[axis] == -1) return false;
    return provably_at_most(0, target[axis]) || std::ranges::contains(target, Dim(-1));
  }

  bool may_copy(std::size_t axis) const { return zero_copies && axis < input.size(); }

  /// The size of an axis, if its entry alone tells.
  Dim plain_size(std::size_t axis) const {
    const Dim& entry = target[axis];
    if (!is_size(axis)) return Dim::unknown();
    if (!may_copy(axis) || provably_different(entry, 0)) return entry;
    if (entry == 0) return input[axis];
    // The copy of a multiple of 0 is 0.
    return cofactor(input[axis], entry).is_unknown() ? Dim::unknown() : entry;
  }

  /// The sizes that need no cases; nothing if no run can succeed.
  std::optional<Shape> plain_shape() const {
    const auto is_negative = [](const Dim& size) { return provably_less(size, 0); };
    if (std::ranges::any_of(input, is_negative)) return std::nullopt;
    Shape shape;
    shape.reserve(target.size());
    for (std::size_t axis = 0; axis < target.size(); ++axis) {
      if (provably_less(target[axis], -1)) return std::nullopt;
      if (target[axis] == 0 && zero_copies && !may_copy(axis)) return std::nullopt;
      shape.push_back(plain_size(axis));
    }
    const Dim count = product(input);
    if (const auto open = only_unknown_axis(shape); open && target[*open] == -1) {
      const Dim rest = product_without(shape, *open);
      if (rest == 0) return std::nullopt;
      shape[*open] = count / rest;
    }
    return provably_different(count, product(shape)) ? std::nullopt
                                                     : std::optional(std::move(shape));
  }

  /// Whether the axis has `size` in every run that succeeds.
  bool always_gives(std::size_t axis, const Dim& size) const {
    if (size.is_unknown()) return false;
    Shape sizes{size};
    sizes.insert(sizes.end(), target.begin(), target.end());
    sizes.insert(sizes.end(), input.begin(), input.end());
    return algebra::provable_by_cases(sizes, [&](const Shape& at) {
      const auto middle = at.end() - std::ssize(input);
      const Reshaping narrowed{{middle, at.end()}, {at.begin() + 1, middle}, zero_copies};
      const std::optional<Shape> shape = narrowed.plain_shape();
      return !shape || (*shape)[axis] == at.front();
    });
  }

  /// The entry's size unless it is -1.
  Dim entry_or_copy(std::size_t axis) const {
    const Dim& entry = target[axis];
    if (!may_copy(axis)) return entry;
    return max(entry, input[axis] * (1 - (is_size(axis) ? entry : max(entry, -entry))));
  }

  /// The size of the one axis that `shape` leaves unknown, from the element count.
  Dim remaining_size(const Shape& shape, std::size_t axis) const {
    const Dim count = product(input);
    const Dim rest = product_without(shape, axis);
    if (target[axis] == -1) {
      const Dim usual = cofactor(count, product_without(target, axis));
      for (const Dim& guess : {usual, usual * min(1, count)}) {
        if (always_gives(axis, guess)) return guess;
      }
      return rest == 0 ? Dim::unknown() : count / rest;
    }
    if (provably_less(0, rest) && !count.is_unknown()) return count / rest;
    if (is_size(axis)) return entry_or_copy(axis);
    return max(entry_or_copy(axis), count / max(rest, 1));
  }

  /// Fills in what `plain_shape` left unknown, each size as simply as it is true.
  Shape completed(Shape shape) const {
    const auto fill = [&](const auto& size_of) {
      for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis].is_unknown() && target[axis] != -1) shape[axis] = size_of(axis);
      }
    };
    fill([&](std::size_t axis) {
      for (const Dim& guess : {target[axis], max(target[axis], 0)}) {
        if (always_gives(axis, guess)) return guess;
      }
      return Dim::unknown();
    });
    if (!only_unknown_axis(shape)) {
      fill([&](std::size_t axis) { return is_size(axis) ? entry_or_copy(axis) : Dim::unknown(); });
    }
    if (const auto axis = only_unknown_axis(shape)) shape[*axis] = remaining_size(shape, *axis);
    return shape;
  }

  Shape input;
  Shape target;
  bool zero_copies;
};

void check_target(Inference& node) { check_list_length(node, 1); }

[[noreturn]] void refuse(const Shape& input, const Shape& target) {
  throw Error(to_string(product(input)) + " elements do not fill the shape " + to_string(target));
}

void reshape(Inference& node) {
  const auto target = list_of(node, 1, "shape");
  if (!target) return;
  const Reshaping reshaping{
      .input = node.shape(0) ? *node.shape(0) : Shape(target->size(), Dim::unknown()),
      .target = *target,
      .zero_copies = node.int_attribute("allowzero") == 0};
  std::optional<Shape> shape = reshaping.plain_shape();
  if (!shape) refuse(reshaping.input, *target);
  node.set_shape(0, reshaping.completed(std::move(*shape)));
  keep_elements(node);
}

/// Whether the sizes that a 0 does not copy leave a whole number for the -1, as far as they tell.
bool can_solve(Shape input, const Shape& target) {
  Shape rest;
  for (std::size_t axis = 0; axis < target.size(); ++axis) {
    if (target[axis] == 0 && axis < input.size()) {
      input[axis] = 1;
    } else if (target[axis] != -1) {
      rest.push_back(target[axis]);
    }
  }
  const Dim count = product(input);
  const Dim divisor = product(rest);
  return !count.is_constant() || !divisor.is_constant() || divisor == 0 || count % divisor == 0;
}

/// From opset 5, where the target is an input.
void checked_reshape(Inference& node) {
  const Shape* target = node.elements(1);
  const bool is_constant = target && std::ranges::all_of(*target, &Dim::is_constant);
  if (node.version() >= 14 && !is_constant) shape_of_rank(node, 1, 1);
  const auto count_of = [&](int marker) { return std::ranges::count(*target, Dim(marker)); };
  if (target && count_of(-1) > 0) {
    if (count_of(-1) > 1) throw Error("only one size can be -1");
    if (count_of(0) > 0 && node.int_attribute("allowzero") != 0) {
      throw Error("beside a size of 0, -1 could be any size");
    }
    if (node.shape(0) && !can_solve(*node.shape(0), *target)) refuse(*node.shape(0), *target);
  }
  reshape(node);
}

void flatten(Inference& node) {
  if (!node.shape(0)) return node.set_shape(0, Shape(2, Dim::unknown()));
  const std::span<const Dim> sizes = *node.shape(0);
  const std::int64_t axis = node.int_attribute("axis");
  const std::size_t cut = axis == std::ssize(sizes) ? axis : normalize_axis(axis, sizes.size());
  node.set_shape(0, {product(sizes.first(cut)), product(sizes.subspan(cut))});
  keep_elements(node);
}

/// The shape without its axes of size 1, if it is known which those are.
std::optional<Shape> without_ones(Shape shape) {
  std::erase(shape, Dim(1));
  const auto stays = [](const Dim& size) { return provably_different(size, 1); };
  return std::ranges::all_of(shape, stays) ? std::optional(shape) : std::nullopt;
}

std::optional<Shape> squeezed_shape(const Inference& node, const Shape& input) {
  const auto axes = list_of(node, 1, "axes");
  if (!axes) return node.has_input(1) ? std::nullopt : without_ones(input);
  // An empty list means no axes to ONNX, and all of them to ONNX Runtime.
  if (axes->empty()) return without_ones(input) == input ? std::optional(input) : std::nullopt;
  if (axes->size() > input.size()) throw Error("there are more entries than axes");
  const auto positions = positions_of(*axes, input.size());
  if (!positions) return Shape(input.size() - axes->size(), Dim::unknown());
  Shape shape;
  for (std::size_t axis = 0; axis < input.size(); ++axis) {
    if (!std::ranges::contains(*positions, axis)) shape.push_back(input[axis]);
  }
  return shape;
}

void squeeze(Inference& node) {
  if (!node.shape(0)) return;
  node.set_output(0, node.output(0).with_shape(squeezed_shape(node, *node.shape(0))));
  keep_elements(node);
}

void unsqueeze(Inference& node) {
  const auto axes = list_of(node, 1, "axes");
  if (!node.shape(0) || !axes) return;
  Shape shape(node.shape(0)->size() + axes->size(), Dim::unknown());
  if (const auto positions = positions_of(*axes, shape.size())) {
    auto next = node.shape(0)->begin();
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      shape[axis] = std::ranges::contains(*positions, axis) ? 1 : *next++;
    }
  }
  node.set_shape(0, std::move(shape));
  keep_elements(node);
}

constexpr Rule rules[] = {
    {"Flatten", flatten},
    {"Reshape", reshape},
    {"Reshape", checked_reshape, check_target, 5, always},
    {"Squeeze", squeeze},
    {"Unsqueeze", unsqueeze},
};

}  // namespace

std::span<const Rule> reshape_rules() { return rules; }

}  // namespace onnxwright::detail
