#pragma once

// How the generated `op::` functions reach the builder without allocating. Not for users.

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string_view>

#include <onnxwright/graph_builder.hpp>

namespace onnxwright::detail {

struct AttributeArgument {
  std::string_view name;
  const AttributeValue* value;
};

struct TypedCall {
  std::string_view domain{};
  std::string_view type;
  /// Null to find the builder and the line through the operands.
  GraphBuilder* builder = nullptr;
  Location where{};
  std::initializer_list<const Operand*> operands{};
  const Operands* variadic = nullptr;
  std::initializer_list<AttributeArgument> attributes{};
  /// Whether to ask for the optional outputs too.
  bool all_outputs = false;
};

/// A node's outputs.
class Results {
 public:
  Results(Value first, std::size_t count) : first_(first), count_(count) {}

  /// No value past the last output.
  Value operator[](std::size_t position) const;
  Values all() const;

 private:
  Value first_;
  std::size_t count_;
};

Results emit(const TypedCall& call);

}  // namespace onnxwright::detail
