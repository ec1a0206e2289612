#include "file/background_writer.hpp"

#include <algorithm>

namespace onnxwright::detail {
namespace {

// A batch is as large as the pieces that come, since the next piece is made while it is written.
constexpr std::size_t min_batch_size = std::size_t{4} << 20;
constexpr std::size_t max_piece_size = std::size_t{32} << 20;
constexpr off_t writeback_size = off_t{32} << 20;
// A model of ordinary size stays cached for whoever loads it next.
constexpr off_t kept_size = off_t{512} << 20;
constexpr off_t pending_size = off_t{256} << 20;  // keeps the disk busy

}  // namespace

void BackgroundWriter::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const auto piece = bytes.first(std::min(bytes.size(), max_piece_size));
    bytes = bytes.subspan(piece.size());
    if (piece.size() >= min_batch_size) filling_.reserve(min_batch_size + max_piece_size);
    filling_.insert(filling_.end(), piece.begin(), piece.end());
    if (filling_.size() < min_batch_size) continue;
    wait();
    draining_.swap(filling_);
    filling_.clear();
    // Where no thread can be had, `wait` does the writing.
    drained_ =
        std::async(std::launch::async | std::launch::deferred, [this] { write_batch(draining_); });
  }
}

void BackgroundWriter::flush() {
  wait();
  write_batch(filling_);
  filling_.clear();
}

void BackgroundWriter::wait() {
  if (drained_.valid()) drained_.get();
}

void BackgroundWriter::write_batch(std::span<const std::byte> bytes) {
  size_ += std::ssize(bytes);
  while (!bytes.empty()) {
    const ssize_t written = ::write(file_.number(), bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    bytes = bytes.subspan(writing_.check(written));
  }
  // Lets the disk work meanwhile. Only advice: fsync reports any failure.
  const off_t length = (size_ - sent_to_disk_) / writeback_size * writeback_size;
  if (length > 0) sync_file_range(file_.number(), sent_to_disk_, length, SYNC_FILE_RANGE_WRITE);
  sent_to_disk_ += length;
  drop_from_cache();
}

// Reusing a few pages is faster than taking new ones, and leaves the source in the cache.
void BackgroundWriter::drop_from_cache() {
  const off_t length = sent_to_disk_ - pending_size - kept_size - dropped_;
  if (length <= 0) return;
  const off_t start = kept_size + dropped_;
  // This one has to be checked: a failure that it reports, fsync will not.
  const int waited = sync_file_range(file_.number(), start, length, SYNC_FILE_RANGE_WAIT_BEFORE);
  if (waited != 0 && (errno == EIO || errno == ENOSPC || errno == EDQUOT)) writing_.check(waited);
  posix_fadvise(file_.number(), start, length, POSIX_FADV_DONTNEED);
  dropped_ += length;
}

}  // namespace onnxwright::detail
