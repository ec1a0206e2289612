"""Pointwise operators, comparisons and activations, where OpInfo's samples do not reach."""

from collections.abc import Iterator
from math import inf, nan

import torch
import torch.nn.functional as F
from case import Case, static_and_dynamic

aten = torch.ops.aten
prims = torch.ops.prims
_FLOATS = (torch.float16, torch.float32, torch.float64)
_INTEGERS = (torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64)


def _edges(dtype: torch.dtype) -> torch.Tensor:
    return torch.tensor(
        [nan, inf, -inf, 0.0, -0.0, 1, -1, 0.5, -0.25, 2.5, -3, 3, 7, -30, 200, -1000], dtype=dtype
    )


def _integer_edges(dtype: torch.dtype) -> torch.Tensor:
    limits = torch.iinfo(dtype)
    numbers = [limits.min + 1, limits.max, limits.max - 1, 0, 1, -1, 2, 6, -7, 12, 63, 2**31]
    numbers += [-(2**31) - 5, 2**53 + 1]
    return torch.tensor([n for n in numbers if limits.min <= n <= limits.max], dtype=dtype)


def _pairs(x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each element beside each other one."""
    return x.repeat_interleave(len(x)), x.repeat(len(x))


def _each(namespace, names: str):
    """A program that applies each of the named functions to its inputs."""
    return lambda *inputs: [getattr(namespace, name)(*inputs) for name in names.split()]


def functions_of_edge_values() -> Iterator[Case]:
    program = _each(
        torch,
        "absolute negative sign sgn angle reciprocal square sqrt rsqrt ceil floor fix round "
        "frac frexp exp exp2 expm1 log log2 log10 log1p logit sigmoid erf erfc sin cos tan "
        "sinc arcsin arccos arctan sinh cosh tanh arcsinh arccosh arctanh deg2rad rad2deg "
        "nan_to_num isnan isinf isfinite isposinf isneginf isreal logical_not",
    )
    for dtype in _FLOATS:
        yield Case(program, (_edges(dtype),))


def functions_of_edge_pairs() -> Iterator[Case]:
    program = _each(
        torch,
        "subtract multiply divide floor_divide remainder fmod pow float_power hypot arctan2 "
        "logaddexp logaddexp2 xlogy heaviside maximum minimum fmax fmin clamp_min clamp_max "
        "not_equal less less_equal greater greater_equal isclose logical_and logical_or "
        "logical_xor",
    )
    for dtype in _FLOATS:
        yield Case(program, _pairs(_edges(dtype)))


def activations_of_edge_values() -> Iterator[Case]:
    def program(x):
        plain = _each(
            F, "relu relu6 leaky_relu hardtanh hardsigmoid hardswish hardshrink softshrink"
        )(x)
        smooth = _each(F, "elu selu celu silu mish softplus logsigmoid")(x)
        tuned = [F.softplus(x, 2, 1), F.softplus(x, -1), F.celu(x, -2.0), aten.elu(x, 2, 3, 0.5)]
        tuned += [F.threshold(x, 1, -2)]
        return plain, smooth, tuned, F.gelu(x, approximate="tanh"), aten.log_sigmoid_forward(x)[0]

    for dtype in _FLOATS:
        yield Case(program, (_edges(dtype),))


def signs_of_zero() -> Iterator[Case]:
    def program(x, y):
        outputs = [x.signbit(), 1 / x.copysign(y), x.copysign(-0.0), 1 / (x // y), 1 / x.trunc()]
        outputs += [1 / x.nextafter(y).sign()]
        return outputs

    for dtype in _FLOATS[1:]:
        yield Case(program, _pairs(_edges(dtype)[1:]))


def neighbours_and_exponents() -> Iterator[Case]:
    def program(x, y, after, mantissa, exponent):
        # Exact comparisons, since any tolerance would hide the last bit.
        stepped = x.nextafter(y)
        outputs = [stepped == after, x.frexp()[0] == mantissa, x.frexp()[1]]
        outputs += [mantissa.ldexp(exponent) == x]
        return outputs

    for dtype in _FLOATS[1:]:
        limits = torch.finfo(dtype)
        least = limits.tiny * limits.eps
        numbers = [0, least, 3 * least, limits.tiny, 2 * limits.tiny, 1 - limits.eps / 2, 1, 8, 0.3]
        numbers += [limits.max, inf]
        x, y = _pairs(torch.tensor([nan, *numbers, *(-n for n in numbers)], dtype=dtype))
        yield Case(program, (x, y, x.nextafter(y), *x.frexp()))


def integer_extremes() -> Iterator[Case]:
    def program(x, y):
        divisor = torch.where(y == 0, 3, y)
        quotients = _each(torch, "floor_divide remainder fmod true_divide")(x, divisor)
        binary = _each(
            torch, "add sub mul maximum minimum fmax gcd lt eq isclose heaviside bitwise_xor"
        )(x, y)
        unary = _each(torch, "abs neg sign signbit square relu floor bitwise_not isinf")(x)
        shifts = x << y, x >> y, x << 3, x >> 2
        bounded = [x.clamp(1, 100), x.clamp(min=5), x.clamp(y, divisor), F.hardtanh(x, 1, 9)]
        bounded += [F.threshold(x, 6, 2)]
        outputs = [quotients, binary, unary, shifts, bounded, x // 7, x**3]
        outputs += [x.div(divisor, rounding_mode="trunc")]
        return outputs

    for dtype in _INTEGERS:
        yield Case(program, _pairs(_integer_edges(dtype)))


def numbers_as_operands() -> Iterator[Case]:
    def arithmetic(x):
        names = (
            "add sub subtract rsub mul multiply div divide true_divide floor_divide remainder "
            "fmod copysign"
        )
        tests = "eq ne not_equal lt less le less_equal gt greater ge greater_equal"
        results = [
            getattr(aten, name).Scalar(x, n)
            for name in f"{names} {tests}".split()
            for n in (3, -2.5)
        ]
        rounded = [
            aten.divide.Scalar_mode(x, 2, rounding_mode=mode) for mode in (None, "trunc", "floor")
        ]
        powers = [aten.pow.Scalar(2, x), aten.float_power.Scalar(1.1, x)]
        powers += [aten.float_power.Tensor_Scalar(x, 0.3)]
        logarithms = [aten.xlogy.Scalar_Self(2, x), aten.xlogy.Scalar_Other(x, 3)]
        logarithms += [torch.special.xlogy(0, x)]
        outputs = [results, rounded, powers, logarithms, aten.remainder.Scalar_Tensor(10, x)]
        outputs += [x.clip(1.5, 4), x**0.5]
        return outputs

    def bits(x):
        names = ["bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_left_shift"]
        names += ["bitwise_right_shift"]
        outputs = [[getattr(torch, name)(*pair) for name in names for pair in ((x, 3), (77, x))]]
        outputs += [x & 6, x | 8, x ^ x]
        return outputs

    def choices(x):
        mask = x > 2
        numbers = [
            torch.where(mask, yes, no)
            for yes, no in ((1, 0), (1.5, 0), (True, False), (x, 0.5), (7, x))
        ]
        return numbers, x.masked_fill(mask, 2.9), x.masked_fill(mask, x[0])

    for dtype in (torch.uint8, torch.int64, torch.float16):
        yield Case(arithmetic, (torch.tensor([1, 2, 3, 7], dtype=dtype),))
        yield Case(choices, (torch.tensor([1, 2, 3, 7], dtype=dtype),))
    yield Case(bits, (torch.tensor([0, 1, 2, 5], dtype=torch.int32),))


def numbers_out_of_range() -> Iterator[Case]:
    halves = torch.tensor([0, 1e-3, -0.25, 60000, -60000], dtype=torch.float16)
    yield Case(
        lambda x: (x * 1e5, x / 1e5, x * 1e-8 * 1e4, x / 1e-8, x + 7e4, x < 1e5, x // 1e5),
        (halves,),
    )
    yield Case(lambda x, y: (x * y, x / y), (halves, torch.tensor(1e5)))
    yield Case(
        lambda x: (x + 300, x - -1, x * 257, x == 300, x > -1, x / 300),
        (torch.tensor([0, 44, 255]).byte(),),
    )
    yield Case(
        lambda x: (x.clamp(min=0), x.clamp(max=0), x.clamp(nan, 1), x.clamp(2, 1)),
        (_edges(torch.float32),),
    )


def rounding_in_float16() -> Iterator[Case]:
    def program(x, y):
        return x.div(y, rounding_mode="trunc"), x.div(0.3, rounding_mode="trunc"), x.logit(1e-6)

    yield Case(
        program,
        (torch.tensor([-6.98, 10.5, -10.633]).half(), torch.tensor([0.698, 1, 0.4431]).half()),
    )


def sizes_as_operands() -> Iterator[Case]:
    def program(x):
        n = x.shape[0]
        bounded = [x.clamp(1, n), x.clamp(max=n - 2), x.masked_fill(x > 2, n)]
        bounded += [torch.where(x > 2, n, 0)]
        outputs = [x + n, x.add(x, alpha=n), x * (1 / n), x / n, x // n, x % n, x**n, x < n]
        outputs += [x * n**-0.5, bounded]
        return outputs

    for dtype in (torch.int32, torch.float16, torch.float32):
        yield Case(
            program,
            (torch.arange(4).to(dtype),),
            ({0: torch.export.Dim.AUTO},),
            (torch.arange(5).to(dtype),),
        )


def numbers_alone() -> Iterator[Case]:
    def program(x):
        n = x.shape[0]
        outputs = [x + torch.div(n, 2, rounding_mode="floor"), torch.div(n, 8), torch.mul(n, 0.5)]
        outputs += [torch.sub(2, n)]
        return outputs

    yield from static_and_dynamic(program, torch.ones(5), other=(torch.ones(3),))


def in_place_and_out() -> Iterator[Case]:
    def floats(x):
        y = (
            x.clone()
            .sub_(1)
            .clamp_(-2, 4)
            .pow_(2)
            .lerp_(x, 0.25)
            .masked_fill_(x > 2, -1)
            .round_(decimals=1)
        )
        activated = F.hardswish(
            F.elu(F.leaky_relu(x.clone(), inplace=True), inplace=True), inplace=True
        )
        outputs = [y, activated, x.clone().gt_(0), x.clone().div_(2, rounding_mode="floor")]
        outputs += [x.half().mul_(x)]
        return outputs

    def integers(x):
        y = x.clone()
        y <<= 2
        y |= 1
        y %= 7
        y //= 2
        outputs = [y, x.clone().logical_not_(), x.clone().lcm_(x + 2)]
        outputs += [torch.add(x, 1, out=torch.empty(4))]
        return outputs

    yield Case(floats, (torch.tensor([-3.5, 0, 1.25, 6]),))
    yield Case(integers, (torch.tensor([-3, 0, 1, 6]),))


def truth_values() -> Iterator[Case]:
    def program(x, y):
        binary = _each(
            torch,
            "add mul div maximum fmin gt eq isclose bitwise_xor copysign atan2 xlogy heaviside",
        )
        unary = _each(
            torch,
            "sign signbit square exp exp2 sigmoid reciprocal angle sinc isnan isfinite nan_to_num",
        )
        return binary(x, y), unary(x), x.add(y, alpha=False), x + 1, x * 0.5, x**2, x.where(y, ~x)

    yield Case(program, _pairs(torch.tensor([False, True])))


def complex_extremes() -> Iterator[Case]:
    def program(real, imag):
        z = torch.complex(real, imag)
        results = [z.sqrt(), z.log(), z.tanh(), z.sgn(), z.asinh(), z.acos(), z.atanh()]
        results += [z.logaddexp(z / 2)]
        outputs = [[torch.view_as_real(result) for result in results], z.abs()]
        outputs += [z.isclose(z * 1.000001), z.isfinite()]
        return outputs

    yield Case(program, _pairs(torch.tensor([1e-30, -2, 1e30], dtype=torch.float32)))
    yield Case(program, _pairs(torch.tensor([1e-200, -2, 1e200], dtype=torch.float64)))


def mixed_dtypes() -> Iterator[Case]:
    program = _each(
        torch, "add mul div floor_divide pow ldexp atan2 maximum xlogy copysign le logical_and"
    )
    x = torch.tensor([1, 2, 5])
    yield Case(program, (x.byte(), x.char()))
    yield Case(program, (x.half(), x))
    yield Case(program, (x, x.half()))
    yield Case(program, (x.int(), x.double()))
    yield Case(program, (x.float(), x.double()))
    yield Case(program, (x.float(), torch.tensor(2.0, dtype=torch.float64)))
    yield Case(program, (x > 1, x.int()))


def bfloat16() -> Iterator[Case]:
    def program(wide):
        x = wide.bfloat16()
        results = [
            *_each(torch, "abs sign round reciprocal exp2 sigmoid tanh asinh nan_to_num isinf")(x)
        ]
        results += [
            *_each(F, "relu relu6 leaky_relu hardswish hardshrink elu gelu mish softplus")(x)
        ]
        results += [*_each(torch, "add mul div floor_divide maximum nextafter isclose")(x, x * 2)]
        results += [x.softmax(0), x.masked_fill(x > 1, 2)]
        return [result.half() for result in results]

    yield Case(program, (torch.tensor([-2.5, 0.25, 1, 3]),))


def empty_and_scalar() -> Iterator[Case]:
    def program(x):
        activations = _each(F, "relu relu6 elu gelu silu mish hardswish softplus logsigmoid")(x)
        normalized = [
            function(x, -1) for function in (torch.softmax, torch.log_softmax, aten._safe_softmax)
        ]
        binary = _each(torch, "floor_divide nextafter logaddexp isclose fmax")(x, x + 1)
        outputs = [activations, normalized, binary, x.long().lcm(x.long() + 2)]
        outputs += [F.prelu(x, x.new_ones(1)), x.isreal()]
        return outputs

    for dtype in _FLOATS[1:]:
        for shape in ((), (0, 3), (3, 0)):
            yield Case(program, (torch.full(shape, -4.5, dtype=dtype),))


def softmax_of_masked_rows() -> Iterator[Case]:
    def program(x):
        special = torch.special.softmax(x, 0), torch.special.log_softmax(x, 1)
        outputs = [aten._softmax(x, 1, False), aten._log_softmax(x, 1, False)]
        outputs += [aten._safe_softmax(x, 1), special]
        return outputs

    rows = [[-inf, -inf, -inf], [nan, 0, 1], [inf, 0, 1], [-inf, 0, 1], [-200, 0, -800]]
    for dtype in _FLOATS:
        yield Case(program, (torch.tensor(rows, dtype=dtype),))


def derivatives() -> Iterator[Case]:
    def program(gradient, x):
        plain = _each(
            aten,
            "hardsigmoid_backward hardswish_backward silu_backward mish_backward gelu_backward",
        )
        return (
            plain(gradient, x),
            _each(aten, "sigmoid_backward tanh_backward logit_backward")(gradient, x),
            aten.logit_backward(gradient, x, 0.3),
            aten.threshold_backward(gradient, x, 0.5),
            aten.hardtanh_backward(gradient, x, -1, 3),
            aten.leaky_relu_backward(gradient, x, 0.2, False),
            aten.hardshrink_backward(gradient, x, 0.5),
            aten.softshrink_backward(gradient, x, 1),
            [aten.elu_backward(gradient, 2, 3, 0.5, is_result, x) for is_result in (False, True)],
            aten.gelu_backward(gradient, x, approximate="tanh"),
            aten.softplus_backward(gradient, x, 2, 5),
            aten.log_sigmoid_backward(gradient, x, aten.log_sigmoid_forward(x)[1]),
            aten.glu_backward(gradient[:6], x, 0),
            aten._log_softmax_backward_data(gradient, x.log_softmax(0), 0, x.dtype),
        )

    for dtype in _FLOATS[1:]:
        yield Case(program, (torch.linspace(-2, 3, 12, dtype=dtype), _edges(dtype)[3:15] + 0.0))


def complex_axes_and_cuts() -> Iterator[Case]:
    def program(real, imag):
        z = torch.complex(real, imag)
        names = (
            "sqrt exp expm1 log log1p sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh "
            "sinc sgn sigmoid"
        )
        powers = [z**exponent for exponent in (0, 1, 2, 3, 0.5, 1.7, 2 + 1j)]
        mixed = [z * 2j, z / (1 - 2j), real + 1j, 2**z, torch.where(real > 0, z, 1j)]
        mixed += [z.masked_fill(real > 0, 2 - 1j)]
        results = [*_each(torch, names)(z), *powers, *mixed, aten.tanh_backward(z, z)]
        results += [aten.sigmoid_backward(z, z)]
        outputs = [[torch.view_as_real(result) for result in results], z.abs(), z.angle(), z == 2]
        outputs += [z.isreal()]
        return outputs

    for dtype in _FLOATS[1:]:
        yield Case(
            program, _pairs(torch.tensor([0.0, -0.0, 1e-6, 0.5, -0.75, 2, -3, 9], dtype=dtype))
        )


def primitives() -> Iterator[Case]:
    unary = _each(prims, "abs neg sign cbrt reciprocal round trunc exp2 erfc isfinite tanh frexp")
    binary = _each(
        prims, "add sub mul div pow remainder fmod atan2 hypot maximum fmin eq ne lt le gt ge"
    )
    integral = _each(
        prims, "div remainder gcd bitwise_and bitwise_or shift_left shift_right_arithmetic"
    )
    x, y = torch.tensor([-27.0, 0, 3.5, 8]), torch.tensor([2.0, 5, 3, 1])
    yield from static_and_dynamic(
        lambda a, b: (unary(a), binary(a, b), prims.where(a > b, a, b)), x, y
    )
    yield from static_and_dynamic(
        integral, x.long(), y.long(), other=(torch.arange(-3, 3), torch.arange(1, 7))
    )
