// generate_aten PROJECT_FOLDER [--check]: writes the typed `aten::` operators and the coverage
// page, or with --check fails if they are out of date.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>

#include "coverage.hpp"
#include "typed_operators.hpp"

int main(int argc, char** argv) try {
  using namespace onnxwright;
  const bool check = argc == 3 && std::string_view(argv[2]) == "--check";
  if (argc != 2 && !check) throw Error("usage: generate_aten PROJECT_FOLDER [--check]");

  const std::filesystem::path folder = argv[1];
  const std::vector<aten::Overload> overloads = aten::Table::built_in().overloads();
  generator::Files files = generator::render_typed_operators(overloads);
  std::ifstream exceptions(folder / "tests/parity/exceptions.tsv");
  if (!exceptions) throw Error("cannot read tests/parity/exceptions.tsv");
  files["docs/coverage.md"] = generator::render_coverage(overloads, exceptions);
  for (const auto& [name, text] : files) {
    const std::filesystem::path path = folder / name;
    std::ifstream existing(path);
    if (std::string(std::istreambuf_iterator<char>(existing), {}) == text) continue;
    if (check) throw Error(name + " is out of date; run ./dev generate");
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path) << text << std::flush)) throw Error("cannot write " + name);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
