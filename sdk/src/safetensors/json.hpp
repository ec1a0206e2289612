#pragma once

// The JSON that checkpoints need. Reading builds no tree, so a bad file fails at its first fault.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <onnxwright/callback.hpp>

namespace onnxwright::safetensors {

/// A plain value, or the start of an object or array.
struct JsonValue {
  enum class Kind : std::uint8_t { Object, Array, String, Unsigned, Other };

  Kind kind;
  std::string_view string = {};
  std::uint64_t number = 0;
};

/// The keys that lead from the root to a value; an array's elements have the empty key.
using JsonPath = std::span<const std::string>;

/// Visits every value inside the object that `text` holds, in order. Throws if the text is not a
/// JSON object or is nested deeper than any checkpoint needs.
void walk_json_object(std::span<const std::byte> text,
                      Callback<void(JsonPath, const JsonValue&)> visit);

/// `text` as a JSON string. Throws unless it is UTF-8.
std::string quote(const std::string& text);

}  // namespace onnxwright::safetensors
