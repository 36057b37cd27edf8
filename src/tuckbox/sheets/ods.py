"""Reads OpenDocument spreadsheets.

The format stores each cell as it is shown, and says "repeat this a million times" freely. Reading it as a stream keeps
`007` and `50%`, and checks every repeat against the limits before anything is allocated.
"""

import re

from tuckbox.sheets.formats import number_text
from tuckbox.sheets.grid import MAX_CELL_CHARACTERS, Budget, CellGrid, check_extent
from tuckbox.sheets.package import Attributes, walk

_CELLS = ("table-cell", "covered-table-cell")
_NOT_CELL_TEXT = ("annotation", "frame", "shapes", "custom-shape")
_FORMAT_MATTERS = re.compile(r"\+|0\d|.*/")


def read_ods(content_part: bytes) -> tuple[list[CellGrid], set[str]]:
    """Every sheet, and the names of the hidden ones."""
    reader = _OdsReader()
    walk(content_part, reader.start, reader.end, reader.text)
    return reader.grids, reader.hidden


class _OdsReader:
    def __init__(self) -> None:
        self.grids: list[CellGrid] = []
        self.hidden: set[str] = set()
        self._budget = Budget()
        self._style = ""
        self._hiding_styles: set[str] = set()
        self._ignored_depth = 0
        self._row, self._row_repeats = 1, 1
        self._column = 0
        self._cells: list[str] = []
        self._cell: Attributes = {}
        self._paragraphs: list[list[str]] = []
        self._in_paragraph = False

    def start(self, name: str, attributes: Attributes) -> None:
        if self._ignored_depth or name in _NOT_CELL_TEXT:
            self._ignored_depth += 1
        elif name in _CELLS:
            self._cell, self._paragraphs = attributes, []
        elif name == "p":
            self._paragraphs.append([])
            self._in_paragraph = True
        elif name == "s":
            spaces = min(int(attributes.get("text:c", 1)), MAX_CELL_CHARACTERS)
            self._budget.spend(0, max(spaces, 0), self._row, self.grids[-1].worksheet)
            self.text(" " * spaces)
        elif name in ("tab", "line-break"):
            self.text("\t" if name == "tab" else "\n")
        elif name == "table-row":
            self._cells, self._column = [], 0
            self._row_repeats = max(int(attributes.get("table:number-rows-repeated", 1)), 1)
        elif name == "table":
            self._start_sheet(attributes)
        elif name == "style":
            self._style = attributes.get("style:name", "")
        elif name == "table-properties" and attributes.get("table:display") == "false":
            self._hiding_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._ignored_depth:
            self._paragraphs[-1].append(text)

    def end(self, name: str) -> None:
        if self._ignored_depth:
            self._ignored_depth -= 1
        elif name == "p":
            self._in_paragraph = False
        elif name in _CELLS:
            self._end_cell()
        elif name == "table-row":
            if self._cells:
                check_extent(self._row + self._row_repeats - 1, 1, self.grids[-1].worksheet)
                for repeat in range(self._row_repeats):
                    self.grids[-1].add(self._row + repeat, self._cells)
            self._row += self._row_repeats

    def _start_sheet(self, attributes: Attributes) -> None:
        name = attributes.get("table:name") or f"Sheet{len(self.grids) + 1}"
        self.grids.append(CellGrid(name, self._budget))
        self._row = 1
        if attributes.get("table:style-name") in self._hiding_styles:
            self.hidden.add(name)

    def _end_cell(self) -> None:
        repeats = max(int(self._cell.get("table:number-columns-repeated", 1)), 1)
        if value := self._value().strip():
            check_extent(self._row, self._column + repeats, self.grids[-1].worksheet)
            self._cells += [""] * (self._column - len(self._cells)) + [value] * repeats
        self._column += repeats

    def _value(self) -> str:
        shown = "\n".join(map("".join, self._paragraphs))
        kind = self._cell.get("office:value-type")
        stored = self._cell.get("office:value")
        if stored and (not shown or (kind == "float" and not _FORMAT_MATTERS.match(shown))):
            return number_text(float(stored))
        if kind == "boolean":
            return self._cell.get("office:boolean-value", shown).upper()
        return shown or self._cell.get("office:string-value") or self._cell.get("office:date-value", "")
