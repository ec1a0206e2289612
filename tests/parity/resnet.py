#!/usr/bin/env python
"""Holds the ResNet sample against transformers: resnet.py PROGRAM [MODEL]"""

import sys
from typing import Any

import numpy as np
import onnxruntime
import torch
import transformers
from sample_trial import Trial, check_sample

TOLERANCE = 1e-3
MODEL = "microsoft/resnet-50"
SIZES = {"embedding_size": 16, "hidden_sizes": [16, 24], "depths": [1, 2]}
VARIANTS: dict[str, dict[str, Any]] = {"grey, two classes": {"num_channels": 1}}
# The batch, the height and the width.
PICTURES = [(2, 224, 224), (1, 97, 130), (1, 1, 1)]


def compare(trial: Trial) -> tuple[bool, str]:
    trial.build()
    session = onnxruntime.InferenceSession(trial.model_path)
    reference = transformers.ResNetForImageClassification.from_pretrained(
        trial.folder, dtype=torch.float32
    )
    torch.manual_seed(0)
    errors = []
    for batch, height, width in PICTURES:
        pixels = torch.randn(batch, reference.config.num_channels, height, width)
        [logits] = session.run(None, {"pixel_values": pixels.numpy()})
        errors.append(float(np.abs(logits - reference(pixels).logits.numpy()).max()))
    return all(error <= TOLERANCE for error in errors), f"logits differ by {max(errors):.1e}"


if __name__ == "__main__":
    sys.exit(
        check_sample(compare, MODEL, transformers.ResNetForImageClassification, SIZES, VARIANTS)
    )
