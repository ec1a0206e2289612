#pragma once

// The graph itself: flat arrays of records that refer to one another by index. A builder fills one
// store, and a model or function then owns it, unchanged from there on.

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <onnxwright/function.hpp>

#include "graph/access.hpp"
#include "graph/facts.hpp"
#include "graph/operator.hpp"
#include "graph/text_arena.hpp"

namespace onnxwright::detail {

using ValueId = std::uint32_t;
using NodeId = std::uint32_t;
using GraphId = std::uint32_t;
using ScopeId = std::uint32_t;

inline constexpr std::uint32_t no_id = UINT32_MAX;
inline constexpr GraphId root_graph = 0;
inline constexpr ScopeId root_scope = 0;

/// For work that no line of the user's stands for, such as reading a file.
inline constexpr Location no_location;

/// As in `model.cpp:41`. The folder is left out, so that models do not depend on where it is.
std::string source_line(Location location);

/// What describes a model, graph, node or value without bearing on its meaning.
struct Notes {
  void set(const std::string& key, std::string text);

  std::string doc;
  Metadata metadata;
  std::string other_fields;  // of a loaded message that we do not model, as they were encoded
};

enum class Role : std::uint8_t {
  Result,
  Input,
  Initializer,
  Skipped,  ///< an optional output that is not produced, or a function's absent input
};

/// What few values have.
struct ValueDetail {
  std::string name{};
  bool name_is_fixed = false;              // a name that is not fixed gives way to one that is
  std::optional<Tensor> tensor{};          // a constant's contents, or an input's default
  std::vector<std::string> denotations{};  // as loaded: of the type, then of each axis
  Type stated{};                           // what the user declared, which inference only adds to
  Notes notes{};
};

struct ValueRecord {
  bool is_named() const { return detail && !detail->name.empty(); }

  const Facts* facts;
  ValueDetail* detail;  // in `Store::value_details`
  NodeId producer;
  GraphId graph;
  std::uint32_t epoch;
  Role role;
  bool is_output = false;
};

/// A node's attributes, sorted by name. Interned.
struct AttributeSet {
  const AttributeValue* find(std::string_view name) const;
  bool has_reference() const;
  bool operator==(const AttributeSet& other) const { return entries == other.entries; }
  std::size_t hash() const;

  Attributes entries{};
  std::vector<GraphId> subgraphs{};
};

/// What few nodes have.
struct NodeDetail {
  std::optional<std::string> name;
  Notes notes;
  Metadata attribute_docs;
};

/// A node's id is the number in its generated names.
struct NodeRecord {
  const Operator* op;
  const AttributeSet* attributes;
  std::unique_ptr<NodeDetail> detail;
  Location location;
  std::uint32_t first_input;  // in `Store::node_inputs`
  std::uint32_t input_count;
  ValueId first_output;  // the others follow it
  std::uint32_t output_count;
  GraphId graph;
  ScopeId scope;
  bool may_never_run;  // in a loaded branch or body, where exporters leave nodes that cannot run
  bool casts_literal;  // a CastLike of a literal, which must fit the dtype once that is known
};

struct GraphRecord {
  std::string name;
  std::vector<ValueId> inputs{};
  std::vector<ValueId> outputs{};
  std::vector<ValueId> initializers{};
  std::vector<NodeId> nodes{};  // in the order in which they can run
  Notes notes{};
  GraphId parent = no_id;
  std::uint32_t epoch = 0;
  bool is_open = true;  // its values are in scope at the insertion point
  bool is_attached = false;
};

/// Its texts are in `Store::texts`.
struct ScopeRecord {
  ScopeId parent = no_id;
  ScopeId latest_child = no_id;
  std::string_view name{};
  std::string_view class_name{};
  std::string_view dotted{};   // "layers.0.attn."
  std::string_view slashed{};  // "layers.0/attn/"
  std::string_view path{};     // "layers.0: Block/attn: Attention"
};

/// A domain, a name and an overload.
using FunctionName = std::tuple<std::string_view, std::string_view, std::string_view>;

inline FunctionName name_of(const FunctionSignature& signature) {
  return {signature.domain, signature.name, signature.overload};
}

/// Versions by domain; `ai.onnx` is the empty domain.
using Opsets = std::map<std::string, int, std::less<>>;

struct Store : std::enable_shared_from_this<Store> {
  std::span<const ValueId> inputs_of(const NodeRecord& node) const {
    return {node_inputs.data() + node.first_input, node.input_count};
  }
  const Type& type_of(ValueId value) const { return values[value].facts->type; }
  const GraphRecord& root() const { return graphs[root_graph]; }
  int opset() const { return opsets.begin()->second; }  // the empty domain sorts first

  /// Adds it if the value has none.
  ValueDetail& detail_of(ValueId id) {
    if (!values[id].detail) values[id].detail = &value_details.emplace_back();
    return *values[id].detail;
  }

  /// The contents of an initializer or `Constant` node; else null, as for a `Weight` until the end.
  const Tensor* tensor_of(ValueId id) const;

  /// The names and types of values, such as a graph's inputs.
  std::vector<Parameter> parameters(std::span<const ValueId> ids) const;

  /// Calls `visit(node)` for each node of `graph` and of its subgraphs.
  template <class Visit>
  void for_each_node(GraphId graph, const Visit& visit) const {
    for (const NodeId id : graphs[graph].nodes) {
      visit(nodes[id]);
      for (const GraphId subgraph : nodes[id].attributes->subgraphs) for_each_node(subgraph, visit);
    }
  }

  std::vector<ValueRecord> values;
  std::vector<NodeRecord> nodes;
  std::vector<ValueId> node_inputs;  // `no_id` where an input is absent
  std::vector<ScopeRecord> scopes;
  TextArena texts;
  // These keep their addresses.
  std::pmr::monotonic_buffer_resource records{4096};
  std::pmr::deque<GraphRecord> graphs{&records};
  std::pmr::deque<ValueDetail> value_details{&records};
  std::pmr::deque<Facts> facts{&records};
  std::pmr::deque<AttributeSet> attribute_sets{&records};

  Opsets opsets;
  std::vector<Function> functions;  // all that it calls, callees first
  std::vector<Function> included;   // saved even if nothing calls them
  std::vector<std::shared_ptr<const Store>> kept_alive;
  std::vector<std::shared_ptr<const Operator>> custom_operators;
  Notes notes;
  bool detailed_metadata = false;
  bool keep_overloads = false;

  // For what was loaded only.
  bool is_loaded = false;
  bool has_opaque_references = false;  // to values by name, from `Notes::other_fields`
  int ir_version = 0;
  std::optional<std::string> producer;  // the fields that say who made the model, as encoded

  // For a function only.
  std::optional<FunctionSignature> signature;
  std::optional<Operator> call_operator;
};

}  // namespace onnxwright::detail
