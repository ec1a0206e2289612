// Some of our rules run in place of libonnx's, so they must refuse whatever its checker would.

#include <random>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

class RandomNodes {
 public:
  /// A model of one node, or nothing if the builder refuses the node.
  std::optional<Model> next(const std::string& type, int input_count) {
    GraphBuilder g("g", {.opset = between(20, 24)});
    const DType usual = dtype();
    Operands inputs;
    for (int i = 0; i < input_count; ++i) {
      const DType own = type == "Where" && i == 0 ? DType::Bool : usual;
      inputs.emplace_back(
          g.input("x" + std::to_string(i), between(0, 7) == 0 ? dtype() : own, shape()));
    }
    if (type == "Reshape" || type.starts_with("Reduce")) inputs.emplace_back(numbers(-2, 4));
    for (int list = type == "Slice" ? between(2, 4) : 0; list > 0; --list) {
      inputs.emplace_back(numbers(-2, 2));
    }
    try {
      g.output("y", g.op(type, inputs, attributes(type))[0]);
      return g.finish();
    } catch (const Error&) {
      return std::nullopt;
    }
  }

 private:
  int between(int least, int most) {
    return least + static_cast<int>(random_() % (most - least + 1));
  }

  DType dtype() {
    using enum DType;
    constexpr DType all[] = {Float32, Float32, Float16, Int64, UInt8, Bool};
    return all[between(0, std::ssize(all) - 1)];
  }

  Shape shape() {
    const Shape sizes{0, 1, 2, 2, 3, "n", "m"};
    Shape shape(between(0, 3));
    for (Dim& size : shape) size = sizes[between(0, 6)];
    return shape;
  }

  Attributes attributes(const std::string& type) {
    if (type == "Concat" || type.ends_with("Softmax")) return {{"axis", between(-4, 3)}};
    if (type == "LayerNormalization") return {{"axis", between(-4, 3)}};
    if (type.starts_with("Reduce")) return {{"keepdims", between(0, 1)}};
    if (type == "Conv") {
      const char* names[] = {"strides", "dilations", "pads", "kernel_shape"};
      return {{names[between(0, 3)], numbers(0, 3)}, {"group", between(1, 2)}};
    }
    if (type == "Mod") return {{"fmod", between(0, 1)}};
    if (type == "Reshape") return {{"allowzero", between(0, 1)}};
    if (type != "Transpose" || between(0, 3) == 0) return {};
    return {{"perm", numbers(-1, 2)}};
  }

  Sizes numbers(int least, int most) {
    Sizes list(between(1, 3));
    for (std::int64_t& number : list) number = between(least, most);
    return list;
  }

  std::minstd_rand random_{1};  // NOLINT(bugprone-random-generator-seed): each run is the same
};

}  // namespace

TEST_CASE("a node that a lone rule accepts passes ONNX's full check") {
  const std::pair<std::string, int> operators[] = {{"Add", 2},
                                                   {"Reshape", 1},
                                                   {"Slice", 1},
                                                   {"Conv", 2},
                                                   {"ReduceSum", 1},
                                                   {"ReduceMean", 1},
                                                   {"LayerNormalization", 2},
                                                   {"Pow", 2},
                                                   {"Mod", 2},
                                                   {"Max", 3},
                                                   {"Sum", 3},
                                                   {"And", 2},
                                                   {"Less", 2},
                                                   {"Where", 3},
                                                   {"BitwiseOr", 2},
                                                   {"Relu", 1},
                                                   {"Not", 1},
                                                   {"Gelu", 1},
                                                   {"CastLike", 2},
                                                   {"Softmax", 1},
                                                   {"LogSoftmax", 1},
                                                   {"Transpose", 1},
                                                   {"Concat", 2},
                                                   {"MatMul", 2},
                                                   {"MatMulInteger", 2}};
  RandomNodes nodes;
  for (const auto& [type, input_count] : operators) {
    INFO(std::string(type));
    const bool has_many_forms = type == "Reshape" || type == "Slice" || type == "Conv";
    int accepted = 0;
    for (int trial = 0; trial < (has_many_forms ? 5000 : 300); ++trial) {
      const std::optional<Model> model = nodes.next(type, input_count);
      if (!model) continue;
      ++accepted;
      CHECK_NOTHROW(check_model(*model));
    }
    CHECK(accepted > 0);
  }
}

TEST_CASE("the target of Reshape is a list") {
  GraphBuilder g("g");
  const Value x = g.input("x", DType::Float32, {6});
  CHECK_ERROR(op::Reshape(x, g.input("target", DType::Int64, {2, 2})), "must have rank 1");
}
