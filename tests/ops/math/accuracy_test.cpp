// Each math function against the C library's long double one. The bounds are those of
// docs/accuracy.md; `ops_math_tests -s -tc='*accuracy*'` shows the errors measured.

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>
#include <random>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
using enum DType;

namespace {

using Real = long double;

constexpr int draws_per_range = 3000;

Numbers special_arguments() {
  Numbers arguments{NAN};
  for (const double x : {0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 20.0, 89.0, 710.0, 1e-45, 5e-324,
                         double{FLT_MIN}, double{FLT_MAX}, DBL_MIN, DBL_MAX, HUGE_VAL}) {
    arguments.insert(arguments.end(), {x, -x});
  }
  return arguments;
}

/// Every scale, the ranges where formulas change or overflow, and the neighbourhoods of zeros.
Numbers arguments_for(DType dtype, unsigned seed) {
  std::mt19937_64 random(seed);
  const auto uniform = [&](double limit) { return limit * (random() * 0x1p-63 - 1); };
  Numbers arguments = special_arguments();
  for (int i = 0; i < draws_per_range; ++i) {
    const double sign = i % 2 ? 1 : -1;
    const double scale = std::exp2(uniform(dtype == Float64 ? 1075 : 150));
    const double offset = uniform(1) * std::exp2(uniform(25) - 25);
    const double quarter_turns = std::round(std::exp2(13 + uniform(12.8)));
    arguments.insert(arguments.end(),
                     {sign * scale, uniform(1), uniform(4), uniform(30), uniform(110), uniform(760),
                      std::round(uniform(3)) + offset, std::round(uniform(20)) + offset,
                      sign * quarter_turns * std::numbers::pi / 2});
  }
  return numbers(tensor_of(dtype, arguments));
}

/// The gap between numbers of `dtype` at `x`.
Real ulp(Real x, DType dtype) {
  const int digits = dtype == Float64 ? 53 : dtype == Float32 ? 24 : dtype == Float16 ? 11 : 8;
  const int least = dtype == Float64 ? -1022 : dtype == Float16 ? -14 : -126;
  return std::ldexp(Real{1}, std::max(std::ilogb(x), least) - digits + 1);
}

/// The error in ulps of the exact result, or of `least_scale` if that is larger. It is infinite for
/// a wrong NaN, infinity or sign of zero.
double error_in_ulps(double result, Real exact, DType dtype, Real least_scale) {
  if (std::isnan(exact) || std::isnan(result)) {
    return std::isnan(exact) && std::isnan(result) ? 0 : INFINITY;
  }
  if (exact == 0 && (result != 0 || std::signbit(exact) != std::signbit(result))) return INFINITY;
  const double rounded = numbers(tensor_of(dtype, {static_cast<double>(exact)}))[0];
  if (std::isinf(rounded)) return result == rounded ? 0 : INFINITY;
  return static_cast<double>(std::abs(result - exact) /
                             ulp(std::max(std::abs(exact), least_scale), dtype));
}

struct Case {
  std::string_view name;
  Value (*build)(Value, Value);
  Real (*exact)(Real, Real);
  double float32_bound;
  double float64_bound;
  /// Where the float64 bound is on the absolute error: the result whose ulp is the least unit.
  Real (*least_scale)(Real x, Real exact) = nullptr;
};

#define FORMULA(call, exact)                                     \
  #call, [](Value x, [[maybe_unused]] Value y) { return call; }, \
      [](Real x, [[maybe_unused]] Real y) -> Real { return exact; }
#define STANDARD(call) FORMULA(call, std::call)

Real floored_remainder(Real x, Real y) {
  const Real truncated = std::fmod(x, y);
  return truncated != 0 && (truncated < 0) != (y < 0) ? truncated + y : truncated;
}

Real far_angles(Real x, Real) { return std::abs(x) < 1e8 ? 0 : 1; }
Real far_slopes(Real x, Real exact) { return far_angles(x, exact) * (1 + exact * exact); }
Real left_of_zero(Real x, Real) { return x < 0 ? 16 : 0; }

constexpr Case cases[] = {
    {STANDARD(sin(x)), 3, 4, far_angles},
    {STANDARD(cos(x)), 3, 5, far_angles},
    {STANDARD(tan(x)), 4, 7, far_slopes},
    {STANDARD(asin(x)), 5, 4},
    {STANDARD(acos(x)), 5, 4},
    {STANDARD(atan(x)), 4, 3},
    {STANDARD(atan2(x, y)), 4, 3},
    {STANDARD(sinh(x)), 3, 5},
    {STANDARD(cosh(x)), 3, 5},
    {STANDARD(tanh(x)), 6, 9},
    {FORMULA(sigmoid(x), 1 / (1 + std::exp(-x))), 3, 4},
    {STANDARD(exp(x)), 1, 2},
    {STANDARD(expm1(x)), 5, 4},
    {STANDARD(log(x)), 4, 2},
    {STANDARD(log2(x)), 5, 3},
    {STANDARD(log10(x)), 5, 4},
    {STANDARD(log1p(x)), 6, 4},
    {STANDARD(erf(x)), 2, 4},
    {STANDARD(erfc(x)), 1, 8},
    {STANDARD(lgamma(x)), 1, 10, left_of_zero},
    {STANDARD(sqrt(x)), 0.501, 0.501},
    {FORMULA(rsqrt(x), 1 / std::sqrt(x)), 1.5, 1.5},
    {STANDARD(pow(x, y)), 1, 1},
    {STANDARD(pow(x, 3)), 2, 2},
    {STANDARD(abs(x)), 0, 0},
    {STANDARD(ceil(x)), 0, 0},
    {STANDARD(floor(x)), 0, 0},
    {FORMULA(round(x), std::nearbyint(x)), 0, 0},
    {STANDARD(trunc(x)), 0, 0},
    {FORMULA(frac(x), x - std::trunc(x)), 0, 0},
    {STANDARD(fmod(x, y)), 0, 0},
    {FORMULA(remainder(x, y), floored_remainder(x, y)), 0.501, 0.501},
};

struct Arguments {
  Numbers x;
  Numbers y;
};

/// Unrelated draws, and every pair of special values.
Arguments pairs_for(DType dtype) {
  Arguments pairs{arguments_for(dtype, 1), arguments_for(dtype, 2)};
  // Draws of each range then meet those of all others.
  std::ranges::shuffle(pairs.y, std::mt19937(3));  // NOLINT(bugprone-random-generator-seed)
  const Numbers specials = numbers(tensor_of(dtype, special_arguments()));
  for (const double x : specials) {
    pairs.x.insert(pairs.x.end(), specials.size(), x);
    pairs.y.insert(pairs.y.end(), specials.begin(), specials.end());
  }
  return pairs;
}

void check_bound(const Case& test, DType dtype, const Arguments& arguments, double bound) {
  GraphBuilder g("g");
  const Value x = g.input("x", dtype, {"n"});
  const Tensor result =
      evaluate(g, test.build(x, g.input("y", dtype, {"n"})),
               {{"x", tensor_of(dtype, arguments.x)}, {"y", tensor_of(dtype, arguments.y)}});
  REQUIRE(result.dtype() == dtype);
  const Numbers results = numbers(result);
  Numbers errors;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Real exact = test.exact(arguments.x[i], arguments.y[i]);
    const Real scale =
        dtype == Float64 && test.least_scale ? test.least_scale(arguments.x[i], exact) : 0;
    errors.push_back(error_in_ulps(results[i], exact, dtype, scale));
  }
  const auto worst = std::ranges::max_element(errors) - errors.begin();
  INFO(test.name, " in ", to_string(dtype), " at x = ", to_string(Scalar(arguments.x[worst])),
       ", y = ", arguments.y[worst], " gives ", results[worst]);
  CHECK(errors[worst] <= bound);
}

}  // namespace

TEST_CASE("accuracy in float32 and float64") {
  for (const DType dtype : {Float32, Float64}) {
    const Arguments arguments = pairs_for(dtype);
    for (const Case& test : cases) {
      check_bound(test, dtype, arguments,
                  dtype == Float32 ? test.float32_bound : test.float64_bound);
    }
  }
}

TEST_CASE("accuracy in the 16-bit floats, which round once") {
  for (const DType dtype : {Float16, BFloat16}) {
    const Arguments arguments = pairs_for(dtype);
    for (const Case& test : cases) check_bound(test, dtype, arguments, 0.51);
  }
}
