#include "load/import.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "finish/finish.hpp"
#include "function/calls.hpp"
#include "function/definition.hpp"
#include "infer/standard_operators.hpp"
#include "io/messages.hpp"
#include "load/call_limits.hpp"
#include "load/graph_importer.hpp"
#include "tracing/operators.hpp"

namespace onnxwright::detail {

namespace {

// For a model that uses no operator of ai.onnx, and so imports none.
constexpr int fallback_opset = 13;

// Each is looked up among the others, in every call.
constexpr int max_function_parameters = 4096;

Opsets read_opsets(const Repeated<onnx::OperatorSetIdProto>& imports, Opsets inherited) {
  Opsets opsets;
  for (const auto& import : imports) {
    int& version = opsets[std::string(canonical_domain(import.domain()))];
    version = std::max<int>(version, std::clamp<std::int64_t>(import.version(), 0, INT32_MAX));
  }
  opsets.insert(inherited.extract(""));
  return opsets;
}

void prepare(State& state, const Opsets& opsets, const LoadOptions& options) {
  state.verbatim = true;
  state.foreign = true;
  state.store.is_loaded = true;
  for (const auto& [domain, version] : opsets) import_domain(state, domain, version);
  for (const OperatorSchema* schema : options.operators) {
    define_operator(state, std::make_shared<const Operator>(*schema));
  }
}

/// A function's message gives no kind for an attribute without a default, but its uses do.
std::map<std::string, AttributeKind> kinds_of_references(const onnx::FunctionProto& message) {
  std::map<std::string, AttributeKind> kinds;
  for_each_node(message.node(), [&](const onnx::NodeProto& node) {
    for (const auto& attribute : node.attribute()) {
      kinds.emplace(attribute.ref_attr_name(), static_cast<AttributeKind>(attribute.type()));
    }
  });
  return kinds;
}

/// A model's functions, each imported when it is first needed, so that callees come first.
class FunctionImporter {
 public:
  FunctionImporter(Opsets opsets, ExternalReader external, const LoadOptions& options,
                   bool has_preconditions)
      : opsets_(std::move(opsets)),
        external_(external),
        options_(options),
        has_preconditions_(has_preconditions) {}

  void add(const onnx::FunctionProto& message) {
    if (!entries_.emplace(function_name(message), Entry{&message}).second) {
      throw Error(absl::StrCat("the function ", message.domain(), "::", message.name(),
                               " is defined twice"));
    }
  }

  void add(const Function& function) {
    const FunctionSignature& signature = function.signature();
    entries_[{signature.domain, signature.name, signature.overload}].function = function;
  }

  const Function* get(const OwnedFunctionName& name) {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return nullptr;
    Entry& entry = found->second;
    if (!entry.function) {
      if (std::exchange(entry.is_started, true)) {
        throw Error("the function " + entry.message->name() + " calls itself");
      }
      entry.function = import(*entry.message);
    }
    return &*entry.function;
  }

  auto finder() {
    return [this](const onnx::NodeProto& node) -> const Store* {
      if (entries_.empty()) return nullptr;
      const Function* function = get(callee_name(node));
      return function ? &Access::store(*function) : nullptr;
    };
  }

 private:
  struct Entry {
    const onnx::FunctionProto* message = nullptr;
    std::optional<Function> function{};
    bool is_started = false;
  };

  Function import(const onnx::FunctionProto& message) {
    const Opsets opsets = read_opsets(message.opset_import(), opsets_);
    const auto [domain, name, overload] = function_name(message);
    if (std::max({message.input_size(), message.output_size(),
                  message.attribute_size() + message.attribute_proto_size()}) >
        max_function_parameters) {
      throw Error(absl::StrCat("the function ", name, " has more than ", max_function_parameters,
                               " inputs, outputs or attributes"));
    }
    FunctionSignature signature{.domain = domain,
                                .name = name,
                                .overload = overload,
                                .opset = opsets.at(""),
                                .doc = message.doc_string()};
    std::map<std::string_view, const onnx::TypeProto*> declared;
    for (const auto& value : message.value_info()) declared.emplace(value.name(), &value.type());
    for (const std::string& input : message.input()) {
      const bool is_typed = has_preconditions_ && declared.contains(input);
      signature.inputs.emplace_back(input,
                                    is_typed ? read_declared_type(*declared[input]) : Type());
    }
    auto kinds = kinds_of_references(message);
    for (const std::string& attribute : message.attribute()) {
      signature.attributes.emplace_back(attribute, kinds[attribute]);
    }
    for (const auto& [attribute, kind] : kinds) {
      const bool is_graph = kind == AttributeKind::Graph || kind == AttributeKind::Graphs;
      if (attribute.empty() || !is_graph) continue;
      throw Error(absl::StrCat("the function ", name, " takes a graph as its attribute '",
                               attribute, "', which is not supported"));
    }
    for (const auto& attribute : message.attribute_proto()) {
      signature.attributes.emplace_back(attribute.name(), read_attribute(attribute, external_));
    }
    if (message.output().empty()) throw Error("the function " + name + " has no outputs");
    return define_function(signature, no_location, [&](State& state, const Transaction&) {
      prepare(state, opsets, options_);
      state.store.notes = read_notes(message);
      import_body(state, message, external_, finder());
    });
  }

  Opsets opsets_;
  ExternalReader external_;
  const LoadOptions& options_;
  bool has_preconditions_;
  std::map<OwnedFunctionName, Entry> entries_;
};

/// A file that is cut short after its graph lacks some imports, without which nodes have no
/// meaning.
Opsets read_model_opsets(const onnx::ModelProto& message) {
  // The first models had no imports, and meant opset 1.
  if (message.ir_version() < 3 && message.opset_import().empty()) return {{"", 1}};
  Opsets opsets = read_opsets(message.opset_import(), {});
  for_each_node(message.graph().node(), [&](const onnx::NodeProto& node) {
    const std::string_view domain = canonical_domain(node.domain());
    if (opsets.contains(domain) || !is_standard_domain(domain)) return;
    throw Error(
        absl::StrCat("it imports no opset for its ", node.op_type(), " node; it may be cut short"));
  });
  for (const auto& function : message.functions()) {
    opsets.insert(read_opsets(function.opset_import(), {}).extract(""));
  }
  opsets.emplace("", fallback_opset);
  return opsets;
}

void read_header(const onnx::ModelProto& message, Store& store) {
  store.ir_version = std::clamp<std::int64_t>(message.ir_version(), 0, onnx::IR_VERSION);
  onnx::ModelProto producer;
  if (message.has_producer_name()) producer.set_producer_name(message.producer_name());
  if (message.has_producer_version()) producer.set_producer_version(message.producer_version());
  store.producer = producer.SerializeAsString();

  store.notes = read_notes(message);
  onnx::ModelProto rest;
  if (message.has_domain()) rest.set_domain(message.domain());
  if (message.has_model_version()) rest.set_model_version(message.model_version());
  *rest.mutable_training_info() = message.training_info();
  // These graphs are kept as bytes, so a save would leave their external data behind.
  for (const auto& training : message.training_info()) {
    for (const auto* graph : {&training.initialization(), &training.algorithm()}) {
      for (const auto& tensor : graph->initializer()) read_embedded_tensor(tensor);
    }
  }
  *rest.mutable_configuration() = message.configuration();
  store.notes.other_fields = rest.SerializeAsString();
  store.has_opaque_references = !rest.training_info().empty() || !rest.configuration().empty();
}

}  // namespace

OwnedFunctionName function_name(const onnx::FunctionProto& message) {
  return {std::string(canonical_domain(message.domain())), message.name(), message.overload()};
}

OwnedFunctionName callee_name(const onnx::NodeProto& message) {
  return {std::string(canonical_domain(message.domain())), message.op_type(), message.overload()};
}

Model import_model(const onnx::ModelProto& message, ExternalReader external,
                   const LoadOptions& options) {
  if (!message.has_graph()) throw Error("it holds no graph, so it is not an ONNX model");
  if (message.ir_version() < 1) throw Error("it states no IR version, as every model must");
  if (message.ir_version() > onnx::IR_VERSION) {
    throw Error(absl::StrCat("its IR version is ", message.ir_version(),
                             ", and the latest known is ", onnx::IR_VERSION));
  }
  const Opsets opsets = read_model_opsets(message);
  check_calls(message);
  const std::string& name = message.graph().name();
  GraphBuilder builder(name.empty() ? "graph" : name, {.opset = opsets.at("")});
  State& state = Access::state(builder);
  return state.transact(no_location, [&] {
    prepare(state, opsets, options);
    read_header(message, state.store);
    // Other producers record the types of one call there, which need not hold for the next.
    FunctionImporter functions(opsets, external, options, message.producer_name() == producer_name);
    for (const auto& function : message.functions()) functions.add(function);
    for (const auto& function : message.functions()) {
      include_function(state, Access::store(*functions.get(function_name(function))));
    }
    import_graph(state, message.graph(), external, functions.finder());
    state.store.ir_version = std::max(state.store.ir_version, 4);
    return finish_model(state, {.keep_overloads = true});
  });
}

Function import_function(const onnx::FunctionProto& message, const std::vector<Function>& callees,
                         ExternalReader external) {
  const LoadOptions options;
  FunctionImporter functions({{"", default_opset}}, external, options, true);
  functions.add(message);
  for (const Function& callee : callees) functions.add(callee);
  return *functions.get(function_name(message));
}

}  // namespace onnxwright::detail
