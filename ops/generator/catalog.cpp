#include "catalog.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <onnx/defs/schema.h>

namespace onnxwright::generator {

namespace {

using History = std::vector<onnx::OpSchema>;  // oldest first

constexpr int first_served_opset = 18;

std::map<std::string, std::string> read_summaries(const std::string& path) {
  std::map<std::string, std::string> summaries;
  std::ifstream file(path);
  for (std::string name, text; file >> name >> std::ws && std::getline(file, text);) {
    summaries[name] = text;
  }
  return summaries;
}

/// `InvStdDev` as `inv_std_dev`.
std::string identifier(const std::string& name) {
  std::string result;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (i > 0 && absl::ascii_isupper(name[i]) && absl::ascii_islower(name[i - 1])) result += '_';
    result += absl::ascii_tolower(name[i]);
  }
  return result;
}

std::vector<Port> ports(const std::vector<onnx::OpSchema::FormalParameter>& formals) {
  std::vector<Port> result;
  result.reserve(formals.size());
  for (const auto& formal : formals) {
    result.push_back({identifier(formal.GetName()), formal.GetOption() == onnx::OpSchema::Optional,
                      formal.GetOption() == onnx::OpSchema::Variadic});
  }
  return result;
}

std::string describe_default(const onnx::AttributeProto& value) {
  switch (value.type()) {
    case onnx::AttributeProto::FLOAT: return absl::StrCat(value.f());
    case onnx::AttributeProto::INT: return absl::StrCat(value.i());
    case onnx::AttributeProto::STRING: return absl::StrCat("\"", value.s(), "\"");
    case onnx::AttributeProto::INTS:
      return absl::StrCat("{", absl::StrJoin(value.ints(), ", "), "}");
    case onnx::AttributeProto::STRINGS:
      return absl::StrCat("{\"", absl::StrJoin(value.strings(), "\", \""), "\"}");
    default: return "";
  }
}

/// Says in which of the served versions something is present, unless it is in all.
template <class Has>
std::string opset_range(const History& served, const Has& has) {
  const auto first = std::ranges::find_if(served, has);
  const auto end = std::find_if_not(first, served.end(), has);
  if (end != served.end()) return absl::StrCat("until opset ", end->SinceVersion() - 1);
  return first == served.begin() ? "" : absl::StrCat("from opset ", first->SinceVersion());
}

std::vector<AttributeEntry> attributes(const History& served) {
  std::map<std::string, const onnx::OpSchema::Attribute*> latest;
  for (const onnx::OpSchema& schema : served) {
    for (const auto& [name, attribute] : schema.attributes()) latest[name] = &attribute;
  }
  std::vector<AttributeEntry> entries;
  for (const auto& [name, attribute] : latest) {
    std::vector<std::string> parts{
        absl::AsciiStrToLower(onnx::AttributeProto::AttributeType_Name(attribute->type))};
    if (attribute->required) parts.emplace_back("required");
    if (const std::string text = describe_default(attribute->default_value); !text.empty()) {
      parts.push_back("default " + text);
    }
    parts.push_back(opset_range(
        served, [&](const auto& schema) { return schema.attributes().contains(name); }));
    std::erase(parts, "");
    entries.push_back({name, absl::StrJoin(parts, ", "), attribute->required});
  }
  return entries;
}

/// The position of an input or output, which stays the same across versions while names change.
struct Slot {
  const std::vector<onnx::OpSchema::FormalParameter>& formals(const onnx::OpSchema& schema) const {
    return is_input ? schema.inputs() : schema.outputs();
  }

  std::vector<std::string> allowed_types(const onnx::OpSchema& schema) const {
    if (position >= formals(schema).size()) return {};
    const std::string& variable = formals(schema)[position].GetTypeStr();
    for (const auto& constraint : schema.typeConstraintParams()) {
      if (constraint.type_param_str == variable) return constraint.allowed_type_strs;
    }
    return {variable};
  }

  bool is_input;
  std::size_t position;
};

/// Splits `seq(tensor(float))` into `seq(` and `float32`.
std::pair<std::string, std::string> container_and_dtype(const std::string& constraint) {
  constexpr std::string_view tensor = "tensor(";
  const std::string type =
      absl::StrReplaceAll(constraint, {{"float)", "float32)"}, {"double)", "float64)"}});
  const std::size_t start = type.find(tensor);
  if (start == std::string::npos) return {"", type};
  const std::size_t name = start + tensor.size();
  return {type.substr(0, start), type.substr(name, type.find(')') - name)};
}

/// As in `float32, seq(float32, int64); from opset 19 float8e5m2`.
std::string describe_types(const History& served, const Slot& slot) {
  std::map<std::string, std::map<std::string, std::vector<std::string>>> by_range_and_container;
  for (const std::string& type : slot.allowed_types(served.back())) {
    const std::string range = opset_range(served, [&](const auto& schema) {
      return std::ranges::contains(slot.allowed_types(schema), type);
    });
    const auto [container, dtype] = container_and_dtype(type);
    by_range_and_container[range][container].push_back(dtype);
  }
  std::vector<std::string> parts;
  for (const auto& [range, containers] : by_range_and_container) {
    std::vector<std::string> lists;
    for (const auto& [opening, dtypes] : containers) {
      const std::string closing(std::ranges::count(opening, '('), ')');
      lists.push_back(absl::StrCat(opening, absl::StrJoin(dtypes, ", "), closing));
    }
    parts.push_back(absl::StrCat(range, range.empty() ? "" : " ", absl::StrJoin(lists, ", ")));
  }
  return absl::StrJoin(parts, "; ");
}

/// A line for each type variable: who has it, and what it allows.
std::vector<std::string> constraints(const History& served) {
  std::vector<std::pair<std::string, Slot>> variables;
  std::map<std::string, std::vector<std::string>> holders;
  for (const bool is_input : {true, false}) {
    for (Slot slot{is_input, 0}; slot.position < slot.formals(served.back()).size();
         ++slot.position) {
      const auto& formal = slot.formals(served.back())[slot.position];
      if (!holders.contains(formal.GetTypeStr())) variables.emplace_back(formal.GetTypeStr(), slot);
      holders[formal.GetTypeStr()].push_back(identifier(formal.GetName()));
    }
  }
  std::vector<std::string> lines;
  lines.reserve(variables.size());
  for (const auto& [variable, slot] : variables) {
    lines.push_back(absl::StrCat(absl::StrJoin(holders[variable], ", "), ": ",
                                 describe_types(served, slot), "."));
  }
  return lines;
}

OperatorEntry describe(History history, std::string summary) {
  const std::string domain = history.front().domain();
  std::string ending;
  if (history.back().Deprecated()) {
    ending = absl::StrCat(", and was removed in opset ", history.back().SinceVersion());
  }
  std::erase_if(history, [](const onnx::OpSchema& schema) { return schema.Deprecated(); });
  while (domain.empty() && history.size() > 1 && history[1].SinceVersion() <= first_served_opset) {
    history.erase(history.begin());
  }
  const onnx::OpSchema& latest = history.back();
  return {domain,
          latest.Name(),
          std::move(summary),
          absl::StrCat("Needs opset ", history.front().SinceVersion(), domain.empty() ? "" : " of ",
                       domain, ending, "."),
          constraints(history),
          ports(latest.inputs()),
          ports(latest.outputs()),
          attributes(history)};
}

}  // namespace

std::vector<OperatorEntry> read_catalog(const std::string& summaries_path) {
  std::map<std::pair<std::string, std::string>, std::map<int, onnx::OpSchema>> versions;
  for (const onnx::OpSchema& schema : onnx::OpSchemaRegistry::get_all_schemas_with_history()) {
    if (schema.domain() == onnx::ONNX_DOMAIN || schema.domain() == onnx::AI_ONNX_ML_DOMAIN) {
      versions[{schema.domain(), schema.Name()}].emplace(schema.SinceVersion(), schema);
    }
  }
  const auto summaries = read_summaries(summaries_path);
  std::vector<OperatorEntry> catalog;
  for (const auto& [key, by_version] : versions) {
    const auto summary = summaries.find(key.second);
    if (summary == summaries.end()) {
      throw std::runtime_error(summaries_path + " has no line for " + key.second);
    }
    History history;
    for (const auto& entry : by_version) history.push_back(entry.second);
    catalog.push_back(describe(std::move(history), summary->second));
  }
  return catalog;
}

}  // namespace onnxwright::generator
