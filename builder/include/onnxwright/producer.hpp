#pragma once

// Looking back from a value to how it is computed, while its builder is at work.

#include <optional>
#include <string>

#include <onnxwright/attribute.hpp>

namespace onnxwright {

/// The node that computes a value.
struct Producer {
  std::string domain;
  std::string op_type;
  Values inputs;  ///< no value where one is absent
  Values outputs;
  Attributes attributes;
  /// The outer values that its subgraphs use.
  Values captures;
};

/// Nothing for an input or an initializer.
std::optional<Producer> producer_of(Value value, Location where = Location::current());

/// A number that tells the value from the others of its builder; later values have higher ones.
std::size_t ordinal(Value value);

}  // namespace onnxwright
