#pragma once

// Protobuf's wire format puts each message's length before it, so a model is encoded twice: into
// `Measure`, which notes the lengths, and then into `Write`, which uses them.

#include <cstdint>
#include <string_view>
#include <vector>

#include <google/protobuf/io/coded_stream.h>

#include <onnxwright/tensor.hpp>

#include "graph/spelling.hpp"

namespace onnxwright::detail {

/// The fields that both passes have. Each supplies `tag`, `varint`, `raw` and `message`.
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
  Write(google::protobuf::io::ZeroCopyOutputStream& stream, const Measure& measure)
      : stream_(&stream), length_(measure.lengths().data()) {}

  void tag(std::uint32_t value) { stream_.WriteTag(value); }
  void varint(std::uint64_t value) { stream_.WriteVarint64(value); }
  void raw(std::string_view bytes) {
    // An empty view may hold a null pointer, which memcpy must not be given.
    if (!bytes.empty()) stream_.WriteRaw(bytes.data(), static_cast<int>(bytes.size()));
  }
  void raw(const Spelling& name) {
    name.write([&](std::string_view piece) { raw(piece); });
  }
  void raw(const Tensor& tensor) {
    tensor.stream([&](std::span<const std::byte> bytes) {
      raw(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
    });
  }

  template <class Body>
  void message(int field, const Body& body) {
    begin(field, *length_++);
    body();
  }

 private:
  google::protobuf::io::CodedOutputStream stream_;
  const std::uint32_t* length_;
};

}  // namespace onnxwright::detail
