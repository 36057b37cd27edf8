"""Finds the outlines at a point without trying them all."""

from collections.abc import Iterable
from math import floor
from typing import Generic, TypeVar

from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Pose, Size, reach

T = TypeVar("T")

_CELLS_EACH_WAY = 16


class OutlineIndex(Generic[T]):
    """Turned outlines on an area centred at the origin."""

    def __init__(self, area: Size, outlines: Iterable[tuple[Pose, Outline, T]]) -> None:
        self._area = area
        self._cells: dict[tuple[int, int], list[tuple[Pose, Outline, T]]] = {}
        for pose, outline, value in outlines:
            across, down = reach(outline.extent, pose.rotation)
            left, top = self._cell(pose.x - across - 1, pose.y - down - 1)
            right, bottom = self._cell(pose.x + across + 1, pose.y + down + 1)
            for column in range(left, right + 1):
                for row in range(top, bottom + 1):
                    self._cells.setdefault((column, row), []).append((pose, outline, value))

    def covering(self, x: float, y: float) -> list[T]:
        near = self._cells.get(self._cell(x, y))
        return [value for pose, outline, value in near if outline.covers(pose, x, y)] if near else []

    def _cell(self, x: float, y: float) -> tuple[int, int]:
        return _band(x / self._area[0]), _band(y / self._area[1])


def _band(share: float) -> int:
    """For a share of the area's side, from its centre. All that is past an edge is in the band along it."""
    return 0 if share <= -0.5 else _CELLS_EACH_WAY if share >= 0.5 else floor((share + 0.5) * _CELLS_EACH_WAY)
