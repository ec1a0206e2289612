#include "pretrained/config.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <nlohmann/json.hpp>

#include <onnxwright/mapped_file.hpp>

namespace pretrained {

using Json = nlohmann::json;

namespace {

// Far past any real model's. A classifier with 21,000 labels takes 2 MB.
constexpr std::size_t max_file_size = 16 << 20;
constexpr int max_depth = 64;
constexpr std::int64_t max_layers = 4096;
// Small enough that products of two cannot overflow.
constexpr std::int64_t max_size = 1 << 24;

bool is_deeper_than(const Json& json, int depth) {
  if (!json.is_structured()) return false;
  return depth == 0 || std::any_of(json.begin(), json.end(), [&](const Json& each) {
           return is_deeper_than(each, depth - 1);
         });
}

/// For errors, which may quote most of the file.
std::string shortened(const std::string& text) {
  constexpr std::size_t max_length = 200;
  return text.size() > max_length ? text.substr(0, max_length) + "..." : text;
}

}  // namespace

struct Config::Object {
  Json json;
  std::string source;
};

Config::Config(Object object) : object_(std::make_shared<Object>(std::move(object))) {
  if (!object_->json.is_object())
    fail("expected an object, not " + shortened(object_->json.dump()));
}

Config Config::read(const std::string& path) {
  const onnxwright::MappedFile file(path);
  const std::string_view text(reinterpret_cast<const char*>(file.bytes().data()),
                              file.bytes().size());
  if (text.size() > max_file_size)
    throw std::runtime_error(path + ": it is over 16 MiB, so it is no configuration");
  if (text.starts_with("version https://git-lfs")) {
    throw std::runtime_error(path +
                             ": it is a Git LFS pointer; fetch the file with `git lfs pull`");
  }
  return parse(std::string(text), path);
}

Config Config::parse(const std::string& json, const std::string& source) try {
  Json parsed = Json::parse(json);
  // Parsing does not recurse, but copying and printing do.
  if (is_deeper_than(parsed, max_depth)) {
    throw std::runtime_error(source + ": it is nested more than " + std::to_string(max_depth) +
                             " deep");
  }
  return Config({std::move(parsed), source});
} catch (const Json::exception& error) {
  throw std::runtime_error(source + ": it is not valid JSON: " + shortened(error.what()));
}

void Config::fail(const std::string& reason) const {
  throw std::runtime_error(object_->source + ": " + reason);
}

bool Config::has(const char* key) const {
  return object_->json.contains(key) && !object_->json[key].is_null();
}

template <class T>
T Config::setting(const char* key, std::optional<T> fallback) const try {
  if (has(key)) return object_->json[key].get<T>();
  if (!fallback) fail(std::string(key) + " is missing");
  return *std::move(fallback);
} catch (const Json::exception& error) {
  fail(std::string(key) + ": " + error.what());
}

bool Config::flag(const char* key, bool fallback) const { return setting<bool>(key, fallback); }

double Config::number(const char* key, std::optional<double> fallback) const {
  return setting(key, fallback);
}

double Config::positive_number(const char* key, std::optional<double> fallback) const {
  const double given = number(key, fallback);
  if (given <= 0) fail(std::string(key) + " must be positive");
  return given;
}

std::string Config::text(const char* key, std::optional<std::string> fallback) const {
  return setting(key, std::move(fallback));
}

std::int64_t Config::as_size(const char* key, double number) const {
  if (number < 1 || number > max_size || number != std::floor(number)) {
    fail(std::string(key) + " must be a whole number from 1 to " + std::to_string(max_size));
  }
  return static_cast<std::int64_t>(number);
}

std::int64_t Config::size(const char* key, std::optional<double> fallback) const {
  return as_size(key, number(key, fallback));
}

std::vector<std::int64_t> Config::sizes(const char* key) const {
  std::vector<std::int64_t> sizes;
  for (const double each : setting<std::vector<double>>(key, {}))
    sizes.push_back(as_size(key, each));
  return sizes;
}

void Config::check_layer_count(const char* key, std::int64_t count) const {
  if (count > max_layers)
    fail(std::string(key) + " asks for more than " + std::to_string(max_layers) + " layers");
}

std::int64_t Config::layer_count(const char* key) const {
  check_layer_count(key, size(key));
  return size(key);
}

std::vector<std::int64_t> Config::layer_counts(const char* key) const {
  std::vector<std::int64_t> counts = sizes(key);
  check_layer_count(key, std::reduce(counts.begin(), counts.end()));
  return counts;
}

Config Config::section(const char* key) const {
  return Config({has(key) ? object_->json[key] : Json::object(), object_->source + ": " + key});
}

std::int64_t Config::setting_count() const { return std::ssize(object_->json); }

void Config::require(const char* implemented) const {
  const Json settings = Json::parse(implemented);
  for (const auto& [key, value] : settings.items()) {
    if (has(key.c_str()) && object_->json[key] != value) {
      fail(key + " = " + shortened(object_->json[key].dump()) + " is not implemented; only " +
           value.dump() + " is");
    }
  }
}

void Config::require_model(const std::string& type, const std::string& architecture) const {
  if (!has("model_type")) fail("model_type is missing");
  require((R"({"model_type": ")" + type + R"("})").c_str());
  require((R"({"architectures": [")" + architecture + R"("]})").c_str());
  require(R"({"quantization_config": null})");
}

}  // namespace pretrained
