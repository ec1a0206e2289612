#include <onnxwright/onnxwright.hpp>

#include "workloads.hpp"

namespace bench {

using namespace onnxwright;

namespace {

/// Six nodes, with a constant that differs from one use to the next.
Value step(Value x, Value y, std::int64_t use) {
  const Value opening = op::Sigmoid(op::Add(x, y));
  const Value update = op::Mul(op::Tanh(y), static_cast<double>(use + 2));
  return op::Sub(op::Mul(opening, x), update);
}

Function step_function(std::int64_t use) {
  return build_function(
      {.domain = "bench", .name = "Step" + std::to_string(use), .inputs = {"x", "y"}},
      [&](GraphBuilder&, Value x, Value y) { return step(x, y, use); });
}

/// Applies `next` over and over, in turn to inputs of several shapes.
Model repeated(std::int64_t uses, Callback<Value(GraphBuilder&, Value, Value, std::int64_t)> next) {
  constexpr std::int64_t shape_count = 8;
  GraphBuilder g("features");
  Values inputs;
  for (std::int64_t i = 0; i < shape_count; ++i) {
    inputs.push_back(g.input("x" + std::to_string(i), DType::Float32, {"batch", i + 2}));
  }
  Values states = inputs;
  for (std::int64_t use = 0; use < uses; ++use) {
    Value& state = states[use % shape_count];
    state = next(g, state, inputs[use % shape_count], use);
  }
  for (std::int64_t i = 0; i < shape_count; ++i) g.output("y" + std::to_string(i), states[i]);
  return g.finish();
}

Model branches(std::int64_t uses) {
  return repeated(uses, [](GraphBuilder&, Value x, Value y, std::int64_t use) {
    return cond(
        op::Less(op::ReduceSum(x, {.keepdims = 0}), 0), [&] { return step(x, y, use); },
        [&] { return step(y, x, use); });
  });
}

Model loops(std::int64_t uses) {
  return repeated(uses, [](GraphBuilder&, Value x, Value y, std::int64_t use) {
    return for_loop(3, x, [&](Value, Value state) { return step(state, y, use); });
  });
}

Model functions(std::int64_t uses) {
  return repeated(uses, [](GraphBuilder& g, Value x, Value, std::int64_t use) {
    g.include(step_function(use));
    return x;
  });
}

/// Only the first call of a function with some types has to infer its body.
Model first_calls(std::int64_t uses) {
  return repeated(uses, [](GraphBuilder& g, Value x, Value y, std::int64_t use) {
    return g.call(step_function(use), {x, y})[0];
  });
}

Model calls(std::int64_t uses) {
  const Function function = step_function(0);
  return repeated(uses, [&](GraphBuilder& g, Value x, Value y, std::int64_t) {
    return g.call(function, {x, y})[0];
  });
}

Model inlined_calls(std::int64_t uses) {
  const Function function = step_function(0);
  return repeated(uses, [&](GraphBuilder& g, Value x, Value y, std::int64_t) {
    return g.call_inline(function, {x, y})[0];
  });
}

constexpr Workload all[] = {{"cond", branches},
                            {"for_loop", loops},
                            {"build_function", functions},
                            {"build_and_call", first_calls},
                            {"call", calls},
                            {"call_inline", inlined_calls}};

}  // namespace

std::span<const Workload> features() { return all; }

}  // namespace bench
