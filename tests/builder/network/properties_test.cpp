// Random windows and scales, with each stated size held against ONNX Runtime's.

#include <algorithm>
#include <random>

#include "bench.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

class Dice {
 public:
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % (high - low + 1));
  }

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[between(0, std::ssize(choices) - 1)];
  }

 private:
  std::mt19937 engine_{1};  // NOLINT(*-msc32-c, *-msc51-cpp, *-random-generator-seed)
};

/// A window over two axes, with pads that ONNX Runtime accepts.
struct Window {
  Window(Dice& dice, bool may_dilate)
      : auto_pad(dice.one_of({"NOTSET", "NOTSET", "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"})) {
    for (std::size_t i = 0; i < 2; ++i) {
      kernel[i] = dice.between(1, 4);
      strides[i] = dice.between(1, 4);
      dilations[i] = may_dilate && !auto_pad.starts_with("SAME") ? dice.one_of({1, 1, 2}) : 1;
      if (auto_pad != "NOTSET") continue;
      pads[i] = dice.between(0, kernel[i] - 1);
      pads[i + 2] = dice.between(0, kernel[i] - 1);
    }
  }

  Attributes attributes() const {
    Attributes all{{"kernel_shape", kernel}, {"strides", strides}};
    if (dilations != Sizes{1, 1}) all.push_back({"dilations", dilations});
    all.push_back(auto_pad == "NOTSET" ? Attribute{"pads", pads} : Attribute{"auto_pad", auto_pad});
    return all;
  }

  std::string describe() const {
    const auto text = [](const Sizes& sizes) {
      return to_string(Shape(sizes.begin(), sizes.end()));
    };
    return "kernel " + text(kernel) + ", strides " + text(strides) + ", dilations " +
           text(dilations) + ", pads " + text(pads) + ", " + auto_pad;
  }

  std::string auto_pad;
  Sizes kernel{0, 0};
  Sizes strides{0, 0};
  Sizes dilations{0, 0};
  Sizes pads{0, 0, 0, 0};
};

using Body = Callback<Values(GraphBuilder&, Value image)>;

/// Holds what `body` states for symbolic sizes against runs at many sizes, and then at one fixed
/// size. Sizes that ONNX Runtime refuses are not legal.
void hold_sizes(Dice& dice, int opset, std::int64_t smallest, Body body) {
  Bench bench(opset);
  const Values results = body(bench.graph, bench.input({"b", 2, "h", "w"}));
  const Shape shape = results[0].type().shape();
  bench.finish(results);
  check_model(bench.model());
  Session session(bench.model(), {.threads = 1});
  int legal = 0;
  for (std::int64_t height = smallest; height < 12; ++height) {
    const SymbolSizes symbols{
        {"b", height == 0 ? 0 : 1}, {"h", height}, {"w", dice.between(1, 12)}};
    NamedTensors outputs;
    if (!error_of([&] { outputs = session.run(bench.feed(symbols)); }).empty()) continue;
    ++legal;
    Sizes expected;
    for (const Dim& size : shape) {
      expected.push_back(size.evaluate([&](const std::string& name) { return symbols.at(name); }));
    }
    INFO(to_string(shape), " at ", height, " by ", symbols.at("w"));
    for (const auto& [name, output] : outputs) CHECK(output.shape() == expected);
  }
  CHECK(legal > 0);

  Bench fixed(opset);
  fixed.finish(body(fixed.graph, fixed.input({1, 2, dice.between(7, 12), dice.between(7, 12)})));
  fixed.run();
}

}  // namespace

TEST_CASE("convolutions state their true sizes") {
  Dice dice;
  for (int trial = 0; trial < 80; ++trial) {
    const Window window(dice, true);
    INFO(window.describe());
    const Tensor weights = counting({2, 2, window.kernel[0], window.kernel[1]});
    const int opset = dice.one_of({10, 21, 22});
    hold_sizes(dice, opset, 1, [&](GraphBuilder& g, Value image) {
      return g.op("Conv", {image, weights}, window.attributes());
    });
    Attributes transposed = window.attributes();
    transposed.push_back({"output_padding", {dice.between(0, window.strides[0] - 1), 0}});
    hold_sizes(dice, std::max(opset, 11), 1, [&](GraphBuilder& g, Value image) {
      return g.op("ConvTranspose", {image, weights}, transposed);
    });
  }
}

TEST_CASE("pools state their true sizes") {
  Dice dice;
  for (int trial = 0; trial < 200; ++trial) {
    const std::string op = dice.one_of({"MaxPool", "AveragePool", "LpPool"});
    const int opset = dice.one_of({11, 19, 22, 22});
    const Window window(dice, opset == 22);
    Attributes attributes = window.attributes();
    const std::int64_t ceil_mode = opset >= 19 ? dice.between(0, 1) : 0;
    if (ceil_mode == 1) attributes.push_back({"ceil_mode", 1});
    INFO(op, " ", opset, ", ceil_mode ", ceil_mode, ", ", window.describe());
    hold_sizes(dice, opset, 0, [&](GraphBuilder& g, Value image) {
      return g.op(op, {image}, attributes, {.outputs = op == "MaxPool" ? 2U : 1U});
    });
  }
}

TEST_CASE("resizing states its true sizes") {
  Dice dice;
  for (int trial = 0; trial < 30; ++trial) {
    const Tensor scales = floats({1, 1, dice.one_of({0.25, 0.5, 1.0, 2.0, 3.0, 7.0}), 2});
    hold_sizes(dice, 21, 1,
               [&](GraphBuilder& g, Value image) { return g.op("Resize", {image, none, scales}); });
    const Shape image{1, 1, dice.between(2, 20), dice.between(2, 20)};
    const Tensor any_scales = floats({1, 1, 0.1 * static_cast<double>(dice.between(5, 30)), 0.7});
    stated(21, "Resize", {image}, {none, any_scales}, {}, SymbolSizes());
    stated(21, "Resize", {image}, {none, none, {dice.between(10, 30), dice.between(10, 30)}},
           {{"axes", {2, 3}},
            {"keep_aspect_ratio_policy", dice.one_of({"stretch", "not_larger", "not_smaller"})}},
           SymbolSizes());
  }
}

TEST_CASE("a ceil_mode pool before opset 22 passes the checker and equals the one of opset 22") {
  Dice dice;
  int rewritten = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const std::string op = dice.one_of({"MaxPool", "AveragePool", "LpPool"});
    const int opset = op == "LpPool" ? dice.one_of({18, 21}) : dice.one_of({10, 18, 21});
    const Window window(dice, opset == 21);
    Attributes attributes = window.attributes();
    attributes.push_back({"ceil_mode", 1});
    // The plain average is no yardstick everywhere. ONNX Runtime 1.24 takes its second pad for the
    // third, which shows if pads count or are negative; before opset 19 it counts beyond the pads.
    const bool pads_negatively =
        window.auto_pad.starts_with("SAME") && window.kernel[1] < window.strides[1];
    if (op == "AveragePool" && pads_negatively) continue;
    const bool counts_pads = op == "AveragePool" && opset == 21 && window.auto_pad == "NOTSET" &&
                             window.pads[1] == window.pads[2];
    if (counts_pads) attributes.push_back({"count_include_pad", 1});
    const Shape image{1, 2, dice.between(7, 12), dice.between(7, 12)};
    INFO(op, " ", opset, ", ", window.describe(), ", ", counts_pads, ", on ", to_string(image));

    const auto build = [&](Bench& bench) {
      bench.finish(bench.graph.op(op, {bench.input(image)}, attributes,
                                  {.outputs = op == "MaxPool" ? 2U : 1U}));
    };
    Bench older(opset);
    if (const std::string error = error_of([&] { build(older); }); !error.empty()) {
      CHECK(window.dilations != Sizes{1, 1});
      CHECK(error.contains("needs opset 22"));
      continue;
    }
    Bench plain(22);
    build(plain);
    rewritten += older.model().to_text().contains("ceil_mode") ? 0 : 1;
    const NamedTensors outputs = older.run();
    for (const auto& [name, expected] : plain.run()) {
      CHECK(outputs.at(name).shape() == expected.shape());
      CHECK(numbers(outputs.at(name)) == numbers(expected));
    }
  }
  CHECK(rewritten > 50);
}
