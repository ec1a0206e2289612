// `./dev threads` runs these under TSan. In each, the threads are the first to use what they share,
// so that they also meet in whatever is made on first use.

#include <future>
#include <latch>

#include <doctest/doctest.h>

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>
#include <onnxwright/onnxwright.hpp>

#include "support/temporary_folder.hpp"

using namespace onnxwright;

namespace {

constexpr int thread_count = 4;

/// Runs `work` on several threads at once and then alone, and expects one result from all.
void check_same_at_once(const std::function<std::string()>& work) {
  std::latch start(thread_count);
  std::vector<std::future<std::string>> runs(thread_count);
  for (auto& run : runs) {
    run = std::async(std::launch::async, [&] {
      start.arrive_and_wait();
      return work();
    });
  }
  for (const auto& run : runs) run.wait();
  const std::string alone = work();
  CHECK_FALSE(alone.empty());
  for (auto& run : runs) CHECK((run.get() == alone));
}

Tensor ramp(const Sizes& shape) {
  std::vector<Scalar> elements(product(Shape(shape.begin(), shape.end())).constant(), 0);
  for (int next = 0; Scalar& element : elements) element = next++;
  return Tensor::from_scalars(DType::Float32, shape, elements);
}

struct Block : nn::Module {
  Block() : Module(nullptr, "block", "Block") {
    for (const auto& [key, parameter] : named_parameters()) {
      parameter->set_data(ramp(parameter->shape()).cast(DType::Float16));
    }
  }

  Value operator()(Value x) const {
    const Scope scope = enter(x);
    return x + down(aten::gelu(up(x)));
  }

  nn::Linear up{this, "up", 16, 32};
  nn::Linear down{this, "down", 32, 16};
};

Value input(GraphBuilder& g) { return g.input("x", DType::Float32, {"batch", 16}); }

}  // namespace

TEST_CASE("threads share the built-in lowerings") {
  check_same_at_once([] {
    GraphBuilder g("lowerings");
    const Value x = input(g);
    g.output("typed", aten::roll(aten::gelu(x), {7}, {-1}));
    g.output("named", aten::call(g, "aten::div", {x, 2}, {{"rounding_mode", "floor"}})[0]);
    g.output("in_place", aten::call(g, "aten::add_", {x, 1})[0]);
    g.output("function", g.call(aten::as_function("aten::silu", {x}), {x})[0]);
    return g.finish().serialize();
  });
}

TEST_CASE("threads share a table of the user's") {
  aten::Table table;
  table.add("mine::square(Tensor self) -> Tensor", [](Value self) { return self * self; });
  check_same_at_once([&] {
    GraphBuilder g("own");
    g.output("y", table.call(g, "aten::tanh", {table.call(g, "mine::square", {input(g)})[0]})[0]);
    return g.finish().serialize() + std::to_string(table.overloads().size());
  });
}

TEST_CASE("threads share a function") {
  const Function inner = build_function(
      {.domain = "test", .name = "Inner", .inputs = {"x"}, .attributes = {{"alpha", 0.5}}},
      [](GraphBuilder& f, Value x) {
        return op::LeakyRelu(op::Add(x, 0.1), {.alpha = f.attribute("alpha")});
      });
  const Function outer =
      build_function({.domain = "test", .name = "Outer", .inputs = {"x"}},
                     [&](GraphBuilder& f, Value x) { return f.call(inner, {x})[0]; });
  check_same_at_once([&] {
    GraphBuilder g("caller");
    const Value x = input(g);
    g.output("called", g.call(outer, {x})[0]);
    g.output("inlined", g.call_inline(inner, {x}, {{"alpha", 0.25}})[0]);
    g.output("looped", for_loop(g.input("steps", DType::Int64, {}), x,
                                [&](Value, Value total) { return g.call(inner, {total})[0]; }));
    return g.finish().serialize() + outer.serialize();
  });
}

TEST_CASE("threads share a module") {
  const Block block;
  check_same_at_once([&] {
    GraphBuilder g("module");
    g.output("y", nn::call_as_function(block, block(input(g))));
    return g.finish().serialize() + to_string(block);
  });
}

TEST_CASE("threads share lazy tensors") {
  const Tensor half = ramp({16, 16}).transpose().cast(DType::Float16);
  const Tensor joined = Tensor::concat({half, half.slice(1, 0, 8)}, 1).cast(DType::Float32);
  check_same_at_once([&] {
    GraphBuilder g("tensors");
    g.output("y", op::MatMul(input(g), g.initializer("weight", joined)) + joined.at(17));
    return g.finish().serialize() + std::to_string(joined.data<float>()[1]) +
           std::to_string(half.hash());
  });
}

TEST_CASE("threads share sizes") {
  const Dim rows = Dim("past") + Dim("seq");
  const Dim columns = 2 * ((Dim("width") + 1) / 2);
  check_same_at_once([&] {
    GraphBuilder g("sizes");
    const Value past = g.input("past", DType::Float32, {"past", "width"});
    const Value x = g.input("x", DType::Float32, {"seq", "width"});
    g.output("y", reshape(op::Concat({past, x}, {.axis = 0}), {rows, -1}));
    g.output("count", g.value(rows * columns));
    return g.finish().serialize() + to_string(max(rows, columns));
  });
}

TEST_CASE("threads share a model, and save and load it") {
  const Block block;
  GraphBuilder original("original");
  original.output("y", block(input(original)));
  const Model model = original.finish();
  check_same_at_once([&] {
    const TemporaryFolder folder;
    model.save(folder / "model.onnx", {.weights = Weights::External});
    GraphBuilder g("composed");
    g.output("y", g.call_inline(model,
                                g.call_inline(Model::load(folder / "model.onnx"), {input(g)}))[0]);
    return g.finish().serialize() + model.at_opset(23).serialize();
  });
}
