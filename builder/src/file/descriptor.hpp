#pragma once

#include <cerrno>
#include <fcntl.h>
#include <string>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

#include <onnxwright/error.hpp>

namespace onnxwright::detail {

/// What is being done to which file, for errors: `cannot read "a.onnx": Permission denied`.
struct FileAction {
  const char* verb;
  std::string path;

  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(std::string("cannot ") + verb + " \"" + path + "\": " + cause);
  }

  /// Passes on a system call's result, unless it reports a failure.
  template <class Result>
  Result check(Result result) const {
    if (result < 0) fail(std::generic_category().message(errno));
    return result;
  }

  void expect_regular_file(const struct stat& status) const {
    if (S_ISDIR(status.st_mode)) fail("it is a folder");
    if (!S_ISREG(status.st_mode)) fail("it is not a regular file");
  }
};

/// Owns an open file descriptor.
class Descriptor {
 public:
  Descriptor(const FileAction& action, const std::string& path, int flags, mode_t mode = 0)
      : number_(action.check(open(path.c_str(), flags | O_CLOEXEC, mode))) {}
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }

  int number() const { return number_; }

 private:
  int number_;
};

}  // namespace onnxwright::detail
