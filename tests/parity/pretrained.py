#!/usr/bin/env python
"""Check full-size pretrained models against eager PyTorch, at two input sizes each.

    pretrained.py CORPUS --converter 'onnxwright convert {pt2} -o {onnx}'

The models come from Hugging Face. Each is exported with dynamic axes, once, and stays in CORPUS for
graphs.py to time at its second size.
"""

import argparse
import logging
import re
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import parity
import torch
import transformers

ANY = torch.export.Dim.DYNAMIC


class Pretrained(NamedTuple):
    checkpoint: str
    architecture: str
    # The dynamic axes of each input, by its keyword.
    axes: dict[str, list[int]]
    make_inputs: Callable[..., Sequence[torch.Tensor]]
    sizes: list[tuple[int, ...]]


def tokens(batch: int, length: int) -> torch.Tensor:
    return torch.randint(1000, 20000, (batch, length))


def padded_text(batch: int, length: int) -> Sequence[torch.Tensor]:
    mask = torch.ones(batch, length, dtype=torch.int64)
    mask[-1, -3:] = 0
    return tokens(batch, length), mask


def speech(batch: int, length: int) -> Sequence[torch.Tensor]:
    return torch.rand(batch, 80, 3000) * 2 - 1, tokens(batch, length)


def images(batch: int, height: int = 224, width: int = 224) -> Sequence[torch.Tensor]:
    return (torch.randn(batch, 3, height, width),)


MODELS = {
    "bert": Pretrained(
        "google-bert/bert-base-uncased",
        "BertForMaskedLM",
        {"input_ids": [0, 1], "attention_mask": [0, 1]},
        padded_text,
        [(2, 9), (1, 128)],
    ),
    "whisper": Pretrained(
        "openai/whisper-tiny",
        "WhisperForConditionalGeneration",
        {"input_features": [0], "decoder_input_ids": [0, 1]},
        speech,
        [(2, 5), (1, 32)],
    ),
    "vit": Pretrained(
        "google/vit-base-patch16-224",
        "ViTForImageClassification",
        {"pixel_values": [0]},
        images,
        [(2,), (1,)],
    ),
    "resnet": Pretrained(
        "microsoft/resnet-50",
        "ResNetForImageClassification",
        {"pixel_values": [0, 2, 3]},
        images,
        [(2, 96, 128), (1, 224, 224)],
    ),
}


def export(pretrained: Pretrained, folder: Path) -> None:
    model = getattr(transformers, pretrained.architecture).from_pretrained(pretrained.checkpoint)
    fixed = {"use_cache": False} if model.config.is_encoder_decoder else {}
    program = parity.Program(
        lambda *inputs: model(**dict(zip(pretrained.axes, inputs, strict=True)), **fixed).logits
    )
    program.model = model.eval()  # As a submodule, it gives the weights their names.
    torch.manual_seed(0)
    runs = [pretrained.make_inputs(*sizes) for sizes in pretrained.sizes]
    shapes = tuple(dict.fromkeys(axes, ANY) for axes in pretrained.axes.values())
    parity.write_case(folder, program, runs, shapes, deterministic=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--converter", required=True, help="command with {pt2} and {onnx}")
    parser.add_argument("--only", type=re.compile, default="", help="regular expression for names")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)

    verdicts = []
    for name in filter(args.only.search, MODELS):
        folder = args.corpus / name / "case_0"
        if not (folder / "runs.pt").exists():
            export(MODELS[name], folder)
        _, verdict, _, detail = parity.run_case(folder, parity.command_converter(args.converter))
        print(name, verdict, detail, flush=True)
        verdicts.append(verdict)
    if any(verdict != "ok" for verdict in verdicts):
        raise SystemExit("a model does not match")


if __name__ == "__main__":
    main()
