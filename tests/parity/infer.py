#!/usr/bin/env python
"""Holds `onnxwright infer` against ONNX Runtime.

    infer.py PATH/onnxwright [--only backend|exports]

Each of ONNX's backend models that ONNX Runtime runs must give the same results after `infer`. So
must real exports, where each stated size must also match the real value's, and at least as many
values must be resolved as by onnx-shape-inference.
"""

import argparse
import logging
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx_ir
import onnx_shape_inference
import onnxruntime
from huggingface_hub import hf_hub_download

Feeds = dict[str, Any]
Size = int | str | None

FUNCTIONS = {"min": min, "max": max}
# A name that is not called.
SYMBOL = re.compile(r"\b[A-Za-z_]\w*\b(?!\()")


def infer(command: Path, source: Path) -> onnx.ModelProto:
    with tempfile.TemporaryDirectory() as scratch:
        target = Path(scratch, "inferred.onnx")
        subprocess.run([command, "infer", source, "-o", target], check=True, timeout=120)
        return onnx.load(target)


def open_session(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Known shapes enable other fusions, which round differently.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(1)
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def same(a: Any, b: Any) -> bool:
    if isinstance(a, list):
        return len(a) == len(b) and all(map(same, a, b))
    if not isinstance(a, np.ndarray):
        return bool(a == b)
    return bool(a.dtype == b.dtype and np.array_equal(a, b, equal_nan=a.dtype.kind == "f"))


def stored_input(path: Path, declared: onnx.TypeProto) -> Any:
    readers: dict[str, tuple[Any, Callable[[Any], Any]]] = {
        "tensor_type": (onnx.TensorProto, onnx.numpy_helper.to_array),
        "sequence_type": (onnx.SequenceProto, onnx.numpy_helper.to_list),
        "optional_type": (onnx.OptionalProto, onnx.numpy_helper.to_optional),
    }
    message, convert = readers[str(declared.WhichOneof("value"))]
    return convert(message.FromString(path.read_bytes()))


def backend_outcome(command: Path, path: Path) -> str:
    model = onnx.load(path)
    weights = {tensor.name for tensor in model.graph.initializer}
    inputs = [value for value in model.graph.input if value.name not in weights]
    feeds = {
        value.name: stored_input(path.parent / "test_data_set_0" / f"input_{i}.pb", value.type)
        for i, value in enumerate(inputs)
    }
    try:
        expected = open_session(model).run(None, feeds)
    except Exception:  # ONNX Runtime's errors share no narrower base
        return "not runnable"
    try:
        actual = open_session(infer(command, path)).run(None, feeds)
    except Exception as error:
        print(f"{path.parent.name}: {error}", file=sys.stderr)
        return "failed"
    if same(expected, actual):
        return "same"
    print(f"{path.parent.name}: the results differ", file=sys.stderr)
    return "different"


def check_backend(command: Path) -> bool:
    paths = sorted(Path(onnx.__file__).parent.glob("backend/test/data/*/*/model.onnx"))
    tally = Counter(backend_outcome(command, path) for path in paths)
    print(f"backend models: {dict(tally)}")
    return tally["same"] > 0 and tally["failed"] + tally["different"] == 0


def stated_shapes(model: onnx.ModelProto) -> dict[str, list[Size]]:
    return {
        value.name: [
            dim.dim_value if dim.HasField("dim_value") else dim.dim_param or None
            for dim in value.type.tensor_type.shape.dim
        ]
        for value in [*model.graph.input, *model.graph.value_info, *model.graph.output]
        if value.type.tensor_type.HasField("shape")
    }


def results_of(model: onnx.ModelProto) -> list[str]:
    return [name for node in model.graph.node for name in node.output if name]


def resolved_count(original: onnx.ModelProto, inferred: onnx.ModelProto) -> int:
    """How many results have a rank, and sizes made only of numbers and the inputs' symbols."""
    declared = stated_shapes(original)
    symbols = {size for value in original.graph.input for size in declared[value.name]}

    def is_resolved(size: Size) -> bool:
        return size is not None and symbols.issuperset(SYMBOL.findall(str(size)))

    shapes = stated_shapes(inferred)
    return sum(
        name in shapes and all(map(is_resolved, shapes[name])) for name in results_of(original)
    )


def wrong_sizes(shapes: dict[str, list[Size]], values: Feeds) -> Iterator[str]:
    """A symbol takes its number from the first axis that it names, and must keep it."""
    axes = []
    for name, value in values.items():
        if name in shapes and len(shapes[name]) != value.ndim:
            yield f"{name} is stated as {shapes[name]} and is {value.shape}"
        elif name in shapes:
            axes += [(name, *pair) for pair in zip(shapes[name], value.shape, strict=True)]
    symbols = {str(size): real for _, size, real in reversed(axes) if str(size).isidentifier()}
    for name, size, real in axes:
        if size is not None and eval(str(size), {"__builtins__": FUNCTIONS}, symbols) != real:
            yield f"{name} is stated to have {size} where it has {real}"


def text_feeds(batch: int, length: int) -> Feeds:
    tokens = np.random.default_rng(0).integers(1000, 2000, (batch, length))
    return {
        "input_ids": tokens,
        "attention_mask": np.ones_like(tokens),
        "token_type_ids": np.zeros_like(tokens),
    }


def speech_feeds(batch: int, length: int) -> Feeds:
    return {
        "input": np.random.default_rng(0).integers(1, 100, (batch, length)),
        "input_lengths": np.full(batch, length),
        # The first and last scale the noise.
        "scales": np.array([0, 1, 0], np.float32),
    }


@dataclass
class Export:
    repository: str
    file: str
    feeds: Callable[[int, int], Feeds]


EXPORTS = [
    Export("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx", text_feeds),
    Export(
        "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx", speech_feeds
    ),
]
SIZES = [(1, 1), (1, 2), (2, 5), (3, 1), (1, 13)]


def check_export(command: Path, export: Export) -> bool:
    path = Path(hf_hub_download(export.repository, export.file))
    original, inferred = onnx.load(path), infer(command, path)
    rival = onnx_shape_inference.infer_symbolic_shapes(onnx_ir.from_proto(original))
    ours, theirs = (resolved_count(original, m) for m in (inferred, onnx_ir.to_proto(rival)))
    before, after = open_session(original), open_session(inferred)

    # The real sizes come from the original, which nothing that we state can influence.
    names = results_of(original)
    del original.graph.output[:]
    original.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    exposed = open_session(original)

    faults = []
    for sizes in SIZES:
        feeds = export.feeds(*sizes)
        if not same(before.run(None, feeds), after.run(None, feeds)):
            faults.append(f"the results differ at {sizes}")
        values = feeds | dict(zip(names, exposed.run(None, feeds), strict=True))
        faults += wrong_sizes(stated_shapes(inferred), values)
    print(*faults[:20], sep="\n", end="\n" if faults else "", file=sys.stderr)
    print(
        f"{export.repository}: {ours} of {len(names)} values resolved, "
        f"{theirs} by onnx-shape-inference; {len(faults)} faults"
    )
    return not faults and ours >= theirs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path)
    parser.add_argument("--only", choices=["backend", "exports"])
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    onnxruntime.set_default_logger_severity(4)

    passed = []
    if arguments.only != "exports":
        passed.append(check_backend(arguments.command))
    if arguments.only != "backend":
        passed += [check_export(arguments.command, export) for export in EXPORTS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
