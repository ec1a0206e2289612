#include "memory/views.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "table/entries.hpp"
#include "toolkit/toolkit.hpp"

namespace onnxwright::aten {
namespace {

using namespace lowering;

/// Whether the overload is one of these operators of `aten`.
bool is_among(std::string_view overload, std::initializer_list<std::string_view> operators) {
  constexpr std::string_view prefix = "aten::";
  const std::string_view base = binding::OverloadName(overload).base;
  return base.starts_with(prefix) && std::ranges::contains(operators, base.substr(prefix.size()));
}

/// An einsum of one operand that sums over nothing only permutes it, or takes a diagonal.
bool is_einsum_view(const Arguments& arguments) {
  if (arguments.size() < 2 || arguments[1].items().size() != 1) return false;
  const std::string& equation = *arguments[0].single()->text();
  const std::size_t arrow = equation.find("->");
  return std::ranges::all_of(equation.substr(0, arrow), [&](char label) {
    if (arrow != std::string::npos)
      return label == ' ' || equation.find(label, arrow) != std::string::npos;
    return std::isalpha(label) == 0 || std::ranges::count(equation, label) == 1;
  });
}

Value call(const Table& table, std::string_view name, Value first, Arguments rest = {},
           const Keywords& keywords = {}) {
  rest.insert(rest.begin(), first);
  return table.call(first.builder(), name, rest, keywords)[0];
}

Value reshaped_like(Value parent, Value contents) {
  const Value whole = reshape(contents, parent.shape());
  return holds_complex(parent) ? view_as_complex(whole) : whole;
}

}  // namespace

Aliasing aliasing_of(const Schema& schema, const Arguments& arguments) {
  const std::string_view name = schema.name;
  if (is_among(name, {"reshape", "reshape_as", "flatten", "ravel", "contiguous", "to"})) {
    return Aliasing::IfLayoutIsKept;
  }
  // PyTorch's schemas leave the rest of these unmarked.
  if (is_among(name, {"resolve_conj", "resolve_neg", "conj_physical", "type_as", "sum_to_size",
                      "to_dense", "dropout", "feature_dropout", "alpha_dropout",
                      "feature_alpha_dropout", "cartesian_prod"})) {
    return Aliasing::IfUnchanged;
  }
  if (is_among(name, {"_unsafe_view", "unsafe_split", "unsafe_split_with_sizes", "unsafe_chunk",
                      "atleast_1d", "atleast_2d", "atleast_3d", "broadcast_tensors", "meshgrid"}) ||
      (is_among(name, {"einsum"}) && is_einsum_view(arguments))) {
    return Aliasing::Always;
  }
  const bool is_marked =
      !schema.results.empty() && schema.results[0].alias != 0 && !schema.results[0].is_written;
  return is_marked ? Aliasing::Always : Aliasing::Never;
}

Value views::take(const Table& table, const View& view, Value parent) {
  Arguments arguments = view.arguments;
  Argument& source = *std::ranges::find_if(
      arguments, [](const Argument& argument) { return argument.first_value().has_value(); });
  if (source.is_list()) {
    std::vector<Item> items(source.items().begin(), source.items().end());
    items[view.result] = parent;
    source = std::move(items);
  } else {
    source = parent;
  }
  return table.call(parent.builder(), view.operator_name, arguments, view.keywords)[view.result];
}

Value views::put_back(const Table& table, const View& view, Value parent, Value contents) {
  const std::string_view name = view.operator_name;
  const Arguments rest(view.arguments.begin() + 1, view.arguments.end());
  const auto scattering = [&](std::string_view scatter) {
    Arguments arguments = rest;
    arguments.insert(arguments.begin(), contents);
    return call(table, scatter, parent, arguments, view.keywords);
  };

  if (is_among(name, {"slice"})) return scattering("aten::slice_scatter");
  if (is_among(name, {"select"})) return scattering("aten::select_scatter");
  if (is_among(name, {"t", "transpose", "swapaxes", "swapdims", "mT", "mH", "numpy_T", "matrix_H",
                      "adjoint", "conj", "_conj", "_neg_view"})) {
    return take(table, view, contents);
  }
  if (is_among(name, {"view_as_real"})) return view_as_complex(contents);
  if (is_among(name, {"view_as_complex"})) return view_as_real(contents);
  if (is_among(name, {"imag"})) return from_parts({real_part(parent), contents});
  if (is_among(name, {"real"}) && holds_complex(parent)) {
    return from_parts({contents, imaginary_part(parent)});
  }
  if (name == "aten::view.dtype") {
    const bool is_double = parent.dtype() == DType::Float64;
    const DType complex = is_double ? DType::Complex128 : DType::Complex64;
    return call(table, name, contents, {holds_complex(parent) ? complex : parent.dtype()});
  }
  if (is_among(name, {"view",       "view_as",    "_unsafe_view", "reshape",  "reshape_as",
                      "flatten",    "unflatten",  "ravel",        "squeeze",  "unsqueeze",
                      "atleast_1d", "atleast_2d", "atleast_3d",   "alias",    "detach",
                      "contiguous", "to",         "real",         "positive", "lift_fresh"})) {
    return reshaped_like(parent, contents);
  }
  return scatter_back(table, {&view}, parent, contents);
}

Value views::scatter_back(const Table& table, const std::vector<const View*>& path, Value parent,
                          Value contents) {
  const Shape shape = torch_shape(parent);
  Value targets = reshape(positions(parent.builder(), product(shape)), shape);
  for (const View* view : std::views::reverse(path)) targets = take(table, *view, targets);
  targets = flattened(targets);
  const Shape element = holds_complex(parent) ? Shape{2} : Shape{};
  return reshaped_like(parent, op::ScatterND(reshape(parent, joined({product(shape)}, element)),
                                             unsqueezed(targets, {1}),
                                             reshape(contents, joined(targets.shape(), element))));
}

bool views::may_overlap(const View& view) {
  return is_among(view.operator_name, {"as_strided", "unfold", "expand", "expand_as",
                                       "broadcast_to", "broadcast_tensors", "meshgrid"});
}

bool views::flips_sign(const View& view, Value contents) {
  return is_among(view.operator_name, {"_neg_view"}) ||
         (holds_complex(contents) &&
          is_among(view.operator_name, {"conj", "_conj", "mH", "matrix_H", "adjoint"}));
}

}  // namespace onnxwright::aten
