#include <algorithm>
#include <numeric>

#include <onnxwright/control_flow.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/schema.hpp>
#include <onnxwright/transaction.hpp>

#include "divisors.hpp"
#include "stacking_loop.hpp"

namespace onnxwright {

namespace {

template <class List>
List joined(List front, const List& back) {
  front.insert(front.end(), back.begin(), back.end());
  return front;
}

std::pair<Values, Values> split(const Values& values, std::size_t count) {
  return {{values.begin(), values.begin() + count}, {values.begin() + count, values.end()}};
}

Values values_of(GraphBuilder& builder, const Operands& operands) {
  Values values;
  for (const Operand& operand : operands) values.push_back(builder.value(operand));
  return values;
}

/// The state's inputs in a body. Their sizes are left open until the builder proves them invariant.
std::vector<Parameter> state_parameters(const Values& state) {
  std::vector<Parameter> parameters;
  for (const Value value : state) {
    parameters.emplace_back("state",
                            value.type().with_sizes([](const Dim&) { return Dim::unknown(); }));
  }
  return parameters;
}

Values checked_state(const Transaction& transaction, Values next, std::size_t count) {
  if (next.size() == count) return next;
  transaction.fail("the body returns " + std::to_string(next.size()) + " values for a state of " +
                   std::to_string(count));
}

/// A tensor of one element as a scalar, which is what `Loop` takes.
Value as_scalar(Value value) {
  return value.type().has_shape() && value.rank() > 0 ? op::Reshape(value, {}) : value;
}

template <class Branch>
Subgraph branch(GraphBuilder& builder, const char* name, const Branch& trace) {
  return builder.subgraph({.name = name}, [&](GraphBuilder&) { return trace(); });
}

/// `step` gives the next condition, and the next state followed by any results to stack.
using LoopStep =
    Callback<std::pair<Value, Values>(Value index, Value goes_on, const Values& state)>;

Values loop(const Transaction& transaction, const Operand& count, const Operand& starts,
            const Values& initial, LoopStep step) {
  const std::vector<Parameter> counters{{"index", DType::Int64, {}}, {"goes_on", DType::Bool, {}}};
  const Subgraph body = transaction.builder().subgraph(
      {.name = "loop_body", .inputs = joined(counters, state_parameters(initial))},
      [&](GraphBuilder&, const Values& inputs) {
        const auto [goes_on, next] = step(inputs[0], inputs[1], split(inputs, 2).second);
        return joined({goes_on}, next);
      });
  return op::Loop(count, starts, initial, {.body = body});
}

using ScanBody = Callback<std::pair<Values, Values>(const Values&, const Values&)>;

Value with_axis_first(Value input, std::int64_t axis) {
  Sizes order(input.rank());
  std::iota(order.begin(), order.end(), 0);
  const auto moved = order.begin() + normalize_axis(axis, order.size());
  std::rotate(order.begin(), moved, moved + 1);
  return order.front() == 0 ? input : op::Transpose(input, {.perm = order});
}

Values plain_scan(const Transaction& transaction, const Values& initial, Values inputs,
                  ScanBody body, const ScanOptions& options) {
  std::vector<Parameter> parameters = state_parameters(initial);
  Sizes axes;
  for (Value& input : inputs) {
    Type type = input.type();
    axes.push_back(type.has_shape() ? 0 : options.axis);
    if (type.has_shape()) {
      // ONNX Runtime's Scan would transpose it too, but dies doing so if it is empty.
      input = with_axis_first(input, options.axis);
      type = type.with_shape(Shape(input.shape().begin() + 1, input.shape().end()));
    }
    parameters.emplace_back("slice", type);
  }
  std::size_t result_count = 0;
  const Subgraph graph = transaction.builder().subgraph(
      {.name = "scan_body", .inputs = parameters}, [&](GraphBuilder&, const Values& arguments) {
        const auto [state, slices] = split(arguments, initial.size());
        const auto [next, results] = transaction.call_back(body, state, slices);
        result_count = results.size();
        return joined(checked_state(transaction, next, initial.size()), results);
      });

  op::ScanAttributes attributes{.body = graph, .num_scan_inputs = inputs.size()};
  if (axes != Sizes(inputs.size(), 0)) attributes.scan_input_axes = axes;
  if (options.reverse) attributes.scan_input_directions = Sizes(inputs.size(), 1);
  if (options.reverse && result_count > 0)
    attributes.scan_output_directions = Sizes(result_count, 1);
  return op::Scan(joined(initial, inputs), attributes);
}

/// What a scan of no slices stacks: nothing, in the shape that `stacked` says its results have.
Value no_results(GraphBuilder& builder, const Type& stacked, const Dim& length) {
  Shape shape = stacked.shape();
  shape.front() = length;
  for (Dim& size : shape) {
    size = detail::with_nonzero_divisors(size);
    if (!builder.can_compute(size)) size = 0;
  }
  return op::Expand(builder.constant(stacked.dtype() == DType::String ? Operand("") : Operand(1),
                                     stacked.dtype()),
                    shape);
}

/// The same where the results' dtypes or ranks are not known: the body runs on one slice of zeros,
/// and nothing of its results is kept.
Values no_results(const Transaction& transaction, const Values& state, Values inputs, ScanBody body,
                  const ScanOptions& options) {
  for (Value& input : inputs) input = op::Pad(input, {0, 1}, none, {options.axis});
  Values results =
      split(plain_scan(transaction, state, inputs, body, options), state.size()).second;
  for (Value& result : results) result = op::Slice(result, {0}, {0});
  return results;
}

}  // namespace

Value cond(const Operand& condition, Callback<Operand()> yes, Callback<Operand()> no) {
  const Transaction transaction("cond", {&condition});
  GraphBuilder& builder = transaction.builder();

  struct Traced {
    Subgraph graph;
    Operand result = none;
    DType dtype = DType::Unknown;
  };
  const auto trace = [&](const char* name, Callback<Operand()> body) {
    Traced traced;
    traced.graph = branch(builder, name, [&] {
      traced.result = transaction.call_back(body);
      const Value value = builder.value(traced.result);
      traced.dtype = value.type().dtype();
      return value;
    });
    return traced;
  };
  Traced first = trace("then", yes);
  Traced second = trace("else", no);

  // A literal needs none of its branch's nodes, so that branch can be made anew.
  const auto is_literal = [](const Traced& traced) {
    return !traced.result.weight() && !traced.result.first_value().has_value();
  };
  DType dtype = is_literal(first) ? second.dtype : first.dtype;
  if (is_literal(first) && is_literal(second)) dtype = result_type({&first.result, &second.result});
  for (Traced* traced : {&first, &second}) {
    if (!is_literal(*traced) || traced->dtype == dtype) continue;
    if (dtype == DType::Unknown)
      transaction.fail("cond: a literal branch needs the other's dtype, which is not known");
    traced->graph = branch(builder, traced == &first ? "then" : "else",
                           [&] { return builder.value(traced->result, dtype); });
  }
  return op::If(condition, {.else_branch = second.graph, .then_branch = first.graph})[0];
}

Values cond(const Operand& condition, Callback<Values()> yes, Callback<Values()> no) {
  const Transaction transaction("cond", {&condition});
  const Subgraph first =
      branch(transaction.builder(), "then", [&] { return transaction.call_back(yes); });
  const Subgraph second =
      branch(transaction.builder(), "else", [&] { return transaction.call_back(no); });
  return op::If(condition, {.else_branch = second, .then_branch = first});
}

Values detail::stacking_loop(const Transaction& transaction, const Operand& count,
                             const Values& initial, Callback<Values(Value, const Values&)> step) {
  return loop(transaction, count, true, initial,
              [&](Value index, Value goes_on, const Values& state) {
                return std::pair(goes_on, step(index, state));
              });
}

Value for_loop(const Operand& count, const Operand& initial, Callback<Value(Value, Value)> body) {
  return for_loop(count, Operands{initial}, [&](Value index, const Values& state) {
    return Values{body(index, state[0])};
  })[0];
}

Values for_loop(const Operand& count, const Operands& initial,
                Callback<Values(Value, const Values&)> body) {
  const Transaction transaction("for_loop", joined({count}, initial));
  GraphBuilder& builder = transaction.builder();
  Value steps = as_scalar(count.value() ? *count.value() : builder.value(count, DType::Int64));
  if (!is_floating(steps.type().dtype())) steps = cast(steps, DType::Int64);
  const auto step = [&](Value index, const Values& state) {
    return checked_state(transaction, transaction.call_back(body, index, state), state.size());
  };
  return detail::stacking_loop(transaction, steps, values_of(builder, initial), step);
}

Value while_loop(const Operand& initial, Callback<Value(Value)> condition,
                 Callback<Value(Value)> body) {
  return while_loop(
      Operands{initial}, [&](const Values& state) { return condition(state[0]); },
      [&](const Values& state) { return Values{body(state[0])}; })[0];
}

Values while_loop(const Operands& initial, Callback<Value(const Values&)> condition,
                  Callback<Values(const Values&)> body) {
  const Transaction transaction("while_loop", initial);
  const auto holds = [&](const Values& state) {
    return as_scalar(transaction.call_back(condition, state));
  };
  const Values first = values_of(transaction.builder(), initial);
  return loop(transaction, none, holds(first), first, [&](Value, Value, const Values& state) {
    const Values next = transaction.call_back(body, state);
    return std::pair(holds(checked_state(transaction, next, state.size())), next);
  });
}

std::pair<Value, Value> scan(const Operand& initial, const Operand& input,
                             Callback<std::pair<Value, Value>(Value, Value)> body,
                             const ScanOptions& options) {
  const auto [last, stacked] = scan(
      Operands{initial}, Operands{input},
      [&](const Values& state, const Values& slices) {
        const auto [next, result] = body(state[0], slices[0]);
        return std::pair(Values{next}, Values{result});
      },
      options);
  return {last[0], stacked[0]};
}

std::pair<Values, Values> scan(const Operands& initial, const Operands& inputs, ScanBody body,
                               const ScanOptions& options) {
  const Transaction transaction("scan", joined(initial, inputs));
  if (inputs.empty()) transaction.fail("scan: it needs an input");
  GraphBuilder& builder = transaction.builder();
  const Values state = values_of(builder, initial);
  const Values scanned = values_of(builder, inputs);
  const Dim length = scanned[0].type().has_shape()
                         ? scanned[0].size(options.axis)
                         : max(builder.dim(op::Gather(op::Shape(scanned[0]), options.axis)), 0);
  if (provably_less(0, length))
    return split(plain_scan(transaction, state, scanned, body, options), state.size());

  // ONNX Runtime's Scan fails on an empty input, so that case gets a branch of its own.
  std::vector<Type> stacked;
  const Subgraph some = branch(builder, "scan", [&] {
    const Values outputs = plain_scan(transaction, state, scanned, body, options);
    for (const Value result : split(outputs, state.size()).second) stacked.push_back(result.type());
    return outputs;
  });
  const Subgraph empty = branch(builder, "empty_scan", [&] {
    const auto is_known = [](const Type& type) { return type.is_typed() && type.has_shape(); };
    if (!std::ranges::all_of(stacked, is_known))
      return joined(state, no_results(transaction, state, scanned, body, options));
    Values outputs = state;
    for (const Type& type : stacked) outputs.push_back(no_results(builder, type, length));
    return outputs;
  });
  return split(
      op::If(op::Equal(builder.value(length), 0), {.else_branch = some, .then_branch = empty}),
      state.size());
}

}  // namespace onnxwright
