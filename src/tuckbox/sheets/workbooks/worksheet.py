"""Gathers what a workbook's sheet holds, in any format, and makes a grid of it with merged cells filled in."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tuckbox.sheets.grid import MAX_COLUMNS, MAX_WORKSHEETS, Budget, CellGrid, PlacedPicture, address, check_extent
from tuckbox.sheets.workbooks.cells import Cell

PASSWORD = "The workbook is protected by a password. Save a copy without one."
TOO_MANY = f"The workbook has more than {MAX_WORKSHEETS} worksheets, which is the limit."
CROPPED = "has a cropped or turned picture, which is used whole and as it was first put in"
LINKED = "has only a link to a picture, and links are never fetched. Put the picture itself in the workbook"

_BARELY_IN = 0.7
"""A picture that starts this far down a row was meant for the next."""


class Area(NamedTuple):
    """Both ends are in it. Rows count from 1 and columns from 0, as everywhere in a grid."""

    top: int
    left: int
    bottom: int
    right: int


class Lengths:
    """The heights of rows or the widths of columns, in points."""

    def __init__(self, first: int) -> None:
        self._numbers, self._starts = [first], [0.0]
        self._lengths: list[float] = []

    @property
    def following(self) -> int:
        return self._numbers[-1]

    def add(self, length: float, count: int = 1) -> None:
        if count > 0:
            self._numbers.append(self._numbers[-1] + count)
            self._starts.append(self._starts[-1] + max(length, 0) * count)
            self._lengths.append(max(length, 0))

    def under(self, number: int, offset: float) -> int:
        """The row or column of a picture that starts at this offset from the start of another."""
        run = bisect_right(self._numbers, number) - 1
        if not 0 <= run < len(self._lengths) or not offset:
            return number
        position = self._starts[run] + (number - self._numbers[run]) * self._lengths[run] + offset
        run = bisect_right(self._starts, max(position, 0)) - 1
        if run == len(self._lengths):
            return self.following
        return self._numbers[run] + int((position - self._starts[run]) / self._lengths[run] + 1 - _BARELY_IN)


class Worksheet:
    def __init__(self, name: str, budget: Budget) -> None:
        self.merges: list[Area] = []
        self.hidden_rows: list[range] = []
        self.heights, self.widths = Lengths(1), Lengths(0)
        self._grid = CellGrid(name, budget)
        self._rows: dict[int, dict[int, Cell]] = defaultdict(dict)
        self._pictures: dict[int, dict[int, list[str]]] = defaultdict(dict)
        self._faults: dict[str, list[tuple[int, int]]] = defaultdict(list)

    def put(self, row: int, column: int, cell: Cell, is_formula: bool = False) -> None:
        if not (cell.typed or cell.fault):
            return
        if column >= MAX_COLUMNS:
            self.spend(1, 0, row)
            self._grid.leave_out(row, column, is_stray=MAX_COLUMNS - 1 not in self._rows.get(row, ()))
            return
        check_extent(row, 1, self._grid.worksheet)
        self.spend(1, len(cell.typed), row)
        self._rows[row][column] = cell
        if is_formula:
            self._grid.derived.add((row, column))

    def spend(self, cells: int, characters: int, row: int) -> None:
        self._grid.budget.spend(cells, characters, row, self._grid.worksheet)

    def hide_columns(self, first: int, last: int) -> None:
        columns = range(max(first, 0), min(last + 1, MAX_COLUMNS))
        self.spend(len(columns), 0, 1)
        self._grid.hidden_columns.update(columns)

    def add_picture(self, row: int, column: int, name: str) -> None:
        self.spend(1, 0, row)
        self._pictures[row].setdefault(column, []).append(name)

    def note(self, row: int, column: int, fault: str) -> None:
        self._faults[fault].append((row, column))

    def warn(self, message: str) -> None:
        self._grid.warn(message)

    def grid(self, filled_out: Budget) -> CellGrid:
        """`filled_out` counts the cells of the file again, with the empty ones between them."""
        self._fill_merged()
        grid = self._grid
        grid.budget = filled_out
        grid.pictures = [
            PlacedPicture(row, column, name)
            for row, columns in sorted(self._pictures.items())
            for column, names in sorted(columns.items())
            for name in names
        ]
        for row in sorted(self._rows):
            cells = self._rows.pop(row)
            texts = [""] * (max(cells, default=-1) + 1)
            for column, cell in cells.items():
                texts[column] = cell.typed
                if cell.look:
                    grid.looks[row, column] = cell.look
                if cell.fault:
                    self.note(row, column, cell.fault)
            grid.add(row, texts)
        lines = [record.line for record in grid.records]
        for rows in self.hidden_rows:
            grid.hidden_rows.update(lines[bisect_left(lines, rows.start) : bisect_left(lines, rows.stop)])
        for fault, places in self._faults.items():
            others = f" The same is true for {len(places) - 1:,} more." if len(places) > 1 else ""
            grid.warn(f"{address(*places[0])} {fault}.{others}", places[0][0])
        return grid

    def _fill_merged(self) -> None:
        """A cell that is merged down belongs to each row that has something of its own beside it."""
        lines, covered = sorted(self._rows), Budget()
        covering = []
        for area in self.merges:
            rows = lines[bisect_left(lines, area.top) : bisect_right(lines, area.bottom)]
            columns = range(area.left, min(area.right + 1, MAX_COLUMNS))
            covered.spend(len(rows) * max(len(columns), 1), 0, area.top, self._grid.worksheet)
            covering.append((area, rows))
            # What was in a cell before the merge may still be stored, though nobody sees it.
            for row in rows:
                for column in columns[row == area.top :]:
                    self._rows[row].pop(column, None)
        for area, rows in covering:
            self._grid.spans[area.top, area.left] = area.right
            cell = self._rows.get(area.top, {}).get(area.left)
            pictures = self._pictures.get(area.top, {}).get(area.left)
            for row in (row for row in rows if row != area.top and self._rows[row]):
                if cell:
                    self._rows[row][area.left] = cell._replace(fault="")
                    self._grid.derived.add((row, area.left))
                if pictures:
                    self._pictures[row].setdefault(area.left, pictures[:1])


@dataclass(frozen=True)
class Workbook:
    names: list[str]
    hidden: set[str]
    read: Callable[[str], Worksheet]
