"""Factories, random draws, Fourier transforms and quantization, where OpInfo does not reach."""

import math

import torch
import torch.ao.quantization.fx._decomposed
import torch.nn.functional as F
from case import Case, static_and_dynamic

_aten = torch.ops.aten
_quantized = torch.ops.quantized_decomposed
_DRAWS = 10_000


def _by_length(program, *lengths):
    """A program of a number, which is fixed and then symbolic."""
    first, second = (torch.zeros(length) for length in lengths)
    return static_and_dynamic(lambda x: program(x.shape[0]), first, other=[second])


# Creation and conversion


def ranges():
    yield from _by_length(
        lambda n: (
            torch.arange(n, 2 * n + 1),
            torch.arange(n, -3, -2, dtype=torch.int32),
            torch.arange(0, 20, n),
            torch.arange(0.5, n, 0.75),
            torch.arange(n, dtype=torch.float16),
        ),
        5,
        8,
    )
    yield Case(
        lambda x: (
            torch.arange(2**62, 2**62 + 7, 3),
            torch.arange(4, 4),
            torch.arange(0, 1, 0.1, dtype=torch.float64),
            torch.arange(-1.5, 4.0, 1.5, dtype=torch.int32),
            torch.arange(1.1, -1.9, -1, dtype=torch.int64),
            _aten.range.step(1, 4, 0.5),
            _aten.range.default(1, 4),
        ),
        (torch.zeros(1),),
    )


def spacings():
    yield from _by_length(lambda n: (torch.linspace(-1, n, 4), torch.logspace(n, 0, 3)), 4, 7)
    yield Case(
        lambda x: (
            torch.linspace(3, 9, 1),
            torch.linspace(3, 9, 0),
            torch.linspace(1j, 2, 5),
            torch.logspace(1j, 2, 5, base=-2),
            torch.logspace(0, 6, 7, dtype=torch.int64),
        ),
        (torch.zeros(1),),
    )


def filled():
    yield from _by_length(
        lambda n: (
            torch.full((n, 2), n),
            torch.full((2, n), n / 4),
            torch.full((n,), 2**62 + 1),
            torch.full((n, 0), math.nan),
            torch.full((n,), 1 - 2j),
            torch.ones(n, dtype=torch.int16),
            torch.eye(n, 3, dtype=torch.bool),
            torch.empty_strided((n, 2), (1, n)).fill_(-math.inf),
            torch.ones(1).new_empty_strided((3, n), (n, 1)).zero_(),
            torch.scalar_tensor(n),
        ),
        3,
        5,
    )
    yield Case(
        lambda x, z, value: (
            x.clone().fill_(value),
            z.clone().fill_(value),
            torch.full_like(z, 2j),
        ),
        (torch.arange(4), torch.randn(3, dtype=torch.cfloat), torch.tensor(2.5)),
    )


def filled_diagonals():
    return Case(
        lambda tall, cube: (
            tall.clone().fill_diagonal_(5),
            tall.clone().fill_diagonal_(1 - 2j, wrap=True),
            cube.clone().fill_diagonal_(2.5),
        ),
        (torch.randn(9, 3, dtype=torch.cfloat), torch.zeros(3, 3, 3, dtype=torch.int32)),
    )


def triangle_indices():
    sizes = [(4, 6, 1), (6, 4, -2), (3, 3, 9), (3, 3, -9), (0, 3, 0), (3, 0, 1), (1, 1, 0)]
    yield Case(
        lambda x: [f(*size) for f in (torch.tril_indices, torch.triu_indices) for size in sizes],
        (torch.zeros(1),),
    )


def copies():
    yield from static_and_dynamic(
        lambda x, row, z: (
            x.clone().copy_(row),
            z.clone().copy_(row),
            x.to(torch.int16).copy_(row),
            x.bool().copy_(row),
            row.type_as(z),
            z.to(x),
            _aten._to_copy(z, dtype=torch.cdouble),
            torch.ops.prims.convert_element_type(row, torch.float64),
        ),
        torch.randn(2, 3),
        torch.tensor([4, 0, -6]),
        torch.randn(2, 3, dtype=torch.cfloat),
    )


def overflow_of_float8():
    dtypes = torch.float8_e4m3fn, torch.float8_e5m2, torch.float8_e4m3fnuz, torch.float8_e5m2fnuz
    x = torch.tensor([-1000, -2.7, 0, 0.3, 460, 1e5, math.inf, math.nan])
    yield Case(lambda x: [x.to(dtype).float() for dtype in dtypes], (x,))


def windows():
    kinds = [
        getattr(torch, f"{name}_window")
        for name in ("hann", "hamming", "blackman", "bartlett", "kaiser")
    ]
    for length in (0, 1, 2, 7):
        yield Case(
            lambda x, n=length: (
                [window(n) for window in kinds],
                [window(n, False, dtype=torch.float64) for window in kinds],
                torch.hamming_window(n, True, 0.6),
                torch.hamming_window(n, False, 0.6, 0.3),
                torch.kaiser_window(n, True, 3.5),
            ),
            (torch.zeros(1),),
        )


# Random draws. Each program returns claims that hold in every run but one in billions.


def _has_moments(draws, mean, variance):
    draws = draws.double()
    offsets = draws - mean
    return (
        offsets.mean().abs() < 7 * math.sqrt(variance / _DRAWS),
        ((offsets * offsets).mean() / variance - 1).abs() < 0.25,
    )


def _drawn(draw, mean, variance, low=-math.inf, high=math.inf, dtype=torch.float32):
    def program(x):
        draws = draw(x.clone())
        return *_has_moments(draws, mean, variance), ((draws >= low) & (draws <= high)).all()

    return Case(program, (torch.ones(_DRAWS, dtype=dtype),), ({0: torch.export.Dim.AUTO},))


def continuous_draws():
    yield _drawn(torch.rand_like, 0.5, 1 / 12, 0, 1 - 2**-11, torch.float16)
    yield _drawn(lambda x: x.uniform_(-3, 9), 3, 12, -3, 9, torch.float64)
    yield _drawn(lambda x: torch.randn(x.shape), 0, 1)
    yield _drawn(lambda x: torch.randn(x.shape, dtype=torch.cfloat).imag, 0, 0.5)
    yield _drawn(lambda x: x.normal_(2, 3).real, 2, 4.5, dtype=torch.cfloat)
    yield _drawn(lambda x: torch.normal(x, 2 * x), 1, 4)
    yield _drawn(lambda x: torch.normal(5.0, x), 5, 1, dtype=torch.float64)
    yield _drawn(lambda x: x.exponential_(4), 1 / 4, 1 / 16, low=1e-30)
    yield _drawn(lambda x: x.log_normal_(1, 0.5).log(), 1, 0.25)
    yield _drawn(lambda x: ((x.cauchy_(2, 3) - 2) / 3).atan(), 0, math.pi**2 / 12)
    yield _drawn(lambda x: torch._standard_gamma(0.8 * x), 0.8, 0.8, low=0)


def discrete_draws():
    yield _drawn(lambda x: torch.randint(-2, 3, x.shape), 0, 2, -2, 2)
    yield _drawn(lambda x: torch.randint(x.shape[0], x.shape) / _DRAWS, 0.5, 1 / 12, 0, 1)
    yield _drawn(lambda x: x.random_() % 4, 1.5, 1.25, dtype=torch.int64)
    yield _drawn(lambda x: x.random_(), 0.5, 0.25, dtype=torch.bool)
    yield _drawn(lambda x: x.random_(6), 2.5, 35 / 12, 0, 5)
    yield _drawn(lambda x: x.bernoulli_(0.2), 0.2, 0.16, dtype=torch.int32)
    yield _drawn(lambda x: x.bernoulli_(x * 0.7), 0.7, 0.21)
    yield _drawn(lambda x: x.geometric_(0.25), 4, 12, low=1)
    yield _drawn(lambda x: torch.poisson(3 * x), 3, 3, low=0)
    yield _drawn(lambda x: torch.poisson(40 * x), 40, 40, low=0)


def draws_of_classes():
    def weights():
        return torch.tensor([0.0, 1, 0, 3, 0])

    yield _drawn(lambda x: weights().multinomial(x.shape[0], True), 2.5, 0.75, 1, 3)
    yield _drawn(lambda x: (x[:, None] * weights()).multinomial(1), 2.5, 0.75, 1, 3)
    yield _drawn(lambda x: (x[:, None] * weights()).multinomial(2)[:, 1], 1.5, 0.75, 1, 3)
    yield from _by_length(lambda n: (torch.randperm(n).sort().values, torch.randperm(0)), 50, 9)


def noisy_layers():
    yield _drawn(lambda x: F.dropout(x, 0.2), 1, 0.25, 0, 1.25)
    yield _drawn(lambda x: _aten.native_dropout(x, 0.2, None)[1], 0.8, 0.16)
    yield _drawn(lambda x: F.dropout1d(x.view(1, -1, 1).expand(1, -1, 4), 0.5).mean(2), 1, 1)
    yield _drawn(lambda x: F.alpha_dropout(torch.randn_like(x), 0.3, True), 0, 1)
    yield _drawn(lambda x: F.rrelu(-x, 0.1, 0.7, True), -0.4, 0.03, -0.7, -0.1)


def certain_draws():
    yield Case(
        lambda x: (
            torch.poisson(x),
            torch.binomial(x, x + 0.5),
            torch.binomial(x + 7, x + 1),
            torch.bernoulli(x),
            torch.randn(0, 3),
            torch.poisson(x[:0]),
            F.dropout(x.log(), 1.0),
            _aten.native_dropout(x + 1, 0.5, False),
            torch.randint(2**62, 2**62 + 1, ()),
        ),
        (torch.zeros(3),),
    )


# Fourier transforms


def long_transforms():
    for length, dtype in ((400, torch.float32), (4099, torch.float32), (1500, torch.float64)):
        yield Case(
            lambda x: (torch.fft.rfft(x), torch.fft.ifft(x), torch.fft.irfft(x, norm="forward")),
            (torch.randn(2, length, dtype=dtype),),
        )


def primitive_transforms():
    yield from static_and_dynamic(
        lambda x, z: (
            _aten._fft_r2c(x, [1, 0], 1, True),
            _aten._fft_r2c(x, [0], 2, False),
            _aten._fft_c2c(z, [0, 1], 0, False),
            _aten._fft_c2r(z, [0, 1], 2, 2 * z.shape[1] - 1),
            torch.fft.fft(z, n=1),
        ),
        torch.randn(5, 4),
        torch.randn(3, 6, dtype=torch.cfloat),
        other=[torch.randn(2, 7), torch.randn(8, 3, dtype=torch.cfloat)],
    )


def phase_of_real_bins():
    """Rounding must not turn a phase of pi into -pi."""
    signal = torch.tensor([-3.0, 1]).repeat(4, 8) + torch.rand(4, 16)
    yield from static_and_dynamic(
        lambda x: (torch.fft.rfft(x).angle(), torch.fft.rfft(x, 12).angle()), signal
    )


def frequencies():
    yield Case(
        lambda x: [f(n, 0.3) for f in (torch.fft.fftfreq, torch.fft.rfftfreq) for n in (1, 4, 5)],
        (torch.zeros(1),),
    )


def short_time_transforms():
    def program(x, window):
        spectra = torch.stft(x, 16, 4, 11, window, return_complex=True)
        both_sides = torch.stft(x, 12, 3, 11, window, onesided=False, return_complex=True)
        return (
            spectra,
            _aten.stft.center(x, 8, pad_mode="circular", normalized=True, return_complex=False),
            torch.stft(x, 16, 5, 10, center=False, return_complex=True, align_to_window=True),
            torch.istft(spectra, 16, 4, 11, window),
            torch.stft(x, 11, 3, window=window, return_complex=True),
            torch.istft(both_sides, 12, 3, center=False, length=90),
            torch.istft(both_sides, 12, 3, 11, window * 1j, length=20, return_complex=True),
        )

    window = torch.rand(11) + 0.5
    yield Case(program, (torch.randn(50), window))
    sizes = ({0: torch.export.Dim.AUTO, 1: torch.export.Dim.AUTO}, None)
    yield Case(program, (torch.randn(2, 50), window), sizes, (torch.randn(3, 61), window))


# Quantization


def quantized_per_tensor():
    grids = (
        (3, 0, 255, torch.uint8),
        (-2, -7, 7, torch.int8),
        (100, -(2**15), 2**15 - 1, torch.int16),
        (0, -(2**20), 2**20, torch.int32),
    )

    def program(x, scale, zero_point):
        levels = [_quantized.quantize_per_tensor(x, 0.25, *grid) for grid in grids]
        given = (scale, zero_point, -128, 127, torch.int8)
        return (
            levels,
            [
                _quantized.dequantize_per_tensor(q, 0.1, *grid)
                for q, grid in zip(levels, grids, strict=True)
            ],
            _quantized.dequantize_per_tensor(levels[0], 0.1, *grids[0], out_dtype=torch.float64),
            _quantized.quantize_per_tensor.tensor(x.half(), *given),
            _quantized.dequantize_per_tensor.tensor(levels[1], *given),
        )

    x = torch.tensor([-math.inf, -90, -0.375, 0.125, 0.375, 1.3, 70, math.inf])
    yield from static_and_dynamic(program, x, torch.tensor([0.5]), torch.tensor([9]))


def quantized_per_channel():
    def program(x, scales, zero_points):
        grid = (1, -128, 127, torch.int8)
        levels = _quantized.quantize_per_channel(x, scales, zero_points, *grid)
        return (
            levels,
            _quantized.quantize_per_channel(x, scales, zero_points.char(), *grid),
            _quantized.dequantize_per_channel(levels, scales, zero_points, *grid),
            _quantized.dequantize_per_channel(levels, scales, None, *grid),
        )

    scales = torch.tensor([0.5, 2**-7, 0.125], dtype=torch.float64)
    yield from static_and_dynamic(program, torch.randn(2, 3, 4), scales, torch.tensor([0, 5, -9]))


def quantized_by_chosen_parameters():
    def program(x):
        levels = (-128, 127, torch.int8)
        by_token = _quantized.choose_qparams_per_token_asymmetric(x, torch.int8)
        tokens = _quantized.quantize_per_token(x, *by_token, *levels)
        by_group = _quantized.choose_qparams_per_token_asymmetric(x.view(-1, 4), torch.int8)
        groups = _quantized.quantize_per_channel_group(x, *by_group, *levels, 4)
        scale, zero_point = _quantized.choose_qparams.tensor(x, 0, 255, 1e-6, torch.uint8)
        symmetric = _quantized.choose_qparams_symmetric.tensor(x, 0, 255, 1e-6, torch.uint8)
        return (
            _quantized.dequantize_per_token(tokens, *by_token, *levels, torch.float32),
            _quantized.dequantize_per_channel_group(groups, *by_group, *levels, 4, torch.float32),
            (scale.float(), zero_point, symmetric[0].float(), symmetric[1]),
        )

    yield Case(program, (torch.randn(3, 8),))


def fake_quantized():
    def program(x, scales, zero_points):
        return (
            torch.fake_quantize_per_tensor_affine(x, 0.25, 3, 0, 255),
            torch.fake_quantize_per_tensor_affine(x.half(), 0.25, 0, -8, 7),
            torch.fake_quantize_per_tensor_affine(x.double(), 2**-9, 0, -1000, 1000),
            torch.fake_quantize_per_tensor_affine(x, scales[:1], zero_points[:1], 0, 15),
            torch.fake_quantize_per_channel_affine(x, scales, zero_points, 0, -8, 7),
            torch.fake_quantize_per_channel_affine(x, scales, zero_points + 0.25, 0, -8, 7),
            _aten.fake_quantize_per_tensor_affine_cachemask(x, 0.25, 1, 0, 3),
        )

    parameters = torch.tensor([0.5, 0.125]), torch.tensor([2, -1], dtype=torch.int32)
    yield Case(program, (torch.randn(2, 9), *parameters))
