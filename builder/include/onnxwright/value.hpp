#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <onnxwright/error.hpp>
#include <onnxwright/tensor.hpp>
#include <onnxwright/type.hpp>

namespace onnxwright {

class GraphBuilder;

namespace detail {
struct Access;
struct State;
}  // namespace detail

/// A handle to an input, an initializer or an operator's result. Like an iterator, it must not
/// outlive its builder; using it after `finish` throws.
class Value {
 public:
  /// No value: an absent optional input or a skipped output.
  Value() = default;

  /// False for no value. There is no `operator bool`, so that `if (x > 0)` on a traced value does
  /// not compile.
  bool has_value() const { return state_ != nullptr; }

  /// Whether the two are one value. `==` builds a comparison instead.
  bool is(Value other) const {
    return state_ == other.state_ && id_ == other.id_ && epoch_ == other.epoch_;
  }

  /// The builder of the graph that is being traced.
  GraphBuilder& builder(Location where = Location::current()) const;

  /// The name as of now; making the value an output changes it.
  std::string name(Location where = Location::current()) const;

  /// All that is known of the type.
  const Type& type(Location where = Location::current()) const;

  /// The parts of a tensor's type. Each throws if it is not known.
  DType dtype(Location where = Location::current()) const;
  const Shape& shape(Location where = Location::current()) const;
  std::int64_t rank(Location where = Location::current()) const;

  /// The size of an axis, counted from the end if negative.
  Dim size(std::int64_t axis, Location where = Location::current()) const;

  /// The contents, if they are the same in every run and known to the builder.
  std::optional<Tensor> constant(Location where = Location::current()) const;

  /// The row-major elements of a small integer or bool tensor, if the builder has followed them.
  std::optional<std::vector<Dim>> elements(Location where = Location::current()) const;

 private:
  friend struct detail::Access;

  detail::State* state_ = nullptr;
  std::uint32_t id_ = 0;
  std::uint32_t epoch_ = 0;  // tells a value from a later one that took its place after a rollback
};

/// Inputs or results in order, with no value in the place of one that is absent.
using Values = std::vector<Value>;

}  // namespace onnxwright
