#include "io/encoding.hpp"

#include "io/encoder.hpp"

namespace onnxwright::detail {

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
  // With room to spare, all of it is still in the buffer at the end.
  std::string bytes(size() + Write::max_head_size, '\0');
  write_through(bytes, [](std::span<const std::byte>) {});
  bytes.resize(size());
  return bytes;
}

void Encoding::write(ByteSink sink) {
  check_fits();
  constexpr std::size_t buffer_size = 64 * std::size_t{1024};
  std::string buffer(buffer_size, '\0');
  write_through(buffer, sink);
}

void Encoding::parse_into(google::protobuf::MessageLite& message) {
  if (!message.ParseFromString(bytes())) throw Error("protobuf cannot parse the serialized model");
}

void Encoding::write_through(std::span<char> buffer, ByteSink sink) {
  std::optional<ExternalData> external;
  if (external_) external = {external_->file_name, external_->takes};
  Write pass(buffer, sink, measure_);
  encode(pass, external);
  pass.flush();
}

}  // namespace onnxwright::detail
