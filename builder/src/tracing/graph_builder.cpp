// The builder's public face. Each method is one transaction around the file that does the work.

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "finish/finish.hpp"
#include "function/calls.hpp"
#include "infer/infer_node.hpp"
#include "infer/standard_operators.hpp"
#include "infer/type_merge.hpp"
#include "tracing/add_node.hpp"
#include "tracing/boundary.hpp"
#include "tracing/literals.hpp"
#include "tracing/names.hpp"
#include "tracing/operators.hpp"
#include "tracing/sizes.hpp"
#include "tracing/state.hpp"
#include "tracing/symbols.hpp"
#include "tracing/weights.hpp"

namespace onnxwright {

using namespace detail;

namespace {

Values add_named_node(State& state, std::string_view domain, std::string_view type,
                      const Operands& operands, const Attributes& attributes,
                      const NodeOptions& options) {
  const std::size_t count =
      std::max({options.outputs, options.output_names.size(), options.types.size()});
  const NodeId node = [&] {
    const auto known =
        domain.empty() ? state.functions.end() : state.functions.find({domain, type, ""});
    if (known == state.functions.end())
      return add_node(state, find_operator(state, domain, type), operands, attributes, count);
    return add_call(state, Access::store(state.store.functions[known->second]), operands,
                    attributes, count);
  }();
  if (!options.name.empty()) name_node(state, node, options.name);
  name_outputs(state, node, options.output_names);
  for (std::size_t i = 0; i < options.types.size(); ++i) {
    state_type(state, state.store.nodes[node].first_output + i, options.types[i]);
  }
  return state.outputs_of(node);
}

Notes& edit_notes(State& state, GraphId graph) {
  Notes& notes = graph == root_graph ? state.store.notes : state.store.graphs[graph].notes;
  state.undo.emplace_back([&notes, old = notes] { notes = old; });
  return notes;
}

}  // namespace

Scope::Scope(State& state, std::uint32_t scope)
    : state_(state), outer_(std::exchange(state.scope, scope)) {}

Scope::~Scope() { state_.scope = outer_; }

Values Opset::op(std::string_view type, const Operands& operands, const Attributes& attributes,
                 const NodeOptions& options, Location where) const {
  return state_->transact(
      where, [&] { return add_named_node(*state_, domain_, type, operands, attributes, options); });
}

GraphBuilder::GraphBuilder(std::string name, const BuilderOptions& options)
    : GraphBuilder(State::make(std::move(name), Purpose::Model, options)) {}

GraphBuilder::GraphBuilder(std::shared_ptr<State> state, std::uint32_t graph)
    : state_(std::move(state)), graph_(graph) {
  state_->builders.push_back(this);
}

GraphBuilder::GraphBuilder(GraphBuilder&& other) noexcept
    : state_(std::move(other.state_)), graph_(other.graph_) {
  if (state_) std::ranges::replace(state_->builders, &other, this);
}

GraphBuilder::~GraphBuilder() {
  if (state_) std::erase(state_->builders, this);
}

Value GraphBuilder::input(const std::string& name, DType dtype, Shape shape,
                          const InputOptions& options, Location where) {
  return input(name, Type(dtype, std::move(shape)), options, where);
}

Value GraphBuilder::input(const std::string& name, const Type& type, const InputOptions& options,
                          Location where) {
  State& state = *state_;
  return state.transact(where, [&] {
    const ValueId id = add_input(state, graph_, {name, type});
    if (const auto& tensor = options.default_value) {
      if (graph_ != root_graph || state.purpose != Purpose::Model) {
        throw Error("only a model's input can have a default value");
      }
      if (!compatible(type, Facts::of(*tensor).type)) {
        throw Error(absl::StrCat("input '", name, "' is ", to_string(type),
                                 ", but its default value is ", to_string(*tensor)));
      }
      state.store.values[id].detail->tensor = tensor;
    }
    return state.handle(id);
  });
}

Value GraphBuilder::output(const std::string& name, const Operand& value, const Type& declared) {
  State& state = *state_;
  return state.transact(value.location(), [&] {
    if (name.empty()) throw Error("an output needs a name");
    if (graph_ != state.graph) throw Error("an outer graph's output cannot be added in a subgraph");
    return state.handle(add_output(state, {name, declared}, value));
  });
}

Value GraphBuilder::initializer(const std::string& name, Tensor tensor,
                                const InitializerOptions& options, Location where) {
  State& state = *state_;
  return state.transact(where, [&] {
    if (name.empty()) throw Error("an initializer needs a name");
    std::string full = options.scoped ? scoped_name(name) : name;
    if (const ValueId holder = holder_of(state, full); holder != no_id) {
      const Tensor* held = state.store.tensor_of(holder);
      const bool is_fixed = state.store.values[holder].detail->name_is_fixed;
      if (held && is_fixed && state.in_scope(holder) && *held == tensor)
        return state.handle(holder);
    }
    const ValueId id = add_initializer(state, std::move(tensor));
    fix_name(state, id, std::move(full));
    return state.handle(id);
  });
}

Value GraphBuilder::constant(const Operand& literal, DType dtype) {
  return state_->transact(literal.location(), [&] {
    const auto varies = [](const Item& item) { return item.value() || item.size(); };
    if (literal.weight() || std::ranges::any_of(literal.items(), varies)) {
      throw Error(to_string(literal) + " is not a constant; value() computes it");
    }
    return value(literal, dtype);
  });
}

Value GraphBuilder::value(const Operand& operand, DType dtype) {
  State& state = *state_;
  return state.transact(operand.location(), [&] {
    const ValueId id = materialize(state, operand, {dtype});
    if (dtype != DType::Unknown && !compatible(state.store.type_of(id), dtype)) {
      throw Error("expected " + to_string(dtype) + ", got " + state.describe(id));
    }
    return state.handle(id);
  });
}

Dim GraphBuilder::dim(Value scalar, Location where) {
  return state_->transact(where, [&] { return read_size(*state_, state_->use(scalar)); });
}

bool GraphBuilder::can_compute(const Dim& size) const { return is_visible(*state_, size); }

void GraphBuilder::lift_initializers_to_constants(Location where) {
  state_->transact(where, [&] {
    fill_weights(*state_);
    lift_initializers(*state_);
  });
}

std::vector<Weight> GraphBuilder::lift_weights_to_inputs(Location where) {
  return state_->transact(where, [&] { return lift_weights(*state_); });
}

Scope GraphBuilder::scope(std::string_view name, std::string_view class_name) {
  // A finished store may already be in another thread's hands.
  if (state_->finished) throw Error("the builder has finished; it cannot open a scope");
  return Access::enter(*state_, child_scope(*state_, state_->scope, name, class_name));
}

std::string GraphBuilder::scoped_name(const std::string& name) const {
  return absl::StrCat(state_->store.scopes[state_->scope].dotted, name);
}

Values GraphBuilder::op(std::string_view type, const Operands& operands,
                        const Attributes& attributes, const NodeOptions& options, Location where) {
  return state_->transact(
      where, [&] { return add_named_node(*state_, "", type, operands, attributes, options); });
}

Opset GraphBuilder::opset(const std::string& domain, int version, Location where) {
  state_->transact(where, [&] { import_domain(*state_, canonical_domain(domain), version); });
  return {*state_, std::string(canonical_domain(domain))};
}

void GraphBuilder::define(OperatorSchema schema, Location where) {
  state_->transact(where, [&] {
    if (is_standard_domain(canonical_domain(schema.domain))) {
      throw Error("the custom operator " + schema.name + " needs a domain of its own");
    }
    define_operator(*state_, std::make_shared<const Operator>(std::move(schema)));
  });
}

Subgraph GraphBuilder::trace_subgraph(const Signature& signature, PackedBody body, Location where) {
  State& state = *state_;
  return state.transact(where, [&](const Transaction& transaction) {
    return with_subgraph(state, signature.name, [&] {
      trace_body(state, transaction, signature.inputs, signature.outputs, body);
    });
  });
}

void GraphBuilder::set_doc(std::string doc) {
  state_->transact(no_location, [&] { edit_notes(*state_, graph_).doc = std::move(doc); });
}

void GraphBuilder::set_metadata(const std::string& key, std::string text) {
  state_->transact(no_location, [&] { edit_notes(*state_, graph_).set(key, std::move(text)); });
}

void GraphBuilder::set_doc(Value value, std::string doc, Location where) {
  state_->transact(where,
                   [&] { state_->edit(state_->id_of(value)).detail->notes.doc = std::move(doc); });
}

void GraphBuilder::set_metadata(Value value, const std::string& key, std::string text,
                                Location where) {
  state_->transact(
      where, [&] { state_->edit(state_->id_of(value)).detail->notes.set(key, std::move(text)); });
}

int GraphBuilder::opset() const { return state_->store.opset(); }

Values GraphBuilder::inputs() const { return state_->handles(state_->store.graphs[graph_].inputs); }

Values GraphBuilder::outputs() const {
  return state_->handles(state_->store.graphs[graph_].outputs);
}

Value GraphBuilder::find(const std::string& name, Location where) const {
  return state_->transact(where, [&] {
    const ValueId holder = holder_of(*state_, name);
    if (holder == no_id) throw Error("no value is named '" + name + "'");
    return state_->handle(holder);
  });
}

std::size_t GraphBuilder::node_count() const { return state_->store.graphs[graph_].nodes.size(); }

GraphBuilder* GraphBuilder::parent() const {
  return graph_ == root_graph ? nullptr : std::ranges::find(state_->builders, this)[-1];
}

GraphBuilder& GraphBuilder::root() const { return *state_->builders.front(); }

const std::vector<Function>& GraphBuilder::functions() const { return state_->store.functions; }

std::uint64_t GraphBuilder::id() const { return state_->id; }

Model GraphBuilder::finish(const FinishOptions& options, Location where) {
  if (state_->depth > 0 || state_->purpose != Purpose::Model) {
    Transaction(*state_, where).fail("finish() is for a model's root builder, outside any body");
  }
  return state_->transact(where, [&] { return finish_model(*state_, options); });
}

Model detail::trace_graph(const Signature& signature, PackedBody body,
                          const BuilderOptions& options, Location where) {
  GraphBuilder builder(signature.name, options);
  State& state = Access::state(builder);
  return state.transact(where, [&](const Transaction& transaction) {
    trace_body(state, transaction, signature.inputs, signature.outputs, body);
    return finish_model(state, {});
  });
}

}  // namespace onnxwright
