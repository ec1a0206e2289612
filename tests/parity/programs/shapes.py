"""Shape and indexing operators, in the overloads and on the inputs that OpInfo does not draw."""

import torch
import torch.nn.functional as F
from case import Case, static_and_dynamic
from torch.export import Dim

aten = torch.ops.aten
prims = torch.ops.prims

_INF = float("inf")
_NAN = float("nan")
_EXTREMES = [0.0, -0.0, 1.0, -2.5, 6e-8, 1e-40, 65504.0, 3e38, _INF, -_INF, 1 - 2**-24, 0.1]


def _counting(*shape):
    return torch.arange(float(torch.Size(shape).numel())).reshape(shape)


def _also_when_empty(program):
    """The program on a tensor of [n, 3, 3], where n is 0 statically or only in the second run."""
    yield Case(program, (_counting(0, 3, 3),))
    yield Case(program, (_counting(4, 3, 3),), ({0: Dim.DYNAMIC},), (_counting(0, 3, 3),))


def empty_rearrangements():
    yield from _also_when_empty(lambda x: (x.roll(5, 0), x.roll(-2), x.roll((1, 1), (-1, 0))))
    yield from _also_when_empty(lambda x: (x.flip(0, 2), x.rot90(), x.tril(), x.mT, x.flatten()))
    yield from _also_when_empty(lambda x: (x.repeat(2, 1, 2), x.repeat_interleave(2, 0)))
    yield from _also_when_empty(lambda x: (*x.split([1, 2], 1), *x.unbind(2), x.unfold(1, 2, 1)))
    yield from _also_when_empty(lambda x: (x.diagonal(1, 1, 2), x[:, 0].diag_embed(-1)))
    yield from _also_when_empty(lambda x: (x.unflatten(1, (-1, 1)), torch.cat([x, x], 1)))
    yield from _also_when_empty(lambda x: torch.block_diag(x[:, 0], x[:, 1].T, x[:, 2]))
    yield from _also_when_empty(lambda x: F.pixel_shuffle(x[:, None].repeat(1, 4, 1, 1), 2))


def empty_indexing():
    def scatters(x):
        index = x.long() % 3
        return (
            x.gather(1, index),
            x.scatter_add(2, index, x),
            x.scatter_reduce(1, index, x, "amax", include_self=False),
            x.index_fill(1, torch.tensor([2, 0]), 7),
            x.select_scatter(x[:, 0], 1, -1),
        )

    def masks(x):
        mask = x > 4
        return x[mask], x.nonzero(), x.masked_scatter(mask, -x), x.index_put((mask,), -x[mask])

    yield from _also_when_empty(scatters)
    yield from _also_when_empty(masks)


def symbolic_slices():
    def program(x, y):
        n = y.shape[0]
        return x[:, :n], x[:, -1], x[:, 1:], x[:, -n:], x[:, n::2], x.narrow(1, -n, 2)

    def writes(x, y):
        n = y.shape[0]
        x = x.clone()
        x[:, -n:] = y
        x[:, :n] += 1
        x[1:, ::2] = -1
        x[-1] *= 2
        return x

    other = (_counting(4, 9), _counting(5))
    yield from static_and_dynamic(program, _counting(2, 7), _counting(3), other=other)
    yield from static_and_dynamic(writes, _counting(5, 7), _counting(3), other=other)


def positions_from_a_range():
    """ONNX Runtime rewrites a Gather of a Range as a Slice, which means something else."""

    def program(x):
        n = x.shape[0]
        backward = torch.arange(n - 1, -1, -1)
        return x.index_select(0, backward), F.embedding(backward, x), x[torch.arange(-2, 2)]

    yield from static_and_dynamic(program, _counting(5, 2), other=(_counting(3, 4),))


def rolls_and_strides():
    def strided(x):
        return x.as_strided((x.shape[0] - 2, 2), (1, 1), 1), x.as_strided((), (), 2)

    yield from static_and_dynamic(strided, _counting(6), other=(_counting(9),))
    yield Case(lambda x: x.as_strided((513, 512), (1, 2)), (_counting(1600),))
    yield from static_and_dynamic(
        lambda x: (x.roll(2**40 + 1, -1), x.roll(x.shape[0] + 1, 1), x.roll(-7)),
        torch.randn(2, 5, dtype=torch.complex64),
        other=(torch.randn(6, 3, dtype=torch.complex64),),
    )


def writes_through_indices():
    def program(x, i, mask):
        return (
            aten.index_put(x, [i, None, i], x[0, :, 0], True),
            aten.index_put(x, [None, i[:, None], i], x[:, :1, :1], True),
            aten.index_put(x, [None, mask], x[0, 0]),
            aten.index_put(x, [mask], x[0, 0, 0], True),
            aten.index_put(x, [None, None, mask], x[:, :, :1]),
            aten._unsafe_index_put(x, [i[:2].int()], x[:1]),
            aten._unsafe_index(x, [i, None, i]),
        )

    mask = torch.tensor([True, False, True])
    yield from static_and_dynamic(program, _counting(3, 3, 3), torch.tensor([-1, 0, 2, 0]), mask)
    yield Case(
        lambda x, i, m: aten._unsafe_masked_index_put_accumulate(x, m, [i], x.new_ones(2, 3)),
        (_counting(0, 3), torch.tensor([5, -9]), torch.zeros(2, 1, dtype=torch.bool)),
    )


def scatters_of_extremes():
    def program(x, index, source):
        return [
            x.scatter_reduce(0, index, source, reduce, include_self=include_self)
            for reduce in ("sum", "prod", "mean", "amax", "amin")
            for include_self in (False, True)
        ]

    index = torch.tensor([0, 0, 1, 2, 2])
    floats = torch.tensor([1, _NAN, -_INF, _NAN]), torch.tensor([_NAN, 2, 3, _INF, 1])
    integers = torch.tensor([2**31, -7, 2**60, 5]), torch.tensor([1, 2**32, -4, 1, 3])
    for x, source in (floats, integers):
        yield Case(program, (x, index, source))
    yield Case(
        lambda x, i, v: (
            x.scatter(0, i, v, reduce="multiply"),
            x.scatter(0, i, 2j, reduce="add"),
            x.scatter(0, i, 1 - 1j),
            x.index_add(0, i, v, alpha=2 + 1j),
        ),
        (torch.randn(4, dtype=torch.complex64), index, torch.randn(5, dtype=torch.complex64)),
    )


def narrow_dtypes():
    def program(x, i):
        results = (
            x.triu(1),
            x.repeat(2, 2),
            x[:1].expand(3, 3),
            torch.block_diag(x, x),
            x.diag(),
            x.index_add(0, i, x),
            x.index_reduce(1, i, x, "amax"),
            x.masked_scatter(x > 3, x),
        )
        return [result.float() for result in results]

    for dtype in (torch.bfloat16, torch.int16, torch.int8):
        yield Case(
            lambda x, i, dtype=dtype: program(x.to(dtype), i),
            (_counting(3, 3), torch.tensor([1, 1, 0])),
        )


def views_as_another_dtype():
    def bits(x):
        return (
            x.view(torch.int32),
            x.view(torch.uint8),
            x.view(torch.int64),
            x.double().view(torch.int64),
            x.half().view(torch.int16),
            x.bfloat16().view(torch.int16),
        )

    def round_trips(x):
        return (
            x.view(torch.uint8).view(torch.float32).view(torch.int32),
            x.double().view(torch.int16).view(torch.float64).view(torch.int64),
            x.half().view(torch.int16).view(torch.float16),
            x.view(torch.complex64),
            x.view(torch.complex64).view(torch.int64),
        )

    yield Case(bits, (torch.tensor(_EXTREMES),))
    yield Case(round_trips, (torch.tensor(_EXTREMES),))
    yield from static_and_dynamic(
        lambda x: (x.view(torch.int8), x.view(torch.int64), x.view(torch.uint8).view(torch.int16)),
        torch.tensor([[-1, 2**31 - 1], [7, -(2**31)]], dtype=torch.int32),
    )


def real_beside_complex():
    yield Case(
        lambda x, z: (
            x.view_as(z),
            x[:1].expand_as(z[0]),
            *torch.broadcast_tensors(x[:3], z),
            *torch.atleast_3d(x, z),
            torch.cat([x, z[0]]),
        ),
        (_counting(6), torch.randn(2, 3, dtype=torch.complex64)),
    )


def aliases_and_prims():
    def aliases(x):
        return (
            x.swapaxes(0, 1),
            x.swapdims(0, -1),
            x.moveaxis(0, -1),
            x.adjoint(),
            torch.row_stack([x, x]),
            torch.concatenate([x, x], 1),
            aten._neg_view(x) + 0,
            aten.slice_copy(x, 1, 1),
            aten.select_copy(x, 0, -1),
            *aten.split_copy(x, 3, 1),
            *torch.where(x > 2),
            *x.tensor_split([1, -1, 2], 1),
        )

    def primitives(x):
        return (
            prims.broadcast_in_dim(x, [2, 5, 4], [0, 2]),
            prims.reshape(x, [8]),
            prims.squeeze(x[:1], [0]),
            prims.transpose(x, [1, 0]),
            prims.collapse(x, 0, 1),
            prims.split_dim(x, 1, 2),
            prims.rev(x, [1]),
        )

    yield Case(aliases, (_counting(2, 4),))
    yield Case(primitives, (_counting(2, 4),))


def gradients():
    def program(x, i):
        return (
            aten.slice_backward(x, [3, 5], 1, 1, 5, 2),
            aten.select_backward(x, [3, 4, 2], 1, -1),
            aten.diagonal_backward(x, [3, 3, 3], 1, 0, 2),
            aten.unfold_backward(x, [4], 0, 2, 1),
            aten.index_select_backward(x, [4, 2], 0, i),
            aten.embedding_dense_backward(x, i, 4, 0, True),
            aten.embedding_dense_backward(x, i, 4, -1, False),
        )

    yield Case(program, (_counting(3, 2), torch.tensor([3, 0, 3])))


def counts_from_data():
    def program(i):
        return (
            F.one_hot(i, 5),
            torch.repeat_interleave(i),
            torch.repeat_interleave(i.int(), output_size=6),
            (i * 2.0).repeat_interleave(i),
            torch.nonzero_static(i, size=5, fill_value=9),
        )

    other = (torch.tensor([2, 4, 0]),)
    yield from static_and_dynamic(program, torch.tensor([0, 3, 0, 1, 2]), other=other)


def embedding_bags():
    weight = torch.randn(6, 2)
    weight[1, 0] = weight[5, 1] = _NAN
    inputs = weight, torch.tensor([1, 2, 0, 5, 2, 3]), torch.tensor([0, 2, 2, 6])
    other = torch.randn(7, 3), torch.tensor([2, 2, 4]), torch.tensor([0, 1, 3])

    def program(weight, indices, offsets, mode):
        arguments = weight, indices, offsets, False, mode, False, None
        return (
            *aten._embedding_bag(*arguments, True, 2),
            *aten._embedding_bag_forward_only(*arguments, False, -1),
            aten.embedding_bag(*arguments, True)[0],
        )

    for mode in range(3):
        yield from static_and_dynamic(
            lambda w, i, o, mode=mode: program(w, i, o, mode), *inputs, other=other
        )
    yield Case(
        lambda w, i: aten.embedding_renorm(w, i, 0.5, 1.5), (torch.randn(6, 2), inputs[1][:5])
    )
