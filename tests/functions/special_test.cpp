// The expected numbers are mpmath's, to 14 digits.

#include <cmath>
#include <limits>

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

bool agrees(double got, double expected) {
  if (std::isnan(expected)) return std::isnan(got);
  if (std::isinf(expected)) return got == expected;
  return std::abs(got - expected) <= 1e-11 * std::abs(expected);
}

void check(Callback<Value(Value)> function, const Numbers& points, const Numbers& expected) {
  GraphBuilder g("special");
  const Value result = function(g.input("x", DType::Float64, {"n"}));
  CHECK(type_of(result) == "float64[n]");
  const Numbers got = numbers(evaluate(g, result, {{"x", tensor_of(DType::Float64, points)}}));
  REQUIRE(got.size() == expected.size());
  for (std::size_t i = 0; i < got.size(); ++i) {
    INFO("at ", points[i], " got ", got[i], ", expected ", expected[i]);
    CHECK(agrees(got[i], expected[i]));
  }
}

}  // namespace

TEST_CASE("Bessel and Airy functions are accurate on both sides of each change of method") {
  check([](Value x) { return aten::special_bessel_j0(x); }, {-4.9, 5.1, 300},
        {-0.20973832758533, -0.1443347470605, -0.033298554876306});
  check([](Value x) { return aten::special_bessel_j1(x); }, {4.9, -5.1, 300},
        {-0.31469467101519, 0.33709720201823, -0.0318874313775});
  check([](Value x) { return aten::special_bessel_y0(x); }, {1e-09, 4.9, 5.1},
        {-13.266645074938, -0.29205459424401, -0.32160244912486});
  check([](Value x) { return aten::special_bessel_y1(x); }, {1e-09, 4.9, 5.1},
        {-636619772.36758, 0.18124669204505, 0.1137364419775});
  check([](Value x) { return aten::i0(x); }, {17.9, -18.1, 700},
        {5642579.5600484, 6853118.776963, 1.5295933476719e+302});
  check([](Value x) { return aten::special_i1e(x); }, {17.9, -18.1, 1000000.0},
        {0.09228213676452, -0.091793396834776, 0.00039894213079803});
  check([](Value x) { return aten::special_modified_bessel_k0(x); }, {1.9, 2.1, 600},
        {0.12884597927605, 0.10078374088997, 1.3558285309949e-262});
  check([](Value x) { return aten::special_scaled_modified_bessel_k1(x); }, {1.9, 2.1, 1000000.0},
        {1.0674709298146, 1.0023680527406, 0.0012533146073082});
  check([](Value x) { return aten::special_airy_ai(x); }, {-3.9, -3.8, 2, 2.1, 50},
        {-0.14741990564074, -0.21885597561886, 0.034924130423274, 0.029952602115867,
         4.5849417240748e-104});
}

TEST_CASE("the gamma function's relatives are accurate for negative and for large arguments") {
  check([](Value x) { return aten::digamma(x); }, {-200.25, 1e-09, 3, 1000000000.0},
        {8.4436540403101, -1000000000.5772, 0.92278433509847, 20.723265836446});
  check([](Value x) { return aten::polygamma(1, x); }, {-2.25, 1, 1000000000.0},
        {19.379410511869, 1.6449340668482, 1.0000000005e-9});
  check([](Value x) { return aten::polygamma(4, x); }, {-20.25, 0.5, 1000.0},
        {24481.57475052, -771.47424982667, -6.012009999993e-12});
  check([](Value x) { return aten::special_zeta(x, 1); }, {1.001, 2, 30},
        {1000.577288476, 1.6449340668482, 1.0000000009313});
  check([](Value x) { return aten::igamma(x, x); }, {0.01, 3, 499, 10000.0},
        {0.96034742352151, 0.57680991887316, 0.50595310238391, 0.50132980833996});
  check([](Value x) { return aten::igammac(x, x + 100); }, {0.5, 20, 10000.0},
        {1.2636074253515e-45, 2.3882580056812e-30, 0.15865124955282});
}

TEST_CASE("the normal distribution keeps its digits in the tails") {
  check([](Value x) { return aten::erfinv(x); }, {1e-20, -0.5, 0.999999999},
        {8.8622692545276e-21, -0.47693627620447, 4.3200053881054});
  check([](Value x) { return aten::special_ndtri(x); }, {1e-300, 1e-05, 0.25},
        {-37.047096299361, -4.2648907939228, -0.67448975019608});
  check([](Value x) { return aten::special_log_ndtr(x); }, {-1000.0, -1, 20},
        {-500007.82669481, -1.8410216450093, -2.7536241186062e-89});
  check([](Value x) { return aten::special_erfcx(x); }, {-5, 11.9, 12.1, 10000.0},
        {144009798674.66, 0.047245232484088, 0.046469607339835, 5.6418958072681e-5});
}

TEST_CASE("poles and infinite arguments give what they give in PyTorch") {
  check([](Value x) { return aten::digamma(x); }, {0.0, -0.0, -2},
        {-infinity, infinity, not_a_number});
  check([](Value x) { return aten::erfinv(x); }, {-1, 1, 2}, {-infinity, infinity, not_a_number});
  check([](Value x) { return aten::special_bessel_y1(x); }, {0, -1}, {-infinity, not_a_number});
  check([](Value x) { return aten::special_zeta(x, 2); }, {1, infinity}, {infinity, not_a_number});
}

TEST_CASE("each element of a polynomial has its own degree") {
  check([](Value x) { return aten::special_chebyshev_polynomial_t(2, x); },
        {-1, -0.5, 1, 2.9, 5, infinity, not_a_number}, {0, 1, 2, 7, 362, 0, 0});
  check([](Value x) { return aten::special_hermite_polynomial_h(1, x); }, {3, 513},
        {-4, not_a_number});
  check([](Value x) { return aten::special_legendre_polynomial_p(x, 2); }, {0, 3}, {-0.5, 13});
  check([](Value x) { return aten::special_laguerre_polynomial_l(x, x); }, {}, {});
}
