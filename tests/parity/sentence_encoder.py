#!/usr/bin/env python
"""Holds the sentence encoder against transformers: sentence_encoder.py PROGRAM [MODEL]"""

import sys
from typing import Any

import numpy as np
import onnxruntime
import torch
import transformers
from sample_trial import Trial, check_sample, with_commas

TOLERANCE = 1e-5
MODEL = "sentence-transformers/all-MiniLM-L6-v2"
SIZES = {
    "vocab_size": 100,
    "hidden_size": 48,
    "intermediate_size": 80,
    "num_hidden_layers": 2,
    "num_attention_heads": 3,
}
VARIANTS: dict[str, dict[str, Any]] = {
    "one token type": {"type_vocab_size": 1, "layer_norm_eps": 1e-2}
}
SENTENCES = [
    "A cat sleeps on the warm windowsill all afternoon.",
    "The kitten is napping.",
    "Taxes",
]


def compare(trial: Trial) -> tuple[bool, str]:
    sentences = [[5, 1, 99, 7, 3], [8, 2], [4]]
    if not trial.is_random:
        sentences = transformers.AutoTokenizer.from_pretrained(trial.folder)(SENTENCES).input_ids
    printed = trial.build(
        "--first", with_commas(sentences[0]), "--second", with_commas(sentences[1])
    )
    similarity = float(printed.split("similarity:")[1])

    # The reference sees each sentence alone, so it needs no mask.
    reference = transformers.AutoModel.from_pretrained(trial.folder, dtype=torch.float32)
    means = [reference(torch.tensor([s])).last_hidden_state.mean(1) for s in sentences]
    expected = torch.nn.functional.normalize(torch.cat(means)).numpy()

    lengths = np.array([[len(sentence)] for sentence in sentences])
    mask = np.arange(lengths.max()) < lengths
    tokens = np.zeros(mask.shape, np.int64)
    tokens[mask] = np.concatenate(sentences)
    feeds = {"input_ids": tokens, "attention_mask": mask.astype(np.int64)}
    [actual] = onnxruntime.InferenceSession(trial.model_path).run(None, feeds)
    error = float(np.abs(actual - expected).max())
    agrees = error <= TOLERANCE and abs(similarity - float(expected[0] @ expected[1])) <= TOLERANCE
    return agrees, f"embeddings differ by {error:.1e}"


if __name__ == "__main__":
    sys.exit(check_sample(compare, MODEL, transformers.BertModel, SIZES, VARIANTS))
