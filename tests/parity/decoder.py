#!/usr/bin/env python
"""Holds the decoder sample against transformers: decoder.py PROGRAM [MODEL]"""

import sys
from typing import Any

import transformers
from language_model import compare
from sample_trial import check_sample

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SIZES = {
    "vocab_size": 100,
    "hidden_size": 64,
    "intermediate_size": 80,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
}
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


if __name__ == "__main__":
    sys.exit(check_sample(compare, MODEL, transformers.LlamaForCausalLM, SIZES, VARIANTS))
