"""Sequences of operators that we, or ONNX Runtime's optimizer after us, rewrite."""

import torch
from case import static_and_dynamic
from torch.nn import functional as F


def rms_normalization():
    for dtype in (torch.float32, torch.float16):
        for shape in ((8,), (1,), (3, 8)):
            weight = torch.randn(shape).to(dtype)

            def normalize(x, weight=weight):
                wide = x.float()
                unit = wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + 0.5)
                return weight * unit.to(x.dtype)

            yield from static_and_dynamic(normalize, torch.randn(2, 3, 8).to(dtype))


def padding_between_transposes():
    def program(x):
        return F.pad(x.permute(0, 2, 3, 1), (1, 2, 0, 3)).permute(0, 3, 1, 2) * 2

    yield from static_and_dynamic(program, torch.randn(2, 3, 4, 5))


def padding_before_windows():
    weight = torch.randn(4, 3, 3, 3)
    for amounts in ((0, 1, 2, 0), (1, 1), (2, -1, 1, 1)):

        def program(x, amounts=amounts):
            return (
                F.conv2d(F.pad(x, amounts), weight, stride=2, padding=1),
                F.max_pool2d(F.pad(-x.abs(), amounts), 3),
                F.avg_pool2d(F.pad(x + 1, amounts), 3, padding=1, count_include_pad=False),
            )

        yield from static_and_dynamic(program, torch.randn(2, 3, 7, 8))
