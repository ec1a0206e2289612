#include "pretrained/config.hpp"

#include <cmath>
#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

namespace pretrained {

using Json = nlohmann::json;

struct Config::Object {
  Json json;
  std::string source;
};

Config::Config(Object object) : object_(std::make_shared<Object>(std::move(object))) {
  if (!object_->json.is_object()) fail("expected an object, not " + object_->json.dump());
}

Config Config::read(const std::string& path) {
  const std::ifstream file(path);
  if (!file) throw std::runtime_error(path + ": cannot open it");
  return parse((std::ostringstream() << file.rdbuf()).str(), path);
}

Config Config::parse(const std::string& json, const std::string& source) try {
  return Config({Json::parse(json), source});
} catch (const Json::exception& error) {
  throw std::runtime_error(source + ": " + error.what());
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

std::string Config::text(const char* key, std::optional<std::string> fallback) const {
  return setting(key, std::move(fallback));
}

std::int64_t Config::as_size(const char* key, double number) const {
  // Far past any real model, and small enough that products of two cannot overflow.
  constexpr std::int64_t max_size = 1 << 24;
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

Config Config::section(const char* key) const {
  return Config({has(key) ? object_->json[key] : Json::object(), object_->source + ": " + key});
}

std::int64_t Config::setting_count() const { return std::ssize(object_->json); }

void Config::require(const char* implemented) const {
  const Json settings = Json::parse(implemented);
  for (const auto& [key, value] : settings.items()) {
    if (has(key.c_str()) && object_->json[key] != value) {
      fail(key + " = " + object_->json[key].dump() + " is not implemented; only " + value.dump() +
           " is");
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
