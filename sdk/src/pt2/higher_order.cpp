#include "pt2/higher_order.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <onnxwright/cast.hpp>
#include <onnxwright/control_flow.hpp>
#include <onnxwright/reshape.hpp>

#include "pt2/interpreter.hpp"

namespace onnxwright::pt2 {
namespace {

const Term& term_at(const Node& node, std::size_t position) {
  if (position >= node.inputs.size()) throw Error(node.target + " lacks an argument");
  return node.inputs[position].term;
}

const Graph& graph_at(const Node& node, std::size_t position) {
  if (!term_at(node, position).graph) throw Error(node.target + " lacks its graph");
  return *term_at(node, position).graph;
}

/// The objects of the node's arguments from `first` on.
Objects objects_from(const Frame& frame, const Node& node, std::size_t first) {
  Objects objects;
  for (std::size_t i = first; i < node.inputs.size(); ++i) {
    const Objects more = frame.objects(node.inputs[i].term);
    objects.insert(objects.end(), more.begin(), more.end());
  }
  return objects;
}

Values values_of(Conversion& conversion, const Objects& objects) {
  Values values;
  for (const Object& object : objects) values.push_back(conversion.value_of(object));
  return values;
}

Objects owning(Conversion& conversion, const Values& values) {
  Objects objects;
  for (const Value value : values) objects.push_back(conversion.own(value));
  return objects;
}

/// The body of a branch or loop. It sees the outer tensors as they are now, and may not write them.
class Body {
 public:
  Body(Conversion& conversion, const Graph& graph, const Objects& captured)
      : conversion_(conversion), graph_(graph) {
    for (const Object& object : captured) {
      captured_.push_back(object.tensor ? conversion.own(conversion.value_of(object)) : object);
    }
  }

  /// The outputs that are not None.
  Values operator()(const Values& own_inputs) const {
    const auto outer_symbols = conversion_.symbols;
    Objects inputs = owning(conversion_, own_inputs);
    inputs.insert(inputs.end(), captured_.begin(), captured_.end());
    Objects outputs = run_graph(conversion_, graph_, inputs);
    for (const Object& input : inputs) {
      if (input.tensor && conversion_.memory.has_been_written(*input.tensor)) {
        throw Error("the body of a branch or loop changes one of its inputs in place");
      }
    }
    conversion_.symbols = outer_symbols;
    std::erase_if(outputs, std::mem_fn(&Object::is_none));
    return values_of(conversion_, outputs);
  }

 private:
  Conversion& conversion_;
  const Graph& graph_;
  Objects captured_;
};

Value truth_of(Value x) { return cast(reshape(x, {}), DType::Bool); }

Values joined(Values front, const Values& back) {
  front.insert(front.end(), back.begin(), back.end());
  return front;
}

/// A loop's state keeps its shape in PyTorch, but ours is traced with sizes that may change.
Values shaped_like(Values state, const Values& initial) {
  if (state.size() != initial.size()) throw Error("a loop's body changes the number of its states");
  for (std::size_t i = 0; i < state.size(); ++i) {
    state[i] = aten::call(state[i].builder(), "aten::view_as", {state[i], initial[i]})[0];
  }
  return state;
}

Values run_cond(Frame& frame, const Node& node) {
  Conversion& conversion = frame.conversion;
  const Body yes(conversion, graph_at(node, 1), objects_from(frame, node, 3));
  const Body no(conversion, graph_at(node, 2), objects_from(frame, node, 3));
  return cond(
      truth_of(conversion.value_of(frame.object(term_at(node, 0)))), [&] { return yes({}); },
      [&] { return no({}); });
}

Values run_while_loop(Frame& frame, const Node& node) {
  Conversion& conversion = frame.conversion;
  const Body condition(conversion, graph_at(node, 0), objects_from(frame, node, 3));
  const Body step(conversion, graph_at(node, 1), objects_from(frame, node, 3));
  const Values initial = values_of(conversion, frame.objects(term_at(node, 2)));
  const Values last = while_loop(
      Operands(initial),
      [&](const Values& state) {
        const Values results = condition(shaped_like(state, initial));
        if (results.size() != 1) throw Error("a loop's condition must have one result");
        return truth_of(results[0]);
      },
      [&](const Values& state) { return step(shaped_like(state, initial)); });
  return shaped_like(last, initial);
}

/// `scan` takes a graph, the state, the inputs and captures; `map_impl` has no state.
Values run_scan(Frame& frame, const Node& node, bool has_state) {
  Conversion& conversion = frame.conversion;
  const std::size_t inputs_at = has_state ? 2 : 1;
  const Body step(conversion, graph_at(node, 0), objects_from(frame, node, inputs_at + 1));
  const Values initial =
      has_state ? values_of(conversion, frame.objects(term_at(node, 1))) : Values();
  const auto [last, stacked] = scan(
      Operands(initial), Operands(values_of(conversion, frame.objects(term_at(node, inputs_at)))),
      [&](const Values& state, const Values& slices) {
        const Values outputs = step(joined(shaped_like(state, initial), slices));
        const auto middle = outputs.begin() + std::min(state.size(), outputs.size());
        return std::pair(Values(outputs.begin(), middle), Values(middle, outputs.end()));
      });
  return joined(shaped_like(last, initial), stacked);
}

/// A graph that runs once, in the memory of its caller.
Objects run_in_place(Frame& frame, const Node& node, std::size_t graph_position) {
  return run_graph(frame.conversion, graph_at(node, graph_position),
                   objects_from(frame, node, graph_position + 1));
}

Objects run_autocast(Frame& frame, const Node& node) {
  const bool outer = std::exchange(frame.conversion.is_autocasting, true);
  Objects outputs = run_in_place(frame, node, 4);
  frame.conversion.is_autocasting = outer;
  return outputs;
}

using Runner = Objects (*)(Frame&, const Node&);

Runner runner_of(const Node& node) {
  static constexpr std::pair<std::string_view, Runner> runners[] = {
      {"higher_order::cond",
       [](Frame& frame, const Node& node) {
         return owning(frame.conversion, run_cond(frame, node));
       }},
      {"higher_order::while_loop",
       [](Frame& frame, const Node& node) {
         return owning(frame.conversion, run_while_loop(frame, node));
       }},
      {"higher_order::scan",
       [](Frame& frame, const Node& node) {
         return owning(frame.conversion, run_scan(frame, node, true));
       }},
      {"higher_order::map_impl",
       [](Frame& frame, const Node& node) {
         return owning(frame.conversion, run_scan(frame, node, false));
       }},
      {"higher_order::wrap_with_set_grad_enabled",
       [](Frame& frame, const Node& node) { return run_in_place(frame, node, 1); }},
      {"higher_order::wrap_with_autocast", run_autocast}};
  for (const auto& [target, runner] : runners) {
    if (node.target == target) return runner;
  }
  return nullptr;
}

}  // namespace

bool is_higher_order(const Node& node) { return runner_of(node) != nullptr; }

void run_higher_order(Frame& frame, const Node& node) {
  Conversion& conversion = frame.conversion;
  Objects results = runner_of(node)(frame, node);
  std::erase_if(results, std::mem_fn(&Object::is_none));
  auto result = results.begin();
  for (const Term& output : node.outputs) {
    if (!output.is_name() && output.constant.is_absent()) continue;
    if (result == results.end()) throw Error(node.target + " has too few results");
    Object object = *result++;
    if (output.kind == Term::Kind::Tensor) {
      const Value contents = conversion.value_of(object);
      const Value checked = as_recorded(frame, output, contents);
      if (!checked.is(contents)) object = conversion.own(checked);
    }
    frame.bind(output, object);
  }
}

}  // namespace onnxwright::pt2
