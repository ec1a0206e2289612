#pragma once

#include <deque>

#include <onnxwright/nn/module.hpp>

namespace onnxwright::nn {

struct RecurrentOptions {
  std::int64_t num_layers = 1;
  bool bias = true;
  /// Whether the input is `[batch, length, features]`, not `[length, batch, features]`.
  bool batch_first = false;
  bool bidirectional = false;
};

/// What `LSTM` and `GRU` share: PyTorch's `weight_ih_l0` and its like. Each state is
/// `[num_layers * directions, batch, hidden_size]`, and zeros if it is left out.
class Recurrent : public Module {
 protected:
  Recurrent(Module* parent, const std::string& name, std::string class_name, std::int64_t gates,
            std::int64_t input_size, std::int64_t hidden_size, const RecurrentOptions& options);

  /// The output and the last states.
  Values run(std::string_view operator_name, Value x, const Values& states, Location where) const;

 private:
  std::deque<Parameter> weights_;
  std::int64_t hidden_size_;
  RecurrentOptions options_;
};

class LSTM : public Recurrent {
 public:
  struct Result {
    Value output;
    Value hidden;
    Value cell;
  };

  LSTM(Module* parent, const std::string& name, std::int64_t input_size, std::int64_t hidden_size,
       const RecurrentOptions& options = {});

  Result operator()(Value x, Value hidden = {}, Value cell = {},
                    Location where = Location::current()) const;
};

class GRU : public Recurrent {
 public:
  struct Result {
    Value output;
    Value hidden;
  };

  GRU(Module* parent, const std::string& name, std::int64_t input_size, std::int64_t hidden_size,
      const RecurrentOptions& options = {});

  Result operator()(Value x, Value hidden = {}, Location where = Location::current()) const;
};

}  // namespace onnxwright::nn
