#pragma once

#include <source_location>
#include <stdexcept>

namespace onnxwright {

/// A line of the user's program. As a defaulted last parameter it is the caller's line.
using Location = std::source_location;

/// What every function of this library throws for a mistake in its arguments or in a file.
class Error : public std::runtime_error {
 public:
  /// Takes the message that `what()` gives.
  using std::runtime_error::runtime_error;
};

}  // namespace onnxwright
