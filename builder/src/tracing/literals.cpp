#include "tracing/literals.hpp"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "tracing/add_node.hpp"
#include "tracing/names.hpp"
#include "tracing/sizes.hpp"
#include "tracing/weights.hpp"

namespace onnxwright::detail {

namespace {

constexpr std::int64_t max_elements_in_name = 6;

std::string constant_name(const Tensor& tensor) {
  std::string name = "const_";
  const DType dtype = tensor.dtype();
  if (dtype == DType::String || is_complex(dtype) || tensor.shape().size() > 1 ||
      tensor.element_count() > max_elements_in_name) {
    return absl::StrCat(name, tensor.element_count(), "_of_", short_name(dtype));
  }
  for (std::int64_t i = 0; i < tensor.element_count(); ++i) {
    const Scalar number = tensor.at(i);
    // Six digits tell a reader enough; a suffix keeps close numbers apart.
    absl::StrAppend(&name,
                    is_floating(dtype) ? absl::StrCat(number.to_double()) : to_string(number), "_");
  }
  return absl::StrCat(name, short_name(dtype), tensor.shape().empty() ? "" : "s");
}

void check_number_fits(Scalar number, DType dtype) {
  if (number.fits(dtype)) return;
  throw Error("the literal " + to_string(number) + " does not fit " + to_string(dtype));
}

bool is_literal(const Item& item) { return item.number() || item.text(); }

Tensor literal_tensor(std::span<const Item> items, Sizes shape, DType dtype) {
  std::vector<std::string> texts;
  std::vector<Scalar> numbers;
  numbers.reserve(items.size());
  for (const Item& item : items) {
    if (item.number()) {
      check_number_fits(*item.number(), dtype);
      numbers.push_back(*item.number());
    } else if (dtype == DType::String) {
      texts.push_back(*item.text());
    } else {
      throw Error("the literal \"" + *item.text() + "\" does not fit " + to_string(dtype));
    }
  }
  if (dtype == DType::String) return {std::move(texts), std::move(shape)};
  return Tensor::from_scalars(dtype, std::move(shape), numbers);
}

/// The items as sizes, if all are integers or `Dim`s.
std::optional<Shape> as_sizes(std::span<const Item> items) {
  Shape sizes;
  sizes.reserve(items.size());
  for (const Item& item : items) {
    if (item.size()) {
      sizes.push_back(*item.size());
    } else if (item.number() && item.number()->kind() == Scalar::Kind::Integer) {
      sizes.emplace_back(item.number()->to_integer());
    } else {
      return std::nullopt;
    }
  }
  return sizes;
}

/// A scalar value in a list, as a vector of one element.
Value list_entry(State& state, Value entry, DType dtype) {
  ValueId id = state.use(entry);
  const Type& type = state.store.type_of(id);
  if (type.has_shape() && !type.shape().empty()) {
    throw Error("a value in a list must be a scalar, not " + state.describe(id));
  }
  const bool widens = is_integer(type.dtype()) && dtype == DType::Int64;
  if (type.dtype() != dtype && type.is_typed() && !widens) {
    throw Error("a list of " + to_string(dtype) + " cannot hold " + state.describe(id));
  }
  if (type.is_typed()) id = cast(state, id, dtype);
  return apply(state, "Reshape", {state.handle(id), {1}});
}

ValueId mixed_list(State& state, std::span<const Item> items, LiteralTarget target) {
  Operands pieces;
  for (auto next = items.begin(); next != items.end();) {
    const auto end = std::max(next + 1, std::find_if_not(next, items.end(), is_literal));
    if (next->value()) {
      pieces.emplace_back(list_entry(state, *next->value(), target.dtype));
    } else {
      pieces.emplace_back(state.handle(materialize(state, std::vector<Item>(next, end), target)));
    }
    next = end;
  }
  if (pieces.size() == 1) return state.id_of(*pieces[0].value());
  return state.id_of(apply(state, "Concat", pieces, {{"axis", 0}}));
}

ValueId materialize_as(State& state, const Operand& operand, DType dtype) {
  if (const Tensor* tensor = operand.tensor()) {
    if (tensor->dtype() == dtype) return constant(state, *tensor);
    check_fits(*tensor, dtype);
    return constant(state, tensor->cast(dtype));
  }
  if (const Item* item = operand.single()) {
    if (item->number()) return scalar_constant(state, *item->number(), dtype);
    if (item->size()) return cast(state, size_scalar(state, *item->size()), dtype);
    return constant(state, literal_tensor(operand.items(), {}, dtype));
  }
  const std::span<const Item> items = operand.items();
  const bool all_literal = std::ranges::all_of(items, is_literal);
  if (dtype == DType::Int64 || !all_literal) {
    if (const auto sizes = as_sizes(items); sizes && fits(operand, dtype)) {
      return cast(state, size_list(state, *sizes), dtype);
    }
  }
  if (all_literal) return constant(state, literal_tensor(items, {std::ssize(items)}, dtype));
  return mixed_list(state, items, {dtype});
}

/// For a dtype that only a run knows: the literal at full precision, and a `CastLike`.
ValueId materialize_like(State& state, const Operand& operand, ValueId like) {
  if (operand.first_value().has_value()) {
    return mixed_list(state, operand.items(), {.like = like});
  }
  const ValueId wide = materialize_as(state, operand, widest_dtype(operand));
  const ValueId result =
      state.id_of(apply(state, "CastLike", {state.handle(wide), state.handle(like)}));
  state.store.nodes.back().casts_literal = state.store.tensor_of(wide) != nullptr;
  return result;
}

}  // namespace

ValueId materialize(State& state, const Operand& operand, LiteralTarget target) {
  if (operand.is_absent()) throw Error("expected a value, got none");
  if (operand.value()) return state.use(*operand.value());
  if (operand.weight()) return use_weight(state, *operand.weight());
  if (target.dtype != DType::Unknown) return materialize_as(state, operand, target.dtype);
  if (target.like != no_id) return materialize_like(state, operand, target.like);
  const DType dtype = natural_dtype(state, operand);
  if (dtype != DType::Unknown) return materialize_as(state, operand, dtype);
  return materialize_like(state, operand, state.use(operand.first_value()));
}

DType widest_dtype(const Operand& operand) {
  if (operand.tensor()) return operand.tensor()->dtype();
  if (operand.weight()) return operand.weight()->dtype();
  const auto has = [&](Scalar::Kind kind) {
    return std::ranges::count_if(operand.items(), [&](const Item& item) {
      return item.number() && item.number()->kind() == kind;
    });
  };
  if (std::ranges::any_of(operand.items(), &Item::text)) return DType::String;
  if (has(Scalar::Kind::Floating)) return DType::Float64;
  if (has(Scalar::Kind::Unsigned)) return DType::UInt64;
  const bool all_bool = has(Scalar::Kind::Bool) == std::ssize(operand.items());
  return all_bool && !operand.items().empty() ? DType::Bool : DType::Int64;
}

DType natural_dtype(const State& state, const Operand& operand) {
  if (const Value value = operand.first_value(); value.has_value()) {
    return state.store.type_of(state.use(value)).dtype();
  }
  const DType widest = widest_dtype(operand);
  return widest == DType::Float64 && !operand.tensor() ? DType::Float32 : widest;
}

bool fits(const Operand& operand, DType dtype) {
  return std::ranges::all_of(operand.items(), [&](const Item& item) {
    return !item.number() || item.number()->fits(dtype);
  });
}

void check_fits(const Tensor& literal, DType dtype) {
  if (dtype == DType::Unknown || dtype == literal.dtype()) return;
  if (literal.dtype() == DType::String || is_complex(literal.dtype())) {
    throw Error("the literal " + to_string(literal) + " does not fit " + to_string(dtype));
  }
  for (std::int64_t i = 0; i < literal.element_count(); ++i)
    check_number_fits(literal.at(i), dtype);
}

ValueId add_initializer(State& state, Tensor tensor, GraphId graph) {
  const ValueId id = state.add_value(Role::Initializer, graph, state.intern(Facts::of(tensor)));
  state.store.detail_of(id).tensor = std::move(tensor);
  state.store.graphs[graph].initializers.push_back(id);
  return id;
}

ValueId constant(State& state, const Tensor& tensor, const std::string& name) {
  const HashedTensor key(tensor);
  if (const auto found = state.constants.find(key); found != state.constants.end()) {
    return found->second;
  }
  const ValueId id = add_initializer(state, tensor);
  // No one reads a trial's names.
  if (state.purpose != Purpose::Trial)
    suggest_name(state, id, name.empty() ? constant_name(tensor) : name);
  state.remember(state.constants, key, id);
  return id;
}

ValueId scalar_constant(State& state, Scalar number, DType dtype) {
  const std::tuple key(dtype, number.kind(), number.bits());
  if (const auto found = state.scalar_constants.find(key); found != state.scalar_constants.end()) {
    return found->second;
  }
  check_number_fits(number, dtype);
  const ValueId id = constant(state, Tensor::from_scalars(dtype, {}, {&number, 1}));
  state.remember(state.scalar_constants, key, id);
  return id;
}

ValueId cast(State& state, ValueId value, DType dtype) {
  if (state.store.type_of(value).dtype() == dtype) return value;
  return state.id_of(apply(state, "Cast", {state.handle(value)}, {{"to", dtype}}));
}

}  // namespace onnxwright::detail
