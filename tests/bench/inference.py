#!/usr/bin/env python
"""Times `onnxwright infer` on real models, beside libonnx and onnx-shape-inference.

Each is a whole process that loads, infers and saves. onnxwright syncs its file to the disk before
it renames it, so the peers are held against it syncing theirs. libonnx is also timed without, as
`onnx.save` would leave it, and onnx-shape-inference also without starting Python and importing.
"""

import argparse
import os
import statistics
import sys
import tempfile
from pathlib import Path

from huggingface_hub import hf_hub_download
from processes import Usage, measure

MODELS = {
    "MiniLM": ("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"),
    "MiniLM int8": ("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx"),
    "Piper": ("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"),
    "Kokoro": ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"),
    "Kokoro int8": ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model_quantized.onnx"),
}
OURS = "onnxwright"
REQUIRED = {"libonnx": 1, "onnx-shape-inference": 10}

PYTHON_PEER = """
import logging, os, sys, time
import onnx_ir, onnx_shape_inference
logging.disable(logging.WARNING)
start = time.monotonic()
onnx_ir.save(onnx_shape_inference.infer_symbolic_shapes(onnx_ir.load(sys.argv[1])), sys.argv[2])
os.fsync(os.open(sys.argv[2], os.O_RDONLY))
print(time.monotonic() - start)
"""

Command = list[str | Path]


def run(command: Command, target: Path) -> Usage:
    """Each run makes a new file, on a disk that has nothing of the last one left to write."""
    usage = measure(*command)
    target.unlink()
    os.sync()
    return usage


def time_model(programs: Path, source: Path, target: Path, rounds: int) -> dict[str, list[Usage]]:
    commands: dict[str, Command] = {
        OURS: [programs / "onnxwright", "infer", source, "-o", target],
        "libonnx": [programs / "libonnx_infer", source, target, "--sync"],
        "libonnx, no sync": [programs / "libonnx_infer", source, target],
    }
    run(commands[OURS], target)  # Brings the source into the file cache.
    runs: dict[str, list[Usage]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(run(command, target))
    # It takes seconds, in which noise counts for little.
    python = run([sys.executable, "-c", PYTHON_PEER, source, target], target)
    runs["onnx-shape-inference"] = [python]
    runs["the same, once imported"] = [Usage(float(python.output), float("nan"), 0, "")]
    return runs


def report(runs: dict[str, list[Usage]]) -> bool:
    seconds = {name: statistics.median(r.seconds for r in each) for name, each in runs.items()}
    ratios = {name: taken / seconds[OURS] for name, taken in seconds.items()}
    for name, each in runs.items():
        cpu_seconds = statistics.median(r.cpu_seconds for r in each)
        verdict = "" if ratios[name] >= REQUIRED.get(name, 0) else f"  under {REQUIRED[name]}x"
        print(
            f"  {name:24}{1000 * seconds[name]:7.0f} ms{1000 * cpu_seconds:7.0f} ms of CPU"
            f"{ratios[name]:7.1f}x{verdict}",
            flush=True,
        )
    return all(ratios[name] >= least for name, least in REQUIRED.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of onnxwright and libonnx_infer")
    parser.add_argument("--only", choices=MODELS)
    parser.add_argument("--rounds", type=int, default=7, help="of which the median counts")
    arguments = parser.parse_args()
    passed = []
    with tempfile.TemporaryDirectory() as scratch:
        for name in [arguments.only] if arguments.only else MODELS:
            source = Path(hf_hub_download(*MODELS[name]))
            print(f"{name}, {source.stat().st_size / 1e6:.0f} MB")
            target = Path(scratch, "inferred.onnx")
            passed.append(report(time_model(arguments.programs, source, target, arguments.rounds)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
