"""Works out the shape of a tile that covers several square cells. It is written as rows, such as `XX` and `X.`."""

from collections.abc import Sequence
from functools import lru_cache

from tuckbox.geometry.pose import Point, Size

COVERED, EMPTY = "X", "."

Footprint = tuple[str, ...]
_Corner = tuple[int, int]


def span_of(footprint: Sequence[str]) -> tuple[int, int]:
    """Columns and rows."""
    return max(map(len, footprint)), len(footprint)


def cells_of(footprint: Sequence[str], mirrored: bool = False) -> list[tuple[int, int]]:
    last = span_of(footprint)[0] - 1
    marks = ((column, row, mark) for row, line in enumerate(footprint) for column, mark in enumerate(line))
    return [(last - column if mirrored else column, row) for column, row, mark in marks if mark == COVERED]


def is_one_piece(footprint: Footprint) -> bool:
    """Whether one line goes all round it: it has no hole, and no part that is loose or hangs by a corner."""
    sides = _outer_sides(footprint, False)
    return bool(sides) and len(dict(sides)) == len(sides) == len(_round_from_the_top_left(sides))


@lru_cache(maxsize=1024)
def rim_of(footprint: Footprint, size: Size, mirrored: bool) -> tuple[Point, ...]:
    """Its corners, from the middle of the box around it."""
    (columns, rows), path = span_of(footprint), _round_from_the_top_left(_outer_sides(footprint, mirrored))
    around = zip((path[-1], *path), path, (*path[1:], path[0]), strict=False)
    corners = (here for before, here, after in around if before[0] != after[0] and before[1] != after[1])
    return tuple(((x / columns - 0.5) * size[0], (y / rows - 0.5) * size[1]) for x, y in corners)


def _outer_sides(footprint: Footprint, mirrored: bool) -> list[tuple[_Corner, _Corner]]:
    """Clockwise. A side that two cells share is there both ways round, and is left out."""
    squares = ([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] for x, y in cells_of(footprint, mirrored))
    sides = {(square[at - 1], square[at]) for square in squares for at in range(4)}
    return sorted(side for side in sides if side[::-1] not in sides)


def _round_from_the_top_left(sides: Sequence[tuple[_Corner, _Corner]]) -> list[_Corner]:
    onward, corner, path = dict(sides), sides[0][0], []
    while corner in onward:
        path.append(corner)
        corner = onward.pop(corner)
    return path
