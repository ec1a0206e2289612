// Any text is a `Dim`, whose printed form reads back with the same value.

#include <cstdlib>
#include <iostream>

#include <onnxwright/dim.hpp>
#include <onnxwright/error.hpp>

using namespace onnxwright;

namespace {

/// Nothing where the expression overflows or divides by zero.
std::optional<std::int64_t> value_at(const Dim& size, std::size_t point) {
  try {
    return size.evaluate([&](const std::string& name) {
      return static_cast<std::int64_t>(std::hash<std::string>()(name) % point);
    });
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Dim read(std::string_view(reinterpret_cast<const char*>(data), size));
  if (read.is_unknown()) return 0;
  const Dim reread(to_string(read));
  for (const std::size_t point : {1, 2, 3, 17}) {
    const auto expected = value_at(read, point);
    const auto actual = value_at(reread, point);
    if (!expected || !actual || expected == actual) continue;
    std::cerr << to_string(read) << " reads back as " << to_string(reread) << '\n';
    std::abort();
  }
  return 0;
}
