#pragma once

// Models as trees of modules, whose parameters are named as in a PyTorch checkpoint.

// IWYU pragma: begin_exports
#include <onnxwright/nn/as_function.hpp>
#include <onnxwright/nn/attention.hpp>
#include <onnxwright/nn/containers.hpp>
#include <onnxwright/nn/convolution.hpp>
#include <onnxwright/nn/linear.hpp>
#include <onnxwright/nn/module.hpp>
#include <onnxwright/nn/normalization.hpp>
#include <onnxwright/nn/recurrent.hpp>
// IWYU pragma: end_exports
