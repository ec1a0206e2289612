#include "decoder/config.hpp"

#include <filesystem>

#include <doctest/doctest.h>

#include "support/temporary_folder.hpp"

using pretrained::Config;

namespace {

/// A Llama's configuration, in which `more` overrides.
std::string llama(const std::string& more = "") {
  return R"({"model_type": "llama", "vocab_size": 9, "hidden_size": 8, "intermediate_size": 8,
             "num_hidden_layers": 3, "num_attention_heads": 2)" +
         (more.empty() ? "" : ", " + more) + "}";
}

void check_refused(const std::string& text, const char* cause) {
  const TemporaryFolder folder;
  const std::string path = folder.write("config.json", text);
  for (const char* part : {path.c_str(), cause}) {
    CHECK_THROWS_WITH(decoder::LlamaConfig(Config::read(path)), doctest::Contains(part));
  }
}

}  // namespace

TEST_CASE("a configuration may have a byte-order mark, CRLF, and any path, behind a link") {
  const TemporaryFolder folder;
  folder.write("mod\u00e8le 1/blob", "\xEF\xBB\xBF" + llama("\r\n\"head_dim\": 6.0\r\n") + "\r\n");
  std::filesystem::create_symlink("blob", folder / "mod\u00e8le 1/config.json");
  const decoder::LlamaConfig config(Config::read(folder / "mod\u00e8le 1/config.json"));
  CHECK(config.layers == 3);
  CHECK(config.attention.head_size == 6);
}

TEST_CASE("a bad configuration is refused, naming the file and the cause") {
  const std::string whole = llama();
  for (std::size_t size = 0; size < whole.size(); size += 7) {
    check_refused(whole.substr(0, size), "not valid JSON");
  }
  check_refused("version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
  check_refused("[1]", "expected an object");
  check_refused("{}", "model_type is missing");
  check_refused(llama(R"("vocab_size": "9")"), "vocab_size: ");
  check_refused(llama(R"("rope_scaling": 2)"), "rope_scaling: expected an object");
  check_refused(llama(R"("rope_theta": -1)"), "rope_theta must be positive");
  check_refused(llama(R"("rope_scaling": {"type": "linear", "factor": 0})"),
                "factor must be positive");
  for (const std::string size : {"0", "-8", "8.5", "18446744073709551616", "true"}) {
    check_refused(llama("\"hidden_size\": " + size), "hidden_size");
  }
  const TemporaryFolder folder;
  CHECK_THROWS_WITH(Config::read(folder.path()), doctest::Contains(folder.path().c_str()));
}

TEST_CASE("a configuration past a limit is refused") {
  check_refused(llama(R"("num_hidden_layers": 4097)"), "more than 4096 layers");
  CHECK_THROWS_WITH(Config::parse(R"({"depths": [4000, 97]})", "given").layer_counts("depths"),
                    doctest::Contains("more than 4096 layers"));
  check_refused(std::string(100'000, '[') + std::string(100'000, ']'), "nested more than 64 deep");
  check_refused(llama(std::string(16 << 20, ' ')), "over 16 MiB");
}
