// Models and functions as bytes and files.

#include <exception>

#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <onnxwright/file_output.hpp>
#include <onnxwright/proto.hpp>

#include "io/encoder.hpp"
#include "io/wire.hpp"

namespace onnxwright {

namespace {

using namespace detail;
namespace io = google::protobuf::io;

constexpr int write_buffer_size = 1 << 20;

/// Hands protobuf's output to a sink. The streams flush in their destructors, which must not throw,
/// so a failure is kept for `finish`.
class SinkStream : public io::CopyingOutputStream {
 public:
  explicit SinkStream(ByteSink sink) : sink_(sink) {}

  bool Write(const void* buffer, int size) override {
    try {
      sink_({static_cast<const std::byte*>(buffer), static_cast<std::size_t>(size)});
    } catch (...) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }

  void finish() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  ByteSink sink_;
  std::exception_ptr failure_;
};

/// A model or function that has been measured, and can then be written.
class Encoding {
 public:
  /// With a `data_file`, large tensors are left for it.
  explicit Encoding(const Store& store, std::optional<std::string> data_file = {})
      : store_(store), fragments_(store) {
    if (data_file) external_ = {std::move(*data_file)};
    encode(measure_, external_);
  }

  std::size_t size() const { return measure_.size(); }
  bool fits() const { return size() <= Model::max_serialized_size; }

  std::string bytes() {
    check_fits();
    std::string bytes(size(), '\0');
    io::ArrayOutputStream stream(bytes.data(), static_cast<int>(size()));
    write_to(stream);
    return bytes;
  }

  void write(ByteSink sink) {
    check_fits();
    SinkStream copier(sink);
    {
      io::CopyingOutputStreamAdaptor stream(&copier, write_buffer_size);
      write_to(stream);
    }
    copier.finish();
  }

  void write_data(ByteSink sink) const {
    static constexpr std::byte padding[ExternalData::alignment]{};
    std::uint64_t end = 0;
    for (const Tensor& tensor : external_->tensors) {
      sink({padding, ExternalData::aligned(end) - end});
      tensor.stream(sink);
      end = ExternalData::aligned(end) + tensor.byte_size();
    }
  }

  void check_fits() const {
    if (fits()) return;
    throw Error("the model takes " + std::to_string(size()) +
                " bytes, past protobuf's limit of 2 GB" +
                (external_ ? "" : "; save it with its weights in an external file"));
  }

 private:
  template <class Pass>
  void encode(Pass& pass, std::optional<ExternalData>& external) {
    Encoder encoder(pass, fragments_, store_, external ? &*external : nullptr);
    store_.signature ? encoder.function() : encoder.model();
  }

  void write_to(io::ZeroCopyOutputStream& stream) {
    std::optional<ExternalData> external;
    if (external_) external = {external_->file_name};
    detail::Write pass(stream, measure_);
    encode(pass, external);
  }

  const Store& store_;
  Fragments fragments_;
  Measure measure_;
  std::optional<ExternalData> external_;
};

template <class Message>
Message parse(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes)) throw Error("protobuf cannot parse the serialized model");
  return message;
}

}  // namespace

std::size_t Model::serialized_size() const { return Encoding(*store_).size(); }

std::string Model::serialize() const { return Encoding(*store_).bytes(); }

std::string Function::serialize() const { return Encoding(*store_).bytes(); }

void Model::save(const std::string& path, const SaveOptions& options) const {
  if (options.weights != Weights::External) {
    Encoding whole(*store_);
    if (whole.fits() || options.weights == Weights::Embedded) {
      return replace_file(path, [&](ByteSink sink) { whole.write(sink); });
    }
  }
  const Encoding layout(*store_, path);
  layout.check_fits();
  replace_file_with_data(
      path, [&](ByteSink sink) { layout.write_data(sink); },
      [&](ByteSink sink, const std::string& data_file) {
        Encoding(*store_, data_file).write(sink);
      });
}

onnx::ModelProto to_proto(const Model& model) { return parse<onnx::ModelProto>(model.serialize()); }

onnx::FunctionProto to_proto(const Function& function) {
  return parse<onnx::FunctionProto>(function.serialize());
}

}  // namespace onnxwright
