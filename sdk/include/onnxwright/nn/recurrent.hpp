#pragma once

#include <deque>

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

/// The keyword arguments of PyTorch's recurrent layers, with their defaults.
struct RecurrentOptions {
  /// How many are stacked, each reading the output of the one before; at least 1.
  std::int64_t num_layers = 1;
  /// Whether each layer has `bias_ih` and `bias_hh`.
  bool bias = true;
  /// Whether the input is `[batch, length, features]`, not `[length, batch, features]`.
  bool batch_first = false;
  /// Also runs each layer backward, with parameters whose names end in `_reverse`.
  bool bidirectional = false;
};

/// What `LSTM` and `GRU` share: PyTorch's `weight_ih_l0` and its like. Each state is
/// `[num_layers * directions, batch, hidden_size]`, and zeros if it is left out.
class Recurrent : public Module {
 protected:
  /// Each weight and bias has `gates * hidden_size` rows.
  Recurrent(Module* parent, const std::string& name, std::string class_name, std::int64_t gates,
            std::int64_t input_size, std::int64_t hidden_size, const RecurrentOptions& options);

  /// The output and the last states.
  Values run(std::string_view operator_name, Value x, const Values& states, Location where) const;

 private:
  std::deque<Parameter> weights_;
  std::int64_t hidden_size_;
  RecurrentOptions options_;
};

/// PyTorch's `nn.LSTM` after `eval()`, without projections.
class LSTM : public Recurrent {
 public:
  /// PyTorch's `output, (h_n, c_n)`.
  struct Result {
    Value output;  ///< the last layer's, laid out as the input with `directions * hidden_size`
    Value hidden;  ///< the state after the last step
    Value cell;    ///< likewise
  };

  /// `input_size` is the input's number of features. Throws for fewer than one layer.
  LSTM(Module* parent, const std::string& name, std::int64_t input_size, std::int64_t hidden_size,
       const RecurrentOptions& options = {});

  /// Runs a batch of sequences from the given states. Throws unless `x` has rank 3.
  Result operator()(Value x, Value hidden = {}, Value cell = {},
                    Location where = Location::current()) const;
};

/// PyTorch's `nn.GRU` after `eval()`.
class GRU : public Recurrent {
 public:
  /// PyTorch's `output, h_n`.
  struct Result {
    Value output;  ///< the last layer's, laid out as the input with `directions * hidden_size`
    Value hidden;  ///< the state after the last step
  };

  /// `input_size` is the input's number of features. Throws for fewer than one layer.
  GRU(Module* parent, const std::string& name, std::int64_t input_size, std::int64_t hidden_size,
      const RecurrentOptions& options = {});

  /// Runs a batch of sequences from the given state. Throws unless `x` has rank 3.
  Result operator()(Value x, Value hidden = {}, Location where = Location::current()) const;
};

}  // namespace onnxwright::nn
