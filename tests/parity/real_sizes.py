"""The architectures of programs/models.py that the peer converts, as wide as published models.

Weights are seeded. Depth and vocabulary are cut, since more of either only repeats the same work.
"""

import importlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import parity
import torch
from pretrained import images

tiny: Any = importlib.import_module("programs.models")

LAYERS = dict(num_hidden_layers=2)
TEXT = dict(tiny._TOKENS, **LAYERS)


class RealSize(NamedTuple):
    # Makes the real module, given the tiny one.
    widen: Callable[[Any], Any]
    make_inputs: Callable[..., Sequence[torch.Tensor]]
    # The sizes to export at, then those to time.
    sizes: list[tuple[int, ...]]


def configured(common: dict[str, Any], **settings: Any) -> Callable[[Any], Any]:
    """What is not set keeps transformers' default, which is a published model's."""

    def widen(module: Any) -> Any:
        architecture = type(module.model)
        module.model = architecture(architecture.config_class(**common | settings))
        return module

    return widen


def widths(hidden: int, intermediate: int, heads: int) -> dict[str, Any]:
    return dict(hidden_size=hidden, intermediate_size=intermediate, num_attention_heads=heads)


def text(length: int = 256, **settings: Any) -> RealSize:
    return RealSize(configured(TEXT, **settings), tiny._padded, [(2, 7), (1, length)])


def vision(height: int = 224, width: int = 224, **settings: Any) -> RealSize:
    return RealSize(configured(settings), images, [(2, height, width), (1, height, width)])


def noise(*shape: int) -> Sequence[torch.Tensor]:
    return (torch.randn(shape),)


def encoder(_: Any) -> Any:
    layer = torch.nn.TransformerEncoderLayer(512, 8, 2048, batch_first=True)
    return torch.nn.TransformerEncoder(layer, 2)


MODELS = {
    "albert": text(**widths(768, 3072, 12)),
    "bert": text(),
    "clip": RealSize(
        configured({}, text_config=TEXT, vision_config=LAYERS),
        lambda texts, length, pictures: (*tiny._padded(texts, length), *images(pictures)),
        [(3, 7, 2), (2, 77, 1)],
    ),
    "deberta_v2": text(
        **widths(768, 3072, 12),
        relative_attention=True,
        position_buckets=256,
        pos_att_type=["p2c", "c2p"],
    ),
    "distilbert": text(),
    "falcon": text(128, hidden_size=2048, num_attention_heads=32, num_hidden_layers=1),
    "gpt2": text(),
    "gpt_neox": text(**widths(768, 3072, 12)),
    "llama": text(**widths(576, 1536, 9), num_key_value_heads=3),
    "lstm": RealSize(
        lambda _: tiny._Recurrent(torch.nn.LSTM, 650, 650, bidirectional=True),
        noise,
        [(2, 35, 650), (4, 35, 650)],
    ),
    "mamba": RealSize(
        configured(TEXT, num_hidden_layers=1),
        lambda batch: (tiny._ids(batch, 64),),
        [(2,), (1,)],
    ),
    "mobilenet_v2": vision(),
    "phi3": text(128, num_hidden_layers=1),
    "qwen3": text(**widths(1024, 3072, 16), num_key_value_heads=8),
    "resnet": vision(depths=[1, 1, 1, 1]),
    "transformer_encoder": RealSize(encoder, noise, [(2, 7, 512), (1, 256, 512)]),
    "unet": RealSize(lambda _: tiny._UNet(64), images, [(2, 32, 48), (1, 256, 256)]),
    "vit": vision(**LAYERS),
    "wav2vec2": RealSize(configured(TEXT), noise, [(2, 4000), (1, 32000)]),
    "whisper": RealSize(
        configured(tiny._TOKENS, encoder_layers=2, decoder_layers=2, decoder_start_token_id=0),
        lambda batch, length: (*noise(batch, 80, 3000), tiny._ids(batch, length)),
        [(2, 5), (1, 32)],
    ),
    "yolos": vision(512, 672, **LAYERS, **widths(192, 768, 3)),
}


def export(name: str, folder: Path) -> None:
    case, real = getattr(tiny, name)(), MODELS[name]
    program = tiny._randomize(real.widen(case.program)).eval()
    runs = [real.make_inputs(*sizes) for sizes in real.sizes]
    parity.write_case(folder, program, runs, case.dynamic_shapes, deterministic=True)
