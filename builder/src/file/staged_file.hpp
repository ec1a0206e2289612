#pragma once

#include <memory>
#include <optional>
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

/// A complete file on disk, beside the one it is to replace. Where the system allows, it has no
/// name until it needs one, so a killed process leaves nothing. Its unique name is removed with
/// this object, unless it was committed or kept.
class StagedFile {
 public:
  /// Holds what `write` hands to its sink, with the permissions of `destination` if that exists,
  /// and else with those of `companion`.
  StagedFile(const std::string& destination, Callback<void(ByteSink)> write,
             const std::string& companion = {});

  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  /// The same contents under another unique name: a hard link, or else a copy.
  StagedFile duplicate() const;

  /// The unique name, which leads to the file after `reveal`.
  const std::string& path() const { return path_; }
  bool has_name() const { return has_name_; }
  void reveal();

  /// Renames the file to its destination.
  void commit();

  /// Says whether the unique name outlives this object.
  void keep(bool kept) { is_kept_ = kept; }

 private:
  explicit StagedFile(const std::string& destination);
  StagedFile(const std::string& destination, const StagedFile& original);

  void create_named();
  void fill(Callback<void(ByteSink)> write);
  void take_contents_of(const StagedFile& original);

  FileAction writing_;
  std::string path_;
  std::optional<mode_t> mode_;
  std::shared_ptr<const Descriptor> file_;
  bool has_name_ = false;
  bool is_kept_ = false;
};

/// Removes the files that killed processes had staged for `destination`.
void remove_abandoned_files(const std::string& destination);

/// The last component of a path.
std::string file_name(const std::string& path);

}  // namespace onnxwright::detail
