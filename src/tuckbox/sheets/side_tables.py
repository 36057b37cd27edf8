"""Finds columns that are not the cards' own: a summary at the side, or stray cells beyond an empty column."""

from collections.abc import Collection
from itertools import groupby

from tuckbox.sheets.grid import GridRow, address, column_letter
from tuckbox.sheets.header import HeadedGrid
from tuckbox.sheets.vocabulary import is_number, is_total_label, part_of

_WIDEST_SUMMARY = 4
_FAR = 10


def drop_side_tables(table: HeadedGrid, named: Collection[str]) -> None:
    """`named` holds the columns that the game or the user asks for, which always stay."""
    runs = groupby(enumerate(table.labels), key=lambda each: each[1] - each[0])
    blocks = [[column for _, column in run] for _, run in runs]
    if table.header is None or len(blocks) < 2:
        return
    main = max(blocks, key=lambda block: sum(bool(table.heading(each)) + _is_name(table, each) * 3 for each in block))
    cards = {row.line for row in table.body if any(_is_word(row.cell(column)) for column in main)}
    wanted = {name.casefold() for name in named}
    dropped = set[int]()
    for block in blocks:
        rows = [row for row in table.body if any(row.cells[block[0] : block[-1] + 1])]
        is_wanted = any(table.labels[column].casefold() in wanted for column in block)
        if block is not main and not is_wanted and _stands_apart(table, block, rows, main, cards):
            _report(table, block, rows, main)
            dropped.update(block)
    if dropped:
        table.has_side_table = True
        table.labels = {column: label for column, label in table.labels.items() if column not in dropped}
        table.header = _without(table.header, dropped)
        table.body = [kept for row in table.body if (kept := _without(row, dropped)).cells]


def _is_name(table: HeadedGrid, column: int) -> bool:
    return part_of(table.heading(column)) == "name"


def _is_word(cell: str) -> bool:
    return bool(cell) and not is_number(cell)


def _stands_apart(table: HeadedGrid, block: list[int], rows: list[GridRow], main: list[int], cards: set[int]) -> bool:
    if not rows:
        return block[0] - main[-1] > _FAR
    lines = {row.line for row in rows}
    follows_the_cards = len(lines & cards) >= 0.9 * len(cards | lines)
    headings = [table.heading(column) for column in block]
    if not any(headings):
        return len(block) > 1 or not follows_the_cards
    if follows_the_cards or not 1 < len(block) <= _WIDEST_SUMMARY:
        return False
    # A summary lists the values of one of the cards' columns, each once, or ends in a total.
    listed = [row.cell(block[0]) for row in rows]
    if not all(map(_is_word, listed)) or len(set(listed)) < len(listed):
        return False
    counts = all(any(map(is_number, row.cells[block[1] : block[-1] + 1])) for row in rows[1:])
    repeats = any(len(set(listed) & set(table.values(column))) > len(listed) / 2 for column in main)
    return counts and (repeats or any(map(is_total_label, listed)) or not all(headings))


def _report(table: HeadedGrid, block: list[int], rows: list[GridRow], main: list[int]) -> None:
    line = rows[0].line if rows else table.header and table.header.line
    first, last = column_letter(block[0]), column_letter(block[-1])
    columns = f"column {first}" if first == last else f"columns {first} to {last}"
    advice = "To keep it, take out the empty columns before it."
    if block[0] - main[-1] > _FAR:
        cell = address(line or 1, next((each for each in block if rows and rows[0].cell(each)), block[0]))
        table.grid.warn(
            f"What is in {columns}, as in {cell}, lies far from the cards, so it was skipped. {advice}",
            line,
            skipped=True,
        )
    else:
        table.grid.guess(
            f"What is in {columns} stands apart from the cards, so it was skipped. {advice}", line, skipped=True
        )


def _without(row: GridRow, columns: Collection[int]) -> GridRow:
    cells = ["" if column in columns else cell for column, cell in enumerate(row.cells)]
    while cells and not cells[-1]:
        cells.pop()
    return GridRow(row.line, cells)
