#pragma once

// The state of a conversion, and the names of one graph within it.

#include <unordered_map>

#include <onnxwright/aten/as_function.hpp>
#include <onnxwright/aten/memory.hpp>

#include "pt2/program.hpp"

namespace onnxwright::pt2 {

using TensorId = aten::Memory::Id;

/// What a name stands for: a tensor, or else a number, a size or `None`.
struct Object {
  bool is_none() const { return !tensor && number.is_absent(); }

  std::optional<TensorId> tensor;
  aten::Argument number = none;
};
using Objects = std::vector<Object>;

/// What all the graphs of a program share.
struct Conversion {
  Conversion(GraphBuilder& builder, const aten::Table& table)
      : builder(builder), table(table), memory(table) {}

  /// A tensor with memory of its own.
  Object own(Value contents) { return {memory.own(contents)}; }
  aten::Argument read(const Object& object);
  /// The object as a value; a Python float is a float64.
  Value value_of(const Object& object);

  /// The size in our terms. It is unknown if it has a symbol that nothing has given.
  Dim size_of(const RecordedSize& size) const;
  /// If `recorded` is a new symbol, it stands for `size` from now on.
  void learn(const RecordedSize& recorded, const Dim& size);

  GraphBuilder& builder;
  const aten::Table& table;
  aten::Memory memory;
  /// If operators are kept as calls.
  std::optional<aten::FunctionCalls> functions;
  std::unordered_map<std::string, Dim> symbols;
  /// Of each tensor that owns memory.
  std::unordered_map<TensorId, const RecordedTensor*> layouts;
  /// How often each graph has been traced.
  std::unordered_map<const Graph*, int> trace_counts;
  bool is_autocasting = false;
};

/// The names of one graph.
class Frame {
 public:
  Frame(Conversion& conversion, const Graph& graph) : conversion(conversion), graph(graph) {}

  Object object(const Term& term) const;
  /// The term's objects: a list's, or itself.
  Objects objects(const Term& term) const;
  /// The term's present contents.
  aten::Argument argument(const Term& term) const;
  const RecordedTensor& recorded(const Term& tensor) const;

  /// Gives the term's name to the object.
  void bind(const Term& term, Object object);

  Conversion& conversion;
  const Graph& graph;

 private:
  std::unordered_map<std::string, Object> objects_;
};

}  // namespace onnxwright::pt2
