#include <onnxwright/transaction.hpp>

#include "math/formula.hpp"

namespace onnxwright {

namespace {

Value uniform(GraphBuilder& builder, const Shape& shape, DType dtype, std::optional<float> seed) {
  const AttributeValue attribute = seed ? AttributeValue(*seed) : AttributeValue();
  Sizes sizes;
  for (const Dim& size : shape) {
    if (provably_less(size, 0)) throw Error("a size cannot be negative: " + to_string(shape));
    if (size.is_constant()) sizes.push_back(size.constant());
  }
  if (!shape.empty() && sizes.size() == shape.size()) {
    return op::RandomUniform(builder, {.dtype = dtype, .seed = attribute, .shape = sizes});
  }
  const Value like = op::Expand(builder.constant(0, dtype), shape);
  return op::RandomUniformLike(like, {.dtype = dtype, .seed = attribute});
}

}  // namespace

Value rand(GraphBuilder& builder, const Shape& shape, const RandomOptions& options,
           Location where) {
  const Transaction transaction(builder, where);
  return transaction.naming("rand", [&] {
    const DType wide = formula_dtype(options.dtype);
    const Value drawn = uniform(builder, shape, wide, options.seed);
    if (wide == options.dtype) return drawn;
    // A cast alone would round some draws up to 1.
    const double levels = options.dtype == DType::Float16 ? 0x1p11 : 0x1p8;
    return cast(floor(drawn * levels) / levels, options.dtype);
  });
}

}  // namespace onnxwright
