#include "support/seeds.hpp"

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>

namespace fs = std::filesystem;

namespace {

// Mutations of a larger input mostly land in its weights.
constexpr std::size_t largest_seed = 64 * std::size_t{1024};

const char* seeds_folder() { return std::getenv("ONNXWRIGHT_SEEDS"); }

}  // namespace

void keep_seed(std::string_view target, std::string_view bytes) {
  if (seeds_folder() == nullptr || bytes.size() > largest_seed) return;
  const fs::path folder = fs::path(seeds_folder()) / target;
  fs::create_directories(folder);
  std::ofstream(folder / std::to_string(std::hash<std::string_view>{}(bytes)), std::ios::binary)
      << bytes;
}

void keep_as_seed(const fs::path& file) {
  std::error_code unreadable;
  if (seeds_folder() == nullptr || !file.has_extension()) return;
  if (!fs::is_regular_file(file, unreadable) || fs::file_size(file, unreadable) > largest_seed)
    return;
  std::ifstream stream(file, std::ios::binary);
  const std::string extension = file.extension().string().substr(1);
  keep_seed(extension.starts_with("onnx") ? "model" : extension,
            std::string(std::istreambuf_iterator<char>(stream), {}));
}
