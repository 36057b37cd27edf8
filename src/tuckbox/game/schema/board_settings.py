"""Declares the `game.yaml` settings of a board's grid and a space's landing rows."""

from collections.abc import Iterator, Mapping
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
from tuckbox.game.text.document import Fault
from tuckbox.game.text.findings import suggestion
from tuckbox.geometry.grids import HEX_RATIO, JOINT, Cell, Grid, GridType, SpotKind, cell_named, reading_order
from tuckbox.geometry.units import tidy
from tuckbox.sheets.card_sheet import shortened

MAX_CELLS = 10_000
MAX_ROWS = 100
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
_SpotKinds = Annotated[tuple[SpotKind, ...], BeforeValidator(one_or_more)]
_NodeName = Annotated[Name, Refers("node", "item")]
_Snapping = dict[_SnapKey, _SpotKinds]


class GridSettings(Model):
    type: GridType = "square"
    """Whether the board is of squares, of hexagons, or of nodes joined by lines."""
    cell: _CellSize = (50, 50)
    """A square's sides, a hexagon's width between flat sides, or the size of a node, in millimetres."""
    orientation: Literal["pointy", "flat"] | None = None
    """Whether a hexagon has a point or a flat side at the top."""
    columns: Span | None = None
    """How many cells across."""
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
    edges: Annotated[tuple[tuple[_NodeName, ...], ...], Field(max_length=4 * MAX_CELLS)] = ()
    """The connections of a graph. Each joins two nodes, or is a path through more."""
    snap: Annotated[_Snapping, BeforeValidator(_for_every_piece), Shorthand(_SpotKinds, EVERY_PIECE)] = {}
    """Whether pieces go to cells, to corners or to edges: all of them, or by kind or component."""
    colors: Annotated[tuple[Colour, ...], BeforeValidator(one_or_more), Field(max_length=3)] = ()
    """Up to three colours that the cells take in turn, as on a chessboard."""

    @property
    def named(self) -> Mapping[str, CellSettings]:
        return self.nodes if self.type == "graph" else self.cells

    @property
    def named_key(self) -> str:
        return "nodes" if self.type == "graph" else "cells"

    def grid(self) -> Grid:
        """For settings that have no `faults`."""
        width, height = map(tidy, self.cell)
        if self.type == "graph":
            index = {name: number for number, name in enumerate(self.nodes)}
            pairs = ((index[one], index[other]) for path in self.edges for one, other in pairwise(path))
            nodes = tuple((name, tidy(node.at[0]), tidy(node.at[1])) for name, node in self.nodes.items())
            links = tuple(dict.fromkeys((min(pair), max(pair)) for pair in pairs))
            return Grid("graph", (width, height), nodes=nodes, links=links)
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
        points = [node[1:] for node in grid.nodes] or list(map(grid.centre, grid.cells))
        on_the_rim = self.type != "graph" and any(set(kinds) - {"cells"} for kinds in self.snap.values())
        margin = min(grid.box) / 2 if on_the_rim else 0
        width, height = (2 * max(abs(point[axis]) for point in points) + grid.box[axis] + margin for axis in (0, 1))
        return tidy(width), tidy(height)

    def faults(self) -> Iterator[Fault]:
        takes = {
            "square": ("columns", "rows", "open", "cells"),
            "hex": ("columns", "rows", "radius", "orientation", "open", "cells"),
            "graph": ("nodes", "edges"),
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
        yield from self._graph_faults() if self.type == "graph" else self._lattice_faults()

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
        if not self.nodes:
            yield (), "A graph needs `nodes`, each with a name and a point."
        for name in self.nodes:
            if JOINT in name or name != name.strip() or len(name) > 100:
                yield (
                    ("nodes", name),
                    f"A node's name is at most 100 characters, with no `{JOINT}` and no space around it.",
                )
        for index, path in enumerate(self.edges):
            if len(path) < 2 or any(one == other for one, other in pairwise(path)):
                yield ("edges", index), "An edge joins two different nodes, as in [north, east]."
            for name in (name for name in path if name not in self.nodes):
                yield ("edges", index), f"There is no node called `{shortened(name)}`.{suggestion(name, self.nodes)}"
        for key, kinds in self.snap.items():
            if "edges" in kinds and not self.edges:
                yield ("snap", key), "This graph has no `edges` to snap to."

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
