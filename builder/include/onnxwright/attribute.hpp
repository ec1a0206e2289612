#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <onnxwright/operand.hpp>

namespace onnxwright {

/// What an attribute holds; a plural is a list. The numbers are those of ONNX's
/// `AttributeProto.AttributeType`.
enum class AttributeKind : std::uint8_t {
  Unset,
  Float,
  Int,
  String,
  Tensor,
  Graph,
  Floats,
  Ints,
  Strings,
  Tensors,
  Graphs,
  SparseTensor,
  SparseTensors,
  Type,
  Types,
};

/// As in `float` or `list of ints`.
std::string to_string(AttributeKind kind);

/// A graph traced by `GraphBuilder::subgraph`, to be one node's attribute. It lives as a `Value`
/// does.
class Subgraph {
 public:
  /// Whether both are handles of one graph; contents are not compared.
  bool operator==(const Subgraph&) const = default;

 private:
  friend struct detail::Access;

  detail::State* state_ = nullptr;
  std::uint32_t id_ = 0;
  std::uint32_t epoch_ = 0;
};

/// A tensor of `shape` that is zero but for `values` at `indices`, as in `SparseTensorProto`.
struct SparseTensor {
  Tensor values;   ///< of shape `[count]`
  Tensor indices;  ///< int64: `[count]` row-major positions, or `[count, rank]` coordinates
  Sizes shape;     ///< of the dense tensor

  /// Compares the stored form, not the dense tensor that it stands for.
  bool operator==(const SparseTensor&) const = default;
};

/// Stands for an attribute of the enclosing function; see `GraphBuilder::attribute`.
struct AttributeReference {
  /// Both as the function's signature declares them.
  std::string name;
  AttributeKind kind;

  /// Compares name and kind.
  bool operator==(const AttributeReference&) const = default;
};

/// An attribute's value. The builder converts it to the kind that the operator's schema asks for.
class AttributeValue {
 public:
  /// Not given.
  AttributeValue();

  /// A float, or an int for an integer or a bool. Throws for an integer past int64.
  template <Number T>
  AttributeValue(T number) : AttributeValue(Scalar(number)) {}
  AttributeValue(Scalar number);
  /// An int: ONNX's number for the dtype.
  AttributeValue(DType dtype);
  /// An int. Throws if the size is symbolic.
  AttributeValue(const Dim& constant);
  /// A single value of the matching kind.
  AttributeValue(std::string text);
  AttributeValue(const char* text);
  AttributeValue(Tensor tensor);
  AttributeValue(SparseTensor tensor);
  AttributeValue(Subgraph graph);
  AttributeValue(Type type);
  /// Whatever each call of the enclosing function gives for that attribute.
  AttributeValue(AttributeReference reference);

  /// A list of strings, or of numbers and constant `Dim`s: floats if any is floating, else ints.
  /// Throws for any other mixture.
  AttributeValue(std::initializer_list<Item> list);
  template <class T>
    requires Number<T> || std::same_as<T, Dim>
  AttributeValue(const std::vector<T>& list)
      : AttributeValue(from_items(std::vector<Item>(list.begin(), list.end()))) {}
  /// A list of the matching kind, even if it is empty.
  AttributeValue(std::vector<std::int64_t> list);
  AttributeValue(std::vector<double> list);
  AttributeValue(std::vector<std::string> list);
  AttributeValue(std::vector<Tensor> list);
  AttributeValue(std::vector<SparseTensor> list);
  AttributeValue(std::vector<Subgraph> list);
  AttributeValue(std::vector<Type> list);

  /// Copies share the entries, which never change.
  AttributeValue(const AttributeValue& other);
  AttributeValue(AttributeValue&& other) noexcept;
  AttributeValue& operator=(const AttributeValue& other);
  AttributeValue& operator=(AttributeValue&& other) noexcept;
  ~AttributeValue();

  /// False if not given; a node leaves such an attribute out.
  bool is_set() const { return data_ != nullptr; }

  /// The value's kind, or that of the attribute that it refers to.
  AttributeKind kind() const;

  /// Null unless this is a reference.
  const AttributeReference* reference() const;

  /// The entries, one for a single value; none if they are not of type `T`. `T` is `double`,
  /// `std::int64_t`, `std::string`, `Tensor`, `SparseTensor`, `Subgraph` or `Type`.
  template <class T>
  std::span<const T> list() const;

  /// The only entry. Throws unless there is just one, of type `T`.
  template <class T>
  const T& as() const;

  /// The same value as another kind: an int as a float, a number as a list. Throws if that would
  /// lose something.
  AttributeValue converted_to(AttributeKind wanted) const;

  /// Floats compare by bit pattern.
  bool operator==(const AttributeValue& other) const;

  /// Equal for equal values.
  std::size_t hash() const;

 private:
  struct Data;

  template <class T>
  AttributeValue(AttributeKind kind, std::vector<T> entries);
  static AttributeValue from_items(std::span<const Item> items);

  std::shared_ptr<const Data> data_;
};

/// A named attribute, as in `{"alpha", 0.25}`.
struct Attribute {
  std::string name;      ///< as in the operator's schema
  AttributeValue value;  ///< if not set, the attribute is left out

  /// Compares name and value.
  bool operator==(const Attribute&) const = default;
};

/// A node's attributes, in any order, each name at most once.
using Attributes = std::vector<Attribute>;

}  // namespace onnxwright
