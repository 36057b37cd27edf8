"""Defines the result of reading a spreadsheet: sheets of cards, and remarks about them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

_LIKE_A_FORMULA = re.compile(r"'*+ *+[-=+@\t\r]")
_NEGATIVE = re.compile(r"-[0-9]+(\.[0-9]+)?")


@dataclass(frozen=True)
class Columns:
    """The header of the column that plays each part."""

    name: str | None = None
    count: str | None = None
    key: str | None = None
    art: str | None = None
    type: str | None = None


class Look(NamedTuple):
    """How a workbook's cell shows, when that is not simply its value."""

    text: str
    styled: str = ""
    """The text with `<b>` and `<i>` tags, if it has such words."""
    number: float | None = None
    """The number behind the text. A date is a count of days."""
    is_struck: bool = False
    """Whether all of it is struck out."""


@dataclass(frozen=True)
class Row:
    line: int
    """Where the row starts in a text file, or its number in a workbook."""
    cells: dict[str, str]
    """As they show."""
    count: int
    looks: dict[str, Look] = field(default_factory=dict)
    """Of the cells that have styles, or a number behind their text."""
    unformatted: dict[str, str] = field(default_factory=dict)
    """The name and key as they were typed, if a format shows them otherwise."""


@dataclass(frozen=True)
class CardSheet:
    worksheet: str | None
    """None for a text file."""
    headers: tuple[str, ...]
    columns: Columns
    rows: tuple[Row, ...]
    positions: tuple[int, ...]
    """Of each header's column in the file, from 0."""
    header_line: int | None
    separator: str
    """Empty for a workbook."""
    hidden: tuple[str, ...] = ()
    """The headers of hidden columns."""
    has_side_table: bool = False
    """Whether columns beside the cards were skipped."""


@dataclass(frozen=True)
class Remark:
    message: str
    line: int | None = None
    worksheet: str | None = None
    option: str = ""
    """The one that settles it."""
    skipped: bool = False


@dataclass(frozen=True)
class Spreadsheet:
    sheets: tuple[CardSheet, ...]
    warnings: tuple[Remark, ...]
    guesses: tuple[Remark, ...]


class SheetError(Exception):
    """The file is broken, too large, or could be read in more than one way."""

    def __init__(self, message: str, line: int | None = None, worksheet: str | None = None) -> None:
        super().__init__(message)
        self.remark = Remark(message, line, worksheet)


def shortened(text: str) -> str:
    """A user's text, fit to quote in a one-line message."""
    line = "".join(character if character.isprintable() else " " for character in text[:61])
    return line if len(line) <= 60 else line[:59] + "…"


def as_text_cell(text: str) -> str:
    """So that a spreadsheet program does not run it as a formula. A number below zero is safe as it is."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) and not _NEGATIVE.fullmatch(text) else text


def from_text_cell(cell: str) -> str:
    """Undoes `as_text_cell`."""
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell, 1) else cell
