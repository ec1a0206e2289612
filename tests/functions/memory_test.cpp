#include <onnxwright/aten.hpp>
#include <onnxwright/aten/memory.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

struct Program {
  aten::Memory::Id view(aten::Memory::Id parent, const std::string& name, aten::Arguments rest) {
    rest.insert(rest.begin(), memory.read(parent));
    return memory.add_view(parent, {name, rest}, aten::call(g, name, rest)[0]);
  }

  Numbers result(aten::Memory::Id tensor) {
    return numbers(evaluate(g, memory.read(tensor), {{"x", counting({2, 3})}}));
  }

  GraphBuilder g{"memory"};
  aten::Memory memory;
  aten::Memory::Id base = memory.own(g.input("x", DType::Float32, {"rows", 3}));
};

}  // namespace

TEST_CASE_FIXTURE(Program, "a write through one view shows in another") {
  const auto flat = view(base, "aten::view", {{-1}});
  const auto column = view(view(base, "aten::t", {}), "aten::select.int", {0, 1});
  CHECK_FALSE(memory.has_been_written(flat));
  memory.write(column, memory.read(column) * 10);
  CHECK(memory.has_been_written(flat));
  CHECK(result(flat) == Numbers{0, 10, 2, 3, 40, 5});
}

TEST_CASE_FIXTURE(Program, "a view that has no inverse is written by position") {
  const auto strided = view(base, "aten::as_strided", {{2}, {4}, 1});
  memory.write(strided, -memory.read(strided));
  CHECK(result(base) == Numbers{0, -1, 2, 3, 4, -5});
}

TEST_CASE_FIXTURE(Program, "overlapping windows show a write in each place") {
  const auto windows = view(view(base, "aten::select.int", {0, 0}), "aten::unfold", {0, 2, 1});
  const auto first = view(windows, "aten::select.int", {0, 0});
  memory.write(first, memory.read(first) + 10);
  CHECK(result(windows) == Numbers{10, 11, 11, 2});
}
