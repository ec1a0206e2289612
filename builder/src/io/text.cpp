#include "io/text.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <absl/strings/strip.h>
#include <onnx/defs/printer.h>

#include "load/tensor_reader.hpp"

namespace onnxwright::detail {

namespace {

/// The parser rejects subnormal numbers.
template <class T>
bool has_subnormal(const Tensor& tensor) {
  return std::ranges::any_of(tensor.data<T>(),
                             [](T number) { return std::fpclassify(number) == FP_SUBNORMAL; });
}

/// The printer reads `raw_data` only for int32, int64, float32 and float64.
void spell_out(onnx::TensorProto& message) {
  const DType dtype = dtype_from_code(message.data_type());
  if (!message.has_raw_data() || dtype == DType::Int64 ||
      (is_floating(dtype) && bit_width(dtype) >= 32))
    return;
  const Tensor tensor =
      read_tensor(message, [](const DataReference&, DType, const Sizes&) { return Tensor(); });
  message.clear_raw_data();
  for (std::int64_t i = 0; i < tensor.element_count(); ++i) {
    if (dtype == DType::UInt32 || dtype == DType::UInt64) {
      message.add_uint64_data(tensor.at(i).bits());
    } else {
      message.add_int32_data(static_cast<std::int32_t>(tensor.at(i).to_integer()));
    }
  }
}

}  // namespace

bool is_text_path(const std::string& path) {
  return path.ends_with(".onnxtxt") || path.ends_with(".onnxtext");
}

bool is_unprintable(const Tensor& tensor) {
  const DType dtype = tensor.dtype();
  if (tensor.element_count() == 0 || dtype == DType::String || dtype == DType::Bool) return false;
  if (is_integer(dtype)) return bit_width(dtype) < 8;
  if (dtype != DType::Float32 && dtype != DType::Float64) return true;
  bool found = false;
  // In pieces, so that a lazy weight is not computed whole.
  tensor.stream([&](std::span<const std::byte> bytes) {
    const Tensor piece =
        Tensor::from_bytes(dtype, {std::ssize(bytes) * 8 / bit_width(dtype)}, bytes);
    found = found ||
            (dtype == DType::Float32 ? has_subnormal<float>(piece) : has_subnormal<double>(piece));
  });
  return found;
}

std::string print_text(onnx::ModelProto& message) {
  int digits = std::numeric_limits<float>::max_digits10;
  for_each_tensor(message, [&](onnx::TensorProto& tensor) {
    spell_out(tensor);
    if (tensor.data_type() == onnx::TensorProto::DOUBLE)
      digits = std::numeric_limits<double>::max_digits10;
  });
  std::ostringstream stream;
  stream.imbue(std::locale::classic());
  stream.precision(digits);
  stream << message << '\n';
  return std::move(stream).str();
}

std::string print_readable_back(onnx::ModelProto& message) {
  std::string text = print_text(message);
  onnx::ModelProto parsed;
  try {
    parse_text(text, parsed);
    if (print_text(parsed) != text) throw Error("it would read back changed");
  } catch (const Error& error) {
    throw Error(std::string("ONNX's text format cannot hold this model: ") + error.what());
  }
  return text;
}

void parse_text(std::string_view text, onnx::ModelProto& message) {
  const std::string terminated(absl::StripPrefix(text, "\xEF\xBB\xBF"));
  std::string problem;
  try {
    onnx::OnnxParser parser(terminated.c_str());
    problem = parser.Parse(message).ErrorMessage();
    if (problem.empty() && !parser.EndOfInput()) problem = "there is more text after the model";
  } catch (const std::exception& error) {
    problem = std::string("a number is out of range (") + error.what() + ")";
  }
  if (!problem.empty()) throw Error(problem);
}

}  // namespace onnxwright::detail
