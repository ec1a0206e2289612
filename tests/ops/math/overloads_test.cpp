// Ordinary C++ means the same beside `using namespace onnxwright`.

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <sstream>

#include "support/models.hpp"

using namespace onnxwright;

TEST_CASE("numbers, streams and containers keep their own overloads") {
  CHECK(abs(-3) == 3);
  CHECK(sqrt(4.0) == 2);
  CHECK(pow(2, 3) == 8);
  CHECK(fmod(7, 4) == 3);
  CHECK(remainder(7, 4) == -1);
  CHECK(atan2(0, 1) == 0);
  CHECK(round(2.5) == 3);
  static_assert(std::same_as<decltype(rand()), int>);

  const bool flag = false;
  CHECK(!flag);
  std::ostringstream text;
  text << "text" << 1 << std::string("!") + "?";
  CHECK(text.str() == "text1!?");
  CHECK(text.str() != "other");
  CHECK((std::ios::in | std::ios::out) != std::ios::in);
  CHECK(std::filesystem::path("a") / "b" == "a/b");
  CHECK(std::vector{1, 2} < std::vector{1, 3});
  CHECK(testing::floats({1}) != testing::floats({2}));
}

TEST_CASE("arithmetic on Dims stays symbolic") {
  const Dim n = "n";
  CHECK(to_string(min(n, 2)) == "min(2, n)");
  CHECK(max(n, n) == n);
  CHECK(max(2, 3) == Dim(3));
  CHECK(n != 2);
  CHECK(-n + 2 * n % 2 == 0 - n);
}

TEST_CASE("values and numbers find their overloads beside std's") {
  using namespace std;
  CHECK(min(2, 3) == 2);
  CHECK(!isnan(1.0F));
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {"n"});
  const Value y = max(min(x, -x), x, NaNs::Ignore) + min(1, x) + max(x, x.size(0)) + pow(2, abs(x));
  CHECK(testing::numbers(testing::evaluate(g, y, {{"x", testing::floats({3})}}))[0] == 15);
}
