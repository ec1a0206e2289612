#include "pt2/boundary.hpp"

#include <onnxwright/schema.hpp>

#include "pt2/sympy.hpp"
#include "pt2/weights.hpp"

namespace onnxwright::pt2 {
namespace {

/// Equal for the weights of one entry that are tied.
std::string place_of(const RecordedTensor& layout) {
  const auto number = [](const RecordedSize& size) {
    return std::to_string(size.example.value_or(-1));
  };
  std::string place =
      to_string(layout.dtype) + (layout.is_complex ? " pairs at " : " at ") + number(layout.offset);
  for (std::size_t axis = 0; axis < layout.sizes.size(); ++axis) {
    place += ", " + number(layout.sizes[axis]);
    if (layout.sizes[axis].example != 1) place += " by " + number(layout.strides[axis]);
  }
  return place;
}

}  // namespace

Boundary::Boundary(Conversion& conversion, const Archive& archive, const Program& program,
                   const std::vector<AxisName>& dims, const WeightNames& state)
    : conversion_(conversion), program_(program), state_(state), inputs_(program.inputs.size()) {
  for (const AxisName& dim : dims) name_symbol(dim);
  const std::vector<Term>& terms = program.graph.inputs;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (program.inputs[i].kind != Role::Kind::Weight) inputs_[i] = add_input(terms[i]);
  }
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (program.inputs[i].kind != Role::Kind::Weight) continue;
    inputs_[i] = add_weight(archive, program.inputs[i].weight);
  }
}

void Boundary::name_symbol(const AxisName& dim) {
  const auto& [input, axis, name] = dim;
  const auto fail = [&](const std::string& problem) {
    throw Error("cannot name axis " + std::to_string(axis) + " of '" + input + "': " + problem);
  };
  std::string known;
  const RecordedTensor* tensor = nullptr;
  for (std::size_t i = 0; i < program_.inputs.size(); ++i) {
    const Term& term = program_.graph.inputs[i];
    if (program_.inputs[i].kind != Role::Kind::User || term.kind != Term::Kind::Tensor) continue;
    known += (known.empty() ? "" : ", ") + term.name;
    if (term.name == input) tensor = &Frame(conversion_, program_.graph).recorded(term);
  }
  if (!tensor) fail("the tensor inputs are " + (known.empty() ? "none" : known));
  const std::int64_t rank = std::ssize(tensor->sizes);
  if (axis < -rank || axis >= rank) fail("its rank is " + std::to_string(rank));
  const RecordedSize& size = tensor->sizes[normalize_axis(axis, rank)];
  if (size.is_constant()) {
    fail("it was exported with the fixed size " + std::to_string(*size.example));
  }
  if (!size.expression.starts_with("Symbol(")) fail("it is computed from other sizes");
  if (Dim(name).kind() != Dim::Kind::Symbol) fail("'" + name + "' is not a name");
  conversion_.learn(size, Dim::size_symbol(name));
  taken_symbols_.insert(name);
  if (const Dim given = conversion_.size_of(size); given.name() != name) {
    fail("it is the same size as one that is named " + given.name());
  }
}

Dim Boundary::input_size(const RecordedSize& size) {
  if (size.is_constant()) return *size.example;
  return parse_srepr(size.expression, [&](const std::string& symbol) {
    std::string name = symbol;
    while (!conversion_.symbols.contains(symbol) && !taken_symbols_.insert(name).second)
      name += '_';
    return conversion_.symbols.try_emplace(symbol, Dim::size_symbol(name)).first->second;
  });
}

Object Boundary::add_input(const Term& term) {
  GraphBuilder& builder = conversion_.builder;
  if (!term.is_name()) return Frame(conversion_, program_.graph).object(term);
  const std::string name = unused_name(term.name);
  if (term.kind != Term::Kind::Tensor) {
    const DType dtype = term.kind == Term::Kind::Int     ? DType::Int64
                        : term.kind == Term::Kind::Float ? DType::Float64
                                                         : DType::Bool;
    return {std::nullopt, builder.input(name, dtype, {})};
  }

  const RecordedTensor& recorded = Frame(conversion_, program_.graph).recorded(term);
  if (recorded.is_sparse) throw Error("the input '" + name + "' is sparse, which is not supported");
  Shape shape;
  for (const RecordedSize& size : recorded.sizes) shape.push_back(input_size(size));
  if (recorded.is_complex) shape.emplace_back(2);
  return conversion_.own(
      builder.input(name, Type(recorded.dtype, shape).with_complex(recorded.is_complex)));
}

Object Boundary::add_weight(const Archive& archive, const std::string& name) try {
  const auto found = program_.weights.find(name);
  if (found == program_.weights.end()) throw Error("the archive lacks it");
  const Weight& weight = found->second;
  auto& neighbours = by_place_[weight.entry];
  const std::string place = place_of(weight.layout);
  if (const auto tied = neighbours.find(place); tied != neighbours.end()) {
    return {by_name_.emplace(name, tied->second).first->second};
  }

  Object object;
  if (state_.contains(name)) {
    const Tensor contents = load_weight(archive, weight);
    const Type type(contents.dtype(), Shape(contents.shape().begin(), contents.shape().end()));
    object = conversion_.own(
        conversion_.builder.input(unused_name(name), type.with_complex(weight.layout.is_complex)));
  } else {
    Value contents =
        conversion_.builder.initializer(unused_name(name), load_weight(archive, weight));
    if (weight.layout.is_complex) {
      contents = aten::call(conversion_.builder, "aten::view_as_complex", {contents})[0];
    }
    object = conversion_.own(contents);
  }
  weights_.emplace_back(name, *object.tensor);
  by_name_.emplace(name, *object.tensor);
  neighbours.emplace(place, *object.tensor);
  return object;
} catch (const Error& error) {
  throw Error("the weight '" + name + "': " + error.what());
}

std::string Boundary::unused_name(std::string name) {
  const std::string stem = name;
  while (!taken_names_.emplace(name, 0).second)
    name = stem + "_" + std::to_string(++taken_names_.at(stem));
  return name;
}

void Boundary::add_outputs(const Objects& results) {
  // A functionalized program returns a buffer's new contents instead of writing them.
  std::vector<std::pair<TensorId, Value>> updates;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Role& role = program_.outputs[i];
    const Term& term = program_.graph.outputs[i];
    if (role.kind == Role::Kind::Ignored || (!term.is_name() && term.constant.is_absent()))
      continue;
    const Value contents = conversion_.value_of(results[i]);
    if (role.kind == Role::Kind::User) {
      conversion_.builder.output(unused_name(term.is_name() ? term.name : "constant"), contents);
    } else if (by_name_.contains(role.weight)) {
      updates.emplace_back(by_name_.at(role.weight), contents);
    } else {
      throw Error("its signature changes '" + role.weight + "', which is not among its inputs");
    }
  }
  for (const auto& [weight, contents] : updates) conversion_.memory.write(weight, contents);
  for (const auto& [name, weight] : weights_) {
    if (!state_.contains(name)) continue;
    conversion_.builder.output(unused_name(name + ".next"), conversion_.memory.read(weight));
  }
}

WeightNames Boundary::changed_weights() const {
  WeightNames changed;
  for (const auto& [name, weight] : weights_) {
    if (!conversion_.memory.has_been_written(weight)) continue;
    if (by_place_.at(program_.weights.at(name).entry).size() > 1) {
      throw Error("the program changes '" + name +
                  "', which shares part of its memory with another weight");
    }
    changed.insert(name);
  }
  return changed;
}

}  // namespace onnxwright::pt2
