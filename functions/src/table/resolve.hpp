#pragma once

// Choosing the overload for a call, and matching the arguments to its parameters.

#include <absl/container/inlined_vector.h>

#include "table/entries.hpp"

namespace onnxwright::aten::binding {

/// A call that has found its lowering.
struct Call {
  const Entry* entry = nullptr;
  /// One for each parameter that the body reads.
  absl::InlinedVector<Bound, 6> arguments{};
  /// For an in-place or `out=` call, the argument that each result is written to.
  std::vector<Bound> destinations{};
  /// Why there is no `entry`.
  std::string problem{};
};

/// Whether just the parameters that the schema calls tensors get values. Any may get a number, but
/// among overloads those for which this holds come first.
bool has_tensors_as_declared(const Schema& schema, ArgumentList arguments);

/// Matches the arguments to one overload's parameters.
Call bind(const Entry& entry, ArgumentList arguments, std::span<const Keyword> keywords);

Call resolve(const Entries& entries, std::string_view name, ArgumentList arguments,
             std::span<const Keyword> keywords);

}  // namespace onnxwright::aten::binding
