"""Gives each picture that lies in or over a row to that row, as if its path had been typed in the art column."""

from collections import Counter
from itertools import count

from tuckbox.sheets.columns import named_column
from tuckbox.sheets.grid import GridRow, PlacedPicture, address
from tuckbox.sheets.header import HeadedGrid
from tuckbox.sheets.vocabulary import is_picture, part_of

_BESIDE = 2
"""A lone picture that is more columns than this from the cards is a decoration."""


def place_pictures(table: HeadedGrid, workbook: str, declared: str | None) -> None:
    """`declared` is the game's own name for the art column."""
    pictures, rows = table.grid.pictures, {row.line: row for row in table.body}
    if not pictures or not rows:
        return
    backs = [column for column in table.labels if "back" in table.heading(column).casefold().replace("background", "")]
    first_line = table.header.line + 1 if table.header else table.body[0].line
    uses = Counter(column for _, column in {picture[:2] for picture in pictures if picture.line in rows})
    near = range(min(table.labels) - _BESIDE, max(table.labels) + _BESIDE + 1)

    def is_a_rows(picture: PlacedPicture) -> bool:
        if picture.line in rows:
            return picture.column in near or uses[picture.column] > 1
        return picture.line >= first_line and part_of(table.heading(picture.column)) == "art"

    fronts = [each for each in pictures if each.column not in backs and is_a_rows(each)]
    art = _art_column(table, declared, Counter(each.column for each in fronts), backs) if fronts else -1
    wanted = [(each, each.column) for each in pictures if each.column in backs and each.line in rows]
    wanted += [(each, art) for each in sorted(fronts, key=lambda each: (each.column != art, -uses[each.column]))]
    unused = Counter(pictures)
    for picture, column in wanted:
        row = rows.setdefault(picture.line, GridRow(picture.line, []))
        if not is_picture(row.cell(column)):
            table.grid.budget.spend(max(column + 1 - len(row.cells), 0), 0, row.line, table.grid.worksheet)
            row.cells.extend([""] * (column + 1 - len(row.cells)))
            row.cells[column] = f"{workbook}/{picture.name}"
            table.grid.looks.pop((row.line, column), None)
            unused[picture] -= 1
    table.body = [rows[line] for line in sorted(rows)]
    if left := list(unused.elements()):
        others = f", as were {len(left) - 1:,} more" if len(left) > 1 else ""
        message = f"The picture at {address(*left[0][:2])} is on no card's row, or that row has its art already"
        table.grid.guess(f"{message}, so it was skipped{others}.", left[0].line, skipped=True)


def _art_column(table: HeadedGrid, declared: str | None, uses: Counter[int], backs: list[int]) -> int:
    """The one that has the art, else the empty one that the pictures lie over, else a new one."""
    if (column := named_column(table, declared)) is not None:
        return column
    values = {column: table.values(column) for column in table.labels if column not in backs}
    free = [column for column, texts in values.items() if all(map(is_picture, texts))]
    headed = [column for column in free if part_of(table.heading(column)) == "art"]
    under = [column for column, _ in uses.most_common() if column in free and not part_of(table.heading(column))]
    if known := [*headed, *(column for column in free if values[column]), *under]:
        return known[0]
    taken = {label.casefold() for label in table.labels.values()}
    names = (name if number == 1 else f"{name} {number}" for number in count(1) for name in ("Art", "Picture"))
    column = max(table.labels) + 1
    table.labels[column] = declared or next(name for name in names if name.casefold() not in taken)
    return column
