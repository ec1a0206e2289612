#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <onnxwright/attribute.hpp>
#include <onnxwright/function.hpp>
#include <onnxwright/model.hpp>
#include <onnxwright/operand.hpp>
#include <onnxwright/signature.hpp>

namespace onnxwright {

struct OperatorSchema;

/// For a builder that starts empty, and for `build_graph`.
struct BuilderOptions {
  /// The version of `ai.onnx`. 18 to 27 are supported; an earlier one is not refused.
  int opset = default_opset;
  /// Also records each node's class hierarchy, name scopes and source line in its metadata.
  bool detailed_metadata = false;
};

/// For a builder that starts from a model.
struct ExtendOptions {
  /// By default the model's own, or `default_opset` if that is before 18.
  int opset = 0;
  /// Otherwise the model's outputs become ordinary values, which `find` gives.
  bool keep_outputs = true;
};

/// For `GraphBuilder::input`.
struct InputOptions {
  /// Used in runs that do not feed the input. It is never treated as a constant.
  std::optional<Tensor> default_value{};
};

/// For `GraphBuilder::initializer`.
struct InitializerOptions {
  /// Whether the name is prefixed with the scope.
  bool scoped = true;
};

/// For `GraphBuilder::op` and `Opset::op`.
struct NodeOptions {
  /// How many outputs, unless `output_names` or `types` has more. If none of the three says, as the
  /// schema, the attributes or the body imply.
  std::size_t outputs = 0;
  /// An empty name skips an optional output.
  std::vector<std::string> output_names{};
  /// What the results are known to be, for an operator that has no inference rule.
  std::vector<Type> types{};
  /// The node's name, which no other may have. By default one is generated.
  std::string name{};
};

/// For `GraphBuilder::call` and `call_inline`.
struct CallOptions {
  /// One for each output, or none.
  std::vector<std::string> output_names{};
  /// A scope to put the call, or the inlined nodes, in.
  std::string prefix{};
};

/// For `GraphBuilder::finish`.
struct FinishOptions {
  /// Saves functions that differ only by overload under their own name. ONNX Runtime then runs the
  /// wrong body, so by default they get distinct names.
  bool keep_overloads = false;
};

/// Keeps a scope open for as long as it lives. It must not outlive its builder.
class [[nodiscard]] Scope {
 public:
  /// Neither copied nor moved, so that scopes close in the reverse order of opening.
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope();

 private:
  friend struct detail::Access;
  Scope(detail::State& state, std::uint32_t scope);

  detail::State& state_;
  std::uint32_t outer_;
};

/// A builder bound to one domain of operators; see `GraphBuilder::opset`. It must not outlive that
/// builder.
class Opset {
 public:
  /// As `GraphBuilder::op`, in this domain.
  Values op(std::string_view type, const Operands& operands, const Attributes& attributes = {},
            const NodeOptions& options = {}, Location where = Location::current()) const;

 private:
  friend class GraphBuilder;
  Opset(detail::State& state, std::string domain) : state_(&state), domain_(std::move(domain)) {}

  detail::State* state_;
  std::string domain_;
};

/// Builds one graph, checking and inferring each node as it is added. A call that throws leaves the
/// builder as it was. Nodes go to the innermost graph that is being traced, whichever builder of
/// the family they are asked of. One thread uses a builder at a time.
class GraphBuilder {
 public:
  /// Starts an empty graph. Throws if `name` is empty or ONNX has no such opset.
  explicit GraphBuilder(std::string name, const BuilderOptions& options = {});

  /// Starts from a copy of a model, with its names and descriptions, to add to it.
  explicit GraphBuilder(const Model& model, const ExtendOptions& options = {},
                        Location where = Location::current());

  /// Values stay valid across a move; `other` can then only be destroyed.
  GraphBuilder(GraphBuilder&& other) noexcept;
  GraphBuilder& operator=(GraphBuilder&&) = delete;
  /// Its values dangle after this. A finished `Model` is unaffected.
  ~GraphBuilder();

  // Inputs, outputs and constants

  /// Adds a tensor input. Each size is a number, a name, or any other `Dim`.
  Value input(const std::string& name, DType dtype, Shape shape, const InputOptions& options = {},
              Location where = Location::current());

  /// Adds an input of any type.
  Value input(const std::string& name, const Type& type, const InputOptions& options = {},
              Location where = Location::current());

  /// Adds an output and returns it. A result takes the name; anything else passes through an
  /// `Identity`. `declared` adds to what was inferred and must not contradict it.
  Value output(const std::string& name, const Operand& value, const Type& declared = {});

  /// Adds a weight to the root graph. The same tensor under the same name is the same value.
  Value initializer(const std::string& name, Tensor tensor, const InitializerOptions& options = {},
                    Location where = Location::current());

  /// The cached constant for a literal: int64, float32, bool or string unless `dtype` is given.
  Value constant(const Operand& literal, DType dtype = DType::Unknown);

  /// Any operand as a value. A `Dim` is computed on first use and reused while that is in scope.
  Value value(const Operand& operand, DType dtype = DType::Unknown);

  /// The `Dim` that an integer scalar holds: its known element, or a new symbol read from it.
  Dim dim(Value scalar, Location where = Location::current());

  /// Whether all of the size's symbols come from values that are in scope.
  bool can_compute(const Dim& size) const;

  /// Turns the root graph's initializers into leading `Constant` nodes, as a function's body needs.
  /// Handles stay valid, and inputs keep their default values.
  void lift_initializers_to_constants(Location where = Location::current());

  /// Inside `build_function`, turns each `Weight` used so far into one more input, and returns them
  /// in that order. Otherwise their data would be the function's constants.
  std::vector<Weight> lift_weights_to_inputs(Location where = Location::current());

  // Nodes

  /// Opens a scope, which prefixes names and is recorded in each node's `namespace` metadata.
  Scope scope(std::string_view name, std::string_view class_name = {});

  /// The name that an initializer would get in the current scope: `layers.0.attn.weight`.
  std::string scoped_name(const std::string& name) const;

  /// Adds a node of `ai.onnx` by name. A skipped output is returned as no value.
  Values op(std::string_view type, const Operands& operands, const Attributes& attributes = {},
            const NodeOptions& options = {}, Location where = Location::current());

  /// Imports a domain. Throws if it is already in use at another version.
  Opset opset(const std::string& domain, int version, Location where = Location::current());

  /// Has later nodes of a custom operator checked and inferred; see `<onnxwright/schema.hpp>`.
  void define(OperatorSchema schema, Location where = Location::current());

  /// Traces a graph that may capture outer values, with a body as for `build_function`.
  template <class Body>
  Subgraph subgraph(const Signature& signature, const Body& body,
                    Location where = Location::current()) {
    return trace_subgraph(signature, detail::packed(body), where);
  }

  /// Copies a model, such as one from `build_graph`, as a subgraph.
  Subgraph subgraph(const Model& model, Location where = Location::current());

  // Functions

  /// Adds one node that calls `function`, and infers its results from the arguments.
  Values call(const Function& function, const Operands& arguments,
              const Attributes& attributes = {}, const CallOptions& options = {},
              Location where = Location::current());

  /// As `call`, but adds the function's nodes.
  Values call_inline(const Function& function, const Operands& arguments,
                     const Attributes& attributes = {}, const CallOptions& options = {},
                     Location where = Location::current());

  /// Calls a model as a function. Inputs that have default values may be left out, and a model of
  /// an older opset is converted.
  Values call(const Model& model, const Operands& arguments, const CallOptions& options = {},
              Location where = Location::current());

  /// As `call`, but adds the model's nodes and weights.
  Values call_inline(const Model& model, const Operands& arguments, const CallOptions& options = {},
                     Location where = Location::current());

  /// Saves a function with the model even if nothing calls it. Such a model needs no outputs.
  void include(const Function& function, Location where = Location::current());

  /// Inside `build_function`, a reference to one of the function's attributes.
  AttributeReference attribute(const std::string& name, Location where = Location::current()) const;

  // Descriptions

  /// Sets the doc string, or one metadata entry, of the model, function or subgraph.
  void set_doc(std::string doc);
  void set_metadata(const std::string& key, std::string text);

  /// Sets the doc string, or one metadata entry, of a value.
  void set_doc(Value value, std::string doc, Location where = Location::current());
  void set_metadata(Value value, const std::string& key, std::string text,
                    Location where = Location::current());

  // State

  /// The version of `ai.onnx`.
  int opset() const;

  /// This graph's inputs and outputs so far.
  Values inputs() const;
  Values outputs() const;

  /// The value that was given this name, by the user or by the model being extended. Throws if
  /// there is none.
  Value find(const std::string& name, Location where = Location::current()) const;

  /// The number of nodes in this graph, not counting those inside its subgraphs.
  std::size_t node_count() const;

  /// The builder of the enclosing graph; null for the root.
  GraphBuilder* parent() const;
  /// The builder of the outermost graph, which may be this one.
  GraphBuilder& root() const;

  /// The functions called so far, callees first.
  const std::vector<Function>& functions() const;

  /// The same for a root and its subgraphs, and never that of another root.
  std::uint64_t id() const;

  /// Merges repeated nodes, drops what no output needs, and hands over the model. After this the
  /// builder and its values throw.
  Model finish(const FinishOptions& options = {}, Location where = Location::current());

 private:
  friend struct detail::Access;
  GraphBuilder(std::shared_ptr<detail::State> state, std::uint32_t graph);
  Subgraph trace_subgraph(const Signature& signature, detail::PackedBody body, Location where);

  std::shared_ptr<detail::State> state_;
  std::uint32_t graph_;
};

namespace detail {
Model trace_graph(const Signature& signature, PackedBody body, const BuilderOptions& options,
                  Location where);
}

/// Traces a graph that has no parent, with a body as for `build_function`.
template <class Body>
Model build_graph(const Signature& signature, const Body& body, const BuilderOptions& options = {},
                  Location where = Location::current()) {
  return detail::trace_graph(signature, detail::packed(body), options, where);
}

}  // namespace onnxwright
