#include <limits>

#include <onnxwright/dim.hpp>

#include "support/errors.hpp"

namespace onnxwright {

static doctest::String toString(const Dim& dim) { return to_string(dim).c_str(); }

namespace {

constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();

struct Symbols {
  const Dim a = "a";
  const Dim b = "b";
  const Dim m = "m";
  const Dim n = "n";
  const Dim i = Dim::integer_symbol("i");
};

TEST_CASE("constants follow Python, and throw where it would leave 64 bits") {
  CHECK_EQ(Dim(-7) / 2, -4);
  CHECK_EQ(Dim(-7) % 2, 1);
  CHECK_EQ(Dim(7) % -2, -1);
  CHECK_EQ(Dim(lowest) % -1, 0);
  CHECK_EQ(ceil_divide(7, 2), 4);
  CHECK_EQ(ceil_divide(lowest, 2), lowest / 2);
  CHECK_EQ(product({}), 1);
  CHECK_ERROR(Dim(highest) + 1, "overflows");
  CHECK_ERROR(Dim(highest) * 2, "overflows");
  CHECK_ERROR(-Dim(lowest), "overflows");
  CHECK_ERROR(Dim(lowest) / -1, "overflows");
  CHECK_ERROR(Dim("n") / 0, "division by zero");
  CHECK_ERROR(Dim("n") % 0, "division by zero");
  CHECK_ERROR(Dim("n").constant(), "expected a constant, got n");
  CHECK_ERROR(Dim(3).name(), "expected a symbol, got 3");
}

TEST_CASE_FIXTURE(Symbols, "an unknown equals nothing and spreads") {
  const Dim unknown = Dim::unknown();
  CHECK_NE(unknown, unknown);
  CHECK(unknown.same_form(Dim("")));
  for (const Dim& result : {unknown + 1, unknown * 0, n / unknown, unknown % 1, min(unknown, n)}) {
    CHECK(result.is_unknown());
  }
  CHECK_FALSE(provably_at_most(unknown, highest));
  CHECK_FALSE(provably_different(unknown, 1));
  CHECK_ERROR(unknown.evaluate([](const std::string&) { return 1; }), "unknown");
}

TEST_CASE_FIXTURE(Symbols, "polynomials have one form") {
  CHECK_EQ((a + b) * (a - b), a * a - b * b);
  CHECK_EQ((b + a).hash(), (a + b).hash());
  CHECK_EQ(n + 1 - n, 1);
  CHECK_NE(Dim("i"), i);
  const Dim sum = 3 + n * n * 2;
  REQUIRE(sum.kind() == Dim::Kind::Sum);
  CHECK_EQ(to_string(Shape(sum.operands().begin(), sum.operands().end())), "[2*n*n, 3]");
  CHECK_EQ(sum.operands()[0].operands().size(), 3);
  CHECK_EQ(to_string((n * a + n / b).symbols()), "[a, b, n]");
}

TEST_CASE_FIXTURE(Symbols, "division cancels and takes out multiples") {
  CHECK_EQ(8 * a * b / (2 * a * b), 4);
  CHECK_EQ((a * n + b * n) / n, a + b);
  CHECK_EQ((a + b) * n / (a + b), n);
  CHECK_EQ((a + b) * n / (2 * a + 2 * b), n / 2);
  CHECK_EQ((2 * n + 3) / 2, n + 1);
  CHECK_EQ((n - 3) / 2 + 1, (n - 1) / 2);
  CHECK_EQ((6 * n + 5) / 4, (3 * n + 2) / 2);
  CHECK_EQ(n / 2 / 2, n / 4);
  CHECK_EQ(n / a / b, n / (a * b));
  CHECK_EQ(ceil_divide(n, 4), (n + 3) / 4);
  CHECK_EQ(ceil_divide(n, m), (n + m - 1) / m);
  CHECK_EQ(ceil_divide(n, highest).evaluate([](const std::string&) { return 5; }), 1);
  Dim size = n;
  for (int layer = 0; layer < 5; ++layer) size = (size + 2 - 3) / 2 + 1;
  CHECK_EQ(size, (n + 31) / 32);
}

TEST_CASE_FIXTURE(Symbols, "remainders and quotients recombine") {
  CHECK_EQ(4 * (n / 4) + n % 4, n);
  CHECK_EQ(m * (i / m) + i % m, i);
  CHECK_EQ(n - n / 4 * 4, n % 4);
  CHECK_EQ(n / 2 + (n + 1) / 2, n);
  CHECK_EQ(n % 4 % 2, n % 2);
  CHECK_EQ(n % 2 % 4, n % 2);
  CHECK_EQ(n % m / m, 0);
  CHECK_EQ((4 * n + 3) % 2, 1);
  CHECK_EQ(n + (8 - n % 8) % 8, ceil_divide(n, 8) * 8);
}

TEST_CASE_FIXTURE(Symbols, "the minima and maxima of slices simplify") {
  CHECK_EQ(min(min(a, b), n), min(a, min(n, b)));
  CHECK_EQ(min(n, highest), n);
  CHECK_EQ(min(a + b, highest), a + b);
  CHECK_EQ(max(a + b + lowest, 0), 0);
  CHECK_EQ(max(0, min(8, n)), min(8, n));
  CHECK_EQ(max(n - min(1, n), 0), max(n - 1, 0));
  CHECK_EQ(n - min(1, n), max(n - 1, 0));
  CHECK_EQ(n - max(n - 3, 0), min(3, n));
  CHECK_EQ(min(1, n) + max(n - 1, 0), n);
  CHECK_EQ(a * min(1, n) + a * max(n - 1, 0), a * n);
  CHECK_EQ(max(max(n - 1, 0) - min(1, n), 0), max(n - 2, 0));
  CHECK_EQ(max(n - n / 2, 0), n - n / 2);
  CHECK_EQ(min(n / 2, n), n / 2);
  CHECK_EQ(min(a + 1, b + 1), min(a, b) + 1);
  CHECK_EQ(min(a, b) + max(a, b), a + b);
  CHECK_NE(max(i, 0), i);
  CHECK_EQ(max(i, -highest).evaluate([](const std::string&) { return 5; }), 5);
  CHECK(max(lowest * min(i, n), m).kind() == Dim::Kind::Max);
}

TEST_CASE_FIXTURE(Symbols, "proofs hold for all values, 0 and 1 included") {
  CHECK(provably_less(n, n + m + 1));
  CHECK(provably_less(i % n, n));
  CHECK(provably_at_most(n / m, n));
  CHECK(provably_at_most(n / m * m, n));
  CHECK(provably_at_most(n / 3, n / 2));
  CHECK(provably_at_most(n, ceil_divide(n, 8) * 8));
  CHECK(provably_at_most(a * min(2, n), a * min(8, n)));
  CHECK(provably_different(2 * n, 3));
  CHECK(provably_different(2 * i + 1, 4 * m));
  CHECK_FALSE(provably_less(0, n));
  CHECK_FALSE(provably_less(n / 2, n));
  CHECK_FALSE(provably_at_most(n, n * m));
  CHECK_FALSE(provably_at_most(i / 2, i));
  CHECK_FALSE(provably_at_most(n, highest - m));
  CHECK_FALSE(provably_different(n, m));
}

TEST_CASE_FIXTURE(Symbols, "substitution is simultaneous and asks once for each symbol") {
  int questions = 0;
  const Dim swapped = (a * a - b / n).substitute([&](const Dim& symbol) -> std::optional<Dim> {
    ++questions;
    if (symbol == n) return std::nullopt;
    return symbol == a ? b : a;
  });
  CHECK_EQ(swapped, b * b - a / n);
  CHECK_EQ(questions, 3);
  CHECK_ERROR((a / b).evaluate([](const std::string&) { return 0; }), "division by zero");
  CHECK_ERROR((a + b).evaluate([](const std::string&) { return highest; }), "overflows");
}

TEST_CASE_FIXTURE(Symbols, "what passes a limit is unknown") {
  CHECK((n * highest * 2).is_unknown());
  CHECK((n + highest + 1).is_unknown());
  Shape sums;
  Dim doubling = n;
  Dim nested = n;
  Dim largest = n;
  for (int step = 0; step < 100; ++step) {
    const Dim fresh = "s" + std::to_string(step);
    sums.push_back(fresh + 1);
    doubling = doubling / a + doubling % b;
    nested = (nested + fresh) / 3;
    largest = max(largest, fresh);
  }
  for (const Dim& dim : {product(sums), doubling, nested, largest}) CHECK(dim.is_unknown());
}

TEST_CASE_FIXTURE(Symbols, "printed text is Python and reads back") {
  const std::pair<Dim, std::string> cases[] = {
      {b + a, "a + b"},
      {b * 2 * a, "2*a*b"},
      {n - 1, "n - 1"},
      {8 - n, "8 - n"},
      {-n - 1, "-n - 1"},
      {(n + 1) / 2, "(n + 1)//2"},
      {n / 2 * 3, "3*(n//2)"},
      {-(n / 2), "-(n//2)"},
      {m - 2 * n / 3, "m - 2*n//3"},
      {n % (a * b), "n%(a*b)"},
      {min(n, 8), "min(8, n)"},
      {a * max(n - 1, 0), "a*max(0, n - 1)"},
      {n + lowest, "n + -9223372036854775808"},
      {Dim("it's big") * 2, R"(2*Symbol('it\'s big'))"},
      {Dim::size_symbol("n+1"), "Symbol('n+1')"},
  };
  for (const auto& [dim, text] : cases) {
    CHECK_EQ(to_string(dim), text);
    CHECK_EQ(Dim(text), dim);
  }
  CHECK_EQ(to_string(Shape{n, 2, Dim::unknown(), "batch size"}), "[n, 2, ?, batch size]");
}

TEST_CASE_FIXTURE(Symbols, "the parser reads Python and sympy") {
  CHECK_EQ(Dim("n-1"), n - 1);
  CHECK_EQ(Dim("-n**2"), -(n * n));
  CHECK_EQ(Dim("-n//2"), (-n) / 2);
  CHECK_EQ(Dim("2*n//3%5"), 2 * n / 3 % 5);
  CHECK_EQ(Dim("Max(1, a, b) + Mod(n, 4)"), max(1, max(a, b)) + n % 4);
  CHECK_EQ(Dim("floor(n/2 - 1/2) + 1"), (n + 1) / 2);
  CHECK_EQ(Dim("ceiling(a/b)"), ceil_divide(a, b));
  CHECK_EQ(Dim("CeilToInt(IntTrueDiv(n, 3)) - FloorDiv(a, 2)"), ceil_divide(n, 3) - a / 2);
  CHECK_EQ(Dim("Abs(a - b)"), max(a - b, b - a));
  CHECK_EQ(Dim("2*größe"), 2 * Dim::size_symbol("größe"));
}

void check_is_one_symbol(const std::string& text) {
  const Dim symbol = text;
  CHECK_EQ(symbol, Dim::size_symbol(text));
  CHECK_EQ(to_string(symbol), text);
  CHECK_EQ(Dim(to_string(symbol + 1)), symbol + 1);
}

TEST_CASE("any other text is one symbol") {
  for (const char* name : {"batch size", "batch-size", "?", " ", "a\\\n"})
    check_is_one_symbol(name);
  for (const char* broken : {"007", "min()", "(n", "n +", "Symbol('"}) check_is_one_symbol(broken);
  for (const char* inexact : {"a/b", "1.5", "f(n)", "n**m", "n**-1", "n//0", "floor(1/(n/0))"}) {
    check_is_one_symbol(inexact);
  }
  check_is_one_symbol("99999999999999999999");
  check_is_one_symbol("((n**16)**16)**16");
  check_is_one_symbol(std::string(5000, '(') + "n" + std::string(5000, ')'));
  check_is_one_symbol(std::string(5000, '-') + "n");
  std::string long_sum = "n";
  for (int term = 0; term < 5000; ++term) long_sum += "+n";
  check_is_one_symbol(long_sum);
}

}  // namespace
}  // namespace onnxwright
