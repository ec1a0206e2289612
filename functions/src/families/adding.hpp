#pragma once

// Shorthands for adding lowerings to the table.

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "toolkit/toolkit.hpp"

namespace onnxwright::lowering {

/// Adds a lowering that serves complex tensors, numbers and dtypes by itself.
inline aten::Definition add_for_any_dtype(Table& table, std::string_view schema,
                                          aten::binding::Body body) {
  return table.add(schema, body).on_complex(body);
}

/// Adds one lowering under several names that share a signature.
inline aten::Definition add_named(Table& table, std::initializer_list<std::string_view> names,
                                  std::string_view signature, aten::binding::Body body) {
  aten::Definition definition = table.add(std::string(*names.begin()).append(signature), body);
  for (const std::string_view name : std::span(names).subspan(1)) definition.also(name);
  return definition;
}

inline aten::Definition add_unary(Table& table, std::initializer_list<std::string_view> names,
                                  Value (*lowering)(Value)) {
  return add_named(table, names, "(Tensor self) -> Tensor", lowering);
}

/// A name whose overload is `Scalar` or `Tensor_Scalar` takes a number for `other`, and one whose
/// overload is `Scalar_Tensor` takes one for `self`. The first name takes two tensors.
inline aten::Definition add_binary(Table& table, std::initializer_list<std::string_view> names,
                                   aten::binding::Body body) {
  const auto schema = [](std::string_view name) {
    return std::string(name) + (name.ends_with("Scalar_Tensor") ? "(Scalar" : "(Tensor") +
           " self, " + (name.ends_with("Scalar") ? "Scalar" : "Tensor") + " other) -> Tensor";
  };
  aten::Definition definition = table.add(schema(*names.begin()), body);
  for (const std::string_view name : std::span(names).subspan(1)) definition.also(schema(name));
  return definition;
}

}  // namespace onnxwright::lowering
