#include "infer/sequences.hpp"

#include <algorithm>

#include "infer/elements.hpp"
#include "infer/node_reading.hpp"
#include "infer/type_merge.hpp"

namespace onnxwright::detail {

namespace {

// Each change to a sequence copies its shapes, so those of a long one are not followed.
constexpr std::int64_t max_shapes = 64;

SequenceContents holding(std::vector<Shape> shapes) { return {shapes.size(), std::move(shapes)}; }

/// A node's view of its first input and output, either of which may be the sequence.
class SequenceNode : public Inference {
 public:
  explicit SequenceNode(InferenceTask& task) : Inference(task), task_(task) {}

  SequenceContents contents() const { return SequenceContents::of(*task_.contents_of(0)); }

  /// What is known of each tensor of the input sequence.
  Type tensor() const { return input(0).has_element() ? input(0).element() : Type(); }

  /// The position that an input names among `count`, if it is known and less than `limit`.
  std::optional<std::int64_t> position(std::size_t input, std::int64_t count,
                                       std::int64_t limit) const {
    const Dim given = has_input(input) ? only_element(*this, input) : limit - 1;
    if (!given.is_constant()) return std::nullopt;
    const std::int64_t position = given.constant() + (given.constant() < 0 ? count : 0);
    return position >= 0 && position < limit ? std::optional(position) : std::nullopt;
  }

  void set_sequence(const Type& tensor, const SequenceContents& contents) {
    task_.outputs[0] = contents.with_type(Type::sequence(tensor));
  }

 private:
  InferenceTask& task_;
};

void empty(SequenceNode& node) { node.set_sequence(node.output(0).element(), holding({})); }

void construct(SequenceNode& node) {
  SequenceContents contents{node.input_count(), std::vector<Shape>()};
  Type tensor = node.input(0);
  for (std::size_t i = 0; i < node.input_count(); ++i) {
    tensor = join(tensor, node.input(i));
    if (!node.shape(i)) contents.shapes.reset();
    if (contents.shapes) contents.shapes->push_back(*node.shape(i));
  }
  node.set_sequence(tensor, contents);
}

void insert(SequenceNode& node) {
  SequenceContents contents = node.contents();
  const Type tensor = contents.length == 0 ? node.input(1) : join(node.tensor(), node.input(1));
  const std::int64_t count = contents.shapes ? std::ssize(*contents.shapes) : 0;
  const auto position = node.position(2, count, count + 1);
  if (contents.shapes && position && node.shape(1)) {
    contents.shapes->insert(contents.shapes->begin() + *position, *node.shape(1));
  } else {
    contents.shapes.reset();
  }
  node.set_sequence(tensor, {contents.length + 1, contents.shapes});
}

void erase(SequenceNode& node) {
  SequenceContents contents = node.contents();
  const std::int64_t count = contents.shapes ? std::ssize(*contents.shapes) : 0;
  if (const auto position = node.position(1, count, count)) {
    contents.shapes->erase(contents.shapes->begin() + *position);
  } else {
    contents.shapes.reset();
  }
  node.set_sequence(node.tensor(), {max(contents.length - 1, 0), contents.shapes});
}

void at(SequenceNode& node) {
  const std::vector<Shape> shapes = node.contents().shapes.value_or(std::vector<Shape>());
  const auto position = node.position(1, std::ssize(shapes), std::ssize(shapes));
  if (position) node.set_shape(0, shapes[*position]);
}

void length(SequenceNode& node) { node.set_elements(0, {node.contents().length}); }

void concatenate(SequenceNode& node) {
  const Type tensor = node.tensor();
  if (!tensor.has_shape()) return;
  const SequenceContents contents = node.contents();
  const bool stacks = node.int_attribute("new_axis") != 0;
  Shape shape = tensor.shape();
  const std::size_t axis =
      normalize_axis(node.int_attribute("axis"), shape.size() + (stacks ? 1 : 0));
  Dim total = stacks ? contents.length : contents.length * shape[axis];
  if (contents.shapes && !stacks) total = 0;
  for (const Shape& part : contents.shapes.value_or(std::vector<Shape>())) {
    if (part.size() != shape.size()) throw Error("the tensors differ in rank");
    if (!stacks) total = total + part[axis];
    for (std::size_t i = 0; i < shape.size(); ++i) shape[i] = merge(shape[i], part[i]);
  }
  if (stacks) shape.emplace(shape.begin() + axis);
  shape[axis] = total;
  node.set_shape(0, std::move(shape));
}

/// The sizes of the parts that `SplitToSequence` makes of an axis.
struct Parts {
  Dim count = Dim::unknown();
  Dim common = Dim::unknown();
  std::optional<std::vector<Dim>> each{};
};

Parts parts_of(const Inference& node, const Dim& total) {
  if (!node.has_input(1)) return {total, 1};
  if (!node.shape(1)) return {};
  if (!node.shape(1)->empty()) return {.count = node.shape(1)->front(), .each = list_of(node, 1)};
  const Dim size = only_element(node, 1);
  Parts parts{.count = ceil_divide(total, size)};
  if (provably_less(0, size) && total % size == 0) {
    parts.common = size;
  } else if (parts.count.is_constant() && parts.count.constant() <= max_shapes) {
    parts.each.emplace();
    for (std::int64_t i = 0; i < parts.count.constant(); ++i) {
      parts.each->push_back(min(size, total - i * size));
    }
  }
  return parts;
}

void split(SequenceNode& node) {
  if (!node.shape(0)) return;
  const std::size_t axis = normalize_axis(node.int_attribute("axis"), node.shape(0)->size());
  const Parts parts = parts_of(node, (*node.shape(0))[axis]);
  const bool may_drop = node.int_attribute("keepdims") == 0;
  // Given a scalar size, ONNX keeps the axis whatever keepdims says, and ONNX Runtime does not.
  if (may_drop && node.has_input(1) && (!node.shape(1) || node.shape(1)->empty())) {
    return node.set_sequence(node.input(0).dtype(), {parts.count});
  }
  const auto part = [&](const Dim& size) {
    Shape shape = *node.shape(0);
    shape[axis] = size;
    if (may_drop && !node.has_input(1)) shape.erase(shape.begin() + axis);
    return shape;
  };
  SequenceContents contents{parts.count};
  if (parts.each) {
    std::ranges::transform(*parts.each, std::back_inserter(contents.shapes.emplace()), part);
  }
  node.set_sequence(node.input(0).with_shape(part(parts.common)), contents);
}

constexpr std::pair<std::string_view, void (*)(SequenceNode&)> rules[] = {
    {"ConcatFromSequence", concatenate},
    {"SequenceAt", at},
    {"SequenceConstruct", construct},
    {"SequenceEmpty", empty},
    {"SequenceErase", erase},
    {"SequenceInsert", insert},
    {"SequenceLength", length},
    {"SplitToSequence", split},
};

}  // namespace

SequenceContents SequenceContents::of(const Facts& facts) {
  if (facts.type.kind() != Type::Kind::Sequence || !facts.elements) return {};
  SequenceContents contents{facts.elements->front()};
  if (facts.elements->size() > 1 || contents.length == 0) contents.shapes.emplace();
  for (auto next = facts.elements->begin() + 1; next != facts.elements->end();) {
    const auto end = next + 1 + next->constant();
    contents.shapes->emplace_back(next + 1, end);
    next = end;
  }
  return contents;
}

Facts SequenceContents::with_type(const Type& type) const {
  Facts facts{.type = type};
  if (length.is_unknown()) return facts;
  facts.elements = {length};
  if (!shapes || shapes->empty()) return facts;
  Type shared = type.element().with_shape(shapes->front());
  for (const Shape& shape : *shapes) {
    shared = join(shared, shared.with_shape(shape));
    if (std::ssize(*shapes) > max_shapes) continue;
    facts.elements->emplace_back(shape.size());
    facts.elements->insert(facts.elements->end(), shape.begin(), shape.end());
  }
  facts.type = Type::sequence(merge(shared, type.element()));
  return facts;
}

void refine_sequences(InferenceTask& task) {
  SequenceNode node(task);
  for (const auto& [name, refine] : rules) {
    if (task.op.is(name)) refine(node);
  }
  if (task.op.is("Identity") && node.input(0).has_element()) task.outputs[0] = *task.contents_of(0);
}

}  // namespace onnxwright::detail
