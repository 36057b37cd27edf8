"""A pose says where a thing is and which way it points."""

import math
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]

# Turning by a right angle leaves a point on an edge a hair's breadth to one side of it.
TOLERANCE = 1e-6


class Pose(NamedTuple):
    x: float
    y: float
    rotation: float = 0

    def to_table(self, inner: "Pose") -> "Pose":
        """A pose given from this one's centre and axes, as the table sees it."""
        x, y = turned(inner.x, inner.y, self.rotation)
        return Pose(self.x + x, self.y + y, self.rotation + inner.rotation)

    def to_local(self, outer: "Pose") -> "Pose":
        x, y = turned(outer.x - self.x, outer.y - self.y, -self.rotation)
        return Pose(x, y, outer.rotation - self.rotation)


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    if not degrees:
        return x, y
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


def covers(rectangle: Pose, size: Size, x: float, y: float) -> bool:
    """Whether a point is inside a turned rectangle, or on its edge."""
    across, down = turned(x - rectangle.x, y - rectangle.y, -rectangle.rotation)
    return abs(across) <= size[0] / 2 + TOLERANCE and abs(down) <= size[1] / 2 + TOLERANCE


def reach(size: Size, rotation: float) -> Size:
    """How far a turned rectangle extends from its centre, across and down."""
    cos, sin = turned(1, 0, rotation)
    return (abs(size[0] * cos) + abs(size[1] * sin)) / 2, (abs(size[0] * sin) + abs(size[1] * cos)) / 2
