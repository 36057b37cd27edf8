"""Finding the outlines at a point without trying them all."""

from collections.abc import Iterable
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
        return [value for pose, outline, value in self._cells.get(self._cell(x, y), ()) if outline.covers(pose, x, y)]

    def _cell(self, x: float, y: float) -> tuple[int, int]:
        column, row = (x / self._area[0] + 0.5) * _CELLS_EACH_WAY, (y / self._area[1] + 0.5) * _CELLS_EACH_WAY
        return min(max(int(column), 0), _CELLS_EACH_WAY), min(max(int(row), 0), _CELLS_EACH_WAY)
