#include "tracing/equivalent_forms.hpp"

#include <algorithm>
#include <numeric>

#include "infer/task.hpp"
#include "infer/window.hpp"
#include "tracing/node_checks.hpp"

namespace onnxwright::detail {

namespace {

using Window = std::vector<WindowAxis>;

/// A request that is being changed.
class Draft {
 public:
  Draft(State& state, const NodeRequest& request)
      : state_(state),
        request_(request),
        given_(*conform_attributes(state, request.op, request.attributes)),
        attributes_(given_.entries) {
    for (const Operand* operand : request.operands) operands.push_back(*operand);
  }

  const AttributeSet& given() const { return given_; }

  /// An unset value removes the attribute.
  void set(const std::string& name, const AttributeValue& value) {
    std::erase_if(attributes_, [&](const Attribute& entry) { return entry.name == name; });
    attributes_.push_back({name, value});
  }

  NodeId add() const {
    return add_node(state_, request_.op, operands, attributes_, request_.output_count);
  }

  Operands operands;

 private:
  State& state_;
  const NodeRequest& request_;
  const AttributeSet& given_;
  Attributes attributes_;
};

/// For an attribute whose default libonnx does not apply.
std::optional<NodeId> spell_out_default(State& state, const NodeRequest& request,
                                        const std::string& name) {
  Draft draft(state, request);
  if (draft.given().find(name)) return std::nullopt;
  draft.set(name, request.op.attribute(name)->fallback);
  return draft.add();
}

/// The largest end pad with which no window of `ceil_mode` starts in the padding; may be negative.
std::int64_t harmless_pad(const WindowAxis& axis) {
  return (axis.extent() - axis.stride).constant();
}

/// The same positions in `ceil_mode`, with none to drop.
WindowAxis trimmed(WindowAxis axis) {
  axis.pad_after = std::min(axis.pad_after, harmless_pad(axis));
  return axis;
}

/// The same positions without `ceil_mode`.
WindowAxis rounded_down(WindowAxis axis) {
  axis.pad_after = trimmed(axis).pad_after + axis.stride - 1;
  return axis;
}

bool runtime_accepts(const WindowAxis& axis) {
  return axis.pad_after >= 0 && axis.pad_after < axis.kernel.constant();
}

/// In ONNX's order, after `unpadded` leading axes.
Sizes pads_of(const Window& window, std::size_t unpadded = 0) {
  Sizes pads(unpadded);
  for (const WindowAxis& axis : window) pads.push_back(axis.pad_before);
  pads.resize(pads.size() + unpadded);
  for (const WindowAxis& axis : window) pads.push_back(axis.pad_after);
  return pads;
}

Window changed(Window window, WindowAxis (*change)(WindowAxis)) {
  std::ranges::transform(window, window.begin(), change);
  return window;
}

NodeId add_pool(Draft& draft, const Window& window, bool ceil_mode) {
  draft.set("auto_pad", {});
  draft.set("ceil_mode", ceil_mode ? 1 : AttributeValue());
  draft.set("pads", pads_of(window));
  return draft.add();
}

/// Other pads would change the divisor, so those that count become part of the input.
std::optional<NodeId> add_average_with_pads(State& state, Draft& draft, const Window& window) {
  Window rest = changed(window, rounded_down);
  for (std::size_t i = 0; i < rest.size(); ++i) {
    rest[i].pad_before = 0;
    rest[i].pad_after -= window[i].pad_after;
  }
  if (!std::ranges::all_of(rest, runtime_accepts)) return std::nullopt;
  const Sizes pads = pads_of(window, 2);
  if (pads != Sizes(pads.size())) {
    Operand& input = draft.operands[0];
    if (state.store.opset() < 11) {
      input = apply(state, "Pad", {input}, {{"pads", pads}});
    } else {
      input = apply(state, "Pad", {input, pads});
    }
  }
  draft.set("count_include_pad", {});
  return add_pool(draft, rest, false);
}

/// Throws if libonnx, which counts only with fixed sizes, would count a window too many.
void refuse_miscount(const Operand& input, const Window& window) {
  if (!input.value() && !input.tensor()) return;
  const Type type = input.value() ? input.value()->type() : Facts::of(*input.tensor()).type;
  if (!type.has_shape() || type.shape().size() != 2 + window.size()) return;
  for (std::size_t i = 0; i < window.size(); ++i) {
    const Dim& size = type.shape()[2 + i];
    const WindowAxis& axis = window[i];
    const Dim last_start = ceil_divide(slack(size, axis), axis.stride) * axis.stride;
    if (size.is_constant() && provably_at_most(size + axis.pad_before, last_start)) {
      throw Error("ONNX's checker miscounts this dilated ceil_mode window; that needs opset 22");
    }
  }
}

/// Before opset 22 libonnx counts a last window of `ceil_mode` that would start in the padding.
std::optional<NodeId> add_pool_without_dropped_window(State& state, const NodeRequest& request) {
  Draft draft(state, request);
  if (draft.given().has_reference()) return std::nullopt;
  InferenceTask task{request.op, draft.given(), {}, {}};
  Inference node(task);
  if (node.int_attribute("ceil_mode") == 0) return std::nullopt;
  check_window(node);
  const Window window = read_window(node);
  const auto is_harmless = [](const WindowAxis& axis) {
    return axis.pad_after <= harmless_pad(axis);
  };
  if (std::ranges::all_of(window, is_harmless) || !std::ranges::all_of(window, runtime_accepts)) {
    return std::nullopt;
  }

  if (pads_to_same(node)) {
    draft.set("ceil_mode", {});  // the pads leave nothing to round
    return draft.add();
  }
  if (node.int_attribute("count_include_pad") != 0) {
    if (const auto added = add_average_with_pads(state, draft, window)) return added;
  } else if (const Window ceil = changed(window, trimmed);
             std::ranges::all_of(ceil, runtime_accepts)) {
    return add_pool(draft, ceil, true);
  } else if (const Window floor = changed(window, rounded_down);
             std::ranges::all_of(floor, runtime_accepts)) {
    return add_pool(draft, floor, false);
  }
  if (!state.foreign) refuse_miscount(draft.operands[0], window);
  return std::nullopt;
}

/// Before opset 21 ONNX Runtime folds a Pad of zeros into the MaxPool after it, whose own pads
/// never win. It leaves alone a Pad that names its axes, as one can from opset 18.
std::optional<NodeId> add_max_pool_apart_from_pad(State& state, const NodeRequest& request) {
  const Store& store = state.store;
  const Value* input = request.operands[0]->value();
  const NodeId producer = input ? store.values[state.use(*input)].producer : no_id;
  if (producer == no_id) return std::nullopt;
  const NodeRecord& pad = store.nodes[producer];
  if (!pad.op->is("Pad") || pad.op->version < 18 || pad.op->version >= 21) return std::nullopt;
  Operands operands = state.handles(store.inputs_of(pad));
  operands.resize(4, none);
  const std::optional<Tensor> pads = operands[1].value()->constant();
  if (!pads || !operands[3].is_absent()) return std::nullopt;

  Sizes axes(pads->element_count() / 2);
  std::iota(axes.begin(), axes.end(), 0);
  operands[3] = axes;
  Draft draft(state, request);
  draft.operands[0] = apply(state, "Pad", operands, pad.attributes->entries);
  return draft.add();
}

}  // namespace

std::optional<NodeId> add_equivalent_form(State& state, const NodeRequest& request) {
  const Operator& op = request.op;
  if (state.verbatim) return std::nullopt;
  if (op.is("STFT")) return spell_out_default(state, request, "onesided");
  if (op.is("MeanVarianceNormalization")) return spell_out_default(state, request, "axes");
  if (op.is("MaxPool")) {
    if (const auto apart = add_max_pool_apart_from_pad(state, request)) return apart;
  }
  if ((op.is("MaxPool") || op.is("AveragePool") || op.is("LpPool")) && op.version < 22) {
    return add_pool_without_dropped_window(state, request);
  }
  return std::nullopt;
}

}  // namespace onnxwright::detail
