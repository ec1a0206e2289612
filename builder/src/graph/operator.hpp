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
  const Formal* input(std::size_t position) const { return formal_at(schema.inputs, position); }
  const Formal* output(std::size_t position) const { return formal_at(schema.outputs, position); }

  /// The index into `schema.type_variables` for a position, or `no_variable`.
  int input_variable(std::size_t position) const {
    const Formal* formal = input(position);
    return formal ? variables_[formal - schema.inputs.data()] : no_variable;
  }
  int output_variable(std::size_t position) const {
    const Formal* formal = output(position);
    return formal ? variables_[schema.inputs.size() + (formal - schema.outputs.data())]
                  : no_variable;
  }

  /// Whether a type variable can stand for a tensor of the dtype.
  bool allows(int variable, DType dtype) const {
    return (tensor_dtypes_[variable] >> static_cast<int>(dtype) & 1) != 0;
  }

  const FormalAttribute* attribute(std::string_view name) const;

  OperatorSchema schema;
  std::size_t min_inputs = 0;
  std::size_t min_outputs = 1;
  bool has_required_attributes = false;
  LiteralPolicy literal_policy = LiteralPolicy::Default;

  int version = 1;
  const onnx::OpSchema* standard = nullptr;
  const Rule* rule = nullptr;       // ours, after libonnx's or in its place
  const Store* function = nullptr;  // the body, if this is a call

 private:
  static const Formal* formal_at(const std::vector<Formal>& formals, std::size_t position) {
    if (position < formals.size()) return &formals[position];
    const bool repeats = !formals.empty() && (formals.back().arity == Arity::Variadic ||
                                              formals.back().arity == Arity::Heterogeneous);
    return repeats ? &formals.back() : nullptr;
  }

  int variable_named(std::string_view name) const;

  std::vector<int> variables_;                // of the inputs, then of the outputs
  std::vector<std::uint64_t> tensor_dtypes_;  // for each variable, a bit for each that it allows
};

}  // namespace onnxwright::detail
