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

class ValueView {
 public:
  explicit ValueView(detail::View view) : view_(std::move(view)) {}

  std::string name() const;
  const Type& type() const;

  /// The contents of an initializer or of a `Constant` node's tensor, or an input's default value.
  std::optional<Tensor> tensor() const;

  /// Nothing for an input or an initializer.
  std::optional<NodeView> producer() const;

  std::string doc() const;
  Metadata metadata() const;

  bool operator==(const ValueView&) const = default;

 private:
  detail::View view_;
};

class NodeView {
 public:
  explicit NodeView(detail::View view) : view_(std::move(view)) {}

  std::string name() const;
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

  bool operator==(const NodeView&) const = default;

 private:
  detail::View view_;
};

class GraphView {
 public:
  explicit GraphView(detail::View view) : view_(std::move(view)) {}

  const std::string& name() const;
  std::vector<ValueView> inputs() const;
  std::vector<ValueView> outputs() const;
  std::vector<ValueView> initializers() const;

  /// In an order in which they can run.
  std::vector<NodeView> nodes() const;

  const std::string& doc() const;
  const Metadata& metadata() const;

 private:
  detail::View view_;
};

}  // namespace onnxwright
