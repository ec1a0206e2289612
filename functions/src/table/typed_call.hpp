#pragma once

// How the generated typed operators reach the table.

#include <onnxwright/aten/parameters.hpp>
#include <onnxwright/aten/table.hpp>

namespace onnxwright::aten::binding {

/// Overloads that differ only in taking a tensor or a number.
using Twins = std::initializer_list<std::string_view>;

/// Calls the twin that suits the arguments. With no `builder`, it is that of their first value.
Values call_typed(GraphBuilder* builder, Twins twins, ArgumentList arguments, Location where);
Dim call_for_size(GraphBuilder* builder, Twins twins, ArgumentList arguments, Location where);

template <std::size_t Count>
std::array<Value, Count> several(const Values& results) {
  std::array<Value, Count> array;
  for (std::size_t i = 0; i < Count; ++i) array[i] = results.at(i);
  return array;
}

Argument unwrap(const Optional<Flag>& flag);

}  // namespace onnxwright::aten::binding
