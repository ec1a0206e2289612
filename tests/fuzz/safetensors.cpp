// A file or an index of shards is refused, or gives tensors that survive a round trip.

#include <cstdlib>
#include <cstring>

#include <onnxwright/error.hpp>
#include <onnxwright/safetensors.hpp>

#include "support/temporary_folder.hpp"

using namespace onnxwright;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

/// Half of the mutants get the true size of their header, which any insertion would spoil.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  size = LLVMFuzzerMutate(data, size, max_size);
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::size_t last = bytes.rfind('}');
  if (seed % 2 == 0 && last != std::string_view::npos && last >= 8 && bytes[8] == '{') {
    const std::uint64_t header_size = std::min(bytes.find_first_not_of(' ', last + 1), size) - 8;
    std::memcpy(data, &header_size, sizeof header_size);
  }
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const TemporaryFolder folder;
  [[maybe_unused]] static const bool has_shards = [] {
    save_safetensors(folder / "one", {{"a", Tensor()}});
    save_safetensors(folder / "two", {{"b", Tensor()}});
    return true;
  }();

  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const bool is_index = bytes.contains("weight_map");
  StateDict tensors;
  try {
    tensors = load_safetensors(folder.write(is_index ? "index.json" : "given", bytes));
  } catch (const Error&) {
    return 0;
  }
  save_safetensors(folder / "again", tensors);
  if (load_safetensors(folder / "again") != tensors) std::abort();
  return 0;
}
