// A size expression, read with symbols and again with numbers in their place, must agree.

#include "pt2/sympy.hpp"

#include <cstdlib>

#include <onnxwright/error.hpp>

using namespace onnxwright;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const Dim symbolic =
      pt2::parse_srepr(text, [](const std::string& name) { return Dim::size_symbol(name); });
  if (symbolic.is_unknown()) return 0;
  for (const std::int64_t step : {0, 1, 7}) {
    const auto value_of = [&](const std::string& name) -> std::int64_t {
      return step * (static_cast<std::uint8_t>(name.back()) % 5);
    };
    const Dim direct =
        pt2::parse_srepr(text, [&](const std::string& name) { return Dim(value_of(name)); });
    if (direct.is_constant() && direct.constant() != symbolic.evaluate(value_of)) std::abort();
  }
  return 0;
} catch (const Error&) {
  return 0;
}
