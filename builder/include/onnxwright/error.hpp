#pragma once

#include <stdexcept>

namespace onnxwright {

/// A line of the user's program. As a defaulted last parameter it is the caller's line.
class Location {
 public:
  /// No line.
  constexpr Location() = default;

  /// Not `std::source_location::current`, a call of which GCC 16 leaves for the linker to find in
  /// a list of literal operands, such as `{0, 1}`.
  static constexpr Location current(const char* file = __builtin_FILE(),
                                    unsigned line = __builtin_LINE()) {
    return {file, line};
  }

  /// The file as the compiler was given it, and the line in it; empty and 0 for no line.
  constexpr const char* file_name() const { return file_; }
  constexpr unsigned line() const { return line_; }

 private:
  constexpr Location(const char* file, unsigned line) : file_(file), line_(line) {}

  const char* file_ = "";
  unsigned line_ = 0;
};

/// What every function of this library throws for a mistake in its arguments or in a file.
class Error : public std::runtime_error {
 public:
  /// Takes the message that `what()` gives.
  using std::runtime_error::runtime_error;
};

}  // namespace onnxwright
