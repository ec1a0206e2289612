#include <algorithm>

#include <onnxwright/error.hpp>
#include <onnxwright/type.hpp>

#include "graph/hashing.hpp"

namespace onnxwright {

Type Type::sequence(Type element) {
  Type type;
  type.kind_ = Kind::Sequence;
  return type.with_element(std::move(element));
}

Type Type::optional(Type element) {
  Type type;
  type.kind_ = Kind::Optional;
  return type.with_element(std::move(element));
}

Type Type::map(DType key, Type element) {
  if (key != DType::String && !is_integer(key) && key != DType::Unknown) {
    throw Error("a map's keys must be integers or strings, not " + to_string(key));
  }
  Type type(key);
  type.kind_ = Kind::Map;
  return type.with_element(std::move(element));
}

Type Type::sparse(const Type& dense) {
  Type type = dense;
  type.kind_ = Kind::SparseTensor;
  return type;
}

void Type::refuse_shape() const {
  throw Error("the type " + to_string(*this) + " has no known shape");
}

const Type& Type::element() const {
  if (!element_) throw Error("the type " + to_string(*this) + " holds no other type");
  return *element_;
}

Type Type::with_shape(std::optional<Shape> shape) const {
  Type type(dtype_);
  if (kind_ == Kind::SparseTensor) type.kind_ = kind_;
  type.holds_complex_ = holds_complex_;
  type.shape_ = std::move(shape);
  return type;
}

Type Type::with_complex(bool holds) const {
  Type type = *this;
  type.holds_complex_ = holds;
  return type;
}

Type Type::with_element(Type element) const {
  Type type = *this;
  type.element_ = std::make_shared<const Type>(std::move(element));
  return type;
}

Type Type::with_sizes(Callback<Dim(const Dim&)> change) const {
  if (element_) return with_element(element_->with_sizes(change));
  Type type = *this;
  if (type.shape_) {
    for (Dim& size : *type.shape_) size = change(size);
    if (holds_complex_ && !type.shape_->empty()) type.shape_->back() = 2;
  }
  return type;
}

bool Type::operator==(const Type& other) const {
  if (kind_ != other.kind_ || dtype_ != other.dtype_) return false;
  if (holds_complex_ != other.holds_complex_) return false;
  if (element_) return *element_ == *other.element_;
  if (!shape_ || !other.shape_) return !shape_ && !other.shape_;
  return std::ranges::equal(*shape_, *other.shape_, &Dim::same_form);
}

std::size_t Type::hash() const {
  using detail::combine_hashes;
  std::size_t hash = combine_hashes(std::size_t(kind_), std::size_t(dtype_));
  if (element_) return combine_hashes(hash, element_->hash());
  if (!shape_) return ~hash;
  for (const Dim& size : *shape_) hash = combine_hashes(hash, size.hash());
  return hash;
}

std::vector<Type> with_plain_symbols(std::vector<Type> types) {
  Shape seen;
  for (Type& type : types) {
    type = type.with_sizes([&](const Dim& size) {
      if (size.is_constant()) return size;
      auto found = std::ranges::find(seen, size);
      if (found == seen.end()) found = seen.insert(found, size);
      return Dim::size_symbol("n" + std::to_string(found - seen.begin()));
    });
  }
  return types;
}

std::string to_string(const Type& type) {
  const auto tensor = [&] {
    return to_string(type.dtype()) + (type.has_shape() ? to_string(type.shape()) : "[...]");
  };
  switch (type.kind()) {
    case Type::Kind::Tensor: return type.holds_complex() ? "complex<" + tensor() + ">" : tensor();
    case Type::Kind::SparseTensor: return "sparse<" + tensor() + ">";
    case Type::Kind::Sequence: return "sequence<" + to_string(type.element()) + ">";
    case Type::Kind::Optional: return "optional<" + to_string(type.element()) + ">";
    case Type::Kind::Map:
      return "map<" + to_string(type.dtype()) + ", " + to_string(type.element()) + ">";
    case Type::Kind::Unknown: break;
  }
  return "?";
}

}  // namespace onnxwright
