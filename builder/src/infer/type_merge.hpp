#pragma once

// Putting together two descriptions of a type.

#include <onnxwright/type.hpp>

namespace onnxwright::detail {

/// The start of the names of the symbols that a builder makes up.
inline constexpr std::string_view fresh_symbol_prefix = "_d";

/// Whether the size depends on such a symbol.
bool is_made_up(const Dim& size);

/// Whether one value could have both types.
bool compatible(const Type& a, const Type& b);

/// The better description of one size: a number, then one without made-up symbols, then the
/// inferred one, unless the stated one is a shorter expression in its symbols.
Dim merge(const Dim& inferred, const Dim& stated);

/// What is known of a value that has both types, which must be compatible.
Type merge(const Type& inferred, const Type& stated);

/// What is known of a value that has one type or the other. Throws if their kinds or dtypes differ.
Type join(const Type& a, const Type& b);

}  // namespace onnxwright::detail
