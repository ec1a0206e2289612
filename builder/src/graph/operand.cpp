#include <onnxwright/operand.hpp>

namespace onnxwright {

namespace {

constexpr std::size_t max_items_shown = 12;

std::string describe(const Item& item) {
  if (item.number()) return to_string(*item.number());
  if (item.size()) return to_string(*item.size());
  if (item.text()) return '"' + *item.text() + '"';
  return item.value()->has_value() ? to_string(item.value()->type()) : "none";
}

}  // namespace

Item::Item(const Dim& size) : content_(size) {
  if (size.is_constant()) content_ = Scalar(size.constant());
}
Item::Item(std::string text) : content_(std::in_place_type<std::string>, std::move(text)) {}
Item::Item(const char* text) : Item(std::string(text)) {}

Operand::Operand(None /*unused*/, Location where) : location_(where) {}
Operand::Operand(Value value, Location where) : location_(where) {
  if (value.has_value()) content_.emplace<Item>(value);
}
Operand::Operand(Scalar number, Location where)
    : content_(std::in_place_type<Item>, number), location_(where) {}
Operand::Operand(const Dim& size, Location where) : content_(Item(size)), location_(where) {}
Operand::Operand(std::string text, Location where)
    : content_(Item(std::move(text))), location_(where) {}
Operand::Operand(const char* text, Location where) : content_(Item(text)), location_(where) {}
Operand::Operand(Tensor tensor, Location where) : content_(std::move(tensor)), location_(where) {}
Operand::Operand(const Weight& weight, Location where) : content_(weight), location_(where) {}
Operand::Operand(std::initializer_list<Item> list, Location where)
    : Operand(std::vector<Item>(list), where) {}
Operand::Operand(std::vector<Item> list, Location where)
    : content_(std::move(list)), location_(where) {}

Operand::Operand(const Operand& other) = default;
Operand::Operand(Operand&& other) noexcept = default;
Operand& Operand::operator=(const Operand& other) = default;
Operand& Operand::operator=(Operand&& other) noexcept = default;
Operand::~Operand() = default;

Value Operand::first_value() const {
  for (const Item& item : items()) {
    if (item.value()) return *item.value();
  }
  return {};
}

Operands::Operands(const Values& values, Location where) {
  reserve(values.size());
  for (const Value value : values) emplace_back(value, where);
}

std::string to_string(const Operand& operand) {
  if (operand.is_absent()) return "none";
  if (operand.tensor()) return to_string(*operand.tensor());
  if (operand.weight())
    return to_string(operand.weight()->type()) + "  (" + operand.weight()->name() + ")";
  if (operand.single()) return describe(*operand.single());
  std::string text;
  for (std::size_t i = 0; i < operand.items().size(); ++i) {
    if (i == max_items_shown) return "{" + text + ", ...}";
    text += (i ? ", " : "") + describe(operand.items()[i]);
  }
  return "{" + text + "}";
}

}  // namespace onnxwright
