#include "lowerings.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <onnxwright/aten/as_function.hpp>

namespace onnxwright::command {
namespace {

using aten::Slot;
using Settings = std::map<std::string, std::string>;

/// With no shape given, a lowering that reads a rank is written for each of these that it takes.
constexpr int default_ranks[] = {2, 0, 1, 3, 4, 5};

std::optional<DType> dtype_named(std::string_view name) {
  for (int code = 1; code <= static_cast<int>(DType::Int2); ++code) {
    if (to_string(dtype_from_code(code)) == name) return dtype_from_code(code);
  }
  return std::nullopt;
}

/// The entries of `[a, b]`. Commas inside inner brackets do not part them.
std::vector<std::string> entries_of(std::string_view list) {
  if (!list.ends_with(']')) throw Error("the list '" + std::string(list) + "' must end in ']'");
  std::vector<std::string> entries(1);
  int depth = 0;
  for (const char letter : list.substr(1, list.size() - 2)) {
    depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
    if (letter == ',' && depth == 0) {
      entries.emplace_back();
    } else if (letter != ' ') {
      entries.back() += letter;
    }
  }
  if (entries.back().empty()) entries.pop_back();
  return entries;
}

/// The arguments of one example call, whose tensors are inputs of a builder of its own.
class Example {
 public:
  Example(const aten::Schema& schema, const Settings& settings, int rank, int opset)
      : builder_("example", {.opset = opset}), rank_(rank) {
    for (const Slot& slot : schema.parameters) {
      const auto setting = settings.find(slot.name);
      if (setting != settings.end()) {
        add(slot, parse(slot, setting->second));
      } else if (!slot.fallback && slot.kind != Slot::Kind::Placement) {
        add(slot, open(slot));
      } else {
        is_positional_ = false;
      }
    }
  }

  aten::Arguments arguments;
  aten::Keywords keywords;

 private:
  void add(const Slot& slot, aten::Argument argument) {
    if (is_positional_) {
      arguments.push_back(std::move(argument));
    } else {
      keywords.push_back({slot.name, std::move(argument)});
    }
  }

  Value input(const Type& type) {
    return builder_.input("input_" + std::to_string(builder_.inputs().size()), type);
  }

  Item parse_item(const std::string& text) {
    std::int64_t integer = 0;
    double real = 0;
    if (absl::SimpleAtoi(text, &integer)) return integer;
    if (absl::SimpleAtod(text, &real)) return real;
    if (text == "True" || text == "true") return true;
    if (text == "False" || text == "false") return false;
    if (text == "None") return Value();
    const std::size_t bracket = text.find('[');
    const std::optional<DType> dtype = dtype_named(std::string_view(text).substr(0, bracket));
    if (!dtype) return text;
    if (bracket == std::string::npos) return input(Type(*dtype, any_shape()));
    const std::vector<std::string> sizes = entries_of(text.substr(bracket));
    return input(Type(*dtype, Shape(sizes.begin(), sizes.end())));
  }

  aten::Argument parse(const Slot& slot, const std::string& text) {
    if (text == "None") return none;
    if (slot.kind == Slot::Kind::String) return text;
    if (slot.kind == Slot::Kind::DType)
      return dtype_named(text) ? *dtype_named(text) : aten::Argument(text);
    if (!text.starts_with('[')) {
      const Item item = parse_item(text);
      if (item.value()) return *item.value();
      return item.number() ? aten::Argument(*item.number()) : aten::Argument(text);
    }
    std::vector<Item> items;
    for (const std::string& entry : entries_of(text)) items.push_back(parse_item(entry));
    return items;
  }

  Shape any_shape() const {
    Shape shape;
    for (int axis = 0; axis < rank_; ++axis) shape.emplace_back("n" + std::to_string(axis));
    return shape;
  }

  /// What a required parameter is without a setting: an input of the function, if it can be.
  aten::Argument open(const Slot& slot) {
    if (slot.is_optional) return none;
    if (slot.kind == Slot::Kind::Tensor && !slot.is_list)
      return input(Type(DType::Float32, any_shape()));
    if (slot.kind == Slot::Kind::Scalar && !slot.is_list) return input(Type(DType::Float32, {}));
    if (slot.kind == Slot::Kind::SymInt && (!slot.is_list || slot.list_size > 0)) {
      const auto size = [&] { return builder_.dim(input(Type(DType::Int64, {}))); };
      if (!slot.is_list) return size();
      Shape sizes(slot.list_size);
      std::ranges::generate(sizes, size);
      return sizes;
    }
    throw Error("'" + slot.name + "' needs a value: add --arg " + slot.name + "=VALUE");
  }

  GraphBuilder builder_;
  int rank_;
  bool is_positional_ = true;
};

/// The overload of this name, or else the operator's first. `aten::` may be left out.
const aten::Schema& find_schema(const std::vector<aten::Overload>& overloads, std::string name) {
  if (!name.contains("::")) name = "aten::" + name;
  if (name.ends_with(".default")) name.erase(name.rfind('.'));
  const aten::Schema* first = nullptr;
  for (const aten::Overload& overload : overloads) {
    if (overload.schema->name == name) return *overload.schema;
    if (!first && overload.schema->name.starts_with(name + ".")) first = overload.schema;
  }
  if (!first) throw Error(name + " has no lowering; 'onnxwright ops' lists those that have");
  return *first;
}

void include_specialisations(GraphBuilder& library, const aten::Schema& schema,
                             const Settings& settings) {
  std::optional<Error> failure;
  bool has_any = false;
  for (const int rank : default_ranks) {
    try {
      const Example example(schema, settings, rank, library.opset());
      const Function function = aten::as_function(schema.name, example.arguments, example.keywords,
                                                  {.opset = library.opset()}, Location());
      library.include(function, Location());
      const auto has_rank = [](const Parameter& input) { return input.type.has_shape(); };
      if (std::ranges::none_of(function.signature().inputs, has_rank)) return;
      has_any = true;
    } catch (const Error& error) {
      if (!failure) failure = error;
    }
  }
  if (has_any) return;
  const std::string message = failure->what();
  throw Error(message.starts_with(schema.name) ? message : schema.name + ": " + message);
}

}  // namespace

void print_overloads(const std::string& pattern, std::ostream& out) try {
  const std::regex wanted(pattern);
  std::vector<std::string_view> lines;
  for (const aten::Overload& overload : aten::Table::built_in().overloads()) {
    if (std::regex_search(overload.schema->name, wanted)) lines.push_back(overload.line);
  }
  if (lines.empty()) throw Error("no operator matches '" + pattern + "'");
  std::ranges::sort(lines);
  for (const std::string_view line : lines) out << line << '\n';
} catch (const std::regex_error&) {
  throw Error("'" + pattern + "' is not a regular expression");
}

Model function_library(const std::vector<std::string>& names,
                       const std::vector<std::string>& settings, int opset) {
  const std::vector<aten::Overload> overloads = aten::Table::built_in().overloads();
  std::vector<const aten::Schema*> schemas;
  schemas.reserve(names.size());
  for (const std::string& name : names) schemas.push_back(&find_schema(overloads, name));

  Settings parsed;
  for (const std::string& setting : settings) {
    const std::pair<std::string, std::string> parts =
        absl::StrSplit(setting, absl::MaxSplits('=', 1));
    const auto has_it = [&](const aten::Schema* schema) {
      return std::ranges::contains(schema->parameters, parts.first, &Slot::name);
    };
    if (parts.second.empty() || std::ranges::none_of(schemas, has_it)) {
      throw Error("--arg takes PARAMETER=VALUE for a parameter of these operators, not '" +
                  setting + "'");
    }
    parsed.insert_or_assign(parts.first, parts.second);
  }

  GraphBuilder library("library", {.opset = opset});
  for (const aten::Schema* schema : schemas) include_specialisations(library, *schema, parsed);
  return library.finish();
}

}  // namespace onnxwright::command
