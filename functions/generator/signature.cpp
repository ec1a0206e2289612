#include "signature.hpp"

#include <algorithm>
#include <optional>
#include <ranges>

namespace onnxwright::generator {
namespace {

using aten::Slot;
using Kind = Slot::Kind;

std::string_view base_of(const aten::Overload& overload) {
  const std::string_view name = overload.schema->name;
  return name.substr(0, name.find('.'));
}

/// Python's own operators have C++'s, and names with two underscores are the compiler's.
bool is_typed(const aten::Overload& overload) {
  const std::string_view base = base_of(overload);
  return !base.contains("__") &&
         std::ranges::any_of(
             std::array{"aten::", "prims::", "quantized_decomposed::", "torchvision::"},
             [&](const char* space) { return base.starts_with(space); });
}

bool is_operand(const Slot& slot) {
  return !slot.is_list && (slot.kind == Kind::Tensor || slot.kind == Kind::Scalar);
}

bool are_twins(const aten::Overload& a, const aten::Overload& b) {
  const auto alike = [](const Slot& x, const Slot& y) {
    return (is_operand(x) && is_operand(y)) ||
           (x.kind == y.kind && x.is_list == y.is_list && x.is_optional == y.is_optional);
  };
  return base_of(a) == base_of(b) &&
         std::ranges::equal(a.schema->parameters, b.schema->parameters, alike) &&
         std::ranges::equal(a.schema->results, b.schema->results, alike);
}

std::string plain_type(const Slot& slot) {
  switch (slot.kind) {
    case Kind::Tensor: return slot.is_list ? "Values" : "TensorLike";
    case Kind::Scalar: return "Operand";
    case Kind::Int: return slot.is_list ? "Sizes" : "std::int64_t";
    case Kind::SymInt: return slot.is_list ? "Shape" : "Dim";
    case Kind::Float: return slot.is_list ? "std::vector<double>" : "double";
    case Kind::Bool: return slot.is_list ? "std::vector<bool>" : "Flag";
    case Kind::String: return slot.is_optional ? "std::string_view" : "Text";
    case Kind::DType: return "DType";
    case Kind::Placement: break;
  }
  return "";
}

std::string spell(const Item& item) {
  if (item.text()) return '"' + *item.text() + '"';
  return item.number()->kind() == Scalar::Kind::Integer && item.number()->to_integer() == INT64_MIN
             ? "INT64_MIN"
             : to_string(*item.number());
}

std::string spell_default(const Slot& slot) {
  if (!slot.fallback) return "";
  const aten::Argument& fallback = *slot.fallback;
  if (slot.kind == Kind::DType) {
    std::string name = fallback.is_absent() ? "unknown" : to_string(fallback.dtype());
    for (std::size_t i = 0; i < (name.starts_with("uint") ? 2U : 1U); ++i) {
      name[i] = static_cast<char>(std::toupper(name[i]));
    }
    return "DType::" + name;
  }
  if (fallback.is_absent()) return "none";
  if (!slot.is_list) return spell(*fallback.single());
  std::string items;
  for (const Item& item : fallback.items()) items += (items.empty() ? "" : ", ") + spell(item);
  return (slot.is_optional ? plain_type(slot) : "") + "{" + items + "}";
}

TypedParameter parameter_for(const Slot& slot, bool takes_numbers) {
  TypedParameter parameter{plain_type(slot), slot.name, spell_default(slot), slot.name};
  if (slot.kind == Kind::Placement)
    return {.type = "", .name = "", .fallback = "", .argument = "none"};
  if (is_operand(slot) && (takes_numbers || slot.is_optional)) parameter.type = "Operand";
  if (parameter.type == "Flag" || parameter.type == "Text") parameter.argument += ".value";
  if (parameter.type == "TensorLike") parameter.argument += ".operand";
  if (slot.is_optional && parameter.type != "Operand" && parameter.type != "DType") {
    parameter.argument =
        parameter.type == "Flag" ? "binding::unwrap(" + slot.name + ")" : slot.name + ".value";
    parameter.type = "Optional<" + parameter.type + ">";
  }
  constexpr std::array by_value{"std::int64_t", "double", "Flag", "Text", "DType"};
  if (!std::ranges::contains(by_value, parameter.type))
    parameter.type = "const " + parameter.type + "&";
  return parameter;
}

std::string result_of(const std::vector<Slot>& results) {
  if (results.empty()) return "void";
  if (std::ranges::any_of(results, &Slot::is_list)) return "Values";
  if (results.size() > 1) return "std::array<Value, " + std::to_string(results.size()) + ">";
  return results[0].kind == Kind::SymInt || results[0].kind == Kind::Int ? "Dim" : "Value";
}

bool needs_a_tensor(const aten::Overload* overload) {
  return std::ranges::any_of(overload->schema->parameters, [](const Slot& slot) {
    return slot.kind == Kind::Tensor && !slot.is_optional;
  });
}

TypedOperator typed(const std::vector<const aten::Overload*>& twins) {
  const aten::Schema& schema = *twins.front()->schema;
  const std::string base(base_of(*twins.front()));
  const std::string space = base.substr(0, base.find("::"));
  TypedOperator function{.twins = twins,
                         .space = space == "aten" ? space : "aten::" + space,
                         .name = base.substr(space.size() + 2),
                         .result = result_of(schema.results),
                         .takes_builder = !std::ranges::all_of(twins, needs_a_tensor),
                         .parameters = {}};
  for (std::size_t i = 0; i < schema.parameters.size(); ++i) {
    const auto takes_number = [&](const aten::Overload* twin) {
      const Slot& slot = twin->schema->parameters[i];
      return slot.kind == Kind::Scalar || slot.is_optional;
    };
    function.parameters.push_back(
        parameter_for(schema.parameters[i], std::ranges::any_of(twins, takes_number)));
  }
  // C++ has defaults only at the end.
  bool is_trailing = true;
  for (TypedParameter& parameter : std::views::reverse(function.parameters)) {
    if (parameter.type.empty()) continue;
    is_trailing = is_trailing && !parameter.fallback.empty();
    if (!is_trailing) parameter.fallback.clear();
  }
  return function;
}

bool is_namesake(const TypedOperator& a, const TypedOperator& b) {
  return a.space == b.space && a.name == b.name && a.takes_builder == b.takes_builder;
}

/// Whether a call with the first `count` of these types would suit `function` too.
bool also_takes(const TypedOperator& function, const std::vector<std::string>& types) {
  std::size_t count = 0;
  for (const TypedParameter& parameter : function.parameters) {
    if (parameter.type.empty()) continue;
    if (count == types.size()) return !parameter.fallback.empty();
    if (parameter.type != types[count++]) return false;
  }
  return count == types.size();
}

/// Drops the defaults that would make a call ambiguous. False if even a full call would be.
bool tell_apart(TypedOperator& function, const std::vector<TypedOperator>& earlier) {
  std::vector<std::string> types;
  const auto is_taken = [&] {
    return std::ranges::any_of(earlier, [&](const TypedOperator& other) {
      return is_namesake(other, function) && also_takes(other, types);
    });
  };
  for (auto parameter = function.parameters.begin(); parameter != function.parameters.end();
       ++parameter) {
    if (parameter->type.empty()) continue;
    if (is_taken()) {
      std::for_each(function.parameters.begin(), parameter + 1,
                    [](TypedParameter& required) { required.fallback.clear(); });
    }
    types.push_back(parameter->type);
  }
  return !is_taken();
}

/// Whether another function of the name would take braces as its argument at `position` for
/// something other than a plain list, as `int sections` takes `{2}`.
bool has_rival_for_braces(const TypedOperator& function, std::size_t position,
                          const std::vector<TypedOperator>& functions) {
  constexpr std::array rivals{"std::int64_t", "const Dim&", "DType",
                              "const Optional<std::int64_t>&", "const Optional<Shape>&"};
  return std::ranges::any_of(functions, [&](const TypedOperator& other) {
    return is_namesake(other, function) && position < other.parameters.size() &&
           std::ranges::contains(rivals, other.parameters[position].type);
  });
}

/// `function` with a `std::initializer_list`, which C++ prefers to every rival, for each list that
/// has one. Nothing if no list has.
std::optional<TypedOperator> claiming_braces(TypedOperator function,
                                             const std::vector<TypedOperator>& functions) {
  bool has_claimed = false;
  for (std::size_t i = function.parameters.size(); i-- > 0;) {
    TypedParameter& parameter = function.parameters[i];
    const bool is_shape = parameter.type == "const Shape&";
    if ((is_shape || parameter.type == "const Sizes&") &&
        has_rival_for_braces(function, i, functions)) {
      parameter.type =
          is_shape ? "std::initializer_list<Dim>" : "std::initializer_list<std::int64_t>";
      parameter.argument = (is_shape ? "Shape(" : "Sizes(") + parameter.name + ")";
      has_claimed = true;
    }
    if (has_claimed) parameter.fallback.clear();
  }
  return has_claimed ? std::optional(std::move(function)) : std::nullopt;
}

}  // namespace

std::vector<TypedOperator> typed_operators(const std::vector<aten::Overload>& overloads) {
  std::vector<std::vector<const aten::Overload*>> groups;
  for (const aten::Overload& overload : overloads) {
    if (!is_typed(overload)) continue;
    const auto group = std::ranges::find_if(
        groups, [&](const auto& twins) { return are_twins(*twins.front(), overload); });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(&overload);
  }
  std::vector<TypedOperator> functions;
  for (const auto& twins : groups) {
    TypedOperator function = typed(twins);
    if (tell_apart(function, functions)) functions.push_back(std::move(function));
  }
  std::vector<TypedOperator> all;
  for (const TypedOperator& function : functions) {
    all.push_back(function);
    if (auto braced = claiming_braces(function, functions)) all.push_back(std::move(*braced));
  }
  return all;
}

}  // namespace onnxwright::generator
