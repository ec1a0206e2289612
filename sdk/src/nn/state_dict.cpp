#include <set>

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {
namespace {

StateDict renamed(const StateDict& checkpoint, const LoadOptions& options) {
  if (!options.rename) return checkpoint;
  StateDict tensors;
  for (const auto& [key, tensor] : checkpoint) {
    const std::string name = options.rename(key);
    if (!name.empty() && !tensors.emplace(name, tensor).second) {
      throw Error("two of the checkpoint's keys are renamed to " + name);
    }
  }
  return tensors;
}

}  // namespace

StateDict Module::state_dict() const {
  StateDict tensors;
  std::set<std::string> weights;
  const auto named = named_parameters();
  // A tied weight goes under its own name if that is one of the keys.
  for (const bool wants_own_name : {true, false}) {
    for (const auto& [key, parameter] : named) {
      if (!parameter->has_data() || (key == parameter->name()) != wants_own_name) continue;
      if (weights.insert(parameter->name()).second) tensors.emplace(key, parameter->data());
    }
  }
  return tensors;
}

LoadReport Module::load_state_dict(const StateDict& checkpoint, const LoadOptions& options) {
  StateDict unused = renamed(checkpoint, options);
  const auto named = named_parameters();
  std::map<std::string, std::pair<Parameter*, Tensor>> by_weight;
  std::set<std::string_view> keys;
  std::string faults;
  for (const auto& [key, parameter] : named) {
    if (!keys.insert(key).second) faults += "\n  two parameters have the key " + key;
    const auto entry = unused.extract(key);
    if (!entry) continue;
    const auto [first, is_new] =
        by_weight.try_emplace(parameter->name(), parameter, entry.mapped());
    if (!is_new && first->second.second != entry.mapped()) {
      faults +=
          "\n  " + key + " differs from " + first->second.first->key() + ", to which it is tied";
    }
    try {
      if (is_new) parameter->check_data(entry.mapped());
    } catch (const Error& error) {
      faults += std::string("\n  ") + error.what();
    }
  }

  LoadReport report;
  for (const auto& [key, parameter] : named) {
    if (!parameter->is_optional() && !by_weight.contains(parameter->name()))
      report.missing.push_back(key);
  }
  for (const auto& [key, tensor] : unused) report.unexpected.push_back(key);
  if (options.strict) {
    for (const std::string& key : report.missing) faults += "\n  " + key + " is missing";
    for (const std::string& key : report.unexpected) faults += "\n  " + key + " is unexpected";
  }
  if (!faults.empty()) throw Error("the checkpoint does not fit " + class_name_ + ":" + faults);

  for (auto& [name, loaded] : by_weight) loaded.first->set_data(std::move(loaded.second));
  return report;
}

}  // namespace onnxwright::nn
