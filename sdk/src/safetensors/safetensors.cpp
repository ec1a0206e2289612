#include <filesystem>
#include <vector>

#include <onnxwright/error.hpp>
#include <onnxwright/file_kind.hpp>
#include <onnxwright/file_output.hpp>
#include <onnxwright/safetensors.hpp>

#include "json/walk.hpp"
#include "safetensors/header.hpp"

namespace onnxwright {
namespace {

namespace fs = std::filesystem;

using json::quote;
using safetensors::Entry;

Error file_error(const std::string& verb, const std::string& path, const std::string& cause) {
  return Error("cannot " + verb + " \"" + path + "\": " + cause);
}

// Runs `work`, whose errors give only a cause, and adds the file to them.
auto naming_file(const char* verb, const std::string& path, const auto& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw file_error(verb, path, error.what());
  }
}

StateDict load_file(const std::string& path) {
  const MappedFile file(path);
  auto header = naming_file("read", path, [&] { return safetensors::parse_header(file); });
  StateDict tensors;
  for (Entry& entry : header.entries) {
    Tensor tensor =
        file.tensor(entry.dtype, std::move(entry.shape), header.data_offset + entry.begin);
    if (!tensors.emplace(entry.name, std::move(tensor)).second) {
      throw file_error("read", path, "tensor " + quote(entry.name) + " is listed twice");
    }
  }
  return tensors;
}

// Judges the name alone: in a Hugging Face cache every shard is a link that leads elsewhere. One
// spelling for each name keeps a shard from being read many times.
std::string name_in_folder(const std::string& shard) {
  const fs::path normal = fs::path(shard).lexically_normal();
  if (normal.is_absolute() || *normal.begin() == ".." || shard.contains('\0')) {
    throw Error("shard " + quote(shard) + " is outside the folder");
  }
  return normal;
}

// The name of each tensor's shard.
std::map<std::string, std::string> parse_index(const MappedFile& index) try {
  std::map<std::string, std::string> shard_names;
  bool has_weight_map = false;
  json::walk_object(index.bytes(), [&](json::Path path, const json::Token& value) {
    if (path.front() != "weight_map") return;
    if (path.size() == 1) {
      has_weight_map = value.kind == json::Kind::Object;
      return;
    }
    if (value.string.empty()) throw Error("tensor " + quote(path[1]) + " names no shard");
    if (!shard_names.emplace(path[1], name_in_folder(std::string(value.string))).second) {
      throw Error("tensor " + quote(path[1]) + " is listed twice");
    }
  });
  if (!has_weight_map) throw Error("it has no \"weight_map\" object, so it is no index of shards");
  return shard_names;
} catch (const Error& error) {
  const auto kind = detail::explain_wrong_kind(index, detail::FileKind::Safetensors);
  throw file_error("read", index.path(), kind.value_or(error.what()));
}

StateDict load_shards(const std::string& index_path) {
  const auto shard_names = parse_index(MappedFile(index_path));
  const std::string folder = index_path.substr(0, index_path.rfind('/') + 1);
  std::map<std::string, StateDict> shards;
  StateDict tensors;
  for (const auto& [name, shard_name] : shard_names) {
    const auto [shard, is_new] = shards.try_emplace(shard_name);
    if (is_new) shard->second = load_file(folder + shard_name);
    if (!tensors.insert(shard->second.extract(name)).inserted) {
      throw file_error("read", index_path,
                       "tensor " + quote(name) + " is not in its shard " + quote(shard_name));
    }
  }
  return tensors;
}

bool is_folder(const std::string& path) {
  std::error_code left_to_the_reader;
  return fs::is_directory(path, left_to_the_reader);
}

// A dangling link counts, so that the error is about it.
bool exists(const std::string& path) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(path, absent));
}

}  // namespace

StateDict load_safetensors(const std::string& path) {
  if (!is_folder(path)) return path.ends_with(".json") ? load_shards(path) : load_file(path);
  const std::string folder = path + (path.ends_with('/') ? "" : "/");
  const std::string file = folder + "model.safetensors";
  const std::string index = file + ".index.json";
  if (exists(file)) return load_file(file);
  if (exists(index)) return load_shards(index);
  if (exists(folder + "pytorch_model.bin") || exists(folder + "pytorch_model.bin.index.json")) {
    throw file_error("read", path,
                     "its weights are torch.save files; load the model in transformers, and write "
                     "it again with save_pretrained");
  }
  throw file_error("read", path,
                   "the folder has neither model.safetensors nor model.safetensors.index.json");
}

void save_safetensors(const std::string& path, const StateDict& tensors) {
  // The format allows no padding, but with the widest dtypes first every tensor is aligned.
  std::multimap<int, const StateDict::value_type*, std::greater<>> by_width;
  for (const auto& named : tensors) by_width.emplace(bit_width(named.second.dtype()), &named);
  std::vector<Entry> entries;
  for (const auto& [width, named] : by_width) {
    const auto& [name, tensor] = *named;
    const std::uint64_t begin = entries.empty() ? 0 : entries.back().end;
    entries.push_back({name, tensor.dtype(), tensor.shape(), begin, begin + tensor.byte_size()});
  }
  const std::string header =
      naming_file("write", path, [&] { return safetensors::format_header(entries); });
  replace_file(path, [&](ByteSink sink) {
    sink(std::as_bytes(std::span(header)));
    for (const Entry& entry : entries) tensors.at(entry.name).stream(sink);
  });
}

}  // namespace onnxwright
