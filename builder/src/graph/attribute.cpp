#include <algorithm>
#include <array>
#include <bit>
#include <variant>

#include <onnxwright/attribute.hpp>

#include "graph/access.hpp"
#include "graph/hashing.hpp"

namespace onnxwright {

namespace {

using Kind = AttributeKind;

std::size_t hash_entry(double number) { return std::bit_cast<std::uint64_t>(number); }
std::size_t hash_entry(std::int64_t number) { return number; }
std::size_t hash_entry(const std::string& text) { return std::hash<std::string>()(text); }
std::size_t hash_entry(const Tensor& tensor) { return tensor.hash(); }
std::size_t hash_entry(const SparseTensor& tensor) { return tensor.values.hash(); }
std::size_t hash_entry(const Subgraph& graph) { return detail::Access::id(graph); }
std::size_t hash_entry(const Type& type) { return type.hash(); }
std::size_t hash_entry(const AttributeReference& reference) { return hash_entry(reference.name); }

Scalar number_in(const Item& item) {
  if (item.number()) return *item.number();
  if (item.size()) {
    throw Error("an attribute is a constant, but " + to_string(*item.size()) + " is symbolic");
  }
  throw Error("an attribute's list holds numbers alone or strings alone");
}

}  // namespace

// A single value is a list of one, so that each sort of entry is handled once.
struct AttributeValue::Data {
  Kind kind;
  std::size_t hash;
  std::variant<std::vector<double>, std::vector<std::int64_t>, std::vector<std::string>,
               std::vector<Tensor>, std::vector<SparseTensor>, std::vector<Subgraph>,
               std::vector<Type>, std::vector<AttributeReference>>
      entries;
};

template <class T>
AttributeValue::AttributeValue(Kind kind, std::vector<T> entries) {
  auto hash = static_cast<std::size_t>(kind);
  for (const T& entry : entries) hash = detail::combine_hashes(hash, hash_entry(entry));
  data_ = std::make_shared<const Data>(Data{kind, hash, std::move(entries)});
}

AttributeValue AttributeValue::from_items(std::span<const Item> items) {
  const auto collect = [&](auto entry_of) {
    std::vector<decltype(entry_of(items[0]))> entries;
    entries.reserve(items.size());
    for (const Item& item : items) entries.push_back(entry_of(item));
    return AttributeValue(std::move(entries));
  };
  const auto is_floating = [](const Item& item) {
    return number_in(item).kind() == Scalar::Kind::Floating;
  };
  if (!items.empty() && std::ranges::all_of(items, &Item::text)) {
    return collect([](const Item& item) { return *item.text(); });
  }
  if (std::ranges::any_of(items, is_floating)) {
    return collect([](const Item& item) { return number_in(item).to_double(); });
  }
  return collect([](const Item& item) { return number_in(item).to_integer(); });
}

AttributeValue::AttributeValue() = default;
AttributeValue::AttributeValue(Scalar number)
    : AttributeValue(number.kind() == Scalar::Kind::Floating
                         ? AttributeValue(Kind::Float, std::vector{number.to_double()})
                         : AttributeValue(Kind::Int, std::vector{number.to_integer()})) {}
AttributeValue::AttributeValue(DType dtype) : AttributeValue(static_cast<int>(dtype)) {}
AttributeValue::AttributeValue(const Dim& constant) : AttributeValue(number_in(constant)) {}
AttributeValue::AttributeValue(std::string text)
    : AttributeValue(Kind::String, std::vector{std::move(text)}) {}
AttributeValue::AttributeValue(const char* text) : AttributeValue(std::string(text)) {}
AttributeValue::AttributeValue(Tensor tensor)
    : AttributeValue(Kind::Tensor, std::vector{std::move(tensor)}) {}
AttributeValue::AttributeValue(SparseTensor tensor)
    : AttributeValue(Kind::SparseTensor, std::vector{std::move(tensor)}) {}
AttributeValue::AttributeValue(Subgraph graph) : AttributeValue(Kind::Graph, std::vector{graph}) {}
AttributeValue::AttributeValue(Type type)
    : AttributeValue(Kind::Type, std::vector{std::move(type)}) {}
AttributeValue::AttributeValue(AttributeReference reference) {
  const Kind kind = reference.kind;
  *this = AttributeValue(kind, std::vector{std::move(reference)});
}

AttributeValue::AttributeValue(std::initializer_list<Item> list)
    : AttributeValue(from_items(list)) {}
AttributeValue::AttributeValue(std::vector<std::int64_t> list)
    : AttributeValue(Kind::Ints, std::move(list)) {}
AttributeValue::AttributeValue(std::vector<double> list)
    : AttributeValue(Kind::Floats, std::move(list)) {}
AttributeValue::AttributeValue(std::vector<std::string> list)
    : AttributeValue(Kind::Strings, std::move(list)) {}
AttributeValue::AttributeValue(std::vector<Tensor> list)
    : AttributeValue(Kind::Tensors, std::move(list)) {}
AttributeValue::AttributeValue(std::vector<SparseTensor> list)
    : AttributeValue(Kind::SparseTensors, std::move(list)) {}
AttributeValue::AttributeValue(std::vector<Subgraph> list)
    : AttributeValue(Kind::Graphs, std::move(list)) {}
AttributeValue::AttributeValue(std::vector<Type> list)
    : AttributeValue(Kind::Types, std::move(list)) {}

AttributeValue::AttributeValue(const AttributeValue& other) = default;
AttributeValue::AttributeValue(AttributeValue&& other) noexcept = default;
AttributeValue& AttributeValue::operator=(const AttributeValue& other) = default;
AttributeValue& AttributeValue::operator=(AttributeValue&& other) noexcept = default;
AttributeValue::~AttributeValue() = default;

AttributeKind AttributeValue::kind() const { return data_ ? data_->kind : Kind::Unset; }

std::size_t AttributeValue::hash() const { return data_ ? data_->hash : 0; }

template <class T>
std::span<const T> AttributeValue::list() const {
  const auto* entries = data_ ? std::get_if<std::vector<T>>(&data_->entries) : nullptr;
  return entries ? std::span<const T>(*entries) : std::span<const T>();
}

template <class T>
const T& AttributeValue::as() const {
  const std::span<const T> entries = list<T>();
  if (entries.size() != 1) throw Error("the attribute is of another kind: " + to_string(kind()));
  return entries.front();
}

#define ONNXWRIGHT_ATTRIBUTE_ENTRY(T)                          \
  template std::span<const T> AttributeValue::list<T>() const; \
  template const T& AttributeValue::as<T>() const
ONNXWRIGHT_ATTRIBUTE_ENTRY(double);
ONNXWRIGHT_ATTRIBUTE_ENTRY(std::int64_t);
ONNXWRIGHT_ATTRIBUTE_ENTRY(std::string);
ONNXWRIGHT_ATTRIBUTE_ENTRY(Tensor);
ONNXWRIGHT_ATTRIBUTE_ENTRY(SparseTensor);
ONNXWRIGHT_ATTRIBUTE_ENTRY(Subgraph);
ONNXWRIGHT_ATTRIBUTE_ENTRY(Type);

const AttributeReference* AttributeValue::reference() const {
  return list<AttributeReference>().data();
}

AttributeValue AttributeValue::converted_to(AttributeKind wanted) const {
  const Kind given = kind();
  const bool to_ints = wanted == Kind::Int || wanted == Kind::Ints;
  for (const Scalar number : list<double>()) {
    if (!number.fits(to_ints ? DType::Int64 : DType::Float32)) {
      throw Error("expected " + to_string(wanted) + ", which cannot hold " + to_string(number));
    }
  }
  if (given == wanted) return *this;

  const bool single = given == Kind::Float || given == Kind::Int;
  const bool numeric = single || given == Kind::Floats || given == Kind::Ints;
  if (numeric && !reference()) {
    const auto entries_as = [&]<class T>(std::vector<T> entries) {
      entries.insert(entries.end(), list<double>().begin(), list<double>().end());
      entries.insert(entries.end(), list<std::int64_t>().begin(), list<std::int64_t>().end());
      return AttributeValue(wanted, std::move(entries));
    };
    if (wanted == Kind::Floats || (single && wanted == Kind::Float)) {
      return entries_as(std::vector<double>());
    }
    if (wanted == Kind::Ints || (single && wanted == Kind::Int)) {
      return entries_as(std::vector<std::int64_t>());
    }
  }
  if (given == Kind::String && wanted == Kind::Strings && !reference()) {
    return std::vector{as<std::string>()};
  }
  throw Error("expected " + to_string(wanted) + ", got " + (reference() ? "a reference to " : "") +
              to_string(given));
}

bool AttributeValue::operator==(const AttributeValue& other) const {
  if (data_ == other.data_) return true;
  if (kind() != other.kind() || hash() != other.hash()) return false;
  if (list<double>().empty()) return data_->entries == other.data_->entries;
  return std::ranges::equal(as_bytes(list<double>()), as_bytes(other.list<double>()));
}

std::string to_string(AttributeKind kind) {
  static constexpr std::array names{"nothing",
                                    "float",
                                    "int",
                                    "string",
                                    "tensor",
                                    "graph",
                                    "list of floats",
                                    "list of ints",
                                    "list of strings",
                                    "list of tensors",
                                    "list of graphs",
                                    "sparse tensor",
                                    "list of sparse tensors",
                                    "type",
                                    "list of types"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace onnxwright
