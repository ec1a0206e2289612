#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <onnxwright/file_output.hpp>
#include <onnxwright/mapped_file.hpp>

#include "support/errors.hpp"
#include "support/processes.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;

namespace {

using Names = std::vector<std::string>;

void send(ByteSink sink, const std::string& text) { sink(std::as_bytes(std::span(text))); }

void save(const std::string& path, const std::string& text) {
  replace_file(path, [&](ByteSink sink) { send(sink, text); });
}

// The stand-in for a model is its three-letter version, then the name of its data file.
void save_model(const TemporaryFolder& folder, const std::string& version) {
  replace_file_with_data(
      folder / "model", [&](ByteSink sink) { send(sink, version + " weights"); },
      [&](ByteSink sink, const std::string& name) { send(sink, version + name); });
}

// Returns the model's version, having checked that the weights belong to it.
std::string load_model(const TemporaryFolder& folder) {
  const std::string model = folder.read("model");
  std::string version = model.substr(0, 3);
  CHECK(folder.read(model.substr(3)) == version + " weights");
  return version;
}

struct stat status_of(const std::string& path) {
  struct stat status{};
  REQUIRE(lstat(path.c_str(), &status) == 0);
  return status;
}

}  // namespace

TEST_CASE("small and large writes arrive in order") {
  const TemporaryFolder folder;
  const std::string large(100'000, 'L');
  const std::string longest_name(255, 'n');
  replace_file(folder / longest_name, [&](ByteSink sink) {
    for (const std::string& text : Names{"a", "", large, "b"}) send(sink, text);
  });
  CHECK(folder.read(longest_name) == "a" + large + "b");
  CHECK(folder.names() == Names{longest_name});
}

TEST_CASE("permissions are kept, and a symbolic link is replaced rather than followed") {
  const TemporaryFolder folder;
  REQUIRE(chmod(folder.write("blob", "old").c_str(), 0662) == 0);
  REQUIRE(symlink("blob", (folder / "link").c_str()) == 0);
  save(folder / "link", "new");
  CHECK(folder.read("blob") == "old");
  CHECK(folder.read("link") == "new");
  CHECK(status_of(folder / "link").st_mode == (S_IFREG | 0662));
}

TEST_CASE("a failed write leaves the earlier file and nothing else") {
  const TemporaryFolder folder;
  const std::string path = folder.write("file", "old");
  CHECK_ERROR(replace_file(path, [](ByteSink) { throw Error("no more"); }), "no more");
  CHECK_FALSE(succeeds(start_process([&] {
    const rlimit full_disk{1000, 1000};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full_disk);
    save(path, std::string(2000, 'x'));
  })));
  CHECK_ERROR(save(folder / "absent/file", ""), "absent/file\": No such file");
  CHECK_ERROR(save(folder.path(), ""), "it is a folder");
  CHECK_ERROR(save("", ""), "the path is empty");
  CHECK(folder.read("file") == "old");
  CHECK(folder.names() == Names{"file"});
}

TEST_CASE("a model and its data end as two files with one link each") {
  const TemporaryFolder folder;
  for (const std::string version : {"old", "new"}) {
    save_model(folder, version);
    CHECK(folder.read("model") == version + "model.data");
    CHECK(load_model(folder) == version);
    CHECK(folder.names() == Names{"model", "model.data"});
    CHECK(status_of(folder / "model").st_nlink == 1);
    CHECK(status_of(folder / "model.data").st_nlink == 1);
  }
}

TEST_CASE("weights may be mapped from the file that they replace") {
  const TemporaryFolder folder;
  save_model(folder, "old");
  const Tensor mapped = MappedFile(folder / "model.data").tensor(DType::UInt8, {11}, 0);
  replace_file_with_data(
      folder / "model", [&](ByteSink sink) { mapped.slice(0, 4, 11).stream(sink); },
      [&](ByteSink sink, const std::string&) { mapped.stream(sink); });
  CHECK(folder.read("model.data") == "weights");
  CHECK(folder.read("model") == "old weights");
  CHECK(mapped.at(0).to_integer() == 'o');
}

TEST_CASE("a model that fails to be written changes nothing") {
  const TemporaryFolder folder;
  save_model(folder, "old");
  for (const bool is_final : {false, true}) {
    const auto write_model = [&](ByteSink, const std::string& name) {
      if ((name == "model.data") == is_final) throw Error("no model");
    };
    CHECK_ERROR(replace_file_with_data(folder / "model", [](ByteSink) {}, write_model), "no model");
    CHECK(load_model(folder) == "old");
    CHECK(folder.names() == Names{"model", "model.data"});
  }
}

TEST_CASE("saves that race do not mix their files") {
  const TemporaryFolder folder;
  for (int round = 0; round < 20; ++round) {
    const pid_t first = start_process([&] { save_model(folder, "one"); });
    save_model(folder, "two");
    REQUIRE(succeeds(first));
    load_model(folder);
  }
}
