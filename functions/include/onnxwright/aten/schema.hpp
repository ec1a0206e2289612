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
  /// The schema's type, or that of a list's entries.
  enum class Kind : std::uint8_t {
    Tensor,  ///< `Tensor`
    Scalar,  ///< `Scalar`: a number of any sort
    Int,     ///< `int`
    SymInt,  ///< `SymInt`: an integer that may be symbolic
    Float,   ///< `float` or `SymFloat`
    Bool,    ///< `bool` or `SymBool`
    String,  ///< `str`
    DType,   ///< `ScalarType`
    /// Says where or how PyTorch stores a tensor, as a device, layout or memory format does, or
    /// names a generator; also `pin_memory`, `non_blocking` and `requires_grad`. Lowerings do not
    /// receive it.
    Placement,
  };

  /// Empty for a result that has none.
  std::string name;
  /// For a list, that of its entries.
  Kind kind = Kind::Tensor;
  /// Whether the type has brackets, as `int[]` and `int[2]` do.
  bool is_list = false;
  /// The 2 of `int[2]`, to which a single number is repeated; else 0.
  std::size_t list_size = 0;
  /// Whether the type ends in `?`, and so takes `None`. False for `Tensor?[]`.
  bool is_optional = false;
  /// Whether it comes after the schema's `*`.
  bool is_keyword_only = false;
  /// The `a` of `Tensor(a)`, or 0. Slots with the same letter share memory.
  char alias = 0;
  /// Whether it is marked `!`.
  bool is_written = false;
  /// The default, which may be `none`; nothing if the schema gives no default.
  std::optional<Argument> fallback;
};

/// A PyTorch schema line, such as `aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) ->
/// Tensor`.
struct Schema {
  /// Throws if the line is not a schema, or has a type that no lowering can take.
  explicit Schema(std::string_view line);

  /// With its namespace and overload: `aten::div.Tensor_mode`.
  std::string name;
  /// Each in the line's order, those of `Slot::Kind::Placement` too.
  std::vector<Slot> parameters;
  std::vector<Slot> results;
};

}  // namespace onnxwright::aten
