#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

/// A model of `-work(x)`, in which the negation keeps the work from being an output.
Model model_of(const Type& input, Callback<Value(Value)> work) {
  GraphBuilder g("g");
  g.output("y", op::Neg(work(op::Neg(g.input("x", input)))));
  return g.finish();
}

/// The operators between the two negations.
Names work_in(const Model& model) {
  const Names all = op_types(model);
  return {all.begin() + 1, all.end() - 1};
}

Tensor result_of(const Model& model, const Tensor& x) { return run(model, {{"x", x}}).at("y"); }

Type floats_of(Shape shape) { return {DType::Float32, std::move(shape)}; }

}  // namespace

TEST_CASE("nodes that change nothing go") {
  const Model model = model_of(floats_of({"n", 3}), [](Value x) {
    x = op::Cast(op::Identity(x), {.to = DType::Float32});
    x = op::Transpose(op::Expand(op::Reshape(x, {0, 3}), {1, 3}), {.perm = {0, 1}});
    return op::Div(op::Mul(1, op::Slice(x, {0}, {3}, {1})), 1);
  });
  CHECK(work_in(model).empty());
  CHECK(result_of(model, counting({2, 3})) == counting({2, 3}));
}

TEST_CASE("nodes that only seem to change nothing stay") {
  const Model model = model_of(floats_of({2}), [](Value x) {
    x = op::Add(op::Slice(x, {-1}, {-3}, {0}, {-1}), 0);
    x = op::Cast(op::Cast(x, {.to = DType::Float16}), {.to = DType::Float32});
    return op::Mul(op::Max(Operands{op::Sum(Operands{x})}), Tensor(std::vector<float>{1}, {1, 1}));
  });
  CHECK(work_in(model) == Names{"Slice", "Add", "Cast", "Cast", "Sum", "Max", "Mul"});
  CHECK(result_of(model, floats({1, 2})) == floats({2, 1}, Sizes{1, 2}));
}

TEST_CASE("a value that was given a name stays") {
  const Model model = model_of(floats_of({2, 3}), [](Value x) {
    x = x.builder().op("Transpose", {x}, {}, {.output_names = {"turned"}})[0];
    return x.builder().op("Identity", {op::Transpose(x)}, {}, {.output_names = {"same"}})[0];
  });
  CHECK(work_in(model) == Names{"Transpose", "Transpose", "Identity"});
}

TEST_CASE("a range's own positions need no looking up in it, but any others do") {
  for (const int start : {0, -1}) {
    const Model model = model_of({DType::Int64, {}}, [&](Value negated) {
      const Value range = op::Range(start, op::Neg(negated), 1);
      return op::Gather(range, op::Unsqueeze(op::Add(range, 0), {0}));
    });
    CHECK(work_in(model).back() == (start == 0 ? "Unsqueeze" : "Gather"));
    CHECK(numbers(result_of(model, integers({2}, Sizes{}))) ==
          (start == 0 ? Numbers{0, -1} : Numbers{-1, 1, 0}));
  }
}

TEST_CASE("transposes join, or cancel") {
  const auto twice = [](const Sizes& second) {
    return model_of(floats_of({"n", 2, 3}), [&](Value x) {
      return op::Transpose(op::Transpose(x, {.perm = {1, 2, 0}}), {.perm = second});
    });
  };
  CHECK(work_in(twice({2, 0, 1})).empty());
  const Model joined = twice({0, 2, 1});
  CHECK(work_in(joined) == Names{"Transpose"});
  CHECK(result_of(joined, counting({4, 2, 3})) == counting({4, 2, 3}).transpose({1, 0, 2}));
}

TEST_CASE("reshapings join, and a 0 or -1 keeps its meaning") {
  const auto check = [](Callback<Value(Value)> work, const Names& left,
                        Callback<Sizes(std::int64_t)> shape) {
    const Model model = model_of(floats_of({"n", 4, 6}), work);
    CHECK(work_in(model) == left);
    for (const std::int64_t n : {0, 1, 3}) {
      CHECK(result_of(model, counting({n, 4, 6})) == counting(shape(n)));
    }
  };
  check([](Value x) { return op::Unsqueeze(op::Unsqueeze(x, {0}), {2}); }, {"Unsqueeze"},
        [](std::int64_t n) { return Sizes{1, n, 1, 4, 6}; });
  check([](Value x) { return op::Squeeze(op::Unsqueeze(x, {1}), {1}); }, {},
        [](std::int64_t n) { return Sizes{n, 4, 6}; });
  check([](Value x) { return op::Reshape(op::Reshape(x, {-1, 6}), {0, 2, 3}); }, {"Reshape"},
        [](std::int64_t n) { return Sizes{4 * n, 2, 3}; });
  check([](Value x) { return op::Reshape(op::Reshape(x, {0, 8, 3}), {0, 0, 3, 1}); }, {"Reshape"},
        [](std::int64_t n) { return Sizes{n, 8, 3, 1}; });
}

TEST_CASE("a reshaping that checks a size stays in its chain") {
  const Model model = model_of(
      floats_of({"n"}), [](Value x) { return op::Reshape(op::Reshape(x, {2, 3}), {-1, 2}); });
  CHECK(work_in(model) == Names{"Reshape", "Reshape"});
  CHECK(result_of(model, counting({6})) == counting({3, 2}));
}

TEST_CASE("repeating each entry of an axis is one Gather, and repeating the whole axis is not") {
  for (const int new_axis : {2, 1}) {
    const Model model = model_of(floats_of({"n", 2, 1}), [&](Value x) {
      const Value copies = op::Expand(op::Unsqueeze(x, {new_axis}), {x.size(0), 2, 2, 1});
      return op::Reshape(copies, {0, 4, 1});
    });
    CHECK((work_in(model) == Names{"Gather"}) == (new_axis == 2));
    CHECK(numbers(result_of(model, floats({1, 2}, Sizes{1, 2, 1}))) ==
          (new_axis == 2 ? Numbers{1, 1, 2, 2} : Numbers{1, 2, 1, 2}));
  }
}

TEST_CASE("arithmetic on tiny constants is done ahead") {
  const Model model = model_of(floats_of({1}), [](Value x) {
    return op::Mul(x, op::Sqrt(op::Mul(x.builder().constant(2.0F), 8)));
  });
  CHECK(work_in(model) == Names{"Mul"});
  CHECK(result_of(model, floats({3})) == floats({12}));
}

TEST_CASE("a weight with one use is rearranged and narrowed as it is saved") {
  GraphBuilder g("g");
  const Value turned = op::Transpose(g.initializer("a", counting({2, 3})));
  const Value reordered = op::Gather(g.initializer("b", counting({3, 1})), {2, 0, 1});
  const Value both = op::Reshape(op::Concat({turned, reordered}, {.axis = -1}), {9});
  g.output("y", op::Neg(op::Cast(both, {.to = DType::Float16})));
  const Model model = g.finish();
  CHECK(op_types(model) == Names{"Neg"});
  CHECK(initializer_names(model) == Names{"a_transposed_joined_reshaped_f16"});
  CHECK(numbers(run(model).at("y")) == Numbers{0, -3, -2, -1, -4, 0, -2, -5, -1});
}

TEST_CASE("a tied weight stays one initializer, and a large one is not widened") {
  GraphBuilder g("g");
  const Value tied = g.initializer("tied", counting({2, 2}));
  const Value narrow = g.initializer("narrow", counting({2000}).cast(DType::Float16));
  g.output("y", op::MatMul(tied, op::Transpose(tied)));
  g.output("z", op::Neg(op::Cast(narrow, {.to = DType::Float32})));
  const Model model = g.finish();
  CHECK(initializer_names(model) == Names{"tied", "narrow"});
  CHECK(numbers(run(model).at("y")) == Numbers{1, 3, 3, 13});
}

TEST_CASE("a weight's transpose in a branch becomes an initializer of the main graph") {
  GraphBuilder g("g");
  const Value w = g.initializer("w", counting({2, 2}));
  const Value x = g.input("x", DType::Float32, {2, 2});
  g.output("y", cond(
                    op::ReduceSum(x, {.keepdims = 0}) > 0, [&] { return x + op::Transpose(w); },
                    [&] { return x; }));
  const Model model = g.finish();
  CHECK(initializer_names(model).back() == "w_transposed");
  CHECK(numbers(result_of(model, counting({2, 2}))) == Numbers{0, 3, 3, 6});
}
