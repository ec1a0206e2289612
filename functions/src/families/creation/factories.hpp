#pragma once

// What the operators that make a tensor from nothing have in common.

#include <string>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// The schema that `head` begins, ended with the keywords that every factory takes.
inline std::string factory(std::string_view head, std::string_view later_keywords = "") {
  return std::string(head) +
         ", *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, "
         "bool? pin_memory=None" +
         std::string(later_keywords) + ") -> Tensor";
}

/// The same for a factory that also takes a memory format, as the `_like` ones do.
inline std::string formatted_factory(std::string_view head) {
  return factory(head, ", MemoryFormat? memory_format=None");
}

/// The same for a factory whose dtype is int64 by default.
inline std::string integer_factory(std::string_view head) {
  constexpr std::string_view usual = "dtype=None";
  std::string schema = factory(head);
  return schema.replace(schema.find(usual), usual.size(), "dtype=4");
}

/// The dtype of a tensor that is made of this number: bool, int64, float32 or complex64.
inline DType default_dtype(const Operand& number) {
  if (has_complex(number)) return DType::Complex64;
  const DType dtype = result_type({&number});
  if (dtype == DType::Bool) return dtype;
  return is_floating(dtype) ? DType::Float32 : DType::Int64;
}

/// The parts, in a real `dtype`, of a number or tensor that may be complex.
inline Complex parts_in(GraphBuilder& builder, const Operand& number, DType dtype) {
  if (number.tensor()) {
    const auto [real, imag] = parts_of_number(number);
    return {as_dtype(builder, real, dtype), as_dtype(builder, imag, dtype)};
  }
  if (!has_complex(number)) return {as_dtype(builder, number, dtype), builder.constant(0, dtype)};
  return each_part(parts_of(*number.value()), [&](Value part) { return cast(part, dtype); });
}

}  // namespace onnxwright::lowering
