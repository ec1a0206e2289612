#pragma once

// Teaching the builder a custom operator; see `GraphBuilder::define`.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <onnxwright/attribute.hpp>

namespace onnxwright {

namespace detail {
struct InferenceTask;
}

/// One node, as an inference rule sees it. A rule depends on nothing else, because its result is
/// reused for like nodes. It throws `Error` to reject the node. Each size that it states must be
/// true in every run; it leaves the others `Dim::unknown()`.
class Inference {
 public:
  /// The most elements that the builder follows in one tensor.
  static constexpr std::int64_t max_elements = 256;

  /// Only the builder makes one, which lasts for one call of a rule.
  explicit Inference(detail::InferenceTask& task) : task_(task) {}

  /// The opset in which the operator last changed.
  int version() const;

  /// Counts absent inputs that come before a given one too.
  std::size_t input_count() const;
  /// False for an absent input, and past the last.
  bool has_input(std::size_t input) const;

  /// The type of an input; unknown if it is absent.
  const Type& input(std::size_t input) const;

  /// A tensor input's shape; null if it is absent or its rank is unknown.
  const Shape* shape(std::size_t input) const;

  /// The elements of a small integer or bool input, of which some may be unknown; or null.
  const std::vector<Dim>* elements(std::size_t input) const;

  /// The same, if all are numbers.
  std::optional<Sizes> integers(std::size_t input) const;

  /// A small constant input of any dtype.
  std::optional<Tensor> constant(std::size_t input) const;

  /// The attribute as given, else its default in the schema, else null.
  const AttributeValue* attribute(std::string_view name) const;
  /// The same as an int, ints or a string; `fallback` or empty text in place of null. For another
  /// kind, `ints_attribute` gives no numbers and the other two throw.
  std::int64_t int_attribute(std::string_view name, std::int64_t fallback = 0) const;
  Sizes ints_attribute(std::string_view name, Sizes fallback = {}) const;
  std::string string_attribute(std::string_view name) const;

  /// How many this node has, which may be fewer than the schema lists.
  std::size_t output_count() const;

  /// What is known of an output so far. `output` must be less than `output_count()`.
  const Type& output(std::size_t output) const;

  /// Each does nothing for an output that the node does not have.
  void set_output(std::size_t output, Type type);
  void set_shape(std::size_t output, Shape shape);

  /// States the elements of a small integer or bool output, after its shape.
  void set_elements(std::size_t output, std::vector<Dim> elements);

  /// A size that only a run can tell, for use in several places; each node gets its own symbol.
  Dim fresh_size();

 private:
  detail::InferenceTask& task_;
};

/// How many operands an input or output stands for.
enum class Arity : std::uint8_t {
  Single,         ///< exactly one
  Optional,       ///< one, or `none`
  Variadic,       ///< any number, of one type
  Heterogeneous,  ///< any number, each of its own type
};

/// An input or output. Those that name one type variable have one type, which literals take on.
struct Formal {
  /// What errors call it.
  std::string name;
  /// Empty for any type. A variable that the schema does not list allows any type too.
  std::string type_variable{};
  /// Only the last input or output can stand for several.
  Arity arity = Arity::Single;
};

/// An attribute that an operator takes.
struct FormalAttribute {
  /// As nodes spell it.
  std::string name;
  /// What is given is converted to this, as by `AttributeValue::converted_to`.
  AttributeKind kind;
  /// What a rule reads if the node gives none. It is not written to the model.
  AttributeValue fallback{};
  /// Whether a node without it is an error.
  bool required = false;
};

/// A constraint on the type that several inputs and outputs share.
struct TypeVariable {
  /// As in `Formal::type_variable`.
  std::string name;
  /// Types without shapes. If there are none, any type is allowed.
  std::vector<Type> allowed{};
};

/// What the builder knows of an operator. With no `outputs`, only the rule is used, and nodes may
/// have any operands and attributes.
struct OperatorSchema {
  /// Must not be one of ONNX's own.
  std::string domain;
  /// The operator type of its nodes.
  std::string name;
  /// Each in the order of a node's.
  std::vector<Formal> inputs{};
  std::vector<Formal> outputs{};
  /// A node that has any other is an error.
  std::vector<FormalAttribute> attributes{};
  /// Only those that restrict their types need be listed.
  std::vector<TypeVariable> type_variables{};
  /// Whether equal operands give equal results, so that repeated nodes may be merged.
  bool deterministic = false;
  /// Runs after the outputs have taken the dtypes of their type variables.
  std::function<void(Inference&)> infer{};
};

/// `axis` as a position in [0, rank), counted from the end if negative. Throws if out of range.
std::size_t normalize_axis(std::int64_t axis, std::size_t rank);

/// The result of broadcasting two shapes, by NumPy's rule. Throws if they provably do not.
Shape broadcast_shapes(Shape a, const Shape& b);

}  // namespace onnxwright
