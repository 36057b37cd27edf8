"""Lays out the spots of a track, from the board's centre. The Studio repeats this arithmetic."""

import math
from bisect import bisect_right
from itertools import accumulate, pairwise

from msgspec import Struct

from tuckbox.geometry.pose import Point, Size


class Track(Struct, array_like=True, frozen=True):
    length: int
    loop: bool = False
    columns: int | None = None
    rows: int | None = None
    points: tuple[Point, ...] = ()

    def centres(self, box: Size) -> list[Point]:
        if self.points:
            return list(self.points) if len(self.points) == self.length else self._spread_along_its_points()
        cells = self._cells()
        across, down = (max(cell[axis] for cell in cells) / 2 for axis in (0, 1))
        return [((column - across) * box[0], (row - down) * box[1]) for column, row in cells]

    def reached(self, position: int) -> int:
        """A loop goes round, and any other track stops at its ends."""
        return position % self.length if self.loop else max(0, min(position, self.length - 1))

    def _cells(self) -> list[tuple[int, int]]:
        if self.columns and self.rows:
            return rim(self.columns, self.rows)[: self.length]
        if self.loop and not self.columns:
            both = max(4, math.ceil(self.length / 2) + 2)
            rows = max(2, both * 2 // 5)
            return rim(both - rows, rows)[: self.length]
        columns = self.columns or self.length
        places = (divmod(number, columns) for number in range(self.length))
        return [(columns - 1 - along if row % 2 else along, row) for row, along in places]

    def _spread_along_its_points(self) -> list[Point]:
        legs = list(pairwise((*self.points, *self.points[: self.loop])))
        starts = [0, *accumulate(math.dist(*leg) for leg in legs)]
        stride, centres = starts[-1] / (self.length - (not self.loop)), []
        for number in range(self.length):
            leg = min(bisect_right(starts, number * stride), len(legs)) - 1
            (x1, y1), (x2, y2) = legs[leg]
            part = (number * stride - starts[leg]) / (starts[leg + 1] - starts[leg] or 1)
            centres.append((x1 + part * (x2 - x1), y1 + part * (y2 - y1)))
        return centres


def rim(columns: int, rows: int) -> list[tuple[int, int]]:
    """The cells round the edge of a rectangle, clockwise from its top left."""
    right, bottom = columns - 1, rows - 1
    return [
        *((column, 0) for column in range(right)),
        *((right, row) for row in range(bottom)),
        *((right - column, bottom) for column in range(right)),
        *((0, bottom - row) for row in range(bottom)),
    ]
