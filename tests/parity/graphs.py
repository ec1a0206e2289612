#!/usr/bin/env python
"""Set our graphs beside those of torch.onnx.export, the peer, with its optimizer on.

    graphs.py CORPUS --converter 'onnxwright convert {pt2} -o {onnx}'

Prints a row for each case: the nodes, the share of values whose shapes are fully known, and the
latency in ONNX Runtime. The noise is the time ratio of a second session of the peer's model. Totals
are over the cases that both convert to a right model. The peer's models are kept in CORPUS.peer, so
that each is exported once.
"""

import argparse
import logging
import re
import statistics
import tempfile
import time
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import onnx
import onnxruntime
import parity
import real_sizes
import torch

# A name that is not called, as `min` and `floor` are.
SYMBOL = re.compile(r"\b[A-Za-z_]\w*\b(?!\()")
MIN_ROUNDS = 9


class Census(NamedTuple):
    nodes: int
    values: int
    known_values: int

    def __str__(self) -> str:
        return f"{self.nodes} | {self.known_values / max(self.values, 1):.1%}"


def with_subgraphs(graph: onnx.GraphProto) -> Iterator[onnx.GraphProto]:
    yield graph
    for node in graph.node:
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from with_subgraphs(attribute.g)


def is_known(value: onnx.ValueInfoProto, symbols: set[str]) -> bool:
    """Whether each size is a number, or an expression in `symbols`."""
    tensor = value.type.tensor_type
    return bool(tensor.HasField("shape")) and all(
        size.HasField("dim_value")
        or (size.dim_param and symbols.issuperset(SYMBOL.findall(size.dim_param)))
        for size in tensor.shape.dim
    )


def take_census(path: Path) -> Census:
    root = onnx.load(path, load_external_data=False).graph
    sizes = [size.dim_param for value in root.input for size in value.type.tensor_type.shape.dim]
    symbols = set(SYMBOL.findall(" ".join(sizes)))
    graphs = list(with_subgraphs(root))
    nodes = [node for graph in graphs for node in graph.node]
    results = {name for node in nodes for name in node.output if name}
    stated = [value for graph in graphs for value in (*graph.value_info, *graph.output)]
    known = {value.name for value in stated if is_known(value, symbols)}
    return Census(len(nodes), len(results), len(results & known))


def checked_session(path: Path, case: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    session = onnxruntime.InferenceSession(path, options)
    parity.compare(session, case)
    return session


def peer_session(path: Path, case: Path) -> onnxruntime.InferenceSession | None:
    """None if the peer refuses the case, or its model is not right."""
    refusal = path.with_suffix(".refused")
    if not path.exists() and not refusal.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            parity.peer_converter(case / "model.pt2", path)
        except parity.Refused as error:
            refusal.write_text(str(error))
    try:
        return checked_session(path, case)
    except Exception:
        return None


def latencies(sessions: Sequence[Any], case: Path, seconds: float) -> list[list[float]]:
    """Each session's CPU times on the case's last inputs, from rounds in which all run once."""
    inputs = [x.numpy() for x in torch.load(case / "runs.pt")[-1][0]]
    feeds = [
        {slot.name: x for slot, x in zip(s.get_inputs(), inputs, strict=True)} for s in sessions
    ]
    times: list[list[float]] = [[] for _ in sessions]
    while len(times[0]) < MIN_ROUNDS or sum(times[0]) < seconds:
        for session, feed, samples in zip(sessions, feeds, times, strict=True):
            start = time.process_time()
            session.run(None, feed)
            samples.append(time.process_time() - start)
    return times


def milliseconds(times: Sequence[float]) -> str:
    return f"{1000 * statistics.median(times):.2f}"


def ratio(times: Sequence[float], baseline: Sequence[float]) -> str:
    """Taken within each round, so that a change in the machine's speed cancels."""
    return f"{statistics.median(a / b for a, b in zip(times, baseline, strict=True)):.3f}"


def measure(
    case: Path, convert: parity.Converter, peer_path: Path, seconds: float
) -> tuple[Census, Census | None]:
    """Prints the case's row."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "model.onnx"
        convert(case / "model.pt2", path)
        ours, session = take_census(path), checked_session(path, case)
    peer = peer_session(peer_path, case)
    theirs = take_census(peer_path) if peer else None
    if peer:
        times, peer_times = latencies([session, peer], case, seconds)
        noise = ratio(*latencies([checked_session(peer_path, case), peer], case, seconds))
        beside = f"{theirs} | {milliseconds(peer_times)} | {ratio(times, peer_times)} | {noise}"
    else:
        (times,) = latencies([session], case, seconds)
        beside = "fails | | | |"
    print(f"| {case.parent.name} | {ours} | {milliseconds(times)} | {beside} |", flush=True)
    return ours, theirs


def total(rows: Sequence[Census]) -> Census:
    return Census(*(sum(row[field] for row in rows) for field in range(len(Census._fields))))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--converter", required=True, help="command with {pt2} and {onnx}")
    parser.add_argument(
        "--only", type=re.compile, default="", help="regular expression for group names"
    )
    parser.add_argument("--seconds", type=float, default=0.2, help="how long to time each model")
    parser.add_argument(
        "--real-sizes", action="store_true", help="first export what CORPUS lacks of real_sizes.py"
    )
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)

    if args.real_sizes:
        for name in filter(args.only.search, real_sizes.MODELS):
            folder = args.corpus / name / "case_0"
            if not (folder / "runs.pt").exists():
                real_sizes.export(name, folder)

    convert = parity.command_converter(args.converter)
    peers = Path(f"{args.corpus.resolve()}.peer")
    print("| model | nodes | known | ms | peer's nodes | known | ms | time ratio | noise |")
    print("|---" * 9 + "|")
    rows = [
        measure(case, convert, peers / case.parent.name / f"{case.name}.onnx", args.seconds)
        for case in sorted(runs.parent for runs in args.corpus.glob("*/*/runs.pt"))
        if args.only.search(case.parent.name)
    ]
    ours = total([row for row, theirs in rows if theirs])
    peer = total([theirs for _, theirs in rows if theirs])
    print(f"| where both are right | {ours} | | {peer} | | | |")
    print(f"| all | {total([row for row, _ in rows])} | | | | | | |")


if __name__ == "__main__":
    main()
