// Einstein summation.

#include <algorithm>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

/// Stands for `...`, so that each label is one character. It sorts before the letters.
constexpr char ellipsis = '*';

struct Equation {
  std::vector<std::string> inputs;
  std::string output;
};

/// Without an arrow, the result has the ellipsis and then the labels that occur once, sorted.
std::string implied_output(std::string_view inputs) {
  std::string output;
  for (const char label : inputs) {
    const bool is_kept = label == ellipsis || std::ranges::count(inputs, label) == 1;
    if (label != ',' && is_kept && !output.contains(label)) output += label;
  }
  std::ranges::sort(output);
  return output;
}

Equation parse(const Inference& node) {
  const std::string given = node.string_attribute("equation");
  const std::string text = absl::StrReplaceAll(given, {{" ", ""}, {"...", {&ellipsis, 1}}});
  const std::size_t arrow = text.find("->");
  const std::string left = text.substr(0, arrow);
  Equation equation{absl::StrSplit(left, ','),
                    arrow == std::string::npos ? implied_output(left) : text.substr(arrow + 2)};

  const auto is_term = [](const std::string& term) {
    return std::ranges::count_if(term, absl::ascii_isalpha) +
               std::min<std::ptrdiff_t>(std::ranges::count(term, ellipsis), 1) ==
           std::ssize(term);
  };
  const auto has_source = [&](char label) {
    return std::ranges::count(equation.output, label) == 1 &&
           (label == ellipsis || left.contains(label));
  };
  if (given.contains(ellipsis) || !std::ranges::all_of(equation.inputs, is_term) ||
      !is_term(equation.output) || !std::ranges::all_of(equation.output, has_source)) {
    throw Error("the equation '" + given + "' is malformed");
  }
  if (equation.inputs.size() != node.input_count()) {
    throw Error("the equation '" + given + "' needs a term for each input");
  }
  return equation;
}

/// The result's shape, if its rank is known. The axes that share a label broadcast.
std::optional<Shape> result_shape(const Inference& node) {
  const Equation equation = parse(node);
  std::map<char, Shape> axes;
  bool knows_ellipsis = true;
  for (std::size_t input = 0; input < node.input_count(); ++input) {
    const std::string& term = equation.inputs[input];
    const bool has_ellipsis = term.contains(ellipsis);
    const std::size_t letters = term.size() - (has_ellipsis ? 1 : 0);
    if (has_ellipsis && !node.shape(input)) knows_ellipsis = false;
    const Shape shape = node.shape(input) ? *node.shape(input) : Shape(letters, Dim::unknown());
    if (has_ellipsis ? shape.size() < letters : shape.size() != letters) {
      throw Error("term " + std::to_string(input) + " does not fit the rank " +
                  std::to_string(shape.size()));
    }
    auto next = shape.begin();
    for (const char label : term) {
      const auto end = next + (label == ellipsis ? shape.size() - letters : 1);
      axes[label] = broadcast_shapes(axes[label], {next, end});
      next = end;
    }
  }
  Shape shape;
  for (const char label : equation.output) {
    if (label == ellipsis && !knows_ellipsis) return std::nullopt;
    shape.insert(shape.end(), axes[label].begin(), axes[label].end());
  }
  return shape;
}

void check_equation(Inference& node) { result_shape(node); }

void einsum(Inference& node) { node.set_output(0, node.output(0).with_shape(result_shape(node))); }

constexpr Rule rules[] = {{"Einsum", einsum, check_equation}};

}  // namespace

std::span<const Rule> einsum_rules() { return rules; }

}  // namespace onnxwright::detail
