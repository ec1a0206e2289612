#include <onnxwright/aten/body.hpp>
#include <onnxwright/cast.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/reshape.hpp>

#include "table/complex_calls.hpp"
#include "table/items.hpp"
#include "toolkit/dtypes.hpp"

namespace onnxwright::aten::binding {
namespace {

/// The number that an entry must be for the lowering to choose its nodes.
Scalar number(const Bound& bound, const Item& item) {
  if (const auto known = lowering::known_number(operand_of(item))) return *known;
  throw Error("'" + bound.slot->name + "' must be known when the model is built, but is " +
              to_string(operand_of(item)));
}

Dim size(GraphBuilder& builder, const Item& item) {
  if (item.number()) return item.number()->to_integer();
  if (item.size()) return *item.size();
  return builder.dim(cast(reshape(*item.value(), {}), DType::Int64));
}

const Item& single(const Bound& bound) {
  if (const Item* item = bound.argument.single()) return *item;
  throw Error("'" + bound.slot->name + "' must be a number, not " + to_string(bound.argument));
}

template <class T>
std::vector<T> each(const Bound& bound, Callback<T(const Item&)> read) {
  std::vector<T> list;
  list.reserve(bound.argument.items().size());
  for (const Item& item : bound.argument.items()) list.push_back(read(item));
  return list;
}

/// A number that stands for a tensor takes the dtype that it promotes to with the real tensors.
Value tensor(GraphBuilder& builder, std::span<const Bound> arguments, const Operand& operand) {
  if (operand.value()) return *operand.value();
  if (operand.tensor()) return builder.value(operand);
  Operands peers{operand};
  for (const Bound& peer : arguments) {
    if (peer.slot->kind == Slot::Kind::Tensor && peer.argument.value())
      peers.push_back(peer.argument);
  }
  return lowering::as_dtype(builder, operand, result_type(peers));
}

}  // namespace

bool Reader::skip_none() {
  const bool is_none = arguments_[position_].argument.is_absent();
  if (is_none) ++position_;
  return is_none;
}

const Bound& Reader::take() {
  const Bound& bound = arguments_[position_++];
  if (bound.argument.is_absent()) throw Error("'" + bound.slot->name + "' cannot be None here");
  return bound;
}

Value Reader::next(As<Value>) {
  const Operand& operand = take().argument;
  if (operand.tensor() && is_complex(operand.tensor()->dtype())) {
    return from_parts(promoted_parts(builder_, arguments_, operand));
  }
  return tensor(builder_, arguments_, operand);
}

Values Reader::next(As<Values>) {
  return each<Value>(take(), [&](const Item& item) {
    return item.value() ? *item.value() : tensor(builder_, arguments_, operand_of(item));
  });
}

Complex Reader::next(As<Complex>) { return promoted_parts(builder_, arguments_, take().argument); }

std::vector<Complex> Reader::next(As<std::vector<Complex>>) {
  return each<Complex>(take(), [&](const Item& item) {
    return promoted_parts(builder_, arguments_, operand_of(item));
  });
}

const Operand& Reader::next(As<Operand>) { return arguments_[position_++].argument; }

Scalar Reader::next(As<Scalar>) {
  const Bound& bound = take();
  return number(bound, single(bound));
}

Dim Reader::next(As<Dim>) { return size(builder_, single(take())); }

Shape Reader::next(As<Shape>) {
  return each<Dim>(take(), [&](const Item& item) { return size(builder_, item); });
}

std::int64_t Reader::next(As<std::int64_t>) { return next(As<Scalar>()).to_integer(); }

Sizes Reader::next(As<Sizes>) {
  const Bound& bound = take();
  return each<std::int64_t>(bound,
                            [&](const Item& item) { return number(bound, item).to_integer(); });
}

double Reader::next(As<double>) { return next(As<Scalar>()).to_double(); }

std::vector<double> Reader::next(As<std::vector<double>>) {
  const Bound& bound = take();
  return each<double>(bound, [&](const Item& item) { return number(bound, item).to_double(); });
}

bool Reader::next(As<bool>) { return next(As<double>()) != 0; }

std::vector<bool> Reader::next(As<std::vector<bool>>) {
  const Bound& bound = take();
  return each<bool>(bound, [&](const Item& item) { return number(bound, item).to_double() != 0; });
}

std::string_view Reader::next(As<std::string_view>) {
  const Bound& bound = take();
  if (const std::string* text = single(bound).text()) return *text;
  throw Error("'" + bound.slot->name + "' must be a string, not " + to_string(bound.argument));
}

DType Reader::next(As<DType>) { return arguments_[position_++].argument.dtype(); }

void append(Operands& results, const Operand& result) { results.push_back(result); }

void append(Operands& results, const Values& list) {
  results.insert(results.end(), list.begin(), list.end());
}

void append(Operands& results, const Complex& result) { results.emplace_back(from_parts(result)); }

void append(Operands& results, const std::vector<Complex>& list) {
  for (const Complex& result : list) append(results, result);
}

}  // namespace onnxwright::aten::binding
