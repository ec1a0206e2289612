#include <algorithm>
#include <charconv>

#include <onnxwright/aten/schema.hpp>

#include "table/items.hpp"

namespace onnxwright::aten {
namespace {

using binding::operand_of;
using Kind = Slot::Kind;
constexpr std::size_t nowhere = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == nowhere ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

/// The first `wanted` that is outside brackets and quotes.
std::size_t find_outside(std::string_view text, char wanted) {
  int depth = 0;
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (quote != 0) {
      if (letter == quote) quote = 0;
      continue;
    }
    if (depth == 0 && letter == wanted) return i;
    if (letter == '"' || letter == '\'') quote = letter;
    if (letter == '(' || letter == '[') ++depth;
    if (letter == ')' || letter == ']') --depth;
  }
  return nowhere;
}

/// Removes and returns what comes before the first outer `separator`, or all of `text`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::size_t end = find_outside(text, separator);
  const std::string_view front = text.substr(0, end);
  text = end == nowhere ? "" : trimmed(text.substr(end + 1));
  return trimmed(front);
}

Kind kind_of(std::string_view type, std::string_view name) {
  constexpr std::pair<std::string_view, Kind> kinds[] = {
      {"Tensor", Kind::Tensor},       {"Scalar", Kind::Scalar},         {"int", Kind::Int},
      {"SymInt", Kind::SymInt},       {"float", Kind::Float},           {"SymFloat", Kind::Float},
      {"bool", Kind::Bool},           {"SymBool", Kind::Bool},          {"str", Kind::String},
      {"ScalarType", Kind::DType},    {"Device", Kind::Placement},      {"Layout", Kind::Placement},
      {"Generator", Kind::Placement}, {"MemoryFormat", Kind::Placement}};
  if (name == "pin_memory" || name == "non_blocking" || name == "requires_grad") {
    return Kind::Placement;
  }
  for (const auto& [spelling, kind] : kinds) {
    if (spelling == type) return kind;
  }
  throw Error("a lowering cannot take the type '" + std::string(type) + "'");
}

template <class T>
std::optional<T> number_in(std::string_view text) {
  T number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

Item parse_item(std::string_view text) {
  if (text == "True" || text == "False") return text == "True";
  if (text.starts_with('"') || text.starts_with('\'')) {
    return std::string(text.substr(1, text.size() - 2));
  }
  if (const auto integer = number_in<std::int64_t>(text)) return *integer;
  if (const auto real = number_in<double>(text)) return *real;
  throw Error("cannot read the default '" + std::string(text) + "'");
}

/// PyTorch prints a default dtype as its number in `c10::ScalarType`.
DType parse_dtype(std::string_view text) {
  using enum DType;
  constexpr DType by_number[] = {UInt8, Int8, Int16, Int32, Int64, Float16, Float32, Float64};
  const auto number = number_in<std::size_t>(text);
  if (number && *number < std::size(by_number)) return by_number[*number];
  throw Error("cannot read the default dtype '" + std::string(text) + "'");
}

Argument parse_default(std::string_view text, Kind kind) {
  if (text == "None" || kind == Kind::Placement) return none;
  if (kind == Kind::DType) return parse_dtype(text);
  if (!text.starts_with('[')) return operand_of(parse_item(text));
  std::vector<Item> items;
  for (text = trimmed(text.substr(1, text.size() - 2)); !text.empty();) {
    items.push_back(parse_item(take_until(text, ',')));
  }
  return items;
}

Slot parse_slot(std::string_view text) {
  const std::string_view type = take_until(text, ' ');
  Slot slot{.name = std::string(take_until(text, '=')), .fallback = std::nullopt};
  slot.kind = kind_of(type.substr(0, type.find_first_of("(?[")), slot.name);
  slot.is_optional = type.ends_with('?');
  if (const std::size_t open = type.find('('); open != nowhere && open + 1 < type.size()) {
    slot.alias = type[open + 1];
    slot.is_written = type.find('!') != nowhere;
  }
  if (const std::size_t open = type.find('['); open != nowhere) {
    slot.is_list = true;
    slot.list_size =
        number_in<std::size_t>(type.substr(open + 1, type.find(']') - open - 1)).value_or(0);
  }
  if (!text.empty()) slot.fallback = parse_default(text, slot.kind);
  return slot;
}

std::vector<Slot> parse_slots(std::string_view text) {
  std::vector<Slot> slots;
  bool is_keyword_only = false;
  for (text = trimmed(text); !text.empty();) {
    const std::string_view part = take_until(text, ',');
    if (part == "*") {
      is_keyword_only = true;
    } else {
      slots.push_back(parse_slot(part));
      slots.back().is_keyword_only = is_keyword_only;
    }
  }
  return slots;
}

}  // namespace

Schema::Schema(std::string_view line) try {
  std::string_view rest = line;
  name = take_until(rest, '(');
  parameters = parse_slots(take_until(rest, ')'));
  if (name.find("::") == nowhere || !rest.starts_with("->")) {
    throw Error("expected 'namespace::name(parameters) -> results'");
  }
  rest = trimmed(rest.substr(2));
  results = parse_slots(rest.starts_with('(') ? rest.substr(1, rest.size() - 2) : rest);
} catch (const Error& error) {
  throw Error("in the schema '" + std::string(line) + "': " + error.what());
}

}  // namespace onnxwright::aten
