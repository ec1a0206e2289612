#!/usr/bin/env python
"""Measures the memory that a large graph takes, and the time to compile a small program.

Each stands beside the same written with libonnx's messages.
"""

import argparse
import json
import shlex
import tempfile
from pathlib import Path

from processes import measure

NODES = 1_000_000
COMPILE_ROUNDS = 5


def report_memory(programs: Path, scratch: Path) -> None:
    def peak(workload: str) -> int:
        return measure(programs / "bench_save", workload, str(NODES), scratch / "m.onnx").peak_bytes

    ours, theirs = peak("decoder"), peak("decoder_by_hand")
    print(
        f"{NODES:,} nodes to a file: {ours / 1e6:.0f} MB, by hand {theirs / 1e6:.0f} MB, "
        f"so 1/{theirs / ours:.1f}",
        flush=True,
    )


def compile_seconds(build: Path, name: str, level: str, scratch: Path) -> float:
    """With the build's own command for the file, but at this level of optimization."""
    entries = json.loads((build / "compile_commands.json").read_text())
    entry = next(entry for entry in entries if entry["file"].endswith(f"/small/{name}.cpp"))
    command = shlex.split(entry["command"])
    command[command.index("-o") + 1] = str(scratch / "small.o")
    return min(
        measure(*command, level, folder=Path(entry["directory"])).cpu_seconds
        for _ in range(COMPILE_ROUNDS)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of bench_save")
    programs = parser.parse_args().programs.resolve()
    with tempfile.TemporaryDirectory() as folder:
        report_memory(programs, Path(folder))
        for level in ("-O0", "-O2"):
            ours = compile_seconds(programs.parent, "with_onnxwright", level, Path(folder))
            theirs = compile_seconds(programs.parent, "with_libonnx", level, Path(folder))
            print(
                f"compiling at {level}: {ours:.2f} s, with schema.h {theirs:.2f} s, "
                f"so {theirs / ours:.1f}x"
            )


if __name__ == "__main__":
    main()
