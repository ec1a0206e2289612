#include "manual/snippet.hpp"

#include <regex>
#include <utility>

#include "support/models.hpp"

namespace manual {

using namespace onnxwright;

std::ostringstream& printed() {
  static std::ostringstream stream;
  return stream;
}

Sandbox::Sandbox() {
  std::filesystem::current_path(folder_.path());
  printed().str("");
}

Sandbox::~Sandbox() { std::filesystem::current_path(earlier_); }

std::string without_lines(const std::string& text) {
  return std::regex_replace(text, std::regex(R"(\w+\.(cpp|md):\d+)"), "FILE:LINE");
}

std::string take_printed() { return without_lines(std::exchange(printed(), {}).str()); }

Model checked(Model model) {
  testing::check_model(model);
  const Session loaded(model, {.threads = 1});
  return model;
}

std::string shown(Value value) { return testing::type_of(value); }

std::string shown(const Tensor& tensor) {
  std::ostringstream text;
  for (const double number : testing::numbers(tensor))
    text << (text.tellp() > 0 ? ", " : "") << number;
  return "{" + text.str() + "}";
}

std::string shown(const std::string& text) { return '"' + text + '"'; }

std::string shown(bool truth) { return truth ? "true" : "false"; }

}  // namespace manual
