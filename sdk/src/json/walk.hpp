#pragma once

// JSON as a stream of values. It builds no tree, so a bad file fails at its first fault.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <onnxwright/callback.hpp>
#include <onnxwright/scalar.hpp>

namespace onnxwright::json {

/// Far more than any file needs, and few enough that a reader may recurse.
inline constexpr std::size_t max_depth = 256;

enum class Kind : std::uint8_t { Null, Number, String, Array, Object };

/// A plain value, or the start of an object or array. A bool is a number, as `Scalar` has it.
struct Token {
  bool is_integer() const { return kind == Kind::Number && number.kind() == Scalar::Kind::Integer; }

  Kind kind;
  std::string_view string = {};
  Scalar number = 0;
};

/// The keys that lead from the root to a value; an array's elements have the empty key.
using Path = std::span<const std::string>;

/// Visits every value inside the object that `text` holds, in order. Throws if the text is not a
/// JSON object or is nested too deeply.
void walk_object(std::span<const std::byte> text, Callback<void(Path, const Token&)> visit);

/// `text` as a JSON string. Throws unless it is UTF-8.
std::string quote(const std::string& text);

}  // namespace onnxwright::json
