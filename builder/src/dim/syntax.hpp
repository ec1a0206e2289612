#pragma once

#include <string_view>

// What the printer and the parser must agree on.
namespace onnxwright::algebra {

/// A name that is no identifier is written `Symbol('batch size')`, as in sympy.
inline constexpr std::string_view quote_opening = "Symbol('";
inline constexpr std::string_view quote_closing = "')";

/// Inside the quotes, each of these is a backslash and the matching code.
inline constexpr std::string_view escaped_letters = "\\'\n\r";
inline constexpr std::string_view escape_codes = "\\'nr";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Every byte of a non-ASCII character counts as a letter.
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

/// The identifier that the text starts with; empty if there is none.
constexpr std::string_view leading_identifier(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size() && (is_letter(text[end]) || (end > 0 && is_digit(text[end])))) ++end;
  return text.substr(0, end);
}

}  // namespace onnxwright::algebra
