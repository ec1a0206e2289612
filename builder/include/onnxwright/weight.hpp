#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <onnxwright/tensor.hpp>
#include <onnxwright/type.hpp>

namespace onnxwright {

/// A named tensor that belongs to no builder. As an operand it becomes an initializer of whichever
/// graph uses it, once. Its data is read by `finish`, and may be missing until then.
///
/// Copies are the same weight. Threads may share one for as long as none changes it.
class Weight {
 public:
  /// Starts without data. Throws for a negative size.
  Weight(std::string name, DType dtype, Sizes shape);

  /// A weight whose data `compute` makes from this one's, each time that it is needed.
  Weight derived(std::string name, DType dtype, Sizes shape,
                 std::function<Tensor(const Tensor&)> compute) const;

  /// Those of the initializer that it becomes, known without its data. Scopes do not prefix the
  /// name.
  const std::string& name() const;
  DType dtype() const;
  const Sizes& shape() const;
  Type type() const;

  /// Whether data has been set: for a derived weight, on its `origin`.
  bool has_data() const;
  /// In the weight's dtype. Throws if there is none.
  Tensor data() const;
  /// Throws unless `set_data` would take the tensor: it has the weight's shape, and the weight's
  /// dtype unless both are floating-point ones of at least 16 bits.
  void check_data(const Tensor& data) const;
  /// Gives all copies their data. Throws as `check_data` does, and for a derived weight.
  void set_data(Tensor data);
  /// Changes the dtype; both must be floating-point ones of at least 16 bits. The data is rounded
  /// once, from what was set.
  void set_dtype(DType dtype);

  /// Whether the two are one weight, or are derived from one under one name.
  bool is(const Weight& other) const;
  /// The weight whose data this one is derived from; itself if it is not derived.
  const Weight& origin() const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

}  // namespace onnxwright
