#include "function/outline.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <onnxwright/aten/as_function.hpp>
#include <onnxwright/producer.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright::aten::outlining {
namespace {

using Inputs = std::vector<Parameter>;

/// How much of an example's shape a function states.
enum class Detail : std::uint8_t { Nothing, Rank, AllButFirst, Sizes };

Inputs loosened(const Pattern& pattern, bool keeps_dtypes, Detail detail) {
  Inputs inputs = pattern.inputs();
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Type& type = inputs[i].type;
    if (!pattern.is_tensor(i)) continue;
    if (detail == Detail::Rank || (detail == Detail::AllButFirst && i == 0)) {
      std::size_t axis = 0;
      type = type.with_sizes([&](const Dim&) {
        return Dim::size_symbol(inputs[i].name + "_size_" + std::to_string(axis++));
      });
    }
    if (!keeps_dtypes)
      type = type.has_shape() ? Type(DType::Unknown, type.shape()) : Type(DType::Unknown);
    if (detail == Detail::Nothing) type = type.with_shape(std::nullopt);
  }
  return inputs;
}

/// The signatures to try, the most general first.
std::vector<Inputs> candidates(const Pattern& pattern) {
  std::vector<DType> dtypes;
  bool has_complex = false;
  for (std::size_t i = 0; i < pattern.inputs().size(); ++i) {
    const Type& type = pattern.inputs()[i].type;
    has_complex = has_complex || type.holds_complex();
    if (pattern.is_tensor(i) && !std::ranges::contains(dtypes, type.dtype()))
      dtypes.push_back(type.dtype());
  }
  // Untyped values must have one dtype. Between two of a sort, promotion goes by their ranks.
  const bool may_be_untyped = dtypes.size() == 1 && !has_complex;
  const bool may_lack_ranks = !has_complex && std::ranges::count_if(dtypes, is_floating) <= 1 &&
                              std::ranges::count_if(dtypes, is_integer) <= 1;
  // An empty example says little of the nodes that other sizes need.
  const auto is_empty = [](const Parameter& input) {
    return input.type.has_shape() && product(input.type.shape()) == 0;
  };
  if (std::ranges::any_of(pattern.inputs(), is_empty)) return {pattern.inputs()};
  std::vector<Inputs> signatures;
  for (const Detail detail : {Detail::Nothing, Detail::Rank, Detail::AllButFirst, Detail::Sizes}) {
    if (detail == Detail::Nothing && !may_lack_ranks) continue;
    if (may_be_untyped && detail <= Detail::Rank)
      signatures.push_back(loosened(pattern, false, detail));
    signatures.push_back(loosened(pattern, true, detail));
  }
  return signatures;
}

/// `aten::silu` as `aten_silu`. What a specialisation fixes shows as a hash after that.
std::string function_name(const Pattern& pattern, const Inputs& inputs, int opset) {
  std::string name = pattern.name().substr(0, pattern.name().find(".default"));
  name.erase(name.find(':'), 1);
  std::ranges::replace_if(name, [](char letter) { return std::isalnum(letter) == 0; }, '_');
  const auto is_open = [](const Parameter& input) { return input.type == Type(DType::Unknown); };
  if (pattern.has_only_tensors() && std::ranges::all_of(inputs, is_open) &&
      opset == default_opset) {
    return name;
  }
  std::array<char, 16> digits{};
  const std::size_t hash =
      std::hash<std::string>()(pattern.describe(inputs) + std::to_string(opset));
  return name + "_" +
         std::string(digits.data(),
                     std::to_chars(digits.begin(), digits.end(), hash >> 16, 16).ptr);
}

Values outputs_of(GraphBuilder& builder, const Outcome& outcome) {
  Values outputs;
  for (const Operand& result : outcome.results) {
    if (!result.is_absent()) outputs.push_back(builder.value(result));
  }
  for (const Write& write : outcome.writes) {
    if (!write.result) outputs.push_back(write.contents);
  }
  return outputs;
}

Outline trace(const Pattern& pattern, const Inputs& inputs, int opset, Location where) {
  std::vector<bool> has_result;
  std::vector<Write> writes;
  bool is_worth_calling = true;
  const auto body = [&](GraphBuilder& builder, const Values& values) {
    const Transaction transaction(builder, where);
    const Outcome outcome = pattern.apply(builder, values);
    for (const Operand& result : outcome.results) {
      has_result.push_back(!result.is_absent());
      const auto is_result = [&](Value input) {
        return result.value() && input.is(*result.value());
      };
      if (!result.is_absent() && (!result.value() || std::ranges::any_of(values, is_result))) {
        is_worth_calling = false;
      }
    }
    for (const Write& write : outcome.writes)
      writes.push_back({write.argument, Value(), write.result});
    return outputs_of(builder, outcome);
  };
  const Function function = build_function({.domain = std::string(function_domain),
                                            .name = function_name(pattern, inputs, opset),
                                            .inputs = inputs,
                                            .opset = opset,
                                            .doc = pattern.describe(inputs)},
                                           body, where);
  return {function, has_result, writes, is_worth_calling};
}

/// What some nodes come to: the types of their results, and their operators but for conversions.
struct Behaviour {
  std::vector<std::pair<DType, std::optional<std::size_t>>> results;
  std::vector<std::string> operators;
  /// Whether they compute float16 in a wider dtype.
  bool widens = false;
};

/// Nothing if `add_nodes` refuses the example's inputs, in `dtype` if that is given.
std::optional<Behaviour> observe(const Pattern& pattern, int opset, DType dtype,
                                 Callback<Values(GraphBuilder&, const Values&)> add_nodes) try {
  GraphBuilder builder("probe", {.opset = opset});
  Values inputs;
  for (std::size_t i = 0; i < pattern.inputs().size(); ++i) {
    Type type = pattern.inputs()[i].type;
    if (dtype != DType::Unknown && pattern.is_tensor(i)) {
      type = type.has_shape() ? Type(dtype, type.shape()) : Type(dtype);
    }
    inputs.push_back(builder.input(pattern.inputs()[i].name, type));
  }
  Behaviour behaviour;
  Values pending = add_nodes(builder, inputs);
  for (const Value result : pending) {
    const Type& type = result.type();
    behaviour.results.emplace_back(
        type.dtype(), type.has_shape() ? std::optional(type.shape().size()) : std::nullopt);
  }
  std::vector<bool> is_seen;
  while (!pending.empty()) {
    const Value value = pending.back();
    pending.pop_back();
    if (!value.has_value()) continue;
    is_seen.resize(std::max(is_seen.size(), ordinal(value) + 1));
    const std::optional<Producer> producer =
        is_seen[ordinal(value)] ? std::nullopt : producer_of(value);
    is_seen[ordinal(value)] = true;
    if (!producer) continue;
    const std::string& type = producer->op_type;
    if (!type.starts_with("Cast") && type != "Constant" && type != "Identity")
      behaviour.operators.push_back(type);
    if (type == "Cast" && producer->inputs[0].type().dtype() == DType::Float16)
      behaviour.widens = true;
    pending.insert(pending.end(), producer->inputs.begin(), producer->inputs.end());
  }
  std::ranges::sort(behaviour.operators);
  return behaviour;
} catch (const Error&) {
  return std::nullopt;
}

/// A lowering that never asked for a dtype may still have assumed one. So a function is untyped
/// only if, for each dtype, it is either refused or what the lowering would give.
bool is_faithful(const Pattern& pattern, const Function& function, int opset) {
  const auto lowered = [&](GraphBuilder& builder, const Values& inputs) {
    return outputs_of(builder, pattern.apply(builder, inputs));
  };
  const auto inlined = [&](GraphBuilder& builder, const Values& inputs) {
    return builder.call_inline(function, inputs);
  };
  const auto agrees = [&](DType dtype) {
    const std::optional<Behaviour> called = observe(pattern, opset, dtype, inlined);
    if (!called) return dtype != DType::Unknown;
    const std::optional<Behaviour> wanted = observe(pattern, opset, dtype, lowered);
    if (!wanted || called->results != wanted->results) return false;
    // ONNX Runtime folds a branch on sizes that a call fixes, and can then fail to load the model.
    if (std::ranges::count(called->operators, "If") > std::ranges::count(wanted->operators, "If")) {
      return false;
    }
    // For untyped values a lowering has one formula, which is at least as exact as its float32 one.
    if (dtype == DType::Unknown || dtype == DType::Float32) return true;
    if (dtype == DType::Float16) return called->widens || !wanted->widens;
    return called->operators == wanted->operators;
  };
  using enum DType;
  const auto is_typed = [](const Parameter& input) { return input.type.is_typed(); };
  return agrees(Unknown) &&
         (std::ranges::all_of(function.signature().inputs, is_typed) ||
          std::ranges::all_of(
              std::array{Bool, UInt8, Int8, Int32, Int64, Float16, Float32, Float64}, agrees));
}

}  // namespace

Outcome Outline::outcome(const Values& outputs) const {
  Outcome outcome{{}, writes};
  auto output = outputs.begin();
  for (const bool is_present : has_result)
    outcome.results.emplace_back(is_present ? *output++ : Value());
  for (Write& write : outcome.writes) {
    write.contents = write.result ? *outcome.results[*write.result].value() : *output++;
  }
  return outcome;
}

Outline outline(const Pattern& pattern, int opset, Location where) {
  std::vector<Inputs> signatures = candidates(pattern);
  const Inputs exact = std::move(signatures.back());
  signatures.pop_back();
  for (const Inputs& inputs : signatures) {
    try {
      Outline general = trace(pattern, inputs, opset, where);
      if (is_faithful(pattern, general.function, opset)) return general;
    } catch (const Error&) {
      continue;  // The lowering has read what this signature leaves open.
    }
  }
  return trace(pattern, exact, opset, where);
}

}  // namespace onnxwright::aten::outlining
