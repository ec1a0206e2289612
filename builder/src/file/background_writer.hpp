#pragma once

#include <future>
#include <span>
#include <vector>

#include "file/descriptor.hpp"

namespace onnxwright::detail {

/// Appends to a file. Making bytes and handing them to the system take about as long as each other,
/// so one batch is written on a second thread while the next is made. A small file needs none.
class BackgroundWriter {
 public:
  BackgroundWriter(const FileAction& writing, const Descriptor& file)
      : writing_(writing), file_(file) {}

  /// May throw for the failure of an earlier call's bytes.
  void write(std::span<const std::byte> bytes);

  /// Returns once the system has all the bytes.
  void flush();

 private:
  void wait();
  void write_batch(std::span<const std::byte> bytes);
  void drop_from_cache();

  const FileAction& writing_;
  const Descriptor& file_;
  std::vector<std::byte> filling_;
  std::vector<std::byte> draining_;
  off_t size_ = 0;
  off_t sent_to_disk_ = 0;
  off_t dropped_ = 0;
  std::future<void> drained_;  // last, so that its destructor waits while the rest still live
};

}  // namespace onnxwright::detail
