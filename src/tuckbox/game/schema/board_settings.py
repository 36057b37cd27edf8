"""Declares the `game.yaml` settings of a board's grid and a space's landing rows."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Annotated, Literal, TypeVar, get_args

from msgspec.structs import replace
from pydantic import BeforeValidator, Field

from tuckbox.game.schema.model import (
    NUMERIC,
    Anchor,
    Angle,
    Colour,
    Count,
    Kind,
    Length,
    Model,
    Name,
    NinePoints,
    Point,
    Shorthand,
    Size,
    described_as,
    one_or_more,
)
from tuckbox.game.schema.name_marks import Declares, Refers, StateName
from tuckbox.game.text.document import Fault, Place
from tuckbox.game.text.findings import suggestion
from tuckbox.geometry.grids import HEX_RATIO, JOINT, Cell, Grid, GridType, Snap, cell_named, reading_order
from tuckbox.geometry.outline import polygon
from tuckbox.geometry.regions import crosses_itself, heart
from tuckbox.geometry.tracks import Track, rim
from tuckbox.geometry.units import tidy
from tuckbox.sheets.card_sheet import shortened

MAX_CELLS = 10_000
MAX_ROWS = 100
MAX_TRACK = 1_000
MAX_REGIONS = 500
EVERY_PIECE = "all"
"""The key of `snap` for the pieces that no other key covers."""

T = TypeVar("T")

_KINDS = frozenset(get_args(Kind))
_RuleKey = Annotated[str, Refers("component", "value", reserved=get_args(Kind))]
_SnapKey = Annotated[str, Refers("component", "value", reserved=(*get_args(Kind), EVERY_PIECE))]


class LandingRow(Model):
    """What is left out is left alone."""

    name: Annotated[str, Field(max_length=100)] | None = None
    """What it is called during a drag, when Tab goes through the rows."""
    face_up: bool | None = None
    """Which side is up once the piece has landed."""
    rotation: Angle | None = None
    """The angle that it lands at, in degrees clockwise from the space."""
    anchor: Anchor | None = None
    """The point of a board's cell that the piece's centre goes to."""
    offset: Point | None = None
    """How far it lands from where it would have, in millimetres."""
    depth: Count | None = None
    """How many of the pieces of its kind that are there end up above it."""
    state: StateName | None = None
    """The state that it lands in."""


DropPolicy = dict[_RuleKey, Annotated[tuple[LandingRow, ...], Field(max_length=MAX_ROWS)]]
"""By kind or by component."""


class CellSettings(Model):
    label: Annotated[str, Field(max_length=100)] | None = None
    """The text shown on it."""
    art: str | None = None
    """The picture shown on it."""
    color: Colour | None = None
    """Its colour."""
    drop_policy: DropPolicy | None = None
    """Its own landing rules, which replace all of the space's."""


class NodeSettings(CellSettings):
    at: Point
    """Where the node is, in millimetres from the board's centre."""


class MapRegion(CellSettings):
    points: Annotated[tuple[Point, ...], Field(max_length=500)]
    """Its corners in order, in millimetres from the board's centre. Its sides may not cross."""
    at: Point | None = None
    """Where its name is, and where a step puts pieces. Without it, the middle."""

    @property
    def corners(self) -> tuple[tuple[float, float], ...]:
        return _tidied(self.points)

    @property
    def middle(self) -> tuple[float, float]:
        x, y = self.at or heart(polygon(self.corners))
        return tidy(x), tidy(y)


def _tidied(points: Iterable[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
    return tuple((tidy(x), tidy(y)) for x, y in points)


def _points_alone(value: object) -> object:
    return {"points": value} if isinstance(value, list) else value


def _both_ways(value: object) -> object:
    return (value, value) if isinstance(value, int | float) else value


def _for_every_piece(value: object) -> object:
    return {EVERY_PIECE: value} if isinstance(value, str | list) else value


def _point_alone(value: object) -> object:
    return {"at": value} if isinstance(value, list) else value


def _names_alone(value: object) -> object:
    is_names = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return {name: {} for name in value} if is_names and isinstance(value, list) else value


Span = Annotated[int, Field(ge=1, le=100), NUMERIC]
_CellSize = Annotated[
    Size, BeforeValidator(_both_ways), Shorthand(Length), described_as("a length in millimetres, or [width, height]")
]
_Node = Annotated[NodeSettings, BeforeValidator(_point_alone), Shorthand(Point, "at")]
_Region = Annotated[MapRegion, BeforeValidator(_points_alone), Shorthand(tuple[Point, ...], "points")]
_SpotKinds = Annotated[tuple[Snap, ...], BeforeValidator(one_or_more)]
_NodeName = Annotated[Name, Refers("node", "item")]
_Snapping = dict[_SnapKey, _SpotKinds]


class GridSettings(Model):
    type: GridType = "square"
    """Whether the board is of squares, of hexagons, of nodes joined by lines, a numbered track, or a map of regions."""
    cell: _CellSize = (50, 50)
    """A square's sides, a hexagon's width between flat sides, or the size of a node or spot, in millimetres."""
    orientation: Literal["pointy", "flat"] | None = None
    """Whether a hexagon has a point or a flat side at the top."""
    columns: Span | None = None
    """How many cells across. A track winds back and forth, or with `rows` too, goes round the edge."""
    rows: Span | None = None
    """How many cells down."""
    radius: Annotated[int, Field(ge=0, le=50), NUMERIC] | None = None
    """How many rings of hexagons lie around the middle one."""
    open: bool = False
    """The cells go on without end: over the whole table, unless the space has a size."""
    cells: Annotated[
        dict[str, CellSettings], BeforeValidator(_names_alone), Shorthand(tuple[str, ...]), Field(max_length=MAX_CELLS)
    ] = {}
    """Cells with a look or rules of their own, by name. With no other bounds, the board is just these."""
    nodes: Annotated[dict[Annotated[str, Declares("node")], _Node], Field(max_length=MAX_CELLS)] = {}
    """The places of a graph, by name."""
    regions: Annotated[dict[Annotated[str, Declares("node")], _Region], Field(max_length=MAX_REGIONS)] = {}
    """The regions of a map, by name."""
    length: Annotated[int, Field(ge=2, le=MAX_TRACK), NUMERIC] | None = None
    """How many spots a track has, numbered from 0. Without it, one for each point, or all round the edge."""
    loop: bool = False
    """The track's last spot leads on to its first."""
    points: Annotated[tuple[Point, ...], Field(max_length=MAX_TRACK)] = ()
    """The line that a track follows, in millimetres from the board's centre. Its spots are spread evenly along it."""
    edges: Annotated[tuple[tuple[_NodeName, ...], ...], Field(max_length=4 * MAX_CELLS)] = ()
    """The connections of a graph, or the routes of a map. Each joins two nodes, or is a path through more."""
    snap: Annotated[_Snapping, BeforeValidator(_for_every_piece), Shorthand(_SpotKinds, EVERY_PIECE)] = {}
    """Whether pieces go to cells, to corners, to edges, or with `none` stay put: all, or by kind or component."""
    colors: Annotated[tuple[Colour, ...], BeforeValidator(one_or_more), Field(max_length=3)] = ()
    """Up to three colours that the cells take in turn, as on a chessboard."""
    numbered: bool | None = None
    """Whether each cell shows its number or name. Without it, all do but squares and hexagons."""
    art: str | None = None
    """The picture under the cells. It fills the space's `size`."""

    @property
    def named(self) -> Mapping[str, CellSettings]:
        named: Mapping[str, CellSettings] = getattr(self, self.named_key)
        return named

    @property
    def named_key(self) -> str:
        return {"graph": "nodes", "map": "regions"}.get(self.type, "cells")

    @property
    def track(self) -> Track | None:
        round_the_edge = len(rim(self.columns, self.rows)) if self.columns and self.rows else 0
        length = self.length or len(self.points) or round_the_edge
        return Track(length, self.loop, self.columns, self.rows, _tidied(self.points)) if self.type == "track" else None

    def pictures(self) -> Iterator[tuple[Place, str]]:
        """Each with where it is written."""
        if self.art:
            yield ("art",), self.art
        yield from (((self.named_key, name, "art"), cell.art) for name, cell in self.named.items() if cell.art)

    def grid(self) -> Grid:
        """For settings that have no `faults`."""
        width, height = map(tidy, self.cell)
        if track := self.track:
            spots = tuple((str(at), x, y) for at, (x, y) in enumerate(_tidied(track.centres((width, height)))))
            closing = [(0, track.length - 1)] if track.loop and track.length > 2 else []
            links = (*pairwise(range(track.length)), *closing) if track.points else ()
            return Grid("track", (width, height), nodes=spots, links=links, track=track)
        if self.type in ("graph", "map"):
            index = {name: number for number, name in enumerate(self.named)}
            pairs = ((index[one], index[other]) for path in self.edges for one, other in pairwise(path))
            nodes = (
                *((name, tidy(node.at[0]), tidy(node.at[1])) for name, node in self.nodes.items()),
                *((name, *region.middle) for name, region in self.regions.items()),
            )
            links = tuple(dict.fromkeys((min(pair), max(pair)) for pair in pairs))
            outlines = tuple(region.corners for region in self.regions.values())
            return Grid(self.type, (width, height), nodes=nodes, links=links, outlines=outlines)
        if self.type == "hex":
            long = tidy(width / HEX_RATIO)
            width, height = (long, width) if self.orientation == "flat" else (width, long)
        grid = Grid(self.type, (width, height))
        if self.open:
            return grid
        cells = sorted(self._cells(), key=lambda cell: reading_order(grid.centre(cell)))
        xs, ys = zip(*map(grid.centre, cells), strict=True)
        return replace(
            grid, origin=(tidy(-(min(xs) + max(xs)) / 2), tidy(-(min(ys) + max(ys)) / 2)), cells=tuple(cells)
        )

    def size(self) -> tuple[float, float]:
        """Of a bounded board. Where pieces stand on the outermost nodes and edges, a drop just outside them counts."""
        grid = self.grid()
        if corners := [corner for outline in grid.outlines for corner in outline]:
            return tidy(2 * max(abs(x) for x, _ in corners)), tidy(2 * max(abs(y) for _, y in corners))
        points = [node[1:] for node in grid.nodes] or list(map(grid.centre, grid.cells))
        on_the_rim = not grid.nodes and any(set(kinds) - {"cells", "none"} for kinds in self.snap.values())
        margin = min(grid.box) / 2 if on_the_rim else 0
        width, height = (2 * max(abs(point[axis]) for point in points) + grid.box[axis] + margin for axis in (0, 1))
        return tidy(width), tidy(height)

    def faults(self) -> Iterator[Fault]:
        takes = {
            "square": ("columns", "rows", "open", "cells"),
            "hex": ("columns", "rows", "radius", "orientation", "open", "cells"),
            "graph": ("nodes", "edges"),
            "track": ("length", "loop", "columns", "rows", "points", "cells"),
            "map": ("regions", "edges"),
        }
        for key in dict.fromkeys(key for keys in takes.values() for key in keys):
            if (
                key not in takes[self.type]
                and getattr(self, key) not in (None, (), {})
                and getattr(self, key) is not False
            ):
                yield (key,), f"A {self.type} grid takes no `{key}`."
        if self.type == "hex" and self.cell[0] != self.cell[1]:
            yield ("cell",), "A hex grid's `cell` is one number: the width from one flat side to the opposite one."
        for key, kinds in self.snap.items():
            if "none" in kinds and len(kinds) > 1:
                yield ("snap", key), "`none` means that a piece snaps to nothing, so it stands alone."
        if self.art and self.open:
            yield ("art",), "An open grid has no edges for a picture to fill."
        if track := self.track:
            yield from self._track_faults(track)
        elif self.type in ("graph", "map"):
            yield from self._graph_faults()
        else:
            yield from self._lattice_faults()

    def _track_faults(self, track: Track) -> Iterator[Fault]:
        columns, rows = self.columns or 0, self.rows or 0
        if self.points and (columns or rows):
            yield ("points",), "A track follows its `points`, or has `columns` and `rows`, and not both."
        elif self.points and len(set(track.points)) < 2:
            yield ("points",), "A track needs at least two different `points`."
        elif rows and min(columns, rows) < 2:
            yield ("rows",), "To go round an edge, a track needs at least 2 `columns` and 2 `rows`."
        elif not track.length:
            yield (), "A track needs a `length`, as in {type: track, length: 30}."
        elif rows and track.length > (room := len(rim(columns, rows))):
            yield ("length",), f"The edge of {columns} by {rows} has room for only {room} spots."
        numbers = set(map(str, range(track.length)))
        for name in (name for name in self.cells if numbers and name not in numbers):
            yield ("cells", name), f"There is no spot `{shortened(name)}`. They run from 0 to {track.length - 1}."
        for key in (key for key, kinds in self.snap.items() if "edges" in kinds):
            yield ("snap", key), "A track has only its spots to snap to."

    def _lattice_faults(self) -> Iterator[Fault]:
        bounds = [bool(self.columns or self.rows), self.radius is not None, self.open]
        choice = f"`columns` and `rows`, {'`radius`, ' if self.type == 'hex' else ''}`open: true`, or a list of `cells`"
        if sum(bounds) > 1 or not (any(bounds) or self.cells) or bool(self.columns) != bool(self.rows):
            yield (), f"A {self.type} grid takes one of these: {choice}."
            return
        on_the_board, seen = self._cells(), set()
        for name in self.cells:
            cell = cell_named(name)
            if cell is None:
                form = "column,row" if self.type == "square" else "q,r"
                yield ("cells", name), f'`{shortened(name)}` is not the name of a cell. Write "{form}", as in "0,0".'
            elif cell in seen:
                yield ("cells", name), f"The cell `{name}` is listed twice."
            elif not self.open and cell not in on_the_board:
                yield ("cells", name), f"The cell `{name}` is not on this board."
            seen.add(cell)

    def _graph_faults(self) -> Iterator[Fault]:
        named, key = self.named, self.named_key
        noun = key.removesuffix("s")
        if not named:
            yield (), f"A {self.type} needs `{key}`, each with a name and {'a point' if noun == 'node' else 'corners'}."
        rule = f"at most 100 characters, with no `{JOINT}` and no space around it"
        for name in named:
            if JOINT in name or name != name.strip() or len(name) > 100:
                yield (
                    (key, name),
                    f"A {noun}'s name is {rule}.",
                )
        for name, region in self.regions.items():
            if crosses_itself(region.corners):
                yield ("regions", name), f"The outline of `{shortened(name)}` crosses itself, or encloses nothing."
            elif region.at and not polygon(region.corners).contains(*region.at):
                yield ("regions", name, "at"), f"This point is outside `{shortened(name)}`."
        for index, path in enumerate(self.edges):
            if len(path) < 2 or any(one == other for one, other in pairwise(path)):
                yield ("edges", index), f"An edge joins two different {key}, as in [north, east]."
            for name in (name for name in path if name not in named):
                yield ("edges", index), f"There is no {noun} called `{shortened(name)}`.{suggestion(name, named)}"
        for covered, kinds in self.snap.items():
            if "edges" in kinds and not self.edges:
                yield ("snap", covered), f"This {self.type} has no `edges` to snap to."

    def _cells(self) -> set[Cell]:
        if self.radius is not None:
            steps = range(-self.radius, self.radius + 1)
            return {(q, r) for q in steps for r in steps if abs(q + r) <= self.radius}
        if not (self.columns and self.rows):
            return {cell for name in self.cells if (cell := cell_named(name))}
        block = [(column, row) for column in range(self.columns) for row in range(self.rows)]
        if self.type == "square":
            return set(block)
        # Every second line is set in by half a cell, which makes a rectangle of hexagons.
        flat = self.orientation == "flat"
        return {(column, row - column // 2) if flat else (column - row // 2, row) for column, row in block}


def rule_for(rules: Mapping[str, T], kind: str, component: str) -> T | None:
    """A component's own rule comes before that of its kind."""
    return rules.get(component if component in rules and component not in _KINDS else kind)


def anchor_point(anchor: NinePoints, box: tuple[float, float]) -> tuple[float, float]:
    down, across = divmod(get_args(NinePoints).index(anchor), 3)
    return (across - 1) * box[0] / 2, (down - 1) * box[1] / 2
