#pragma once

// Looking back from a value to how it is computed, while its builder is at work.

#include <optional>
#include <string>

#include <onnxwright/attribute.hpp>

namespace onnxwright {

/// The node that computes a value.
struct Producer {
  std::string domain;     ///< empty for `ai.onnx`
  std::string op_type;    ///< the operator's name, or a called function's
  Values inputs;          ///< no value where one is absent
  Values outputs;         ///< all of them, not only the one asked about
  Attributes attributes;  ///< those given, sorted by name; no defaults
  /// The outer values that its subgraphs use.
  Values captures;
};

/// Nothing for an input or an initializer.
std::optional<Producer> producer_of(Value value, Location where = Location::current());

/// A number that tells the value from the others of its builder; later values have higher ones.
std::size_t ordinal(Value value);

}  // namespace onnxwright
