#pragma once

// PyTorch's operators, with PyTorch's meaning: typed, by name, or as ONNX functions.

#include <onnxwright/aten/as_function.hpp>
#include <onnxwright/aten/complex.hpp>
#include <onnxwright/aten/generated/all.hpp>
#include <onnxwright/aten/table.hpp>
