#include <algorithm>
#include <numeric>

#include <absl/strings/str_split.h>

#include <onnxwright/view.hpp>

#include "graph/spelling.hpp"

namespace onnxwright {

using namespace detail;

namespace {

const ValueRecord& value_of(const View& view) { return view.store->values[view.id]; }
const NodeRecord& node_of(const View& view) { return view.store->nodes[view.id]; }
const GraphRecord& graph_of(const View& view) { return view.store->graphs[view.id]; }

Notes notes_of(const auto& record) { return record.detail ? record.detail->notes : Notes(); }

template <class Viewed>
std::vector<Viewed> views_of(const View& owner, std::span<const std::uint32_t> ids) {
  std::vector<Viewed> views;
  views.reserve(ids.size());
  for (const std::uint32_t id : ids) views.emplace_back(View{owner.store, id});
  return views;
}

std::vector<std::optional<ValueView>> slots_of(const View& owner, std::span<const ValueId> ids) {
  std::vector<std::optional<ValueView>> slots(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] != no_id && owner.store->values[ids[i]].role != Role::Skipped)
      slots[i].emplace(View{owner.store, ids[i]});
  }
  return slots;
}

std::vector<std::string> loaded_scope(const NodeView& node) {
  for (const auto& [key, text] : node.metadata()) {
    if (key != "namespace") continue;
    std::vector<std::string> names = absl::StrSplit(text, '/');
    for (std::string& name : names) name = name.substr(0, name.find(": "));
    std::erase(names, "");
    return names;
  }
  std::vector<std::string> names = absl::StrSplit(node.name(), '/', absl::SkipEmpty());
  if (!names.empty()) names.pop_back();
  return names;
}

}  // namespace

GraphView Model::graph() const { return GraphView({store_, root_graph}); }
GraphView Function::graph() const { return GraphView({store_, root_graph}); }

std::string ValueView::name() const { return Spelling::of_value(*view_.store, view_.id).str(); }
const Type& ValueView::type() const { return view_.store->type_of(view_.id); }
std::string ValueView::doc() const { return notes_of(value_of(view_)).doc; }
Metadata ValueView::metadata() const { return notes_of(value_of(view_)).metadata; }

std::optional<Tensor> ValueView::tensor() const {
  if (const Tensor* tensor = view_.store->tensor_of(view_.id)) return *tensor;
  return value_of(view_).detail ? value_of(view_).detail->tensor : std::nullopt;
}

std::optional<NodeView> ValueView::producer() const {
  if (value_of(view_).role != Role::Result) return std::nullopt;
  return NodeView({view_.store, value_of(view_).producer});
}

std::string NodeView::name() const { return Spelling::of_node(*view_.store, view_.id).str(); }
const std::string& NodeView::op_type() const { return node_of(view_).op->schema.name; }
const std::string& NodeView::domain() const { return node_of(view_).op->schema.domain; }
const Attributes& NodeView::attributes() const { return node_of(view_).attributes->entries; }
std::string NodeView::doc() const { return notes_of(node_of(view_)).doc; }
Metadata NodeView::metadata() const { return notes_of(node_of(view_)).metadata; }

std::vector<std::optional<ValueView>> NodeView::inputs() const {
  return slots_of(view_, view_.store->inputs_of(node_of(view_)));
}

std::vector<std::optional<ValueView>> NodeView::outputs() const {
  std::vector<ValueId> ids(node_of(view_).output_count);
  std::iota(ids.begin(), ids.end(), node_of(view_).first_output);
  return slots_of(view_, ids);
}

std::vector<std::pair<std::string, GraphView>> NodeView::subgraphs() const {
  std::vector<std::pair<std::string, GraphView>> graphs;
  for (const auto& [name, value] : attributes()) {
    for (const Subgraph& subgraph : value.list<Subgraph>())
      graphs.emplace_back(name, GraphView({view_.store, Access::id(subgraph)}));
  }
  return graphs;
}

std::vector<std::string> NodeView::scope() const {
  const auto& scopes = view_.store->scopes;
  std::vector<std::string> names;
  for (ScopeId id = node_of(view_).scope; id != root_scope; id = scopes[id].parent)
    names.emplace_back(scopes[id].name);
  std::ranges::reverse(names);
  return names.empty() ? loaded_scope(*this) : names;
}

const std::string& GraphView::name() const { return graph_of(view_).name; }
const std::string& GraphView::doc() const { return graph_of(view_).notes.doc; }
const Metadata& GraphView::metadata() const { return graph_of(view_).notes.metadata; }
std::vector<ValueView> GraphView::inputs() const {
  return views_of<ValueView>(view_, graph_of(view_).inputs);
}
std::vector<ValueView> GraphView::outputs() const {
  return views_of<ValueView>(view_, graph_of(view_).outputs);
}
std::vector<ValueView> GraphView::initializers() const {
  return views_of<ValueView>(view_, graph_of(view_).initializers);
}
std::vector<NodeView> GraphView::nodes() const {
  return views_of<NodeView>(view_, graph_of(view_).nodes);
}

}  // namespace onnxwright
