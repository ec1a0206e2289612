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
  AttributeParameter(std::string name, AttributeKind kind) : name(std::move(name)), kind(kind) {}
  AttributeParameter(std::string name, AttributeValue fallback)
      : name(std::move(name)), kind(fallback.kind()), fallback(std::move(fallback)) {}

  std::string name;
  AttributeKind kind;
  AttributeValue fallback;
};

/// The declared side of a function. What `inputs` state is a precondition of every call.
struct FunctionSignature {
  std::string domain;
  std::string name;
  std::string overload{};
  std::vector<Parameter> inputs{};
  std::vector<Parameter> outputs{};
  std::vector<AttributeParameter> attributes{};
  int opset = default_opset;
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
