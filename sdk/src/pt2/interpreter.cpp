#include "pt2/interpreter.hpp"

#include <algorithm>

#include <onnxwright/reshape.hpp>
#include <onnxwright/transaction.hpp>

#include "pt2/higher_order.hpp"
#include "pt2/operator_call.hpp"

namespace onnxwright::pt2 {
namespace {

constexpr std::ptrdiff_t max_module_depth = 256;
/// A loop traces its graphs more than once, so each level of nesting multiplies the work.
constexpr int max_traces_of_graph = 1000;

/// Removes and returns what comes before the first `separator`, or all of `text`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view front = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), front.size() + 1));
  return front;
}

/// Runs `work` in a scope for each module of an `nn_module_stack`, whose entries are
/// `key,path,class;`. The modules down to `outer` have theirs already.
void in_modules(GraphBuilder& builder, std::string_view stack, const std::string& outer,
                Callback<void()> work) {
  while (!stack.empty()) {
    std::string_view entry = take_until(stack, ';');
    take_until(entry, ',');
    std::string_view path = take_until(entry, ',');
    // A module that is called again has `@1` and so on after its path.
    path = path.substr(0, path.find('@'));
    const std::string dotted = std::string(path) + ".";
    if (path.empty() || outer.starts_with(dotted)) continue;
    const Scope scope = builder.scope(dotted.starts_with(outer) ? path.substr(outer.size()) : path,
                                      entry.substr(entry.rfind('.') + 1));
    in_modules(builder, stack, dotted, work);
    return;
  }
  work();
}

void run_node(Frame& frame, const Node& node) {
  GraphBuilder& builder = frame.conversion.builder;
  try {
    if (std::ranges::count(node.module_stack, ';') >= max_module_depth) {
      throw Error("its modules are nested more than " + std::to_string(max_module_depth) + " deep");
    }
    // Errors give the line of Python, so they need none of ours.
    const Transaction transaction(builder, Location());
    in_modules(builder, node.module_stack, builder.scoped_name(""), [&] {
      is_higher_order(node) ? run_higher_order(frame, node) : call_operator(frame, node);
    });
  } catch (Error& error) {
    const std::string source = source_of(node);
    if (!source.empty()) error = Error(std::string(error.what()) + "\n  " + source);
    throw;
  }
}

std::string describe(const RecordedTensor& recorded) {
  return std::string(recorded.is_complex ? "complex " : "") + to_string(recorded.dtype) +
         " of rank " + std::to_string(recorded.sizes.size());
}

}  // namespace

Objects run_graph(Conversion& conversion, const Graph& graph, const Objects& inputs) {
  if (inputs.size() != graph.inputs.size()) {
    throw Error("a graph of " + std::to_string(graph.inputs.size()) + " inputs is given " +
                std::to_string(inputs.size()));
  }
  if (++conversion.trace_counts[&graph] > max_traces_of_graph) {
    throw Error("its loops are nested so deeply that one graph is traced more than " +
                std::to_string(max_traces_of_graph) + " times");
  }
  Frame frame(conversion, graph);
  for (std::size_t i = 0; i < inputs.size(); ++i) frame.bind(graph.inputs[i], inputs[i]);
  for (const Node& node : graph.nodes) run_node(frame, node);
  Objects outputs;
  for (const Term& output : graph.outputs) outputs.push_back(frame.object(output));
  return outputs;
}

Value as_recorded(Frame& frame, const Term& term, Value contents) {
  const RecordedTensor& recorded = frame.recorded(term);
  if (recorded.is_sparse) throw Error("sparse tensors are not supported");
  const Type type = contents.type();
  const std::size_t rank = recorded.sizes.size();
  const auto disagree = [&](const std::string& theirs) {
    throw Error("the result is " + to_string(type) + ", but PyTorch recorded " + theirs);
  };
  if (type.dtype() != recorded.dtype || type.holds_complex() != recorded.is_complex ||
      !type.has_shape() || type.shape().size() != rank + (recorded.is_complex ? 1 : 0)) {
    disagree(describe(recorded));
  }

  Shape shape = type.shape();
  for (std::size_t axis = 0; axis < rank; ++axis) {
    const RecordedSize& size = recorded.sizes[axis];
    frame.conversion.learn(size, shape[axis]);
    if (!size.is_constant()) continue;
    if (provably_different(shape[axis], *size.example)) {
      disagree("the size " + std::to_string(*size.example) + " for axis " + std::to_string(axis));
    }
    shape[axis] = *size.example;
  }
  if (shape == type.shape()) return contents;
  // Later nodes were traced with those constants, so a run in which they do not hold must fail.
  const Value checked = reshape(contents, shape);
  if (!recorded.is_complex) return checked;
  return aten::call(checked.builder(), "aten::view_as_complex", {checked})[0];
}

std::string source_of(const Node& node) {
  // Frames inside PyTorch itself say less than the last one of the user's.
  std::string source;
  for (std::string_view trace = node.stack_trace; !trace.empty();) {
    std::string_view place = take_until(trace, '\n');
    if (!place.contains("File \"")) continue;
    if (!source.empty() && place.contains("/torch/")) continue;
    source = place.substr(place.find("File"));
    std::string_view rest = trace;
    const std::string_view code = take_until(rest, '\n');
    if (const std::size_t start = code.find_first_not_of(' ');
        start != std::string_view::npos && !code.contains("File \"")) {
      source += ": " + std::string(code.substr(start));
    }
  }
  return source;
}

}  // namespace onnxwright::pt2
