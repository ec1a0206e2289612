#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <onnxwright/mapped_file.hpp>

namespace onnxwright::detail {

/// The kinds of file that onnxwright reads.
enum class FileKind : std::uint8_t { Model, ExternalData, ExportArchive, Safetensors };

/// For a file that could not be read as `expected`: what it is instead and what to do about that,
/// as in "it is a Git LFS pointer; ...". Nothing if it looks like no other kind of file.
/// External data may be any file, so only what a failed download leaves is taken for another kind.
std::optional<std::string> explain_wrong_kind(const MappedFile& file, FileKind expected);

}  // namespace onnxwright::detail
