#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <onnxwright/callback.hpp>

#include "support/errors.hpp"

/// Does `work` in a child process, which fails if that throws an `Error`.
inline pid_t start_process(onnxwright::Callback<void()> work) {
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child > 0) return child;
  try {
    work();
  } catch (const onnxwright::Error&) {
    _exit(1);
  }
  _exit(0);
}

inline bool succeeds(pid_t child) {
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return status == 0;
}
