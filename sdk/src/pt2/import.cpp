#include <onnxwright/pt2.hpp>
#include <onnxwright/transaction.hpp>

#include "pt2/boundary.hpp"
#include "pt2/interpreter.hpp"
#include "pt2/survey.hpp"

namespace onnxwright {
namespace {

using namespace pt2;

/// Returns the weights that the program changes.
WeightNames trace(GraphBuilder& builder, const Archive& archive, const Program& program,
                  const ImportOptions& options, const WeightNames& state) {
  const aten::Table& table = options.lowerings ? *options.lowerings : aten::Table::built_in();
  try {
    const Transaction transaction(builder, Location());
    Conversion conversion(builder, table);
    if (options.functions) conversion.functions.emplace(table);
    Boundary boundary(conversion, archive, program, options.dims, state);
    boundary.add_outputs(run_graph(conversion, program.graph, boundary.inputs()));
    return boundary.changed_weights();
  } catch (const Error&) {
    check_operators(program.graph, table);
    throw;
  }
}

Model convert(const std::string& path, const ImportOptions& options) {
  if (options.opset < aten::min_opset || options.opset > aten::max_opset) {
    throw Error("the opset must be from " + std::to_string(aten::min_opset) + " to " +
                std::to_string(aten::max_opset) + ", not " + std::to_string(options.opset));
  }
  const Archive archive(path);
  const Program program = read_program(archive);
  GraphBuilder stateless("main", {.opset = options.opset});
  const WeightNames changed = trace(stateless, archive, program, options, {});
  if (changed.empty()) return stateless.finish({}, Location());

  if (!options.state) {
    std::string names;
    for (const std::string& name : changed) names += "\n  " + name;
    throw Error(
        "the program changes these buffers, which a model cannot do; export it after "
        "eval(), or use --state to make each an input and an output" +
        names);
  }
  // Only tracing shows which buffers are written, through whatever views.
  GraphBuilder stateful("main", {.opset = options.opset});
  trace(stateful, archive, program, options, changed);
  return stateful.finish({}, Location());
}

}  // namespace

Model import_pt2(const std::string& path, const ImportOptions& options) try {
  return convert(path, options);
} catch (const Error& error) {
  const std::string message = error.what();
  throw Error(message.starts_with(path) ? message : path + ": " + message);
} catch (const std::bad_alloc&) {
  throw Error(path + ": there is not enough memory to convert it");
}

}  // namespace onnxwright
