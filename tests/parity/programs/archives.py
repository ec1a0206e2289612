"""What the converter itself has to get right: aliasing, sizes, weights and higher-order nodes."""

import torch
import torch.nn.functional as F
from case import Case, static_and_dynamic
from torch import nn
from torch._higher_order_ops.map import map as map_slices
from torch._higher_order_ops.scan import scan


def _both(*programs, shape=(4, 6), other=(6, 8), dtype=torch.float32):
    for program in programs:
        inputs = [torch.randn(size, dtype=dtype) for size in (shape, other or shape)]
        yield from static_and_dynamic(program, inputs[0], other=inputs[1:])


def _writing(*views, **options):
    """For each view: a write through it, seen in the base and in views from before and after."""

    def program_for(view):
        def program(x):
            base = x + 1
            row, window = base[1], view(base)
            before = window * 1
            window.mul_(2).add_(3)
            return base, row, window, before, base.t()

        return program

    yield from _both(*map(program_for, views), **options)


def writes_through_selections():
    yield from _writing(
        lambda x: x[:, 1:3],
        lambda x: x[1::2, -1],
        lambda x: x[None, ..., :-2][0, 2],
        lambda x: x.diagonal(1),
        lambda x: x.narrow(1, 2, 3).t(),
        lambda x: x.split([1, x.shape[1] - 1], 1)[1],
        lambda x: x.chunk(2, 1)[1],
        lambda x: x.unfold(1, 2, 2),
        lambda x: x.as_strided((2, 2), (3, 1), 5),
        lambda x: x[1:].as_strided((2,), (2,)),
    )
    yield from _writing(
        lambda x: x.unbind(0)[2], lambda x: torch.einsum("ii->i", x[:, :4]), other=None
    )


def writes_through_rearrangements():
    yield from _writing(
        lambda x: x.view(-1)[3:9],
        lambda x: x.unsqueeze(0).permute(2, 0, 1)[1],
        lambda x: x.unflatten(1, (2, -1)).movedim(0, -1)[0],
        lambda x: x.detach().mT[0],
        lambda x: x.reshape(-1),
        lambda x: x.to(torch.float32),
        lambda x: x.type_as(x),
        lambda x: F.dropout(x, 0.5, training=False),
        lambda x: torch.atleast_3d(x),
        lambda x: torch.broadcast_tensors(x[0], x)[1],
    )


def writes_to_copies_stay_there():
    yield from _writing(
        lambda x: x.t().reshape(-1),
        lambda x: x[:, :3].flatten(),
        lambda x: x.t().contiguous(),
        lambda x: x[:, ::2].ravel(),
        lambda x: x.to(torch.float64),
        lambda x: x.to(torch.float32, copy=True),
        lambda x: x.clone(),
        lambda x: x[[0, 1]],
    )


def writes_through_complex_views():
    yield from _writing(
        lambda z: z.real,
        lambda z: z.imag[1:],
        lambda z: torch.view_as_real(z)[..., 1],
        lambda z: z[:, 1],
        lambda z: z.diagonal(),
        dtype=torch.complex64,
    )


def in_place_and_out_overloads():
    def chain(x):
        y = x.clone()
        y.relu_().pow_(2).clamp_(max=1.5).sub_(x, alpha=0.5).div_(0.1, rounding_mode="floor")
        y[0] = 7
        y[:, 1] += y[:, 2]
        y[y > 3] = -1
        return y

    def keeps_dtype(x):
        counts = (x * 10).to(torch.int32)
        counts += torch.ones_like(x, dtype=torch.int64)
        counts &= 6
        half = x.half()
        half *= x.double()
        half[0].copy_(counts[1])
        return counts, half

    def outputs(x):
        y = torch.zeros_like(x)
        torch.atan2(x[0], x[1], out=y[2])
        torch.add(x[0], x[1], alpha=2, out=y[1])
        return y

    def metadata(x):
        y = x * 2
        z = y.view(y.shape)
        z.t_().unsqueeze_(0)
        z[0, 0].zero_()
        return y, z

    def changes_its_input(x):
        x.add_(1)
        return x, x[0] * 2

    yield from _both(chain, keeps_dtype, outputs, metadata, changes_its_input)


def strides_follow_the_memory():
    yield from _both(
        lambda x: (x.t() + 1).as_strided((2, 3), (1, 2)),
        lambda x: x.t()[1:].as_strided((2, 2), (x.shape[1], 1)),
        lambda x: torch.as_strided_scatter(x[1:], x[0, :2], (2,), (3,), 7),
        lambda x: x.as_strided((x.shape[0] - 1, 2), (x.stride(0), x.stride(1)), 1),
    )
    yield Case(lambda x: x.as_strided((3, 2), (2, 1)), (torch.randn(3, 4).t(),))


def sizes_as_numbers():
    yield from _both(
        lambda x: x * x.shape[0] ** -0.5 + x.shape[1] / 4,
        lambda x: x.double() * (x.shape[0] / 3),
        lambda x: x.long() * (x.shape[0] / 4),
        lambda x: x[: x.shape[0] // 2 + 1, x.shape[1] % 3 :],
        lambda x: x.new_ones(torch.sym_max(x.shape[0], 5), torch.sym_int(x.shape[1] * 0.75)),
        lambda x: x * x.sum().item(),
        lambda x: x.new_zeros((x > 0).sum().item()),
        lambda x: x[x > 0].unsqueeze(0).expand(2, -1),
        lambda x: x[:1].squeeze(),
        lambda x: x * float("inf") + float("nan"),
        lambda x: x.long() + (2**62 + 1),
    )


def branches_and_loops():
    def branch(x):
        return torch.cond(
            x.sum() > 0, lambda y: (y.sin(), y[0] * 2), lambda y: (-y, y[1] + 1), (x,)
        )

    def branch_on_size(x):
        return torch.cond(x.shape[0] > 4, lambda: x * x.shape[0], lambda: x + 1, ())

    def loop(x):
        def step(i, total):
            return i + 1, torch.cond(i % 2 == 0, lambda: total + x, lambda: total * 2, ())

        return torch.while_loop(lambda i, _: i < 3, step, (torch.tensor(0), x.cos()))

    def running(x):
        return scan(lambda total, row: (total + row, total * row), torch.zeros_like(x[0]), x)

    def mapped(x):
        return map_slices(lambda row, first: row * first.sum(), x, x[0].clone())

    def complex_state(x):
        start = (torch.tensor(0), torch.complex(x, x + 1))
        return torch.while_loop(lambda i, _: i < 2, lambda i, z: (i + 1, z * z), start)

    yield from _both(branch, branch_on_size, loop, running, mapped, complex_state)


def gradient_modes_and_autocast():
    def without_gradients(x):
        y = x * 2
        with torch.no_grad():
            y[0] += 1
            z = y.exp()
        return y + z

    def autocast(x):
        with torch.autocast("cpu", dtype=torch.float16):
            y = (x @ x.t()).relu() + 1
            with torch.autocast("cpu", enabled=False):
                z = x @ x.t()
            return y, z, y + z, F.linear(y, z), F.mse_loss(y, y * 2)

    yield from _both(without_gradients, autocast)


class _Weights(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(6, 6), nn.Linear(6, 6)
        self.second.weight = self.first.weight
        storage = torch.randn(8, 12)
        self.whole = nn.Parameter(storage)
        self.rows = nn.Parameter(storage[2:8])
        self.gaps = nn.Parameter(storage[1:7, ::2])
        self.register_buffer("turned", torch.randn(3, 6).t(), persistent=False)
        self.register_buffer("rotation", torch.randn(6, dtype=torch.complex64))
        self.register_buffer("nothing", torch.zeros(0, 6))
        self.mask = torch.rand(6) > 0.5

    def forward(self, x):
        y = self.second(self.first(self.first(x)))
        products = y @ self.rows, y @ self.gaps, y @ self.turned
        return *products, self.whole, y * self.rotation, torch.cat([y, self.nothing]) * self.mask


def weights_that_share_or_skip_memory():
    yield Case(_Weights(), (torch.randn(4, 6),))


def outputs_that_repeat_or_pass_through():
    yield from _both(lambda x: (x, x, x + 1, torch.tensor([1.5])), lambda x: (x.sin(),) * 2)
