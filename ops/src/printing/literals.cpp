#include "printing/literals.hpp"

#include <charconv>
#include <cmath>

#include <onnxwright/producer.hpp>

namespace onnxwright::printing {

namespace {

constexpr std::int64_t most_elements_shown = 8;

void append_entry(std::string& list, const std::string& entry) {
  list += list.empty() ? entry : ", " + entry;
}

std::string quoted(const std::string& text) {
  std::string result = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\' || letter == '\n') result += '\\';
    result += letter == '\n' ? 'n' : letter;
  }
  return result + '"';
}

/// The shortest text that gives the number back in its own precision.
template <class Float>
std::string shortest(Float number) {
  if (number == 0 && std::signbit(number)) return "-0.0";
  char buffer[32];
  return {buffer, std::to_chars(buffer, std::end(buffer), number).ptr};
}

std::string element_text(const Tensor& tensor, std::int64_t position) {
  if (tensor.dtype() == DType::String) return quoted(tensor.data<std::string>()[position]);
  const Scalar number = tensor.at(position);
  if (tensor.dtype() == DType::Bool) return number.bits() != 0 ? "true" : "false";
  if (!is_floating(tensor.dtype())) return to_string(number);
  if (tensor.dtype() == DType::Float64) return shortest(number.to_double());
  return shortest(static_cast<float>(number.to_double()));
}

std::string attribute_text(const AttributeValue& value) {
  if (value.reference()) return "attribute(" + quoted(value.reference()->name) + ")";
  std::string entries;
  for (const double number : value.list<double>()) {
    append_entry(entries, shortest(static_cast<float>(number)));
  }
  for (const auto number : value.list<std::int64_t>())
    append_entry(entries, std::to_string(number));
  for (const auto& text : value.list<std::string>()) append_entry(entries, quoted(text));
  for (const Tensor& tensor : value.list<Tensor>()) {
    append_entry(entries, literal_text(tensor).value_or(to_string(tensor)));
  }
  switch (value.kind()) {
    case AttributeKind::Float:
    case AttributeKind::Int:
    case AttributeKind::String:
    case AttributeKind::Tensor: return entries;
    case AttributeKind::Floats:
    case AttributeKind::Ints:
    case AttributeKind::Strings:
    case AttributeKind::Tensors: return "{" + entries + "}";
    default: return "<" + to_string(value.kind()) + ">";
  }
}

}  // namespace

std::optional<Tensor> literal_of(Value value) {
  const std::optional<Producer> node = producer_of(value);
  // The builder names each literal after its contents.
  if (!node) return value.name().starts_with("const_") ? value.constant() : std::nullopt;
  if (!node->domain.empty()) return std::nullopt;
  if (node->op_type == "Constant") return value.constant();
  const bool types_a_literal =
      node->op_type == "CastLike" && !value.type().is_typed() && !producer_of(node->inputs[0]);
  return types_a_literal ? literal_of(node->inputs[0]) : std::nullopt;
}

std::optional<std::string> literal_text(const Tensor& tensor) {
  if (tensor.shape().size() > 1 || tensor.element_count() > most_elements_shown ||
      is_complex(tensor.dtype())) {
    return std::nullopt;
  }
  std::string entries;
  for (std::int64_t i = 0; i < tensor.element_count(); ++i) {
    append_entry(entries, element_text(tensor, i));
  }
  return tensor.shape().empty() ? entries : "{" + entries + "}";
}

std::string attributes_text(const Attributes& attributes) {
  std::string entries;
  for (const auto& [name, value] : attributes) {
    append_entry(entries, "." + name + " = " + attribute_text(value));
  }
  return "{" + entries + "}";
}

}  // namespace onnxwright::printing
