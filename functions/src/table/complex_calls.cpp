#include "table/complex_calls.hpp"

#include <algorithm>

#include <onnxwright/promotion.hpp>

#include "table/entries.hpp"
#include "table/items.hpp"
#include "toolkit/complex_storage.hpp"
#include "toolkit/dtypes.hpp"

namespace onnxwright::aten::binding {
namespace {

using namespace lowering;

enum class Part : std::uint8_t { Real, Imaginary };

Item part_of(const Item& item, Part part) {
  if (!item.value()) return part == Part::Real ? item : Item(false);
  if (!item.value()->has_value()) return item;
  return part == Part::Real ? real_part(*item.value()) : imaginary_part(*item.value());
}

Operand part_of(const Operand& operand, Part part) {
  if (operand.is_absent()) return operand;
  if (operand.tensor()) {
    const auto [real, imag] = parts_of_number(operand);
    return part == Part::Real ? real : imag;
  }
  std::vector<Item> items;
  for (const Item& item : operand.items()) items.push_back(part_of(item, part));
  return operand.is_list() ? Operand(std::move(items)) : operand_of(items.front());
}

Operands run_on_part(GraphBuilder& builder, const Body& body, std::span<const Bound> arguments,
                     const std::vector<std::size_t>& split, Part part) {
  std::vector<Bound> parts(arguments.begin(), arguments.end());
  for (const std::size_t i : split) parts[i].argument = part_of(parts[i].argument, part);
  for (Bound& bound : parts) {
    if (is_complex(bound.argument.dtype())) bound.argument = part_dtype(bound.argument.dtype());
  }
  return body(Reader(builder, parts));
}

bool is_floating_tensor(const Operand& result) {
  return result.value() && is_floating(result.value()->dtype());
}

Operands run_on_parts(GraphBuilder& builder, const Body& body, std::span<const Bound> arguments,
                      const std::vector<std::size_t>& split) {
  Operands results = run_on_part(builder, body, arguments, split, Part::Real);
  // Asked for a real dtype, PyTorch drops the imaginary part.
  const auto asks_for_real = [](const Bound& bound) {
    return bound.argument.dtype() != DType::Unknown && !is_complex(bound.argument.dtype());
  };
  if (std::ranges::any_of(arguments, asks_for_real)) return results;
  const Operands imaginary = run_on_part(builder, body, arguments, split, Part::Imaginary);
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (!is_floating_tensor(results[i])) continue;
    results[i] = from_parts({*results[i].value(), *imaginary[i].value()});
  }
  return results;
}

}  // namespace

bool involves_complex(const Bound& bound) {
  return is_complex(bound.argument.dtype()) || has_complex(bound.argument);
}

Complex promoted_parts(GraphBuilder& builder, std::span<const Bound> arguments,
                       const Operand& operand) {
  Operands peers{0.0};
  for (const auto& [slot, argument, given] : arguments) {
    if (slot->kind != Slot::Kind::Tensor && slot->kind != Slot::Kind::Scalar) continue;
    for (const Item& item : argument.items()) {
      if (item.value() && item.value()->has_value()) peers.emplace_back(real_part(*item.value()));
    }
  }
  const DType dtype = result_type(peers);
  const Value real = as_dtype(builder, part_of(operand, Part::Real), dtype);
  return {real, as_dtype(builder, part_of(operand, Part::Imaginary), dtype)};
}

Operands run_on_complex(GraphBuilder& builder, const Implementation& implementation,
                        std::span<const Bound> arguments) {
  const std::vector<std::size_t> split =
      implementation.positions_of(implementation.split_parameters);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const bool is_served = arguments[i].slot->kind == Slot::Kind::DType
                               ? !split.empty() && arguments[i].argument.dtype() != DType::Bool
                               : !involves_complex(arguments[i]) || std::ranges::contains(split, i);
    if (is_served) continue;
    if (implementation.complex_body.is_set()) {
      return implementation.complex_body(Reader(builder, arguments));
    }
    throw Error("complex numbers are not supported");
  }
  return run_on_parts(builder, implementation.body, arguments, split);
}

}  // namespace onnxwright::aten::binding
