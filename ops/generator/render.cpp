#include "render.hpp"

#include <algorithm>
#include <string_view>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <absl/strings/substitute.h>
#include <onnx/defs/schema.h>

namespace onnxwright::generator {

namespace {

using Strings = std::vector<std::string>;

constexpr std::size_t line_width = 100;

constexpr std::string_view notice =
    "// Generated from libonnx's schemas by `./dev generate`. Do not edit.\n"
    "// clang-format off\n// NOLINTBEGIN\n\n";

constexpr std::string_view header_start = R"(#pragma once

#include <onnxwright/attribute.hpp>
#include <onnxwright/operand.hpp>

namespace onnxwright::op {

/// Starts each struct of attributes, so that a list such as `{1}` is never taken for one.
class AttributeTag {
 public:
  /// Declared so that no element of a list can make one.
  AttributeTag() = default;
};
)";

constexpr std::string_view source_start = R"(#include <onnxwright/emit.hpp>
#include <onnxwright/op.hpp>

namespace onnxwright::op {
)";

constexpr std::string_view schema_makers_frame = R"(#pragma once

#include <string_view>

#include <onnx/defs/operator_sets.h>

namespace onnxwright::detail {

struct SchemaMaker {
  std::string_view name;
  int since;
  onnx::OpSchema (*make)();
};

inline constexpr int last_listed_opset = $0;

/// Those of `ai.onnx`, by name and then from the latest version down.
inline constexpr SchemaMaker schema_makers[] = {
$1};

}  // namespace onnxwright::detail

// NOLINTEND
)";

// Their operands are often all literals, which do not lead to a builder.
constexpr std::string_view also_take_a_builder[] = {
    "BlackmanWindow", "ConstantOfShape", "HammingWindow", "HannWindow", "MelWeightMatrix", "Range"};

/// Breaks `text` at spaces into lines that start with `first`, then with `rest`.
std::string wrap(std::string_view text, std::string_view first, std::string_view rest) {
  std::string lines;
  std::string line(first);
  bool is_empty = true;
  for (const std::string_view word : absl::StrSplit(text, ' ')) {
    if (!is_empty && line.size() + 1 + word.size() > line_width) {
      lines += line + "\n";
      line = rest;
      is_empty = true;
    }
    absl::StrAppend(&line, is_empty ? "" : " ", word);
    is_empty = false;
  }
  return lines + line + "\n";
}

/// One overload: how many operands it takes, and how it takes the attributes.
struct Overload {
  enum class Attributes : std::uint8_t { None, Required, Defaulted };

  std::size_t operands;
  Attributes attributes;
  bool takes_builder = false;
};

class Renderer {
 public:
  Renderer(const OperatorEntry& op, GeneratedCode& code) : op_(op), code_(code) {}

  void render() {
    code_.header += "\n";
    if (!op_.attributes.empty()) attribute_struct();
    if (op_.outputs.size() > 1) result_struct();
    code_.header += wrap(op_.summary, "/// ", "/// ") + wrap(op_.availability, "/// ", "/// ");
    for (const std::string& line : op_.constraints) code_.header += wrap(line, "/// - ", "///   ");

    // Optional outputs are rarely wanted, and some change what the operator does.
    const bool has_extras =
        op_.outputs.size() > 1 && !op_.outputs[0].optional && op_.outputs[1].optional;
    functions(op_.outputs.size() > 1 && !has_extras);
    if (!has_extras) return;
    code_.header += "namespace full {\n/// With its optional outputs too.\n";
    code_.source += "\nnamespace full {\n";
    functions(true);
    code_.header += "}  // namespace full\n";
    code_.source += "\n}  // namespace full\n";
  }

 private:
  void attribute_struct() {
    code_.header += absl::Substitute(
        "/// The attributes of `$0`, for designated initializers.\n"
        "struct $0Attributes {\n  AttributeTag tag{};  ///< never given\n",
        op_.name);
    for (const AttributeEntry& attribute : op_.attributes) {
      absl::StrAppend(&code_.header, "  AttributeValue ", attribute.name, "{};  ///< ",
                      attribute.description, "\n");
    }
    code_.header += "};\n";
  }

  void result_struct() {
    code_.header += absl::Substitute(
        "/// The outputs of `$0`, under ONNX's names and in its order.\nstruct $0Results {\n",
        op_.name);
    for (const Port& output : op_.outputs)
      absl::StrAppend(&code_.header, "  Value ", output.name, ";\n");
    code_.header += "};\n";
  }

  /// Attributes may follow any number of optional operands, so each number has an overload.
  std::vector<Overload> overloads() const {
    using enum Overload::Attributes;
    const std::size_t all = op_.inputs.size();
    const std::size_t least = required_operands();
    const bool needs_attributes = std::ranges::any_of(op_.attributes, &AttributeEntry::required);
    std::vector<Overload> result;
    if (least == all && !op_.attributes.empty()) {
      result.push_back({all, needs_attributes ? Required : Defaulted});
    } else {
      if (!needs_attributes) result.push_back({all, None});
      for (std::size_t count = least; count <= all && !op_.attributes.empty(); ++count) {
        result.push_back({count, Required});
      }
    }
    for (Overload& overload : result) overload.takes_builder = least == 0;
    if (std::ranges::contains(also_take_a_builder, op_.name)) {
      result.push_back({all, result.front().attributes, true});
    }
    return result;
  }

  std::size_t required_operands() const {
    std::size_t count = op_.inputs.size();
    while (count > 0 && op_.inputs[count - 1].optional) --count;
    return count;
  }

  void functions(bool all_outputs) {
    const std::string result = all_outputs               ? op_.name + "Results"
                               : op_.outputs[0].variadic ? "Values"
                                                         : "Value";
    for (const Overload& overload : overloads()) {
      // GCC tries `{.axis = 1}` as an operand too; being a template makes that overload lose.
      const bool is_template =
          overload.attributes == Overload::Attributes::None && !op_.attributes.empty();
      const std::string start = absl::StrCat(result, " ", op_.name, "(");
      code_.header += wrap(absl::StrCat(is_template ? "template <class = void> " : "", start,
                                        parameters(overload, true), ");"),
                           "", "    ");
      code_.source += "\n" + wrap(absl::StrCat(is_template ? "template <class> " : "", start,
                                               parameters(overload, false), ") {"),
                                  "", "    ");
      code_.source += body(overload, all_outputs) + "}\n";
      if (!is_template) continue;
      code_.source += wrap(absl::StrCat("template ", result, " ", op_.name, "<void>(",
                                        parameters(overload, false), ");"),
                           "", "    ");
    }
  }

  std::string parameters(const Overload& overload, bool with_defaults) const {
    const auto defaulted = [&](bool has_default, std::string_view value) {
      return with_defaults && has_default ? absl::StrCat(" = ", value) : "";
    };
    Strings list;
    if (overload.takes_builder) list.emplace_back("GraphBuilder& builder");
    for (std::size_t i = 0; i < overload.operands; ++i) {
      const Port& input = op_.inputs[i];
      const bool omissible =
          overload.attributes == Overload::Attributes::None && i >= required_operands();
      list.push_back(absl::StrCat(input.variadic ? "const Operands& " : "const Operand& ",
                                  input.name, defaulted(omissible, "none")));
    }
    if (overload.attributes != Overload::Attributes::None) {
      list.push_back(
          absl::StrCat("const ", op_.name, "Attributes& attributes",
                       defaulted(overload.attributes == Overload::Attributes::Defaulted, "{}")));
    }
    if (overload.operands == 0)
      list.push_back("Location where" + defaulted(true, "Location::current()"));
    return absl::StrJoin(list, ", ");
  }

  std::string call(const Overload& overload, bool all_outputs) const {
    Strings fields;
    if (!op_.domain.empty()) fields.push_back(absl::Substitute(".domain = \"$0\"", op_.domain));
    fields.push_back(absl::Substitute(".type = \"$0\"", op_.name));
    if (overload.takes_builder) fields.emplace_back(".builder = &builder");
    if (overload.operands == 0) fields.emplace_back(".where = where");

    Strings operands;
    for (std::size_t i = 0; i < overload.operands; ++i) {
      if (!op_.inputs[i].variadic) operands.push_back("&" + op_.inputs[i].name);
    }
    if (!operands.empty()) fields.push_back(".operands = {" + absl::StrJoin(operands, ", ") + "}");
    if (operands.size() < overload.operands)
      fields.push_back(".variadic = &" + op_.inputs.back().name);

    Strings attributes;
    for (const AttributeEntry& attribute : op_.attributes) {
      attributes.push_back(absl::Substitute("{\"$0\", &attributes.$0}", attribute.name));
    }
    if (overload.attributes != Overload::Attributes::None) {
      fields.push_back(".attributes = {" + absl::StrJoin(attributes, ", ") + "}");
    }
    if (all_outputs) fields.emplace_back(".all_outputs = true");
    return "detail::emit({" + absl::StrJoin(fields, ", ") + "})";
  }

  std::string body(const Overload& overload, bool all_outputs) const {
    const auto statement = [](const std::string& text) { return wrap(text, "  ", "      "); };
    const std::string emit = call(overload, all_outputs);
    if (!all_outputs)
      return statement("return " + emit + (op_.outputs[0].variadic ? ".all();" : "[0];"));
    Strings results;
    for (std::size_t i = 0; i < op_.outputs.size(); ++i)
      results.push_back(absl::StrCat("results[", i, "]"));
    return statement("const auto results = " + emit + ";") +
           statement("return {" + absl::StrJoin(results, ", ") + "};");
  }

  const OperatorEntry& op_;
  GeneratedCode& code_;
};

}  // namespace

GeneratedCode render(const std::vector<OperatorEntry>& catalog) {
  GeneratedCode code{absl::StrCat(notice, header_start), absl::StrCat(notice, source_start)};
  const auto append = [&](std::string_view text) {
    code.header += text;
    code.source += text;
  };
  for (const bool is_ml : {false, true}) {
    if (is_ml) append("\nnamespace ml {\n");
    for (const OperatorEntry& op : catalog) {
      if (op.domain.empty() != is_ml) Renderer(op, code).render();
    }
  }
  append("\n}  // namespace ml\n}  // namespace onnxwright::op\n\n// NOLINTEND\n");
  return code;
}

std::string render_schema_makers() {
  std::vector<std::pair<std::string, int>> versions;  // negated, so that the latest comes first
  int last_opset = 0;
  for (const onnx::OpSchema& schema : onnx::OpSchemaRegistry::get_all_schemas_with_history()) {
    if (!schema.domain().empty()) continue;
    versions.emplace_back(schema.Name(), -schema.SinceVersion());
    last_opset = std::max(last_opset, schema.SinceVersion());
  }
  std::ranges::sort(versions);
  std::string rows;
  for (const auto& [name, negated] : versions) {
    rows += absl::Substitute("    {\"$0\", $1, &onnx::GetOpSchema<onnx::$0_Onnx_ver$1>},\n", name,
                             -negated);
  }
  return absl::StrCat(notice, absl::Substitute(schema_makers_frame, last_opset, rows));
}

}  // namespace onnxwright::generator
