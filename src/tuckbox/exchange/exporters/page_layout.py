"""Arranges the pieces on sheets of paper. Lengths are millimetres from a page's top left corner."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tuckbox.exchange.exporters.printables import Printable
from tuckbox.geometry.pose import Point, Pose, Size

Paper = Literal["a4", "letter"]
Backs = Literal["duplex", "duplex-short", "fold", "none"]

PAPERS: dict[Paper, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
MARGIN = 6
"""Most printers reach this near to the edge, and it lets three rows of poker cards onto Letter."""
MAX_BLEED = 10
MAX_OFFSET = 6

_BETWEEN_BLOCKS = 10
_BESIDE_THE_FOLD = 3
_OFF_THE_CUT, _MARK = 1, 3.5
_FOR_A_CAPTION = 6
_HAIR = 1e-6


class Cell(NamedTuple):
    thing: Printable
    pose: Pose
    size: Size
    """Of what is cut out, upright."""


class Window(NamedTuple):
    """A window on something that is too large for one page."""

    cell: Cell
    centre: Point
    size: Size
    caption: str


@dataclass
class PaperSheet:
    cells: list[Cell] = field(default_factory=list)
    marks: list[tuple[Point, Point]] = field(default_factory=list)
    part: Window | None = None


@dataclass(frozen=True)
class PageLayout:
    paper: Paper = "a4"
    backs: Backs = "duplex"
    bleed: float = 0
    crop_marks: bool = True
    duplex_offset: Point = (0, 0)
    """How far the backs are moved, to the right and down, to make up for a printer."""

    @property
    def page(self) -> Size:
        return PAPERS[self.paper]

    def behind(self, point: Point) -> Point:
        """Where a point of the front is on the back page, or across the fold."""
        (width, height), (x, y) = self.page, point
        across, down = (0, 0) if self.backs == "fold" else self.duplex_offset
        return (x + across, height - y + down) if self.backs == "duplex-short" else (width - x + across, y + down)

    def back_pose(self, front: Pose) -> Pose:
        return Pose(*self.behind(front[:2]), (180 if self.backs == "duplex-short" else 0) - front.rotation)


def upright(size: Size) -> Size:
    return min(size), max(size)


def impose(things: Sequence[Printable], press: PageLayout) -> list[PaperSheet]:
    """Things of one size share a grid, so that every cut runs straight through it."""
    groups: dict[tuple[Size, bool], list[Printable]] = {}
    for thing in things:
        has_a_back = thing.back is not None and press.backs != "none"
        groups.setdefault((upright(thing.front.size), has_a_back), []).append(thing)
    sheets, large = list[PaperSheet](), list[PaperSheet]()
    free_from, was_backed = math.inf, None
    for (size, has_a_back), group in sorted(groups.items(), key=lambda each: not each[0][1]):
        grid = _best_grid(size, press, folded=has_a_back and press.backs == "fold")
        if grid is None:
            large += (sheet for thing in group for _ in range(thing.count) for sheet in _in_parts(thing, press))
            continue
        copies, done = [thing for thing in group for _ in range(thing.count)], 0
        while done < len(copies):
            if was_backed != has_a_back or grid.rows_from(free_from) < 1:
                sheets.append(PaperSheet())
                free_from, was_backed = grid.top, has_a_back
            block = copies[done : done + grid.columns * grid.rows_from(free_from)]
            free_from = grid.lay(block, free_from, sheets[-1]) + _BETWEEN_BLOCKS
            done += len(block)
    return sheets + large


@dataclass(frozen=True)
class _Grid:
    press: PageLayout
    size: Size
    angle: float
    folded: bool

    @property
    def step(self) -> Size:
        across, down = self.size[::-1] if self.angle else self.size
        return across + 2 * self.press.bleed, down + 2 * self.press.bleed

    @property
    def columns(self) -> int:
        width = self.press.page[0]
        room = width / 2 - MARGIN - _BESIDE_THE_FOLD if self.folded else width - 2 * MARGIN
        return int(room / self.step[0] + _HAIR)

    @property
    def top(self) -> float:
        return min((self.press.page[1] - self.rows_from(MARGIN) * self.step[1]) / 2, 3 * MARGIN)

    def rows_from(self, top: float) -> int:
        return int(max(self.press.page[1] - MARGIN - top, 0) / self.step[1] + _HAIR)

    def lay(self, things: Sequence[Printable], top: float, sheet: PaperSheet) -> float:
        """Returns its lower edge."""
        (across, down), middle = self.step, self.press.page[0] / 2
        left = middle - _BESIDE_THE_FOLD - self.columns * across if self.folded else middle - self.columns * across / 2
        for index, thing in enumerate(things):
            row, column = divmod(index, self.columns)
            pose = Pose(left + (column + 0.5) * across, top + (row + 0.5) * down, self.angle)
            sheet.cells.append(Cell(thing, pose, self.size))
        columns, rows = min(len(things), self.columns), math.ceil(len(things) / self.columns)
        if things[0].front.shape == "rectangle":
            marks = _crop_marks((left, top), self.step, columns, rows, self.press.bleed)
            sheet.marks += (mark for mark in marks if not self.folded or mark[1][0] < middle)
        return top + rows * down


def _best_grid(size: Size, press: PageLayout, folded: bool) -> _Grid | None:
    grids = [_Grid(press, size, angle, folded) for angle in (0, 90)]
    best = max(grids, key=lambda grid: grid.columns * grid.rows_from(MARGIN))
    return best if best.columns * best.rows_from(MARGIN) else None


def _crop_marks(corner: Point, step: Size, columns: int, rows: int, bleed: float) -> Iterator[tuple[Point, Point]]:
    (left, top), (across, down) = corner, step
    right, bottom = left + columns * across, top + rows * down
    for x in {left + (n + side) * across + (-bleed if side else bleed) for n in range(columns) for side in (0, 1)}:
        yield (x, top - _OFF_THE_CUT), (x, top - _OFF_THE_CUT - _MARK)
        yield (x, bottom + _OFF_THE_CUT), (x, bottom + _OFF_THE_CUT + _MARK)
    for y in {top + (n + side) * down + (-bleed if side else bleed) for n in range(rows) for side in (0, 1)}:
        yield (left - _OFF_THE_CUT, y), (left - _OFF_THE_CUT - _MARK, y)
        yield (right + _OFF_THE_CUT, y), (right + _OFF_THE_CUT + _MARK, y)


def _in_parts(thing: Printable, press: PageLayout) -> Iterator[PaperSheet]:
    """In equal parts, on as few pages as will do. Each has the bleed of its neighbours round it."""
    page, size = press.page, upright(thing.front.size)
    room = [
        side - 2 * (MARGIN + press.bleed) - extra for side, extra in zip(page, (0, 2 * _FOR_A_CAPTION), strict=True)
    ]

    def pages(angle: int) -> tuple[int, int]:
        across, down = size[::-1] if angle else size
        return math.ceil(across / room[0] - _HAIR), math.ceil(down / room[1] - _HAIR)

    angle = min((0, 90), key=lambda each: math.prod(pages(each)))
    (columns, rows), (across, down) = pages(angle), size[::-1] if angle else size
    window, centre = (across / columns, down / rows), (page[0] / 2, page[1] / 2)
    step = (window[0] + 2 * press.bleed, window[1] + 2 * press.bleed)
    marks = list(_crop_marks((centre[0] - step[0] / 2, centre[1] - step[1] / 2), step, 1, 1, press.bleed))
    for row in range(rows):
        for column in range(columns):
            x, y = centre[0] + across / 2 - (column + 0.5) * window[0], centre[1] + down / 2 - (row + 0.5) * window[1]
            where = f": row {row + 1} of {rows}, column {column + 1} of {columns}" if rows * columns > 1 else ""
            yield PaperSheet(
                [], marks, Window(Cell(thing, Pose(x, y, angle), size), centre, window, thing.name + where)
            )
