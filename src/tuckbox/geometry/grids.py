"""Computes a board's cells, nodes and edges, from its centre. The browser repeats this arithmetic."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from tuckbox.geometry.outline import Outline, distance_outside, polygon
from tuckbox.geometry.pose import Point, Size
from tuckbox.geometry.tracks import Track

GridType = Literal["square", "hex", "graph", "track", "map"]
SpotKind = Literal["cells", "nodes", "edges"]
Snap = Literal[SpotKind, "none"]
Cell = tuple[int, int]
Within = Callable[[float, float], bool]
"""Whether a point of an open lattice can take a piece."""

JOINT = "|"
"""Between the names of the cells that meet at a node or an edge."""
HEX_RATIO = math.sqrt(3) / 2

_CELL_NAME = re.compile(r"\s*(-?[0-9]{1,6})\s*,\s*(-?[0-9]{1,6})\s*")
_NEIGHBOURS: dict[str, tuple[Cell, ...]] = {
    "square": ((1, 0), (0, 1), (-1, 0), (0, -1)),
    "hex": ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)),
}


class Spot(NamedTuple):
    name: str
    kind: SpotKind
    x: float
    y: float
    angle: float = 0
    """Along an edge, from 0 to under 180."""


class Grid(Struct, array_like=True, frozen=True, dict=True):
    type: GridType
    box: Size
    """Around one cell. A hexagon has its points at the ends of the longer side."""
    origin: Point = (0, 0)
    """The centre of the cell `0,0`."""
    cells: tuple[Cell, ...] = ()
    """In reading order. None at all is an open lattice, or a board of nodes."""
    nodes: tuple[tuple[str, float, float], ...] = ()
    """A graph's, a track's spots, or the middles of a map's regions. They are its cells too."""
    links: tuple[tuple[int, int], ...] = ()
    """A graph's edges, by the indexes of their nodes, the lower first."""
    outlines: tuple[tuple[Point, ...], ...] = ()
    """A map's regions, one for each node."""
    track: Track | None = None

    @property
    def is_open(self) -> bool:
        return not (self.nodes or self.cells)

    @property
    def is_round(self) -> bool:
        """Whether its cells are discs, joined by lines."""
        return self.type == "graph" or bool(self.track and self.track.points)

    def shapes(self, is_round: bool) -> Iterator[tuple[str, Point, Outline, int]]:
        """Each cell's name, its centre, its outline about that, and its turn among the board's colours."""
        usual = Outline("hexagon" if self.type == "hex" else "ellipse" if is_round else "rectangle", self.box)
        for across, down in self.cells:
            turn = across - down if self.type == "hex" else across + down
            yield f"{across},{down}", self.centre((across, down)), usual, turn
        for index, (name, x, y) in enumerate(self.nodes):
            own = self.outlines and polygon(tuple((px - x, py - y) for px, py in self.outlines[index]))
            yield name, (x, y), own or usual, index

    def centre(self, cell: Cell) -> Point:
        (across, down), (width, height) = cell, self.box
        if self.type == "square":
            x, y = across * width, down * height
        elif height > width:
            x, y = (across + down / 2) * width, down * width * HEX_RATIO
        else:
            x, y = across * height * HEX_RATIO, (down + across / 2) * height
        return self.origin[0] + x, self.origin[1] + y

    def find(self, name: str) -> Spot | None:
        """The cells that meet at a node or an edge may be given in any order."""
        if self.nodes:
            return self._graph_spots.get(frozenset(part.strip() for part in name.split(JOINT)))
        cells = [cell for part in name.split(JOINT, 4) if (cell := cell_named(part))]
        own = next(filter(self._has, cells), None)
        if own is None or len(cells) != name.count(JOINT) + 1:
            return None
        wanted = _name_of(cells)
        return next((spot for spot in self._spots_of(own, ("cells", "nodes", "edges")) if spot.name == wanted), None)

    def nearest(self, x: float, y: float, kinds: Sequence[SpotKind], within: Within) -> Spot:
        if self.outlines and "edges" not in kinds:
            # Where one region lies in another, the smaller has the point.
            ranks = [(_snapped(distance_outside(each, x, y)), round(polygon(each).area)) for each in self.outlines]
            return self.spots(kinds, within)[ranks.index(min(ranks))]
        if self.nodes:
            return _closest(self.spots(kinds, within), x, y)
        cell = self._cell_at(x, y)
        if not self.is_open:
            return _closest(self._spots_of(cell, kinds) if self._has(cell) else self.spots(kinds, within), x, y)
        near = [spot for each in _block(cell, 1) for spot in self._spots_of(each, kinds)]
        return _closest([spot for spot in near if within(spot.x, spot.y)] or near, x, y)

    def spots(self, kinds: Sequence[SpotKind], within: Within, most: int = 0) -> list[Spot]:
        """In reading order; a graph's as it lists them. An open lattice gives at least `most`, from its middle out."""
        if self.nodes:
            wanted = {"edges" if kind == "edges" else "cells" for kind in kinds}
            return [spot for spot in self._graph_spots.values() if spot.kind in wanted]
        if self.is_open:
            block = _block((0, 0), math.isqrt(most) + 1)
            spots = sorted(self._in_reading_order(block, kinds), key=lambda spot: _distance(spot, 0, 0))
            return [spot for spot in spots if within(spot.x, spot.y)] or spots[:1]
        if tuple(kinds) not in self._listed:
            self._listed[tuple(kinds)] = self._in_reading_order(self.cells, kinds)
        return self._listed[tuple(kinds)]

    @cached_property
    def _listed(self) -> dict[tuple[SpotKind, ...], list[Spot]]:
        return {}

    @cached_property
    def _cell_set(self) -> frozenset[Cell]:
        return frozenset(self.cells)

    @cached_property
    def _graph_spots(self) -> dict[frozenset[str], Spot]:
        spots = {frozenset([name]): Spot(name, "cells", x, y) for name, x, y in self.nodes}
        for first, second in self.links:
            (one, x1, y1), (other, x2, y2) = self.nodes[first], self.nodes[second]
            along = _direction(x2 - x1, y2 - y1)
            spots[frozenset([one, other])] = Spot(one + JOINT + other, "edges", (x1 + x2) / 2, (y1 + y2) / 2, along)
        return spots

    def _has(self, cell: Cell) -> bool:
        return self.is_open or cell in self._cell_set

    def _cell_at(self, x: float, y: float) -> Cell:
        """Of the whole lattice. The nearest centre is a corner of the parallelogram of centres round the point."""
        (width, height), dx, dy = self.box, x - self.origin[0], y - self.origin[1]
        if self.type == "square":
            across, down = dx / width, dy / height
        elif height > width:
            down = dy / (width * HEX_RATIO)
            across = dx / width - down / 2
        else:
            across = dx / (height * HEX_RATIO)
            down = dy / height - across / 2
        corners = ((math.floor(across) + right, math.floor(down) + below) for below in (0, 1) for right in (0, 1))
        return min(corners, key=lambda cell: _distance(self._spot("cells", [cell]), x, y))

    def _spots_of(self, cell: Cell, kinds: Sequence[SpotKind]) -> Iterator[Spot]:
        around = [(cell[0] + across, cell[1] + down) for across, down in _NEIGHBOURS[self.type]]
        if "cells" in kinds:
            yield self._spot("cells", [cell])
        if "nodes" in kinds:
            for one, other in zip(around, [*around[1:], around[0]], strict=True):
                opposite = (one[0] + other[0] - cell[0], one[1] + other[1] - cell[1])
                yield self._spot("nodes", [cell, one, other, *([opposite] if self.type == "square" else [])])
        if "edges" in kinds:
            yield from (self._spot("edges", [cell, other]) for other in around)

    def _spot(self, kind: SpotKind, cells: Sequence[Cell]) -> Spot:
        xs, ys = zip(*map(self.centre, cells), strict=True)
        along = _direction(ys[0] - ys[1], xs[1] - xs[0]) if kind == "edges" else 0
        return Spot(_name_of(cells), kind, sum(xs) / len(xs), sum(ys) / len(ys), along)

    def _in_reading_order(self, cells: Iterable[Cell], kinds: Sequence[SpotKind]) -> list[Spot]:
        spots = {spot.name: spot for cell in cells for spot in self._spots_of(cell, kinds)}
        return sorted(spots.values(), key=lambda spot: reading_order((spot.x, spot.y)))


def cell_named(name: str) -> Cell | None:
    found = _CELL_NAME.fullmatch(name)
    return (int(found[1]), int(found[2])) if found else None


def reading_order(point: Point) -> tuple[int, int]:
    return _snapped(point[1]), _snapped(point[0])


def _name_of(cells: Iterable[Cell]) -> str:
    return JOINT.join(f"{across},{down}" for across, down in sorted(cells, key=lambda cell: cell[::-1]))


def _block(middle: Cell, reach: int) -> list[Cell]:
    steps = range(-reach, reach + 1)
    return [(middle[0] + across, middle[1] + down) for down in steps for across in steps]


def _closest(spots: Iterable[Spot], x: float, y: float) -> Spot:
    return min(spots, key=lambda spot: _distance(spot, x, y))


def _distance(spot: Spot, x: float, y: float) -> int:
    return _snapped(math.hypot(spot.x - x, spot.y - y))


def _direction(dx: float, dy: float) -> float:
    return _snapped(math.degrees(math.atan2(dy, dx))) % 180_000 / 1000


def _snapped(value: float) -> int:
    """In thousandths, so that a tie is a tie here and in the browser, whatever the last bits of a sum."""
    return math.floor(value * 1000 + 0.5001)
