#pragma once

// A safetensors file is the size of its header in 8 little-endian bytes, the header, which is a
// JSON object with an entry for each tensor, and the tensors' bytes, back to back.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <onnxwright/mapped_file.hpp>

namespace onnxwright::safetensors {

struct Entry {
  std::string name;
  DType dtype = DType::Unknown;
  Sizes shape = {};
  /// Where the tensor's bytes begin and end, counted from the end of the header.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

struct Header {
  /// In the order of their bytes, which fill the rest of the file exactly.
  std::vector<Entry> entries;
  std::uint64_t data_offset;
};

/// Reads the header of a whole file. An error gives the cause, and leaves the file to the caller.
Header parse_header(const MappedFile& mapped);

/// All that comes before the tensors' bytes, padded so that they start aligned.
std::string format_header(std::span<const Entry> entries);

}  // namespace onnxwright::safetensors
