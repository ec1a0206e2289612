#include "load/import.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "finish/finish.hpp"
#include "function/calls.hpp"
#include "function/definition.hpp"
#include "io/messages.hpp"
#include "load/graph_importer.hpp"
#include "tracing/operators.hpp"

namespace onnxwright::detail {

namespace {

// For a model that uses no operator of ai.onnx, and so imports none.
constexpr int fallback_opset = 13;
constexpr std::size_t max_call_depth = 100;

using FunctionName = std::tuple<std::string, std::string, std::string>;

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
AttributeKind kind_of_uses(const Repeated<onnx::NodeProto>& nodes, const std::string& name) {
  for (const auto& node : nodes) {
    for (const auto& attribute : node.attribute()) {
      if (attribute.ref_attr_name() == name) return static_cast<AttributeKind>(attribute.type());
      const AttributeKind inner = kind_of_uses(attribute.g().node(), name);
      if (inner != AttributeKind::Unset) return inner;
    }
  }
  return AttributeKind::Unset;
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

  static FunctionName name_of(const onnx::FunctionProto& message) {
    return {std::string(canonical_domain(message.domain())), message.name(), message.overload()};
  }

  void add(const onnx::FunctionProto& message) {
    if (!entries_.emplace(name_of(message), Entry{&message}).second) {
      throw Error(absl::StrCat("the function ", message.domain(), "::", message.name(),
                               " is defined twice"));
    }
  }

  void add(const Function& function) {
    const FunctionSignature& signature = function.signature();
    entries_[{signature.domain, signature.name, signature.overload}].function = function;
  }

  const Function* get(const FunctionName& name) {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return nullptr;
    Entry& entry = found->second;
    if (!entry.function) {
      if (std::exchange(entry.is_started, true) || ++depth_ > max_call_depth) {
        throw Error(absl::StrCat("the function ", entry.message->name(),
                                 " calls itself, or lies more than ", max_call_depth,
                                 " calls deep"));
      }
      entry.function = import(*entry.message);
      --depth_;
    }
    return &*entry.function;
  }

  auto finder() {
    return [this](const onnx::NodeProto& node) -> const Store* {
      if (entries_.empty()) return nullptr;
      const Function* function =
          get({std::string(canonical_domain(node.domain())), node.op_type(), node.overload()});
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
    const auto [domain, name, overload] = name_of(message);
    FunctionSignature signature{.domain = domain,
                                .name = name,
                                .overload = overload,
                                .opset = opsets.at(""),
                                .doc = message.doc_string()};
    for (const std::string& input : message.input()) {
      const auto declared =
          std::ranges::find(message.value_info(), input, &onnx::ValueInfoProto::name);
      const bool is_typed = has_preconditions_ && declared != message.value_info().end();
      signature.inputs.emplace_back(input,
                                    is_typed ? read_declared_type(declared->type()) : Type());
    }
    for (const std::string& attribute : message.attribute()) {
      signature.attributes.emplace_back(attribute, kind_of_uses(message.node(), attribute));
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
  std::map<FunctionName, Entry> entries_;
  std::size_t depth_ = 0;
};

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
  *rest.mutable_configuration() = message.configuration();
  store.notes.other_fields = rest.SerializeAsString();
}

}  // namespace

Model import_model(const onnx::ModelProto& message, ExternalReader external,
                   const LoadOptions& options) {
  if (!message.has_graph()) throw Error("it holds no graph, so it is not an ONNX model");
  if (message.ir_version() > onnx::IR_VERSION) {
    throw Error(absl::StrCat("its IR version is ", message.ir_version(),
                             ", and the latest known is ", onnx::IR_VERSION));
  }
  // The first models had no imports, and meant opset 1.
  const Opsets opsets = read_opsets(message.opset_import(),
                                    {{"", message.opset_import().empty() ? 1 : fallback_opset}});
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
      include_function(state, Access::store(*functions.get(FunctionImporter::name_of(function))));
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
  return *functions.get(FunctionImporter::name_of(message));
}

}  // namespace onnxwright::detail
