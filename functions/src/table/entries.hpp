#pragma once

// What a table stores.

#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_map>

#include <onnxwright/aten/table.hpp>

namespace onnxwright::aten::binding {

/// What the overloads of one lowering share. Parameters go by their names in the first overload.
struct Implementation {
  /// The positions, among those that a body reads, of the parameters in a list such as `"a b"`.
  std::vector<std::size_t> positions_of(std::string_view names) const;

  Body body;
  Body complex_body{};
  std::string split_parameters{};
  std::string written_parameters{};
  const Entry* first = nullptr;
};

struct Entry {
  Entry(std::string line, std::string family, const Implementation& implementation)
      : line(std::move(line)), family(std::move(family)), implementation(implementation) {}

  /// As in `aten::div.Tensor_mode`.
  std::string_view name() const { return {line.data(), name_size_}; }
  /// Parsed on first use, since a program needs few of them. Throws unless the bodies and the lists
  /// of parameters agree with it.
  const Schema& schema() const {
    return is_parsed_.load(std::memory_order_acquire) ? *schema_ : parse();
  }

  const std::string line;
  const std::string family;
  const Implementation& implementation;

 private:
  const Schema& parse() const;

  std::size_t name_size_ = std::min(line.find('('), line.size());
  // Not a `once_flag`, with which some platforms hang after a call that throws.
  mutable std::atomic<bool> is_parsed_ = false;
  mutable std::mutex parsing_;
  mutable std::optional<Schema> schema_;
};

/// `aten::div.Tensor_mode` in its two parts.
struct OverloadName {
  explicit OverloadName(std::string_view name);

  std::string_view base;
  std::string_view overload;
};

struct Entries {
  const Entry& add(std::string line, const Implementation& implementation);
  /// The overloads of an operator, this table's before those that it falls back on.
  std::vector<const Entry*> overloads_of(std::string_view base) const;
  /// The entry of a name that has its overload or `.default`, if there is just one.
  const Entry* only_overload(std::string_view name) const;

  const Entries* fallback = nullptr;
  std::string family = "user";
  std::deque<Implementation> implementations;
  std::deque<Entry> all;
  std::unordered_map<std::string_view, std::vector<const Entry*>> by_base;
};

}  // namespace onnxwright::aten::binding
