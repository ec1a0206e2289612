#include "pt2/recorded_calls.hpp"

#include <algorithm>

#include <onnxwright/schema.hpp>

#include "pt2/strides.hpp"

namespace onnxwright::pt2 {
namespace {

std::string_view base_of(const Call& call) {
  return std::string_view(call.name).substr(0, call.name.find('.'));
}

bool is_among(const Call& call, std::initializer_list<std::string_view> bases) {
  return std::ranges::contains(bases, base_of(call));
}

Dim size_in(const Item& item) {
  if (item.number()) return item.number()->to_integer();
  if (item.size()) return *item.size();
  throw Error("expected an integer");
}

Dim size_or(const aten::Argument* argument, const Dim& fallback) {
  return argument && argument->single() ? size_in(*argument->single()) : fallback;
}

Dim known_size(const Frame& frame, const RecordedSize& recorded) {
  Dim size = frame.conversion.size_of(recorded);
  if (size.is_unknown()) throw Error("cannot compute " + recorded.expression);
  return size;
}

Shape known_sizes(const Frame& frame, const std::vector<RecordedSize>& recorded) {
  Shape sizes;
  for (const RecordedSize& size : recorded) sizes.push_back(known_size(frame, size));
  return sizes;
}

/// Calls another operator on the same tensor.
void redirect(Call& call, std::string name, const aten::Arguments& after_first) {
  call.name = std::move(name);
  call.arguments.resize(1, none);
  call.arguments.insert(call.arguments.end(), after_first.begin(), after_first.end());
  call.keywords.clear();
  call.inputs.resize(1);
}

/// PyTorch takes a symbolic size not to be 1.
void restate_squeeze(const RecordedTensor& self, Call& call) {
  const aten::Argument* given = call.find("dim");
  const std::size_t rank = self.sizes.size();
  Sizes dropped;
  for (std::size_t axis = 0; axis < rank; ++axis) {
    const auto names_it = [&](const Item& dim) {
      return normalize_axis(size_in(dim).constant(), rank) == axis;
    };
    if (self.sizes[axis].is_constant() && self.sizes[axis].example == 1 &&
        (!given || std::ranges::any_of(given->items(), names_it))) {
      dropped.push_back(static_cast<std::int64_t>(axis));
    }
  }
  redirect(call, std::string(base_of(call)) + ".dims", {dropped});
}

/// The number of parts is the one that PyTorch guarded on.
void restate_split(const Node& node, Call& call) {
  const Dim axis = size_or(call.find("dim"), 0);
  const Dim length = call.arguments[0].value()->size(normalize_axis(
      axis.constant(), call.arguments[0].value()->rank() -
                           (call.arguments[0].value()->type().holds_complex() ? 1 : 0)));
  const aten::Argument* chunks = call.find("chunks");
  const Dim part =
      chunks ? ceil_divide(length, size_or(chunks, 1)) : size_or(call.find("split_size"), 1);
  if (node.outputs.empty() || (length.is_constant() && part.is_constant())) return;
  Shape parts(node.outputs.size(), part);
  parts.back() = length - part * (parts.size() - 1);
  redirect(
      call,
      base_of(call).ends_with("_copy") ? "aten::split_with_sizes_copy" : "aten::split_with_sizes",
      {parts, axis});
}

/// A view of the whole memory under the tensor, whose row-major order is that of the memory.
TensorId storage_under(Frame& frame, const Term& tensor) {
  Conversion& conversion = frame.conversion;
  const TensorId id = *frame.object(tensor).tensor;
  TensorId storage = conversion.memory.base_of(id);
  const auto take = [&](const std::string& name, aten::Arguments arguments) {
    arguments.insert(arguments.begin(), conversion.memory.read(storage));
    const Value contents = conversion.table.call(conversion.builder, name, arguments)[0];
    storage = conversion.memory.add_view(storage, {name, arguments}, contents);
  };

  const RecordedTensor& base = *conversion.layouts.at(storage);
  const RecordedTensor& view = frame.recorded(tensor);
  const std::optional<Sizes> order = dense_order(base);
  if (!order || base.offset.example != 0 || base.dtype != view.dtype ||
      (view.is_complex && !base.is_complex) || conversion.memory.has_pending_sign(id)) {
    throw Error(
        "the memory under its tensor has gaps or another dtype, so its strides cannot be followed");
  }
  if (!std::ranges::is_sorted(*order)) take("aten::permute", {*order});
  if (base.is_complex && !view.is_complex) take("aten::view_as_real", {});
  return storage;
}

void restate_as_strided(Frame& frame, Call& call) {
  const Term& self = call.inputs[0]->term;
  const aten::Argument* size = call.find("size");
  const aten::Argument* stride = call.find("stride");
  if (!size || !stride) return;
  const aten::Argument* given = call.find("storage_offset");
  const Dim offset = given && !given->is_absent() ? size_or(given, 0)
                                                  : known_size(frame, frame.recorded(self).offset);
  call.viewed = storage_under(frame, self);
  const Value storage = frame.conversion.memory.read(*call.viewed);

  if (const aten::Argument* source = call.find("src")) {
    // The result is a copy of the whole storage, written to, and seen as `self` sees its own.
    const RecordedTensor& view = frame.recorded(self);
    call.arguments[0] = frame.conversion.table.call(frame.conversion.builder, call.name,
                                                    {storage, *source, *size, *stride, offset})[0];
    redirect(call, "aten::as_strided_copy",
             {known_sizes(frame, view.sizes), known_sizes(frame, view.strides),
              known_size(frame, view.offset)});
  } else {
    call.arguments[0] = storage;
    redirect(call, base_of(call).ends_with("_copy") ? "aten::as_strided_copy" : "aten::as_strided",
             {*size, *stride, offset});
  }
}

/// A resized tensor reads on in its memory, which grows if it has to.
void restate_resize(Frame& frame, const Node& node, Call& call) {
  const Term& self = call.inputs[0]->term;
  if (node.outputs.empty()) throw Error(node.target + " lacks its result");
  const RecordedTensor& result = frame.recorded(node.outputs[0]);
  const Shape sizes = known_sizes(frame, result.sizes);
  const Dim offset = known_size(frame, result.offset);
  const bool is_shared = frame.conversion.memory.is_shared(*frame.object(self).tensor);
  call.viewed = storage_under(frame, self);
  Value storage = frame.conversion.memory.read(*call.viewed);
  const Dim capacity = product(storage.shape()) / (result.is_complex ? 2 : 1);
  const bool fits = provably_at_most(offset + product(sizes), capacity);
  if (!fits) {
    // The result has memory of its own, so a write to it or to an alias would miss the other.
    if (is_shared) {
      throw Error("resize_ may grow a tensor that shares its memory with a view; clone it first");
    }
    storage = frame.conversion.table.call(frame.conversion.builder, "aten::resize",
                                          {storage, Shape{offset + product(sizes)}})[0];
  }
  call.arguments[0] = storage;
  redirect(call, fits ? "aten::as_strided" : "aten::as_strided_copy",
           {sizes, known_sizes(frame, result.strides), offset});
}

bool takes_tensor(const Call& call) {
  return !call.arguments.empty() && call.inputs[0]->term.kind == Term::Kind::Tensor;
}

}  // namespace

bool answer_from_record(Frame& frame, const Node& node, Call& call) {
  if (!is_among(call,
                {"aten::sym_stride", "aten::sym_storage_offset", "aten::sym_is_contiguous"}) ||
      !takes_tensor(call) || node.outputs.size() != 1) {
    return false;
  }
  const RecordedTensor& self = frame.recorded(call.inputs[0]->term);
  aten::Argument answer = none;
  if (base_of(call) == "aten::sym_stride") {
    const std::int64_t dim = size_or(call.find("dim"), 0).constant();
    answer = known_size(frame, self.strides[normalize_axis(dim, self.strides.size())]);
  } else if (base_of(call) == "aten::sym_storage_offset") {
    answer = known_size(frame, self.offset);
  } else {
    answer = is_contiguous(self, size_or(call.find("memory_format"), 0).constant());
  }
  frame.bind(node.outputs[0], {std::nullopt, answer});
  return true;
}

void restate_from_record(Frame& frame, const Node& node, Call& call) {
  if (!takes_tensor(call)) return;
  if (is_among(call, {"aten::squeeze", "aten::squeeze_", "aten::squeeze_copy"})) {
    restate_squeeze(frame.recorded(call.inputs[0]->term), call);
  } else if (is_among(call, {"aten::chunk", "aten::unsafe_chunk"}) ||
             (is_among(call, {"aten::split", "aten::unsafe_split", "aten::split_copy"}) &&
              call.name.ends_with(".Tensor"))) {
    restate_split(node, call);
  } else if (is_among(call, {"aten::as_strided", "aten::as_strided_", "aten::as_strided_copy",
                             "aten::as_strided_scatter"})) {
    restate_as_strided(frame, call);
  } else if (is_among(call, {"aten::resize_", "aten::resize_as_"})) {
    restate_resize(frame, node, call);
  }
}

}  // namespace onnxwright::pt2
