"""Scans an XLSX workbook before calamine reads it.

calamine sets aside memory for a sheet's whole rectangle, and ends the process when one far cell makes that too much. It
also drops number formats and error values. The survey refuses the first and notes the others.
"""

import posixpath
import re
from dataclasses import dataclass, field

from tuckbox.sheets.formats import BUILT_IN
from tuckbox.sheets.grid import MAX_CELLS, Budget, check_extent, column_index
from tuckbox.sheets.package import Attributes, walk

Cell = tuple[int, int]
"""Row and column, from 1."""

_REFERENCE = re.compile(r"([A-Za-z]{1,7})([0-9]{1,10})")
_LARGEST_RECTANGLE = 2 * MAX_CELLS


@dataclass
class SheetNotes:
    formats: dict[Cell, str] = field(default_factory=dict)
    errors: dict[Cell, str] = field(default_factory=dict)
    uncalculated: list[Cell] = field(default_factory=list)


class XlsxSurvey:
    def __init__(self, parts: dict[str, bytes]) -> None:
        self._parts = parts
        self._budget = Budget()
        self._formats = _formats_by_style(parts.get("xl/styles.xml", b"<none/>"))
        self._string_lengths = _string_lengths(parts.get("xl/sharedstrings.xml", b"<none/>"))
        self._sheet_parts = _sheet_parts(parts)

    def of_sheet(self, name: str) -> SheetNotes:
        walker = _SheetWalker(name, self._formats, self._string_lengths, self._budget)
        walk(self._parts[self._sheet_parts[name]], walker.start, walker.end, walker.text)
        return walker.notes


def _sheet_parts(parts: dict[str, bytes]) -> dict[str, str]:
    targets: dict[str, str] = {}
    sheets: dict[str, str] = {}

    def relationship(name: str, attributes: Attributes) -> None:
        if name == "Relationship":
            target = attributes["Target"].lower()
            targets[attributes["Id"]] = (
                target.lstrip("/") if target.startswith(("/", "xl/")) else posixpath.join("xl", target)
            )

    def sheet(name: str, attributes: Attributes) -> None:
        if name == "sheet":
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            sheets.setdefault(attributes["name"], targets.get(link, ""))

    walk(parts["xl/_rels/workbook.xml.rels"], relationship)
    walk(parts["xl/workbook.xml"], sheet)
    return sheets


def _formats_by_style(part: bytes) -> dict[str, str]:
    codes = dict(BUILT_IN)
    styles: list[int] = []

    def start(name: str, attributes: Attributes) -> None:
        if name == "numFmt":
            codes.setdefault(int(attributes["numFmtId"]), attributes.get("formatCode", ""))
        elif name == "cellXfs":
            styles.clear()
        elif name == "xf":
            styles.append(int(attributes.get("numFmtId", 0)))

    walk(part, start)
    return {str(index): codes[number] for index, number in enumerate(styles) if number in codes}


def _string_lengths(part: bytes) -> list[int]:
    lengths: list[int] = []

    def start(name: str, _: Attributes) -> None:
        if name == "si":
            lengths.append(0)

    def text(text: str) -> None:
        if lengths:
            lengths[-1] += len(text)

    walk(part, start, text=text)
    return lengths


class _SheetWalker:
    def __init__(self, name: str, formats: dict[str, str], string_lengths: list[int], budget: Budget) -> None:
        self.notes = SheetNotes()
        self._name = name
        self._formats = formats
        self._string_lengths = string_lengths
        self._budget = budget
        self._row = self._column = self._height = self._width = 0
        self._cell: Attributes = {}
        self._children: set[str] = set()
        self._value = ""
        self._in_value = False

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            self._cell, self._children, self._value = attributes, set(), ""
            self._column += 1
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name in ("v", "is", "f"):
            self._children.add(name)
            self._in_value = name == "v"

    def text(self, text: str) -> None:
        if self._in_value:
            self._value += text

    def end(self, name: str) -> None:
        self._in_value = False
        if name != "c":
            return
        if "r" in self._cell:
            reference = _REFERENCE.fullmatch(self._cell["r"])
            if reference is None:
                raise ValueError(self._cell["r"])
            self._row, self._column = int(reference[2]), column_index(reference[1]) + 1
        if self._children:
            self._measure()
            self._note()

    def _measure(self) -> None:
        check_extent(self._row, self._column, self._name)
        shared = self._cell.get("t") == "s" and self._value
        self._budget.spend(1, self._string_lengths[int(self._value)] if shared else 0, self._row, self._name)
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._height * self._width > _LARGEST_RECTANGLE:
            self._budget.spend(self._height * self._width, 0, self._row, self._name)

    def _note(self) -> None:
        cell, kind = (self._row, self._column), self._cell.get("t")
        if kind == "e":
            self.notes.errors[cell] = self._value
        elif "f" in self._children and not self._value and kind not in ("str", "inlineStr"):
            self.notes.uncalculated.append(cell)
        elif code := self._formats.get(self._cell.get("s", "")):
            self.notes.formats[cell] = code
