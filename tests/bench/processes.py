"""Measuring whole processes."""

import os
import subprocess
import time
from pathlib import Path
from typing import NamedTuple


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    # It starts from the parent's, so a process that reads this must import nothing large.
    peak_bytes: int
    output: str


def measure(*command: str | Path, folder: Path | None = None) -> Usage:
    """Runs a command that prints little, and fails if it does."""
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - start
    if status != 0:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Usage(seconds, cpu_seconds, 1024 * usage.ru_maxrss, process.communicate()[0])
