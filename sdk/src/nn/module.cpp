#include <algorithm>
#include <ostream>

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {
namespace {

std::string path_in(const Module* parent, const std::string& name) {
  if (!parent || parent->path().empty()) return name;
  if (name.empty()) return parent->path();
  std::string path;
  path.reserve(parent->path().size() + 1 + name.size());
  path.append(parent->path()).append(1, '.').append(name);
  return path;
}

/// Members go in the reverse of their order, so the one that leaves is near the end.
template <class T>
void forget(std::vector<T*>& members, const T* leaving) {
  const auto found = std::find(members.rbegin(), members.rend(), leaving);
  if (found != members.rend()) members.erase(std::next(found).base());
}

void print(const Module& module, const std::string& indent, std::string& text) {
  text += indent + (module.name().empty() ? "" : module.name() + ": ") + module.class_name() + "\n";
  for (const Parameter* parameter : module.parameters()) {
    const std::string& key = parameter->key();
    text += indent + "  " + key.substr(module.path().empty() ? 0 : module.path().size() + 1) +
            ": " + to_string(parameter->type());
    if (parameter->name() != key) text += ", tied to " + parameter->name();
    text += "\n";
  }
  for (const Module* child : module.children()) print(*child, indent + "  ", text);
}

Module& checked(Module* owner, const std::string& name) {
  if (!owner || name.empty()) throw Error("a parameter needs a module and a name");
  return *owner;
}

}  // namespace

Parameter::Parameter(Module* owner, const std::string& name, Sizes shape,
                     const ParameterOptions& options)
    : Weight(path_in(owner, name), options.dtype, std::move(shape)),
      owner_(checked(owner, name)),
      is_optional_(options.is_optional) {
  // Most layers have a weight and a bias.
  if (owner_.parameters_.empty()) owner_.parameters_.reserve(2);
  owner_.parameters_.push_back(this);
}

Parameter::~Parameter() { forget(owner_.parameters_, this); }

void Parameter::tie_to(const Parameter& other) {
  if (shape() != other.shape()) {
    throw Error(key() + " is " + to_string(type()) + ", and cannot be tied to " + other.key() +
                ", which is " + to_string(other.type()));
  }
  key_ = key();
  Weight::operator=(other);
}

Module::Module(Module* parent, std::string name, std::string class_name)
    : parent_(parent),
      name_(std::move(name)),
      class_name_(std::move(class_name)),
      path_(path_in(parent, name_)) {
  if (parent_) parent_->children_.push_back(this);
}

Module::~Module() {
  if (parent_) forget(parent_->children_, this);
  for (Module* child : children_) child->parent_ = nullptr;
}

std::vector<std::pair<std::string, const Module*>> Module::named_modules() const {
  std::vector<std::pair<std::string, const Module*>> named;
  for (std::vector<const Module*> pending{this}; !pending.empty();) {
    const Module* module = pending.back();
    pending.pop_back();
    named.emplace_back(module->path_, module);
    pending.insert(pending.end(), module->children_.rbegin(), module->children_.rend());
  }
  return named;
}

std::vector<std::pair<std::string, Parameter*>> Module::named_parameters() const {
  std::vector<std::pair<std::string, Parameter*>> named;
  for (const auto& [path, module] : named_modules()) {
    for (Parameter* parameter : module->parameters_)
      named.emplace_back(parameter->key(), parameter);
  }
  return named;
}

void Module::cast_parameters(DType dtype, const std::function<bool(const Module&)>& except) {
  std::vector<Parameter*> changed;
  std::vector<const Parameter*> kept;
  for (std::vector<std::pair<const Module*, bool>> pending{{this, false}}; !pending.empty();) {
    const auto [module, is_inside_exception] = pending.back();
    pending.pop_back();
    const bool is_kept = is_inside_exception || (except && except(*module));
    for (Parameter* parameter : module->parameters_) {
      if (is_kept) kept.push_back(parameter);
      if (!is_kept && is_floating(parameter->dtype())) changed.push_back(parameter);
    }
    for (const Module* child : module->children_) pending.emplace_back(child, is_kept);
  }
  std::erase_if(changed, [&](const Parameter* parameter) {
    return std::ranges::any_of(kept, [&](const Parameter* other) { return parameter->is(*other); });
  });
  // Tried on stand-ins first, so that a refusal leaves the module as it was.
  for (const Parameter* parameter : changed) {
    Weight(parameter->key(), parameter->dtype(), {}).set_dtype(dtype);
  }
  for (Parameter* parameter : changed) parameter->set_dtype(dtype);
}

std::string to_string(const Module& module) {
  std::string text;
  print(module, "", text);
  return text;
}

std::ostream& operator<<(std::ostream& out, const Module& module) {
  return out << to_string(module);
}

}  // namespace onnxwright::nn
