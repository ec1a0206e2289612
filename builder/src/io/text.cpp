#include "io/text.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include <absl/strings/match.h>
#include <google/protobuf/util/message_differencer.h>
#include <onnx/defs/printer.h>

#include "load/tensor_reader.hpp"
#include "load/text_parser.hpp"
#include "load/traversal.hpp"

namespace onnxwright::detail {

namespace {

using Differencer = google::protobuf::util::MessageDifferencer;

/// The parser rejects subnormal numbers.
template <class T>
bool has_subnormal(const Tensor& tensor) {
  return std::ranges::any_of(tensor.data<T>(),
                             [](T number) { return std::fpclassify(number) == FP_SUBNORMAL; });
}

/// Moves `raw_data` into the typed field, which is what the parser fills and the printer can print.
void spell_out(onnx::TensorProto& message) {
  if (!message.has_raw_data()) return;
  const Tensor tensor = read_embedded_tensor(message);
  message.clear_raw_data();
  for (std::int64_t i = 0; i < tensor.element_count(); ++i) {
    const Scalar number = tensor.at(i);
    switch (tensor.dtype()) {
      case DType::Float32: message.add_float_data(static_cast<float>(number.to_double())); break;
      case DType::Float64: message.add_double_data(number.to_double()); break;
      case DType::Int64: message.add_int64_data(number.to_integer()); break;
      case DType::UInt32:
      case DType::UInt64: message.add_uint64_data(number.bits()); break;
      default: message.add_int32_data(static_cast<std::int32_t>(number.to_integer()));
    }
  }
}

/// libonnx's printer leaves out a function's default attributes and input types, though its parser
/// reads them.
void print_function(std::ostream& out, const onnx::FunctionProto& function) {
  const auto list = [&](const auto& entries, const auto& print) {
    for (int i = 0; i < entries.size(); ++i) print(out << (i > 0 ? ", " : ""), entries[i]);
  };
  const auto plain = [](std::ostream& stream, const auto& entry) { stream << entry; };
  const auto value = [&](std::ostream& stream, const std::string& name) {
    const auto typed = std::ranges::find(function.value_info(), name, &onnx::ValueInfoProto::name);
    typed == function.value_info().end() ? stream << std::quoted(name) : stream << *typed;
  };
  out << "\n<domain: " << std::quoted(function.domain());
  if (!function.overload().empty()) out << ", overload: " << std::quoted(function.overload());
  if (!function.doc_string().empty()) out << ", doc_string: " << std::quoted(function.doc_string());
  out << ", opset_import: [";
  list(function.opset_import(), [](std::ostream& stream, const auto& import) {
    stream << std::quoted(import.domain()) << " : " << import.version();
  });
  out << "]>\n" << std::quoted(function.name()) << ' ';
  if (!function.attribute().empty() || !function.attribute_proto().empty()) {
    out << '<';
    list(function.attribute(), plain);
    if (!function.attribute().empty() && !function.attribute_proto().empty()) out << ", ";
    list(function.attribute_proto(), plain);
    out << "> ";
  }
  out << '(';
  list(function.input(), value);
  out << ") => (";
  list(function.output(), value);
  out << ")\n" << function.node() << '\n';
}

/// Passes over the descriptions for which the format has no syntax.
class IgnoreDescriptions : public Differencer::IgnoreCriteria {
 public:
  bool IsIgnored(const google::protobuf::Message& /*a*/, const google::protobuf::Message& /*b*/,
                 const google::protobuf::FieldDescriptor* field,
                 const std::vector<Differencer::SpecificField>& parents) override {
    const std::string_view name = field->name();
    return !parents.empty() &&
           (name == "doc_string" || name == "metadata_props" || name == "denotation");
  }
};

/// The first way in which `parsed` is another model than `original`, or nothing.
std::string first_difference(const onnx::ModelProto& original, const onnx::ModelProto& parsed) {
  google::protobuf::util::DefaultFieldComparator comparator;
  comparator.set_treat_nan_as_equal(true);
  std::string report;
  {
    Differencer differencer;
    differencer.set_message_field_comparison(Differencer::EQUIVALENT);
    differencer.set_field_comparator(&comparator);
    differencer.AddIgnoreCriteria(std::make_unique<IgnoreDescriptions>());
    differencer.ReportDifferencesToString(&report);
    if (differencer.Compare(original, parsed)) return "";
  }
  return report.substr(0, std::min<std::size_t>(report.find('\n'), 200));
}

}  // namespace

bool is_text_path(const std::string& path) {
  return absl::EndsWithIgnoreCase(path, ".onnxtxt") || absl::EndsWithIgnoreCase(path, ".onnxtext");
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
  google::protobuf::RepeatedPtrField<onnx::FunctionProto> functions;
  functions.Swap(message.mutable_functions());
  stream << message << '\n';
  for (const onnx::FunctionProto& function : functions) print_function(stream, function);
  functions.Swap(message.mutable_functions());
  return std::move(stream).str();
}

std::string print_readable_back(onnx::ModelProto& message) {
  std::string text = print_text(message);
  onnx::ModelProto parsed;
  try {
    parse_text(text, parsed);
    const std::string difference = first_difference(message, parsed);
    if (!difference.empty()) throw Error("it would read back with " + difference);
  } catch (const Error& error) {
    throw Error(std::string("ONNX's text format cannot hold this model: ") + error.what());
  }
  return text;
}

}  // namespace onnxwright::detail
