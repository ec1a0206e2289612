#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <onnxwright/mapped_file.hpp>

namespace onnxwright::pt2 {

/// The zip file. Entries go by their path below its root folder, whatever that is called.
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

 private:
  struct Zip;

  MappedFile file_;
  std::unique_ptr<Zip> zip_;
  std::string root_;
};

}  // namespace onnxwright::pt2
