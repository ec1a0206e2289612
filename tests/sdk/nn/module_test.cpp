#include <algorithm>
#include <thread>

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

struct Block : nn::Module {
  Block(nn::Module* parent, const std::string& name, double slope = 1)
      : Module(parent, name, "Block"), slope(slope) {}

  Value operator()(Value x) const {
    const Scope scope = enter(x);
    return dense(x) * slope + offset;
  }

  nn::Linear dense{this, "dense", 2, 2, {.bias = false}};
  nn::Parameter offset{this, "offset", {2}};
  double slope;
};

struct Stack : nn::Module {
  Stack() : Module(nullptr, "net", "Stack") {}

  nn::ModuleList<Block> blocks{this, "blocks", 2};
};

struct Data {
  const Tensor swap = floats({0, 1, 1, 0}, Sizes{2, 2});
  const StateDict checkpoint{{"net.blocks.0.dense.weight", swap},
                             {"net.blocks.0.offset", floats({10, 20})},
                             {"net.blocks.1.dense.weight", floats({2, 0, 0, 3}, Sizes{2, 2})},
                             {"net.blocks.1.offset", floats({1, 1})}};
  const NamedTensors feed{{"x", floats({1, 2}, Sizes{1, 2})}};
};

Value input(GraphBuilder& g) { return g.input("x", DType::Float32, {"batch", 2}); }

}  // namespace

TEST_CASE_FIXTURE(Data, "members name their parameters and scopes, and print as a tree") {
  Stack net;
  CHECK(net.named_modules().back().first == "net.blocks.1.dense");
  CHECK(net.named_parameters().size() == 4);
  CHECK(to_string(net.blocks[1]) ==
        "1: Block\n  offset: float32[2]\n  dense: Linear\n    weight: float32[2, 2]\n");
  net.load_state_dict(checkpoint);
  CHECK(net.state_dict() == checkpoint);

  GraphBuilder g("named");
  g.output("y", net.blocks[1](net.blocks[0](input(g))));
  const Model model = g.finish();
  CHECK(model.graph().nodes().front().scope() == Names{"net.blocks.0", "dense"});
  CHECK(initializer_names(model).back() == "net.blocks.1.dense.weight_transposed");
  CHECK(numbers(run(model, feed).at("y")) == Numbers{25, 64});
}

TEST_CASE_FIXTURE(Data, "data may come late, and finish names all that is missing") {
  Stack net;
  GraphBuilder g("late");
  g.output("y", net.blocks[0](input(g)));
  const std::string message = error_of([&] { g.finish(); });
  CHECK(message.contains("net.blocks.0.dense.weight: float32[2, 2]"));
  CHECK(message.contains("net.blocks.0.offset"));
  net.load_state_dict(checkpoint);
  CHECK(numbers(run(g.finish(), feed).at("y")) == Numbers{12, 21});
}

TEST_CASE_FIXTURE(
    Data,
    "a module is registered per graph, on use: in branches, threads and by its weights alone") {
  Stack net;
  net.load_state_dict(checkpoint);
  std::vector<Numbers> results(2);
  const auto build = [&](Numbers& result) {
    GraphBuilder g("shared");
    const Value x = input(g);
    CHECK_ERROR(op::Add(cast(x, DType::Int64), net.blocks[1].offset), "one type");
    const Value branch =
        cond(aten::sum(x) > 0, [&] { return net.blocks[0](x); }, [&] { return x; });
    g.output("y", op::MatMul(net.blocks[0](branch), net.blocks[1].dense.weight));
    result = numbers(Session(g.finish()).run(feed).at("y"));
  };
  std::thread other(build, std::ref(results[0]));
  build(results[1]);
  other.join();
  CHECK(results == std::vector<Numbers>(2, {62, 96}));

  GraphBuilder g("clash");
  const Stack twin;
  CHECK_ERROR(twin.blocks[0](net.blocks[0](input(g))), "two different weights");
}

TEST_CASE_FIXTURE(Data, "a load checks everything first, and can be loose or renamed") {
  Stack net;
  StateDict faulty = checkpoint;
  faulty.at("net.blocks.0.offset") = floats({1, 2, 3});
  faulty.erase("net.blocks.1.offset");
  faulty.emplace("extra", swap);
  const std::string message = error_of([&] { net.load_state_dict(faulty); });
  for (const char* part :
       {"cannot take float32[3]", "1.offset is missing", "extra is unexpected"}) {
    CHECK(message.contains(part));
  }
  CHECK_ERROR(net.load_state_dict(faulty, {.strict = false}), "cannot take");
  CHECK_ERROR(net.blocks[0].offset.set_data(integers({1, 2})), "cannot take int64[2]");
  CHECK(net.state_dict().empty());

  const nn::LoadReport report = net.load_state_dict(
      {{"h.0.offset", tensor_of(DType::BFloat16, {1, 2})}, {"h.7", swap}, {"skip", swap}},
      {.strict = false, .rename = [](const std::string& key) {
         return key == "skip" ? "" : "net.blocks" + key.substr(1);
       }});
  CHECK(report.missing.size() == 3);
  CHECK(report.unexpected == Names{"net.blocks.7"});
  CHECK(net.blocks[0].offset.data() == floats({1, 2}));
}

TEST_CASE_FIXTURE(Data, "tied weights are one initializer, and need one key") {
  nn::Module root(nullptr, "");
  nn::Embedding embedding(&root, "embedding", 2, 2);
  nn::Linear head(&root, "head", 2, 2, {.bias = false});
  head.weight.tie_to(embedding.weight);
  const Tensor table = floats({1, 2, 3, 4}, Sizes{2, 2});
  CHECK_ERROR(root.load_state_dict({{"embedding.weight", table}, {"head.weight", swap}}), "tied");
  root.load_state_dict({{"head.weight", table}});
  CHECK(root.state_dict() == StateDict{{"embedding.weight", table}});

  GraphBuilder g("tied");
  g.output("y", head(embedding(g.input("ids", DType::Int64, {"batch", "length"}))));
  const Model model = g.finish();
  CHECK(std::ranges::count_if(model.graph().initializers(), [](const ValueView& weight) {
          return weight.type().dtype() == DType::Float32;
        }) == 1);
  CHECK(numbers(run(model, {{"ids", integers({1}, Sizes{1, 1})}}).at("y")) == Numbers{11, 25});
}

TEST_CASE_FIXTURE(Data, "a cast leaves its exceptions, whose layers convert their input and back") {
  nn::Sequential net(nullptr, "");
  const auto& dense = net.add<nn::Linear>(2, 2, nn::LinearOptions{.bias = false});
  net.add([](Value x) { return aten::relu(x); });
  const auto& norm = net.add<nn::RMSNorm>(2);
  net.load_state_dict({{"0.weight", swap}, {"2.weight", floats({1, 0.1})}});
  for (const DType dtype : {DType::BFloat16, DType::Float16}) {
    net.cast_parameters(dtype,
                        [](const nn::Module& module) { return module.class_name() == "RMSNorm"; });
    CHECK(dense.weight.dtype() == dtype);
    CHECK(norm.weight->data() == floats({1, 0.1}));
    GraphBuilder g("cast");
    const Value y = net(cast(input(g), dtype));
    CHECK(y.dtype() == dtype);
    CHECK(numbers(evaluate(g, cast(y, DType::Float32), feed))[0] ==
          doctest::Approx(1.2649).epsilon(0.01));
  }
}

TEST_CASE("a Sequential that fails names its caller's line and adds nothing") {
  nn::Sequential net(nullptr, "net");
  net.add<nn::Linear>(2, 3);
  net.add<nn::Linear>(2, 3);
  GraphBuilder g("mismatched");
  CHECK_ERROR(net(input(g)), "in net/1, at module_test.cpp");
  CHECK(g.node_count() == 0);
}

TEST_CASE_FIXTURE(Data, "repeated layers call one function, and one that differs gets its own") {
  Stack net;
  net.load_state_dict(checkpoint);
  Block steep(nullptr, "steep", 2);
  steep.load_state_dict({{"steep.dense.weight", swap}, {"steep.offset", floats({0, 0})}});
  GraphBuilder g("functions");
  Value x = input(g);
  for (const Block& block : net.blocks) x = nn::call_as_function(block, x);
  CHECK(type_of(x) == "float32[batch, 2]");
  g.output("y", nn::call_as_function(steep, x));
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"Block", "Block", "Block_2"});
  CHECK(numbers(run(model, feed).at("y")) == Numbers{128, 50});
}

TEST_CASE("a cast that is refused changes no parameter") {
  nn::Module module(nullptr, "m", "M");
  const nn::Parameter wide(&module, "wide", {1});
  const nn::Parameter narrow(&module, "narrow", {1}, {.dtype = DType::Float8E5M2});
  CHECK_ERROR(module.cast_parameters(DType::Float16), "m.narrow");
  CHECK(wide.dtype() == DType::Float32);
}

TEST_CASE("a list has no module past its last") {
  const nn::ModuleList<nn::Linear> list(nullptr, "list", 1, 2, 2);
  CHECK_ERROR(list[1], "list has no module 1");
}
