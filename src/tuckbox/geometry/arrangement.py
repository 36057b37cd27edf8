"""Computes the slots of arranged spaces from the order of their pieces. Slots are never stored or sent."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tuckbox.geometry.pose import Pose, Size

Arrangement = Literal["free", "stack", "row", "column", "grid", "fan", "scatter", "slot", "bag", "board"]
Align = Literal["centre", "start"]

SPREAD: tuple[Arrangement, ...] = ("row", "column", "grid", "fan")
"""Those in which one piece's slot depends on the others."""

_FAN_STEP = 3
_FAN_SPREAD = 16


class Pattern(NamedTuple):
    arrangement: Arrangement
    room: Size
    gap: float
    align: Align = "centre"
    columns: int | None = None
    """A grid's. The default is as many as fit."""


def slots(pattern: Pattern, sizes: Sequence[Size]) -> list[Pose]:
    """A slot for each piece, from the space's centre."""
    arrangement, (width, height), gap, align, _ = pattern
    if arrangement not in SPREAD or not sizes:
        return [Pose(0, 0)] * len(sizes)
    if arrangement == "grid":
        return _grid(pattern, sizes)
    if arrangement == "column":
        return [Pose(0, y) for y in _centres([size[1] for size in sizes], height, gap, align)]
    centres = _centres([size[0] for size in sizes], width, gap, align)
    if arrangement == "row" or len(sizes) < 2:
        return [Pose(x, 0) for x in centres]
    step, middle = min(_FAN_STEP, _FAN_SPREAD / (len(sizes) - 1)), (centres[0] + centres[-1]) / 2
    tilts = [(index - (len(sizes) - 1) / 2) * step for index in range(len(sizes))]
    return [
        Pose(x, (x - middle) * math.tan(math.radians(tilt)) / 2, tilt) for x, tilt in zip(centres, tilts, strict=True)
    ]


def slots_before(pattern: Pattern, sizes: Sequence[Size], x: float, y: float) -> int:
    """How many of the slots come before a point, in reading order."""
    placed = slots(pattern, sizes)
    if pattern.arrangement == "column":
        return sum(slot.y <= y for slot in placed)
    if pattern.arrangement != "grid" or not placed:
        return sum(slot.x <= x for slot in placed)
    line = min((slot.y for slot in placed), key=lambda centre: abs(centre - y))
    if y > placed[-1].y + max(size[1] for size in sizes) / 2:
        return len(placed)
    return sum(slot.y < line or (slot.y == line and slot.x <= x) for slot in placed)


def _grid(pattern: Pattern, sizes: Sequence[Size]) -> list[Pose]:
    """Equal cells in reading order from the top, so that an arrival at the end moves no other piece."""
    (width, height), gap = pattern.room, pattern.gap
    across, down = max(size[0] for size in sizes), max(size[1] for size in sizes)
    columns = min(pattern.columns or max(1, math.floor((width + gap) / max(across + gap, 1) + 1e-6)), 1000)
    rows = max(math.ceil(len(sizes) / columns), min(math.floor((height + gap) / max(down + gap, 1) + 1e-6), 1000))
    xs, ys = (
        _centres([across] * columns, width, gap, pattern.align),
        _centres([down] * rows, height, gap, pattern.align),
    )
    return [Pose(xs[index % columns], ys[index // columns]) for index in range(len(sizes))]


def _centres(lengths: Sequence[float], room: float, gap: float, align: Align) -> list[float]:
    """Tightened to fit, but never so far that the order would turn round."""
    if len(lengths) > 1:
        gap = max(min(gap, (room - sum(lengths)) / (len(lengths) - 1)), -min(lengths))
    taken = sum(lengths) + gap * (len(lengths) - 1)
    edge = -(taken if align == "centre" else max(room, taken)) / 2
    centres = []
    for length in lengths:
        centres.append(edge + length / 2)
        edge += length + gap
    return centres
