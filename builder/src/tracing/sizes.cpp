#include "tracing/sizes.hpp"

#include <algorithm>

#include "tracing/add_node.hpp"
#include "tracing/literals.hpp"
#include "tracing/symbols.hpp"

namespace onnxwright::detail {

namespace {

// Sizes are computed as vectors of one element, which is what `Shape` gives and `Concat` takes.

Value single(State& state, const Dim& size) { return state.handle(size_list(state, {size})); }

/// An operand that broadcasts against `single`.
Operand term(State& state, const Dim& size) {
  return size.is_constant() ? Operand(size) : Operand(single(state, size));
}

Value read(State& state, const Source& source) {
  const Value holder = state.handle(source.value);
  if (source.axis != Source::scalar) {
    if (state.store.opset() < 15)
      return apply(state, "Gather", {apply(state, "Shape", {holder}), {source.axis}});
    return apply(state, "Shape", {holder}, {{"start", source.axis}, {"end", source.axis + 1}});
  }
  return apply(state, "Reshape", {state.handle(cast(state, source.value, DType::Int64)), {1}});
}

/// Solves for a symbol that an input holds only in a size such as `2*n + 1` or `past + seq`.
Value solve(State& state, const Dim& symbol) {
  if (const auto source = find_source(state, state.compound_sources, symbol)) {
    const Facts& facts = *state.store.values[source->value].facts;
    const Dim whole =
        source->axis == Source::scalar ? facts.elements->front() : facts.type.shape()[source->axis];
    const Dim rest = substitute(whole, {{symbol, 0}});
    const Dim factor = substitute(whole, {{symbol, 1}}) - rest;
    const auto is_readable = [&](const Dim& other) {
      return find_source(state, state.sources, other).has_value();
    };
    if (factor.is_constant() && factor != 0 && factor * symbol + rest == whole &&
        std::ranges::all_of(rest.symbols(), is_readable)) {
      Value result = read(state, *source);
      if (rest != 0) result = apply(state, "Sub", {result, term(state, rest)});
      return factor == 1 ? result : apply(state, "Div", {result, factor});
    }
  }
  throw Error("the size " + to_string(symbol) + " cannot be read from any value in scope");
}

Value fold(State& state, std::string_view op, std::span<const Dim> operands) {
  Operand result = term(state, operands.front());
  for (const Dim& operand : operands.subspan(1)) {
    result = apply(state, op, {result, term(state, operand)});
  }
  return *result.value();
}

Value quotient(State& state, const Dim& a, const Dim& b) {
  // Div rounds toward zero, which is down unless the signs may differ.
  if (provably_at_most(0, a) && provably_at_most(0, b)) {
    return apply(state, "Div", {term(state, a), term(state, b)});
  }
  const Value excess = apply(state, "Mod", {term(state, a), term(state, b)});
  return apply(state, "Div", {apply(state, "Sub", {term(state, a), excess}), term(state, b)});
}

/// `comparison` holds where its first operand is the one to keep.
Value extreme(State& state, std::string_view op, std::string_view comparison,
              std::span<const Dim> operands) {
  // ONNX has Min and Max of integers from opset 12, and ONNX Runtime gets some past int32 wrong.
  const auto is_large = [](const Dim& size) {
    return size.is_constant() && !Scalar(size.constant()).fits(DType::Int32);
  };
  if (state.store.opset() >= 12 && std::ranges::none_of(operands, is_large))
    return fold(state, op, operands);
  Operand result = term(state, operands.front());
  for (const Dim& operand : operands.subspan(1)) {
    const Operand other = term(state, operand);
    result = apply(state, "Where", {apply(state, comparison, {result, other}), result, other});
  }
  return *result.value();
}

Value compute(State& state, const Dim& size) {
  if (const auto source = find_source(state, state.sources, size)) return read(state, *source);
  switch (size.kind()) {
    case Dim::Kind::Symbol: return solve(state, size);
    case Dim::Kind::Sum: return fold(state, "Add", size.operands());
    case Dim::Kind::Product: return fold(state, "Mul", size.operands());
    case Dim::Kind::Quotient: return quotient(state, size.operands()[0], size.operands()[1]);
    case Dim::Kind::Remainder: return fold(state, "Mod", size.operands());
    case Dim::Kind::Min: return extreme(state, "Min", "Less", size.operands());
    case Dim::Kind::Max: return extreme(state, "Max", "Greater", size.operands());
    default: throw Error("an unknown size cannot be computed");
  }
}

/// Joins the symbolic sizes and the runs of numbers between them.
Value concatenate(State& state, const Shape& sizes) {
  Operands pieces;
  for (auto next = sizes.begin(); next != sizes.end();) {
    const auto end =
        std::max(next + 1, std::find_if_not(next, sizes.end(), std::mem_fn(&Dim::is_constant)));
    pieces.emplace_back(state.handle(size_list(state, {next, end})));
    next = end;
  }
  return apply(state, "Concat", pieces, {{"axis", 0}});
}

/// Finds or makes the value for `key`, whose elements are then exactly `elements`.
template <class Key, class Make>
ValueId cached(State& state, ContentMap<Key, ValueId>& cache, const Key& key, const Shape& elements,
               const Make& make) {
  const auto found = cache.find(key);
  if (found != cache.end() && state.in_scope(found->second)) return found->second;
  const ValueId value = state.id_of(make());
  Facts facts = *state.store.values[value].facts;
  if (Facts::follows_elements(facts.type)) facts.elements = elements;
  state.set_facts(value, state.intern(std::move(facts)));
  state.remember(cache, key, value);
  return value;
}

}  // namespace

ValueId size_scalar(State& state, const Dim& size) {
  if (size.is_constant()) return scalar_constant(state, size.constant(), DType::Int64);
  return cached(state, state.size_scalars, size, {size}, [&] {
    const auto source = find_source(state, state.sources, size);
    if (source && source->axis == Source::scalar) {
      return state.handle(cast(state, source->value, DType::Int64));
    }
    return apply(state, "Squeeze", {single(state, size)});
  });
}

ValueId size_list(State& state, const Shape& sizes) {
  return cached(state, state.size_lists, sizes, sizes, [&] {
    if (!std::ranges::all_of(sizes, &Dim::is_constant)) {
      return sizes.size() == 1 ? compute(state, sizes.front()) : concatenate(state, sizes);
    }
    Sizes numbers;
    for (const Dim& size : sizes) numbers.push_back(size.constant());
    return state.handle(constant(state, Tensor(std::move(numbers))));
  });
}

Dim read_size(State& state, ValueId scalar) {
  Facts facts = *state.store.values[scalar].facts;
  const DType dtype = facts.type.dtype();
  if ((dtype != DType::Int64 && dtype != DType::Int32) || facts.type != Type(dtype, {})) {
    throw Error("a size is read from an int64 or int32 scalar, not from " + state.describe(scalar));
  }
  if (facts.elements && !facts.elements->front().is_unknown()) return facts.elements->front();
  Dim symbol = Dim::integer_symbol(fresh_symbol_name(state));
  facts.elements = {symbol};
  state.set_facts(scalar, state.intern(std::move(facts)));
  add_sources(state, scalar);
  return symbol;
}

}  // namespace onnxwright::detail
