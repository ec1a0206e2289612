#include <onnxwright/aten.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE("a lowering is reached by its typed name") {
  GraphBuilder g("roll");
  const Value x = g.input("x", DType::Float32, {"n"});
  CHECK(numbers(evaluate(g, aten::roll(x, {7}, {-1}), {{"x", counting({3})}})) == Numbers{2, 0, 1});
}
