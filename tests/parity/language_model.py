"""Compares a sample that generates with transformers: its logits, its cache and its tokens."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
import transformers
from sample_trial import Trial, with_commas

TOLERANCE = 1e-3
NEW_TOKENS = 20
PROMPT = "The three largest planets of the solar system are"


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


def compare(trial: Trial) -> tuple[bool, str]:
    prompt = [5, 1, 99, 7]
    if not trial.is_random:
        prompt = transformers.AutoTokenizer.from_pretrained(trial.folder).encode(PROMPT)
    printed = trial.build("-n", str(NEW_TOKENS), "-p", with_commas(prompt))
    generated = [int(token) for token in printed.split("generated:")[1].split()]

    reference = transformers.AutoModelForCausalLM.from_pretrained(trial.folder, dtype=torch.float32)
    tokens = list(prompt)
    for _ in range(NEW_TOKENS):
        tokens.append(int(reference(torch.tensor([tokens])).logits[0, -1].argmax()))
    agreeing = sum(a == b for a, b in zip(generated, tokens[len(prompt) :], strict=True))
    batch = torch.tensor([tokens, tokens[::-1]])
    errors = logit_errors(trial.model_path, reference, batch, len(prompt))
    return all(error <= TOLERANCE for error in errors) and agreeing == NEW_TOKENS, (
        f"logits differ by {errors[0]:.1e} on the prompt and {max(errors[1:]):.1e} on cached "
        f"steps; {agreeing}/{NEW_TOKENS} tokens agree"
    )
