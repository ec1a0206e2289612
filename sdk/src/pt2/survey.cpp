#include "pt2/survey.hpp"

#include <map>

#include "pt2/higher_order.hpp"
#include "pt2/interpreter.hpp"
#include "pt2/operator_call.hpp"

namespace onnxwright::pt2 {
namespace {

struct Uses {
  std::size_t count = 0;
  std::string source;
};
using Missing = std::map<std::string, Uses>;

/// Choosing an overload takes only the sort of each argument, so one value stands for all.
aten::Argument stand_in(const Term& term, Value value) {
  if (term.kind == Term::Kind::List) return Values(term.items.size(), value);
  return term.is_name() ? aten::Argument(value) : term.constant;
}

void collect(const Graph& graph, const aten::Table& table, Value value, Missing& missing) {
  for (const Node& node : graph.nodes) {
    for (const Input& input : node.inputs) {
      if (input.term.graph) collect(*input.term.graph, table, value, missing);
    }
    const Call call(node, [&](const Term& term) { return stand_in(term, value); });
    if (is_higher_order(node) || table.resolve(call.name, call.arguments, call.keywords)) continue;
    Uses& uses = missing[node.target.substr(0, node.target.find(".default"))];
    if (++uses.count == 1) uses.source = source_of(node);
  }
}

}  // namespace

void check_operators(const Graph& graph, const aten::Table& table) {
  GraphBuilder scratch("survey");
  Missing missing;
  collect(graph, table, scratch.constant(0), missing);
  if (missing.empty()) return;
  std::string message = missing.size() == 1
                            ? "1 operator has no lowering"
                            : std::to_string(missing.size()) + " operators have no lowering";
  for (const auto& [name, uses] : missing) {
    message += "\n  " + name + ", used " +
               (uses.count == 1 ? "once" : std::to_string(uses.count) + " times");
    if (!uses.source.empty()) message += "\n    " + uses.source;
  }
  throw Error(message);
}

}  // namespace onnxwright::pt2
