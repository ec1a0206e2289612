#pragma once

// Protobuf's wire format puts each message's length before it, so a model is encoded twice: into
// `Measure`, which notes the lengths, and then into `Write`, which uses them.

#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include <google/protobuf/io/coded_stream.h>

#include <onnxwright/file_output.hpp>
#include <onnxwright/tensor.hpp>

#include "graph/spelling.hpp"

namespace onnxwright::detail {

/// The fields that both passes have. Each supplies `tag`, `raw`, `message`, and `varint`, which
/// only ever follows a tag.
class Fields {
 public:
  void number(this auto& pass, int field, std::uint64_t value) {
    pass.tag(field << 3);
    pass.varint(value);
  }

  /// Begins a field of `size` bytes, which must follow.
  void begin(this auto& pass, int field, std::size_t size) {
    pass.tag(field << 3 | 2);
    pass.varint(size);
  }

  void text(this auto& pass, int field, std::string_view value) {
    pass.begin(field, value.size());
    pass.raw(value);
  }

  void text(this auto& pass, int field, const Spelling& name) {
    pass.begin(field, name.size());
    pass.raw(name);
  }

  void text_unless_empty(this auto& pass, int field, std::string_view value) {
    if (!value.empty()) pass.text(field, value);
  }
};

class Measure : public Fields {
 public:
  void tag(std::uint32_t value) { varint(value); }
  void varint(std::uint64_t value) {
    size_ += google::protobuf::io::CodedOutputStream::VarintSize64(value);
  }
  void raw(std::string_view bytes) { size_ += bytes.size(); }
  void raw(const Spelling& name) { size_ += name.size(); }
  void raw(const Tensor& tensor) { size_ += tensor.byte_size(); }

  template <class Body>
  void message(int field, const Body& body) {
    const std::size_t slot = lengths_.size();
    const std::size_t start = size_;
    lengths_.push_back(0);
    body();
    // A longer message is never written, since the whole would pass protobuf's limit.
    lengths_[slot] = static_cast<std::uint32_t>(size_ - start);
    begin(field, size_ - start);
  }

  std::size_t size() const { return size_; }
  const std::vector<std::uint32_t>& lengths() const { return lengths_; }

 private:
  std::size_t size_ = 0;
  std::vector<std::uint32_t> lengths_;
};

class Write : public Fields {
 public:
  /// The most that a field's tag and the number after it can take.
  static constexpr std::size_t max_head_size = 15;

  /// Fills `buffer`, and hands it to `sink` whenever it has no more room.
  Write(std::span<char> buffer, ByteSink sink, const Measure& measure)
      : start_(reinterpret_cast<std::uint8_t*>(buffer.data())),
        end_(start_ + buffer.size()),
        sink_(sink),
        length_(measure.lengths().data()) {}

  void tag(std::uint32_t value) {
    if (room() < max_head_size) flush();
    next_ = Coder::WriteTagToArray(value, next_);
  }
  void varint(std::uint64_t value) { next_ = Coder::WriteVarint64ToArray(value, next_); }

  void raw(std::span<const std::byte> bytes) {
    if (bytes.size() > room()) [[unlikely]] {
      flush();
      if (bytes.size() > room()) return sink_(bytes);
    }
    // An empty view may hold a null pointer, which memcpy must not be given.
    if (!bytes.empty()) std::memcpy(next_, bytes.data(), bytes.size());
    next_ += bytes.size();
  }
  void raw(std::string_view text) { raw(std::as_bytes(std::span(text))); }
  void raw(const Spelling& name) {
    name.write([&](std::string_view piece) { raw(piece); });
  }
  void raw(const Tensor& tensor) {
    tensor.stream([&](std::span<const std::byte> bytes) { raw(bytes); });
  }

  template <class Body>
  void message(int field, const Body& body) {
    begin(field, *length_++);
    body();
  }

  void flush() { sink_(std::as_bytes(std::span(start_, std::exchange(next_, start_)))); }

 private:
  using Coder = google::protobuf::io::CodedOutputStream;

  std::size_t room() const { return end_ - next_; }

  std::uint8_t* start_;
  std::uint8_t* end_;
  std::uint8_t* next_ = start_;
  ByteSink sink_;
  const std::uint32_t* length_;
};

}  // namespace onnxwright::detail
