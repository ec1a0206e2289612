#pragma once

#include <memory>
#include <string>

#include <onnxwright/mapped_file.hpp>

namespace onnxwright::pt2 {

inline constexpr const char* program_entry = "models/model.json";

/// The zip file. Entries go by their path below its root folder, whatever that is called. Each is
/// held against its checksum when it is first read.
class Archive {
 public:
  /// Throws, saying what the file seems to be, unless it is an archive of the current layout.
  explicit Archive(const std::string& path);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive();

  bool contains(const std::string& entry) const;
  /// The entry's size in bytes.
  std::uint64_t size_of(const std::string& entry) const;
  /// The tensor that starts at byte `offset` of an entry: in place, unless that is compressed.
  Tensor tensor(const std::string& entry, DType dtype, Sizes shape, std::uint64_t offset) const;
  /// The whole entry, as bytes.
  Tensor bytes(const std::string& entry) const;

  /// Announces that contents are about to be spelled out in memory. Throws, giving the `advice`,
  /// once they are out of all proportion to the file.
  void expand_by(std::uint64_t size, const std::string& advice) const;

 private:
  class Zip;

  std::unique_ptr<Zip> zip_;
  std::string root_;
};

}  // namespace onnxwright::pt2
