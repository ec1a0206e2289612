#include "pretrained/sample.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>

#include "pretrained/seeded.hpp"

namespace pretrained {

using namespace onnxwright;

struct Sample::Parser {
  CLI::App app;
};

Sample::Sample(Description description)
    : description_(std::move(description)),
      parser_(std::make_unique<Parser>()),
      output_(description_.name + ".onnx") {
  CLI::App& app = parser_->app;
  app.description(description_.summary);
  app.option_defaults()->always_capture_default();
  app.add_option("folder", folder_,
                 "config.json and safetensors; by default, a small seeded model");
  app.add_option("-o,--output", output_, "where to save the model");
  app.add_flag("--check", wants_check_, description_.check);
}

Sample::~Sample() = default;

void Sample::add_option(const std::string& names, int& count, const std::string& help) {
  parser_->app.add_option(names, count, help)->check(CLI::NonNegativeNumber);
}

void Sample::add_option(const std::string& names, Tokens& tokens, const std::string& help) {
  parser_->app.add_option(names, tokens, help)->delimiter(',');
}

int Sample::run(int argc, char** argv, Callback<void(const Config&)> body) try {
  CLI11_PARSE(parser_->app, argc, argv);
  body(folder_.empty() ? Config::parse(description_.small_config, "the small configuration")
                       : Config::read(folder_ + "/config.json"));
  return 0;
} catch (const std::exception& error) {
  std::cerr << description_.name << ": " << error.what() << '\n';
  return 1;
}

void Sample::load(nn::Module& module, const nn::LoadOptions& options) const {
  if (folder_.empty()) return seed_parameters(module);
  module.load_state_dict(load_safetensors(folder_), options);
}

void Sample::save(const Model& model) const {
  model.save(output_);
  const Parameter result = model.outputs().front();
  std::cout << "built: " << model.name() << ", " << model.node_count() << " nodes at opset "
            << model.opset() << ", with "
            << (folder_.empty() ? "seeded weights" : "the weights in " + folder_) << '\n'
            << result.name << ": " << to_string(result.type) << '\n'
            << "saved: " << std::filesystem::absolute(output_).string() << '\n';
}

void check_tokens(const Tokens& tokens, std::int64_t vocabulary) {
  for (const std::int64_t token : tokens) {
    if (token >= 0 && token < vocabulary) continue;
    throw Error("the token " + std::to_string(token) + " is outside the vocabulary of " +
                std::to_string(vocabulary));
  }
}

void check_close(std::span<const float> actual, std::span<const float> expected,
                 const std::string& complaint) {
  float largest = 0;
  for (const float number : expected) largest = std::max(largest, std::abs(number));
  const auto is_close = [&](float a, float b) { return std::abs(a - b) <= 1e-4F * largest; };
  if (!std::ranges::equal(actual, expected, is_close)) throw Error(complaint);
}

}  // namespace pretrained
