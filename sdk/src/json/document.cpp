#include "json/document.hpp"

#include <memory>
#include <ranges>
#include <vector>

#include <onnxwright/error.hpp>

namespace onnxwright::json {
namespace {

/// A value may take 2 bytes of text, and far less of a zip file, but takes 40 here.
constexpr std::size_t max_values = std::size_t{1} << 24;

}  // namespace

template <class Content>
const Content& Element::as(const char* expected) const {
  const Content* content = std::get_if<Content>(&content_);
  if (!content) fail(expected);
  return *content;
}

void Element::fail(const std::string& expected) const {
  throw Error("expected " + expected + (key_.empty() ? "" : " as " + quote(std::string(key_))));
}

bool Element::flag() const {
  const Scalar flag = as<Scalar>("true or false");
  if (flag.kind() != Scalar::Kind::Bool) fail("true or false");
  return flag.bits() != 0;
}

std::int64_t Element::integer() const {
  if (number().kind() != Scalar::Kind::Integer) fail("an integer of 64 bits");
  return number().to_integer();
}

Scalar Element::number() const {
  const Scalar number = as<Scalar>("a number");
  if (number.kind() == Scalar::Kind::Bool) fail("a number");
  return number;
}

std::string Element::text() const { return std::string(as<std::string_view>("a string")); }
std::span<const Element> Element::items() const { return as<Array>("a list").elements; }
std::span<const Element> Element::members() const { return as<Object>("an object").elements; }

const Element* Element::find(std::string_view name) const {
  // Of two members with one name, Python keeps the last.
  for (const Element& member : std::views::reverse(members())) {
    if (member.key_ == name) return member.is_null() ? nullptr : &member;
  }
  return nullptr;
}

const Element& Element::operator[](std::string_view name) const {
  const Element* member = find(name);
  if (!member) fail("an object with " + quote(std::string(name)));
  return *member;
}

template <class T>
std::span<const T> Document::keep(std::span<const T> passing) {
  if (passing.empty()) return {};
  T* kept = static_cast<T*>(arena_.allocate(passing.size_bytes(), alignof(T)));
  std::uninitialized_copy(passing.begin(), passing.end(), kept);
  return {kept, passing.size()};
}

std::string_view Document::keep_text(std::string_view passing) {
  return {keep<char>(passing).data(), passing.size()};
}

Document::Document(std::span<const std::byte> text) {
  // Each container that is still open, followed by the elements that it has so far.
  std::vector<Element> pending(1);
  pending.front().content_ = Element::Object();
  std::vector<std::size_t> open{0};
  const auto close_down_to = [&](std::size_t depth) {
    for (; open.size() > depth; open.pop_back()) {
      const auto elements = keep<Element>(std::span(pending).subspan(open.back() + 1));
      pending.resize(open.back() + 1);
      auto& content = pending.back().content_;
      if (auto* array = std::get_if<Element::Array>(&content)) array->elements = elements;
      if (auto* object = std::get_if<Element::Object>(&content)) object->elements = elements;
    }
  };

  std::size_t count = 0;
  walk_object(text, [&](Path path, const Token& token) {
    if (++count > max_values) {
      throw Error("the JSON has more than " + std::to_string(max_values) + " values");
    }
    close_down_to(path.size());
    if (token.kind == Kind::Array || token.kind == Kind::Object) open.push_back(pending.size());
    Element& element = pending.emplace_back();
    element.key_ = keep_text(path.back());
    switch (token.kind) {
      case Kind::Null: break;
      case Kind::Number: element.content_ = token.number; break;
      case Kind::String: element.content_ = keep_text(token.string); break;
      case Kind::Array: element.content_ = Element::Array(); break;
      case Kind::Object: element.content_ = Element::Object(); break;
    }
  });
  close_down_to(0);
  root_ = pending.front();
}

}  // namespace onnxwright::json
