#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace onnxwright::detail {

/// Bounds how much of mapped files one reader keeps resident. Dropping pages is invisible to other
/// readers: the next access finds them in the system's file cache, or on disk.
class ResidentPages {
 public:
  /// How much to announce to `use` at a time, at most.
  static constexpr std::size_t budget = std::size_t{8} << 20;

  /// Announces a read of `bytes` inside the file `mapping`. May drop the pages of earlier reads.
  void use(std::span<const std::byte> bytes, std::span<const std::byte> mapping);

  /// Drops the pages of all reads so far.
  void drop();

 private:
  std::vector<std::span<const std::byte>> ranges_;
  std::size_t size_ = 0;
};

}  // namespace onnxwright::detail
