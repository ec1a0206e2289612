#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <onnxwright/aten/argument.hpp>

namespace onnxwright::aten {

/// A parameter or a result of a PyTorch operator.
struct Slot {
  enum class Kind : std::uint8_t {
    Tensor,
    Scalar,
    Int,
    SymInt,
    Float,
    Bool,
    String,
    DType,
    /// Says where or how PyTorch stores a tensor, as a device, layout or memory format does, or
    /// names a generator. Lowerings do not receive it.
    Placement,
  };

  std::string name;
  Kind kind = Kind::Tensor;
  bool is_list = false;
  /// The 2 of `int[2]`, to which a single number is repeated; else 0.
  std::size_t list_size = 0;
  bool is_optional = false;
  bool is_keyword_only = false;
  /// The `a` of `Tensor(a)`. Slots with the same letter share memory.
  char alias = 0;
  /// Whether it is marked `!`.
  bool is_written = false;
  std::optional<Argument> fallback;
};

/// A PyTorch schema line, such as `aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) ->
/// Tensor`.
struct Schema {
  /// Throws if the line is not a schema, or has a type that no lowering can take.
  explicit Schema(std::string_view line);

  /// With its namespace and overload: `aten::div.Tensor_mode`.
  std::string name;
  std::vector<Slot> parameters;
  std::vector<Slot> results;
};

}  // namespace onnxwright::aten
