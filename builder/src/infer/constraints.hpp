#pragma once

#include <absl/container/inlined_vector.h>

#include "infer/task.hpp"

namespace onnxwright::detail {

/// A schema's type variables at one node: what they allow, and what they tell of the outputs.
class Constraints {
 public:
  /// Throws unless each typed input is allowed, and those of one variable agree.
  explicit Constraints(InferenceTask& task);

  /// Gives each output that lacks a dtype the one that the schema and the inputs imply.
  void complete_outputs() const;

  /// Holds the outputs to the same as the inputs. They must not change after it.
  void check_outputs();

 private:
  struct Binding {
    const Formal* formal = nullptr;
    const Type* type = nullptr;
  };

  void bind(const Formal* formal, int index, const Type& type);
  const Type* type_of_output(std::size_t position) const;

  InferenceTask& task_;
  absl::InlinedVector<Binding, 4> bindings_;
};

}  // namespace onnxwright::detail
