// Models and functions as bytes, messages and files.

#include <onnxwright/proto.hpp>

#include "io/encoding.hpp"
#include "io/text.hpp"

namespace onnxwright {

using namespace detail;

namespace {

bool is_large_or_unprintable(const Tensor& tensor) {
  return ExternalData::is_large(tensor) || is_unprintable(tensor);
}

/// Passes bytes on to a sink, and reports how far that has come.
class Meter {
 public:
  Meter(Progress progress, std::uint64_t total) : progress_(progress), total_(total) {}

  auto through(ByteSink sink) {
    return [this, sink](std::span<const std::byte> bytes) {
      sink(bytes);
      progress_(done_ += bytes.size(), total_);
    };
  }

 private:
  Progress progress_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
};

void write_text(Encoding& encoding, ByteSink sink) {
  onnx::ModelProto message;
  encoding.parse_into(message);
  const std::string text = print_readable_back(message);
  sink(std::as_bytes(std::span(text)));
}

}  // namespace

std::size_t Model::serialized_size() const { return Encoding(*store_).size(); }

std::string Model::serialize() const { return Encoding(*store_).bytes(); }

std::string Function::serialize() const { return Encoding(*store_).bytes(); }

std::string Model::to_text() const {
  onnx::ModelProto message;
  Encoding(*store_, ExternalData{"...", is_large_or_unprintable}).parse_into(message);
  return print_text(message);
}

void Model::save(const std::string& path, const SaveOptions& options) const {
  save(path, options, [](std::uint64_t, std::uint64_t) {});
}

void Model::save(const std::string& path, const SaveOptions& options, Progress progress) const {
  const bool as_text = is_text_path(path);
  if (options.weights != Weights::External) {
    Encoding whole(*store_,
                   as_text ? std::optional(ExternalData{path, is_unprintable}) : std::nullopt);
    const bool is_whole = !as_text || whole.external().tensors.empty();
    if (!is_whole && options.weights == Weights::Embedded) {
      throw Error("ONNX's text format cannot hold " +
                  to_string(whole.external().tensors.begin()->second) + " itself");
    }
    if (options.weights == Weights::Embedded || (is_whole && whole.fits())) {
      Meter meter(progress, whole.size());
      return replace_file(path, [&](ByteSink sink) {
        as_text ? write_text(whole, sink) : whole.write(meter.through(sink));
      });
    }
  }
  const auto takes = as_text ? is_large_or_unprintable : ExternalData::is_large;
  const Encoding layout(*store_, ExternalData{path, takes});
  layout.check_fits();
  Meter meter(progress, layout.external().size);
  replace_file_with_data(
      path, [&](ByteSink sink) { layout.external().write(meter.through(sink)); },
      [&](ByteSink sink, const std::string& data_file) {
        Encoding encoding(*store_, ExternalData{data_file, takes});
        as_text ? write_text(encoding, sink) : encoding.write(sink);
      });
}

onnx::ModelProto to_proto(const Model& model) {
  onnx::ModelProto message;
  Encoding(Access::store(model)).parse_into(message);
  return message;
}

onnx::FunctionProto to_proto(const Function& function) {
  onnx::FunctionProto message;
  Encoding(Access::store(function)).parse_into(message);
  return message;
}

}  // namespace onnxwright
