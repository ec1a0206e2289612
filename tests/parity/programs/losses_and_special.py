"""What OpInfo's samples do not reach of the losses, distances and special functions."""

import torch
import torch.nn.functional as F
from case import Case, static_and_dynamic
from torch import special

aten = torch.ops.aten
prims = torch.ops.prims

_INF = float("inf")
_NAN = float("nan")
_FLOATS = (torch.float32, torch.float64)
_REDUCTIONS = ("none", "mean", "sum")


def _grid(values, dtype=torch.float64):
    """Two tensors that broadcast to every pair of the values."""
    row = torch.tensor(values, dtype=dtype)
    return row[:, None].clone(), row


def _each(names, *arguments):
    return [getattr(special, name)(*arguments) for name in names.split()]


# Losses


def class_likelihoods():
    """Each overload and reduction, with an ignored class whose score is not finite."""

    def program(x, target, weight, image, labels):
        return [
            (
                aten.nll_loss(x, target, w, reduction, 1),
                aten.nll_loss_forward(x, target, w, reduction, 1),
                aten.nll_loss_forward(x[0], target[0], w, reduction, 1),
                aten.nll_loss2d(image, labels, w, reduction, 1),
                aten.nll_loss2d_forward(image, labels, w, reduction, 1),
            )
            for w in (None, weight)
            for reduction in range(3)
        ]

    for dtype in (torch.float16, *_FLOATS):
        x, image = torch.randn(4, 3, dtype=dtype), torch.randn(2, 3, 4, 5, dtype=dtype)
        x[1, 0], x[3, 0] = -_INF, _NAN
        target, labels = torch.tensor([2, 1, 0, 1]), torch.randint(3, (2, 4, 5))
        yield from static_and_dynamic(program, x, target, torch.rand(3, dtype=dtype), image, labels)


def cross_entropies():
    def program(x, target, weight):
        return [
            F.cross_entropy(x, target, w, reduction=reduction, label_smoothing=smoothing)
            for w in (None, weight)
            for reduction in _REDUCTIONS
            for smoothing in (0.0, 0.2)
        ]

    for x, target in [
        (torch.randn(4, 3), torch.tensor([2, -100, 0, 1])),
        (torch.randn(2, 3), torch.tensor([-100, -100])),
        (torch.randn(2, 3, 2, dtype=torch.float64), torch.tensor([[2, -100], [0, 1]])),
        (torch.randn(2, 3, 4), torch.rand(2, 3, 4)),
        (torch.randn(3), torch.tensor(1)),
        (torch.randn(3), torch.rand(3)),
        (torch.randn(0, 3), torch.zeros(0, dtype=torch.int64)),
        (torch.randn(2, 3, 0), torch.zeros(2, 0, dtype=torch.int64)),
        (torch.randn(0, 3), torch.rand(0, 3)),
    ]:
        yield Case(program, (x, target, torch.rand(3, dtype=x.dtype)))


def cross_entropy_of_a_batch_that_turns_out_empty():
    yield from static_and_dynamic(
        lambda x, target: [F.cross_entropy(x, target, reduction=r) for r in _REDUCTIONS],
        torch.randn(4, 3),
        torch.tensor([2, 1, 0, 1]),
        other=(torch.randn(0, 3), torch.zeros(0, dtype=torch.int64)),
    )


def chunked_cross_entropies():
    options = torch.nn.LinearCrossEntropyOptions(batch_chunk_size=2)

    def program(x, matrix, bias, target, weight):
        return [
            F.linear_cross_entropy(
                x, matrix, target, linear_bias=bias, weight=w, reduction=reduction, options=options
            )
            for w in (None, weight)
            for reduction in _REDUCTIONS
        ]

    for target in ([2, -100, 0], [-100, -100, -100]):
        layer = (torch.randn(3, 5), torch.randn(4, 5), torch.randn(4))
        yield Case(program, (*layer, torch.tensor(target), torch.rand(4)))


def elementwise_losses():
    def program(x, y):
        return [
            loss(x, y, reduction=reduction)
            for loss in (
                F.mse_loss,
                F.l1_loss,
                F.smooth_l1_loss,
                F.huber_loss,
                F.kl_div,
                F.soft_margin_loss,
                F.poisson_nll_loss,
                F.hinge_embedding_loss,
                F.binary_cross_entropy_with_logits,
            )
            for reduction in _REDUCTIONS
        ] + [aten.smooth_l1_loss(x, y, 0, 0.0), aten.poisson_nll_loss(x, y, False, True, 1e-8, 0)]

    x, y = torch.broadcast_tensors(*_grid([-_INF, -200, -1, 0, 0.5, 1, 3, _INF, _NAN]))
    yield Case(program, (x.float(), y.float()))
    yield Case(program, (torch.randn(0, 2), torch.rand(0, 2)))
    yield Case(program, (torch.randn(()), torch.rand(())))


def odds_that_overflow_float16():
    x = torch.tensor([-3, 3, 4], dtype=torch.float16)
    return Case(lambda x: F.soft_margin_loss(x, -x, reduction="none"), (x,))


def certain_predictions():
    p, y = torch.broadcast_tensors(*_grid([0, 1e-30, 0.5, 1], torch.float32))
    return Case(lambda p, y: F.binary_cross_entropy(p, y, reduction="none"), (p.clone(), y.clone()))


def class_margins():
    """A class listed twice counts twice, and what follows the first -1 does not count."""

    def program(x, lists, weight):
        return [
            (
                aten.multilabel_margin_loss_forward(x, lists, reduction),
                aten.multi_margin_loss(x, lists[:, 0].abs(), 2, 0.5, weight, reduction),
            )
            for reduction in range(3)
        ]

    lists = torch.tensor([[3, 3, -1, 1], [-1, 2, 0, 1], [0, 1, 2, 3]])
    yield from static_and_dynamic(program, torch.randn(3, 4), lists, torch.rand(4))
    yield Case(lambda *xs: program(*xs)[0], (torch.randn(0, 4), lists[:0], torch.rand(4)))


# Distances


def distances():
    def program(a, b):
        return [
            (torch.cdist(a, b, p), F.pdist(b, p), aten._pdist_forward(b, p))
            for p in (0.0, 0.5, 1.0, 2.0, 3.0, _INF)
        ] + [aten._cdist_forward(a, b, 2.0, mode) for mode in (None, 1, 2)]

    many = (torch.randn(2, 30, 6), torch.randn(7, 6))
    yield from static_and_dynamic(program, torch.randn(2, 3, 4), torch.randn(5, 4), other=many)
    yield Case(program, many)
    for rows, columns in [(0, 3), (1, 3), (3, 0)]:
        yield Case(program, (torch.randn(2, 4, columns), torch.randn(rows, columns)))


def euclidean_distances():
    return Case(aten._euclidean_dist, (torch.randn(3, 4), torch.randn(5, 4)))


def similarities():
    """Of zero vectors, of one that is stretched along the axis, and of scalars."""
    yield Case(F.cosine_similarity, (torch.zeros(2, 3), torch.randn(2, 3)))
    yield Case(F.cosine_similarity, (torch.randn(2, 1), torch.randn(3)))
    yield Case(F.cosine_similarity, (torch.randn(2, 0), torch.randn(2, 0)))
    yield Case(lambda a, b: F.cosine_similarity(a, b, 0), (torch.randn(()), torch.randn(())))


# Special functions

_UNARY = """gammaln digamma psi erfinv ndtr ndtri log_ndtr erfcx entr i0 i0e i1 i1e
    bessel_j0 bessel_j1 bessel_y0 bessel_y1 modified_bessel_i0 modified_bessel_i1
    modified_bessel_k0 modified_bessel_k1 scaled_modified_bessel_k0 scaled_modified_bessel_k1
    spherical_bessel_j0 airy_ai"""
_POLYNOMIALS = " ".join(name for name in special.__all__ if "polynomial" in name)


def poles_and_extremes():
    values = [-_INF, -200.5, -2, -1, -0.5, -0.0, 0, 1e-30, 0.5, 1, 2, 30, 1e3, 1e30, _INF, _NAN]

    def program(x):
        return _each(_UNARY, x), [torch.polygamma(n, x) for n in (1, 2, 3)]

    for dtype in _FLOATS:
        yield Case(program, (torch.tensor(values, dtype=dtype),))
    yield Case(program, (torch.zeros(2, 0),))


def far_tails():
    p = torch.tensor([1e-300, 1e-100, 1e-20, 1e-5, 1e-3, 1 - 1e-9], dtype=torch.float64)
    return Case(lambda p: (special.ndtri(p), torch.erfinv(1 - p.clamp(min=1e-5))), (p,))


def binary_extremes():
    def program(a, b):
        return _each("zeta gammainc gammaincc xlog1py", a, b)

    values = [-_INF, -2, -1.5, 0, 0.5, 1, 2, 2.5, 3, _INF, _NAN]
    yield Case(program, _grid(values))
    yield Case(program, _grid([1e-6, 0.01, 1.9, 2.1, 19, 21, 480, 520, 1e4, 10100]))
    yield Case(program, (torch.rand(2, 0), torch.rand(2, 1)))


def number_operands():
    def program(x):
        names = f"zeta xlog1py {_POLYNOMIALS}"
        return _each(names, x, 3), _each(names, 2.5, x)

    yield Case(program, (torch.tensor([1.5, 2.0, 7.25]),))
    yield Case(program, (torch.tensor([0, 2, 5]),))


def polynomial_degrees():
    def program(x, n):
        return _each(_POLYNOMIALS, x, n)

    x = torch.tensor([[0.0], [0.3], [0.5], [1.0]], dtype=torch.float64)
    yield from static_and_dynamic(program, x, torch.tensor([-1, -0.5, 1, 2.9, 40, 600]).double())
    yield Case(program, (torch.tensor([[-1e30], [1e30], [_INF]]), torch.tensor([0, 1, 2, 5])))
    yield Case(program, (torch.rand(3, 1), torch.zeros(0)))


def aliases_and_in_place_forms():
    def program(x):
        return (
            x.clone().polygamma_(2),
            x.clone().mvlgamma_(2),
            x.clone().igamma_(x * 2),
            special.multigammaln(x, 2),
            prims.bessel_i0e(x),
            prims.erf_inv(x / 4),
            prims.zeta(x, x),
        )

    return Case(program, (torch.rand(4) + 1.5,))
