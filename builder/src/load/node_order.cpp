#include "load/node_order.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/strings/str_cat.h>

#include <onnxwright/error.hpp>

namespace onnxwright::detail {

namespace {

using NameVisitor = Callback<void(std::string_view)>;

void for_each_use(const onnx::NodeProto& node, NameVisitor visit);

void for_each_capture(const onnx::GraphProto& graph, NameVisitor visit) {
  absl::flat_hash_set<std::string_view> own;
  for (const auto& input : graph.input()) own.insert(input.name());
  for (const auto& tensor : graph.initializer()) own.insert(tensor.name());
  for (const auto& tensor : graph.sparse_initializer()) own.insert(tensor.values().name());
  for (const auto& node : graph.node()) own.insert(node.output().begin(), node.output().end());
  const auto visit_unless_own = [&](std::string_view name) {
    if (!own.contains(name)) visit(name);
  };
  for (const auto& node : graph.node()) for_each_use(node, visit_unless_own);
  for (const auto& output : graph.output()) visit_unless_own(output.name());
}

void for_each_use(const onnx::NodeProto& node, NameVisitor visit) {
  for (const std::string& name : node.input()) visit(name);
  for_each_subgraph(node, [&](const onnx::GraphProto& graph) { for_each_capture(graph, visit); });
}

}  // namespace

std::vector<int> running_order(const Repeated<onnx::NodeProto>& nodes,
                               Callback<bool(std::string_view)> is_defined) {
  absl::flat_hash_map<std::string_view, int> producers(nodes.size());
  for (int i = 0; i < nodes.size(); ++i) {
    for (const std::string& name : nodes[i].output()) producers.emplace(name, i);
  }
  producers.erase("");

  // Depth first, on a stack of our own: a chain may be millions of nodes long.
  enum class Stage : std::uint8_t { Unseen, Waiting, Placed };
  std::vector<Stage> stages(nodes.size());
  std::vector<int> order, stack;
  order.reserve(nodes.size());
  for (int i = nodes.size(); i-- > 0;) stack.push_back(i);
  while (!stack.empty()) {
    const int user = stack.back();
    if (stages[user] != Stage::Unseen) {
      stack.pop_back();
      if (std::exchange(stages[user], Stage::Placed) == Stage::Waiting) order.push_back(user);
      continue;
    }
    stages[user] = Stage::Waiting;
    for_each_use(nodes[user], [&](std::string_view name) {
      const auto found = producers.find(name);
      if (found == producers.end() || stages[found->second] == Stage::Placed) return;
      if (found->second >= user && is_defined(name)) return;
      if (stages[found->second] == Stage::Waiting) {
        throw Error(absl::StrCat("its nodes form a cycle: '", name, "' depends on itself"));
      }
      stack.push_back(found->second);
    });
  }
  return order;
}

}  // namespace onnxwright::detail
