#include <algorithm>
#include <string_view>

#include <onnxwright/file_kind.hpp>

namespace onnxwright::detail {
namespace {

/// Whether a zip file names such an entry first, or in the directory at its end.
bool names_entry(std::string_view zip, std::string_view name) {
  const std::size_t reach = std::min(zip.size(), std::size_t{1} << 20);
  return zip.substr(0, reach).contains(name) || zip.substr(zip.size() - reach).contains(name);
}

std::string with_advice_for_torch(const std::string& finding, FileKind expected) {
  if (expected == FileKind::Safetensors) {
    return finding + "; save its state dict with safetensors.torch.save_file";
  }
  return finding + "; export the module with torch.export.export and torch.export.save" +
         (expected == FileKind::Model ? ", and run `onnxwright convert` on that" : "");
}

std::optional<std::string> explain_zip(std::string_view zip, FileKind expected) {
  // An export holds its example inputs as a torch.save file, so it is looked for first.
  for (const char* name : {"models/model.json", "/data/weights/", "serialized_exported_program"}) {
    if (!names_entry(zip, name)) continue;
    if (expected == FileKind::ExportArchive) return std::nullopt;
    return "it is a torch.export archive; turn it into a model with `onnxwright convert`";
  }
  if (names_entry(zip, "/constants.pkl")) {
    return with_advice_for_torch("it is TorchScript", expected);
  }
  if (names_entry(zip, "/data.pkl")) {
    return with_advice_for_torch("it is a torch.save file", expected);
  }
  if (expected == FileKind::ExportArchive) return std::nullopt;
  return "it is a zip archive; unpack it first";
}

}  // namespace

std::optional<std::string> explain_wrong_kind(const MappedFile& file, FileKind expected) {
  const std::string_view bytes(reinterpret_cast<const char*>(file.bytes().data()),
                               file.bytes().size());
  if (bytes.starts_with("version https://git-lfs")) {
    return "it is a Git LFS pointer; fetch the file with `git lfs pull`";
  }
  for (const char* start : {"<!DOCTYPE html", "<!doctype html", "<html"}) {
    if (bytes.starts_with(start)) return "it is a web page; download the file that it shows";
  }
  if (expected == FileKind::ExternalData) return std::nullopt;
  if (bytes.empty()) return "it is empty";
  if (bytes.starts_with("PK\3\4")) return explain_zip(bytes, expected);
  if (bytes.starts_with("\x80\2\x8A\n")) {
    return with_advice_for_torch("it is a pickle from torch.save", expected);
  }
  if (bytes.starts_with("\x1F\x8B")) return "it is compressed with gzip; unpack it first";
  if (bytes.starts_with("GGUF")) return "it is a GGUF file; use the model that it was made from";
  // The header's size has 8 bytes, and is far below 4 GB.
  const bool is_safetensors =
      bytes.size() > 8 && bytes.substr(4, 5) == std::string_view("\0\0\0\0{", 5);
  if (is_safetensors && expected != FileKind::Safetensors) {
    return "it is safetensors, which holds weights and no graph; read it with load_safetensors";
  }
  // A model starts with its IR version, and goes on with one of the next few fields.
  const bool is_model = !is_safetensors && bytes.size() > 2 && bytes[0] == '\x08' && bytes[1] > 0 &&
                        bytes[1] < 32 &&
                        std::string_view("\x12\x1A\x22\x28\x32\x3A").contains(bytes[2]);
  if (is_model && expected != FileKind::Model) {
    return "it is an ONNX model; read it with `onnxwright infer` or Model::load";
  }
  return std::nullopt;
}

}  // namespace onnxwright::detail
