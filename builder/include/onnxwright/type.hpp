#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <onnxwright/callback.hpp>
#include <onnxwright/dim.hpp>
#include <onnxwright/dtype.hpp>

namespace onnxwright {

/// What is known of a value's type. Any part may be unknown: the kind, the dtype, the rank, a size.
class Type {
 public:
  /// The cases of ONNX's `TypeProto`, and `Unknown` where not even that is known.
  enum class Kind : std::uint8_t { Unknown, Tensor, SparseTensor, Sequence, Optional, Map };

  /// Nothing is known.
  Type() = default;

  /// A tensor of unknown rank.
  Type(DType dtype) : kind_(Kind::Tensor), dtype_(dtype) {}

  /// A tensor.
  Type(DType dtype, Shape shape) : kind_(Kind::Tensor), dtype_(dtype), shape_(std::move(shape)) {}

  /// A sequence. A size that `element` states holds for every element.
  static Type sequence(Type element);
  /// A tensor or sequence that a run may go without.
  static Type optional(Type element);
  /// A map from integers or strings to `element`.
  static Type map(DType key, Type element);
  /// A sparse tensor with the dtype and shape of `dense`.
  static Type sparse(const Type& dense);

  /// `is_tensor` is true only of `Kind::Tensor`: not of a sparse tensor, nor of an unknown type.
  Kind kind() const { return kind_; }
  bool is_tensor() const { return kind_ == Kind::Tensor; }

  /// A tensor's dtype or a map's key; otherwise `Unknown`.
  DType dtype() const { return dtype_; }

  /// Whether the kind and every dtype are known, whatever the shapes.
  bool is_typed() const { return element_ ? element_->is_typed() : dtype_ != DType::Unknown; }

  /// Whether this is a tensor of known rank; its sizes may still be unknown.
  bool has_shape() const { return shape_.has_value(); }

  /// A tensor's shape. Throws if the rank is unknown.
  const Shape& shape() const {
    if (!shape_) refuse_shape();
    return *shape_;
  }

  /// Whether the tensor stands for a complex one: its last axis, of 2, holds the real and imaginary
  /// parts. `Identity`, calls and control flow pass this on. ONNX's other operators see real
  /// numbers.
  bool holds_complex() const { return holds_complex_; }

  /// Whether this is a sequence, an optional or a map.
  bool has_element() const { return element_ != nullptr; }

  /// What a sequence, optional or map holds. Throws for other kinds.
  const Type& element() const;

  /// This type with another shape, or with an unknown rank.
  Type with_shape(std::optional<Shape> shape) const;

  /// This tensor type, standing for a complex tensor or not.
  Type with_complex(bool holds) const;
  /// This sequence, optional or map holding another type.
  Type with_element(Type element) const;

  /// This type with `change` applied to each size, those of nested elements too.
  Type with_sizes(Callback<Dim(const Dim&)> change) const;

  /// Whether the two say the same; unknown parts match each other.
  bool operator==(const Type& other) const;

  /// Equal for equal types.
  std::size_t hash() const;

 private:
  [[noreturn]] void refuse_shape() const;

  Kind kind_ = Kind::Unknown;
  DType dtype_ = DType::Unknown;
  bool holds_complex_ = false;
  std::optional<Shape> shape_;
  std::shared_ptr<const Type> element_;
};

/// The types with `n0`, `n1` and so on for their symbolic sizes, so that they say only which of
/// those are equal.
std::vector<Type> with_plain_symbols(std::vector<Type> types);

/// As in `float32[batch, 3]`, `int64[...]` (unknown rank), `sequence<bool[]>`,
/// `complex<float32[n, 2]>` or `?`.
std::string to_string(const Type& type);

}  // namespace onnxwright
