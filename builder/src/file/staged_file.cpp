#include "file/staged_file.hpp"

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <sys/file.h>
#include <sys/random.h>

#include "file/background_writer.hpp"

namespace onnxwright::detail {
namespace {

// Everything up to and including the last slash.
std::string folder_prefix(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

constexpr std::string_view staged_suffix = ".tmp";

// With a hash, since the destination's own name may be as long as a name can be.
std::string staged_prefix(const std::string& destination) {
  const std::uint32_t hash = std::hash<std::string>()(file_name(destination));
  return "onnxwright-" + std::to_string(hash) + "-";
}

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
  path_ = folder_prefix(destination) + staged_prefix(destination) + std::to_string(random);
  path_ += staged_suffix;
}

StagedFile::StagedFile(const std::string& destination, Callback<void(ByteSink)> write,
                       const std::string& companion)
    : StagedFile(destination) {
  for (const std::string& path : {destination, companion}) {
    struct stat earlier{};
    if (stat(path.c_str(), &earlier) == 0) {
      writing_.expect_regular_file(earlier);
      mode_ = earlier.st_mode & 0777;
      break;
    }
    if (errno == ENAMETOOLONG) writing_.check(-1);
  }
  const int unnamed = open((folder_prefix(destination) + ".").c_str(),
                           O_RDWR | O_TMPFILE | O_CLOEXEC, mode_.value_or(0666));
  // Not every file system has such files. Any other cause of failure will come up again.
  if (unnamed < 0) {
    create_named();
  } else {
    file_ = std::make_shared<Descriptor>(unnamed);
  }
  fill(write);
}

StagedFile::StagedFile(const std::string& destination, const StagedFile& original)
    : StagedFile(destination) {
  mode_ = original.mode_;
  take_contents_of(original);
}

StagedFile::~StagedFile() {
  if (has_name_ && !is_kept_) unlink(path_.c_str());
}

void StagedFile::create_named() {
  file_ = std::make_shared<Descriptor>(writing_, path_, O_RDWR | O_CREAT | O_EXCL,
                                       mode_.value_or(0666));
  has_name_ = true;
}

void StagedFile::fill(Callback<void(ByteSink)> write) {
  // Until this process ends, the lock tells others that the file is not abandoned.
  flock(file_->number(), LOCK_EX);
  // Gives back what the umask took. File systems without permissions refuse, which does no harm.
  if (mode_) fchmod(file_->number(), *mode_);

  BackgroundWriter writer(writing_, *file_);
  write([&](std::span<const std::byte> bytes) { writer.write(bytes); });
  writer.flush();
  writing_.check(fsync(file_->number()));
}

void StagedFile::take_contents_of(const StagedFile& original) {
  const std::shared_ptr<const Descriptor> source = file_ = original.file_;
  const std::string source_path =
      original.has_name_ ? original.path_ : "/proc/self/fd/" + std::to_string(source->number());
  has_name_ =
      linkat(AT_FDCWD, source_path.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW) == 0;
  if (has_name_) return;

  create_named();
  fill([&](ByteSink sink) {
    std::vector<std::byte> buffer(std::size_t{1} << 20);
    off_t copied = 0;
    while (const ssize_t count =
               writing_.check(pread(source->number(), buffer.data(), buffer.size(), copied))) {
      sink(std::span(buffer).first(count));
      copied += count;
    }
  });
}

StagedFile StagedFile::duplicate() const { return {writing_.path, *this}; }

void StagedFile::reveal() {
  if (!has_name_) take_contents_of(*this);
}

void StagedFile::commit() {
  reveal();
  writing_.check(std::rename(path_.c_str(), writing_.path.c_str()));
  is_kept_ = true;
}

void remove_abandoned_files(const std::string& destination) {
  namespace fs = std::filesystem;
  const std::string prefix = staged_prefix(destination);
  // The save has succeeded, whatever becomes of this.
  std::error_code failure;
  for (fs::directory_iterator entry(folder_prefix(destination) + ".", failure);
       entry != fs::directory_iterator(); entry.increment(failure)) {
    const std::string name = entry->path().filename();
    if (!name.starts_with(prefix) || !name.ends_with(staged_suffix)) continue;
    const int number = open(entry->path().c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (number < 0) continue;
    const Descriptor file(number);
    // An empty one may be about to be locked.
    if (lseek(number, 0, SEEK_END) > 0 && flock(number, LOCK_SH | LOCK_NB) == 0) {
      unlink(entry->path().c_str());
    }
  }
}

}  // namespace onnxwright::detail
