"""Expands the shorthand of other card tools, only in files that clearly come from them."""

import re

from tuckbox.sheets.grid import GridRow
from tuckbox.sheets.header import HeadedGrid
from tuckbox.sheets.vocabulary import is_picture, part_of

_CARDMAKER_ESCAPES = {"\\n": "\n", "\\q": '"'}
_CARDMAKER_ESCAPE = re.compile(r"\\[nq]")
_CARDS_PY_HEADERS = {"@count", "@template", "@template-back"}
_CARDS_PY_FIELD = re.compile(r"\{\{ *([^{}#\s][^{}#\n]{0,200}?) *(?:#(\d{1,6}) *)?\}\}")


def spell_out_dialects(table: HeadedGrid) -> None:
    if _CARDS_PY_HEADERS.intersection(label.casefold() for label in table.labels.values()):
        _spell_out_cards_py(table)
    elif part_of(table.heading(0)) == "count" or "Duplication" in table.labels.values():
        _spell_out_cardmaker(table)


def _spell_out_cardmaker(table: HeadedGrid) -> None:
    """CardMaker keeps quantities in the first column. Its paths have backslashes too, as in `art\\queen.png`."""
    paths = {column for column in table.labels if part_of(table.heading(column)) in ("art", "icon")}
    escaped = [
        (record, column)
        for record in table.body
        for column, cell in enumerate(record.cells)
        if _CARDMAKER_ESCAPE.search(cell) and column not in paths and not is_picture(cell)
    ]
    # Other backslashes, as in a formula or a folder's name, show that these are not escapes.
    if not escaped or any(re.search(r"\\[^nqc]|:\\", record.cells[column]) for record, column in escaped):
        return
    for record, column in escaped:
        record.cells[column] = _CARDMAKER_ESCAPE.sub(lambda escape: _CARDMAKER_ESCAPES[escape[0]], record.cells[column])
    table.grid.guess("As in CardMaker, \\n was read as a line break and \\q as a quote.", escaped[0][0].line)


def _spell_out_cards_py(table: HeadedGrid) -> None:
    for above, record in zip(table.body, table.body[1:], strict=False):
        for column in [column for column, cell in enumerate(record.cells) if cell == "^"]:
            record.cells[column] = above.cell(column)
            table.grid.budget.spend(0, len(above.cell(column)), record.line, table.grid.worksheet)
    columns = {label: column for column, label in table.labels.items()}
    table.body = [_with_fields_filled(record, table, columns) for record in table.body]
    table.grid.guess("As in cards.py, ^ repeats the cell above, and {{ column }} stands for that column's text.")


def _with_fields_filled(record: GridRow, table: HeadedGrid, columns: dict[str, int]) -> GridRow:
    def filled(field: re.Match[str]) -> str:
        name, row = field[1], field[2]
        # Rows are numbered as a spreadsheet shows them, the header being row 1.
        sources = table.body[int(row) - 2 : int(row) - 1] if row else [record]
        if name in columns and sources:
            text = sources[0].cell(columns[name])
            table.grid.budget.spend(0, len(text), record.line, table.grid.worksheet)
            return text
        path = name.split()[0]
        return path if field[0] == field.string and is_picture(path) else field[0]

    return GridRow(record.line, [_CARDS_PY_FIELD.sub(filled, cell) for cell in record.cells])
