#pragma once

#include <map>
#include <string>

#include <onnxwright/tensor.hpp>

namespace onnxwright {

/// A checkpoint's tensors by name.
using StateDict = std::map<std::string, Tensor>;

/// Maps a checkpoint into memory without reading its weights. `path` is a `.safetensors` file, a
/// `.safetensors.index.json` that lists shards, or a folder that holds `model.safetensors` or
/// `model.safetensors.index.json`.
StateDict load_safetensors(const std::string& path);

/// Streams the tensors into one file, on the terms of `replace_file`. They may be mapped from the
/// file that they replace.
void save_safetensors(const std::string& path, const StateDict& tensors);

}  // namespace onnxwright
