#include "io/encoding.hpp"

#include <exception>

#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include "io/encoder.hpp"

namespace onnxwright::detail {

namespace {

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

}  // namespace

template <class Pass>
void Encoding::encode(Pass& pass, std::optional<ExternalData>& external) {
  Encoder encoder(pass, fragments_, store_, external ? &*external : nullptr);
  store_.signature ? encoder.function() : encoder.model();
}

Encoding::Encoding(const Store& store, std::optional<ExternalData> external)
    : store_(store), fragments_(store), external_(std::move(external)) {
  encode(measure_, external_);
}

void Encoding::check_fits() const {
  if (fits()) return;
  throw Error("the model takes " + std::to_string(size()) +
              " bytes, past protobuf's limit of 2 GB" +
              (external_ ? "" : "; save it with its weights in an external file"));
}

std::string Encoding::bytes() {
  check_fits();
  std::string bytes(size(), '\0');
  io::ArrayOutputStream stream(bytes.data(), static_cast<int>(size()));
  write_to(stream);
  return bytes;
}

void Encoding::write(ByteSink sink) {
  check_fits();
  SinkStream copier(sink);
  {
    io::CopyingOutputStreamAdaptor stream(&copier, write_buffer_size);
    write_to(stream);
  }
  copier.finish();
}

void Encoding::parse_into(google::protobuf::MessageLite& message) {
  if (!message.ParseFromString(bytes())) throw Error("protobuf cannot parse the serialized model");
}

void Encoding::write_to(io::ZeroCopyOutputStream& stream) {
  std::optional<ExternalData> external;
  if (external_) external = {external_->file_name, external_->takes};
  Write pass(stream, measure_);
  encode(pass, external);
}

}  // namespace onnxwright::detail
