#include <onnxwright/aten.hpp>
#include <onnxwright/cast.hpp>
#include <onnxwright/nn/recurrent.hpp>

#include "nn/layer.hpp"

namespace onnxwright::nn {

Recurrent::Recurrent(Module* parent, const std::string& name, std::string class_name,
                     std::int64_t gates, std::int64_t input_size, std::int64_t hidden_size,
                     const RecurrentOptions& options)
    : Module(parent, name, std::move(class_name)), hidden_size_(hidden_size), options_(options) {
  if (options.num_layers < 1) throw Error(path() + " needs at least one layer");
  const int directions = options.bidirectional ? 2 : 1;
  const std::int64_t rows = gates * hidden_size;
  for (std::int64_t layer = 0; layer < options.num_layers; ++layer) {
    for (int direction = 0; direction < directions; ++direction) {
      const std::string suffix = "_l" + std::to_string(layer) + (direction == 0 ? "" : "_reverse");
      weights_.emplace_back(this, "weight_ih" + suffix,
                            Sizes{rows, layer == 0 ? input_size : directions * hidden_size});
      weights_.emplace_back(this, "weight_hh" + suffix, Sizes{rows, hidden_size});
      if (!options.bias) continue;
      weights_.emplace_back(this, "bias_ih" + suffix, Sizes{rows});
      weights_.emplace_back(this, "bias_hh" + suffix, Sizes{rows});
    }
  }
}

Values Recurrent::run(std::string_view operator_name, Value x, const Values& states,
                      Location where) const {
  Values results;
  const Value output = run_layer(*this, x, &weights_.front(), where, [&](Value input) {
    GraphBuilder& builder = input.builder();
    if (input.rank() != 3)
      throw Error(path() + " takes a batch of sequences, not " + to_string(x.type()));
    const Shape shape{options_.num_layers * (options_.bidirectional ? 2 : 1),
                      input.size(options_.batch_first ? 0 : 1), hidden_size_};
    Values initial;
    for (const Value state : states) {
      initial.push_back(state.has_value() ? cast(state, input.dtype())
                                          : aten::new_zeros(input, shape));
    }
    Values parameters;
    for (const Parameter& weight : weights_) parameters.push_back(builder.value(weight));
    results = aten::call(builder, operator_name,
                         {input, initial.size() == 1 ? aten::Argument(initial[0]) : initial,
                          parameters, options_.bias, options_.num_layers, /*dropout=*/0.0,
                          /*train=*/false, options_.bidirectional, options_.batch_first});
    for (std::size_t i = 1; i < results.size(); ++i) results[i] = cast(results[i], x.dtype());
    return results[0];
  });
  results[0] = output;
  return results;
}

LSTM::LSTM(Module* parent, const std::string& name, std::int64_t input_size,
           std::int64_t hidden_size, const RecurrentOptions& options)
    : Recurrent(parent, name, "LSTM", 4, input_size, hidden_size, options) {}

LSTM::Result LSTM::operator()(Value x, Value hidden, Value cell, Location where) const {
  const Values results = run("aten::lstm.input", x, {hidden, cell}, where);
  return {results[0], results[1], results[2]};
}

GRU::GRU(Module* parent, const std::string& name, std::int64_t input_size, std::int64_t hidden_size,
         const RecurrentOptions& options)
    : Recurrent(parent, name, "GRU", 3, input_size, hidden_size, options) {}

GRU::Result GRU::operator()(Value x, Value hidden, Location where) const {
  const Values results = run("aten::gru.input", x, {hidden}, where);
  return {results[0], results[1]};
}

}  // namespace onnxwright::nn
