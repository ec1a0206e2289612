#include <cstdlib>
#include <filesystem>

#include <onnxruntime_cxx_api.h>

#include <onnxwright/runtime.hpp>

namespace onnxwright {

namespace {

/// ONNX Runtime's environment must outlive every session, a static one too.
std::shared_ptr<Ort::Env> environment() {
  static const auto shared = [] {
    // Failures arrive as exceptions, so the log would only repeat them.
    auto made = std::make_shared<Ort::Env>(ORT_LOGGING_LEVEL_FATAL, "onnxwright");
    made->DisableTelemetryEvents();
    return made;
  }();
  return shared;
}

Ort::SessionOptions to_runtime(const SessionOptions& options) {
  Ort::SessionOptions converted;
  converted.SetIntraOpNumThreads(options.threads);
  converted.SetGraphOptimizationLevel(options.optimize ? ORT_ENABLE_ALL : ORT_DISABLE_ALL);
  return converted;
}

template <class Work>
auto reporting_errors(const Work& work) {
  try {
    return work();
  } catch (const Ort::Exception& error) {
    throw Error(std::string("ONNX Runtime: ") + error.what());
  }
}

Ort::Value to_runtime(const Tensor& tensor) {
  const Sizes& shape = tensor.shape();
  const auto dtype = static_cast<ONNXTensorElementDataType>(tensor.dtype());
  const Ort::AllocatorWithDefaultOptions allocator;
  if (tensor.dtype() == DType::String) {
    Ort::Value value = Ort::Value::CreateTensor(allocator, shape.data(), shape.size(), dtype);
    std::size_t position = 0;
    for (const std::string& text : tensor.data<std::string>()) {
      text.copy(value.GetResizedStringTensorElementBuffer(position++, text.size()), text.size());
    }
    return value;
  }
  // ONNX Runtime does not write to its inputs.
  auto* bytes = const_cast<std::byte*>(tensor.bytes().data());
  return Ort::Value::CreateTensor(allocator.GetInfo(), bytes, tensor.byte_size(), shape.data(),
                                  shape.size(), dtype);
}

/// ONNX Runtime has no float8e8m0, and so reports the dtypes after it under other numbers than
/// ONNX's. It still takes them under ONNX's.
DType from_runtime(ONNXTensorElementDataType code) {
  if (code == ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT2) return DType::UInt2;
  if (code == ONNX_TENSOR_ELEMENT_DATA_TYPE_INT2) return DType::Int2;
  return dtype_from_code(code);
}

Tensor from_runtime(const std::string& name, const Ort::Value& value) {
  if (!value || !value.HasValue() || !value.IsTensor())
    throw Error("the output '" + name + "' is not a tensor");
  const auto info = value.GetTensorTypeAndShapeInfo();
  const DType dtype = from_runtime(info.GetElementType());
  if (dtype == DType::String) {
    std::vector<std::string> texts(info.GetElementCount());
    for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = value.GetStringTensorElement(i);
    return {std::move(texts), info.GetShape()};
  }
  // Copied, since an output may be a view of an input or of the session's memory.
  const auto* bytes = static_cast<const std::byte*>(value.GetTensorRawData());
  return Tensor::from_bytes(dtype, info.GetShape(), {bytes, value.GetTensorSizeInBytes()});
}

/// ONNX Runtime's messages often leave out which input is at fault.
std::string describe_inputs(const Ort::Session& session, const NamedTensors& inputs) {
  std::string text;
  for (const std::string& name : session.GetInputNames()) {
    const auto given = inputs.find(name);
    text += "\n  " + name + ": " + (given == inputs.end() ? "not given" : to_string(given->second));
  }
  return text;
}

/// Nothing past 2 GB. Asking for the size first would measure every model twice.
std::optional<std::string> serialize_if_it_fits(const Model& model) {
  try {
    return model.serialize();
  } catch (const Error&) {
    if (model.serialized_size() <= Model::max_serialized_size) throw;
    return std::nullopt;
  }
}

/// A private folder that goes when this does.
struct ScratchFolder {
  ScratchFolder() {
    if (!mkdtemp(path.data())) throw Error("cannot make a folder like " + path);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string path = std::filesystem::temp_directory_path() / "onnxwright-XXXXXX";
};

}  // namespace

struct Session::Loaded {
  /// `source` is a path, or bytes and their number.
  explicit Loaded(const SessionOptions& options, const auto&... source)
      : shared(environment()), session(*shared, source..., to_runtime(options)) {}

  std::shared_ptr<Ort::Env> shared;
  Ort::Session session;
};

Session::Session(const Model& model, const SessionOptions& options) {
  loaded_ = reporting_errors([&] {
    if (const auto bytes = serialize_if_it_fits(model)) {
      return std::make_shared<Loaded>(options, bytes->data(), bytes->size());
    }
    // The runtime maps the weights, and a mapping outlasts its file's name.
    const ScratchFolder folder;
    const std::string path = folder.path + "/model.onnx";
    model.save(path);
    return std::make_shared<Loaded>(options, path.c_str());
  });
}

Session::Session(const std::string& path, const SessionOptions& options) {
  loaded_ = reporting_errors([&] {
    try {
      return std::make_shared<Loaded>(options, path.c_str());
    } catch (const Ort::Exception& error) {
      if (error.GetOrtErrorCode() != ORT_INVALID_PROTOBUF) throw;
      // Either it is text, which ONNX Runtime does not read, or we can say what it is.
      return Session(Model::load(path), options).loaded_;
    }
  });
}

NamedTensors Session::run(const NamedTensors& inputs) const try {
  return reporting_errors([&] {
    std::vector<const char*> input_names;
    std::vector<Ort::Value> input_values;
    for (const auto& [name, tensor] : inputs) {
      input_names.push_back(name.c_str());
      input_values.push_back(to_runtime(tensor));
    }
    const std::vector<std::string> names = loaded_->session.GetOutputNames();
    std::vector<const char*> output_names;
    output_names.reserve(names.size());
    for (const std::string& name : names) output_names.push_back(name.c_str());

    const std::vector<Ort::Value> values =
        loaded_->session.Run(Ort::RunOptions(), input_names.data(), input_values.data(),
                             inputs.size(), output_names.data(), names.size());
    NamedTensors outputs;
    for (std::size_t i = 0; i < names.size(); ++i)
      outputs[names[i]] = from_runtime(names[i], values[i]);
    return outputs;
  });
} catch (const Error& error) {
  throw Error(error.what() + describe_inputs(loaded_->session, inputs));
}

}  // namespace onnxwright
