"""What the scripts that hold a sample against transformers share.

Each takes the sample's program and, optionally, a folder or a name on huggingface.co. After that
model come small random checkpoints, which cover the settings that it does not use.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnx
import torch
import transformers
from huggingface_hub import snapshot_download


@dataclass(frozen=True)
class Trial:
    """One checkpoint for a sample to build."""

    program: Path
    folder: Path
    model_path: Path
    is_random: bool

    def build(self, *options: str) -> str:
        """Runs the sample, checks the model that it saves, and returns what it prints."""
        command = [str(self.program), str(self.folder), "-o", str(self.model_path), "--check"]
        printed = subprocess.check_output([*command, *options], text=True)
        onnx.checker.check_model(self.model_path, full_check=True)
        return printed


# Builds a trial's model, and returns whether it agrees with transformers, and the figures.
Comparison = Callable[[Trial], tuple[bool, str]]


def with_commas(tokens: list[int]) -> str:
    return ",".join(map(str, tokens))


def is_known(size: onnx.TensorShapeProto.Dimension, symbols: set[str]) -> bool:
    if size.HasField("dim_value"):
        return True
    return bool(size.dim_param) and set(compile(size.dim_param, "", "eval").co_names) <= symbols


def count_known_shapes(path: Path) -> tuple[int, int]:
    """Counts the results whose every size is a number or an expression in the inputs' sizes."""
    graph = onnx.load(path, load_external_data=False).graph
    symbols = {size.dim_param for x in graph.input for size in x.type.tensor_type.shape.dim}
    symbols |= {"min", "max"}
    types = {value.name: value.type.tensor_type for value in [*graph.value_info, *graph.output]}
    results = [types.get(name) for node in graph.node for name in node.output]
    shapes = [result.shape for result in results if result and result.HasField("shape")]
    return sum(all(is_known(size, symbols) for size in s.dim) for s in shapes), len(results)


def write_random_checkpoint(folder: Path, model_class: Any, settings: dict[str, Any]) -> None:
    torch.manual_seed(0)
    model = model_class(model_class.config_class(**settings))
    for parameter in model.parameters():
        parameter.add_(0.2 * torch.randn_like(parameter))
    model.to(torch.float16).save_pretrained(folder, max_shard_size="50KB")


def passes(label: str, trial: Trial, compare: Comparison) -> bool:
    agrees, figures = compare(trial)
    known, values = count_known_shapes(trial.model_path)
    print(f"{label}: {figures}; {known}/{values} shapes are known")
    return agrees and known == values


def check_sample(
    compare: Comparison,
    model: str,
    model_class: Any,
    sizes: dict[str, Any],
    variants: dict[str, dict[str, Any]],
) -> int:
    """Reads the command line, on which `model` is the default, and returns the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("model", nargs="?", default=model)
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    transformers.logging.disable_progress_bar()

    folder = Path(arguments.model)
    if not folder.is_dir():
        patterns = ["*.json", "*.txt", "model*.safetensors"]
        folder = Path(snapshot_download(arguments.model, allow_patterns=patterns))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "model.onnx")
        passed = [passes(arguments.model, Trial(arguments.program, folder, path, False), compare)]
        for label, settings in variants.items():
            folder = Path(scratch, str(len(passed)))
            write_random_checkpoint(folder, model_class, sizes | settings)
            passed.append(passes(label, Trial(arguments.program, folder, path, True), compare))
    return 0 if all(passed) else 1
