// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/generated/activation.hpp>
#include <onnxwright/aten/generated/attention.hpp>
#include <onnxwright/aten/generated/comparison.hpp>
#include <onnxwright/aten/generated/convolution.hpp>
#include <onnxwright/aten/generated/creation.hpp>
#include <onnxwright/aten/generated/fft.hpp>
#include <onnxwright/aten/generated/indexing.hpp>
#include <onnxwright/aten/generated/linear.hpp>
#include <onnxwright/aten/generated/losses.hpp>
#include <onnxwright/aten/generated/matrix.hpp>
#include <onnxwright/aten/generated/normalization.hpp>
#include <onnxwright/aten/generated/pointwise.hpp>
#include <onnxwright/aten/generated/quantization.hpp>
#include <onnxwright/aten/generated/random.hpp>
#include <onnxwright/aten/generated/reductions.hpp>
#include <onnxwright/aten/generated/resampling.hpp>
#include <onnxwright/aten/generated/shapes.hpp>
#include <onnxwright/aten/generated/sizes.hpp>
#include <onnxwright/aten/generated/sorting.hpp>
#include <onnxwright/aten/generated/special.hpp>
#include <onnxwright/aten/generated/vision.hpp>

// NOLINTEND
