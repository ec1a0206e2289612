#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include <onnxwright/model.hpp>
#include <onnxwright/nn/module.hpp>

#include "pretrained/config.hpp"

namespace pretrained {

using Tokens = std::vector<std::int64_t>;

/// A program of the form `NAME [FOLDER] [--output FILE] [--check]`, which turns a Hugging Face
/// folder into a model. With no folder it takes a small configuration and seeded weights.
class Sample {
 public:
  struct Description {
    std::string name;
    std::string summary;
    /// What `--check` does.
    std::string check;
    /// The JSON that stands in for a folder's `config.json`.
    std::string small_config;
  };

  explicit Sample(Description description);
  ~Sample();

  /// Adds an option, whose default is what the variable holds.
  void add_option(const std::string& names, int& count, const std::string& help);
  void add_option(const std::string& names, Tokens& tokens, const std::string& help);

  /// Reads the command line, calls `body`, reports any error, and returns the exit status.
  int run(int argc, char** argv, onnxwright::Callback<void(const Config&)> body);

  /// Gives the module its weights. Throws if one is missing, misshapen or left over.
  void load(onnxwright::nn::Module& module, const onnxwright::nn::LoadOptions& options = {}) const;
  /// Saves the model as `output()`, and says so.
  void save(const onnxwright::Model& model) const;

  const std::string& folder() const { return folder_; }
  const std::string& output() const { return output_; }
  bool wants_check() const { return wants_check_; }

 private:
  struct Parser;

  Description description_;
  std::unique_ptr<Parser> parser_;
  std::string folder_;
  std::string output_;
  bool wants_check_ = false;
};

/// Throws for a token that has no embedding.
void check_tokens(const Tokens& tokens, std::int64_t vocabulary);

/// Throws `complaint` unless the numbers differ only by rounding.
void check_close(std::span<const float> actual, std::span<const float> expected,
                 const std::string& complaint);

}  // namespace pretrained
