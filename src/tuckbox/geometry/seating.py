"""Places the seats around a table: the first at the bottom, the rest clockwise."""

import math

from tuckbox.geometry.pose import Pose, Size, covers, turned

_AREA_DEPTH = 130
_AREA_MARGIN = 10


def seat_frame(seat: int, seats: int) -> Pose:
    """Turns what is laid out for the first seat round to this one."""
    return Pose(0, 0, 360 * (seat - 1) / seats)


def seat_edge(seat: int, seats: int, table: Size) -> Pose:
    """The point on the table's edge where this seat is, facing the centre."""
    angle = seat_frame(seat, seats).rotation
    x, y = turned(0, 1, angle)
    distance = 1 / max(abs(x) / (table[0] / 2), abs(y) / (table[1] / 2))
    return Pose(x * distance, y * distance, angle)


def player_area(seats: int, table: Size) -> tuple[Pose, Size]:
    """The first seat's area: as far out as it can be while every seat's copy is on the table and clear of the rest."""
    depth = min(_AREA_DEPTH, min(table) / 5)
    if seats <= 2:
        return Pose(0, table[1] / 2 - _AREA_MARGIN - depth / 2), (table[0] * 0.6, depth)
    spread = min(1.0, math.tan(math.pi / seats)) * 0.96
    inner = min(table) / 2 - depth
    while inner > depth / 2 and not _corners_fit(seats, table, inner * spread, inner + depth + _AREA_MARGIN):
        inner *= 0.99
    return Pose(0, inner + depth / 2), (2 * inner * spread, depth)


def square_player_area(seats: int, table: Size) -> tuple[Pose, Size]:
    """Where seats are square to the sides, it is short enough to fit between the areas at the top and the bottom."""
    pose, (width, depth) = player_area(2, table)
    if seats > 2:
        width = min(min(table) - 2 * depth - 6 * _AREA_MARGIN, width * 4 / max(seats, 4)) / (1 if seats < 8 else 1.5)
    return pose, (max(width, depth), depth)


def _corners_fit(seats: int, table: Size, across: float, out: float) -> bool:
    angles = (seat_frame(seat, seats).rotation for seat in range(1, seats + 1))
    return all(covers(Pose(0, 0), table, *turned(x, out, angle)) for angle in angles for x in (-across, across))
