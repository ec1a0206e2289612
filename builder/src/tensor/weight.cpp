#include <onnxwright/error.hpp>
#include <onnxwright/type.hpp>
#include <onnxwright/weight.hpp>

#include "tensor/conversion.hpp"

namespace onnxwright {

using detail::is_ordinary_float;

struct Weight::State {
  std::string name;
  DType dtype;
  Sizes shape;
  std::optional<Tensor> data{};
  std::optional<Weight> source{};
  std::function<Tensor(const Tensor&)> compute{};
};

Weight::Weight(std::string name, DType dtype, Sizes shape)
    : state_(std::make_shared<State>(State{std::move(name), dtype, std::move(shape)})) {
  for (const std::int64_t size : state_->shape) {
    if (size < 0) throw Error(state_->name + " cannot have the size " + std::to_string(size));
  }
}

Weight Weight::derived(std::string name, DType dtype, Sizes shape,
                       std::function<Tensor(const Tensor&)> compute) const {
  Weight weight(std::move(name), dtype, std::move(shape));
  weight.state_->source = *this;
  weight.state_->compute = std::move(compute);
  return weight;
}

const std::string& Weight::name() const { return state_->name; }
DType Weight::dtype() const { return state_->dtype; }
const Sizes& Weight::shape() const { return state_->shape; }
Type Weight::type() const { return {dtype(), Shape(shape().begin(), shape().end())}; }

bool Weight::has_data() const { return origin().state_->data.has_value(); }

Tensor Weight::data() const {
  if (!has_data()) throw Error(origin().name() + " has no data");
  if (!state_->source) return state_->data->cast(dtype());
  const Tensor computed = state_->compute(state_->source->data());
  check_data(computed);
  return computed.cast(dtype());
}

void Weight::check_data(const Tensor& data) const {
  const bool converts = is_ordinary_float(dtype()) && is_ordinary_float(data.dtype());
  if (data.shape() == shape() && (converts || data.dtype() == dtype())) return;
  throw Error(name() + " is " + to_string(type()) + ", and cannot take " + to_string(data));
}

void Weight::set_data(Tensor data) {
  if (state_->source) throw Error(name() + " takes its data from " + origin().name());
  check_data(data);
  state_->data = std::move(data);
}

void Weight::set_dtype(DType dtype) {
  if (!is_ordinary_float(dtype) || !is_ordinary_float(state_->dtype)) {
    throw Error(name() + " is " + to_string(state_->dtype) + ", and cannot become " +
                to_string(dtype));
  }
  state_->dtype = dtype;
}

bool Weight::is(const Weight& other) const {
  return state_ == other.state_ ||
         (name() == other.name() && state_->source && other.state_->source &&
          state_->source->is(*other.state_->source));
}

const Weight& Weight::origin() const { return state_->source ? state_->source->origin() : *this; }

}  // namespace onnxwright
