"""Reductions, scans, sorts and searches, on what OpInfo's samples do not reach."""

import torch
from case import Case, static_and_dynamic
from torch.export import Dim

_aten = torch.ops.aten
_prims = torch.ops.prims
_INF = float("inf")
_NAN = float("nan")


def _special(dtype=torch.float32):
    """Rows with NaN in each place, infinities of both signs, and the dtype's largest number."""
    largest = torch.finfo(dtype).max
    rows = [
        [_NAN, 1, 2, -3, 0.5],
        [_INF, 3, _NAN, -_INF, _NAN],
        [2, 2, -1, 0, _NAN],
        [largest, _INF, -_INF, 1, -largest],
        [-_INF, -_INF, -1000, -_INF, -_INF],
        [_NAN] * 5,
        [1, 4, 4, 0, 1],
    ]
    return torch.tensor(rows, dtype=dtype)


def _on_special(program):
    for dtype in (torch.float32, torch.float64, torch.float16):
        yield Case(program, (_special(dtype),))


def _emptied(program, dtype, *shapes):
    """The program, exported for any matrix, then run on each of these shapes."""
    for shape in shapes:
        example = torch.randint(0, 5, (4, 6)).to(dtype)
        other = torch.randint(0, 5, shape).to(dtype)
        yield Case(program, (example,), ({0: Dim.AUTO, 1: Dim.AUTO},), (other,))


def extremes_of_special_numbers():
    def program(x):
        along = [(x.max(d), x.min(d), x.cummax(d), x.cummin(d)) for d in (0, 1)]
        return (
            along,
            x.amax(),
            x.argmin(),
            x.aminmax(dim=-1),
            x.all(1),
            x.any(1),
            x.count_nonzero(1),
        )

    yield from _on_special(program)


def orders_of_special_numbers():
    def program(x):
        orders = [
            x.sort(stable=True, dim=d, descending=down) for d in (0, 1) for down in (False, True)
        ]
        tops = x.topk(2)[0], x.topk(4, largest=False)[0], x.kthvalue(4)[0]
        # Which position a row of only NaNs gives is open.
        medians = x.median(1), x.nanmedian(1)[0], x[:5].nanmedian(1), x.median(), x.nanmedian()
        return orders, tops, medians

    yield from _on_special(program)


def sums_of_special_numbers():
    def program(x):
        x = torch.cat((x[:3], x[4:]))
        norms = [torch.linalg.vector_norm(x, p, 1) for p in (0, 1, 2, 3, -1, _INF, -_INF)]
        scans = x.cumsum(1), x.cumprod(1), x.logcumsumexp(1)
        return norms, scans, x.nansum(1), x.nanmean(1), x.logsumexp(1), x.var(1), x.renorm(2, 0, 1)

    yield from _on_special(program)


def quantiles():
    def program(x, q):
        ways = ("linear", "lower", "higher", "midpoint", "nearest")
        along = [
            f(x, q, 1, interpolation=way)
            for f in (torch.quantile, torch.nanquantile)
            for way in ways
        ]
        return along, x.nanquantile(q, keepdim=True), x.nanquantile(0.3, 0, keepdim=True)

    x = _special()[[0, 2, 5, 6]]
    yield from static_and_dynamic(program, x, torch.tensor([0, 0.125, 0.6, 1]))


def large_integers():
    def program(x):
        extremes = x.amax(1), x.amin((0, 1), True), x.max(), x.min(1), x.cummax(1)
        return extremes, x.sum(1), x.prod(0), x.cumsum(0), x.cumprod(1), x.sort(), x.median(1)

    for base in (0, 2**60):
        yield from static_and_dynamic(program, torch.randint(0, 2**32, (5, 17)) + base)


def long_half_sums():
    def program(x):
        return x.sum(0), x.mean(0), x.cumsum(0), x.var(0), (x * 100).norm(dim=0), x.logsumexp(0)

    return Case(program, (torch.rand(5000, 2).half() + 1,))


def product_with_an_early_zero():
    return Case(lambda x: x.cumprod(0), (torch.tensor([0.0] + [1e30] * 20),))


def empty_only_at_run_time():
    def sums(x):
        along = [
            (x.sum(d), x.prod(d), x.all(d), x.any(d), x.cumsum(d), x.cumprod(d)) for d in (0, -1)
        ]
        return along, x.cummax(1), x.cummin(0), x.diff(n=2), x.trace()

    def means(x):
        scans = x.logcumsumexp(1), torch.trapezoid(x), torch.cumulative_trapezoid(x)
        return scans, x.mean(-1), x.var(-1), x.logsumexp(-1), x.norm(dim=-1), x.median(), x.histc(3)

    def orders(x):
        return (
            x.sort(stable=True),
            x.sort(stable=True, dim=0),
            x.unique(return_inverse=True, return_counts=True),
        )

    def rows(x):
        return x.max(-1), x.argmin(-1), x.topk(2)[0], x.median(1), x.mode(1), x.kthvalue(2)[0]

    for dtype in (torch.float32, torch.int64):
        yield from _emptied(sums, dtype, (0, 3), (3, 0))
        yield from _emptied(orders, dtype, (0, 3), (3, 0))
        yield from _emptied(rows, dtype, (0, 3))
    yield from _emptied(means, torch.float32, (0, 3), (3, 0), (1, 1))
    yield from _emptied(lambda x: x.flatten().bincount(minlength=2), torch.int64, (0, 3))
    yield from _emptied(lambda x: x.unique(dim=0, return_counts=True), torch.int64, (0, 3))
    yield from _emptied(lambda x: (x.prod(1), x.cumprod(1)), torch.complex64, (0, 3), (3, 0))


def symbolic_k():
    def program(x):
        return x.topk(x.shape[1] // 2), x.kthvalue(x.shape[0]), x.sum_to_size(1, x.shape[1])

    yield from static_and_dynamic(program, torch.randn(3, 8), other=(torch.randn(5, 11),))


def other_norms():
    def program(x):
        return (
            _aten.norm.Scalar(x, 3),
            _aten.norm.ScalarOpt_dim(x, None, [0], True),
            _aten.frobenius_norm.dim(x, [0, -1]),
            _aten.linalg__powsum(x, 3, [1]),
            torch.dist(x, x[0], _INF),
        )

    def wider(x):
        return (
            _aten.norm.ScalarOpt_dtype(x, 1, dtype=torch.float64),
            _aten.norm.ScalarOpt_dim_dtype(x, 0.5, [1], False, dtype=torch.float64),
        )

    yield Case(program, (torch.randn(3, 4),))
    yield Case(program, (torch.randn(3, 4, dtype=torch.complex64),))
    yield Case(wider, (torch.randn(3, 4),))


def other_overloads():
    def program(x):
        primitives = [f(x, [1]) for f in (_prims.sum, _prims.prod, _prims.amax, _prims.amin)]
        truths = _aten._is_all_true(x > 0), _aten._is_any_true(x > 0), _aten.all.dims(x, [])
        others = _aten._aminmax(x), _aten._aminmax.dim(x, 0), torch.special.logsumexp(x, 0)
        return primitives, truths, others, _prims.var(x, [0], 0), x.var(0, correction=5)

    return Case(program, (torch.randn(3, 4),))


def requested_dtypes():
    def program(x):
        integers = (
            x.sum(dtype=torch.int32),
            x.cumprod(1, dtype=torch.int64),
            x.sum(0, dtype=torch.bool),
        )
        complexes = x.sum(0, dtype=torch.complex64), x.prod(1, dtype=torch.complex128)
        return integers, complexes, x.long().mean(1, dtype=torch.float64)

    return Case(program, (torch.randn(3, 4) * 3,))


def hashes():
    x = [0.0, -0.0, 5e-324, 2e-308, 2.0**-1022, 1 - 2.0**-53, 1.7976931348623157e308, -_INF, _NAN]
    return Case(lambda x: torch.hash_tensor(x, 1), (torch.tensor(x, dtype=torch.float64)[:, None],))


def gradients():
    def program(y, x):
        return (
            _aten.gradient.array(y, dim=[1], edge_order=2),
            _aten.gradient.scalararray(y, spacing=0.3, dim=[1, 0]),
            _aten.gradient.tensorarrayint(y, spacing=[x], dim=1, edge_order=2),
            torch.trapezoid(y.T, x, dim=0),
        )

    for dtype in (torch.float32, torch.complex64):
        yield Case(program, (torch.randn(3, 5, dtype=dtype), torch.rand(5).cumsum(0) + 1))


def segments():
    def program(x, offsets):
        ways = ("sum", "mean", "prod", "max", "min")
        return [torch.segment_reduce(x, way, offsets=offsets) for way in ways]

    yield from static_and_dynamic(
        program, _special()[[5, 6, 0, 2, 6, 6, 5]], torch.tensor([1, 3, 3, 6])
    )


def searches():
    def program(x, members):
        edges = members.nan_to_num().sort()[0]
        found = torch.isin(x, members), torch.isin(x, 2, invert=True), torch.isin(3, members)
        places = torch.bucketize(x, edges, right=True), torch.bucketize(2.5, edges)
        return found, places, torch.searchsorted(members.sort()[0], x)

    for count in (4, 300):
        members = torch.cat((torch.randint(0, 4, (count,)), torch.tensor([_INF, _NAN])))
        yield from static_and_dynamic(program, _special(), members)


def distinct_elements():
    def program(x):
        both = {"return_inverse": True, "return_counts": True}
        slices = x.nan_to_num().unique(dim=0, **both), x.unique_consecutive(dim=1, **both)
        return (
            x[0].unique(**both),
            x.unique_consecutive(**both),
            _aten._unique(x[2], True, True),
            slices,
        )

    yield from static_and_dynamic(program, _special()[[0, 6, 2, 6, 6, 5, 3]])


def histograms():
    def program(x, weight):
        return (
            torch.histogram(x, 4, range=(-1.0, 1.0)),
            torch.histogramdd(x, [2, 3], range=[-1.0, 1.0, 0.0, 0.0], weight=weight, density=True),
            _aten._histogramdd_bin_edges(x, [2, 3]),
            torch.histc(x * 0, 4),
        )

    yield Case(program, (torch.randn(40, 2), torch.rand(40)))
    yield Case(lambda x: torch.histc(x, 100, -10, 10), (torch.randn(500).half() * 5,))
    yield Case(lambda x: torch.histc(x, 10, 0, 1), (torch.arange(-2, 23) / 20,))
