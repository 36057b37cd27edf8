"""The scene indexes the pieces on the table by size and position. It is derived from the records, never stored.

It is brought up to date when an action settles, so during one it still shows the table as it was.
"""

from math import floor, hypot
from typing import Literal

from msgspec import Struct

from tuckbox.geometry.outline import Outline, lies_on
from tuckbox.geometry.pose import Pose
from tuckbox.table.model.access import Veil

Part = Literal["plain", "holder", "bearer"]
"""Whether a piece takes others in, or has spaces on a face. Those are looked for on every drop, so are kept apart."""

_CELL = 40
_COLUMN = 65_537
"""Cells are numbered down each column, and no table has this many rows."""
_SLACK = 0.1
"""So that a point exactly on a corner is not lost to rounding."""


class Placed(Struct, frozen=True, gc=False):
    id: int
    pose: Pose
    outline: Outline
    layer: tuple[float, ...]
    """The drawing order. What lies in a space on a face comes straight after the piece that carries it."""
    veil: Veil | None
    part: Part

    def rests_on(self, base: "Placed") -> bool:
        """Pieces on opposite sides of a veil never touch. Otherwise moving one would reveal where the other is."""
        return (
            self.layer > base.layer
            and self.veil == base.veil
            and lies_on(self.pose, self.outline, base.pose, base.outline)
        )


class _Grid:
    """The pieces of one outline, by the cell of their centre."""

    def __init__(self, outline: Outline, part: Part) -> None:
        self.outline, self.part = outline, part
        self.short, self.long = sorted(outline.size)
        self.radius = hypot(*outline.size) / 2 + _SLACK
        self.cells: dict[int, dict[int, Placed]] = {}

    def near(self, x: float, y: float, radius: float) -> list[Placed]:
        left, right = floor((x - radius) / _CELL), floor((x + radius) / _CELL) + 1
        top, bottom = floor((y - radius) / _CELL), floor((y + radius) / _CELL) + 1
        cells = self.cells
        if len(cells) < (right - left) * (bottom - top):
            there = list(cells.values())
        else:
            there = []
            for column in range(left * _COLUMN, right * _COLUMN, _COLUMN):
                for key in range(column + top, column + bottom):
                    if key in cells:
                        there.append(cells[key])
        found, limit = [], radius * radius
        for cell in there:
            for placed in cell.values():
                across, down = placed.pose[0] - x, placed.pose[1] - y
                if across * across + down * down <= limit:
                    found.append(placed)
        return found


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
        grid = None
        if old:
            del self.placed[old.id]
            grid, key = self._grids[old.outline, old.part], _cell_of(old.pose)
            cell = grid.cells[key]
            del cell[old.id]
            if not cell:
                del grid.cells[key]
        if new:
            self.placed[new.id] = new
            if grid is None or grid.part != new.part or grid.outline != new.outline:
                grid = self._grid_for(new)
            grid.cells.setdefault(_cell_of(new.pose), {})[new.id] = new

    def centred_within(self, x: float, y: float, radius: float) -> list[Placed]:
        found = []
        for grid in self._grids.values():
            found += grid.near(x, y, radius)
        return found

    def covering(self, x: float, y: float, part: Part | None = None) -> list[Placed]:
        """The highest first."""
        found = []
        for grid in self._grids.values():
            if part is None or part == grid.part:
                for each in grid.near(x, y, grid.radius):
                    if each.outline.covers(each.pose, x, y):
                        found.append(each)
        return sorted(found, key=layer_of, reverse=True) if found else found

    def resting_on(self, base: Placed) -> list[Placed]:
        """The lowest first."""
        own, found = self._grid_for(base), []
        for grid in self._grids.values():
            if grid.short < own.short and grid.long < own.long:
                for each in grid.near(base.pose.x, base.pose.y, own.radius):
                    if each.rests_on(base):
                        found.append(each)
        return sorted(found, key=layer_of) if found else found

    def beneath(self, rider: Placed) -> list[Placed]:
        """All that a piece rests on."""
        own = self._grid_for(rider)
        found: list[Placed] = []
        for grid in self._grids.values():
            if grid.short > own.short and grid.long > own.long:
                found += filter(rider.rests_on, grid.near(rider.pose.x, rider.pose.y, grid.radius))
        return found

    def _grid_for(self, placed: Placed) -> _Grid:
        key = placed.outline, placed.part
        return self._grids.get(key) or self._grids.setdefault(key, _Grid(*key))


def _cell_of(pose: Pose) -> int:
    return floor(pose[0] / _CELL) * _COLUMN + floor(pose[1] / _CELL)


def layer_of(placed: Placed) -> tuple[float, ...]:
    return placed.layer
