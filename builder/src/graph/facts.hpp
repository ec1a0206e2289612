#pragma once

#include <optional>
#include <vector>

#include <onnxwright/tensor.hpp>
#include <onnxwright/type.hpp>

namespace onnxwright::detail {

/// All that inference knows of a value. Interned, so that equal facts have one address.
struct Facts {
  /// The facts of a constant, with its contents if they are small enough to bear on shapes.
  static Facts of(const Tensor& tensor);

  /// Whether the builder follows the elements of a value of this type.
  static bool follows_elements(const Type& type);

  /// The contents, if they are known numbers.
  std::optional<Tensor> contents() const;

  /// These facts with `change` applied to each size and each element.
  Facts with_sizes(Callback<Dim(const Dim&)> change) const;

  bool has_contents() const { return elements || constant; }
  bool operator==(const Facts& other) const;
  std::size_t hash() const;

  Type type{};
  // Of a small int64, int32 or bool tensor; for a sequence, its `SequenceContents`.
  std::optional<std::vector<Dim>> elements{};
  std::optional<Tensor> constant{};  // a tiny constant of another dtype

  // Once interned
  const Facts* plain = nullptr;  // the same without the contents
  std::uint32_t number = 0;      // in `Store::facts`
  std::uint32_t digest = 0;      // of `hash()`
};

}  // namespace onnxwright::detail
