#include "load/call_limits.hpp"

#include <algorithm>
#include <map>

#include <absl/strings/str_cat.h>

#include "load/import.hpp"

namespace onnxwright::detail {

namespace {

constexpr int max_depth = 100;

// With its calls expanded, a model may have this many nodes, and some more for each that it holds.
constexpr std::uint64_t base_allowance = 1'000'000;
constexpr std::uint64_t allowance_per_node = 100;

// A loop's body is inferred several times over, and so are the calls in it.
constexpr int weight_in_subgraph = 4;

/// Of some nodes, with all that their calls and subgraphs hold.
struct Extent {
  std::uint64_t nodes = 0;
  int depth = 0;
};

class CallGraph {
 public:
  explicit CallGraph(const onnx::ModelProto& model) {
    const auto allow = [&](const onnx::NodeProto&) { allowance_ += allowance_per_node; };
    for_each_node(model.graph().node(), allow);
    for (const auto& function : model.functions()) {
      for_each_node(function.node(), allow);
      bodies_.try_emplace(function_name(function), &function);
    }
    // Each function is also inferred on its own.
    std::uint64_t total = measure(model.graph().node(), 0).nodes;
    for (auto& [name, body] : bodies_) check_count(total += measure(body, 1).nodes);
  }

 private:
  struct Body {
    const onnx::FunctionProto* message;
    std::optional<Extent> extent{};
    bool is_entered = false;
  };

  Extent measure(Body& body, int depth) {
    if (!body.extent) {
      if (std::exchange(body.is_entered, true)) {
        throw Error("the function " + body.message->name() + " calls itself");
      }
      body.extent = measure(body.message->node(), depth);
    }
    return *body.extent;
  }

  Extent measure(const Repeated<onnx::NodeProto>& nodes, int depth, int weight = 1) {
    check_depth(depth);
    Extent whole{.nodes = static_cast<std::uint64_t>(nodes.size())};
    const auto add = [&](const Extent& inner, int times) {
      check_count(whole.nodes += times * inner.nodes);
      whole.depth = std::max(whole.depth, inner.depth + 1);
      check_depth(depth + whole.depth);
    };
    for (const auto& node : nodes) {
      const auto callee = bodies_.find(callee_name(node));
      if (callee != bodies_.end()) add(measure(callee->second, depth + 1), weight);
      for_each_subgraph(node, [&](const onnx::GraphProto& graph) {
        add(measure(graph.node(), depth + 1, weight_in_subgraph), 1);
      });
    }
    return whole;
  }

  static void check_depth(int depth) {
    if (depth <= max_depth) return;
    throw Error(absl::StrCat("its calls and subgraphs nest more than ", max_depth, " deep"));
  }

  void check_count(std::uint64_t count) const {
    if (count <= allowance_) return;
    throw Error(absl::StrCat("its calls of functions expand to more than ", allowance_, " nodes"));
  }

  std::map<OwnedFunctionName, Body> bodies_;
  std::uint64_t allowance_ = base_allowance;
};

}  // namespace

void check_calls(const onnx::ModelProto& model) {
  if (!model.functions().empty()) const CallGraph measured(model);
}

}  // namespace onnxwright::detail
