#pragma once

#include <filesystem>
#include <string_view>

// With $ONNXWRIGHT_SEEDS set to a folder, the tests leave their inputs in it for the fuzz targets.

/// Keeps `bytes` as a seed of tests/fuzz/TARGET.cpp.
void keep_seed(std::string_view target, std::string_view bytes);

/// Keeps a file as a seed of the target that its extension names: `a.pt2` seeds `pt2`. Models,
/// binary or text, seed `model`.
void keep_as_seed(const std::filesystem::path& file);
