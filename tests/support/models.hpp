#pragma once

// Running and looking into the models that tests build.

#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <onnxwright/onnxwright.hpp>
#include <onnxwright/runtime.hpp>

#include "support/errors.hpp"

namespace onnxwright::testing {

using Numbers = std::vector<double>;
using Names = std::vector<std::string>;

/// Throws unless ONNX's checker, with its full check, accepts the model.
void check_model(const Model& model);

/// Checks the model, runs it in ONNX Runtime, and holds each output's stated type against the real.
NamedTensors run(const Model& model, const NamedTensors& inputs = {});

/// Finishes the builder with `value` as its output, and returns that from a run.
Tensor evaluate(GraphBuilder& builder, const Operand& value, const NamedTensors& inputs = {});

Numbers numbers(const Tensor& tensor);
/// Checks each element, by the measure of `doctest::Approx`.
void check_near(const Tensor& result, const Numbers& expected, double epsilon = 1e-5);

/// A tensor of `dtype`, of rank 1 unless `shape` is given.
Tensor tensor_of(DType dtype, const Numbers& elements, std::optional<Sizes> shape = {});
Tensor floats(const Numbers& elements, std::optional<Sizes> shape = {});
Tensor integers(const Numbers& elements, std::optional<Sizes> shape = {});

/// A float32 tensor that holds 0, 1, 2 and so on.
Tensor counting(const Sizes& shape);

/// The operators of the main graph's nodes, in order.
Names op_types(const Model& model);
/// The same of the builder, once finished with `value` as its output.
Names op_types(GraphBuilder& builder, Value value);
/// The same of a model that applies `function` to a batch of rows.
Names op_types_of(Callback<Value(Value)> function, DType dtype = DType::Float32);

Names initializer_names(const Model& model);

/// The message of the `Error` that `work` throws; empty if it does not.
std::string error_of(Callback<void()> work);

/// As in `float32[n, 3]`.
inline std::string type_of(Value value) { return to_string(value.type()); }

}  // namespace onnxwright::testing

template <class T>
struct doctest::StringMaker<std::vector<T>> {
  static String convert(const std::vector<T>& entries) {
    String text;
    for (const T& entry : entries) text += (text.size() > 0 ? ", " : "") + toString(entry);
    return "{" + text + "}";
  }
};

template <>
struct doctest::StringMaker<onnxwright::Dim> {
  static String convert(const onnxwright::Dim& size) { return to_string(size).c_str(); }
};
