// Each combinator is a Loop over the indices within its bounds. A Scan would not let the state
// grow, and ONNX Runtime's fails on a result of symbolic size that folds to a constant.

#include <onnxwright/combinators.hpp>
#include <onnxwright/control_flow.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/reshape.hpp>
#include <onnxwright/schema.hpp>

#include "divisors.hpp"
#include "indexing/checks.hpp"
#include "stacking_loop.hpp"

namespace onnxwright::detail {

namespace {

using Step = Callback<Values(Value position, const Values& state)>;

/// Runs a step for each row-major position within `bounds`. It returns the next state and then an
/// element; the elements are stacked in the shape of the bounds.
Value stack_steps(const Transaction& transaction, const Shape& bounds, const Values& initial,
                  Step step) {
  Value element;
  const auto noting_element = [&](Value position, const Values& state) {
    Values results = step(position, state);
    element = results.back();
    return results;
  };
  const Value count = transaction.builder().value(product(bounds));
  const Value stacked = stacking_loop(transaction, count, initial, noting_element).back();
  if (!element.type().has_shape()) {
    throw Error("the rank of the lambda's result must be known, not " + to_string(element.type()));
  }
  // ONNX Runtime's Loop stacks strings by copying their bytes, and then frees them twice.
  if (element.type().dtype() == DType::String) throw Error("the lambda cannot return strings");
  // The element's own sizes also hold after no steps, where the loop's do not.
  const bool has_steps = provably_less(0, product(bounds));
  Shape shape = bounds;
  for (std::int64_t axis = 0; axis < element.rank(); ++axis) {
    const Dim size = has_steps ? element.size(axis) : with_nonzero_divisors(element.size(axis));
    shape.push_back(transaction.builder().can_compute(size) ? size : stacked.size(axis + 1));
  }
  return reshape(stacked, shape);
}

/// The indices within `bounds` of a row-major position.
Values unflatten_index(Value position, const Shape& bounds) {
  Values indices(bounds.size());
  for (std::size_t axis = bounds.size(); axis-- > 1;) {
    const Dim size = max(bounds[axis], 1);
    indices[axis] = op::Mod(position, size);
    position = op::Div(position, size);
  }
  if (!bounds.empty()) indices[0] = position;
  return indices;
}

/// `element` at each index within `bounds`.
Value stack(const Transaction& transaction, const Shape& bounds,
            Callback<Value(const Values&)> element) {
  return stack_steps(transaction, bounds, {}, [&](Value position, const Values&) {
    return Values{element(unflatten_index(position, bounds))};
  });
}

/// The first of the axes that an argument goes along.
std::size_t first_axis(const Mapped& argument) {
  return argument.axis ? normalize_axis(*argument.axis, argument.value.rank()) : 0;
}

Shape bounds_of(const Mapped& argument) {
  return argument.axis ? Shape{argument.value.size(*argument.axis)} : argument.value.shape();
}

Mapped with_checked_bounds(Mapped argument, const Shape& bounds) {
  if (bounds_of(argument).size() != bounds.size()) {
    throw Error("the arguments' bounds differ, " + to_string(bounds) + " and " +
                to_string(bounds_of(argument)));
  }
  Shape shape = argument.value.shape();
  for (std::size_t i = 0; i < bounds.size(); ++i) shape[first_axis(argument) + i] = bounds[i];
  argument.value = with_checked_shape(argument.value, shape, "an argument");
  return argument;
}

Value take(const Mapped& argument, std::span<const Value> indices) {
  Value part = argument.value;
  for (const Value at : indices) part = op::Gather(part, at, {.axis = first_axis(argument)});
  return part;
}

GraphBuilder& builder_of(std::string_view function, const std::vector<Mapped>& arguments,
                         Location where) {
  const Operand first =
      arguments.empty() ? Operand(none, where) : Operand(arguments[0].value, where);
  return Transaction(function, {&first}).builder();
}

/// The state before the first element. Without a `start` it only has to have the right type.
Value initial_state(GraphBuilder& builder, const Operand& start, Value elements) {
  if (start.is_absent()) {
    return broadcast(op::CastLike(builder.constant(0), elements),
                     {elements.shape().begin() + 1, elements.shape().end()});
  }
  if (start.value() || start.tensor() || start.weight()) return builder.value(start);
  const Operand like = elements;
  const DType dtype = result_type({&start, &like});
  if (dtype == DType::Unknown) throw Error("a literal start needs the elements' dtype to be known");
  return builder.value(start, dtype);
}

}  // namespace

Value map(const std::vector<Mapped>& arguments, PackedBody body, Location where) {
  const Transaction transaction(builder_of("map", arguments, where), where);
  return transaction.naming("map", [&] {
    const Shape bounds = bounds_of(arguments[0]);
    std::vector<Mapped> checked = arguments;
    for (Mapped& argument : checked) argument = with_checked_bounds(argument, bounds);
    const auto element = [&](const Values& indices) {
      Values parts;
      for (const Mapped& argument : checked) parts.push_back(take(argument, indices));
      return call_for_value(transaction, body, parts);
    };
    return stack(transaction, bounds, element);
  });
}

Value outer_map(const std::vector<Mapped>& arguments, PackedBody body, Location where) {
  const Transaction transaction(builder_of("outer_map", arguments, where), where);
  return transaction.naming("outer_map", [&] {
    Shape bounds;
    for (const Mapped& argument : arguments) {
      for (const Dim& bound : bounds_of(argument)) bounds.push_back(bound);
    }
    const auto element = [&](std::span<const Value> indices) {
      Values parts;
      for (const Mapped& argument : arguments) {
        const std::size_t count = bounds_of(argument).size();
        parts.push_back(take(argument, indices.first(count)));
        indices = indices.subspan(count);
      }
      return call_for_value(transaction, body, parts);
    };
    return stack(transaction, bounds, element);
  });
}

Value index_scan(GraphBuilder& builder, const Shape& bounds, PackedBody element,
                 Callback<Value(Value, Value)> combine, Callback<Value(Value)> emit,
                 const Operand& start, Location where) {
  const Transaction transaction(builder, where);
  return transaction.naming("index_scan", [&] {
    const Shape shape = checked_bounds(bounds);
    // The elements come first, because the state's type may have to follow theirs.
    const Value elements = stack(transaction, {product(shape)}, [&](const Values& position) {
      return call_for_value(transaction, element, unflatten_index(position[0], shape));
    });
    const auto step = [&](Value position, const Values& state) {
      const Value current = op::Gather(elements, position);
      const auto combined = [&] { return transaction.call_back(combine, state[0], current); };
      const Value next = start.is_absent()
                             ? cond(
                                   op::Equal(position, 0), [&] { return current; }, combined)
                             : combined();
      return Values{next, transaction.call_back(emit, next)};
    };
    return stack_steps(transaction, shape, {initial_state(builder, start, elements)}, step);
  });
}

}  // namespace onnxwright::detail
