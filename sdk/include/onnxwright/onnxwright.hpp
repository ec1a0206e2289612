#pragma once

// All that writing a model needs. Apart from it: <onnxwright/aten.hpp> has PyTorch's operators,
// <onnxwright/nn.hpp> has modules, <onnxwright/runtime.hpp> runs a model, <onnxwright/schema.hpp>
// defines custom operators, and <onnxwright/proto.hpp> bridges to protobuf.

// IWYU pragma: begin_exports
#include <onnxwright/cast.hpp>
#include <onnxwright/choice.hpp>
#include <onnxwright/combinators.hpp>
#include <onnxwright/constants.hpp>
#include <onnxwright/control_flow.hpp>
#include <onnxwright/graph_builder.hpp>
#include <onnxwright/index.hpp>
#include <onnxwright/index_expressions.hpp>
#include <onnxwright/mapped_file.hpp>
#include <onnxwright/math.hpp>
#include <onnxwright/op.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/printing.hpp>
#include <onnxwright/promotion.hpp>
#include <onnxwright/pt2.hpp>
#include <onnxwright/reshape.hpp>
#include <onnxwright/safetensors.hpp>
#include <onnxwright/transaction.hpp>
#include <onnxwright/view.hpp>
#include <onnxwright/weight.hpp>
#include <onnxwright/widening.hpp>
// IWYU pragma: end_exports
