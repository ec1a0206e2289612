#include "infer/elements.hpp"

#include <algorithm>
#include <numeric>

#include "graph/facts.hpp"
#include "infer/rank_limit.hpp"

namespace onnxwright::detail {

namespace {

constexpr std::int64_t max_list_length = 4096;

}  // namespace

std::optional<std::vector<Dim>> list_of(const Inference& node, std::size_t input,
                                        std::string_view name) {
  if (!node.has_input(input)) {
    if (name.empty() || !node.attribute(name)) return std::nullopt;
    const Sizes numbers = node.ints_attribute(name);
    return std::vector<Dim>(numbers.begin(), numbers.end());
  }
  if (node.elements(input)) return *node.elements(input);
  const Dim length = node.shape(input) ? product(*node.shape(input)) : Dim::unknown();
  if (!length.is_constant() || length.constant() > max_list_length) return std::nullopt;
  return std::vector<Dim>(length.constant(), Dim::unknown());
}

bool has_plain_lists(const Inference& node) {
  for (std::size_t input = 1; input < node.input_count(); ++input) {
    if (!node.has_input(input)) continue;
    const Shape* list = node.elements(input);
    if (!list || node.shape(input)->size() != 1 || !std::ranges::all_of(*list, &Dim::is_constant)) {
      return false;
    }
  }
  return node.shape(0) != nullptr;
}

void check_list_length(const Inference& node, std::size_t input) {
  const Dim length = node.shape(input) ? product(*node.shape(input)) : Dim::unknown();
  if (length.is_constant()) check_rank(length.constant());
}

std::optional<std::vector<std::size_t>> positions_of(const std::vector<Dim>& axes,
                                                     std::size_t rank) {
  if (!std::ranges::all_of(axes, &Dim::is_constant)) return std::nullopt;
  std::vector<std::size_t> positions;
  for (const Dim& axis : axes) {
    const std::size_t position = normalize_axis(axis.constant(), rank);
    if (std::ranges::contains(positions, position)) {
      throw Error("axis " + to_string(axis) + " is given twice");
    }
    positions.push_back(position);
  }
  return positions;
}

std::optional<std::vector<std::size_t>> axes_or_first(const Inference& node, std::size_t input,
                                                      std::size_t rank, std::size_t count) {
  if (const auto axes = list_of(node, input, "axes")) return positions_of(*axes, rank);
  if (node.has_input(input)) return std::nullopt;
  if (count > rank) throw Error("there are more entries than axes");
  std::vector<std::size_t> positions(count);
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

Dim element_at(const Inference& node, std::size_t input, const Index& index) {
  const std::vector<Dim>* elements = node.elements(input);
  if (!elements || node.shape(input)->size() != index.size()) return Dim::unknown();
  std::int64_t position = 0;
  for (std::size_t axis = 0; axis < index.size(); ++axis) {
    const std::int64_t size = (*node.shape(input))[axis].constant();
    if (index[axis] < 0 || index[axis] >= size) return Dim::unknown();
    position = position * size + index[axis];
  }
  return (*elements)[position];
}

Dim broadcast_element(const Inference& node, std::size_t input, const Index& index) {
  const Shape* shape = node.shape(input);
  if (!shape || shape->size() > index.size()) return Dim::unknown();
  Index own(index.end() - std::ssize(*shape), index.end());
  for (std::size_t axis = 0; axis < own.size(); ++axis) {
    if ((*shape)[axis] == 1) own[axis] = 0;
  }
  return element_at(node, input, own);
}

void for_each_index(const Shape& shape, Callback<void(const Index&)> visit) {
  Index index(shape.size());
  for (std::int64_t left = product(shape).constant(); left > 0; --left) {
    visit(index);
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      if (++index[axis] < shape[axis].constant()) break;
      index[axis] = 0;
    }
  }
}

void compute_elements(Inference& node, std::size_t output, Callback<Dim(const Index&)> element) {
  if (output >= node.output_count() || !Facts::follows_elements(node.output(output))) return;
  // Any empty result would count as a constant, and ONNX Runtime optimizes those wrongly.
  if (!node.elements(0) && product(node.output(output).shape()) == 0) return;
  std::vector<Dim> elements;
  for_each_index(node.output(output).shape(), [&](const Index& index) {
    try {
      elements.push_back(element(index));
    } catch (const Error&) {
      elements.push_back(Dim::unknown());
    }
  });
  node.set_elements(output, std::move(elements));
}

void keep_elements(Inference& node) {
  if (node.elements(0)) node.set_elements(0, *node.elements(0));
}

}  // namespace onnxwright::detail
