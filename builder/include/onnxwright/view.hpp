#pragma once

// Reading a finished model or function. Each view keeps what it looks at alive.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <onnxwright/model.hpp>

namespace onnxwright {

class NodeView;

namespace detail {

/// One record of a store.
struct View {
  bool operator==(const View&) const = default;

  std::shared_ptr<const Store> store;
  std::uint32_t id;
};

}  // namespace detail

/// An input, an initializer or a node's result.
class ValueView {
 public:
  /// For the library's own use; views come from `Model::graph` and `Function::graph`.
  explicit ValueView(detail::View view) : view_(std::move(view)) {}

  /// As it is saved, whether given or generated.
  std::string name() const;
  /// All that was declared or inferred.
  const Type& type() const;

  /// The contents of an initializer or of a `Constant` node's tensor, or an input's default value.
  std::optional<Tensor> tensor() const;

  /// Nothing for an input or an initializer.
  std::optional<NodeView> producer() const;

  /// As loaded, or set through the builder; else empty.
  std::string doc() const;
  Metadata metadata() const;

  /// Whether both view the same value of one model or function.
  bool operator==(const ValueView&) const = default;

 private:
  detail::View view_;
};

/// One use of an operator, or one call of a function.
class NodeView {
 public:
  /// For the library's own use; see `GraphView::nodes`.
  explicit NodeView(detail::View view) : view_(std::move(view)) {}

  /// As it is saved, whether given or generated.
  std::string name() const;
  /// The operator, or the function that it calls. `ai.onnx` is the empty domain.
  const std::string& op_type() const;
  const std::string& domain() const;

  /// Nothing where an optional one is left out.
  std::vector<std::optional<ValueView>> inputs() const;
  std::vector<std::optional<ValueView>> outputs() const;

  /// By name. Those that are graphs are read through `subgraphs`.
  const Attributes& attributes() const;

  /// Each with its attribute's name.
  std::vector<std::pair<std::string, GraphView>> subgraphs() const;

  /// The names of its scopes, outermost first. For a loaded node they come from its `namespace`
  /// metadata, or else from the slashes in its name.
  std::vector<std::string> scope() const;

  /// As loaded.
  std::string doc() const;
  Metadata metadata() const;

  /// Whether both view the same node of one model or function.
  bool operator==(const NodeView&) const = default;

 private:
  detail::View view_;
};

/// A model's main graph, a function's body or a subgraph.
class GraphView {
 public:
  /// For the library's own use; see `Model::graph` and `Function::graph`.
  explicit GraphView(detail::View view) : view_(std::move(view)) {}

  /// That of its builder or signature, or as loaded.
  const std::string& name() const;
  /// Its own, in order; a subgraph may also use the values of the graphs around it.
  std::vector<ValueView> inputs() const;
  std::vector<ValueView> outputs() const;
  std::vector<ValueView> initializers() const;

  /// In an order in which they can run.
  std::vector<NodeView> nodes() const;

  /// The graph's own. What a root builder sets belongs to the model or function instead.
  const std::string& doc() const;
  const Metadata& metadata() const;

 private:
  detail::View view_;
};

}  // namespace onnxwright
