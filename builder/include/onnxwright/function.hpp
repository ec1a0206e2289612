#pragma once

#include <memory>
#include <string>
#include <vector>

#include <onnxwright/attribute.hpp>
#include <onnxwright/signature.hpp>

namespace onnxwright {

class GraphView;

namespace detail {
struct Store;
}

/// The opset of `ai.onnx` unless one is chosen: the last for which ONNX Runtime has all its
/// kernels.
inline constexpr int default_opset = 21;

/// An attribute that a function takes: `{"alpha", 0.5}` with a default, whose kind it has, or
/// `{"alpha", AttributeKind::Float}` without.
struct AttributeParameter {
  /// Without a default: where a call leaves it out, so do the nodes that refer to it.
  AttributeParameter(std::string name, AttributeKind kind) : name(std::move(name)), kind(kind) {}
  /// With a default, which must not be a graph or a reference.
  AttributeParameter(std::string name, AttributeValue fallback)
      : name(std::move(name)), kind(fallback.kind()), fallback(std::move(fallback)) {}

  std::string name;         ///< unique in the signature
  AttributeKind kind;       ///< any but `Unset`, `Graph` and `Graphs`
  AttributeValue fallback;  ///< the default; not set if there is none
};

/// The declared side of a function. What `inputs` state is a precondition of every call.
struct FunctionSignature {
  /// One of its own: neither ONNX's nor `com.microsoft`.
  std::string domain;
  /// The operator type of the nodes that call it.
  std::string name;
  /// Tells apart functions of one domain and name; see `FinishOptions::keep_overloads`.
  std::string overload{};
  /// In the order of a call's arguments. A type may be left unknown, wholly or in part.
  std::vector<Parameter> inputs{};
  /// If there are none, the body decides how many.
  std::vector<Parameter> outputs{};
  /// The body refers to them through `GraphBuilder::attribute`.
  std::vector<AttributeParameter> attributes{};
  /// The version of `ai.onnx` at which the body is traced. A caller at another converts it.
  int opset = default_opset;
  /// Saved as the function's doc string.
  std::string doc{};
};

/// A traced ONNX function. Immutable, cheap to copy, and safe to share between builders and
/// threads.
class Function {
 public:
  /// As declared, with the traced outputs.
  const FunctionSignature& signature() const;

  /// Its nodes and values; see `<onnxwright/view.hpp>`.
  GraphView graph() const;

  /// The bytes of its `FunctionProto`.
  std::string serialize() const;

 private:
  friend struct detail::Access;
  explicit Function(std::shared_ptr<const detail::Store> store) : store_(std::move(store)) {}

  std::shared_ptr<const detail::Store> store_;
};

namespace detail {
Function trace_function(const FunctionSignature& signature, PackedBody body, Location where);
}

/// Traces `body(GraphBuilder&, Value...)` or `body(GraphBuilder&, const Values&)` once. The body
/// returns its outputs (a value, `Values`, a pair or a tuple) or appends them with `output`.
template <class Body>
Function build_function(const FunctionSignature& signature, const Body& body,
                        Location where = Location::current()) {
  return detail::trace_function(signature, detail::packed(body), where);
}

}  // namespace onnxwright
