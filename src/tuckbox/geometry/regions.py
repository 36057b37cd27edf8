"""Tests how outlines overlap or contain each other. Only loading and editing need it, so shapely loads on demand."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from tuckbox.geometry.outline import Outline, corners
from tuckbox.geometry.pose import Point, Pose, reach
from tuckbox.geometry.units import tidy

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

GAP = 2
"""Between spaces that lie side by side."""

Relation = Literal["apart", "near", "overlaps", "inside", "around"]

# Positions are kept to a hundredth of a millimetre, and touching an edge from within is allowed.
_SLACK = 0.03
_POINTS_ROUND_AN_ELLIPSE = 256


class Area(NamedTuple):
    pose: Pose
    outline: Outline


def relation(one: Area, other: Area) -> Relation:
    """Of the first to the second. Two that coincide overlap, and a point space is its point alone."""
    (left, top, right, bottom), box = _box(one), _box(other)
    if left > box[2] or box[0] > right or top > box[3] or box[1] > bottom:
        return "apart"
    first, second = _figure(one), _figure(other)
    distance = first.distance(second)
    if distance > 0:
        return "apart" if distance >= GAP - _SLACK else "near"
    inside, around = _covers(second, first), _covers(first, second)
    if inside != around:
        return "inside" if inside else "around"
    return "overlaps" if inside or first.buffer(-_SLACK).intersects(second) else "near"


def lies_within(inner: Area, outer: Area) -> bool:
    return _covers(_figure(outer), _figure(inner))


def neighbours(regions: Sequence[Area]) -> Iterator[tuple[int, int]]:
    """The indexes of each pair that may not be apart, the lower first."""
    boxes = sorted((_box(region), index) for index, region in enumerate(regions))
    for place, (box, index) in enumerate(boxes):
        for later in range(place + 1, len(boxes)):
            other_box, other = boxes[later]
            if other_box[0] > box[2]:
                break
            if other_box[1] <= box[3] and box[1] <= other_box[3]:
                yield min(index, other), max(index, other)


def crosses_itself(points: Sequence[Point]) -> bool:
    """Also when the points enclose nothing."""
    from shapely import Polygon

    return len(set(points)) < 3 or not Polygon(points).is_valid


@lru_cache(maxsize=256)
def heart(outline: Outline) -> Point:
    """Where a piece is centred: the middle of the box, unless that is cut away or close to being so."""
    if outline.shape != "polygon":
        return 0, 0
    import shapely
    from shapely.ops import polylabel

    figure, middle = shapely.Polygon(outline.points), shapely.Point(outline.middle)
    deepest = polylabel(figure, max(outline.size) / 500)
    roomy = figure.contains(middle) and 2 * figure.exterior.distance(middle) >= figure.exterior.distance(deepest)
    best = middle if roomy else deepest
    return tidy(best.x), tidy(best.y)


def _covers(outer: "BaseGeometry", inner: "BaseGeometry") -> bool:
    return bool(outer.buffer(_SLACK).covers(inner))


def _box(region: Area) -> tuple[float, float, float, float]:
    """Left, top, right and bottom, with half the gap all round."""
    pose, outline = region
    across, down = (length + GAP / 2 for length in reach(outline.extent, pose.rotation))
    return pose.x - across, pose.y - down, pose.x + across, pose.y + down


def _figure(region: Area) -> "BaseGeometry":
    import shapely

    pose, outline = region
    if outline.shape == "point":
        return shapely.Point(pose.x, pose.y)
    cos, sin = math.cos(math.radians(pose.rotation)), math.sin(math.radians(pose.rotation))
    points = corners(outline, _POINTS_ROUND_AN_ELLIPSE)
    return shapely.Polygon([(pose.x + x * cos - y * sin, pose.y + x * sin + y * cos) for x, y in points])
