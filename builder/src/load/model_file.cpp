// Reading model files, whose weights stay where they are.

#include <algorithm>
#include <filesystem>
#include <map>

#include <onnx/checker.h>

#include <onnxwright/file_kind.hpp>
#include <onnxwright/proto.hpp>

#include "io/text.hpp"
#include "load/guarded_inference.hpp"
#include "load/import.hpp"
#include "load/model_parser.hpp"
#include "load/text_parser.hpp"

namespace onnxwright {

using namespace detail;
namespace fs = std::filesystem;

namespace {

/// The files that a model's tensors are in.
class DataFiles {
 public:
  /// Data must resolve inside one of `folders`, and is sought in each in turn.
  explicit DataFiles(std::vector<fs::path> folders) : folders_(std::move(folders)) {}

  void add(const std::string& location, const MappedFile& file) { files_.emplace(location, file); }

  auto reader() {
    return [this](const DataReference& reference, DType dtype, const Sizes& shape) {
      if (!files_.contains(reference.location)) add(reference.location, open(reference.location));
      return files_.at(reference.location).tensor(dtype, shape, reference.offset);
    };
  }

 private:
  MappedFile open(const std::string& location) const {
    MappedFile file(resolve(location));
    if (const auto other = explain_wrong_kind(file, FileKind::ExternalData)) {
      throw Error("its data file '" + location + "' holds no weights: " + *other);
    }
    return file;
  }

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

/// Loading takes any path that stays in the model's folder, but ONNX allows fewer.
void check_location(const fs::path& location) {
  if (location.is_relative() && !std::ranges::contains(location, fs::path(".."))) return;
  throw Error("its location '" + location.string() + "' must be relative, and have no '..'");
}

/// A model file's message, in which a large tensor refers to its place in the file.
class ModelFile {
 public:
  explicit ModelFile(const MappedFile& file)
      : path_(fs::absolute(file.path())),
        data_({fs::canonical(path_.parent_path()), fs::canonical(path_).parent_path()}) {
    const std::string_view bytes(reinterpret_cast<const char*>(file.bytes().data()),
                                 file.bytes().size());
    data_.add(path_.filename(), file);
    try {
      is_text_path(path_) ? parse_text(bytes, message_)
                          : parse_model(bytes, path_.filename(), message_);
    } catch (const Error& error) {
      if (!is_text_path(path_) && bytes.substr(0, 100).contains("ir_version")) {
        throw Error("it is text; if that is ONNX's text format, name the file *.onnxtxt");
      }
      throw Error(explain_wrong_kind(file, FileKind::Model).value_or(error.what()));
    }
  }

  Model import(const LoadOptions& options) {
    return import_model(message_, data_.reader(), options);
  }

  /// Must follow `import`, which has checked the external data.
  void check() {
    const auto read_strictly = [&](const DataReference& reference, DType dtype,
                                   const Sizes& shape) {
      check_location(reference.location);
      return data_.reader()(reference, dtype, shape);
    };
    // The checker takes a location that starts with # to be in memory, and does not open it.
    for_each_tensor(message_, [&](onnx::TensorProto& tensor) {
      if (tensor.data_location() != onnx::TensorProto::EXTERNAL) return;
      const Tensor contents = read_tensor(tensor, read_strictly);
      // Its inference reads lists of sizes, which may be as long as a node has outputs.
      const std::size_t least = contents.dtype() == DType::Int64 ? 1 << 20 : min_mapped_size;
      if (contents.byte_size() >= least) return write_reference({"#"}, tensor);
      tensor.clear_external_data();
      tensor.clear_data_location();
      tensor.set_raw_data(contents.bytes().data(), contents.byte_size());
    });
    try {
      onnx::checker::check_model(message_);
      infer_with_libonnx(message_, true);
    } catch (const std::exception& error) {
      throw Error(error.what());
    }
  }

 private:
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
