#include "tensor/resident_pages.hpp"

#include <algorithm>
#include <cstdint>
#include <sys/mman.h>

namespace onnxwright::detail {
namespace {

// A page fault maps the page's neighbours too, up to a whole huge page.
constexpr std::uintptr_t huge_page_size = std::uintptr_t{2} << 20;

std::uintptr_t address(const std::byte* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

std::uintptr_t end_address(std::span<const std::byte> bytes) {
  return address(bytes.data()) + bytes.size();
}

}  // namespace

void ResidentPages::use(std::span<const std::byte> bytes, std::span<const std::byte> mapping) {
  const std::uintptr_t start = address(bytes.data());
  const std::uintptr_t end = end_address(bytes);
  for (const auto range : ranges_) {
    if (address(range.data()) <= start && end <= end_address(range)) return;
  }
  const std::size_t before = std::min(start % huge_page_size, start - address(mapping.data()));
  const std::size_t after = std::min(-end % huge_page_size, end_address(mapping) - end);
  if (size_ >= budget) drop();
  size_ += ranges_.emplace_back(bytes.data() - before, before + bytes.size() + after).size();
}

void ResidentPages::drop() {
  for (const auto range : ranges_) {
    // Only advice: if it is refused, the pages stay.
    madvise(const_cast<std::byte*>(range.data()), range.size(), MADV_DONTNEED);
  }
  ranges_.clear();
  size_ = 0;
}

}  // namespace onnxwright::detail
