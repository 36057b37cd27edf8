"""Finds a place for a piece in a scatter space: the first clear one on a spiral out from where it was dropped."""

import math
from collections.abc import Iterable

from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Point, Pose, Size, turned
from tuckbox.geometry.units import tidy

_GOLDEN_ANGLE = 137.5
_TRIES = 150
_CLEARANCE = 0.8
"""Between centres, as a part of the arrival's short side. It halves while the space is too crowded for it."""
_LEAST_CLEARANCE = 0.02


class Scatter:
    def __init__(self, pose: Pose, outline: Outline, heart: Point, taken: Iterable[Point]) -> None:
        self._pose, self._outline, self._heart = pose, outline, heart
        self._taken = list(taken)
        self._cells: dict[float, dict[tuple[float, float], list[Point]]] = {}

    def take(self, point: Point, size: Size) -> Point:
        if not self._outline.covers(self._pose, *point):
            point = self._heart
        clearance, found = min(size) * _CLEARANCE, None
        while found is None and clearance >= _LEAST_CLEARANCE:
            found = self._clear_place(point, clearance)
            clearance /= 2
        found = found or point
        self._taken.append(found)
        for clearance, cells in self._cells.items():
            cells.setdefault((found[0] // clearance, found[1] // clearance), []).append(found)
        return found

    def _clear_place(self, point: Point, clearance: float) -> Point | None:
        if clearance not in self._cells:
            self._cells[clearance] = {}
            for x, y in self._taken:
                self._cells[clearance].setdefault((x // clearance, y // clearance), []).append((x, y))
        cells = self._cells[clearance]
        for step in range(_TRIES):
            # Each arrival's spiral starts at another angle, or a heap dropped on one point would run out of places.
            dx, dy = turned(clearance * math.sqrt(step) * 0.7, 0, step * _GOLDEN_ANGLE + len(self._taken) * 47)
            x, y = tidy(point[0] + dx), tidy(point[1] + dy)
            around = (
                other
                for column in (-1, 0, 1)
                for row in (-1, 0, 1)
                for other in cells.get((x // clearance + column, y // clearance + row), ())
            )
            if all(math.dist((x, y), other) >= clearance for other in around) and self._outline.covers(
                self._pose, x, y
            ):
                return x, y
        return None
