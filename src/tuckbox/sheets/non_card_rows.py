"""Finds rows that are not cards: a repeated header, a line or units under it, a total, an unfilled form.

Rows that are struck out, and if the user says so those that are hidden, are not cards either.
"""

import math
import re
from itertools import islice

from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.columns import named_column
from tuckbox.sheets.grid import GridRow
from tuckbox.sheets.header import HeadedGrid
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.vocabulary import is_number, is_picture, is_total_label, part_of

_RULE = re.compile(r":?[-=]{3,}:?")
_UNIT = re.compile(r"[-–—]|\(.{1,12}\)|\[.{1,12}\]")
_MOST_FIELDS = 40
_NAMED = 8
_ERROR = re.compile(r"#(DIV/0!|N/A|VALUE!|REF!|NAME\?|NUM!)")
_UNFILLED = {"", "0", "FALSE"}


def drop_furniture(table: HeadedGrid, options: ReadOptions) -> None:
    names = [column for column in table.labels if part_of(table.heading(column)) == "name"]
    if table.header:
        heading = [cell.casefold() for cell in table.header.cells]
        if len(table.header.filled) > 1:
            _drop(
                table,
                [row for row in table.body if [cell.casefold() for cell in row.cells] == heading],
                "repeats the header",
            )
        _drop(table, [row for row in table.body[:1] if _underlines(row)], "only underlines the header")
        units = [row for row in table.body[:1] if _gives_units(row, table.body[1:], names)]
        _drop(table, units, "only gives the columns' units")
    if names:
        # Tick boxes and formulas are often filled down far past the last card.
        unfilled = [row for row in table.body if _UNFILLED.issuperset(row.cells) and not any(map(row.cell, names))]
        _drop(table, unfilled, "has only zeros and unticked boxes")
    if len(table.body) > 1:
        _drop_total(table, names)
    telling = _telling_columns(table, names, options)
    _drop(table, _numbered_blanks(table, telling), "has no name, and only numbers or formulas")
    _drop(table, [row for row in table.body if _is_struck_out(table, row, telling)], "is struck out")
    _settle_hidden_rows(table, telling, options)
    if table.header and names:
        _warn_of_headings(table, names[0])
        _warn_if_on_its_side(table, names[0])


def _telling_columns(table: HeadedGrid, names: list[int], options: ReadOptions) -> list[int]:
    """Those that a card is known by: its name, or else the first that is mostly words."""
    if (given := named_column(table, options.name_column, by_letter=True)) is not None:
        return [given]
    worded = (column for column in table.labels if sum(1 - 2 * is_number(each) for each in table.values(column)) > 0)
    return [column for column in names if table.values(column)] or list(islice(worded, 1))


def _numbered_blanks(table: HeadedGrid, telling: list[int]) -> list[GridRow]:
    """Numbers and formulas get filled down ahead of the cards. Among the cards, a row with a value may be one."""
    named = [index for index, row in enumerate(table.body) if any(map(row.cell, telling))]
    if table.header is None or not named:
        return []
    # Where few rows have words, and no column is headed Name, the rest are cards that are only numbers.
    if part_of(table.heading(telling[0])) != "name" and len(named) < max(0.8 * (named[-1] + 1), 2):
        return []
    parts = {column: part_of(table.heading(column) or "number") for column in table.labels}
    numbering = {column for column, part in parts.items() if part in ("number", "key", "count")}

    def is_blank(row: GridRow, is_among_cards: bool) -> bool:
        if any(map(row.cell, telling)) or any(map(is_picture, row.cells)):
            return False
        # With a key and a quantity of its own, it is a blank card.
        typed = (at for at in numbering if row.cell(at) and (row.line, at) not in table.grid.derived)
        if {"key", "count"} <= {parts[at] for at in typed}:
            return False
        return all(
            cell in _UNFILLED
            or (row.line, column) in table.grid.derived
            or _ERROR.fullmatch(cell)
            or (is_number(cell) and (column in numbering or not is_among_cards))
            for column, cell in enumerate(row.cells)
        )

    return [row for index, row in enumerate(table.body) if is_blank(row, index < named[-1])]


def _is_struck_out(table: HeadedGrid, row: GridRow, telling: list[int]) -> bool:
    look = table.grid.looks.get((row.line, telling[0])) if telling else None
    return bool(look and look.is_struck)


def _settle_hidden_rows(table: HeadedGrid, telling: list[int], options: ReadOptions) -> None:
    hidden = [row for row in table.body if row.line in table.grid.hidden_rows]
    if options.hidden_rows == "skip":
        _drop(table, hidden, "is hidden")
    elif hidden and options.hidden_rows is None:
        names = (next(filter(None, map(row.cell, telling)), row.filled[0]) for row in hidden[:_NAMED])
        listed = ", ".join(f"`{shortened(name)}`" for name in names)
        more = f" and {len(hidden) - _NAMED:,} more" if len(hidden) > _NAMED else ""
        skip, keep = (options.spell("hidden_rows", choice) for choice in ("skip", "keep"))
        message = f"Hidden rows were read as cards, since a filter hides rows too: {listed}{more}."
        table.grid.warn(
            f"{message} Use {skip} to leave them out, or {keep} if they belong.", hidden[0].line, option="hidden_rows"
        )


def _warn_of_headings(table: HeadedGrid, name: int) -> None:
    """A row such as `MONSTERS` may head those below it. It is kept, as a card too can have only a name."""
    bare = [row for row in table.body if len(row.filled) == 1]
    if not 1 < len(bare) < len(table.body) / 2 or bare[0] is not table.body[0] or bare[-1] is table.body[-1]:
        return
    if all(row.cell(name) for row in bare):
        listed = ", ".join(f"`{shortened(row.cell(name))}`" for row in bare[:5])
        message = f"Rows with only a name were read as cards: {listed}. If they are headings, remove them."
        table.grid.guess(message, bare[0].line)


def _warn_if_on_its_side(table: HeadedGrid, name: int) -> None:
    parts = {part_of(row.cell(name)) for row in table.body} if len(table.body) <= _MOST_FIELDS else set()
    if len(parts & {"count", "text", "type", "art"}) > 1:
        message = "Each row was read as a card, but the cards seem to run across. If so, transpose the sheet."
        table.grid.warn(message, table.body[0].line)


def _drop(table: HeadedGrid, rows: list[GridRow], reason: str) -> None:
    if rows:
        lines = {row.line for row in rows}
        others = f", as were {len(rows) - 1:,} more like it" if len(rows) > 1 else ""
        table.grid.guess(f"This row {reason}, so it was skipped{others}.", rows[0].line, skipped=True)
        table.body = [row for row in table.body if row.line not in lines]


def _underlines(row: GridRow) -> bool:
    return all(map(_RULE.fullmatch, row.filled))


def _gives_units(row: GridRow, below: list[GridRow], names: list[int]) -> bool:
    """All in brackets; or else nameless, with only short words over columns of numbers."""
    nameless = bool(names) and not any(map(row.cell, names))
    if all(map(_UNIT.fullmatch, row.filled)):
        return nameless or len(row.filled) > 1

    def heads_numbers(column: int) -> bool:
        cells = [card.cell(column) for card in below if card.cell(column)]
        return bool(cells) and all(map(is_number, cells))

    words = [(column, cell) for column, cell in enumerate(row.cells) if cell and not _UNIT.fullmatch(cell)]
    return nameless and all(len(cell) <= 12 and not is_number(cell) and heads_numbers(column) for column, cell in words)


def _drop_total(table: HeadedGrid, names: list[int]) -> None:
    *cards, last = table.body
    words = [cell for cell in last.filled if not is_number(cell)]
    labelled = len(words) == 1 and is_total_label(words[0])
    nameless = not words and bool(names) and not any(map(last.cell, names)) and len(cards) > 1
    if not labelled and not nameless:
        return
    if any(_is_sum(cell, [card.cell(column) for card in cards]) for column, cell in enumerate(last.cells)):
        _drop(table, [last], "adds up the rows above it")
    elif any(_dwarfs(cell, [card.cell(column) for card in cards], labelled) for column, cell in enumerate(last.cells)):
        _drop(table, [last], "looks like a total that is out of date")
    elif labelled:
        table.grid.warn(
            "This looks like a total, but is not the sum of any column, so it was read as a card.", last.line
        )


def _is_sum(cell: str, column: list[str]) -> bool:
    return is_number(cell) and any(column) and math.isclose(_value(cell), sum(map(_value, column)))


def _dwarfs(cell: str, column: list[str], is_labelled: bool) -> bool:
    """A CSV file keeps no formulas, so its total stays behind when a quantity is changed."""
    values = [_value(each) for each in column if is_number(each)]
    return len(values) > 1 and is_number(cell) and _value(cell) > max(*values, 0) * (1 if is_labelled else 2) > 0


def _value(cell: str) -> float:
    try:
        return float(cell.replace(",", ".")) if is_number(cell) else 0
    except ValueError:
        return 0
