#pragma once

#include <algorithm>
#include <initializer_list>
#include <memory_resource>
#include <span>
#include <string_view>

namespace onnxwright::detail {

/// Many short texts, which live as long as it does and are freed together.
class TextArena {
 public:
  std::span<char> allocate(std::size_t size) {
    return {static_cast<char*>(memory_.allocate(size, 1)), size};
  }

  std::string_view join(std::initializer_list<std::string_view> pieces) {
    std::size_t size = 0;
    for (const std::string_view piece : pieces) size += piece.size();
    char* const start = allocate(size).data();
    char* end = start;
    for (const std::string_view piece : pieces) end = std::ranges::copy(piece, end).out;
    return {start, size};
  }

 private:
  std::pmr::monotonic_buffer_resource memory_;
};

}  // namespace onnxwright::detail
