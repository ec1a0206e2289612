#include "io/messages.hpp"

namespace onnxwright::detail {

namespace {

/// `Message` is the dense or the sparse tensor type.
template <class Message>
void write_tensor_type(const Type& type, SizeWriter param_of, Message& message) {
  message.set_elem_type(static_cast<int>(type.dtype()));
  if (!type.has_shape()) return;
  auto& shape = *message.mutable_shape();
  for (const Dim& size : type.shape()) write_size(size, param_of, *shape.add_dim());
}

template <class Message>
Type read_tensor_type(const Message& message, SizeReader size_of) {
  const DType dtype = dtype_from_code(message.elem_type());
  if (!message.has_shape()) return dtype;
  Shape shape;
  shape.reserve(message.shape().dim_size());
  for (const auto& size : message.shape().dim()) {
    if (size.has_dim_value()) {
      shape.emplace_back(size.dim_value());
    } else {
      shape.push_back(size.dim_param().empty() ? Dim::unknown() : size_of(size.dim_param()));
    }
  }
  return {dtype, std::move(shape)};
}

void write_sparse_tensor(const SparseTensor& tensor, onnx::SparseTensorProto& message) {
  write_tensor(tensor.values, *message.mutable_values());
  write_tensor(tensor.indices, *message.mutable_indices());
  message.mutable_dims()->Assign(tensor.shape.begin(), tensor.shape.end());
}

}  // namespace

void write_size(const Dim& size, SizeWriter param_of, onnx::TensorShapeProto::Dimension& message) {
  if (size.is_constant()) {
    message.set_dim_value(size.constant());
  } else if (std::string param = size.is_unknown() ? "" : param_of(size); !param.empty()) {
    message.set_dim_param(std::move(param));
  }
}

void write_type(const Type& type, SizeWriter param_of, onnx::TypeProto& message) {
  switch (type.kind()) {
    case Type::Kind::Unknown: break;
    case Type::Kind::Tensor:
      write_tensor_type(type, param_of, *message.mutable_tensor_type());
      break;
    case Type::Kind::SparseTensor:
      write_tensor_type(type, param_of, *message.mutable_sparse_tensor_type());
      break;
    case Type::Kind::Sequence:
      write_type(type.element(), param_of, *message.mutable_sequence_type()->mutable_elem_type());
      break;
    case Type::Kind::Optional:
      write_type(type.element(), param_of, *message.mutable_optional_type()->mutable_elem_type());
      break;
    case Type::Kind::Map:
      message.mutable_map_type()->set_key_type(static_cast<int>(type.dtype()));
      write_type(type.element(), param_of, *message.mutable_map_type()->mutable_value_type());
      break;
  }
}

Type read_type(const onnx::TypeProto& message, SizeReader size_of) {
  if (message.has_opaque_type()) throw Error("opaque types are not supported");
  switch (message.value_case()) {
    case onnx::TypeProto::kTensorType: return read_tensor_type(message.tensor_type(), size_of);
    case onnx::TypeProto::kSparseTensorType:
      return Type::sparse(read_tensor_type(message.sparse_tensor_type(), size_of));
    case onnx::TypeProto::kSequenceType:
      return Type::sequence(read_type(message.sequence_type().elem_type(), size_of));
    case onnx::TypeProto::kOptionalType:
      return Type::optional(read_type(message.optional_type().elem_type(), size_of));
    case onnx::TypeProto::kMapType:
      return Type::map(dtype_from_code(message.map_type().key_type()),
                       read_type(message.map_type().value_type(), size_of));
    default: return {};
  }
}

void write_tensor(const Tensor& tensor, onnx::TensorProto& message) {
  message.mutable_dims()->Assign(tensor.shape().begin(), tensor.shape().end());
  message.set_data_type(static_cast<int>(tensor.dtype()));
  if (tensor.dtype() == DType::String) {
    for (const std::string& text : tensor.data<std::string>()) message.add_string_data(text);
  } else {
    message.set_raw_data(tensor.bytes().data(), tensor.bytes().size());
  }
}

void write_attribute(const Attribute& attribute, onnx::AttributeProto& message) {
  const AttributeValue& value = attribute.value;
  const auto spelled = [](const Dim& size) { return to_string(size); };
  message.set_name(attribute.name);
  message.set_type(static_cast<onnx::AttributeProto::AttributeType>(value.kind()));
  if (value.reference()) return message.set_ref_attr_name(value.reference()->name);

  switch (value.kind()) {
    case AttributeKind::Float: return message.set_f(static_cast<float>(value.as<double>()));
    case AttributeKind::Int: return message.set_i(value.as<std::int64_t>());
    case AttributeKind::String: return message.set_s(value.as<std::string>());
    case AttributeKind::Tensor: return write_tensor(value.as<Tensor>(), *message.mutable_t());
    case AttributeKind::Type: return write_type(value.as<Type>(), spelled, *message.mutable_tp());
    case AttributeKind::SparseTensor:
      return write_sparse_tensor(value.as<SparseTensor>(), *message.mutable_sparse_tensor());
    default: break;
  }
  for (const double number : value.list<double>()) message.add_floats(static_cast<float>(number));
  for (const std::int64_t number : value.list<std::int64_t>()) message.add_ints(number);
  for (const std::string& text : value.list<std::string>()) message.add_strings(text);
  for (const Tensor& tensor : value.list<Tensor>()) write_tensor(tensor, *message.add_tensors());
  for (const Type& type : value.list<Type>()) write_type(type, spelled, *message.add_type_protos());
  for (const SparseTensor& tensor : value.list<SparseTensor>()) {
    write_sparse_tensor(tensor, *message.add_sparse_tensors());
  }
}

AttributeValue read_plain_attribute(const onnx::AttributeProto& message) {
  switch (message.type()) {
    case onnx::AttributeProto::FLOAT: return message.f();
    case onnx::AttributeProto::INT: return message.i();
    case onnx::AttributeProto::STRING: return message.s();
    case onnx::AttributeProto::FLOATS:
      return std::vector<double>(message.floats().begin(), message.floats().end());
    case onnx::AttributeProto::INTS: return Sizes(message.ints().begin(), message.ints().end());
    case onnx::AttributeProto::STRINGS:
      return std::vector<std::string>(message.strings().begin(), message.strings().end());
    default: return {};
  }
}

}  // namespace onnxwright::detail
