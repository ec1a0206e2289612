#pragma once

#include "pretrained/language_model.hpp"
#include "pretrained/sample.hpp"

namespace pretrained {

/// A sample that saves a language model and generates greedily with it, from `--prompt`.
class Generator : public Sample {
 public:
  Generator(std::string name, std::string summary, std::string small_config);

  void save_and_generate(const LanguageModel& model) const;

 private:
  Tokens prompt_{1, 42, 7, 99};
  int count_ = 20;
};

}  // namespace pretrained
