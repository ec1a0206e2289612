#include <exception>

#include "tracing/add_node.hpp"
#include "tracing/state.hpp"

namespace onnxwright {

namespace {

using detail::Access;

template <class Records>
void truncate(Records& records, std::size_t size) {
  while (records.size() > size) records.pop_back();
}

}  // namespace

Transaction::Transaction(detail::State& state, Location where)
    : state_(state),
      location_(where),
      outermost_(!state.located),
      exceptions_(std::uncaught_exceptions()),
      nodes_(state.store.nodes.size()),
      inputs_(state.store.node_inputs.size()),
      values_(state.store.values.size()),
      graphs_(state.store.graphs.size()),
      undo_(state.undo.size()),
      symbols_(state.symbol_count),
      outer_values_(state.first_new_value) {
  if (outermost_) state.location = where;
  if (state.finished) state.fail("the builder has finished; it and its values cannot be used");
  state.located = true;
  state.first_new_value = values_;
  ++state.depth;
}

Transaction::Transaction(GraphBuilder& builder, Location where)
    : Transaction(Access::state(builder), where) {}

Transaction::Transaction(std::string_view function, std::initializer_list<const Operand*> operands)
    : Transaction(detail::owner_of(function, operands),
                  operands.size() > 0 ? (*operands.begin())->location() : Location()) {}

Transaction::Transaction(std::string_view function, const Operands& operands)
    : Transaction(detail::owner_of(function, detail::addresses_of(operands)),
                  operands.empty() ? Location() : operands.front().location()) {}

Transaction::~Transaction() {
  if (std::uncaught_exceptions() > exceptions_) roll_back();
  if (outermost_) state_.located = false;
  state_.first_new_value = outer_values_;
  if (--state_.depth == 0) state_.undo.clear();
}

void Transaction::roll_back() noexcept {
  detail::Store& store = state_.store;
  for (; state_.undo.size() > undo_; state_.undo.pop_back()) state_.undo.back()();
  for (; store.nodes.size() > nodes_; store.nodes.pop_back()) {
    auto& order = store.graphs[store.nodes.back().graph].nodes;
    if (!order.empty() && order.back() == store.nodes.size() - 1) order.pop_back();
  }
  truncate(store.node_inputs, inputs_);
  for (; store.values.size() > values_; store.values.pop_back()) {
    // Its place stays taken, but its tensor need not.
    if (store.values.back().detail) *store.values.back().detail = {};
  }
  truncate(store.graphs, graphs_);
  for (auto& graph : store.graphs) {
    for (auto* ids : {&graph.inputs, &graph.initializers}) {
      while (!ids->empty() && ids->back() >= values_) ids->pop_back();
    }
  }
  state_.symbol_count = symbols_;
  ++state_.epoch;
}

GraphBuilder& Transaction::builder() const { return *state_.builders.back(); }

void Transaction::fail(const std::string& message) const { state_.fail(message); }

void Transaction::rethrow(std::string_view function, const Error& error) const {
  state_.rethrow_located(error, std::string(function) + ": ");
}

Transaction::Pause::Pause(const Transaction& transaction) : transaction(transaction) {
  if (transaction.outermost_) transaction.state_.located = false;
}

Transaction::Pause::~Pause() {
  if (!transaction.outermost_) return;
  transaction.state_.located = true;
  transaction.state_.location = transaction.location_;
}

}  // namespace onnxwright
