// Which overload of the typed operators a C++ call reaches.

#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("braces mean a list where another overload takes a number") {
  GraphBuilder g("braces");
  const Value x = g.input("x", DType::Float32, {6, 1});
  CHECK(type_of(aten::vsplit(x, 2)[0]) == "float32[3, 1]");
  CHECK(type_of(aten::tensor_split(x, {2})[0]) == "float32[2, 1]");
  CHECK(type_of(aten::split(x, {2, 4})[1]) == "float32[4, 1]");
  CHECK(type_of(aten::split(x, {x.size(0) - 1, 1})[0]) == "float32[5, 1]");
  CHECK(type_of(aten::count_nonzero(x, {0})) == "int64[1]");
  CHECK(numbers(evaluate(g, aten::vsplit(x, {2})[0], {{"x", counting({6, 1})}})) == Numbers{0, 1});
}

TEST_CASE("empty braces are an empty list, not axis 0 or a dtype") {
  GraphBuilder g("empty");
  const Value x = g.input("x", DType::Float32, {1});
  CHECK(type_of(aten::squeeze(x, {})) == "float32[1]");
  CHECK(type_of(aten::view(x, {})) == "float32[]");
}

TEST_CASE("upsampling takes a braced size beside an absent scale") {
  GraphBuilder g("upsampling");
  const Value x = g.input("x", DType::Float32, {1, 1, 2, 2});
  CHECK(type_of(aten::upsample_nearest2d(x, {3, 5}, none)) == "float32[1, 1, 3, 5]");
  const Value mean = aten::upsample_bilinear2d(x, {1, 1}, false, none);
  CHECK(numbers(evaluate(g, mean, {{"x", counting({1, 1, 2, 2})}})) == Numbers{1.5});
}
