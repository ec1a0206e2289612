#include "file/staged_file.hpp"

#include <cstdint>
#include <cstdio>
#include <sys/file.h>
#include <sys/random.h>

#include "file/background_writer.hpp"

namespace onnxwright::detail {
namespace {

// Everything up to and including the last slash.
std::string folder_prefix(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

}  // namespace

std::string file_name(const std::string& path) { return path.substr(folder_prefix(path).size()); }

ParentFolder::ParentFolder(const std::string& path)
    : writing_{"write", path}, folder_(writing_, folder_prefix(path) + ".", O_RDONLY) {}

void ParentFolder::lock() const {
  // Some network file systems cannot lock a folder, which is no reason to refuse a save.
  while (flock(folder_.number(), LOCK_EX) != 0 && errno == EINTR) continue;
}

void ParentFolder::sync() const {
  // EINVAL comes from file systems that have no notion of syncing a folder.
  const int result = fsync(folder_.number());
  if (result != 0 && errno != EINVAL) writing_.check(result);
}

// The public constructors delegate to this one, so the destructor cleans up when they throw.
StagedFile::StagedFile(const std::string& destination) : writing_{"write", destination} {
  if (destination.empty()) writing_.fail("the path is empty");
  std::uint64_t random = 0;
  writing_.check(getentropy(&random, sizeof random));
  // Not derived from the destination's name, which may be as long as a name can be.
  path_ = folder_prefix(destination) + "onnxwright-" + std::to_string(random) + ".tmp";
}

StagedFile::StagedFile(const std::string& destination, Callback<void(ByteSink)> write)
    : StagedFile(destination) {
  struct stat earlier{};
  const bool exists = stat(destination.c_str(), &earlier) == 0;
  if (exists) writing_.expect_regular_file(earlier);
  const mode_t mode = exists ? earlier.st_mode & 0777 : 0666;
  const Descriptor file(writing_, path_, O_WRONLY | O_CREAT | O_EXCL, mode);
  is_kept_ = false;
  if (exists) writing_.check(fchmod(file.number(), mode));  // open() applied the umask.

  BackgroundWriter writer(writing_, file);
  write([&](std::span<const std::byte> bytes) { writer.write(bytes); });
  writer.flush();
  writing_.check(fsync(file.number()));
}

StagedFile::StagedFile(const std::string& destination, const StagedFile& original)
    : StagedFile(destination) {
  writing_.check(::link(original.path_.c_str(), path_.c_str()));
  is_kept_ = false;
}

StagedFile::~StagedFile() {
  if (!is_kept_) unlink(path_.c_str());
}

StagedFile StagedFile::link() const { return {writing_.path, *this}; }

void StagedFile::commit() {
  writing_.check(std::rename(path_.c_str(), writing_.path.c_str()));
  is_kept_ = true;
}

}  // namespace onnxwright::detail
