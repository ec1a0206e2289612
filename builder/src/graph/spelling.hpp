#pragma once

#include <string>
#include <string_view>

#include <absl/strings/str_cat.h>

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
    return {"v_",           store.scopes[node.scope].dotted, node.op->schema.name, "_",
            value.producer, id - node.first_output};
  }

  /// The name given to the node, or `layers.0/attn/MatMul_node_7`.
  static Spelling of_node(const Store& store, NodeId id) {
    const NodeRecord& node = store.nodes[id];
    if (node.detail && node.detail->name) return Spelling(*node.detail->name);
    return {{}, store.scopes[node.scope].slashed, node.op->schema.name, "_node_", id, 0};
  }

  std::size_t size() const {
    if (node_ == no_id) return stem_.size();
    return prefix_.size() + scope_.size() + stem_.size() + separator_.size() + digit_count(node_) +
           (output_ > 0 ? 1 + digit_count(output_) : 0);
  }

  /// Hands `sink` the pieces in order.
  template <class Sink>
  void write(const Sink& sink) const {
    if (node_ == no_id) return sink(stem_);
    if (!prefix_.empty()) sink(prefix_);
    if (!scope_.empty()) sink(scope_);
    sink(stem_);
    sink(separator_);
    sink(absl::AlphaNum(node_).Piece());
    if (output_ == 0) return;
    sink(".");
    sink(absl::AlphaNum(output_).Piece());
  }

  std::string str() const {
    std::string text;
    write([&](std::string_view piece) { text += piece; });
    return text;
  }

  /// The whole name: a given one where it stands, and a generated one in `arena`.
  std::string_view kept_in(TextArena& arena) const {
    if (node_ == no_id) return stem_;
    const std::span<char> text = arena.allocate(size());
    char* end = text.data();
    write([&](std::string_view piece) { end = std::ranges::copy(piece, end).out; });
    return {text.data(), text.size()};
  }

 private:
  explicit Spelling(std::string_view given) : stem_(given) {}
  Spelling() : Spelling("") {}
  Spelling(std::string_view prefix, std::string_view scope, std::string_view stem,
           std::string_view separator, NodeId node, std::uint32_t output)
      : prefix_(prefix),
        scope_(scope),
        stem_(stem),
        separator_(separator),
        node_(node),
        output_(output) {}

  static std::size_t digit_count(std::uint32_t number) {
    std::size_t count = 1;
    for (std::uint64_t bound = 10; bound <= number; bound *= 10) ++count;
    return count;
  }

  std::string_view prefix_, scope_, stem_, separator_;
  NodeId node_ = no_id;  // if the name is generated
  std::uint32_t output_ = 0;
};

}  // namespace onnxwright::detail
