#pragma once

// What the manual's snippets may take for granted, and the checks that extract.cmake adds to them.

#include <filesystem>
#include <sstream>
#include <string>

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>
#include <onnxwright/onnxwright.hpp>
#include <onnxwright/runtime.hpp>
#include <onnxwright/schema.hpp>

#include "support/errors.hpp"
#include "support/temporary_folder.hpp"

namespace manual {

/// Gives a snippet an empty working folder.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();

 private:
  std::filesystem::path earlier_ = std::filesystem::current_path();
  TemporaryFolder folder_;
};

/// Stands in for `std::cout`.
std::ostringstream& printed();

/// `text` with one spelling for every file and line, which in a snippet are those of its page.
std::string without_lines(const std::string& text);

/// What has been printed since the last call, `without_lines`.
std::string take_printed();

/// Returns the model once ONNX's checker has accepted it and ONNX Runtime has loaded it.
onnxwright::Model checked(onnxwright::Model model);

/// A result as the manual writes it: a value's type, a tensor's elements, text in quotes.
std::string shown(onnxwright::Value value);
std::string shown(const onnxwright::Tensor& tensor);
std::string shown(const std::string& text);
std::string shown(bool truth);
template <class T>
std::string shown(const T& result) {
  using std::to_string;
  return to_string(result);
}

}  // namespace manual
