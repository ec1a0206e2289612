#pragma once

// All that lowerings are written with. They live in `onnxwright::lowering`, and throw a plain
// `Error` that gives only the reason: the table adds the operator, its tensors and the user's line.

#include <onnxwright/aten/table.hpp>
#include <onnxwright/cast.hpp>
#include <onnxwright/choice.hpp>
#include <onnxwright/constants.hpp>
#include <onnxwright/control_flow.hpp>
#include <onnxwright/index.hpp>
#include <onnxwright/index_expressions.hpp>
#include <onnxwright/math.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/reshape.hpp>
#include <onnxwright/widening.hpp>

#include "toolkit/axes.hpp"
#include "toolkit/complex_arithmetic.hpp"
#include "toolkit/complex_storage.hpp"
#include "toolkit/dtypes.hpp"
#include "toolkit/layout.hpp"
#include "toolkit/products.hpp"
#include "toolkit/reductions.hpp"

namespace onnxwright::lowering {

using aten::Table;

/// The schema's `Tensor?`.
using OptionalValue = std::optional<Value>;

}  // namespace onnxwright::lowering
