#pragma once

#include <cstdlib>
#include <sys/wait.h>

#include "support/temporary_folder.hpp"

struct Command {
  /// Runs `onnxwright ARGUMENTS` in the folder, and returns its exit status.
  int operator()(const std::string& arguments) {
    const std::string line = "cd '" + (folder / "") + "' && " + before +
                             "'" ONNXWRIGHT_COMMAND "' " + arguments + " >out 2>err";
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
    out = folder.read("out");
    err = folder.read("err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  std::string before{};  // other commands of the shell, each followed by &&
  TemporaryFolder folder{};
  std::string out{}, err{};
};

inline bool holds(const std::string& text, const std::string& part) { return text.contains(part); }
