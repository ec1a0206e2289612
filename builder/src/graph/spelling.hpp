#pragma once

#include <array>
#include <charconv>
#include <string>
#include <string_view>

#include "graph/store.hpp"

namespace onnxwright::detail {

/// A name in pieces, so that a generated one is measured and written without being stored.
class Spelling {
 public:
  /// The name given to the value, or `v_layers.0.attn.MatMul_7`, with `.1` after it for the second
  /// of several outputs. An absent input or skipped output has the empty name.
  static Spelling of_value(const Store& store, ValueId id) {
    if (id == no_id) return {};
    const ValueRecord& value = store.values[id];
    if (value.is_named()) return Spelling(value.detail->name);
    if (value.role == Role::Skipped) return {};
    const NodeRecord& node = store.nodes[value.producer];
    Spelling name("v_", store.scopes[node.scope].dotted, node.op->schema.name);
    name.append("_", value.producer);
    if (id != node.first_output) name.append(".", id - node.first_output);
    return name;
  }

  /// The name given to the node, or `layers.0/attn/MatMul_node_7`.
  static Spelling of_node(const Store& store, NodeId id) {
    const NodeRecord& node = store.nodes[id];
    if (node.detail && node.detail->name) return Spelling(*node.detail->name);
    Spelling name(store.scopes[node.scope].slashed, node.op->schema.name);
    name.append("_node_", id);
    return name;
  }

  std::size_t size() const {
    return pieces_[0].size() + pieces_[1].size() + pieces_[2].size() + tail_size_;
  }

  template <class Sink>
  void write(const Sink& sink) const {
    for (const std::string_view piece : pieces_) {
      if (!piece.empty()) sink(piece);
    }
    sink(std::string_view(tail_.data(), tail_size_));
  }

  std::string str() const {
    std::string text;
    write([&](std::string_view piece) { text += piece; });
    return text;
  }

 private:
  Spelling() = default;
  explicit Spelling(std::string_view a, std::string_view b = {}, std::string_view c = {})
      : pieces_{a, b, c} {}

  void append(std::string_view separator, std::uint32_t number) {
    char* start = tail_.data() + tail_size_;
    start += separator.copy(start, separator.size());
    tail_size_ = std::to_chars(start, tail_.end(), number).ptr - tail_.data();
  }

  std::array<std::string_view, 3> pieces_;
  std::array<char, 24> tail_{};
  std::size_t tail_size_ = 0;
};

}  // namespace onnxwright::detail
