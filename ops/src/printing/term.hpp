#pragma once

// One step of an expression as its author would write it, recovered from the nodes that it became.

#include <cstdint>
#include <string>

#include <onnxwright/value.hpp>

namespace onnxwright::printing {

/// C++'s levels, the loosest first.
enum class Precedence : std::uint8_t {
  Or,
  Xor,
  And,
  Equality,
  Relation,
  Shift,
  Sum,
  Product,
  Prefix,
  Primary,
};

/// Reads as `before`, the operands with `between` them, and `after`.
struct Term {
  Precedence precedence = Precedence::Primary;
  std::string before{};
  Values operands{};
  std::string between{};
  std::string after{};
};

Term term_of(Value value);

}  // namespace onnxwright::printing
