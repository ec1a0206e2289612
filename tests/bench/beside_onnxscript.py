#!/usr/bin/env python
"""Times building to bytes beside onnxscript's GraphBuilder, in CPU time.

For the interfaces, onnxscript builds the nodes of our model, from a plan made beforehand. The
subgraphs and functions are those of features.cpp.
"""

import argparse
import gc
import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import onnx
import onnx_ir as ir
from onnxscript._internal.builder import GraphBuilder, build_function

OPSETS = {"": 21, "bench": 1}
INTERFACES = ["typed", "by_name", "expressions", "aten", "nn", "decoder"]
SHAPE_COUNT = 8

Use = Callable[[GraphBuilder, ir.Value, ir.Value, int], ir.Value]


def new_builder() -> GraphBuilder:
    return GraphBuilder(ir.Graph([], [], nodes=[], name="peer", opset_imports=dict(OPSETS)))


def serialized(builder: GraphBuilder) -> bytes:
    model = ir.Model(builder.graph, ir_version=10, functions=builder.functions.values())
    return bytes(ir.to_proto(model).SerializeToString())


class Replay:
    """Builds a model's nodes again, in their scopes."""

    def __init__(self, model: onnx.ModelProto) -> None:
        graph = model.graph
        self.inputs = [ir.serde.deserialize_value_info_proto(x, None) for x in graph.input]
        self.weights = {x.name: onnx.numpy_helper.to_array(x) for x in graph.initializer}
        self.output = graph.output[0].name
        self.nodes = [
            (
                next((entry.value for entry in node.metadata_props), "").split("/"),
                node.op_type,
                list(node.input),
                {x.name: onnx.helper.get_attribute_value(x) for x in node.attribute},
                node.output[0],
            )
            for node in graph.node
        ]

    def __call__(self) -> bytes:
        builder = new_builder()
        values = {x.name: builder.input(x.name, x.dtype, x.shape) for x in self.inputs}
        for name, weight in self.weights.items():
            values[name] = builder.initializer(ir.Tensor(weight), name)
        for scopes, op_type, inputs, attributes, output in self.nodes:
            for scope in scopes:
                builder.push_module(*scope.split(": "))
            operands = [values.get(name) for name in inputs]
            values[output] = getattr(builder.op, op_type)(*operands, **attributes)
            for _ in scopes:
                builder.pop_module()
        builder.add_output(values[self.output], self.output)
        return serialized(builder)


def step(op: Any, x: ir.Value, y: ir.Value, use: int) -> ir.Value:
    opening = op.Sigmoid(op.Add(x, y))
    update = op.Mul(op.Tanh(y), use + 2.0)
    return op.Sub(op.Mul(opening, x), update)


def step_function(use: int) -> ir.Function:
    inputs = [ir.val("x"), ir.val("y")]
    return build_function(
        partial(step, use=use), inputs, domain="bench", name=f"Step{use}", opset_imports=OPSETS
    )


def repeated(uses: int, following: Use) -> bytes:
    builder = new_builder()
    inputs = [
        builder.input(f"x{i}", ir.DataType.FLOAT, ["batch", i + 2]) for i in range(SHAPE_COUNT)
    ]
    states = list(inputs)
    for use in range(uses):
        i = use % SHAPE_COUNT
        states[i] = following(builder, states[i], inputs[i], use)
    for i, state in enumerate(states):
        builder.add_output(state, f"y{i}")
    return serialized(builder)


def like(x: ir.Value, name: str) -> ir.Value:
    return ir.Value(name=name, type=x.type, shape=x.shape)


def branch(builder: GraphBuilder, x: ir.Value, y: ir.Value, use: int) -> ir.Value:
    return builder.op.If(
        builder.op.Less(builder.op.ReduceSum(x, keepdims=0), 0),
        then_branch=builder.subgraph(lambda op: step(op, x, y, use), [], [like(x, f"then{use}")]),
        else_branch=builder.subgraph(lambda op: step(op, y, x, use), [], [like(x, f"else{use}")]),
    )


def loop(builder: GraphBuilder, x: ir.Value, y: ir.Value, use: int) -> ir.Value:
    flag = partial(ir.val, dtype=ir.DataType.BOOL, shape=[])
    body = builder.subgraph(
        lambda op, _, goes_on, state: (op.Identity(goes_on), step(op, state, y, use)),
        [ir.val(f"index{use}", ir.DataType.INT64, []), flag(f"goes{use}"), like(x, f"state{use}")],
        [flag(f"goes_on{use}"), like(x, f"next{use}")],
    )
    return builder.op.Loop(3, True, x, body=body)


def include(builder: GraphBuilder, x: ir.Value, _: ir.Value, use: int) -> ir.Value:
    function = step_function(use)
    builder.functions[function.identifier()] = function
    return x


def features() -> dict[str, Use]:
    function = step_function(0)
    return {
        "cond": branch,
        "for_loop": loop,
        "build_function": include,
        "build_and_call": lambda g, x, y, use: g.call(step_function(use), x, y),
        "call": lambda g, x, y, _: g.call(function, x, y),
        "call_inline": lambda g, x, y, _: g.call_inline(function, x, y),
    }


def our_seconds(programs: Path, name: str, size: int) -> float:
    options = [f"--benchmark_filter=^alone/{name}/{size}$", "--benchmark_format=json"]
    report = subprocess.run([programs / "bench", *options], capture_output=True, check=True)
    return float(json.loads(report.stdout)["benchmarks"][0]["cpu_time"]) / 1e3


def compare(programs: Path, name: str, size: int, peer: Callable[[], bytes]) -> None:
    gc.collect()  # Or the peer would pay for the garbage of the case before.
    start, runs = time.process_time(), 0
    while runs == 0 or time.process_time() - start < 0.5:
        peer()
        runs += 1
    theirs = (time.process_time() - start) / runs
    ours = our_seconds(programs, name, size)
    print(
        f"{name:>14} {size:>6}: {1e6 * ours / size:6.2f} us each, "
        f"onnxscript {1e6 * theirs / size:5.0f} us, {theirs / ours:4.0f}x",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of bench and bench_save")
    programs = parser.parse_args().programs
    repeated(SHAPE_COUNT, loop)  # Loads the schemas.
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "model.onnx"
        for name in INTERFACES:
            for size in (1_000, 30_000):
                subprocess.run([programs / "bench_save", name, str(size), path], check=True)
                compare(programs, name, size, Replay(onnx.load(path)))
    for name, use in features().items():
        for size in (200, 4_000):
            compare(programs, name, size, partial(repeated, size, use))


if __name__ == "__main__":
    main()
