"""torchvision's operators, against references that go element by element."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import torch
from case import Case, static_and_dynamic
from torch import Tensor

_FLOATS = (torch.float32, torch.float64)


def _bilinear(planes: Tensor, y: float, x: float) -> Tensor:
    """Of planes that are zero outside."""
    total = planes.new_zeros(planes.shape[0])
    for i, j in itertools.product(range(planes.shape[1]), range(planes.shape[2])):
        if abs(y - i) < 1 and abs(x - j) < 1:
            total += planes[:, i, j] * (1 - abs(y - i)) * (1 - abs(x - j))
    return total


@torch.library.custom_op("torchvision::nms", mutates_args=())
def _nms(dets: Tensor, scores: Tensor, iou_threshold: float) -> Tensor:
    def overlap(a: Tensor, b: Tensor) -> float:
        shared = (a[2:].minimum(b[2:]) - a[:2].maximum(b[:2])).clamp(min=0).prod()
        return float(shared / ((a[2:] - a[:2]).prod() + (b[2:] - b[:2]).prod() - shared))

    kept: list[int] = []
    for i in scores.argsort(descending=True, stable=True).tolist():
        if not any(overlap(dets[i], dets[j]) > iou_threshold for j in kept):
            kept.append(i)
    return torch.tensor(kept, dtype=torch.int64)


@torch.library.custom_op("torchvision::roi_align", mutates_args=())
def _roi_align(
    input: Tensor,
    rois: Tensor,
    spatial_scale: float,
    pooled_height: int,
    pooled_width: int,
    sampling_ratio: int,
    aligned: bool,
) -> Tensor:
    def samples(low: float, high: float, index: int, bins: int, size: int) -> list[float]:
        length = (high - low if aligned else max(high - low, 1)) / bins
        count = sampling_ratio if sampling_ratio > 0 else math.ceil(length)
        places = (low - aligned / 2 + (index + (k + 0.5) / count) * length for k in range(count))
        return [min(max(p, 0), size - 1) if -1 <= p <= size else math.inf for p in places]

    result = input.new_zeros(len(rois), input.shape[1], pooled_height, pooled_width)
    for r, i, j in itertools.product(range(len(rois)), range(pooled_height), range(pooled_width)):
        x1, y1, x2, y2 = (rois[r, 1:] * spatial_scale).tolist()
        ys = samples(y1, y2, i, pooled_height, input.shape[2])
        xs = samples(x1, x2, j, pooled_width, input.shape[3])
        for y, x in itertools.product(ys, xs):
            result[r, :, i, j] += _bilinear(input[int(rois[r, 0])], y, x) / (len(ys) * len(xs))
    return result


@torch.library.custom_op("torchvision::roi_pool", mutates_args=())
def _roi_pool(
    input: Tensor, rois: Tensor, spatial_scale: float, pooled_height: int, pooled_width: int
) -> tuple[Tensor, Tensor]:
    def span(first: Tensor, last: Tensor, index: int, bins: int, size: int) -> range:
        length = (last - first + 1).clamp(min=1) / bins
        start, end = (index * length).floor() + first, ((index + 1) * length).ceil() + first
        return range(max(int(start), 0), min(int(end), size))

    result = input.new_zeros(len(rois), input.shape[1], pooled_height, pooled_width)
    places = torch.full(result.shape, -1, dtype=torch.int32)
    for r, c, i, j in itertools.product(*map(range, result.shape)):
        box = rois[r, 1:] * spatial_scale
        x1, y1, x2, y2 = (box + box.sign() / 2).trunc()
        ys = span(y1, y2, i, pooled_height, input.shape[2])
        xs = span(x1, x2, j, pooled_width, input.shape[3])
        for y, x in itertools.product(ys, xs):
            element = input[int(rois[r, 0]), c, y, x]
            if places[r, c, i, j] < 0 or element > result[r, c, i, j]:
                result[r, c, i, j], places[r, c, i, j] = element, y * input.shape[3] + x
    return result, places


@torch.library.custom_op("torchvision::deform_conv2d", mutates_args=())
def _deform_conv2d(
    input: Tensor,
    weight: Tensor,
    offset: Tensor,
    mask: Tensor,
    bias: Tensor,
    stride_h: int,
    stride_w: int,
    pad_h: int,
    pad_w: int,
    dilation_h: int,
    dilation_w: int,
    groups: int,
    offset_groups: int,
    use_mask: bool,
) -> Tensor:
    result = input.new_empty(len(input), len(weight), *offset.shape[2:])
    kernel = weight.shape[2:]
    for n, i, j in itertools.product(range(len(input)), *map(range, offset.shape[2:])):
        patch = input.new_empty(offset_groups, input.shape[1] // offset_groups, *kernel)
        taps = itertools.product(range(offset_groups), *map(range, kernel))
        for tap, (g, a, b) in enumerate(taps):
            y = i * stride_h - pad_h + a * dilation_h + float(offset[n, 2 * tap, i, j])
            x = j * stride_w - pad_w + b * dilation_w + float(offset[n, 2 * tap + 1, i, j])
            sample = _bilinear(input[n].chunk(offset_groups)[g], y, x)
            patch[g, :, a, b] = sample * mask[n, tap, i, j] if use_mask else sample
        result[n, :, i, j] = torch.conv2d(patch.flatten(0, 1), weight, bias, groups=groups)[:, 0, 0]
    return result


def _pooled(x: Tensor, rois: Tensor, _: float, height: int, width: int, *__: Any) -> Tensor:
    return x.new_empty(rois.shape[0], x.shape[1], height, width)


_nms.register_fake(
    lambda dets, *_: dets.new_empty(torch.library.get_ctx().new_dynamic_size(), dtype=torch.int64)
)
_roi_align.register_fake(_pooled)
_roi_pool.register_fake(lambda *arguments: (_pooled(*arguments), _pooled(*arguments).int()))
_deform_conv2d.register_fake(
    lambda x, weight, offset, *_: x.new_empty(x.shape[0], weight.shape[0], *offset.shape[2:])
)


def _boxes(count: int, dtype: torch.dtype) -> Tensor:
    """Some reach outside an image of 16 by 18."""
    corners = torch.rand(count, 2, dtype=dtype) * 20 - 4
    return torch.cat([corners, corners + torch.rand(count, 2, dtype=dtype) * 14], 1)


def suppression() -> Iterator[Case]:
    def program(boxes: Tensor, scores: Tensor) -> Any:
        return [_nms(boxes, scores, threshold) for threshold in (0.0, 0.3, 1.0)]

    for dtype in _FLOATS:
        boxes = _boxes(30, dtype)
        boxes[3] = boxes[4].roll(2)
        scores = torch.randint(-4, 4, (30,)).to(dtype)
        yield from static_and_dynamic(program, boxes, scores, other=(boxes[:0], scores[:0]))


def regions() -> Iterator[Case]:
    def program(x: Tensor, rois: Tensor) -> Any:
        settings = ((-1, False), (-1, True), (2, True))
        aligned = [_roi_align(x, rois, 0.3, 2, 3, *setting) for setting in settings]
        return aligned, _roi_pool(x, rois, 0.5, 2, 3)

    for dtype in _FLOATS:
        x = torch.randn(2, 3, 8, 9, dtype=dtype)
        rois = torch.cat([torch.randint(2, (7, 1)), _boxes(7, dtype)], 1)
        rois[0, 1:] = torch.tensor([-1, 1, 5, 9])
        yield from static_and_dynamic(program, x, rois, other=(x, rois[:0]))


def deformable_convolutions() -> Iterator[Case]:
    def program(*tensors: Tensor) -> Any:
        return [_deform_conv2d(*tensors, 2, 1, 1, 0, 1, 2, 2, 3, mask) for mask in (False, True)]

    shapes = ((2, 6, 5, 7), (4, 3, 2, 3), (2, 36, 3, 3), (2, 18, 3, 3), (4,))
    for dtype in _FLOATS:
        yield from static_and_dynamic(program, *(torch.randn(s, dtype=dtype) for s in shapes))
