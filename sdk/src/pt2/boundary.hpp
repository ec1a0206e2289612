#pragma once

// The inputs, weights and outputs of the model.

#include <set>

#include <onnxwright/pt2.hpp>

#include "pt2/archive.hpp"
#include "pt2/frame.hpp"

namespace onnxwright::pt2 {

using WeightNames = std::set<std::string>;

class Boundary {
 public:
  /// Adds the inputs and the weights. Those named in `state` become inputs too.
  Boundary(Conversion& conversion, const Archive& archive, const Program& program,
           const std::vector<AxisName>& dims, const WeightNames& state);

  /// One for each input of the program's graph.
  const Objects& inputs() const { return inputs_; }

  /// Takes what the program's graph returned, and adds the model's outputs.
  void add_outputs(const Objects& results);

  /// The weights that the program has written.
  WeightNames changed_weights() const;

 private:
  void name_symbol(const AxisName& dim);
  Dim input_size(const RecordedSize& size);
  Object add_input(const Term& term);
  Object add_weight(const Archive& archive, const std::string& name);
  std::string unused_name(std::string name);

  Conversion& conversion_;
  const Program& program_;
  const WeightNames& state_;
  Objects inputs_;
  /// Tied weights are one tensor, which goes by the first of their names.
  std::vector<std::pair<std::string, TensorId>> weights_;
  std::unordered_map<std::string, TensorId> by_name_;
  /// For each entry of the archive, its weights by where their elements lie.
  std::unordered_map<std::string, std::unordered_map<std::string, TensorId>> by_place_;
  /// Each with the last suffix that has been tried for it.
  std::unordered_map<std::string, int> taken_names_;
  std::unordered_set<std::string> taken_symbols_;
};

}  // namespace onnxwright::pt2
