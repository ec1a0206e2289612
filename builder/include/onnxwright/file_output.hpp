#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <onnxwright/callback.hpp>

namespace onnxwright {

/// Takes the next bytes of an output.
using ByteSink = Callback<void(std::span<const std::byte>)>;

/// Makes `path` hold what `write` hands to its sink. Even if the process is killed, `path` holds
/// either the whole earlier file or the whole new one; mappings of the earlier file stay valid.
/// An existing file's permissions are kept. A symbolic link is replaced, never written through.
void replace_file(const std::string& path, Callback<void(ByteSink)> write);

/// Replaces the model `path` and its weights `path`.data, on the terms of `replace_file`: at every
/// instant `path` is the earlier model or the new one, and the file it names holds its own weights.
///
/// `write_data` is called once, and first. `write_model` may then be called more than once, each
/// time with the name, without a folder, by which the model must refer to the data.
void replace_file_with_data(
    const std::string& path, Callback<void(ByteSink)> write_data,
    Callback<void(ByteSink, const std::string& data_file_name)> write_model);

}  // namespace onnxwright
