"""What a file under programs/ is written with."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch


class Case(NamedTuple):
    """A function or module, its example inputs, and perhaps others of another size."""

    program: Callable[..., Any]
    inputs: Sequence[torch.Tensor]
    dynamic_shapes: Any = None
    other_inputs: Sequence[torch.Tensor] | None = None


def static_and_dynamic(
    program: Callable[..., Any],
    *inputs: torch.Tensor,
    other: Sequence[torch.Tensor] | None = None,
) -> Iterator[Case]:
    """The program with fixed sizes, and with every axis symbolic that can be."""
    yield Case(program, inputs)
    shapes = tuple({axis: torch.export.Dim.AUTO for axis in range(x.dim())} for x in inputs)
    yield Case(program, inputs, shapes, other)
