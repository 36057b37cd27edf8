"""Defines outlines for `Rect.polygon`, measured from the centre, with the edges at -1 and 1."""

import math
from collections.abc import Iterable

from tuckbox.faces.model.rect import Rect
from tuckbox.geometry.outline import Outline, corners
from tuckbox.geometry.pose import Point


def on_circle(degrees: float, radius: float = 1) -> Point:
    """Clockwise from the top."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def regular(sides: int, radius: float = 1) -> list[Point]:
    return [on_circle(360 * corner / sides, radius) for corner in range(sides)]


def star(points: int) -> list[Point]:
    return [on_circle(180 * corner / points, 0.48 if corner % 2 else 1) for corner in range(2 * points)]


def hexagon(rect: Rect) -> list[Point]:
    """The one that the table uses for a piece of these proportions."""
    width, height = rect.width, rect.height
    return [(2 * x / width, 2 * y / height) for x, y in corners(Outline("hexagon", (width, height)))]


def crescent(start: float, end: float, thickness: float) -> list[Point]:
    """A sliver along the inside of the circle, such as a gleam of light, thickest in its middle."""
    shares = [step / 8 for step in range(9)]
    outer = [on_circle(start + (end - start) * share) for share in shares]
    inner = [on_circle(start + (end - start) * share, 1 - thickness * math.sin(math.pi * share)) for share in shares]
    return [*outer, *inner[-2:0:-1]]


def mirrored(right_half: Iterable[Point]) -> list[Point]:
    points = list(right_half)
    return [*points, *((-x, y) for x, y in reversed(points) if x)]
