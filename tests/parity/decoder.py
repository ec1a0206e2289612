#!/usr/bin/env python
"""Holds the decoder sample against transformers, in float32.

    decoder.py PATH/decoder [MODEL]

MODEL is a folder or a name on huggingface.co. After it come small random checkpoints, which cover
the settings that it does not use.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
import transformers
from huggingface_hub import snapshot_download

TOLERANCE = 1e-3
NEW_TOKENS = 20
PROMPT = "The three largest planets of the solar system are"
SYMBOLS = {"batch", "seq", "past"}

VARIANTS: dict[str, dict[str, Any]] = {
    "untied, with biases": {"attention_bias": True, "mlp_bias": True},
    "one key/value head, wide heads": {"num_key_value_heads": 1, "head_dim": 24},
    "linear rope, tied": {
        "tie_word_embeddings": True,
        "rope_parameters": {"rope_type": "linear", "factor": 4.0, "rope_theta": 500.0},
    },
    "llama3 rope": {
        "rope_parameters": {
            "rope_type": "llama3",
            "factor": 8.0,
            "low_freq_factor": 1.0,
            "high_freq_factor": 4.0,
            "original_max_position_embeddings": 64,
            "rope_theta": 500.0,
        }
    },
}


def is_known(size: onnx.TensorShapeProto.Dimension) -> bool:
    if size.HasField("dim_value"):
        return True
    return bool(size.dim_param) and set(compile(size.dim_param, "", "eval").co_names) <= SYMBOLS


def count_known_shapes(path: Path) -> tuple[int, int]:
    """Counts the results whose every size is a number or an expression in the inputs' sizes."""
    graph = onnx.load(path, load_external_data=False).graph
    types = {value.name: value.type.tensor_type for value in [*graph.value_info, *graph.output]}
    results = [types.get(name) for node in graph.node for name in node.output]
    known = [t for t in results if t and t.HasField("shape") and all(map(is_known, t.shape.dim))]
    return len(known), len(results)


def logit_errors(path: Path, reference: Any, tokens: Any, prompt_length: int) -> list[float]:
    """The largest difference for the prompt, then for each later token, fed with the cache."""
    session = onnxruntime.InferenceSession(path)
    caches = session.get_inputs()[1:]
    present = [np.zeros((len(tokens), c.shape[1], 0, c.shape[3]), np.float32) for c in caches]
    errors, past = [], None
    for piece in tokens.split([prompt_length] + [1] * (tokens.shape[1] - prompt_length), dim=1):
        feeds = {cache.name: data for cache, data in zip(caches, present, strict=True)}
        logits, *present = session.run(None, {"input_ids": piece.numpy(), **feeds})
        expected = reference(piece, past_key_values=past, use_cache=True)
        past = expected.past_key_values
        errors.append(float(np.abs(logits - expected.logits.numpy()).max()))
    return errors


def compare(label: str, decoder: Path, folder: Path, prompt: list[int], scratch: Path) -> bool:
    path = scratch / "decoder.onnx"
    options = ["-o", str(path), "-n", str(NEW_TOKENS), "-p", ",".join(map(str, prompt))]
    printed = subprocess.check_output([decoder, folder, *options], text=True)
    generated = [int(token) for token in printed.split("generated:")[1].split()]
    onnx.checker.check_model(path, full_check=True)

    reference = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    tokens = list(prompt)
    for _ in range(NEW_TOKENS):
        tokens.append(int(reference(torch.tensor([tokens])).logits[0, -1].argmax()))
    agreeing = sum(a == b for a, b in zip(generated, tokens[len(prompt) :], strict=True))
    errors = logit_errors(path, reference, torch.tensor([tokens, tokens[::-1]]), len(prompt))
    known, values = count_known_shapes(path)

    print(
        f"{label}: logits differ by {errors[0]:.1e} on the prompt and {max(errors[1:]):.1e} on "
        f"cached steps; {agreeing}/{NEW_TOKENS} tokens agree; {known}/{values} shapes are known"
    )
    return all(e <= TOLERANCE for e in errors) and agreeing == NEW_TOKENS and known == values


def write_random_checkpoint(folder: Path, settings: dict[str, Any]) -> None:
    torch.manual_seed(0)
    sizes = {"vocab_size": 100, "hidden_size": 64, "intermediate_size": 80}
    config = transformers.LlamaConfig(
        **sizes, num_hidden_layers=2, num_attention_heads=4, **settings
    )
    model = transformers.LlamaForCausalLM(config)
    for parameter in model.parameters():
        parameter.add_(0.2 * torch.randn_like(parameter))
    model.to(torch.float16).save_pretrained(folder, max_shard_size="50KB")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decoder", type=Path)
    parser.add_argument("model", nargs="?", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    transformers.logging.disable_progress_bar()

    folder = Path(arguments.model)
    if not folder.is_dir():
        folder = Path(
            snapshot_download(arguments.model, allow_patterns=["*.json", "*.safetensors"])
        )
    prompt = transformers.AutoTokenizer.from_pretrained(folder).encode(PROMPT)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        passed = [compare(arguments.model, arguments.decoder, folder, prompt, scratch)]
        for label, settings in VARIANTS.items():
            checkpoint = scratch / str(len(passed))
            write_random_checkpoint(checkpoint, settings)
            passed.append(compare(label, arguments.decoder, checkpoint, [5, 1, 99, 7], scratch))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
