// Saves that meet a fault. This program stands in for the system calls that change a folder, so it
// can fail or kill a save at each of them, and can play a file system without links.

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <fcntl.h>
#include <filesystem>
#include <sched.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/models.hpp"
#include "support/processes.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
namespace fs = std::filesystem;

namespace {

enum class Fault : std::uint8_t { Kill, BadSector, FullDisk };

struct System {
  bool has_links = true;  // and files without names, and permissions
  Fault fault = Fault::Kill;
  int steps_before_fault = INT32_MAX;
} simulated;

int failure(int cause) {
  errno = cause;
  return -1;
}

/// Counts a step, and says whether it fails.
bool step_fails(bool takes_room) {
  if (simulated.steps_before_fault-- > 0) return false;
  if (simulated.fault == Fault::Kill) raise(SIGKILL);
  errno = simulated.fault == Fault::FullDisk ? ENOSPC : EIO;
  return simulated.fault == Fault::FullDisk ? takes_room : simulated.steps_before_fault == -1;
}

// The two versions have one size and layout, so only their numbers show a model with wrong weights.
Model scaling(const Tensor& weight, int factor) {
  GraphBuilder g("g");
  g.output("y", g.initializer("w", weight) * factor);
  return g.finish();
}

Tensor filled(float number) { return Tensor(std::vector(3000, number)); }

/// 2 * 3 for the earlier model, and 5 * 7 for the new.
Model earlier() { return scaling(filled(2), 3); }
Model later() { return scaling(filled(5), 7); }

double result_of(const std::string& path) {
  const Numbers y = numbers(Session(path, {.threads = 1}).run({}).at("y"));
  CHECK(y.front() == y.back());
  return y.front();
}

/// Saves over a model once for each step, with a fault there, and hands on what that leaves.
void at_each_step(System system, Weights weights, Callback<Model(const std::string&)> make,
                  Callback<void(const TemporaryFolder&, bool has_succeeded)> check) {
  const Model first = earlier();
  const auto try_with = [&](int steps, Callback<bool(Callback<void()> save)> attempt) {
    INFO("step ", steps, ", links ", system.has_links);
    const TemporaryFolder folder;
    const std::string path = folder / "model.onnx";
    first.save(path, {Weights::External});
    const Model second = make(path);
    system.steps_before_fault = steps;
    check(folder, attempt([&] {
            simulated = system;
            second.save(path, {weights});
          }));
  };
  int step_count = 0;
  try_with(INT32_MAX, [&](Callback<void()> save) {
    save();
    step_count = INT32_MAX - std::exchange(simulated, {}).steps_before_fault;
    return true;
  });
  CHECK(step_count > 4);
  for (int steps = 0; steps < step_count; ++steps) {
    try_with(steps, [](Callback<void()> save) { return succeeds(start_process(save)); });
  }
}

Names both_files() { return {"model.onnx", "model.onnx.data"}; }

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

int open(const char* path, int flags, ...) {
  const bool is_unnamed = (flags & O_TMPFILE) == O_TMPFILE;
  if (!is_unnamed && (flags & O_CREAT) == 0) return openat(AT_FDCWD, path, flags);
  if (is_unnamed && !simulated.has_links) return failure(EOPNOTSUPP);
  va_list rest;
  va_start(rest, flags);
  const mode_t mode = va_arg(rest, mode_t);
  va_end(rest);
  return step_fails(true) ? -1 : openat(AT_FDCWD, path, flags, mode);
}

ssize_t write(int file, const void* bytes, size_t size) {
  return step_fails(true) ? -1 : syscall(SYS_write, file, bytes, size);
}

int fchmod(int file, mode_t mode) noexcept {
  return simulated.has_links ? syscall(SYS_fchmod, file, mode) : failure(EPERM);
}

int linkat(int from_folder, const char* from, int to_folder, const char* to, int flags) noexcept {
  if (!simulated.has_links) return failure(EPERM);
  return step_fails(true) ? -1 : syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
}

int rename(const char* from, const char* to) noexcept {
  return step_fails(false) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int fsync(int) { return step_fails(false) ? -1 : 0; }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE("a fault at any step leaves a model with its own weights, and the next save tidies up") {
  const auto make = [](const std::string&) { return later(); };
  for (const bool has_links : {true, false}) {
    for (const Fault fault : {Fault::Kill, Fault::BadSector}) {
      for (const Weights weights : {Weights::Embedded, Weights::External}) {
        at_each_step({has_links, fault}, weights, make,
                     [&](const auto& folder, bool has_succeeded) {
                       const std::string path = folder / "model.onnx";
                       const double result = result_of(path);
                       CHECK((result == 35 || (result == 6 && !has_succeeded)));
                       if (has_succeeded) CHECK(folder.names() == both_files());

                       Model::load(path).save(path, {Weights::External});
                       CHECK(result_of(path) == result);
                       for (const std::string& name : folder.names()) {
                         CHECK((name.starts_with("model.onnx") || fs::is_empty(folder / name)));
                       }
                     });
      }
    }
  }
}

TEST_CASE("a full disk leaves the earlier model and nothing else") {
  const auto make = [](const std::string&) { return later(); };
  for (const bool has_links : {true, false}) {
    for (const Weights weights : {Weights::Embedded, Weights::External}) {
      at_each_step({has_links, Fault::FullDisk}, weights, make,
                   [](const auto& folder, bool has_succeeded) {
                     CHECK(result_of(folder / "model.onnx") == (has_succeeded ? 35 : 6));
                     CHECK(folder.names() == both_files());
                   });
    }
  }
}

TEST_CASE("a save over its own source can be killed at any step") {
  // Its weights are mapped from the file that they replace, and come to lie elsewhere in it.
  const auto make = [](const std::string& path) {
    const Tensor mapped = *Model::load(path).graph().initializers().at(0).tensor();
    GraphBuilder g("g");
    const Value first = g.initializer("first", filled(10));
    g.output("y", first - g.initializer("w", mapped));
    return g.finish();
  };
  for (const bool has_links : {true, false}) {
    at_each_step({has_links}, Weights::External, make, [](const auto& folder, bool has_succeeded) {
      const double result = result_of(folder / "model.onnx");
      CHECK((result == 8 || (result == 6 && !has_succeeded)));
    });
  }
}

TEST_CASE(
    "a save that is killed while it writes leaves no file, and spares those of a living save") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnx";
  const Model model = later();
  for (const Weights weights : {Weights::Embedded, Weights::External}) {
    CHECK_FALSE(succeeds(start_process([&] {
      model.save(path, {weights}, [](std::uint64_t, std::uint64_t) { raise(SIGKILL); });
    })));
    // The temporary folder may itself be on a file system without such files.
    const int unnamed = open(folder.path().c_str(), O_RDWR | O_TMPFILE, 0600);
    CHECK(folder.names().empty() == (close(unnamed) == 0));
  }

  CHECK(succeeds(start_process([&] {
    simulated.has_links = false;
    const Model large = scaling(Tensor(std::vector(100'000, 5.0F)), 7);
    large.save(path, {Weights::External},
               [&](std::uint64_t, std::uint64_t) { earlier().save(path, {Weights::External}); });
  })));
  CHECK(result_of(path) == 35);
}

TEST_CASE("a read-only folder is refused, and its model kept") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnx";
  earlier().save(path, {Weights::External});
  const Model model = later();
  REQUIRE(chmod(folder.path().c_str(), 0555) == 0);
  for (const Weights weights : {Weights::Embedded, Weights::External}) {
    CHECK(succeeds(start_process([&] {
      // Root would be let in. In a user namespace of its own it has no such rights over our files.
      constexpr uid_t nobody = 65534;
      if (geteuid() == 0 && setuid(nobody) != 0) unshare(CLONE_NEWUSER);
      const std::string error = error_of([&] { model.save(path, {weights}); });
      if (!error.starts_with("cannot write \"" + path) || !error.ends_with("Permission denied")) {
        throw Error(error);
      }
    })));
  }
  REQUIRE(chmod(folder.path().c_str(), 0700) == 0);
  CHECK(result_of(path) == 6);
  CHECK(folder.names() == both_files());
}

TEST_CASE("weights that leave a private model are private, and too long a name changes nothing") {
  const TemporaryFolder folder;
  const std::string path = folder / "model.onnx";
  earlier().save(path);
  REQUIRE(chmod(path.c_str(), 0600) == 0);
  later().save(path, {Weights::External});
  CHECK(fs::status(path + ".data").permissions() == static_cast<fs::perms>(0600));

  const std::string longest = folder / std::string(255, 'n');
  earlier().save(longest);
  CHECK_ERROR(later().save(longest, {Weights::External}), "too long");
  CHECK(result_of(longest) == 6);
}
