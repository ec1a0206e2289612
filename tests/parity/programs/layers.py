"""Matrix products, normalizations, attention and recurrent layers, beyond OpInfo's samples."""

import torch
import torch.nn.functional as F
from case import Case, static_and_dynamic
from torch import nn

aten = torch.ops.aten
_INF = float("inf")


def _random(*shapes, dtype=torch.float32):
    return tuple(torch.randn(shape, dtype=dtype) for shape in shapes)


def _resized(program, shapes, other_shapes, dtype=torch.float32):
    """The program with every axis symbolic, run at both sets of shapes."""
    axes = tuple(dict.fromkeys(range(len(shape)), torch.export.Dim.AUTO) for shape in shapes)
    return Case(program, _random(*shapes, dtype=dtype), axes, _random(*other_shapes, dtype=dtype))


def matmul_empty_at_run_time():
    yield _resized(torch.matmul, [(2, 3), (3,)], [(2, 0), (0,)])
    yield _resized(torch.matmul, [(2, 3), (3,)], [(0, 3), (3,)], torch.float64)
    yield _resized(torch.matmul, [(3,), (4, 3, 2)], [(3,), (0, 3, 2)])
    yield _resized(torch.matmul, [(1, 5, 2, 3), (4, 1, 3, 2)], [(1, 0, 2, 3), (0, 1, 3, 2)])
    yield _resized(F.linear, [(4, 2, 3), (5, 3), (5,)], [(4, 2, 0), (5, 0), (5,)])
    yield _resized(
        lambda c, a, b: (c.addmm(a, b, beta=2, alpha=3), c.addmm(a, b), c.addmm(a, b, beta=0)),
        [(4,), (2, 3), (3, 4)],
        [(4,), (2, 0), (0, 4)],
    )


def matmul_precision():
    yield Case(
        lambda a, b: (a * 0.1).T @ (b / 0.3) * 0.7, _random((3, 2), (3, 4), dtype=torch.double)
    )
    large = torch.tensor([[2**40 + 1, -3], [5, 2**61 + 7]])
    yield Case(lambda a: (a @ a, a[0].dot(a[1]), torch.einsum("ij,kj", a, a)), (large,))
    extremes = torch.tensor([[127, -128] * 8] * 24, dtype=torch.int8)
    yield Case(lambda a: (torch._int_mm(a, a.T), a @ a.T), (extremes,))
    yield Case(
        lambda a, b: F.linear(a.bfloat16(), b.bfloat16(), b[:, 0].bfloat16()).float(),
        (torch.arange(6.0).view(2, 3), torch.ones(4, 3)),
    )


def products_ignore_nan_for_zero_beta():
    def program(c, a, v):
        batch = a[None]
        return c.addmm(a, a, beta=0), c.addr(v, v, beta=0), c.baddbmm(batch, batch, beta=0)

    return Case(program, (torch.full((2, 2), float("nan")), *_random((2, 2), (2,))))


def product_overloads():
    def program(a, b, v):
        return (
            aten.linalg_matmul(a, b),
            aten.ger(v, v),
            aten.chain_matmul([a, b, a]),
            torch.linalg.multi_dot([v, b, a, v]),
            F.linear(a, v),
            F.bilinear(v, a[:, 0], torch.stack([b, b * 2, -b]), v),
            F.linear(v, a, a[:, 0]),
        )

    for dtype in (torch.float32, torch.complex64):
        yield Case(program, _random((2, 3), (3, 2), (3,), dtype=dtype))
    yield Case(lambda c, a: aten._addmm_activation(c, a, a), _random((3,), (3, 3)))
    yield _resized(torch.cross, [(2, 3, 3)] * 2, [(3, 3, 3)] * 2)


def grouped_matrix_products():
    for shapes in [((16, 8), (3, 8, 24)), ((3, 5, 8), (8, 16)), ((5, 16), (16, 8))]:
        yield Case(
            lambda a, b, ends: torch._grouped_mm(a.bfloat16(), b.bfloat16(), ends).float(),
            (
                *(torch.randint(-3, 4, s).float() for s in shapes),
                torch.tensor([8, 8, 16], dtype=torch.int32),
            ),
        )


def einsum_forms():
    for equation, *shapes in [
        ("iji->ji", (3, 2, 3)),
        ("iii", (3, 3, 3)),
        ("b...A,...Aa", (2, 4, 1, 3), (5, 3, 2)),
        ("ij,jk,kl,l->i", (2, 3), (3, 4), (4, 5), (5,)),
        ("ij,ij->", (1, 3), (4, 1)),
        (" , i -> i", (), (3,)),
        ("bhqd,bkhd->bqhk", (2, 3, 4, 5), (2, 6, 3, 5)),
    ]:
        yield from static_and_dynamic(
            lambda *xs, e=equation: torch.einsum(e, xs), *_random(*shapes)
        )
    yield _resized(
        lambda a, b: torch.einsum("ijk,kjl", a, b), [(2, 3, 4), (4, 3, 5)], [(2, 0, 4), (4, 0, 5)]
    )
    yield Case(
        lambda *xs: aten.einsum("ij,jk,kk->i", xs, path=[1, 2, 0, 1]),
        _random((2, 3), (3, 4), (4, 4), dtype=torch.complex128),
    )
    yield Case(
        lambda x: (torch.einsum("ij->i", x), torch.einsum("ii", x), torch.einsum("ii->i", x)),
        (torch.full((2, 2), 200, dtype=torch.uint8),),
    )


def running_statistics_are_updated():
    def updating(normalize):
        def program(x, weight, mean, variance):
            mean, variance = mean.clone(), variance.exp()
            return normalize(x, weight, mean, variance), mean, variance

        return program

    for normalize in [
        lambda x, w, m, v: F.batch_norm(x, m, v, w, None, True, 0.3),
        lambda x, w, m, v: F.instance_norm(x, m, v, None, w, True, 0.3),
        lambda x, w, m, v: aten._native_batch_norm_legit(x, w, w, m, v, True, 0.3, 1e-3),
        lambda x, w, m, v: aten._native_batch_norm_legit_functional(x, w, w, m, v, True, 0.3, 1e-3),
        lambda x, w, m, v: aten._native_batch_norm_legit_no_training(x, w, None, m, v, 0.3, 1e-3),
        lambda x, w, m, v: aten._batch_norm_with_update(x, w, w, m, v, 0.3, 1e-3),
        lambda x, w, m, v: aten._batch_norm_with_update_functional(x, w, w, m, v, 0.3, 1e-3),
        lambda x, w, m, v: aten._batch_norm_no_update(x, w, w, m, v, 0.3, 1e-3),
    ]:
        yield Case(updating(normalize), _random((4, 3, 5), (3,), (3,), (3,)))


def norms_in_every_precision():
    def program(x, w):
        return (
            F.layer_norm(x, (4,), w, w),
            F.layer_norm(x, (4, 4), None, w.expand(4, 4)),
            F.group_norm(x, 2, w, w),
            F.batch_norm(x, w, w.exp(), w, w),
            F.instance_norm(x, weight=w, bias=w),
            F.rms_norm(x, (4, 4)),
        )

    yield Case(program, (torch.randn(2, 4, 4).half(), torch.randn(4)))
    yield Case(program, (torch.randn(2, 4, 4).double() * 1e-3, torch.randn(4).double()))
    yield _resized(
        lambda x, w: (F.layer_norm(x, (4, 4)), F.group_norm(x, 2, w), F.batch_norm(x, w, w.exp())),
        [(2, 4, 4), (4,)],
        [(0, 4, 4), (4,)],
    )


def norm_overloads():
    yield Case(lambda x, w: aten._fused_rms_norm(x, [3], w, None), _random((2, 3), (3,)))
    yield from static_and_dynamic(
        lambda v: [torch._weight_norm(v, torch.norm_except_dim(v, 1, d), d) for d in (0, 1, 2, -1)],
        torch.randn(2, 3, 4),
    )
    yield Case(aten._weight_norm_interface, _random((2, 3), (2, 1)))


def norm_gradients():
    def layer(gradient, x, w):
        _, mean, rstd = aten.native_layer_norm(x, [4], w, w, 1e-5)
        return aten.native_layer_norm_backward(gradient, x, [4], mean, rstd, w, w, [True] * 3)

    def group(gradient, x, w):
        _, mean, rstd = aten.native_group_norm(x, w, w, 2, 4, 4, 2, 1e-5)
        return aten.native_group_norm_backward(gradient, x, mean, rstd, w, 2, 4, 4, 2, [True] * 3)

    for program in (layer, group):
        yield Case(program, _random((2, 4, 4), (2, 4, 4), (4,), dtype=torch.float64))


_HEADS = [(2, 4, 3, 8), (2, 4, 5, 8), (2, 4, 5, 8)]


def _blocking_mask(*shape):
    mask = torch.randn(shape)
    mask.view(-1, shape[-1])[0] = -_INF
    return mask


def attention_masks():
    attend = F.scaled_dot_product_attention
    for dtype, shape in [
        (torch.float32, (2, 1, 1, 5)),
        (torch.float32, (4, 3, 1)),
        (torch.float32, (1, 4, 3, 5)),
        (torch.float16, (3, 5)),
        (torch.float64, (2, 4, 3, 5)),
    ]:
        yield Case(
            lambda q, k, v, m: (attend(q, k, v, m), attend(q, k, v, m > -1, scale=0.3)),
            (*_random(*_HEADS, dtype=dtype), _blocking_mask(*shape).to(dtype)),
        )
    lowest = _blocking_mask(3, 5).nan_to_num()
    yield Case(attend, (*_random(*_HEADS), lowest))


def attention_shapes():
    attend = F.scaled_dot_product_attention
    yield _resized(
        lambda q, k, v: attend(q, k, v, is_causal=True, enable_gqa=True),
        [(2, 4, 3, 8), (2, 2, 5, 8), (2, 2, 5, 6)],
        [(3, 6, 7, 4), (3, 2, 2, 4), (3, 2, 2, 5)],
    )
    for batch, queries, keys in [(0, 3, 5), (2, 3, 0), (2, 0, 5)]:
        empty = [(batch, queries, 8), (batch, keys, 8), (batch, keys, 8)]
        yield _resized(attend, [shape[1:] for shape in _HEADS], empty)
    yield Case(lambda *xs: attend(*xs, is_causal=True), _random((2, 4, 1, 8), *_HEADS[1:]))
    yield Case(lambda *xs: attend(*xs, scale=-0.5), _random((2, 4, 3, 8), (5, 8), (1, 5, 2)))
    yield Case(attend, _random((2, 3, 0), (2, 5, 0), (2, 5, 4)))


def attention_overloads():
    inputs = (*_random(*_HEADS), _blocking_mask(3, 5))
    yield Case(
        lambda q, k, v, m: aten._scaled_dot_product_flash_attention_for_cpu(
            q, k, v, 0, True, attn_mask=m
        ),
        inputs,
    )
    yield Case(aten._scaled_dot_product_attention_math, inputs)
    yield Case(
        lambda q, k, v, m: aten._scaled_dot_product_attention_math(
            q, k, v, m > 0, 0.25, False, m < 1
        ),
        inputs,
    )

    padding = torch.tensor([[False, False, True], [False, False, False]])
    projections = _random((12, 4), (12,), (4, 4), (4,))
    yield Case(
        lambda x, m, *ps: aten._native_multi_head_attention(x, x, x, 4, 2, *ps, m, True, True, 1),
        (torch.randn(2, 3, 4), padding, *projections),
    )
    rest = _random((4,), (4,), (4,), (4,), (6, 4), (6,), (4, 6), (4,))
    for first in (False, True):
        yield Case(
            lambda x, m, *ps, first=first: aten._transformer_encoder_layer_fwd(
                x, 4, 2, *ps[:4], first, first, 1e-5, *ps[4:], m, 1
            ),
            (torch.randn(2, 3, 4), padding, *projections, *rest),
        )


def recurrent_layers():
    deep = {"num_layers": 2, "bidirectional": True}
    for layer in [
        nn.LSTM(3, 4, **deep),
        nn.LSTM(3, 4, bias=False).half(),
        nn.LSTM(3, 4, proj_size=2, bias=False, **deep).double(),
        nn.GRU(3, 4, **deep).double(),
        nn.RNN(3, 4, **deep),
        nn.RNN(3, 4, nonlinearity="relu", **deep),
        nn.RNN(3, 4, nonlinearity="relu", batch_first=True).double(),
    ]:
        yield Case(layer, _random((5, 2, 3), dtype=layer.weight_ih_l0.dtype))
    for layer in (nn.LSTM(3, 4), nn.GRU(3, 4), nn.RNN(3, 4), nn.LSTM(3, 4, proj_size=2)):
        for batch in (3, 0):
            axes = ({1: torch.export.Dim.DYNAMIC},)
            yield Case(layer, _random((5, 2, 3)), axes, _random((5, batch, 3)))


def recurrent_cells():
    x, h, c = _random((2, 3), (2, 4), (2, 4))
    yield Case(
        lambda x, h, c, *ws: torch.lstm_cell(x, (h, c), *ws),
        (x, h, c, *_random((16, 3), (16, 4), (16,), (16,))),
    )
    yield Case(torch.gru_cell, (x, h, *_random((12, 3), (12, 4), (12,), (12,))))
    yield Case(
        lambda *xs: (torch.rnn_tanh_cell(*xs), torch.rnn_relu_cell(*xs)),
        (x, h, *_random((4, 3), (4, 4))),
    )
