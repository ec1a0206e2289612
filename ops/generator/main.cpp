// generate_ops ROOT [--check]: writes what follows from libonnx's schemas, or with --check fails if
// that is out of date.

#include <fstream>
#include <iostream>
#include <iterator>

#include "render.hpp"

int main(int argc, char** argv) try {
  using namespace onnxwright::generator;
  const bool check = argc == 3 && std::string_view(argv[2]) == "--check";
  if (argc != 2 && !check) throw std::runtime_error("usage: generate_ops ROOT [--check]");

  const std::string root = argv[1];
  const GeneratedCode code = render(read_catalog(root + "/ops/generator/summaries.txt"));
  for (const auto& [path, text] :
       {std::pair(root + "/ops/include/onnxwright/generated/op.hpp", code.header),
        std::pair(root + "/ops/src/generated/op.cpp", code.source),
        std::pair(root + "/builder/src/infer/generated/schema_makers.hpp",
                  render_schema_makers())}) {
    std::ifstream existing(path);
    if (std::string(std::istreambuf_iterator<char>(existing), {}) == text) continue;
    if (check) throw std::runtime_error(path + " is out of date; run ./dev generate");
    if (!(std::ofstream(path) << text << std::flush))
      throw std::runtime_error("cannot write " + path);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
