#pragma once

#include <string>
#include <string_view>
#include <vector>

/// A new, empty folder that is removed, with all it holds, when this object is.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::string& path() const { return path_; }

  /// The path of `name` inside the folder.
  std::string operator/(const std::string& name) const { return path_ + "/" + name; }

  /// Writes a file, making any folders on the way, and returns its path.
  std::string write(const std::string& name, std::string_view contents) const;

  /// A file's contents. Throws if it cannot be read.
  std::string read(const std::string& name) const;

  /// The names directly inside the folder, sorted.
  std::vector<std::string> names() const;

 private:
  std::string path_;
};
