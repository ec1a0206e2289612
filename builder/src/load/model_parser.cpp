#include "load/model_parser.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include <onnxwright/model.hpp>

#include "load/tensor_reader.hpp"

namespace onnxwright::detail {

namespace {

using google::protobuf::Message;
using onnx::TensorProto;
using Wire = google::protobuf::internal::WireFormatLite;

// As in protobuf's own parser.
constexpr int max_message_depth = 100;

void require(bool holds) {
  if (!holds) throw Error("it is not an ONNX model, or it is cut short or damaged");
}

/// Merges `bytes` into `message`, but for the large fields that `takes` and then gets, in order.
void merge_except(std::string_view bytes, Message& message, Callback<bool(int field)> takes,
                  Callback<void(int field, std::string_view contents)> take) {
  google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                                static_cast<int>(bytes.size()));
  std::size_t merged = 0;
  for (std::size_t start = 0; start < bytes.size(); start = stream.CurrentPosition()) {
    const std::uint32_t tag = stream.ReadTag();
    if (Wire::GetTagWireType(tag) != Wire::WIRETYPE_LENGTH_DELIMITED) {
      require(tag != 0 && Wire::SkipField(&stream, tag));
      continue;
    }
    int size = 0;
    require(stream.ReadVarintSizeAsInt(&size) && stream.Skip(size));
    const int field = Wire::GetTagFieldNumber(tag);
    if (std::cmp_less(size, min_mapped_size) || !takes(field)) continue;
    require(message.MergeFromString(bytes.substr(merged, start - merged)));
    merged = stream.CurrentPosition();
    take(field, bytes.substr(merged - size, size));
  }
  require(message.MergeFromString(bytes.substr(merged)));
}

/// Packed floats and doubles have the same bytes as raw data.
bool is_plain_data(int field) {
  return field == TensorProto::kRawDataFieldNumber || field == TensorProto::kFloatDataFieldNumber ||
         field == TensorProto::kDoubleDataFieldNumber;
}

/// Whether the one field that was left out of `tensor` holds all of its elements.
bool is_whole_data(const TensorProto& tensor, int field) {
  if (tensor.data_location() == TensorProto::EXTERNAL || tensor.has_raw_data() ||
      !tensor.float_data().empty() || !tensor.double_data().empty()) {
    return false;
  }
  switch (field) {
    case TensorProto::kFloatDataFieldNumber: return tensor.data_type() == TensorProto::FLOAT;
    case TensorProto::kDoubleDataFieldNumber: return tensor.data_type() == TensorProto::DOUBLE;
    default: return tensor.data_type() != TensorProto::STRING;
  }
}

bool may_hold_weights(const google::protobuf::Descriptor* type) {
  return type == onnx::GraphProto::descriptor() || type == onnx::FunctionProto::descriptor() ||
         type == onnx::NodeProto::descriptor() || type == onnx::AttributeProto::descriptor() ||
         type == TensorProto::descriptor();
}

struct Parser {
  void parse(std::string_view bytes, Message& message, int depth) const {
    if (depth > max_message_depth) throw Error("its messages nest deeper than protobuf allows");
    const auto describe = [&](int field) {
      return message.GetDescriptor()->FindFieldByNumber(field);
    };
    merge_except(
        bytes, message,
        [&](int field) {
          return describe(field) && may_hold_weights(describe(field)->message_type());
        },
        [&](int field, std::string_view contents) {
          const auto& fields = *message.GetReflection();
          Message& inner = describe(field)->is_repeated()
                               ? *fields.AddMessage(&message, describe(field))
                               : *fields.MutableMessage(&message, describe(field));
          if (inner.GetDescriptor() != TensorProto::descriptor()) {
            return parse(contents, inner, depth + 1);
          }
          parse_tensor(contents, static_cast<TensorProto&>(inner));
        });
  }

  void parse_tensor(std::string_view bytes, TensorProto& tensor) const {
    int data_field = 0;
    std::string_view data;
    merge_except(
        bytes, tensor, [&](int field) { return data.empty() && is_plain_data(field); },
        [&](int field, std::string_view contents) {
          data_field = field;
          data = contents;
        });
    if (data.empty()) return;
    if (!is_whole_data(tensor, data_field)) return require(tensor.ParseFromString(bytes));
    write_reference({location, static_cast<std::uint64_t>(data.data() - file.data()), data.size()},
                    tensor);
  }

  std::string_view file;
  const std::string& location;
};

}  // namespace

void parse_model(std::string_view file, const std::string& location, onnx::ModelProto& model) {
  if (file.size() > Model::max_serialized_size) {
    throw Error("it is past the 2 GB that protobuf can read; its weights must be external");
  }
  Parser{file, location}.parse(file, model, 0);
  if (!model.has_graph()) throw Error("it holds no graph, so it is not an ONNX model");
}

}  // namespace onnxwright::detail
