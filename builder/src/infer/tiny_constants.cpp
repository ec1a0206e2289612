#include "infer/tiny_constants.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

constexpr std::int64_t max_tiny_size = 8;

// Narrower types are left out: runtimes compute in float32 and may skip the rounding in between.
bool is_wide_float(DType dtype) { return dtype == DType::Float32 || dtype == DType::Float64; }

Sizes numbers_of(const Shape& shape) {
  Sizes sizes;
  for (const Dim& size : shape) sizes.push_back(size.constant());
  return sizes;
}

/// States an output's contents, unless one is a number that runtimes treat in their own ways.
void set_contents(Facts& output, const std::vector<Scalar>& numbers) {
  const DType dtype = output.type.dtype();
  const auto is_ordinary = [&](Scalar number) {
    const double value = number.to_double();
    return number.fits(dtype) && (value == 0 || std::isnormal(static_cast<float>(value)));
  };
  if (product(output.type.shape()) != numbers.size()) return;
  if (!std::ranges::all_of(numbers, is_ordinary)) return;
  output = Facts::of(Tensor::from_scalars(dtype, numbers_of(output.type.shape()), numbers));
}

void constant(InferenceTask& task) {
  const std::span<const double> numbers = task.attributes.entries.front().value.list<double>();
  set_contents(task.outputs[0], {numbers.begin(), numbers.end()});
}

void cast(InferenceTask& task) {
  const DType from = task.inputs[0]->type.dtype();
  const DType to = task.outputs[0].type.dtype();
  const auto is_plain = [](DType dtype) {
    return is_wide_float(dtype) || dtype == DType::Int64 || dtype == DType::Int32 ||
           dtype == DType::Bool;
  };
  if (!is_plain(from) || !is_plain(to) || !(is_wide_float(from) || is_wide_float(to))) return;
  const std::optional<Tensor> input = Inference(task).constant(0);
  if (!input) return;
  std::vector<Scalar> numbers;
  for (std::int64_t i = 0; i < input->element_count(); ++i) {
    const Scalar number = input->at(i);
    if (to == DType::Bool) {
      numbers.emplace_back(number.to_double() != 0);
    } else {
      numbers.push_back(is_integer(to) ? std::trunc(number.to_double()) : number);
    }
  }
  set_contents(task.outputs[0], numbers);
}

/// Of one or two numbers; a lone one is given twice. Rounding a float64 result to float32 gives
/// what float32 arithmetic does, for each of these.
using Formula = double (*)(double, double);

constexpr std::pair<std::string_view, Formula> formulas[] = {
    {"Abs", [](double a, double) { return std::abs(a); }},
    {"Add", [](double a, double b) { return a + b; }},
    {"Ceil", [](double a, double) { return std::ceil(a); }},
    {"Div", [](double a, double b) { return a / b; }},
    {"Equal", [](double a, double b) { return a == b ? 1.0 : 0.0; }},
    {"Floor", [](double a, double) { return std::floor(a); }},
    {"Greater", [](double a, double b) { return a > b ? 1.0 : 0.0; }},
    {"Less", [](double a, double b) { return a < b ? 1.0 : 0.0; }},
    {"Mul", [](double a, double b) { return a * b; }},
    {"Neg", [](double a, double) { return -a; }},
    {"Relu", [](double a, double) { return a < 0 ? 0.0 : a; }},
    // Runtimes may approximate a root that is not whole.
    {"Sqrt", [](double a, double) { return std::fmod(std::sqrt(a), 1) == 0 ? std::sqrt(a) : NAN; }},
    {"Sub", [](double a, double b) { return a - b; }},
};

void compute(InferenceTask& task, Formula formula) {
  const Inference node(task);
  if (!is_wide_float(node.input(0).dtype())) return;
  const std::optional<Tensor> a = node.constant(0);
  const std::optional<Tensor> b = node.constant(node.input_count() - 1);
  const std::int64_t count = product(node.output(0).shape()).constant();
  const auto lines_up = [&](const std::optional<Tensor>& operand) {
    return operand && (operand->element_count() == 1 || operand->element_count() == count);
  };
  if (!lines_up(a) || !lines_up(b)) return;
  std::vector<Scalar> numbers;
  numbers.reserve(count);
  for (std::int64_t i = 0; i < count; ++i) {
    numbers.emplace_back(formula(a->at(i % a->element_count()).to_double(),
                                 b->at(i % b->element_count()).to_double()));
  }
  set_contents(task.outputs[0], numbers);
}

constexpr std::string_view movers[] = {"Concat",   "Expand",    "Flatten",  "Gather",
                                       "Identity", "Reshape",   "Slice",    "Squeeze",
                                       "Tile",     "Transpose", "Unsqueeze"};

/// Has the operator's own rule move integers that stand for the numbers.
void move(InferenceTask& task) {
  const Type& type = task.outputs[0].type;
  // Before opset 6, Tile took its counts as floats too.
  if (!is_wide_float(type.dtype()) || (task.op.is("Tile") && task.op.version < 6)) return;
  std::vector<Scalar> pool;
  std::deque<Facts> stand_ins;
  std::vector<const Facts*> inputs(task.inputs.begin(), task.inputs.end());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (!inputs[i] || inputs[i]->type.dtype() != type.dtype()) continue;
    const std::optional<Tensor> numbers = Inference(task).constant(i);
    if (!numbers) return;
    std::vector<Dim> positions;
    for (std::int64_t j = 0; j < numbers->element_count(); ++j) {
      positions.emplace_back(pool.size());
      pool.push_back(numbers->at(j));
    }
    inputs[i] = &stand_ins.emplace_back(Type(DType::Int64, inputs[i]->type.shape()), positions);
  }
  InferenceTask trial{task.op, task.attributes, inputs, {{Type(DType::Int64, type.shape())}}};
  Inference node(trial);
  task.op.rule->refine(node);
  const std::optional<Tensor> positions = trial.outputs[0].contents();
  if (!positions) return;
  std::vector<Scalar> numbers;
  for (const std::int64_t position : positions->data<std::int64_t>()) {
    numbers.push_back(pool[position]);
  }
  set_contents(task.outputs[0], numbers);
}

}  // namespace

void follow_tiny_constants(InferenceTask& task) {
  const Type& type = task.outputs[0].type;
  if (!type.has_shape() || type.shape().size() > 2) return;
  if (!std::ranges::all_of(type.shape(), &Dim::is_constant)) return;
  const auto is_tiny = [](const Dim& size) { return size.constant() <= max_tiny_size; };
  if (!std::ranges::all_of(type.shape(), is_tiny)) return;

  const Operator& op = task.op;
  if (op.is("Constant") && is_wide_float(type.dtype())) return constant(task);
  if (op.is("Cast") || op.is("CastLike")) return cast(task);
  if (std::ranges::contains(movers, op.schema.name)) return move(task);
  for (const auto& [name, formula] : formulas) {
    if (op.is(name)) compute(task, formula);
  }
}

}  // namespace onnxwright::detail
