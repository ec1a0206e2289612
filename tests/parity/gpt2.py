#!/usr/bin/env python
"""Holds the GPT-2 sample against transformers: gpt2.py PROGRAM [MODEL]"""

import sys
from typing import Any

import transformers
from language_model import compare
from sample_trial import check_sample

MODEL = "distilbert/distilgpt2"
SIZES = {"vocab_size": 100, "n_positions": 32, "n_embd": 48, "n_layer": 2, "n_head": 3}
SIZES |= {"bos_token_id": 0, "eos_token_id": 0}
VARIANTS: dict[str, dict[str, Any]] = {
    "untied, narrow": {"tie_word_embeddings": False, "n_inner": 40, "layer_norm_epsilon": 1e-2},
}

if __name__ == "__main__":
    sys.exit(check_sample(compare, MODEL, transformers.GPT2LMHeadModel, SIZES, VARIANTS))
