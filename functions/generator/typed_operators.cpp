#include "typed_operators.hpp"

#include <cctype>

#include "signature.hpp"

namespace onnxwright::generator {
namespace {

constexpr std::string_view notice =
    "// Generated from the table of lowerings by `./dev generate`. Do not edit.\n"
    "// clang-format off\n// NOLINTBEGIN\n\n";
constexpr std::string_view ending = "\n// NOLINTEND\n";

/// The first word of the family's heading.
std::string file_stem(std::string_view family) {
  std::string stem(family.substr(0, family.find(' ')));
  for (char& letter : stem) letter = static_cast<char>(std::tolower(letter));
  return stem;
}

std::string head(const TypedOperator& function, bool has_defaults) {
  std::string text = function.result + " " + function.name + "(";
  if (function.takes_builder) text += "GraphBuilder& builder, ";
  for (const TypedParameter& parameter : function.parameters) {
    if (parameter.type.empty()) continue;
    text += parameter.type + " " + parameter.name;
    text += has_defaults && !parameter.fallback.empty() ? " = " + parameter.fallback + ", " : ", ";
  }
  return text + (has_defaults ? "Location line = Location::current())" : "Location line)");
}

std::string declaration(const TypedOperator& function) {
  std::string text = "\n";
  for (const aten::Overload* twin : function.twins)
    text += "/// `" + std::string(twin->line) + "`\n";
  return text + head(function, true) + ";\n";
}

std::string definition(const TypedOperator& function) {
  std::string names;
  for (const aten::Overload* twin : function.twins) {
    const std::string& name = twin->schema->name;
    names += (names.empty() ? "\"" : ", \"") + name + (!name.contains('.') ? ".default\"" : "\"");
  }
  std::string arguments;
  for (const TypedParameter& parameter : function.parameters) {
    arguments += (arguments.empty() ? "" : ", ") + parameter.argument;
  }
  const std::string method = function.result == "Dim"     ? "size"
                             : function.result == "Value" ? "value"
                                                          : "values";
  std::string call = "twins." + method + "(" + (function.takes_builder ? "&builder" : "nullptr") +
                     ", ArgumentList{" + arguments + "}, line)";
  if (function.result.starts_with("std::array")) {
    call = "binding::several<" + std::to_string(function.twins[0]->schema->results.size()) + ">(" +
           call + ")";
  }
  return "\n" + head(function, false) + " {\n  static const binding::Twins twins{" + names +
         "};\n  " + (function.result == "void" ? "" : "return ") + call + ";\n}\n";
}

using BySpace = std::map<std::string, std::string>;

std::string in_namespace(const std::string& name, const std::string& text) {
  return "\nnamespace " + name + " {\n" + text + "\n}  // namespace " + name + "\n";
}

std::string in_namespaces(const BySpace& parts) {
  std::string text;
  for (const auto& [space, part] : parts) text += in_namespace("onnxwright::" + space, part);
  return text + std::string(ending);
}

}  // namespace

Files render_typed_operators(const std::vector<aten::Overload>& overloads) {
  std::map<std::string, BySpace> declarations;
  std::map<std::string, BySpace> definitions;
  for (const TypedOperator& function : typed_operators(overloads)) {
    const std::string stem = file_stem(function.twins.front()->family);
    declarations[stem][function.space] += declaration(function);
    definitions[stem][function.space] += definition(function);
  }

  Files files;
  std::string all = std::string(notice) + "#pragma once\n\n";
  for (const auto& [stem, parts] : declarations) {
    const std::string header = "onnxwright/aten/generated/" + stem + ".hpp";
    all += "#include <" + header + ">\n";
    files["functions/include/" + header] =
        std::string(notice) + "#pragma once\n\n#include <onnxwright/aten/parameters.hpp>\n" +
        in_namespaces(parts);
    files["functions/src/generated/" + stem + ".cpp"] =
        std::string(notice) + "#include <" + header + ">\n\n#include \"table/typed_call.hpp\"\n" +
        in_namespaces(definitions[stem]);
  }
  files["functions/include/onnxwright/aten/generated/all.hpp"] = all + std::string(ending);
  return files;
}

}  // namespace onnxwright::generator
