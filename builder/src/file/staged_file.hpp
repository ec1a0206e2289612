#pragma once

#include <string>

#include <onnxwright/file_output.hpp>

#include "file/descriptor.hpp"

namespace onnxwright::detail {

/// The folder that holds a file which is being replaced.
class ParentFolder {
 public:
  explicit ParentFolder(const std::string& path);

  /// Waits for other writers that lock this folder, and keeps them out while this object lives.
  void lock() const;

  /// Makes the changes of names so far survive a power cut, so that none overtakes another.
  void sync() const;

 private:
  FileAction writing_;
  Descriptor folder_;
};

/// A complete file on disk under a unique name, beside the one it is to replace. The name is
/// removed with this object, unless it was committed or kept.
class StagedFile {
 public:
  /// Holds what `write` hands to its sink, with the permissions of `destination` if that exists.
  StagedFile(const std::string& destination, Callback<void(ByteSink)> write);

  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  /// Another name for the same file, with the same destination.
  StagedFile link() const;

  const std::string& path() const { return path_; }

  /// Renames the file to its destination.
  void commit();

  /// Says whether the unique name outlives this object.
  void keep(bool kept) { is_kept_ = kept; }

 private:
  explicit StagedFile(const std::string& destination);
  StagedFile(const std::string& destination, const StagedFile& original);

  FileAction writing_;
  std::string path_;
  bool is_kept_ = true;
};

/// The last component of a path.
std::string file_name(const std::string& path);

}  // namespace onnxwright::detail
