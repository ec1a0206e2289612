#include "pt2/operator_call.hpp"

#include <algorithm>

#include <onnxwright/cast.hpp>
#include <onnxwright/transaction.hpp>

#include "pt2/interpreter.hpp"
#include "pt2/recorded_calls.hpp"
#include "pt2/strides.hpp"

namespace onnxwright::pt2 {
namespace {

bool is_tensor(const Term& term) { return term.kind == Term::Kind::Tensor; }

/// A Python float never decides a tensor's dtype, but as a float64 value it could.
aten::Argument read_argument(const Frame& frame, const Node& node, const Term& term) {
  aten::Argument argument = frame.argument(term);
  if (term.kind != Term::Kind::Float || !argument.value() || node.outputs.empty() ||
      !is_tensor(node.outputs[0])) {
    return argument;
  }
  const auto is_double = [&](const Term& tensor) {
    return is_tensor(tensor) && frame.recorded(tensor).dtype == DType::Float64;
  };
  const bool needs_double =
      is_double(node.outputs[0]) || std::ranges::any_of(node.inputs, is_double, &Input::term);
  return needs_double ? argument : cast(*argument.value(), DType::Float32);
}

/// Lowers the call, and checks each result that the graph goes on to use.
aten::Outcome lower(Frame& frame, const Node& node, const Call& call) {
  Conversion& conversion = frame.conversion;
  const Transaction transaction(conversion.builder, Location());
  aten::Outcome outcome =
      conversion.functions
          ? conversion.functions->apply(conversion.builder, call.name, call.arguments,
                                        call.keywords)
          : conversion.table.apply(conversion.builder, call.name, call.arguments, call.keywords);
  transaction.naming(call.name.substr(0, call.name.find(".default")), [&] {
    for (std::size_t i = 0; i < node.outputs.size(); ++i) {
      const Term& output = node.outputs[i];
      if (!frame.graph.used.contains(output.name)) continue;
      if (i >= outcome.results.size() || outcome.results[i].is_absent()) {
        throw Error("its result " + std::to_string(i) + " is not supported");
      }
      if (!is_tensor(output)) continue;
      outcome.results[i] = as_recorded(frame, output, conversion.builder.value(outcome.results[i]));
    }
  });
  return outcome;
}

/// Autocast leaves no casts in the graph. Where it made some, the result has their dtype.
aten::Outcome lower_autocasting(Frame& frame, const Node& node, Call& call) {
  try {
    return lower(frame, node, call);
  } catch (const Error&) {
    if (node.outputs.empty() || !is_tensor(node.outputs[0])) throw;
  }
  const DType dtype = frame.recorded(node.outputs[0]).dtype;
  const auto autocast = [&](const Item& item) -> Item {
    if (!item.value() || !item.value()->has_value()) return item;
    const Type& type = item.value()->type();
    const bool is_eligible =
        is_floating(type.dtype()) && type.dtype() != DType::Float64 && !type.holds_complex();
    return is_eligible && is_floating(dtype) ? cast(*item.value(), dtype) : item;
  };
  for (const Input* input : call.inputs) {
    aten::Argument& argument = *call.find(input->name);
    std::vector<Item> items;
    for (const Item& item : argument.items()) items.push_back(autocast(item));
    if (argument.value()) argument = *items[0].value();
    if (argument.is_list()) argument = std::move(items);
  }
  return lower(frame, node, call);
}

/// The tensor that result `position` may be a view of: the first tensor argument, or its like in
/// the first list of them.
const Term* viewed_term(const Call& call, std::size_t position) {
  for (const Input* input : call.inputs) {
    const Term& term = input->term;
    if (is_tensor(term)) return &term;
    if (position < term.items.size() && is_tensor(term.items[position]))
      return &term.items[position];
  }
  return nullptr;
}

bool is_true(const aten::Argument* flag) {
  return flag && flag->single() && flag->single()->number() &&
         flag->single()->number()->bits() != 0;
}

Object tensor_result(Frame& frame, Call& call, const aten::Schema& schema, const Term& output,
                     std::size_t position, Value contents) {
  aten::Memory& memory = frame.conversion.memory;
  const aten::Aliasing aliasing = aliasing_of(schema, call.arguments);
  const Term* viewed = viewed_term(call, position);
  if (aliasing == aten::Aliasing::Never || !viewed) return frame.conversion.own(contents);

  const TensorId parent = call.viewed.value_or(*frame.object(*viewed).tensor);
  if (aliasing == aten::Aliasing::IfUnchanged) {
    const bool resolves =
        schema.name.starts_with("aten::resolve_") && memory.has_pending_sign(parent);
    return contents.is(memory.read(parent)) && !resolves ? Object{parent}
                                                         : frame.conversion.own(contents);
  }
  if (aliasing == aten::Aliasing::IfLayoutIsKept &&
      (is_true(call.find("copy")) ||
       !have_same_layout(frame.recorded(*viewed), frame.recorded(output)))) {
    return frame.conversion.own(contents);
  }
  const std::string name = schema.name + (!schema.name.contains('.') ? ".default" : "");
  return {memory.add_view(parent, {name, call.arguments, call.keywords, position}, contents)};
}

/// Whether the write gives the tensor another shape, as `resize_` and some `out=` calls do.
bool resizes(const RecordedTensor& before, const RecordedTensor& after) {
  return !std::ranges::equal(before.sizes, after.sizes, {}, &RecordedSize::example,
                             &RecordedSize::example);
}

}  // namespace

Call::Call(const Node& node, Callback<aten::Argument(const Term&)> read) : name(node.target) {
  for (const Input& input : node.inputs) {
    if (input.is_keyword) continue;
    arguments.push_back(read(input.term));
    inputs.push_back(&input);
  }
  for (const Input& input : node.inputs) {
    if (!input.is_keyword) continue;
    keywords.push_back({input.name, read(input.term)});
    inputs.push_back(&input);
  }
}

aten::Argument* Call::find(std::string_view parameter) {
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i]->name != parameter) continue;
    return i < arguments.size() ? &arguments[i] : &keywords[i - arguments.size()].argument;
  }
  return nullptr;
}

void call_operator(Frame& frame, const Node& node) {
  Conversion& conversion = frame.conversion;
  Call call(node, [&](const Term& term) { return read_argument(frame, node, term); });
  if (answer_from_record(frame, node, call)) return;
  restate_from_record(frame, node, call);
  aten::Outcome outcome =
      conversion.is_autocasting ? lower_autocasting(frame, node, call) : lower(frame, node, call);
  const aten::Schema& schema = *outcome.schema;

  // An in-place view, such as `unsqueeze_`, changes how its tensor is seen, and no element.
  if (aliasing_of(schema, call.arguments) == aten::Aliasing::Always) outcome.writes.clear();
  std::vector<std::optional<Object>> written(outcome.results.size());
  for (const aten::Write& write : outcome.writes) {
    const Term& target = call.inputs[write.argument]->term;
    if (!is_tensor(target)) continue;
    const bool is_named = write.result && *write.result < node.outputs.size() &&
                          is_tensor(node.outputs[*write.result]);
    if (is_named && resizes(frame.recorded(target), frame.recorded(node.outputs[*write.result])))
      continue;
    const Object object = frame.object(target);
    conversion.memory.write(*object.tensor, as_recorded(frame, target, write.contents));
    if (write.result) written[*write.result] = object;
  }

  for (std::size_t i = 0; i < node.outputs.size(); ++i) {
    const Term& output = node.outputs[i];
    if (!frame.graph.used.contains(output.name)) continue;
    const Operand& result = outcome.results[i];
    if (written[i]) {
      frame.bind(output, *written[i]);
    } else if (is_tensor(output)) {
      frame.bind(output, tensor_result(frame, call, schema, output, i, *result.value()));
    } else {
      frame.bind(output, {std::nullopt, result});
    }
  }
}

}  // namespace onnxwright::pt2
