#!/usr/bin/env python
"""Times the whole process of `onnxwright convert` beside torch.onnx.export, the peer.

The peer is timed warm, on a program that is already loaded, and writes no file. Each side's time is
the least of its runs on the clock. The median is over the models that both convert.
"""

import argparse
import logging
import re
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import torch

REQUIRED_RATIO, GOAL_RATIO = 50, 100
OUR_RUNS, PEER_RUNS = 10, 2
PARITY = Path(__file__).resolve().parents[1] / "parity"


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def our_seconds(command: Path, archive: Path, scratch: Path) -> float:
    line: list[str | Path] = [command, "convert", archive, "-o", scratch / "model.onnx"]
    return min(seconds_of(lambda: subprocess.run(line, check=True)) for _ in range(OUR_RUNS))


def peer_seconds(archive: Path) -> float | None:
    """None if the peer fails. Its first run pays for its imports and caches."""

    def run() -> float:
        program = torch.export.load(archive)
        return seconds_of(lambda: torch.onnx.export(program, verbose=False))

    try:
        return min(run() for _ in range(PEER_RUNS))
    except Exception:
        return None


def export_models(corpus: Path, only: str) -> None:
    harness, models = PARITY / "parity.py", PARITY / "programs" / "models.py"
    subprocess.run(
        [sys.executable, harness, "programs", corpus, models, "--only", only], check=True
    )


def measure(command: Path, archive: Path, scratch: Path) -> float | None:
    """Prints the model's row, and returns its ratio."""
    ours, theirs = our_seconds(command, archive, scratch), peer_seconds(archive)
    beside = f"{1000 * theirs:.0f} | {theirs / ours:.0f}x" if theirs else "fails |"
    print(f"| {archive.parents[1].name} | {1000 * ours:.1f} | {beside} |", flush=True)
    return theirs / ours if theirs else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of onnxwright")
    parser.add_argument("corpus", type=Path, nargs="?", help="models.py, as parity.py exported it")
    parser.add_argument("--only", default="", help="regular expression for the models' names")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        corpus = arguments.corpus or scratch / "models"
        if not arguments.corpus:
            export_models(corpus, arguments.only)
        print("| model | ms | peer's ms | ratio |\n|---|---|---|---|")
        rows = [
            measure(arguments.programs / "onnxwright", archive, scratch)
            for archive in sorted(corpus.glob("*/*/model.pt2"))
            if re.search(arguments.only, archive.parents[1].name)
        ]
    ratios = [ratio for ratio in rows if ratio]
    if not ratios:
        raise SystemExit("there is no model that both convert")
    median = statistics.median(ratios)
    print(f"median of {len(ratios)}: {median:.0f}x; required {REQUIRED_RATIO}x, goal {GOAL_RATIO}x")
    return 0 if median >= REQUIRED_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
