#include <onnxwright/aten.hpp>
#include <onnxwright/aten/memory.hpp>
#include <onnxwright/onnxwright.hpp>

#include "workloads.hpp"

namespace bench {

using namespace onnxwright;

namespace {

using Step = Callback<Value(GraphBuilder&, Value, std::int64_t)>;

Model stepped(std::int64_t steps, Step step) {
  GraphBuilder g("stress");
  Value x = g.input("x", DType::Float32, {"n", 4});
  for (std::int64_t i = 0; i < steps; ++i) x = step(g, x, i);
  g.output("y", x);
  return g.finish();
}

Model chain(std::int64_t steps) {
  return stepped(steps, [](GraphBuilder&, Value x, std::int64_t) { return op::Tanh(x); });
}

Model constants(std::int64_t steps) {
  return stepped(steps, [](GraphBuilder&, Value x, std::int64_t i) { return x + (i + 0.5); });
}

/// Tensors that differ only in their last element, which a hash of their start would not tell.
Model like_tensors(std::int64_t steps) {
  return stepped(steps, [](GraphBuilder&, Value x, std::int64_t i) {
    std::vector<float> table(64);
    table.back() = static_cast<float>(i);
    return op::Add(x, op::ReduceMax(op::Mul(op::ReduceMax(x), Tensor(table))));
  });
}

Model scopes(std::int64_t steps) {
  return stepped(steps, [](GraphBuilder& g, Value x, std::int64_t i) {
    const Scope scope = g.scope("layers." + std::to_string(i), "Layer");
    return op::Tanh(x);
  });
}

Function adding(std::int64_t number, const Function* inner) {
  return build_function({.domain = "bench", .name = "F" + std::to_string(number), .inputs = {"x"}},
                        [&](GraphBuilder& f, Value x) {
                          return op::Add(inner ? f.call(*inner, {x})[0] : x, number + 1);
                        });
}

Model functions(std::int64_t steps) {
  return stepped(steps, [](GraphBuilder& g, Value x, std::int64_t i) {
    return g.call(adding(i, nullptr), {x})[0];
  });
}

/// Each function calls the one before it.
Model nested_functions(std::int64_t depth) {
  Function outer = adding(0, nullptr);
  for (std::int64_t i = 1; i < depth; ++i) outer = adding(i, &outer);
  return stepped(1, [&](GraphBuilder& g, Value x, std::int64_t) { return g.call(outer, {x})[0]; });
}

Value in_branches(Value x, std::int64_t depth) {
  if (depth == 0) return x;
  return cond(
      op::ReduceSum(x) > 0, [&] { return in_branches(op::Tanh(x), depth - 1); },
      [&] { return op::Neg(x); });
}

Value in_loops(Value x, std::int64_t depth) {
  if (depth == 0) return x;
  return for_loop(2, x, [&](Value, Value state) { return in_loops(op::Tanh(state), depth - 1); });
}

/// As many bodies at any depth, so that what a builder costs to start weighs the same.
template <Value (*Nest)(Value, std::int64_t)>
Model nested(std::int64_t depth) {
  constexpr std::int64_t bodies = 300;
  return stepped(bodies / depth,
                 [&](GraphBuilder&, Value x, std::int64_t) { return Nest(x, depth); });
}

Model wide_concat(std::int64_t width) {
  return stepped(1, [&](GraphBuilder&, Value x, std::int64_t) {
    Values parts;
    for (std::int64_t i = 0; i < width; ++i) parts.push_back(x = op::Tanh(x));
    return op::Concat(parts, {.axis = 0});
  });
}

/// Each step adds a new symbol to the length.
Model growing_sums(std::int64_t steps) {
  return stepped(steps, [](GraphBuilder& g, Value x, std::int64_t i) {
    const std::string name = "n" + std::to_string(i);
    return op::Concat({x, g.input("x" + name, DType::Float32, {name, 4})}, {.axis = 0});
  });
}

/// Each step wraps the length in one more division and minimum.
Model growing_quotients(std::int64_t steps) {
  return stepped(steps, [](GraphBuilder&, Value x, std::int64_t i) {
    const Value thinned = index(x, {Slice{.stop = 1000 + i, .step = 2}});
    return op::Concat({thinned, thinned, thinned}, {.axis = 0});
  });
}

/// `x[i % 4] += ...` through a new view each time, with all the earlier views still alive.
Model writes_through_views(std::int64_t steps) {
  return stepped(1, [&](GraphBuilder&, Value x, std::int64_t) {
    aten::Memory memory;
    const aten::Memory::Id base = memory.own(x);
    for (std::int64_t i = 0; i < steps; ++i) {
      const Value whole = memory.read(base);
      const Value column = aten::select(whole, 1, i % 4);
      const auto view = memory.add_view(base, {"aten::select.int", {whole, 1, i % 4}}, column);
      memory.write(view, op::Tanh(column));
    }
    return memory.read(base);
  });
}

constexpr Workload all[] = {{"chain", chain},
                            {"constants", constants},
                            {"like_tensors", like_tensors},
                            {"scopes", scopes},
                            {"functions", functions},
                            {"nested_functions", nested_functions},
                            {"nested_branches", nested<in_branches>},
                            {"nested_loops", nested<in_loops>},
                            {"wide_concat", wide_concat},
                            {"growing_sums", growing_sums},
                            {"growing_quotients", growing_quotients},
                            {"writes_through_views", writes_through_views}};

}  // namespace

std::span<const Workload> stresses() { return all; }

}  // namespace bench
