"""Hold the converter to eager PyTorch on every corpus. `./dev parity` runs this.

It fails if a case is not `ok`, unless exceptions.tsv lists the case with that verdict.
"""

import argparse
import collections
import csv
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
EXCEPTIONS = HERE / "exceptions.tsv"
# Any other verdict is a fault, or has its reason written by hand.
RECORDABLE = ("refused", "no_kernel")


class Row(NamedTuple):
    corpus: str
    group: str
    case: str
    verdict: str
    reason: str


def recipes() -> dict[str, list[str]]:
    """What parity.py is told, after the folder, to make each corpus. The slowest come first."""
    programs = sorted((HERE / "programs").glob("*.py"))
    return {"dynamic": ["ops", "--dynamic"], "static": ["ops"]} | {
        path.stem: ["programs", str(path)] for path in programs
    }


def run_harness(*arguments: str | Path) -> None:
    command = [sys.executable, "-B", HERE / "parity.py", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{shlex.join(map(str, command))} failed:\n{done.stderr[-4000:]}")


def make_corpus(folder: Path, recipe: list[str]) -> None:
    """Exports the cases, unless the folder holds them from the same sources."""
    action, *options = recipe
    sources = [HERE / name for name in ("parity.py", "case.py", "environment.yml")]
    if action == "programs":  # All of them, since one may import another.
        sources += sorted((HERE / "programs").glob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    stamp = folder / "sources.sha256"
    if stamp.exists() and stamp.read_text() == digest:
        return
    shutil.rmtree(folder, ignore_errors=True)
    run_harness(action, folder, *options)
    stamp.write_text(digest)


def short_reason(verdict: str, detail: str) -> str:
    if verdict == "no_kernel" and (kernel := re.search(r"implementation for (\w+)", detail)):
        return f"no kernel for {kernel[1]}"
    without_path = detail.split("model.pt2: ")[-1]
    return re.split(
        r",? (?:used (?:once|\d+ times)|\w+: (?:complex<)?\w+\[|File \")", without_path
    )[0]


def measure(folder: Path, recipe: list[str], converter: str, only: str) -> list[Row]:
    make_corpus(folder, recipe)
    run_harness("run", folder, "--converter", converter, "--only", only)
    with (folder / "report.tsv").open() as report:
        rows = [
            Row(folder.name, group, case, verdict, short_reason(verdict, detail))
            for group, case, verdict, _, detail in csv.reader(
                report, "excel-tab", quoting=csv.QUOTE_NONE
            )
        ]
    tally = collections.Counter(row.verdict for row in rows)
    print(
        f"{folder.name}: {len(rows)} cases,",
        *(f"{v}={n}" for v, n in tally.most_common()),
        flush=True,
    )
    return rows


def read_exceptions() -> dict[tuple[str, ...], Row]:
    rows = (Row(*line.split("\t")) for line in EXCEPTIONS.read_text().splitlines()[1:])
    return {row[:3]: row for row in rows}


def record(rows: list[Row]) -> None:
    """Lists the cases that are now refused or lack a kernel, and drops those that pass."""
    exceptions = read_exceptions()
    for row in rows:
        if row.verdict == "ok":
            exceptions.pop(row[:3], None)
        elif row.verdict in RECORDABLE:
            exceptions[row[:3]] = row
    lines = [Row._fields, *sorted(exceptions.values())]
    EXCEPTIONS.write_text("".join("\t".join(line) + "\n" for line in lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the onnxwright command")
    parser.add_argument("folder", type=Path, help="where the corpora are kept")
    parser.add_argument("--corpus", action="append", choices=list(recipes()), help="default: all")
    parser.add_argument("--only", default="", help="regular expression for group names")
    parser.add_argument("--options", default="", help="for convert, as in --options='--opset 18'")
    parser.add_argument("--update", action="store_true", help="rewrite exceptions.tsv")
    args = parser.parse_args()

    converter = f"{shlex.quote(args.command)} convert {{pt2}} -o {{onnx}} {args.options}"
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        pending = [
            pool.submit(measure, args.folder / name, recipe, converter, args.only)
            for name, recipe in recipes().items()
            if not args.corpus or name in args.corpus
        ]
        rows = [row for corpus in pending for row in corpus.result()]
    if args.update:
        record(rows)

    allowed = {row[:4] for row in read_exceptions().values()}
    faults = [row for row in rows if row.verdict != "ok" and row[:4] not in allowed]
    for row in faults:
        print(*row, sep="\t")
    if faults or not rows:
        raise SystemExit(f"{len(faults)} of {len(rows)} cases fail")


if __name__ == "__main__":
    main()
