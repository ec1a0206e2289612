#pragma once

// JSON as a read-only tree in one arena, which takes no allocation for each value and is freed at
// once.

#include <memory_resource>
#include <variant>

#include "json/walk.hpp"

namespace onnxwright::json {

/// A value of a `Document`. Reading it as what it is not throws, and names its key.
class Element {
 public:
  /// Its name, if it is a member of an object.
  std::string_view key() const { return key_; }

  bool is_null() const { return std::holds_alternative<std::monostate>(content_); }
  bool is_text() const { return std::holds_alternative<std::string_view>(content_); }

  bool flag() const;
  std::int64_t integer() const;
  /// Any number but a bool.
  Scalar number() const;
  std::string text() const;
  /// An array's elements.
  std::span<const Element> items() const;
  /// An object's elements.
  std::span<const Element> members() const;

  /// The member of that name; nothing if it is absent or null.
  const Element* find(std::string_view name) const;
  /// The member of that name, which must be present.
  const Element& operator[](std::string_view name) const;

  [[noreturn]] void fail(const std::string& expected) const;

 private:
  friend class Document;

  struct Array {
    std::span<const Element> elements;
  };
  struct Object {
    std::span<const Element> elements;
  };

  template <class Content>
  const Content& as(const char* expected) const;

  std::string_view key_;
  std::variant<std::monostate, Scalar, std::string_view, Array, Object> content_;
};

class Document {
 public:
  /// Throws as `walk_object` does, and for more values than any real file has.
  explicit Document(std::span<const std::byte> text);

  const Element& root() const { return root_; }

 private:
  template <class T>
  std::span<const T> keep(std::span<const T> passing);
  std::string_view keep_text(std::string_view passing);

  std::pmr::monotonic_buffer_resource arena_;
  Element root_;
};

}  // namespace onnxwright::json
