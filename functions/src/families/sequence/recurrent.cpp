#include "families/products/linear.hpp"

namespace onnxwright::lowering {
namespace {

enum class Cell : std::uint8_t { Tanh, Relu, Gru, Lstm };

/// One direction of one layer. The weights' rows hold the gates one after another.
struct Weights {
  Value input;
  Value hidden;
  OptionalValue input_bias{};
  OptionalValue hidden_bias{};
  OptionalValue projection{};
};

OptionalValue for_formula_if_given(OptionalValue x) { return x ? for_formula(*x) : x; }

/// The input's share of every gate.
Value input_gates(Value input, const Weights& weights) {
  const Value x = for_formula(input);
  const Value weight = for_formula(weights.input);
  return linear(x, weight, for_formula_if_given(weights.input_bias));
}

/// The state after one step: the hidden one, and for an LSTM the cell's.
Values step(Cell cell, Value from_input, const Values& state, const Weights& weights) {
  const Value weight = for_formula(weights.hidden);
  const Value from_hidden = linear(state[0], weight, for_formula_if_given(weights.hidden_bias));
  const Value gates = from_input + from_hidden;
  const Dim width = state.back().size(-1);
  const auto gate = [&](Value all, int position) {
    return narrowed(all, -1, position * width, width);
  };
  if (cell == Cell::Tanh) return {tanh(gates)};
  if (cell == Cell::Relu) return {op::Relu(gates)};
  if (cell == Cell::Gru) {
    const Value reset = sigmoid(gate(gates, 0));
    const Value update = sigmoid(gate(gates, 1));
    const Value remembered = reset * gate(from_hidden, 2);
    const Value candidate = tanh(gate(from_input, 2) + remembered);
    return {candidate + update * (state[0] - candidate)};
  }
  const Value admitted = sigmoid(gate(gates, 0));
  const Value added = admitted * tanh(gate(gates, 2));
  const Value memory = sigmoid(gate(gates, 1)) * state[1] + added;
  const Value shown = sigmoid(gate(gates, 3));
  const Value hidden = shown * tanh(memory);
  return {weights.projection ? linear(hidden, for_formula(*weights.projection), {}) : hidden,
          memory};
}

/// `change` applied to each value.
Values each(const Values& values, Callback<Value(Value)> change) {
  Values changed;
  for (const Value value : values) changed.push_back(change(value));
  return changed;
}

void check_state(Cell cell, const Values& state) {
  if (cell == Cell::Lstm && state.size() != 2) throw Error("'hx' must hold two tensors");
}

Values run_cell(Cell cell, Value input, const Values& state, const Weights& weights) {
  check_state(cell, state);
  const Value gates = input_gates(input, weights);
  const Values next =
      step(cell, gates, each(state, [](Value x) { return for_formula(x); }), weights);
  return each(next, [&](Value x) { return cast(x, input.dtype()); });
}

template <Cell Kind, class State>
Values single_step(Value input, const State& hx, Value w_ih, Value w_hh, OptionalValue b_ih,
                   OptionalValue b_hh) {
  return run_cell(Kind, input, {hx}, {w_ih, w_hh, b_ih, b_hh});
}

/// A batch of sequences as `[time, batch, feature]`, and for packed ones, which `[time, batch]`
/// hold an element.
struct Sequences {
  Value elements;
  OptionalValue present{};
};

/// The outputs of a layer or of several, and the last states as `[direction or layer, batch,
/// feature]`.
struct Run {
  Value outputs;
  Values states;
};

Values concatenated_states(const std::vector<Run>& runs) {
  Values states;
  for (std::size_t i = 0; i < runs[0].states.size(); ++i) {
    Values parts;
    for (const Run& run : runs) parts.push_back(run.states[i]);
    states.push_back(concatenated(parts, 0));
  }
  return states;
}

Run scanned_direction(Cell cell, const Sequences& input, const Values& initial,
                      const Weights& weights, bool reverse) {
  Values slices{input_gates(input.elements, weights)};
  if (input.present) slices.push_back(unsqueezed(*input.present, {2}));
  const auto advance = [&](const Values& state, const Values& slice) {
    Values next = step(cell, slice[0], state, weights);
    for (std::size_t i = 0; i < next.size(); ++i) {
      if (input.present) next[i] = where(slice[1], next[i], state[i]);
      next[i] = reshape(next[i], state[i].shape());
    }
    return std::pair(next, Values{next[0]});
  };
  const auto [last, outputs] = scan(initial, slices, advance, {.reverse = reverse});
  return {outputs[0], each(last, [](Value state) { return unsqueezed(state, {0}); })};
}

Run scanned_layer(Cell cell, const Sequences& input, const Values& initial,
                  const std::vector<Weights>& directions) {
  std::vector<Run> runs;
  Values outputs;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const Values start = each(
        initial, [&](Value states) { return for_formula(taken(states, 0, std::ssize(runs))); });
    runs.push_back(scanned_direction(cell, input, start, directions[i], i == 1));
    outputs.push_back(runs.back().outputs);
  }
  return {concatenated(outputs, 2), concatenated_states(runs)};
}

/// PyTorch orders the gates i, f, c, o and r, z, h; ONNX orders them i, o, f, c and z, r, h.
Value in_onnx_order(Cell cell, Value rows) {
  if (cell == Cell::Tanh || cell == Cell::Relu) return rows;
  const Sizes order = cell == Cell::Lstm ? Sizes{0, 3, 1, 2} : Sizes{1, 0, 2};
  const Value gates = reshape(rows, {order.size(), element_count(rows) / order.size()});
  return reshape(taken(gates, 0, order), rows.shape());
}

Run fused_layer(Cell cell, const Sequences& input, const Values& initial,
                const std::vector<Weights>& directions) {
  const DType dtype = kernel_dtype("LSTM", input.elements.dtype());
  const auto prepared = [&](Value rows) { return in_onnx_order(cell, cast(rows, dtype)); };
  Values input_weights;
  Values hidden_weights;
  Values biases;
  for (const Weights& weights : directions) {
    input_weights.push_back(prepared(weights.input));
    hidden_weights.push_back(prepared(weights.hidden));
    if (!weights.input_bias || !weights.hidden_bias) continue;
    biases.push_back(
        concatenated({prepared(*weights.input_bias), prepared(*weights.hidden_bias)}, 0));
  }
  Operands operands{cast(input.elements, dtype), stacked(input_weights, 0),
                    stacked(hidden_weights, 0)};
  operands.push_back(biases.empty() ? none : Operand(stacked(biases, 0)));
  operands.push_back(input.present ? Operand(sum_over(cast(*input.present, DType::Int32), {0}))
                                   : none);
  for (const Value state : initial) operands.emplace_back(cast(state, dtype));

  const Dim width = directions[0].hidden.size(1);
  Attributes attributes{{"direction", directions.size() == 2 ? "bidirectional" : "forward"},
                        {"hidden_size", width}};
  if (cell == Cell::Gru) attributes.push_back({"linear_before_reset", 1});
  if (cell == Cell::Relu) {
    attributes.push_back({"activations", std::vector<std::string>(directions.size(), "Relu")});
  }
  const char* type = cell == Cell::Lstm ? "LSTM" : cell == Cell::Gru ? "GRU" : "RNN";
  const Values results =
      input.elements.builder().op(type, operands, attributes, {.outputs = 1 + initial.size()});
  const Value outputs =
      directions.size() == 1 ? squeezed(results[0], {1}) : swapped(results[0], 1, 2);
  return {reshape(outputs, shape_with(input.elements, 2, width * directions.size())),
          Values(results.begin() + 1, results.end())};
}

/// ONNX has no projections, and ONNX Runtime no float64.
bool suits_fused_operator(Value input, const Weights& weights) {
  return !weights.projection && input.dtype() != DType::Float64 &&
         weights.hidden.size(1).is_constant();
}

/// The parameters that every recurrent overload has.
struct Network {
  Cell cell;
  Values initial;
  Values parameters;
  bool has_biases;
  std::int64_t layers;
  double dropout;
  bool is_bidirectional;
};

/// The weights of one layer, for each direction.
std::vector<Weights> weights_of(const Network& network, std::int64_t layer) {
  const std::int64_t directions = network.is_bidirectional ? 2 : 1;
  const std::int64_t plain_count = network.has_biases ? 4 : 2;
  const std::int64_t total = std::ssize(network.parameters);
  const bool projects =
      network.cell == Cell::Lstm && total > network.layers * directions * plain_count;
  const std::int64_t count = plain_count + (projects ? 1 : 0);
  if (total != network.layers * directions * count) {
    throw Error("expected " + std::to_string(network.layers * directions * count) +
                " parameters, got " + std::to_string(total));
  }
  std::vector<Weights> result;
  for (std::int64_t direction = 0; direction < directions; ++direction) {
    const auto own = network.parameters.begin() + (layer * directions + direction) * count;
    Weights& weights = result.emplace_back(Weights{own[0], own[1]});
    if (network.has_biases) weights = {own[0], own[1], own[2], own[3]};
    if (projects) weights.projection = own[plain_count];
  }
  return result;
}

/// The last layer's outputs, then the last states.
Values run_layers(const Network& network, Sequences input) {
  check_state(network.cell, network.initial);
  if (network.layers < 1) throw Error("there must be at least one layer");
  const DType dtype = input.elements.dtype();
  std::vector<Run> runs;
  for (std::int64_t layer = 0; layer < network.layers; ++layer) {
    Value& x = input.elements;
    if (layer > 0 && network.dropout != 0) {
      x = aten::call(x.builder(), "aten::dropout", {x, network.dropout, true})[0];
    }
    const std::vector<Weights> directions = weights_of(network, layer);
    const Values initial = each(network.initial, [&](Value states) {
      return narrowed(states, 0, layer * std::ssize(directions), directions.size());
    });
    const auto run = suits_fused_operator(x, directions[0]) ? fused_layer : scanned_layer;
    x = cast(runs.emplace_back(run(network.cell, input, initial, directions)).outputs, dtype);
  }
  Values results{input.elements};
  for (const Value states : concatenated_states(runs)) results.push_back(cast(states, dtype));
  return results;
}

Values run_padded(Network network, Value input, bool batch_first) {
  expect_rank(input, 3, "the input");
  if (batch_first) input = swapped(input, 0, 1);
  // ONNX Runtime's LSTM and GRU end the process on an empty batch, so that gets one sequence.
  const Dim batch = input.size(1);
  const auto filled_up = [&](Value x) { return padded(x, 1, 0, max(batch, 1) - batch); };
  network.initial = each(network.initial, filled_up);
  Values results = each(run_layers(network, {filled_up(input)}),
                        [&](Value x) { return narrowed(x, 1, 0, batch); });
  if (batch_first) results[0] = swapped(results[0], 0, 1);
  return results;
}

/// `data` holds, for each time in turn, an element of each of the first `batch_sizes` sequences.
Values run_packed(const Network& network, Value data, Value batch_sizes) {
  expect_rank(data, 2, "the packed data");
  check_state(network.cell, network.initial);
  const Value sequence = positions(data.builder(), network.initial[0].size(1));
  const Value present = sequence < unsqueezed(batch_sizes, {1});
  const Value starts = unsqueezed(running_sum(batch_sizes, 0) - batch_sizes, {1});
  Values results =
      run_layers(network, {taken(data, 0, where(present, starts + sequence, 0)), present});
  const Dim width = results[0].size(2);
  const Value rows = reshape(results[0], {element_count(present), width});
  results[0] = reshape(op::Compress(rows, flattened(present), {.axis = 0}), {data.size(0), width});
  return results;
}

template <Cell Kind, class State>
Values padded_layers(Value input, const State& hx, const Values& params, bool has_biases,
                     std::int64_t num_layers, double dropout, bool train, bool bidirectional,
                     bool batch_first) {
  return run_padded(
      {Kind, {hx}, params, has_biases, num_layers, train ? dropout : 0, bidirectional}, input,
      batch_first);
}

template <Cell Kind, class State>
Values packed_layers(Value data, Value batch_sizes, const State& hx, const Values& params,
                     bool has_biases, std::int64_t num_layers, double dropout, bool train,
                     bool bidirectional) {
  return run_packed(
      {Kind, {hx}, params, has_biases, num_layers, train ? dropout : 0, bidirectional}, data,
      batch_sizes);
}

}  // namespace

void define_recurrent(Table& table) {
  table.add(
      "aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int "
      "num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, "
      "Tensor, Tensor)",
      padded_layers<Cell::Lstm, Values>);
  table.add(
      "aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, "
      "float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)",
      padded_layers<Cell::Gru, Value>);
  table.add(
      "aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int "
      "num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, "
      "Tensor)",
      padded_layers<Cell::Tanh, Value>);
  table.add(
      "aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int "
      "num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, "
      "Tensor)",
      padded_layers<Cell::Relu, Value>);
  table.add(
      "aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool "
      "has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, "
      "Tensor, Tensor)",
      packed_layers<Cell::Lstm, Values>);
  table.add(
      "aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool "
      "has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, "
      "Tensor)",
      packed_layers<Cell::Gru, Value>);
  table.add(
      "aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool "
      "has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, "
      "Tensor)",
      packed_layers<Cell::Tanh, Value>);
  table.add(
      "aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool "
      "has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, "
      "Tensor)",
      packed_layers<Cell::Relu, Value>);
  table.add(
      "aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, "
      "Tensor? b_hh=None) -> (Tensor, Tensor)",
      single_step<Cell::Lstm, Values>);
  table.add(
      "aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, "
      "Tensor? b_hh=None) -> Tensor",
      single_step<Cell::Gru, Value>);
  table.add(
      "aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, "
      "Tensor? b_hh=None) -> Tensor",
      single_step<Cell::Tanh, Value>);
  table.add(
      "aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, "
      "Tensor? b_hh=None) -> Tensor",
      single_step<Cell::Relu, Value>);
}

}  // namespace onnxwright::lowering
