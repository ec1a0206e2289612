#pragma once

#include <onnxwright/aten/table.hpp>

namespace onnxwright::aten::outlining {

/// A call of an operator with its values and symbolic sizes taken out, to be a function's inputs.
class Pattern {
 public:
  Pattern(const Table& table, std::string_view name, const Arguments& arguments,
          const Keywords& keywords);

  const std::string& name() const { return name_; }
  /// The overload that takes the arguments; null if none does.
  const Schema* schema() const { return schema_; }
  /// What the example call has in the place of each input.
  const Operands& examples() const { return examples_; }
  /// The inputs, named after the schema's parameters, with the types of the examples. Equal
  /// symbolic sizes have one symbol.
  const std::vector<Parameter>& inputs() const { return inputs_; }
  /// Whether an input stands for a tensor, not for a size.
  bool is_tensor(std::size_t input) const { return examples_[input].value() != nullptr; }

  /// The call as text, with these types for the inputs. Equal texts mean equal calls.
  std::string describe(const std::vector<Parameter>& inputs) const;
  /// Whether the call gives nothing but tensors.
  bool has_only_tensors() const;

  /// Lowers the call with these values for the inputs.
  Outcome apply(GraphBuilder& builder, const Values& inputs) const;

 private:
  /// The arguments and then the keywords, with `replace(position, item)` for each input.
  Arguments with_inputs(Callback<Item(std::size_t, const Item&)> replace) const;

  const Table& table_;
  std::string name_;
  const Schema* schema_;
  Arguments given_;
  std::vector<std::string> keyword_names_;
  Operands examples_;
  std::vector<Parameter> inputs_;
};

}  // namespace onnxwright::aten::outlining
