#include <doctest/doctest.h>

#include <onnxwright/callback.hpp>

using onnxwright::Callback;

namespace {

int doubled(int number) { return 2 * number; }

}  // namespace

TEST_CASE("a callback takes a plain function, and may ignore a result") {
  CHECK(Callback<int(int)>(doubled)(4) == 8);
  int total = 0;
  const auto add = [&](int number) { return total += number; };
  const Callback<void(int)> ignoring(add);
  ignoring(3);
  CHECK(total == 3);
}
