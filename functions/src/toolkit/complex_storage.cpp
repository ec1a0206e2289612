#include <algorithm>

#include <onnxwright/transaction.hpp>

#include "toolkit/provenance.hpp"
#include "toolkit/toolkit.hpp"

namespace onnxwright {
namespace lowering {
namespace {

/// One of the two parts. What `from_parts` joined is handed back, so that a chain of complex
/// operators never interleaves them.
Value part(Value x, std::int64_t position) {
  const Value pairs = view_as_real(x);
  if (const auto joining = producer_if(pairs, "Concat");
      joining && joining->inputs.size() == 2 && joining->inputs[0].size(-1) == 1) {
    const auto widening = producer_if(joining->inputs[position], "Unsqueeze");
    if (widening && is_number(widening->inputs[1], -1)) return widening->inputs[0];
  }
  return taken(pairs, -1, position);
}

Value as_complex(Value x, DType part_dtype) {
  if (holds_complex(x)) {
    return x.dtype() == part_dtype ? x : view_as_complex(cast(view_as_real(x), part_dtype));
  }
  return from_parts(parts_of(cast(x, part_dtype)));
}

}  // namespace

bool holds_complex(Value x) { return x.has_value() && x.type().holds_complex(); }

bool has_complex(const Operand& operand) {
  if (operand.tensor()) return is_complex(operand.tensor()->dtype());
  return std::ranges::any_of(operand.items(), [](const Item& item) {
    return item.value() && holds_complex(*item.value());
  });
}

Shape torch_shape(Value x) { return sizes_between(x, 0, x.rank() - (holds_complex(x) ? 1 : 0)); }

DType part_dtype(DType dtype) {
  if (dtype == DType::Complex64) return DType::Float32;
  return dtype == DType::Complex128 ? DType::Float64 : dtype;
}

Value view_as_real(Value x) {
  if (!holds_complex(x)) return x;
  if (const auto marking = producer_if(x, "Identity")) return view_as_real(marking->inputs[0]);
  return op::CastLike(x, x);
}

Value view_as_complex(Value x) {
  if (holds_complex(x)) return x;
  if (!is_floating(x.dtype()) || x.rank() == 0 || provably_different(x.size(-1), 2)) {
    throw Error("a complex tensor needs floating-point numbers and a last axis of 2, not " +
                to_string(x.type()));
  }
  const Value pairs = reshape(x, shape_with(x, -1, 2));
  return x.builder().op("Identity", {pairs}, {},
                        {.types = {Type(x.dtype()).with_complex(true)}})[0];
}

Value real_part(Value x) { return holds_complex(x) ? part(x, 0) : x; }

Value imaginary_part(Value x) { return holds_complex(x) ? part(x, 1) : filled_like(x, 0); }

std::pair<Scalar, Scalar> parts_of_number(const Operand& number) {
  if (const auto real = known_number(number)) return {*real, 0};
  const Tensor* tensor = number.tensor();
  if (!tensor || !tensor->shape().empty()) {
    throw Error("expected a number that is known when the model is built, got " +
                to_string(number));
  }
  if (!is_complex(tensor->dtype())) return {tensor->at(0), 0};
  const Tensor parts = Tensor::from_bytes(part_dtype(tensor->dtype()), {2}, tensor->bytes());
  return {parts.at(0), parts.at(1)};
}

Value on_each_part(Value x, Callback<Value(Value)> change) {
  return holds_complex(x) ? from_parts(each_part(parts_of(x), change)) : change(x);
}

Value converted(Value x, DType dtype) {
  if (is_complex(dtype)) return as_complex(x, part_dtype(dtype));
  if (holds_complex(x) && dtype == DType::Bool) return (part(x, 0) != 0) | (part(x, 1) != 0);
  if (dtype == DType::Float8E5M2 || dtype == DType::Float8E5M2FNUZ ||
      dtype == DType::Float8E4M3FNUZ) {
    // PyTorch lets these overflow, where ONNX would give their largest number.
    if (x.type().dtype() != dtype) return op::Cast(real_part(x), {.saturate = false, .to = dtype});
  }
  return cast(real_part(x), dtype);
}

Value converted_like(Value x, Value like) {
  if (!like.type().is_typed()) return op::CastLike(x, like);
  return holds_complex(like) ? as_complex(x, like.dtype()) : converted(x, like.dtype());
}

}  // namespace lowering

using namespace lowering;

Complex aten::parts_of(Value tensor, Location where) {
  const Transaction transaction(tensor.builder(where), where);
  return {real_part(tensor), imaginary_part(tensor)};
}

Value aten::from_parts(const Complex& parts, Location where) {
  const Transaction transaction(parts.real.builder(where), where);
  return transaction.naming("from_parts", [&] {
    const Shape shape = broadcast_shapes(parts.real.shape(), parts.imag.shape());
    return view_as_complex(
        stacked({broadcast(parts.real, shape), broadcast(parts.imag, shape)}, -1));
  });
}

Tensor aten::complex_number(double real, double imag) {
  const double parts[] = {real, imag};
  return Tensor::from_bytes(DType::Complex128, {}, std::as_bytes(std::span(parts)));
}

}  // namespace onnxwright
