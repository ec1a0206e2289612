#pragma once

#include <deque>

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// Modules of one type, named 0, 1 and so on. The type's constructor takes a parent and a name
/// first.
template <class Layer>
class ModuleList : public Module {
 public:
  /// Starts empty.
  ModuleList(Module* parent, const std::string& name) : Module(parent, name, "ModuleList") {}

  /// Starts with `count` modules, each made from `arguments`.
  template <class... Arguments>
  ModuleList(Module* parent, const std::string& name, std::int64_t count,
             const Arguments&... arguments)
      : ModuleList(parent, name) {
    for (std::int64_t i = 0; i < count; ++i) add(arguments...);
  }

  /// Appends a module made from `arguments`. References to the earlier ones stay valid.
  template <class... Arguments>
  Layer& add(const Arguments&... arguments) {
    return layers_.emplace_back(this, std::to_string(layers_.size()), arguments...);
  }

  /// The modules, in the order of adding. `[]` throws past the last.
  std::size_t size() const { return layers_.size(); }
  Layer& operator[](std::size_t position) { return layers_[checked(position)]; }
  const Layer& operator[](std::size_t position) const { return layers_[checked(position)]; }
  auto begin() const { return layers_.begin(); }
  auto end() const { return layers_.end(); }

 private:
  std::size_t checked(std::size_t position) const {
    if (position >= size()) throw Error(path() + " has no module " + std::to_string(position));
    return position;
  }

  std::deque<Layer> layers_;
};

/// Steps from one value to the next, named 0, 1 and so on.
///
///     nn::Sequential mlp(nullptr, "mlp");
///     mlp.add<nn::Linear>(4, 8);
///     mlp.add([](Value x) { return aten::relu(x); });
class Sequential : public Module {
 public:
  /// Starts without steps, as the identity.
  Sequential(Module* parent, const std::string& name) : Module(parent, name, "Sequential") {}

  /// Appends a module made from `arguments`, which follow its parent and name. It lives as long as
  /// this does.
  template <std::derived_from<Module> Layer, class... Arguments>
  Layer& add(const Arguments&... arguments) {
    auto layer = std::make_shared<Layer>(this, std::to_string(steps_.size()), arguments...);
    steps_.emplace_back([layer](Value x) { return std::as_const(*layer)(x); });
    return *layer;
  }

  /// Adds a step without parameters. It takes up a number, as its module does in PyTorch.
  void add(std::function<Value(Value)> step) { steps_.push_back(std::move(step)); }

  /// Applies the steps in the order of adding.
  Value operator()(Value x, Location where = Location::current()) const;

 private:
  std::vector<std::function<Value(Value)>> steps_;
};

}  // namespace onnxwright::nn
