#pragma once

// How the generated typed operators reach the table.

#include <onnxwright/aten/parameters.hpp>
#include <onnxwright/aten/table.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright::aten::binding {

/// Built-in overloads that differ only in taking a tensor or a number. Each typed operator looks
/// its own up once.
class Twins {
 public:
  Twins(std::initializer_list<std::string_view> names);

  /// Each calls the twin that suits the arguments. With no `builder`, it is that of their first
  /// value.
  Value value(GraphBuilder* builder, ArgumentList arguments, Location where) const;
  Values values(GraphBuilder* builder, ArgumentList arguments, Location where) const;
  Dim size(GraphBuilder* builder, ArgumentList arguments, Location where) const;

 private:
  GraphBuilder& builder_of(GraphBuilder* given, ArgumentList arguments, Location where) const;
  Outcome apply(const Transaction& transaction, ArgumentList arguments) const;

  std::array<const Entry*, 4> entries_{};
  std::size_t count_ = 0;
};

template <std::size_t Count>
std::array<Value, Count> several(const Values& results) {
  std::array<Value, Count> array;
  for (std::size_t i = 0; i < Count; ++i) array[i] = results.at(i);
  return array;
}

Argument unwrap(const Optional<Flag>& flag);

}  // namespace onnxwright::aten::binding
