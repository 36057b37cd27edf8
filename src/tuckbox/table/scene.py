"""Where each piece lies on the table, indexed by size and position. It is derived from the records, and never stored.

It is brought up to date when an action settles, so during one it still shows the table as it was.
"""

import math
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tuckbox.geometry.outline import Outline, lies_on
from tuckbox.geometry.pose import Pose
from tuckbox.table.access import Veil

Part = Literal["plain", "holder", "bearer"]
"""Whether a piece takes others in, or has spaces on a face. Those are looked for on every drop, so are kept apart."""

_CELL = 40
_SLACK = 0.1
"""So that a point exactly on a corner is not lost to rounding."""


class Placed(Struct, frozen=True, gc=False):
    id: int
    pose: Pose
    outline: Outline
    layer: tuple[float, ...]
    """The drawing order. What lies in a space on a face comes straight after the piece that bears it."""
    veil: Veil | None
    part: Part

    def rests_on(self, base: "Placed") -> bool:
        """A veil parts two pieces as a screen would, or moving one would give away where the other is."""
        return (
            self.layer > base.layer
            and self.veil == base.veil
            and lies_on(self.pose, self.outline, base.pose, base.outline)
        )


class _Grid:
    """The pieces of one outline, by the cell of their centre."""

    def __init__(self, outline: Outline, part: Part) -> None:
        self.part = part
        self.short, self.long = sorted(outline.size)
        self.radius = math.hypot(*outline.size) / 2 + _SLACK
        self.cells: dict[tuple[float, float], dict[int, Placed]] = {}

    def near(self, x: float, y: float, radius: float) -> Iterator[Placed]:
        columns = range(int((x - radius) // _CELL), int((x + radius) // _CELL) + 1)
        rows = range(int((y - radius) // _CELL), int((y + radius) // _CELL) + 1)
        cells, limit = self.cells, radius * radius
        keys = cells if len(cells) < len(columns) * len(rows) else [(column, row) for column in columns for row in rows]
        for key in keys:
            if key in cells:
                for placed in cells[key].values():
                    if (placed.pose[0] - x) ** 2 + (placed.pose[1] - y) ** 2 <= limit:
                        yield placed


class Scene:
    def __init__(self) -> None:
        self.placed: dict[int, Placed] = {}
        self.tops: dict[int, int] = {}
        """The one piece of each stack that is in the scene."""
        self.stale_pieces: set[int] = set()
        self.stale_places: set[int] = set()
        self.all_stale = False
        self.moved_hosts: set[int] = set()
        """Cards whose attachments have yet to follow."""
        self._grids: dict[tuple[Outline, Part], _Grid] = {}

    def swap(self, old: Placed | None, new: Placed | None) -> None:
        if old:
            del self.placed[old.id]
            cells, key = self._grids[old.outline, old.part].cells, (old.pose[0] // _CELL, old.pose[1] // _CELL)
            del cells[key][old.id]
            if not cells[key]:
                del cells[key]
        if new:
            self.placed[new.id] = new
            grid = self._grids.get((new.outline, new.part))
            if grid is None:
                grid = self._grids[new.outline, new.part] = _Grid(new.outline, new.part)
            grid.cells.setdefault((new.pose[0] // _CELL, new.pose[1] // _CELL), {})[new.id] = new

    def centred_within(self, x: float, y: float, radius: float) -> list[Placed]:
        return [placed for grid in self._grids.values() for placed in grid.near(x, y, radius)]

    def covering(self, x: float, y: float, part: Part | None = None) -> list[Placed]:
        """The highest first."""
        found = []
        for grid in self._grids.values():
            if part is None or part == grid.part:
                found += [each for each in grid.near(x, y, grid.radius) if each.outline.covers(each.pose, x, y)]
        return sorted(found, key=layer_of, reverse=True) if found else found

    def resting_on(self, base: Placed) -> list[Placed]:
        """The lowest first."""
        (x, y, _), (short, long) = base.pose, sorted(base.outline.size)
        found = []
        for grid in self._grids.values():
            if grid.short < short and grid.long < long:
                found += [each for each in grid.near(x, y, math.hypot(short, long) / 2) if each.rests_on(base)]
        return sorted(found, key=layer_of) if found else found

    def beneath(self, rider: Placed) -> list[Placed]:
        """All that a piece rests on."""
        (x, y, _), (short, long) = rider.pose, sorted(rider.outline.size)
        found = []
        for grid in self._grids.values():
            if grid.short > short and grid.long > long:
                found += [each for each in grid.near(x, y, grid.radius) if rider.rests_on(each)]
        return found


def layer_of(placed: Placed) -> tuple[float, ...]:
    return placed.layer
