#include "function/pattern.hpp"

#include <algorithm>

#include "table/items.hpp"

namespace onnxwright::aten::outlining {
namespace {

using binding::operand_of;

bool is_input(const Item& item) {
  return item.size() || (item.value() && item.value()->has_value());
}

/// In full, where `to_string` would abridge.
std::string spell(const Argument& argument) {
  if (const Tensor* tensor = argument.tensor()) {
    const std::span<const std::byte> bytes = tensor->bytes();
    const std::string_view contents(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return to_string(*tensor) + "#" + std::to_string(std::hash<std::string_view>()(contents));
  }
  std::string text;
  for (const Item& item : argument.items()) {
    text += text.empty() ? "" : ", ";
    text += item.text() ? *item.text() : item.number() ? to_string(*item.number()) : "None";
  }
  return argument.is_list() ? "[" + text + "]" : argument.is_absent() ? "None" : text;
}

}  // namespace

Pattern::Pattern(const Table& table, std::string_view name, const Arguments& arguments,
                 const Keywords& keywords)
    : table_(table),
      name_(name),
      schema_(table.resolve(name, arguments, keywords)),
      given_(arguments) {
  std::vector<std::string> names;
  names.reserve(arguments.size() + keywords.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    names.push_back(schema_ ? schema_->parameters[i].name : "input_" + std::to_string(i));
  }
  for (const auto& [keyword, argument] : keywords) {
    given_.push_back(argument);
    keyword_names_.push_back(keyword);
    names.push_back(keyword);
  }

  if (std::ranges::any_of(given_, &Argument::weight)) {
    throw Error(name_ + ": a weight can be a function's argument only through builder.value()");
  }

  std::vector<Type> types;
  for (std::size_t i = 0; i < given_.size(); ++i) {
    const std::span<const Item> items = given_[i].items();
    for (std::size_t position = 0; position < items.size(); ++position) {
      const Item& item = items[position];
      if (!is_input(item)) continue;
      examples_.push_back(operand_of(item));
      inputs_.emplace_back(names[i] + (given_[i].is_list() ? "_" + std::to_string(position) : ""));
      types.push_back(item.value() ? item.value()->type() : Type(DType::Int64, {}));
    }
  }
  types = with_plain_symbols(std::move(types));
  for (std::size_t i = 0; i < types.size(); ++i) inputs_[i].type = types[i];
}

Arguments Pattern::with_inputs(Callback<Item(std::size_t, const Item&)> replace) const {
  Arguments arguments = given_;
  std::size_t position = 0;
  for (Argument& argument : arguments) {
    if (std::ranges::none_of(argument.items(), is_input)) continue;
    std::vector<Item> items;
    for (const Item& item : argument.items()) {
      items.push_back(is_input(item) ? replace(position++, item) : item);
    }
    argument = argument.is_list() ? Operand(std::move(items)) : operand_of(items.front());
  }
  return arguments;
}

std::string Pattern::describe(const std::vector<Parameter>& inputs) const {
  const Arguments arguments = with_inputs([&](std::size_t position, const Item& item) {
    return Item(item.value() ? to_string(inputs[position].type) : "size");
  });
  const std::size_t first_keyword = arguments.size() - keyword_names_.size();
  std::string text;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    text += i > 0 ? ", " : "";
    text +=
        (i < first_keyword ? "" : keyword_names_[i - first_keyword] + "=") + spell(arguments[i]);
  }
  return name_ + "(" + text + ")";
}

bool Pattern::has_only_tensors() const {
  return std::ranges::all_of(given_, [](const Argument& argument) { return argument.value(); });
}

Outcome Pattern::apply(GraphBuilder& builder, const Values& inputs) const {
  Arguments arguments = with_inputs([&](std::size_t position, const Item& item) {
    if (item.value()) return Item(inputs[position]);
    return Item(builder.dim(inputs[position]));
  });
  Keywords keywords;
  const std::size_t first_keyword = arguments.size() - keyword_names_.size();
  for (std::size_t i = first_keyword; i < arguments.size(); ++i) {
    keywords.push_back({keyword_names_[i - first_keyword], arguments[i]});
  }
  arguments.resize(first_keyword, none);
  return table_.apply(builder, name_, arguments, keywords);
}

}  // namespace onnxwright::aten::outlining
