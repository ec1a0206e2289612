"""Convolution, pooling, padding and resampling, where OpInfo does not reach."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

import torch
import torch.nn.functional as F
from case import Case, static_and_dynamic

aten = torch.ops.aten
_INF = float("inf")
_FLOATS = (torch.float32, torch.float64)
_FLAGS = (False, True)


def _random(*shape: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    if dtype.is_floating_point or dtype.is_complex:
        return torch.randn(shape, dtype=dtype)
    return torch.randint(0, 256, shape).to(dtype)


def _special(*shape: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    """Mostly -infinity, so that whole windows are, with NaN and the other extremes between."""
    choices = torch.tensor([-_INF] * 24 + [_INF, torch.nan, torch.finfo(dtype).min, 0, 1, 1])
    return choices.to(dtype)[torch.randint(len(choices), shape)]


def _on_images(
    program: Callable[..., Any],
    *dtypes: torch.dtype,
    shape: tuple[int, ...] = (2, 3, 9, 12),
    make: Callable[..., torch.Tensor] = _random,
) -> Iterator[Case]:
    """Each dtype at a fixed size, and the first also with a symbolic image."""
    for dtype in dtypes:
        yield Case(program, (make(*shape, dtype=dtype),))
    larger = (*shape[:2], *(size + 5 for size in shape[2:]))
    image = {axis: torch.export.Dim.AUTO for axis in range(2, len(shape))}
    yield Case(
        program, (make(*shape, dtype=dtypes[0]),), (image,), (make(*larger, dtype=dtypes[0]),)
    )


def pads() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        amounts = ((2, 1, 0, 3), (-2, 4, 3, -1), (5, -8, -1, -1))
        modes = ("constant", "reflect", "replicate")
        return (
            [F.pad(x, pad, mode) for pad in amounts for mode in modes],
            [F.pad(x, pad, "circular") for pad in amounts[:2]],
            F.pad(x, (0, -x.shape[3] % 5, 0, 11 - x.shape[2]), value=3),
            aten._pad_circular(x, (1, 2, 3, 0)),
            aten._pad_enum(x, (1, 2, 3, 0), 1),
            aten.reflection_pad1d(x[0], (1, 2)),
            aten.replication_pad3d(x, (1, 2, 0, 1, 2, 0)),
        )

    yield from _on_images(program, torch.float32, torch.int16, torch.complex64)
    yield Case(lambda x: aten.constant_pad_nd(x, (1, 1), 2**62 + 1), (torch.arange(3),))
    yield Case(lambda x: F.pad(x, (1, 2, 1, 0), value=-_INF), (torch.zeros(2, 0),))


def convolutions() -> Iterator[Case]:
    def program(x: torch.Tensor, w: torch.Tensor, b: torch.Tensor) -> Any:
        return (
            F.conv2d(x, w, b, padding="same", dilation=(3, 1), groups=2),
            F.conv2d(x[0], w, None, (2, 3), (0, 4), groups=2),
            F.conv_transpose2d(x, w, b, (2, 1), 1, (1, 0), 2),
            F.conv_transpose2d(x, w, b, 1, (0, 2), (2, 1), 2, 3),
        )

    for dtype in (*_FLOATS, torch.complex64):
        inputs = [_random(*shape, dtype=dtype) for shape in ((2, 4, 6, 7), (4, 2, 2, 3), (4,))]
        yield from static_and_dynamic(program, *inputs)
    yield Case(program, (_random(1, 4, 6, 7), _random(4, 2, 2, 3), _random(4)))
    yield Case(F.conv1d, (torch.tensor([[[2**55 + 1, 3, -7]]]), torch.tensor([[[3, -2]]])))
    yield Case(torch.conv_tbc, (_random(6, 2, 3), _random(2, 3, 4), _random(4)))
    yield Case(
        lambda x, w: aten._convolution(x, w, None, [2], [1], [1], False, [0], 1, *[False] * 4),
        (_random(1, 2, 5, 6), _random(3, 2, 2, 2)),
    )


def convolution_gradients() -> Iterator[Case]:
    def program(x: torch.Tensor, w: torch.Tensor) -> Any:
        results = []
        for transposed, extra in ((False, (0, 0)), (True, (1, 0)), (True, (0, 1))):
            settings = ((3, 1), (1, 0), (1, 2), transposed, extra, 2)
            y = aten.convolution(x, w, None, *settings)
            results.append(aten.convolution_backward(y, x, w, [4], *settings, [True] * 3))
        return results

    for dtype in _FLOATS:
        x, w = _random(2, 4, 8, 7, dtype=dtype), _random(4, 2, 2, 3, dtype=dtype)
        yield from static_and_dynamic(program, x, w)


def columns() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        settings = ((2, 3), (2, 1), (1, 2), (1, 2))
        unfolded = F.unfold(x, *settings)
        return [F.fold(part, x.shape[2:], *settings) for part in (unfolded, unfolded[0])]

    yield from _on_images(program, *_FLOATS, torch.float16, torch.complex64, torch.bool)


def average_pools() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        windows = ((3, 2, 1), ((4, 3), (3, 2), (2, 0)), (2, 3, 0), (2, 2, 1))
        return [
            F.avg_pool2d(x, *window, ceil_mode, *divisor)
            for window in windows
            for ceil_mode in _FLAGS
            for divisor in ((False,), (True,), (True, -3))
        ]

    yield from _on_images(program, *_FLOATS, torch.int64)


def adaptive_pools() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        sizes = ((1, 1), (3, 4), (4, 5), (20, 1))
        return [
            (aten._adaptive_avg_pool2d(x, size), aten.adaptive_max_pool2d(x, size))
            for size in sizes
        ]

    yield from _on_images(program, *_FLOATS)
    yield Case(lambda x: F.adaptive_max_pool2d(x, (4, 5), True), (_special(2, 3, 9, 12),))


def max_pools() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        windows = ((3, 2, 1, 1), (2, 3, 0, 1), (2, 2, 1, 1), (2, 3, 1, 2))
        return [
            F.max_pool2d(x, *window, ceil_mode, True) for window in windows for ceil_mode in _FLAGS
        ]

    yield from _on_images(program, torch.float32, make=_special)
    yield Case(program, (_special(1, 16, 9, 12),))
    yield Case(program, (_special(2, 3, 9, 12).half(),))
    yield from _on_images(program, torch.uint8, torch.int16, torch.float64)
    yield Case(program, (2**60 + _random(1, 2, 5, 6, dtype=torch.int64),))


def fractional_pools() -> Iterator[Case]:
    def program(x: torch.Tensor, samples: torch.Tensor) -> Any:
        return (
            aten.fractional_max_pool3d(x, (2, 3, 2), (3, 4, 5), samples),
            aten.fractional_max_pool2d(x[:, :, 0], (3, 2), (4, 1), samples[..., :2]),
            aten.fractional_max_pool2d(x[0, :, 0], (3, 2), (4, 7), samples[:1, :, :2]),
        )

    for dtype in (*_FLOATS, torch.float16):
        x, samples = _random(2, 3, 7, 11, 13, dtype=dtype), torch.rand(2, 3, 3, dtype=dtype)
        yield from static_and_dynamic(program, x, samples)


def pool_gradients() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        results = []
        for settings in ((True, True, None), (False, False, None), (True, False, 5)):
            window = ((3, 2), (2, 2), (1, 1), *settings)
            results.append(aten.avg_pool2d_backward(aten.avg_pool2d(x, *window), x, *window))
        greatest, indices = aten.adaptive_max_pool2d(x, (4, 5))
        return (
            results,
            aten.adaptive_max_pool2d_backward(greatest, x, indices),
            aten._adaptive_avg_pool2d_backward(greatest, x),
            aten._adaptive_avg_pool3d_backward(greatest, x),
        )

    yield from _on_images(program, *_FLOATS, torch.float16)


def empty_batches() -> Iterator[Case]:
    def program(x: torch.Tensor, w: torch.Tensor) -> Any:
        greatest, indices = F.max_pool2d(x, 2, return_indices=True)
        return (
            F.conv2d(x, w),
            F.conv_transpose2d(x, w),
            F.max_unpool2d(greatest, indices, 2),
            F.avg_pool2d(x, 3, 2, 1, True),
            [F.adaptive_avg_pool2d(x, size) for size in (1, 4)],
            F.adaptive_max_pool2d(x, 1),
            F.fold(F.unfold(x, 2), (6, 6), 2),
            [F.pad(x, (1, 2, 0, 1), mode) for mode in ("reflect", "replicate", "circular")],
            [F.interpolate(x, size, mode="bilinear") for size in (5, 12)],
            F.interpolate(x, 7),
            F.grid_sample(x, x.permute(0, 2, 3, 1), align_corners=False),
        )

    for dtype in _FLOATS:
        empty, w = _random(0, 2, 6, 6, dtype=dtype), _random(2, 2, 3, 3, dtype=dtype)
        yield Case(program, (empty, w))
        batch = ({0: torch.export.Dim.AUTO}, {})
        yield Case(program, (_random(3, 2, 6, 6, dtype=dtype), w), batch, (empty, w))


_SIZES = ((1, 1), (4, 6), (9, 24), (14, 5), (63, 82))
_FACTORS = ((2.0, 3.0), (0.5, 0.25), (1.05, 2.05), (0.3, 1.7))


def nearest() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        return [
            (
                [F.interpolate(x, size, mode=mode) for size in _SIZES],
                [F.interpolate(x, None, factors, mode) for factors in (*_FACTORS, (41.0, 1.05))],
            )
            for mode in ("nearest", "nearest-exact")
        ]

    yield from _on_images(program, *_FLOATS, torch.uint8)


def _interpolations(mode: str, antialias: bool) -> Callable[..., Any]:
    def program(x: torch.Tensor) -> Any:
        targets = [(size, None) for size in _SIZES] + [(None, factors) for factors in _FACTORS]
        return [
            F.interpolate(x, *target, mode, align_corners, antialias=antialias)
            for target in targets
            for align_corners in ((False,) if mode == "lanczos" else _FLAGS)
        ]

    return program


def interpolation() -> Iterator[Case]:
    methods = (*itertools.product(("bilinear", "bicubic"), _FLAGS), ("lanczos", True))
    for mode, antialias in methods:
        # With fewer channels, PyTorch fails to shrink uint8 to one element.
        program = _interpolations(mode, antialias)
        yield from _on_images(program, *_FLOATS, torch.uint8, shape=(1, 5, 9, 12))


def upsampling_by_axes() -> Iterator[Case]:
    def program(x: torch.Tensor) -> Any:
        return (
            aten.upsample_nearest1d(x[0], (7,), 0.6),
            aten.upsample_nearest3d(x[None], (4, 5, 6)),
            aten._upsample_nearest_exact2d(x, (5, 30), None, 2.5),
            aten.upsample_linear1d(x[0], (7,), False),
            aten.upsample_bilinear2d(x, (20, 7), False, 1.5, None),
            aten.upsample_bicubic2d(x, (20, 7), False, None, 0.4),
            aten.upsample_trilinear3d(x[None], (4, 5, 6), True),
            aten._upsample_bicubic2d_aa(x, (20, 7), False, 1.5, 0.4),
        )

    yield from _on_images(program, torch.float32)


def grid_samples() -> Iterator[Case]:
    def program(x: torch.Tensor, grid: torch.Tensor) -> Any:
        # PyTorch's own cubic weights are off by more than the tolerance in float16.
        has_cubic = x.dim() == 4 and x.dtype != torch.float16
        modes = ("bilinear", "nearest", "bicubic") if has_cubic else ("bilinear", "nearest")
        choices = itertools.product(modes, ("zeros", "border", "reflection"), _FLAGS)
        return [F.grid_sample(x, grid, *choice) for choice in choices]

    for dtype in (*_FLOATS, torch.float16):
        yield Case(program, (_random(2, 3, 5, 7, dtype=dtype), _random(2, 9, 8, 2, dtype=dtype)))
        volume, grid = _random(2, 2, 3, 5, 4, dtype=dtype), _random(2, 4, 5, 6, 3, dtype=dtype)
        yield Case(program, (volume, grid))
    # Eighths fall exactly between elements.
    yield Case(program, (_random(1, 2, 4, 5), torch.randint(-24, 25, (1, 20, 20, 2)) / 8))
    yield Case(program, (_random(1, 2, 1, 3), _random(1, 4, 4, 2) * 3))


def affine_grids() -> Iterator[Case]:
    def program(theta: torch.Tensor) -> Any:
        count = theta.shape[0]
        return [
            (
                aten.affine_grid_generator(theta, (count, 1, 3, 1, 4), align_corners),
                aten.affine_grid_generator(theta[:, :2, :3], (count, 2, 5, 4), align_corners),
            )
            for align_corners in _FLAGS
        ]

    for dtype in _FLOATS:
        yield from static_and_dynamic(program, _random(2, 3, 4, dtype=dtype))
