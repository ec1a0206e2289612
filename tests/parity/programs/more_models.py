"""More of transformers' architectures, tiny, with random weights."""

import torch
from programs.models import (
    _ANY,
    _GQA,
    _SEQ2SEQ,
    _TEXT,
    _TOKENS,
    _case,
    _decoder,
    _hf,
    _ids,
    _padded,
    _seq2seq,
    _text,
    _vision,
)
from torch import nn

# Each architecture repeats its layer, so one shows as much as two and exports sooner.
_ONE_LAYER = dict(num_hidden_layers=1)


class _Cached(nn.Module):
    """A decoder's step. The cache is `[layer, batch, head, position, feature]`."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, ids, mask, keys, values):
        from transformers import DynamicCache

        cache = DynamicCache(zip(keys, values, strict=True))
        logits = self.model(ids, attention_mask=mask, past_key_values=cache).logits
        return (
            logits,
            torch.stack([layer.keys for layer in cache.layers]),
            torch.stack([layer.values for layer in cache.layers]),
        )


def qwen2_with_cache():
    def make(batch, length, past):
        keys, values = (torch.randn(2, batch, 2, past, 8) for _ in range(2))
        return _ids(batch, length), _padded(batch, past + length)[1], keys, values

    module = _Cached(_hf("Qwen2ForCausalLM", _GQA, "", "").model)
    axes = ({0: _ANY, 1: _ANY},) * 2 + ({1: _ANY, 3: _ANY},) * 2
    return _case(module, make, (3, 4, 5), (2, 1, 11), axes)


def gemma2():
    return _decoder("Gemma2ForCausalLM", dict(_GQA, **_ONE_LAYER, head_dim=8, sliding_window=4))


def bloom():
    return _decoder("BloomForCausalLM", dict(_TOKENS, hidden_size=32, n_layer=1, n_head=4))


def gptj():
    config = dict(_TOKENS, n_embd=32, n_layer=1, n_head=4, n_positions=64, rotary_dim=4)
    return _decoder("GPTJForCausalLM", config)


def mpnet():
    return _text("MPNetModel", dict(_TEXT, **_ONE_LAYER), "last_hidden_state pooler_output")


def bart():
    config = dict(_SEQ2SEQ, **_TOKENS, encoder_layers=1, decoder_layers=1)
    return _seq2seq("BartForConditionalGeneration", config | dict(max_position_embeddings=64))


def convnext():
    config = dict(num_stages=2, hidden_sizes=[8, 16], depths=[1, 1])
    return _vision("ConvNextV2ForImageClassification", config, any_size=True)


def segformer():
    config = dict(
        num_encoder_blocks=2,
        depths=[1, 1],
        sr_ratios=[2, 1],
        hidden_sizes=[8, 16],
        patch_sizes=[7, 3],
        strides=[4, 2],
        num_attention_heads=[1, 2],
        mlp_ratios=[2, 2],
        decoder_hidden_size=8,
    )
    return _vision("SegformerForSemanticSegmentation", config, any_size=True)
