#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <onnxwright/schema.hpp>

namespace onnx {
class OpSchema;
}

namespace onnxwright::detail {

struct Rule;
struct Store;

inline constexpr std::string_view ml_domain = "ai.onnx.ml";

/// How a literal gets its dtype when no value shares its type variable.
enum class LiteralPolicy : std::uint8_t {
  Default,
  Widest,       ///< it is about to be cast, so it must not be rounded first
  FollowOther,  ///< it takes the other operand's dtype where it fits
};

/// A schema made ready for use: of one version of a standard operator, of a custom operator, or of
/// a function. Immutable once made.
struct Operator {
  static constexpr int no_variable = -1;

  explicit Operator(OperatorSchema definition);

  /// Whether nothing is known of its operands and attributes.
  bool is_open() const { return schema.outputs.empty(); }

  bool is(std::string_view standard_name) const { return standard && schema.name == standard_name; }

  /// The formal that an input or output position belongs to; null past the last.
  const Formal* input(std::size_t position) const;
  const Formal* output(std::size_t position) const;

  /// The index into `schema.type_variables` for an input position, or `no_variable`.
  int input_variable(std::size_t position) const;
  int variable_named(std::string_view name) const;

  const FormalAttribute* attribute(std::string_view name) const;

  OperatorSchema schema;
  std::vector<int> input_variables;
  std::size_t min_inputs = 0;
  std::size_t min_outputs = 1;
  bool has_required_attributes = false;
  LiteralPolicy literal_policy = LiteralPolicy::Default;

  int version = 1;
  const onnx::OpSchema* standard = nullptr;
  const Rule* rule = nullptr;       // ours, beside libonnx's
  const Store* function = nullptr;  // the body, if this is a call
};

}  // namespace onnxwright::detail
