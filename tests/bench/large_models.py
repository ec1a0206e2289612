#!/usr/bin/env python
"""Turns checkpoints of many gigabytes into models, and reports the memory and time that takes.

It needs 17 GB of temporary space. The time stands beside that of `cp` and `sync` on the weights
that were written. ONNX Runtime then loads and runs each model, which takes 17 GB of memory.
"""

import argparse
import json
import math
import multiprocessing
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from processes import measure

MEMORY_TARGET = 300e6
SPEED_TARGET = 0.8
ROUNDS = 2

# The sizes of Llama 2 7B, cut to the layers that make 8 GB.
HIDDEN, INTERMEDIATE, VOCABULARY, LAYERS = 4096, 11008, 32000, 9
ARCHIVE_LAYERS = 12

Shapes = dict[str, tuple[int, ...]]


def run_apart(job: Callable[..., None], *arguments: object) -> None:
    """Keeps what the job imports out of this process, whose children's memory is measured."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(job, *arguments).result()


def tiled_noise(shape: tuple[int, ...], dtype: str) -> Any:
    import torch

    block = (0.01 * torch.randn(100_003)).to(getattr(torch, dtype))
    count = math.prod(shape)
    return block.repeat(count // len(block) + 1)[:count].view(shape)


def decoder_shards() -> list[Shapes]:
    layer: Shapes = {
        **{f"{norm}_layernorm": (HIDDEN,) for norm in ("input", "post_attention")},
        **{f"self_attn.{part}_proj": (HIDDEN, HIDDEN) for part in "qkvo"},
        **{f"mlp.{part}_proj": (INTERMEDIATE, HIDDEN) for part in ("gate", "up")},
        "mlp.down_proj": (HIDDEN, INTERMEDIATE),
    }
    table = (VOCABULARY, HIDDEN)
    return [
        {"model.embed_tokens": table, "model.norm": (HIDDEN,), "lm_head": table},
        *({f"model.layers.{i}.{k}": shape for k, shape in layer.items()} for i in range(LAYERS)),
    ]


def write_checkpoint(folder: Path, dtype: str) -> None:
    from safetensors.torch import save_file

    files: dict[str, str] = {}
    for number, shard in enumerate(decoder_shards()):
        name = f"model-{number}.safetensors"
        tensors = {f"{key}.weight": tiled_noise(shape, dtype) for key, shape in shard.items()}
        save_file(tensors, folder / name)
        files |= dict.fromkeys(tensors, name)
    config = {
        "model_type": "llama",
        "vocab_size": VOCABULARY,
        "hidden_size": HIDDEN,
        "intermediate_size": INTERMEDIATE,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": 32,
    }
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": files}))


def write_archive(folder: Path, dtype: str) -> None:
    import torch

    network = torch.nn.Sequential()
    for sizes in [(HIDDEN, INTERMEDIATE), (INTERMEDIATE, HIDDEN)] * ARCHIVE_LAYERS:
        linear = torch.nn.Linear(*sizes, bias=False, device="meta")
        linear.weight = torch.nn.Parameter(tiled_noise(linear.weight.shape, dtype))
        network.extend([linear, torch.nn.GELU()])
    program = torch.export.export(network.eval(), (torch.ones(1, 2, HIDDEN),))
    torch.export.save(program, folder / "model.pt2")


def load_and_run(model: Path) -> None:
    import numpy as np
    import onnxruntime

    session = onnxruntime.InferenceSession(model)
    feeds = {}
    for x in session.get_inputs():
        shape = [size if isinstance(size, int) else 1 for size in x.shape]
        feeds[x.name] = np.ones(shape, np.int64 if "int64" in x.type else np.float32)
    result = session.run(None, feeds)[0]
    if not (np.isfinite(result).all() and result.any()):
        raise ValueError(f"{model} gives {result}")


def best_of_rounds(steps: list[list[str | Path]], outputs: list[Path]) -> tuple[float, int]:
    """The least seconds and the most memory. A virtual machine is slow to hand out memory for the
    file cache, unless that was freed just before, as it is for each round but the first."""
    rounds = []
    for _ in range(ROUNDS):
        os.sync()
        for output in outputs:
            output.unlink(missing_ok=True)
        rounds.append([measure(*step) for step in steps])
    seconds = min(sum(step.seconds for step in each) for each in rounds)
    return seconds, max(step.peak_bytes for each in rounds for step in each)


def meets_targets(case: str, programs: Path, scratch: Path) -> bool:
    source, model, copy = scratch / "source", scratch / "model.onnx", scratch / "copy"
    source.mkdir()
    command: list[str | Path]
    if case == "archive":
        run_apart(write_archive, source, "float32")
        command = [programs / "onnxwright", "convert", source / "model.pt2"]
    else:
        run_apart(write_checkpoint, source, case)
        command = [programs / "decoder", source, "--count", "0"]
    weights = scratch / "model.onnx.data"
    seconds, memory = best_of_rounds([[*command, "-o", model]], [model, weights])  # Saving syncs.
    shutil.rmtree(source)
    copying, _ = best_of_rounds([["cp", "--reflink=never", weights, copy], ["sync", copy]], [copy])
    copy.unlink()
    run_apart(load_and_run, model)
    print(
        f"{case}: {weights.stat().st_size / 1e9:.1f} GB in {seconds:.1f} s and {memory / 1e6:.0f} "
        f"MB; cp and sync take {copying:.1f} s, so {copying / seconds:.0%} of their speed",
        flush=True,
    )
    return memory < MEMORY_TARGET and copying / seconds >= SPEED_TARGET


def main() -> int:
    cases = ["float32", "bfloat16", "archive"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of decoder and onnxwright")
    parser.add_argument("--only", choices=cases, help="a checkpoint of that dtype, or the .pt2")
    arguments = parser.parse_args()
    passed = []
    for case in [arguments.only] if arguments.only else cases:
        with tempfile.TemporaryDirectory() as scratch:
            passed.append(meets_targets(case, arguments.programs, Path(scratch)))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
