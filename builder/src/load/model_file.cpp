// Reading model files, whose weights stay where they are.

#include <algorithm>
#include <filesystem>
#include <map>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>
#include <onnx/checker.h>

#include <onnxwright/mapped_file.hpp>
#include <onnxwright/proto.hpp>

#include "io/text.hpp"
#include "load/import.hpp"

namespace onnxwright {

using namespace detail;
namespace fs = std::filesystem;

namespace {

// Inference reads small tensors, which are not worth mapping either.
constexpr std::size_t min_mapped_size = 4096;

/// The files that a model's tensors are in.
class DataFiles {
 public:
  /// Data must resolve inside one of `folders`, and is sought in each in turn.
  explicit DataFiles(std::vector<fs::path> folders) : folders_(std::move(folders)) {}

  void add(const std::string& location, const MappedFile& file) { files_.emplace(location, file); }

  auto reader() {
    return [this](const DataReference& reference, DType dtype, const Sizes& shape) {
      if (!files_.contains(reference.location))
        add(reference.location, MappedFile(resolve(reference.location)));
      return files_.at(reference.location).tensor(dtype, shape, reference.offset);
    };
  }

 private:
  fs::path resolve(const std::string& location) const {
    if (folders_.empty()) throw Error("its data is in '" + location + "', and no folder was given");
    for (const fs::path& folder : folders_) {
      std::error_code failure;
      fs::path path = fs::canonical(folder / location, failure);
      if (failure) continue;
      const auto holds_it = [&](const fs::path& allowed) {
        return std::ranges::mismatch(allowed, path).in1 == allowed.end();
      };
      if (std::ranges::any_of(folders_, holds_it)) return path;
      throw Error("its data file '" + location + "' lies outside the model's folder");
    }
    throw Error("its data file '" + location + "' is not in " + folders_.front().string());
  }

  std::vector<fs::path> folders_;
  std::map<std::string, MappedFile> files_;
};

/// Parses `bytes` into `message`, but hands each occurrence of one field to `take` instead.
void parse_except(std::string_view bytes, google::protobuf::MessageLite& message, int field,
                  Callback<void(std::string_view)> take) {
  using Wire = google::protobuf::internal::WireFormatLite;
  const auto require = [](bool holds) {
    if (!holds) throw Error("it is not an ONNX model, or it is cut short or damaged");
  };
  google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                                static_cast<int>(bytes.size()));
  std::size_t merged = 0;
  for (std::size_t start = 0; start < bytes.size(); start = stream.CurrentPosition()) {
    const std::uint32_t tag = stream.ReadTag();
    if (tag != Wire::MakeTag(field, Wire::WIRETYPE_LENGTH_DELIMITED)) {
      require(tag != 0 && Wire::SkipField(&stream, tag));
      continue;
    }
    int size = 0;
    require(message.MergeFromString(bytes.substr(merged, start - merged)));
    require(stream.ReadVarintSizeAsInt(&size) && stream.Skip(size));
    merged = stream.CurrentPosition();
    take(bytes.substr(merged - size, size));
  }
  require(message.MergeFromString(bytes.substr(merged)));
}

/// A model file's message, in which a large initializer refers to its place in the file.
class ModelFile {
 public:
  explicit ModelFile(const MappedFile& file)
      : path_(fs::absolute(file.path())),
        data_({fs::canonical(path_.parent_path()), fs::canonical(path_).parent_path()}) {
    const std::string_view bytes(reinterpret_cast<const char*>(file.bytes().data()),
                                 file.bytes().size());
    if (bytes.starts_with("version https://git-lfs"))
      throw Error("it is a Git LFS pointer; fetch the model with `git lfs pull`");
    if (bytes.size() > Model::max_serialized_size)
      throw Error("it is past the 2 GB that protobuf can read; its weights must be external");
    data_.add(path_.filename(), file);
    if (is_text_path(path_)) {
      parse_text(bytes, message_);
    } else {
      parse(bytes);
    }
  }

  Model import(const LoadOptions& options) {
    return import_model(message_, data_.reader(), options);
  }

  /// Must follow `import`, which has checked the external data.
  void check() {
    // The checker takes a location that starts with # to be in memory, and does not open it.
    for_each_tensor(message_, [&](onnx::TensorProto& tensor) {
      if (tensor.data_location() != onnx::TensorProto::EXTERNAL) return;
      const Tensor contents = read_tensor(tensor, data_.reader());
      tensor.clear_external_data();
      if (contents.byte_size() >= min_mapped_size) return refer(tensor, "location", "#");
      tensor.clear_data_location();
      tensor.set_raw_data(contents.bytes().data(), contents.byte_size());
    });
    try {
      onnx::checker::check_model(message_, true);
    } catch (const std::exception& error) {
      throw Error(error.what());
    }
  }

 private:
  static void refer(onnx::TensorProto& tensor, const char* key, const std::string& text) {
    auto& entry = *tensor.add_external_data();
    entry.set_key(key);
    entry.set_value(text);
  }

  void parse(std::string_view file) {
    parse_except(
        file, message_, onnx::ModelProto::kGraphFieldNumber, [&](std::string_view graph_bytes) {
          onnx::GraphProto& graph = *message_.mutable_graph();
          parse_except(graph_bytes, graph, onnx::GraphProto::kInitializerFieldNumber,
                       [&](std::string_view tensor_bytes) {
                         onnx::TensorProto& tensor = *graph.add_initializer();
                         parse_except(tensor_bytes, tensor, onnx::TensorProto::kRawDataFieldNumber,
                                      [&](std::string_view data) {
                                        if (data.size() < min_mapped_size)
                                          return tensor.set_raw_data(data);
                                        tensor.set_data_location(onnx::TensorProto::EXTERNAL);
                                        refer(tensor, "location", path_.filename());
                                        refer(tensor, "offset",
                                              std::to_string(data.data() - file.data()));
                                        refer(tensor, "length", std::to_string(data.size()));
                                      });
                       });
        });
  }

  fs::path path_;
  DataFiles data_;
  google::protobuf::Arena arena_;
  onnx::ModelProto& message_ = *google::protobuf::Arena::Create<onnx::ModelProto>(&arena_);
};

template <class Work>
auto with_model_file(const std::string& path, const Work& work) {
  const MappedFile mapped(path);
  try {
    ModelFile file(mapped);
    return work(file);
  } catch (const Error& error) {
    throw Error(path + ": " + error.what());
  }
}

}  // namespace

Model Model::load(const std::string& path, const LoadOptions& options) {
  return with_model_file(path, [&](ModelFile& file) { return file.import(options); });
}

void check_model_file(const std::string& path) {
  with_model_file(path, [](ModelFile& file) {
    file.import({});
    file.check();
  });
}

Model from_proto(const onnx::ModelProto& message, const std::string& folder,
                 const LoadOptions& options) {
  DataFiles data(folder.empty()
                     ? std::vector<fs::path>()
                     : std::vector{fs::weakly_canonical(fs::absolute(folder) / "x").parent_path()});
  return import_model(message, data.reader(), options);
}

Function from_proto(const onnx::FunctionProto& message, const std::vector<Function>& callees) {
  DataFiles data({});
  return import_function(message, callees, data.reader());
}

}  // namespace onnxwright
