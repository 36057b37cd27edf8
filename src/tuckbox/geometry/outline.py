"""Defines the outlines of spaces and pieces, about their own origin. The browser repeats this arithmetic."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from tuckbox.geometry.pose import TOLERANCE, Point, Pose, Size, turned

Shape = Literal["point", "rectangle", "ellipse", "hexagon", "polygon"]

_POINTS_ROUND_AN_ELLIPSE = 16
# Positions are kept to a hundredth of a millimetre, so a piece flush with an edge can be carried a hair past it.
_RESTING_SLACK = 0.05


class Outline(NamedTuple):
    shape: Shape
    size: Size
    """Of the box around it. For a point, twice its reach."""
    points: tuple[Point, ...] = ()
    """A polygon's."""

    def contains(self, x: float, y: float, slack: float = TOLERANCE) -> bool:
        """The edge counts as inside."""
        across, down = self.size[0] / 2 + slack, self.size[1] / 2 + slack
        if self.shape == "rectangle":
            return abs(x) <= across and abs(y) <= down
        if self.shape in ("ellipse", "point"):
            return (x / across) ** 2 + (y / down) ** 2 <= 1
        return _in_polygon(corners(self), x, y, slack)

    def covers(self, pose: Pose, x: float, y: float, slack: float = TOLERANCE) -> bool:
        """Whether it contains a point of the table, when it lies at this pose."""
        return self.contains(*turned(x - pose.x, y - pose.y, -pose.rotation), slack)

    @property
    def middle(self) -> Point:
        """Of its box. Only a polygon's can differ from the origin."""
        if not self.points:
            return 0, 0
        xs, ys = zip(*self.points, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    @property
    def extent(self) -> Size:
        """A box around it that is centred on the origin."""
        x, y = self.middle
        return self.size[0] + 2 * abs(x), self.size[1] + 2 * abs(y)

    @property
    def area(self) -> float:
        if self.shape == "rectangle":
            return self.size[0] * self.size[1]
        points = corners(self)
        edges = zip(points, (*points[1:], points[0]), strict=True)
        return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges)) / 2

    def is_smaller_than(self, other: "Outline") -> bool:
        """In both directions, whichever way the two are turned."""
        return min(self.size) < min(other.size) and max(self.size) < max(other.size)


def polygon(points: tuple[Point, ...]) -> Outline:
    xs, ys = zip(*points, strict=True)
    return Outline("polygon", (max(xs) - min(xs), max(ys) - min(ys)), points)


@lru_cache(maxsize=1024)
def corners(outline: Outline, round_with: int = _POINTS_ROUND_AN_ELLIPSE) -> tuple[Point, ...]:
    """A hexagon fills its box, with its points at the ends of the longer side."""
    across, down = outline.size[0] / 2, outline.size[1] / 2
    match outline.shape:
        case "polygon":
            return outline.points
        case "rectangle":
            unit: list[Point] = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        case "hexagon":
            unit = [(-1, 0), (-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1)]
            unit = unit if across >= down else [(y, x) for x, y in unit]
        case _:
            unit = [turned(1, 0, 360 * step / round_with) for step in range(round_with)]
    return tuple((x * across, y * down) for x, y in unit)


def lies_on(pose: Pose, outline: Outline, base_pose: Pose, base: Outline) -> bool:
    """Whether one piece is smaller than another and fully inside it. Corners decide, but for a tile's notch."""
    if not outline.is_smaller_than(base):
        return False
    local = base_pose.to_local(pose)
    if base.points and (outline.points or not base.contains(local.x, local.y)):
        return False
    turned_corners = (turned(x, y, local.rotation) for x, y in corners(outline))
    return all(base.contains(local.x + x, local.y + y, _RESTING_SLACK) for x, y in turned_corners)


def distance_outside(points: tuple[Point, ...], x: float, y: float) -> float:
    """From a polygon. Inside it, 0."""
    if _in_polygon(points, x, y, 0):
        return 0
    return min(_from_the_side(*side, x, y) for side in zip(points, (*points[1:], points[0]), strict=True))


def _from_the_side(start: Point, end: Point, x: float, y: float) -> float:
    (x1, y1), dx, dy = start, end[0] - start[0], end[1] - start[1]
    along = min(max(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return math.hypot(x1 + along * dx - x, y1 + along * dy - y)


def _in_polygon(points: tuple[Point, ...], x: float, y: float, slack: float) -> bool:
    inside = False
    for (x1, y1), (x2, y2) in zip(points, (*points[1:], points[0]), strict=True):
        if _from_the_side((x1, y1), (x2, y2), x, y) <= slack:
            return True
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside
