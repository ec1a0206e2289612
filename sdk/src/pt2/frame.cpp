#include "pt2/frame.hpp"

#include "pt2/sympy.hpp"

namespace onnxwright::pt2 {

aten::Argument Conversion::read(const Object& object) {
  return object.tensor ? aten::Argument(memory.read(*object.tensor)) : object.number;
}

Value Conversion::value_of(const Object& object) {
  const aten::Argument argument = read(object);
  const Scalar* number = argument.single() ? argument.single()->number() : nullptr;
  const bool is_float = number && number->kind() == Scalar::Kind::Floating;
  return builder.value(argument, is_float ? DType::Float64 : DType::Unknown);
}

Dim Conversion::size_of(const RecordedSize& size) const {
  if (size.is_constant()) return *size.example;
  return parse_srepr(size.expression, [&](const std::string& name) {
    const auto found = symbols.find(name);
    return found == symbols.end() ? Dim::unknown() : found->second;
  });
}

void Conversion::learn(const RecordedSize& recorded, const Dim& size) {
  if (!recorded.expression.starts_with("Symbol(")) return;
  parse_srepr(recorded.expression, [&](const std::string& name) {
    return symbols.try_emplace(name, size).first->second;
  });
}

Object Frame::object(const Term& term) const {
  if (term.kind == Term::Kind::Constant) return {std::nullopt, term.constant};
  if (term.kind == Term::Kind::Unsupported) {
    throw Error("it takes an argument that ONNX cannot hold (" + term.name + ")");
  }
  if (!term.is_name()) throw Error("a list or a graph stands where one value should");
  const auto found = objects_.find(term.name);
  if (found == objects_.end()) {
    throw Error("'" + term.name + "' is used, but no input or earlier node gives it");
  }
  if (term.kind == Term::Kind::Tensor && !found->second.tensor) {
    throw Error("'" + term.name + "' is used as a tensor, but is a number");
  }
  return found->second;
}

Objects Frame::objects(const Term& term) const {
  if (term.kind != Term::Kind::List) return {object(term)};
  Objects list;
  for (const Term& item : term.items) list.push_back(object(item));
  return list;
}

aten::Argument Frame::argument(const Term& term) const {
  if (term.kind != Term::Kind::List) return conversion.read(object(term));
  std::vector<Item> items;
  for (const Object& item : objects(term)) {
    const aten::Argument contents = conversion.read(item);
    items.push_back(contents.single() ? *contents.single() : Item(Value()));
  }
  return items;
}

const RecordedTensor& Frame::recorded(const Term& tensor) const {
  const auto found = graph.tensors.find(tensor.name);
  if (found == graph.tensors.end()) throw Error("the tensor '" + tensor.name + "' has no type");
  return found->second;
}

void Frame::bind(const Term& term, Object object) {
  if (!term.is_name()) return;
  if (term.kind == Term::Kind::Tensor) {
    if (!object.tensor) object = conversion.own(conversion.value_of(object));
    if (conversion.memory.base_of(*object.tensor) == *object.tensor) {
      conversion.layouts.try_emplace(*object.tensor, &recorded(term));
    }
  } else if (object.tensor) {
    object = {std::nullopt, conversion.read(object)};
  }
  if (term.kind == Term::Kind::Int) {
    if (object.number.value()) object.number = conversion.builder.dim(*object.number.value());
    const auto known = graph.integers.find(term.name);
    if (known != graph.integers.end() && object.number.single() && object.number.single()->size()) {
      conversion.learn(known->second, *object.number.single()->size());
    }
  }
  if (!objects_.emplace(term.name, std::move(object)).second) {
    throw Error("'" + term.name + "' is given twice");
  }
}

}  // namespace onnxwright::pt2
