#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <onnxwright/graph_builder.hpp>
#include <onnxwright/safetensors.hpp>
#include <onnxwright/weight.hpp>

namespace onnxwright::nn {

class Module;

/// For `Parameter`.
struct ParameterOptions {
  /// Its dtype in the model; a checkpoint's floats of another width are converted.
  DType dtype = DType::Float32;
  /// Whether a strict load goes without it, as it may for what the graph never uses.
  bool is_optional = false;
};

/// A weight that a module owns, be it one of PyTorch's parameters or a buffer. It is an operand.
class Parameter : public Weight {
 public:
  /// Registers with `owner`, which must outlive it, under a key of the owner's path and `name`. It
  /// starts without data. Throws if `owner` is null or `name` is empty.
  Parameter(Module* owner, const std::string& name, Sizes shape,
            const ParameterOptions& options = {});
  /// Neither copied nor moved, since its owner holds its address until it is destroyed.
  Parameter(const Parameter&) = delete;
  Parameter& operator=(const Parameter&) = delete;
  ~Parameter();

  /// Its key in a checkpoint. `name()` is that of its initializer, which differs once it is tied.
  const std::string& key() const { return key_.empty() ? name() : key_; }
  /// Whether a strict load goes without it.
  bool is_optional() const { return is_optional_; }

  /// Makes this the same weight as `other`, which has its shape. A checkpoint then needs only one.
  void tie_to(const Parameter& other);

 private:
  Module& owner_;
  std::string key_;  // once it is tied
  bool is_optional_;
};

/// For `Module::load_state_dict`.
struct LoadOptions {
  /// Whether a missing or an unexpected key is an error.
  bool strict = true;
  /// Gives the module's key for each of the checkpoint's, or empty text to ignore that one.
  std::function<std::string(const std::string&)> rename{};
};

/// The keys that a load could not match.
struct LoadReport {
  std::vector<std::string> missing;     ///< parameters, not optional, that the checkpoint lacks
  std::vector<std::string> unexpected;  ///< the checkpoint's, as renamed, that no parameter has
};

/// A part of a model. Its members register themselves with it, so it is neither copied nor moved.
/// Using a module changes nothing in it: graphs and threads can share one.
class Module {
 public:
  /// `parent` is null for the root, whose `name` may be empty.
  Module(Module* parent, std::string name, std::string class_name = "Module");
  /// Its parent and its members hold its address.
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  /// Unregisters from its parent. Registering gives no ownership, so this destroys no child.
  virtual ~Module();

  /// The last part of its path.
  const std::string& name() const { return name_; }
  /// What its scope records, and what `call_as_function` names its function after.
  const std::string& class_name() const { return class_name_; }
  /// The names from the root down, with dots: `model.layers.0`.
  const std::string& path() const { return path_; }

  /// Its own modules and parameters, in the order of their construction.
  const std::vector<Module*>& children() const { return children_; }
  const std::vector<Parameter*>& parameters() const { return parameters_; }
  /// Itself and all the modules below it, by path.
  std::vector<std::pair<std::string, const Module*>> named_modules() const;
  /// The parameters of all those, by key. A tied weight comes under each of its keys.
  std::vector<std::pair<std::string, Parameter*>> named_parameters() const;

  /// The parameters that have data, each tied weight once.
  StateDict state_dict() const;
  /// Gives the parameters their data, converted lazily to their dtypes. If a shape or anything else
  /// is wrong, this throws, naming every fault, and loads nothing.
  LoadReport load_state_dict(const StateDict& checkpoint, const LoadOptions& options = {});

  /// Changes the dtype of each floating-point parameter, but for those of the modules for which
  /// `except` holds. A layer computes in its parameters' dtype and returns its input's.
  void cast_parameters(DType dtype, const std::function<bool(const Module&)>& except = {});

 protected:
  /// Opens the module's scope in the builder of `x`, and those of any modules on the way to it.
  Scope enter(Value x, Location where = Location::current()) const;

 private:
  friend class Parameter;

  Module* parent_;
  std::string name_;
  std::string class_name_;
  std::string path_;
  std::vector<Module*> children_;
  std::vector<Parameter*> parameters_;
};

/// The tree of modules, with each parameter's type.
std::string to_string(const Module& module);
std::ostream& operator<<(std::ostream& out, const Module& module);

}  // namespace onnxwright::nn
