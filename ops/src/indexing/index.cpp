// A subscript is applied in stages: integers, slices, new axes, and last arrays and masks.

#include <algorithm>

#include <onnxwright/index.hpp>
#include <onnxwright/index_expressions.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/reshape.hpp>

#include "indexing/checks.hpp"
#include "indexing/gathering.hpp"
#include "indexing/slicing.hpp"

namespace onnxwright {

namespace {

/// A flag is a bool scalar: a mask for a new axis of its own.
enum class Sort : std::uint8_t { Integer, Array, Mask, Flag, Slice, NewAxis, Ellipsis };

struct Entry {
  Sort sort;
  /// How many axes it stands for; none until it has added its own, or once it has removed it.
  std::int64_t width = 0;
  Value value{};
  const Slice* slice = nullptr;

  bool is_array() const { return sort == Sort::Array || sort == Sort::Mask || sort == Sort::Flag; }
};

using Entries = std::vector<Entry>;

Entry read_entry(GraphBuilder& builder, const Index& given) {
  if (given.is_ellipsis()) return {Sort::Ellipsis};
  if (given.is_new_axis()) return {Sort::NewAxis};
  if (given.slice()) return {.sort = Sort::Slice, .width = 1, .slice = given.slice()};
  const Value value = builder.value(*given.operand());
  if (value.dtype() == DType::Bool) {
    return {value.rank() == 0 ? Sort::Flag : Sort::Mask, value.rank(), value};
  }
  detail::check_integers(value, "an index that is not a mask");
  return {value.rank() == 0 ? Sort::Integer : Sort::Array, 1, value};
}

std::int64_t total_width(std::span<const Entry> entries) {
  std::int64_t width = 0;
  for (const Entry& entry : entries) width += entry.width;
  return width;
}

/// The first axis that an entry stands for. Past an ellipsis it is counted from the end.
std::int64_t signed_axis(const Entry& entry, const Entries& entries) {
  const std::span before(entries.data(), &entry);
  const std::int64_t axis = total_width(before);
  if (!std::ranges::contains(before, Sort::Ellipsis, &Entry::sort)) return axis;
  return axis - total_width(entries);
}

/// As `signed_axis`, but counted from the start if the rank of `x` is known.
std::int64_t axis_of(const Entry& entry, const Entries& entries, Value x) {
  const std::int64_t axis = signed_axis(entry, entries);
  return axis < 0 && x.type().has_shape() ? axis + x.rank() : axis;
}

void check_entries(Value x, const Entries& entries) {
  if (std::ranges::count(entries, Sort::Ellipsis, &Entry::sort) > 1) {
    throw Error("there can be only one ellipsis");
  }
  if (std::ranges::any_of(entries, &Entry::is_array) &&
      !(x.type().is_typed() && x.type().has_shape())) {
    throw Error("arrays and masks need the dtype and rank to be known, not " + to_string(x.type()));
  }
  if (!x.type().has_shape()) return;
  if (total_width(entries) > x.rank()) {
    throw Error("indices for " + std::to_string(total_width(entries)) + " axes are too many for " +
                to_string(x.type()));
  }
  for (const Entry& entry : entries) {
    if (entry.sort != Sort::Integer && entry.sort != Sort::Array) continue;
    detail::check_in_range(entry.value, x.size(axis_of(entry, entries, x)));
  }
}

Value apply_integers(Value x, Entries& entries) {
  for (Entry& entry : entries) {
    if (entry.sort != Sort::Integer) continue;
    x = detail::gather(x, entry.value, axis_of(entry, entries, x));
    entry.width = 0;
  }
  return x;
}

Value apply_slices(Value x, const Entries& entries) {
  std::vector<detail::AxisSlice> slices;
  for (const Entry& entry : entries) {
    if (entry.slice) slices.push_back({axis_of(entry, entries, x), *entry.slice});
  }
  return detail::slice_axes(x, slices);
}

Value apply_new_axes(Value x, Entries& entries) {
  const auto adds_axis = [](const Entry& entry) {
    return entry.sort == Sort::NewAxis || entry.sort == Sort::Flag;
  };
  for (Entry& entry : entries) entry.width += adds_axis(entry) ? 1 : 0;
  Sizes axes;
  for (const Entry& entry : entries) {
    if (adds_axis(entry)) axes.push_back(signed_axis(entry, entries));
  }
  return axes.empty() ? x : op::Unsqueeze(x, axes);
}

/// Whether anything, even an ellipsis of no axes, stands between two arrays or integers.
bool are_separated(const Entries& entries) {
  const auto is_advanced = [](const Entry& entry) { return entry.value.has_value(); };
  const auto first = std::ranges::find_if(entries, is_advanced);
  const auto gap = std::find_if_not(first, entries.end(), is_advanced);
  return std::any_of(gap, entries.end(), is_advanced);
}

Value apply_arrays(Value x, const Entries& entries) {
  std::vector<detail::AxisArray> arrays;
  for (const Entry& entry : entries) {
    if (!entry.is_array()) continue;
    arrays.push_back({axis_of(entry, entries, x),
                      entry.sort == Sort::Flag ? reshape(entry.value, {1}) : entry.value});
  }
  return arrays.empty() ? x : detail::gather_arrays(x, arrays, are_separated(entries));
}

Value apply_subscript(Value x, const std::vector<Index>& subscript) {
  Entries entries;
  for (const Index& given : subscript) entries.push_back(read_entry(x.builder(), given));
  check_entries(x, entries);
  x = apply_integers(x, entries);
  x = apply_slices(x, entries);
  x = apply_new_axes(x, entries);
  return apply_arrays(x, entries);
}

}  // namespace

Index::Index(Slice slice) : content_(std::move(slice)) {}
Index::Index(NewAxis) : content_(new_axis) {}
Index::Index(Ellipsis) : content_(ellipsis) {}
Index::Index(std::initializer_list<Item> list) : content_(Operand(list)) {}

Value index(Value x, const std::vector<Index>& subscript, Location where) {
  const Transaction transaction(x.builder(where), where);
  return transaction.naming("index", [&] { return apply_subscript(x, subscript); });
}

Value load(Value x, const Operands& indices, Location where) {
  const Transaction transaction(x.builder(where), where);
  return transaction.naming("load", [&] {
    std::vector<Index> subscript;
    for (const Value positions : detail::index_for_each_axis(x.builder(), indices, x.shape())) {
      subscript.emplace_back(positions);
    }
    return apply_subscript(x, subscript);
  });
}

}  // namespace onnxwright
