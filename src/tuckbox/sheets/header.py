"""Finds the row that names the columns, and where the cards start."""

import statistics
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tuckbox.sheets.grid import CellGrid, GridRow, column_letter
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.two_row_header import joined_header
from tuckbox.sheets.vocabulary import is_number, is_picture, part_of

_SEARCHED_ROWS = 30
_SAMPLE_ROWS = 200
_LONGEST_LABEL = 100
_WORDS_IN_A_SENTENCE = 5


@dataclass(eq=False)
class HeadedGrid:
    """A grid with its header found."""

    grid: CellGrid
    header: GridRow | None
    labels: dict[int, str]
    """A different name for each column that has a header or a value, by its position."""
    body: list[GridRow]
    has_side_table: bool = False

    def values(self, column: int) -> list[str]:
        return [cell for record in self.body if (cell := record.cell(column))]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""


def find_table(grid: CellGrid, options: ReadOptions, expected: Collection[str]) -> HeadedGrid:
    """`expected` holds headers that the game or the user has named."""
    if options.header_row is None:
        header, body = _guess_header(grid, options, {name.strip().casefold() for name in expected})
    else:
        header = next((record for record in grid.records if record.line == options.header_row), None)
        if header is None and options.header_row != 0:
            given = options.spell("header_row", options.header_row)
            raise grid.error(f"{given} names a row that is empty or does not exist. Rows count from 1.")
        body = [record for record in grid.records if record.line > options.header_row]
        header = header and grid.as_shown(header)
    return HeadedGrid(grid, header, _labels(header, body), body)


def _guess_header(grid: CellGrid, options: ReadOptions, expected: set[str]) -> tuple[GridRow | None, list[GridRow]]:
    records = grid.records
    start = _recognised_header(records, expected)
    has_header: bool | None = True
    if start is None:
        start = _count_titles(records)
        has_header = _is_header(records[start], records[start + 1 : start + _SAMPLE_ROWS], expected)
    first = records[start]
    as_header, as_card = options.spell("header_row", first.line), options.spell("header_row", 0)
    if has_header is None:
        message = f"This row could be a header or a card. Use {as_header} if it names the columns, or {as_card} if not."
        raise grid.error(message, first.line)
    header, end = grid.as_shown(first), start
    if has_header and (joined := joined_header(grid, start, expected)):
        start, end, header = joined
        alone = options.spell("header_row", first.line)
        grid.guess(
            f"This row and the next were joined as the header. For one row only, use {alone}.",
            records[start].line,
            option="header_row",
        )
    if start:
        grid.guess(
            f"What is above this row was read as a title, and skipped ({start} row{'s' * (start > 1)}).",
            records[start].line,
            option="header_row",
        )
    if has_header:
        if not _has_a_central_header(_known_words(first, expected), expected):
            grid.guess(
                f"This row was read as the header. If it is a card, use {as_card}.", first.line, option="header_row"
            )
        return header, records[end + 1 :]
    grid.guess(
        f"There seems to be no header, so this row is a card. If it is the header, use {as_header}.",
        first.line,
        option="header_row",
    )
    return None, records[start:]


def _known_words(record: GridRow, expected: set[str]) -> set[str]:
    return {cell.casefold() for cell in record.filled if part_of(cell) or cell.casefold() in expected}


def _has_a_central_header(known: set[str], expected: set[str]) -> bool:
    """Cards get called Attack, Rule or Side Effect, but hardly ever Name or Qty."""
    return any(word in expected or part_of(word) in ("name", "count") for word in known)


def _recognised_header(records: Sequence[GridRow], expected: set[str]) -> int | None:
    """The early row with the most familiar headers, if it has at least two and no card lies above it."""
    best, most = None, 1
    for index, record in enumerate(records[:_SEARCHED_ROWS]):
        known = _known_words(record, expected)
        central = _has_a_central_header(known, expected)
        widest_above = max((len(above.filled) for above in records[:index]), default=0)
        like_a_card = any(_is_content(cell) for cell in record.filled if cell.casefold() not in known)
        if (like_a_card and not central) or (widest_above >= len(record.filled) and (like_a_card or not central)):
            continue
        if len(known) > most and (best is None or len(record.filled) > widest_above):
            best, most = index, len(known)
    return best


def _count_titles(records: Sequence[GridRow]) -> int:
    """The leading rows of a cell or two that a #, a blank row or a likely header sets apart. In doubt, none."""
    widths = [len(record.filled) for record in records[:_SAMPLE_ROWS]]
    for index, record in enumerate(records[:_SEARCHED_ROWS]):
        if max(widths) == 1 and record.filled[0].casefold() in ("name", "text"):
            return index
        above = max(widths[:index], default=0)
        if not 0 < above < min(widths[index], 3):
            continue
        previous = records[index - 1]
        spaced = record.line > previous.line + 1 + "".join(previous.cells).count("\n")
        labels_only = not any(map(_is_content, record.filled))
        comments = all(earlier.filled[0].startswith("# ") for earlier in records[:index])
        heads_numbers = any(is_number(cell) for below in records[index + 1 : index + 3] for cell in below.cells)
        set_apart = above < min(widths[index:]) and (spaced or labels_only)
        if comments or set_apart or (above == 1 and labels_only and heads_numbers):
            return index
    return 0


def _is_content(cell: str) -> bool:
    return is_number(cell) or is_picture(cell) or len(cell.split()) >= _WORDS_IN_A_SENTENCE


def _is_header(first: GridRow, below: Sequence[GridRow], expected: set[str]) -> bool | None:
    """Whether a row differs from those below it as a header would. None when nothing tells."""
    known = _known_words(first, expected)
    if _has_a_central_header(known, expected) or (len(first.filled) == 1 and first.filled[0].casefold() == "text"):
        return True
    votes = Counter(_vote(cell, [record.cell(column) for record in below]) for column, cell in enumerate(first.cells))
    if votes["header"] != votes["card"]:
        return votes["header"] > votes["card"]
    if known and not votes["card"]:
        return True
    return False if len(first.filled) == 1 else None


def _vote(cell: str, column: list[str]) -> str | None:
    values = [value for value in column if value]
    if not cell:
        return None
    if _is_content(cell) or cell in values:
        return "card"
    if not values:
        return None
    if sum(is_number(value) or is_picture(value) for value in values) > 0.7 * len(values):
        return "card" if cell in ("X", "*", "-", "?") else "header"
    repeats = len(values) >= 6 and len(set(values)) * 3 <= len(values)
    sentences = (
        len(cell.split()) <= 2 and statistics.median(len(value.split()) for value in values) >= _WORDS_IN_A_SENTENCE
    )
    return "header" if repeats or (sentences and cell[-1] not in ".!?") else None


def _labels(header: GridRow | None, body: Sequence[GridRow]) -> dict[int, str]:
    used = {column for record in body for column, cell in enumerate(record.cells) if cell}
    headings = {
        column: " ".join(cell.split())[:_LONGEST_LABEL]
        for column, cell in enumerate(header.cells if header else ())
        if cell
    }
    # Without a header a column is known by its letter, so an empty one between others keeps its place.
    columns = sorted(used | headings.keys()) if header else range(min(used, default=0), max(used, default=-1) + 1)
    reserved = set(headings.values())
    labels: dict[int, str] = {}
    taken: set[str] = set()
    for column in columns:
        stem = label = headings.get(column) or column_letter(column)
        repeat = 1
        while label in taken or (label in reserved and label != headings.get(column)):
            repeat += 1
            label = f"{stem} {repeat}"
        labels[column] = label
        taken.add(label)
    return labels
