#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <random>

#include "support/models.hpp"
#include "support/stated_types.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr int operators_per_graph = 4;
constexpr int runs_per_graph = 12;
constexpr int max_rank = 5;

/// Adds random operators to a builder, each on earlier results. Many are legal only at some sizes.
class RandomGraph {
 public:
  RandomGraph(GraphBuilder& builder, std::mt19937& random, Values tensors)
      : builder_(builder), random_(random), tensors_(std::move(tensors)) {}

  /// Adds one operator on a float tensor, with the size arithmetic that it takes.
  Value grow();

  /// The int64 vectors that the size arithmetic has made, outside any subgraph.
  const Values& sizes() const { return sizes_; }

 private:
  int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
  bool one_in(int count) { return between(1, count) == 1; }
  Value any_tensor();
  int any_axis(Value x) { return between(0, x.rank() - 1); }
  Value node(std::string_view type, const Operands& operands, const Attributes& attributes = {});
  Value number(std::int64_t value) { return builder_.constant({value}); }
  Value joined(const Values& parts) { return node("Concat", parts, {{"axis", 0}}); }
  Value size_of(Value x, int axis);
  Value any_size(int depth = 2);
  Value in_subgraph(Value x);

  Value slice(Value x);
  Value reshape(Value x);
  Value pad(Value x);
  Value pool(Value x);
  Value broadcast(Value x);
  Value repeat(Value x);
  Value rearrange(Value x);
  Value split(Value x);
  Value reduce(Value x);
  Value choose(Value x);
  Value sequence(Value x);
  Value branch(Value x);
  Value loop(Value x);
  Value scan(Value x);

  GraphBuilder& builder_;
  std::mt19937& random_;
  Values tensors_;
  Values sizes_;
};

Value RandomGraph::grow() {
  using Self = RandomGraph;
  constexpr Value (Self::* steps[])(Value) = {
      &Self::slice,     &Self::slice,     &Self::reshape, &Self::reshape,   &Self::reshape,
      &Self::pad,       &Self::pool,      &Self::repeat,  &Self::rearrange, &Self::split,
      &Self::broadcast, &Self::broadcast, &Self::reduce,  &Self::choose,    &Self::sequence,
      &Self::branch,    &Self::loop,      &Self::scan};
  while (true) {
    try {
      const Value x = one_in(2) ? tensors_.back() : any_tensor();
      const Value y = (this->*steps[random_() % std::size(steps)])(x);
      if (y.rank() > 0 && y.rank() <= max_rank) return tensors_.emplace_back(y);
    } catch (const Error&) {
      continue;  // the builder saw that it is legal at no size, or does not know the rank
    }
  }
}

Value RandomGraph::any_tensor() { return tensors_[random_() % tensors_.size()]; }

Value RandomGraph::node(std::string_view type, const Operands& operands,
                        const Attributes& attributes) {
  return builder_.op(type, operands, attributes).front();
}

Value RandomGraph::size_of(Value x, int axis) {
  if (one_in(2)) return node("Shape", {x}, {{"start", axis}, {"end", axis + 1}});
  return node("Gather", {node("Shape", {x}), number(axis)});
}

Value RandomGraph::any_size(int depth) {
  if (depth == 0 || one_in(2)) {
    const Value x = any_tensor();
    return one_in(3) ? number(between(-2, 3)) : size_of(x, any_axis(x));
  }
  const Value a = any_size(depth - 1);
  const Value b = any_size(depth - 1);
  const auto any_of = [&](const Names& names) { return names[random_() % names.size()]; };
  switch (between(0, 5)) {
    case 0: {
      const std::string type = any_of({"Div", "Mod"});
      return sizes_.emplace_back(node(type, {a, number(one_in(3) ? -2 : between(2, 3))}));
    }
    case 1: return sizes_.emplace_back(node(any_of({"Abs", "Neg", "Sign"}), {a}));
    case 2: {
      const std::string type = any_of({"Equal", "Less", "GreaterOrEqual"});
      const Value holds = node(type, {a, any_size(0)});
      return sizes_.emplace_back(node("Where", {one_in(2) ? holds : node("Not", {holds}), a, b}));
    }
    case 3: return sizes_.emplace_back(node(any_of({"ReduceProd", "ReduceMax"}), {joined({a, b})}));
    default: return sizes_.emplace_back(node(any_of({"Add", "Sub", "Min", "Max"}), {a, b}));
  }
}

Value RandomGraph::in_subgraph(Value x) {
  Values visible = tensors_;
  visible.push_back(x);
  return RandomGraph(builder_, random_, visible).grow();
}

Value RandomGraph::slice(Value x) {
  const auto bound = [&] { return one_in(5) ? number(one_in(2) ? INT64_MIN : 1000) : any_size(); };
  const int step = one_in(2) ? 1 : between(1, 3);
  return node("Slice",
              {x, bound(), bound(), number(any_axis(x)), number(one_in(3) ? -step : step)});
}

Value RandomGraph::reshape(Value x) {
  Values target;
  for (int axis = 0; axis < x.rank(); ++axis) target.push_back(size_of(x, axis));
  if (one_in(2)) std::swap(target.front(), target[any_axis(x)]);
  if (target.size() > 1 && one_in(2)) {
    target.end()[-2] = node("Mul", {target.end()[-2], target.back()});
    target.pop_back();
  }
  const auto any_entry = [&] { return target.begin() + random_() % target.size(); };
  if (one_in(3)) target.insert(any_entry(), number(1));
  for (int changes = between(0, 2); changes > 0; --changes) {
    const auto entry = any_entry();
    *entry = one_in(3) ? any_size() : number(one_in(3) ? 0 : -1);
  }
  // ONNX forbids a true 0 beside -1, which ONNX Runtime lets pass.
  const auto is_size = [](Value entry) {
    return entry.elements() && provably_at_most(0, entry.elements()->front());
  };
  const bool allows_zero = std::ranges::all_of(target, is_size) && one_in(4);
  return node("Reshape", {x, joined(target)}, {{"allowzero", allows_zero}});
}

Value RandomGraph::pad(Value x) {
  const Value before = node("Abs", {any_size()});
  return node("Pad", {x, joined({before, number(between(-1, 2))}), none, number(any_axis(x))});
}

Value RandomGraph::pool(Value x) {
  // The padding makes room for one window.
  const int window = between(1, 3);
  const Value rows = node("Unsqueeze", {node("Flatten", {x}, {{"axis", any_axis(x)}}), {0}});
  return node(one_in(2) ? "MaxPool" : "AveragePool", {node("Pad", {rows, {0, 0, 0, 0, 1, window}})},
              {{"kernel_shape", Sizes{window}}, {"strides", Sizes{between(1, 3)}}});
}

Value RandomGraph::broadcast(Value x) {
  if (one_in(3)) return node("Expand", {x, joined({any_size(), number(1)})});
  return node("Add", {x, any_tensor()});
}

Value RandomGraph::repeat(Value x) {
  if (one_in(2)) {
    const auto scalar = [&] { return node("Squeeze", {any_size()}); };
    const Value range = node("Range", {scalar(), scalar(), one_in(3) ? -2 : between(1, 2)});
    return node("Cast", {range}, {{"to", DType::Float32}});
  }
  Values repeats(x.rank(), number(1));
  repeats[any_axis(x)] = node("Min", {any_size(), number(3)});
  return node("Tile", {x, joined(repeats)});
}

Value RandomGraph::rearrange(Value x) {
  if (one_in(3)) return node("Flatten", {x}, {{"axis", between(-x.rank(), x.rank())}});
  if (one_in(4)) return node(one_in(3) ? "Squeeze" : "Unsqueeze", {x, number(any_axis(x))});
  Sizes order(x.rank());
  std::iota(order.begin(), order.end(), 0);
  std::swap(order.front(), order[any_axis(x)]);
  return node("Transpose", {x}, {{"perm", order}});
}

Value RandomGraph::split(Value x) {
  const int axis = any_axis(x);
  const Values parts = builder_.op("Split", {x}, {{"axis", axis}, {"num_outputs", between(1, 2)}});
  if (one_in(2)) return parts.back();
  return node("Concat", {parts.front(), x}, {{"axis", axis}});
}

Value RandomGraph::reduce(Value x) {
  return node("ReduceSum", {x, number(any_axis(x))}, {{"keepdims", between(0, 1)}});
}

Value RandomGraph::choose(Value x) {
  if (one_in(3)) return node("Cast", {node("NonZero", {x})}, {{"to", DType::Float32}});
  if (one_in(2)) return node("Unique", {x});
  return node("Compress", {x, {true, false, true}}, {{"axis", any_axis(x)}});
}

Value RandomGraph::sequence(Value x) {
  const int axis = any_axis(x);
  Value parts = node("SplitToSequence", {x, between(1, 3)}, {{"axis", axis}});
  if (one_in(2)) parts = node("SequenceConstruct", {x, node("Concat", {x, x}, {{"axis", axis}})});
  if (one_in(2)) parts = node("SequenceInsert", {parts, x, between(-1, 1)});
  if (one_in(3)) parts = node("SequenceErase", {parts, between(-1, 0)});
  sizes_.push_back(node("Unsqueeze", {node("SequenceLength", {parts}), {0}}));
  if (one_in(2)) return node("SequenceAt", {parts, between(-1, 1)});
  return node("ConcatFromSequence", {parts}, {{"axis", axis}});
}

Value RandomGraph::branch(Value x) {
  const Value holds = node("Less", {any_size(), any_size()});
  return cond(holds, [&] { return in_subgraph(x); }, [&] { return in_subgraph(x); });
}

Value RandomGraph::loop(Value x) {
  const Value count = node("Min", {any_size(), number(3)});
  const int axis = any_axis(x);
  if (one_in(3)) {
    const Value parts = for_loop(count, node("SequenceEmpty", {}), [&](Value, Value state) {
      return node("SequenceInsert", {state, in_subgraph(x)});
    });
    return node("ConcatFromSequence", {parts}, {{"axis", 0}, {"new_axis", 1}});
  }
  return for_loop(count, x, [&](Value, Value state) {
    if (one_in(2)) return in_subgraph(state);
    return node("Concat", {state, x}, {{"axis", axis}});
  });
}

Value RandomGraph::scan(Value x) {
  const auto step = [&](Value state, Value row) {
    return std::pair(state, in_subgraph(node("Unsqueeze", {row, {0}})));
  };
  return onnxwright::scan(x, x, step, {.axis = any_axis(x)}).second;
}

int graph_count() {
  const char* requested = std::getenv("ONNXWRIGHT_GRAPH_CASES");
  return requested != nullptr ? std::stoi(requested) : 200;
}

/// A model that returns each of its tensors and sizes.
struct Sample {
  Model model;
  std::map<std::string, Dim> stated_elements;
};

Sample random_sample(std::mt19937& random) {
  GraphBuilder g("g");
  RandomGraph graph(g, random,
                    {g.input("y", DType::Float32, {"c"}), g.input("z", DType::Float32, {"a", 2}),
                     g.input("x", DType::Float32, {"a", "b", "c"})});
  for (int i = 0; i < operators_per_graph; ++i) g.output("t" + std::to_string(i), graph.grow());
  std::map<std::string, Dim> elements;
  for (const Value size : graph.sizes()) {
    const std::string name = "s" + std::to_string(elements.size());
    elements[name] = g.output(name, size).elements().value_or(Shape{Dim::unknown()}).front();
  }
  return {g.finish(), elements};
}

/// Nothing if the graph is not legal at these sizes.
std::optional<NamedTensors> try_run(const Session& session, const NamedTensors& inputs) {
  try {
    return session.run(inputs);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

TEST_CASE("every size stated of a random graph holds in every run") {
  int runs = 0;
  int empty_runs = 0;
  for (int seed = 0; seed < graph_count(); ++seed) {
    std::mt19937 random(seed);
    const Sample sample = random_sample(random);
    INFO("seed ", seed, "\n", sample.model.to_text());
    check_model(sample.model);
    const Session session(sample.model, {.threads = 1, .optimize = false});
    for (int attempt = 0; attempt < runs_per_graph; ++attempt) {
      const auto any_size = [&] { return Sizes{0, 1, 1, 2, 3, 6}[random() % 6]; };
      const Sizes at{any_size(), any_size(), any_size()};
      INFO("a, b, c = ", at);
      const NamedTensors inputs{
          {"x", counting(at)}, {"y", counting({at[2]})}, {"z", counting({at[0], 2})}};
      const std::optional<NamedTensors> outputs = try_run(session, inputs);
      if (!outputs) continue;
      const SymbolValues symbols = check_stated_types(sample.model, inputs, *outputs);
      for (const auto& entry : sample.stated_elements) {
        INFO(entry.first, " is stated to hold ", entry.second);
        const Dim stated = evaluated(entry.second, symbols);
        if (stated.is_constant()) CHECK(stated == outputs->at(entry.first).at(0).to_integer());
      }
      ++runs;
      if (inputs.at("x").element_count() == 0) ++empty_runs;
    }
  }
  // Runs that fail prove nothing, so enough must succeed.
  CHECK(runs > 4 * graph_count());
  CHECK(empty_runs > graph_count());
}
