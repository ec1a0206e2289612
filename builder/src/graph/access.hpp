#pragma once

#include <cstdint>
#include <memory>

#include <onnxwright/graph_builder.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright::detail {

/// The one friend of the public handles, through which the implementation makes and reads them.
struct Access {
  /// `Handle` is `Value` or `Subgraph`.
  template <class Handle>
  static Handle make(State* state, std::uint32_t id, std::uint32_t epoch) {
    Handle handle;
    handle.state_ = state;
    handle.id_ = id;
    handle.epoch_ = epoch;
    return handle;
  }
  static std::uint32_t id(const auto& handle) { return handle.id_; }
  static std::uint32_t epoch(const auto& handle) { return handle.epoch_; }
  static State* owner(const auto& handle) { return handle.state_; }

  /// `Owner` is `Model` or `Function`.
  template <class Owner>
  static Owner make(std::shared_ptr<const Store> store) {
    return Owner(std::move(store));
  }
  static const Store& store(const auto& owner) { return *owner.store_; }

  static GraphBuilder builder(std::shared_ptr<State> state, std::uint32_t graph) {
    return {std::move(state), graph};
  }
  static State& state(const GraphBuilder& builder) { return *builder.state_; }

  static Scope enter(State& state, std::uint32_t scope) { return {state, scope}; }
  static void roll_back(Transaction& transaction) { transaction.roll_back(); }
};

}  // namespace onnxwright::detail
