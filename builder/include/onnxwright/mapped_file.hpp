#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include <onnxwright/tensor.hpp>

namespace onnxwright {

/// A file mapped read-only into memory; copies share the mapping. The file may be deleted or
/// replaced while it is mapped, but not changed in place.
class MappedFile {
 public:
  /// Throws unless `path` leads to a regular file that can be read.
  explicit MappedFile(const std::string& path);

  /// As it was given; by now it may name another file.
  const std::string& path() const { return path_; }

  /// The whole file, valid while a copy of this object or one of its tensors lives.
  std::span<const std::byte> bytes() const { return bytes_; }

  /// Views the tensor that starts at byte `offset`, which need not be aligned. Throws unless it
  /// lies inside the file. The tensor keeps the mapping alive.
  Tensor tensor(DType dtype, Sizes shape, std::uint64_t offset) const;

 private:
  std::string path_;
  std::span<const std::byte> bytes_;
  std::shared_ptr<const void> mapping_;
};

}  // namespace onnxwright
