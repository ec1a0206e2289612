// Random expressions, held against plain integer arithmetic at many points.
// ONNXWRIGHT_DIM_CASES sets how many each test tries.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <random>

#include <doctest/doctest.h>

#include <onnxwright/dim.hpp>

namespace onnxwright {
namespace {

constexpr int point_count = 24;
constexpr int size_symbol_count = 3;
constexpr std::string_view symbol_names = "abci";  // The last is an integer symbol.

// Keeps plain arithmetic exact in doubles, and the simplified forms far from overflow.
constexpr double max_magnitude = 1e6;

// An expression's value at each point; nothing where it divides by zero or grows too large.
using Values = std::array<std::optional<std::int64_t>, point_count>;

struct Sample {
  Dim dim;
  std::string text;  // The expression as it was built, fully parenthesised.
  Values values{};
};

struct Operation {
  const char* opening;
  const char* separator;
  Dim (*symbolic)(const Dim&, const Dim&);
  double (*plain)(double, double);
};

constexpr Operation operations[] = {
    {"(", " + ", operator+, [](double x, double y) { return x + y; }},
    {"(", " - ", operator-, [](double x, double y) { return x - y; }},
    {"(", " * ", operator*, [](double x, double y) { return x * y; }},
    {"(", " // ", operator/, [](double x, double y) { return std::floor(x / y); }},
    {"(", " % ", operator%, [](double x, double y) { return x - y * std::floor(x / y); }},
    {"ceiling(", " / ", ceil_divide, [](double x, double y) { return std::ceil(x / y); }},
    {"min(", ", ", min, [](double x, double y) { return std::min(x, y); }},
    {"max(", ", ", max, [](double x, double y) { return std::max(x, y); }},
};

class Sampler {
 public:
  explicit Sampler(int symbol_count) {
    for (int index = 0; index < symbol_count; ++index) {
      const std::string name(1, symbol_names[index]);
      const bool is_size = index < size_symbol_count;
      Sample symbol{is_size ? Dim::size_symbol(name) : Dim::integer_symbol(name), name};
      for (int point = 0; point < point_count; ++point) {
        const int reach = 1 + point * point / 12;
        symbol.values[point] = between(is_size ? 0 : -reach, reach);
      }
      symbols_.push_back(symbol);
    }
    remembered_ = symbols_[0];
  }

  Sample next() { return tree(between(1, 4)); }

  std::int64_t evaluate(const Dim& dim, int point) const {
    return dim.evaluate(
        [&](const std::string& name) { return *symbols_[symbol_names.find(name)].values[point]; });
  }

  void check_values(const Dim& dim, const Sample& expected) const {
    for (int point = 0; point < point_count; ++point) {
      if (!expected.values[point]) continue;
      INFO(expected.text, " became ", to_string(dim));
      REQUIRE_EQ(evaluate(dim, point), *expected.values[point]);
    }
  }

  int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

 private:
  Sample leaf() {
    if (between(0, 1) == 0) return symbols_[random_() % symbols_.size()];
    const int number = between(0, 1) == 0 ? between(0, 2) : between(-4, 8);
    Sample constant{number, "(" + std::to_string(number) + ")"};
    constant.values.fill(number);
    return constant;
  }

  Sample tree(int depth) {
    if (depth == 0 || between(0, 5) == 0) return leaf();
    // Repeated parts are what makes terms cancel.
    if (between(0, 5) == 0) return remembered_;
    Sample x = tree(depth - 1);
    const Sample y = tree(depth - 1);
    const Operation& operation = operations[random_() % std::size(operations)];
    if (y.dim == 0 && !std::isfinite(operation.plain(1, 0))) return x;

    Sample result{operation.symbolic(x.dim, y.dim),
                  operation.opening + x.text + operation.separator + y.text + ")"};
    for (int point = 0; point < point_count; ++point) {
      if (!x.values[point] || !y.values[point]) continue;
      const double value = operation.plain(*x.values[point], *y.values[point]);
      if (std::abs(value) < max_magnitude) result.values[point] = static_cast<std::int64_t>(value);
    }
    if (result.dim.is_unknown()) return x;
    if (depth <= 2 && result.text.size() < 40) remembered_ = result;
    return result;
  }

  std::mt19937 random_{1};  // NOLINT(bugprone-random-generator-seed): failures must repeat.
  std::vector<Sample> symbols_;
  Sample remembered_;
};

int case_count() {
  const char* requested = std::getenv("ONNXWRIGHT_DIM_CASES");
  return requested != nullptr ? std::stoi(requested) : 2000;
}

TEST_CASE("simplification keeps the value") {
  Sampler sampler(symbol_names.size());
  for (int left = case_count(); left > 0; --left) {
    const Sample sample = sampler.next();
    sampler.check_values(sample.dim, sample);
  }
}

TEST_CASE("substitution keeps the value") {
  Sampler sampler(symbol_names.size());
  for (int left = case_count(); left > 0; --left) {
    const Sample sample = sampler.next();
    // Going there and back again leaves the value, through two rounds of simplification.
    const Dim a = "a";
    const Dim b = "b";
    const Dim shift = sampler.between(-2, 2) * b + sampler.between(-3, 3);
    const auto moved = [&](const Dim& dim, const Dim& by) {
      return dim.substitute([&](const Dim& symbol) {
        return symbol == a ? b : symbol == b ? a : symbol.name() == "i" ? symbol + by : symbol;
      });
    };
    const bool defined = std::any_of(sample.values.begin(), sample.values.end(),
                                     [](const auto& value) { return value.has_value(); });
    if (!defined) continue;
    const Dim back = moved(moved(sample.dim, shift), -moved(shift, 0));
    if (!back.is_unknown()) sampler.check_values(back, sample);
  }
}

TEST_CASE("what is proved is true") {
  Sampler sampler(symbol_names.size());
  for (int left = case_count(); left > 0; --left) {
    const Sample x = sampler.next();
    const Sample y = sampler.next();
    const bool less = provably_less(x.dim, y.dim);
    const bool at_most = provably_at_most(x.dim, y.dim);
    const bool different = provably_different(x.dim, y.dim);
    INFO(to_string(x.dim), " against ", to_string(y.dim));
    for (int point = 0; point < point_count; ++point) {
      if (!x.values[point] || !y.values[point]) continue;
      if (less) REQUIRE_LT(*x.values[point], *y.values[point]);
      if (at_most) REQUIRE_LE(*x.values[point], *y.values[point]);
      if (different) REQUIRE_NE(*x.values[point], *y.values[point]);
    }
  }
}

TEST_CASE("printed text reads back as the same form, and source text as the same value") {
  Sampler sampler(size_symbol_count);
  for (int left = case_count(); left > 0; --left) {
    const Sample sample = sampler.next();
    const Dim reread = to_string(sample.dim);
    INFO(to_string(sample.dim), " read back as ", to_string(reread));
    CHECK(reread.same_form(sample.dim));
    if (const Dim parsed = sample.text; parsed != Dim::size_symbol(sample.text)) {
      sampler.check_values(parsed, sample);
    }
  }
}

}  // namespace
}  // namespace onnxwright
