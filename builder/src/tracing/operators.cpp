#include "tracing/operators.hpp"

#include <absl/strings/str_cat.h>

#include "infer/runtime_schemas.hpp"
#include "infer/standard_operators.hpp"

namespace onnxwright::detail {

namespace {

// The last version of ai.onnx.ml with the tree ensembles that converters still write.
constexpr int default_ml_opset = 4;

int imported_version(State& state, std::string_view domain) {
  if (!state.store.opsets.contains(domain)) {
    import_domain(state, domain, domain == ml_domain ? default_ml_opset : 1);
  }
  return state.store.opsets.find(domain)->second;
}

const Operator& find_standard(State& state, std::string_view domain, std::string_view name) {
  const int version = imported_version(state, domain);
  if (const Operator* op = standard_operator(domain, name, version)) return *op;
  std::string advice = version_advice(domain, name, version, [](const Operator&) { return true; });
  if (advice.empty()) advice = spelling_advice(domain, name);
  throw Error(absl::StrCat(name, ": no such operator", advice));
}

/// One of ONNX Runtime's own operators.
struct RuntimeOperator {
  Operator checked;
  /// For nodes from a file, which a later ONNX Runtime may have given more than the schema has.
  Operator lenient;
};

/// The schema's rule and defaults alone. A node that the rule does not understand keeps what the
/// rule had stated by then.
OperatorSchema without_checks(const OperatorSchema& schema) {
  OperatorSchema open{
      .domain = schema.domain, .name = schema.name, .attributes = schema.attributes};
  for (FormalAttribute& attribute : open.attributes) attribute.required = false;
  open.infer = [rule = schema.infer](Inference& node) {
    try {
      rule(node);
    } catch (const Error&) {
      return;
    }
  };
  return open;
}

const Operator* runtime_operator(std::string_view domain, std::string_view name, bool lenient) {
  static const std::vector<RuntimeOperator> all = [] {
    std::vector<RuntimeOperator> prepared;
    for (const OperatorSchema& schema : runtime_schemas()) {
      prepared.push_back({Operator(schema), Operator(without_checks(schema))});
    }
    return prepared;
  }();
  for (const RuntimeOperator& op : all) {
    if (op.checked.schema.domain == domain && op.checked.schema.name == name) {
      return lenient ? &op.lenient : &op.checked;
    }
  }
  return nullptr;
}

}  // namespace

std::string_view canonical_domain(std::string_view domain) {
  return domain == "ai.onnx" ? "" : domain;
}

void import_domain(State& state, std::string_view domain, int version) {
  check_version(domain, version);
  const auto [entry, added] = state.store.opsets.emplace(domain, version);
  if (added) state.undo.emplace_back([&state, entry] { state.store.opsets.erase(entry); });
  if (entry->second == version) return;
  throw Error(absl::StrCat("the domain '", domain.empty() ? "ai.onnx" : domain,
                           "' is in use at version ", entry->second, ", not ", version));
}

const Operator& find_operator(State& state, std::string_view domain, std::string_view name) {
  // Standard operators never change, so a thread's builders can share what it has looked up.
  thread_local absl::flat_hash_map<std::pair<int, std::string_view>, const Operator*> seen;
  if (domain.empty()) {
    const auto found = seen.find({state.store.opset(), name});
    if (found != seen.end()) return *found->second;
  }
  const auto defined =
      state.other_operators.find(std::pair<std::string, std::string>(domain, name));
  if (defined != state.other_operators.end()) {
    imported_version(state, domain);
    return *defined->second;
  }
  if (const Operator* op = runtime_operator(domain, name, state.foreign)) {
    imported_version(state, domain);
    return *op;
  }
  // Runtimes add operators of their own to the standard domains.
  const bool is_extra =
      state.foreign && !standard_operator(domain, name, imported_version(state, domain));
  if (is_standard_domain(domain) && !is_extra) {
    const Operator& op = find_standard(state, domain, name);
    if (domain.empty()) seen[{state.store.opset(), op.schema.name}] = &op;
    return op;
  }
  if (name.empty()) throw Error("an operator needs a name");
  define_operator(state, std::make_shared<const Operator>(OperatorSchema{
                             .domain = std::string(domain), .name = std::string(name)}));
  return find_operator(state, domain, name);
}

void define_operator(State& state, std::shared_ptr<const Operator> op) {
  state.remember(state.other_operators, {op->schema.domain, op->schema.name}, op.get());
  // It stays even after a rollback, since memoised results are keyed on its address.
  state.store.custom_operators.push_back(std::move(op));
}

}  // namespace onnxwright::detail
