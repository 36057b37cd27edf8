"""Gives the outline of each shape that a region can have, and the room for text in it."""

from typing import assert_never

from tuckbox.faces.model.display import Box, Oval, Polygon
from tuckbox.faces.model.figures import hexagon, mirrored, on_circle, star
from tuckbox.faces.model.rect import Rect
from tuckbox.game.schema.regions import Region
from tuckbox.geometry.pose import Point

_SHIELD = mirrored(
    [
        (0, -1),
        (0.5, -0.86),
        (1, -0.82),
        *((x, 1.05 * y - 0.05) for x, y in map(on_circle, range(90, 150, 10))),
        (0.28, 0.88),
        (0, 1),
    ]
)
_ROOM = {
    "ellipse": (0.06, 0.06, 0.88, 0.88),
    "hexagon": (0.06, 0.06, 0.88, 0.88),
    "diamond": (0.18, 0.18, 0.64, 0.64),
    "triangle": (0.22, 0.36, 0.56, 0.62),
    "star": (0.24, 0.27, 0.52, 0.56),
    "shield": (0.06, 0.06, 0.88, 0.76),
}


def outline_of(region: Region, rect: Rect, color: str, stroke: float = 0) -> Box | Oval | Polygon:
    """A stroke lies just inside `rect`."""
    rect = rect.inset(stroke / 2, stroke / 2)
    points: list[Point]
    match region.shape:
        case "rectangle":
            return rect.box(color, min(max(100 * region.radius - stroke / 2, 0), rect.short_side / 2), stroke)
        case "ellipse":
            return rect.oval(color, stroke)
        case "hexagon":
            points = hexagon(rect._replace(width=rect.width or 1, height=rect.height or 1))
        case "diamond":
            points = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        case "triangle":
            points = [(0, -1), (1, 1), (-1, 1)]
        case "star":
            points = [(x / 0.951, (y + 0.0955) / 0.9045) for x, y in star(5)]
        case "shield":
            points = _SHIELD
        case "banner":
            notch = 1 - 2 * _notch(rect) / (rect.width or 1)
            points = [(-1, -1), (1, -1), (notch, 0), (1, 1), (-1, 1), (-notch, 0)]
        case _:
            assert_never(region.shape)
    return rect.polygon(points, color, stroke)


def room_in(region: Region, rect: Rect) -> Rect:
    if region.shape == "banner":
        return rect.inset(_notch(rect), 0)
    return rect.part(*_ROOM[region.shape]) if region.shape in _ROOM else rect


def _notch(rect: Rect) -> float:
    return min(rect.height * 0.35, rect.width / 4)
