#include <sys/stat.h>
#include <vector>

#include <onnxwright/error.hpp>
#include <onnxwright/file_output.hpp>
#include <onnxwright/mapped_file.hpp>
#include <onnxwright/safetensors.hpp>

#include "safetensors/header.hpp"
#include "safetensors/json.hpp"

namespace onnxwright {
namespace {

using safetensors::Entry;
using safetensors::JsonPath;
using safetensors::JsonValue;
using safetensors::quote;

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
  auto header = naming_file("read", path, [&] { return safetensors::parse_header(file.bytes()); });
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

// Judges the name alone: in a Hugging Face cache every shard is a link that leads elsewhere.
bool stays_in_folder(const std::string& name) {
  return !name.starts_with('/') && ('/' + name + '/').find("/../") == std::string::npos &&
         name.find('\0') == std::string::npos;
}

// The name of each tensor's shard.
std::map<std::string, std::string> parse_index(std::span<const std::byte> json) {
  std::map<std::string, std::string> shard_names;
  bool has_weight_map = false;
  safetensors::walk_json_object(json, [&](JsonPath path, const JsonValue& value) {
    if (path.front() != "weight_map") return;
    if (path.size() == 1) {
      has_weight_map = value.kind == JsonValue::Kind::Object;
      return;
    }
    const std::string shard(value.string);
    if (shard.empty()) throw Error("tensor " + quote(path[1]) + " names no shard");
    if (!stays_in_folder(shard)) throw Error("shard " + quote(shard) + " is outside the folder");
    if (!shard_names.emplace(path[1], shard).second) {
      throw Error("tensor " + quote(path[1]) + " is listed twice");
    }
  });
  if (!has_weight_map) throw Error("it has no \"weight_map\" object, so it is no index of shards");
  return shard_names;
}

StateDict load_shards(const std::string& index_path) {
  const MappedFile index(index_path);
  const auto shard_names =
      naming_file("read", index_path, [&] { return parse_index(index.bytes()); });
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
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

// A dangling link counts, so that the error is about it.
bool exists(const std::string& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0;
}

}  // namespace

StateDict load_safetensors(const std::string& path) {
  if (!is_folder(path)) return path.ends_with(".json") ? load_shards(path) : load_file(path);
  const std::string file = path + (path.ends_with('/') ? "" : "/") + "model.safetensors";
  const std::string index = file + ".index.json";
  if (exists(file)) return load_file(file);
  if (exists(index)) return load_shards(index);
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
