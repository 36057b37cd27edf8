"""A grid holds a sheet's cells as text, before anything is known about what they mean."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from tuckbox.sheets.card_sheet import Look, Remark, SheetError

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ROWS = 100_000
MAX_COLUMNS = 1_000
MAX_STRAY_COLUMNS = 16_384
"""As far as spreadsheet programs go. A stray cell between the two limits is left out."""
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 50_000_000
MAX_CELL_CHARACTERS = 32_767
MAX_WORKSHEETS = 200

_LINE_BREAK = re.compile(r"\r\n?|\v")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ufeff\ud800-\udfff]")

Place = tuple[int, int]
"""A line, from 1, and a column, from 0."""


class GridRow(NamedTuple):
    line: int
    cells: list[str]
    """Up to the last one that is not empty."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class PlacedPicture(NamedTuple):
    line: int
    column: int
    name: str
    """Inside its workbook."""


@dataclass
class Budget:
    """How much a file has yielded so far, over all its sheets."""

    cells: int = 0
    characters: int = 0

    def spend(self, cells: int, characters: int, line: int | None, worksheet: str | None) -> None:
        self.cells += cells
        self.characters += characters
        if self.cells > MAX_CELLS:
            raise SheetError(f"The file has more than {MAX_CELLS:,} cells, which is the limit.", line, worksheet)
        if self.characters > MAX_CHARACTERS:
            raise SheetError(
                f"The file has more than {MAX_CHARACTERS:,} characters, which is the limit.", line, worksheet
            )


@dataclass
class CellGrid:
    """The rows of one sheet that are not blank, and what was noticed while reading them."""

    worksheet: str | None = None
    budget: Budget = field(default_factory=Budget)
    records: list[GridRow] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    guesses: list[Remark] = field(default_factory=list)
    separator: str = ""
    looks: dict[Place, Look] = field(default_factory=dict)
    derived: set[Place] = field(default_factory=set)
    """The cells that nobody typed in: formulas, and those under a cell that is merged down."""
    spans: dict[Place, int] = field(default_factory=dict)
    """The last column of each merged cell."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: list[PlacedPicture] = field(default_factory=list)
    _has_strays: bool = False

    def add(self, line: int, cells: Iterable[str]) -> None:
        texts = [cell and tidied(cell) for cell in cells]
        if len(texts) > MAX_COLUMNS:
            for column in (column for column in range(MAX_COLUMNS, len(texts)) if texts[column]):
                self.leave_out(line, column, is_stray=not texts[MAX_COLUMNS - 1])
            del texts[MAX_COLUMNS:]
        while texts and not texts[-1]:
            texts.pop()
        if not texts:
            return
        # A line of a text file is not a row: one cell may run over many lines.
        check_extent(len(self.records) + 1 if self.worksheet is None else line, len(texts), self.worksheet)
        if max(map(len, texts)) > MAX_CELL_CHARACTERS:
            raise self.error(f"A cell has more than {MAX_CELL_CHARACTERS:,} characters, which is the limit.", line)
        self.budget.spend(len(texts), sum(map(len, texts)), line, self.worksheet)
        self.records.append(GridRow(line, texts))

    def leave_out(self, line: int, column: int, *, is_stray: bool) -> None:
        """A value past the last column that is read. A table that runs on so far is refused."""
        past = f"There is a value in column {column_letter(column)}, past the limit of {MAX_COLUMNS:,} columns"
        if not is_stray or column >= MAX_STRAY_COLUMNS:
            raise self.error(f"{past}.", line)
        if not self._has_strays:
            self._has_strays = True
            self.warn(f"{past}, so it was skipped, as was any other so far out.", line, skipped=True)

    def shown(self, record: GridRow, column: int) -> str:
        look = self.looks.get((record.line, column))
        return look.text if look else record.cell(column)

    def as_shown(self, heading: GridRow) -> GridRow:
        """A heading keeps its name even if it is struck out."""
        return GridRow(heading.line, [self.shown(heading, at) or cell for at, cell in enumerate(heading.cells)])

    def guess(self, message: str, line: int | None = None, option: str = "", skipped: bool = False) -> None:
        self.guesses.append(Remark(message, line, self.worksheet, option, skipped))

    def warn(self, message: str, line: int | None = None, option: str = "", skipped: bool = False) -> None:
        self.warnings.append(Remark(message, line, self.worksheet, option, skipped))

    def error(self, message: str, line: int | None = None) -> SheetError:
        return SheetError(message, line, self.worksheet)


def check_extent(row: int, column: int, worksheet: str | None) -> None:
    """Refuses a value that lies too far out. Both count from 1."""
    if column > MAX_STRAY_COLUMNS:
        message = f"There is a value in column {column_letter(column - 1)}, past the limit of {MAX_COLUMNS:,} columns."
        raise SheetError(message, row, worksheet)
    if row > MAX_ROWS:
        raise SheetError(f"There is a value here, past the limit of {MAX_ROWS:,} rows.", row, worksheet)


def address(line: int, column: int) -> str:
    return f"{column_letter(column)}{line}"


def column_letter(index: int) -> str:
    letters = ""
    while index >= 0:
        index, remainder = divmod(index, 26)
        letters = chr(ord("A") + remainder) + letters
        index -= 1
    return letters


def column_index(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def tidied(cell: str) -> str:
    """Evens out only what nobody can see: padding, control characters, and how breaks and accents are stored."""
    if not cell.isprintable():
        cell = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", cell))
    return unicodedata.normalize("NFC", cell.strip())
