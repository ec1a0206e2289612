#include <algorithm>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_format.h>

#include <onnxwright/view.hpp>

#include "reports.hpp"

namespace onnxwright::command {

namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

// One long name must not widen every row.
constexpr std::size_t max_column_width = 60;

std::string grouped(std::uint64_t number) {
  return number < 1000 ? std::to_string(number)
                       : absl::StrFormat("%s,%03d", grouped(number / 1000), number % 1000);
}

struct Counts {
  void add(const GraphView& graph) {
    for (const ValueView& value : graph.inputs()) add(value.tensor());
    for (const ValueView& value : graph.initializers()) add(value.tensor());
    for (const NodeView& node : graph.nodes()) {
      ++operators[node.domain().empty() ? node.op_type() : node.domain() + "::" + node.op_type()];
      ++nodes;
      if (node.op_type() == "Constant" && node.outputs()[0]) add(node.outputs()[0]->tensor());
      for (const auto& subgraph : node.subgraphs()) add(subgraph.second);
    }
  }

  void add(const std::optional<Tensor>& tensor) {
    if (!tensor) return;
    parameters[to_string(tensor->dtype())] += tensor->element_count();
    elements += tensor->element_count();
    bytes += tensor->byte_size();
  }

  std::map<std::string, std::uint64_t> operators, parameters;
  std::uint64_t nodes = 0, elements = 0, bytes = 0;
};

Rows most_first(const std::map<std::string, std::uint64_t>& counts) {
  std::vector<std::pair<std::string, std::uint64_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted,
                           [](const auto& a, const auto& b) { return a.second > b.second; });
  Rows rows;
  for (const auto& [name, count] : sorted) {
    rows.emplace_back(name,
                      absl::StrFormat("%*s", grouped(sorted[0].second).size(), grouped(count)));
  }
  return rows;
}

Rows typed(const std::vector<Parameter>& values) {
  Rows rows;
  for (const Parameter& value : values) rows.emplace_back(value.name, to_string(value.type));
  return rows;
}

void print_section(std::ostream& out, const std::string& title, const Rows& rows) {
  if (rows.empty()) return;
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, printable(row.first).size());
  width = std::min(width, max_column_width);
  out << '\n' << title << '\n';
  for (const auto& [name, text] : rows)
    out << absl::StrFormat("  %-*s  %s\n", width, printable(name), printable(text));
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    shown += absl::ascii_iscntrl(letter) ? absl::CHexEscape({&letter, 1}) : std::string(1, letter);
  }
  return shown;
}

void print_summary(const Model& model, std::ostream& out) {
  Counts counts;
  counts.add(model.graph());
  Rows functions;
  for (const Function& function : model.functions()) {
    const FunctionSignature& signature = function.signature();
    const std::uint64_t before = counts.nodes;
    counts.add(function.graph());
    functions.emplace_back(signature.domain + "::" + signature.name +
                               (signature.overload.empty() ? "" : ":" + signature.overload),
                           grouped(counts.nodes - before) + " nodes");
  }
  Rows opsets;
  for (const auto& [domain, version] : model.opsets())
    opsets.emplace_back(domain.empty() ? "ai.onnx" : domain, std::to_string(version));

  out << printable(model.name()) << '\n';
  print_section(out, "opsets", opsets);
  print_section(out, "inputs", typed(model.inputs()));
  print_section(out, "outputs", typed(model.outputs()));
  print_section(out, "functions", functions);
  print_section(
      out, "parameters: " + grouped(counts.elements) + " in " + grouped(counts.bytes) + " bytes",
      most_first(counts.parameters));
  print_section(out, "operators: " + grouped(counts.nodes) + " nodes",
                most_first(counts.operators));
}

}  // namespace onnxwright::command
