#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pretrained {

/// An object of settings, as in a Hugging Face `config.json`. A null counts as left out. Reading a
/// setting throws if it has the wrong type, or is left out and has no fallback.
class Config {
 public:
  static Config read(const std::string& path);
  /// Errors begin with `source`.
  static Config parse(const std::string& json, const std::string& source);

  bool has(const char* key) const;
  bool flag(const char* key, bool fallback) const;
  double number(const char* key, std::optional<double> fallback = {}) const;
  double positive_number(const char* key, std::optional<double> fallback = {}) const;
  std::string text(const char* key, std::optional<std::string> fallback = {}) const;
  /// A positive whole number.
  std::int64_t size(const char* key, std::optional<double> fallback = {}) const;
  std::vector<std::int64_t> sizes(const char* key) const;
  /// As `size` and `sizes`, but few enough in all that the layers can be made at once.
  std::int64_t layer_count(const char* key) const;
  std::vector<std::int64_t> layer_counts(const char* key) const;
  /// The object under `key`, or an empty one.
  Config section(const char* key) const;
  std::int64_t setting_count() const;

  /// `implemented` is a JSON object of settings that change the result, each with the only value
  /// that it may have here.
  void require(const char* implemented) const;
  /// Throws unless this configures that type of model, unquantized, in that class of transformers.
  void require_model(const std::string& type, const std::string& architecture) const;

  [[noreturn]] void fail(const std::string& reason) const;

 private:
  struct Object;

  explicit Config(Object object);

  template <class T>
  T setting(const char* key, std::optional<T> fallback) const;
  std::int64_t as_size(const char* key, double number) const;
  void check_layer_count(const char* key, std::int64_t count) const;

  std::shared_ptr<const Object> object_;
};

}  // namespace pretrained
