"""Defines a set's rows as the Studio's grid shows them, and the changes that the grid asks for."""

from collections import defaultdict
from itertools import zip_longest

from msgspec import Struct

from tuckbox.sheets.card_sheet import shortened
from tuckbox.sheets.grid import tidied
from tuckbox.studio.files.refusals import NotSaved

Cells = dict[str, str]
"""By header."""


class Rows(Struct, rename="camel"):
    name: str
    kind: str
    file: str
    version: str
    columns: list[str]
    keys: list[str]
    """What each column is called as a field."""
    roles: dict[str, str]
    """The field that plays each part, whether declared or found."""
    rows: list[list[str]] | None
    """None for a browser that has this version."""
    read_only: str = ""
    """Why, and what to do about it."""


class RowEdits(Struct):
    """Rows are counted from 0, as they were in `version`."""

    name: str
    version: str
    columns: list[str] = []
    """New ones, to go at the right."""
    changed: dict[int, Cells] = {}
    deleted: set[int] = set()
    added: list[tuple[int, Cells]] = []
    """Each after a row, or after -1 for the top."""


def settled(edits: RowEdits, before: Rows) -> RowEdits:
    """As a reader will see them: cells are trimmed, and a row with nothing in it is no row."""
    rows, columns = before.rows or [], [" ".join(tidied(column).split()) for column in edits.columns]
    taken = {"", *(column.casefold() for column in before.columns)}
    for column in columns:
        if column.casefold() in taken:
            raise NotSaved(f"A new column needs a name of its own, not `{shortened(column)}`.")
        taken.add(column.casefold())
    header_of = dict(zip([*before.columns, *edits.columns], [*before.columns, *columns], strict=True))
    named = {column for cells in (*edits.changed.values(), *(cells for _, cells in edits.added)) for column in cells}
    places = {*edits.changed, *edits.deleted, *(after for after, _ in edits.added if after != -1)}
    if named - header_of.keys() or any(not 0 <= place < len(rows) for place in places):
        raise NotSaved(f"The change names a row or column that `{before.name}` does not have.")

    def trimmed(cells: Cells) -> Cells:
        return {header_of[column]: tidied(cell) for column, cell in cells.items()}

    changed = {row: trimmed(cells) for row, cells in edits.changed.items() if row not in edits.deleted}
    now = {row: dict(zip(before.columns, rows[row], strict=True)) | cells for row, cells in changed.items()}
    emptied = {row for row, cells in now.items() if not any(cells.values())}
    changed = {row: cells for row, cells in changed.items() if row not in emptied}
    added = [(after, trimmed(cells)) for after, cells in edits.added if any(trimmed(cells).values())]
    added.sort(key=lambda addition: addition[0])
    return RowEdits(edits.name, edits.version, columns, changed, edits.deleted | emptied, added)


def rows_after(edits: RowEdits, before: Rows) -> list[Cells]:
    """What the file must read as afterwards, without its empty cells."""
    added = defaultdict(list)
    for after, cells in edits.added:
        added[after].append(cells)
    rows = [*added[-1]]
    for index, cells in enumerate(filled_cells(before)):
        if index not in edits.deleted:
            rows.append(cells | edits.changed.get(index, {}))
        rows += added.get(index, ())
    return [{column: cell for column, cell in cells.items() if cell} for cells in rows]


def filled_cells(rows: Rows) -> list[Cells]:
    return [{column: cell for column, cell in zip(rows.columns, row, strict=True) if cell} for row in rows.rows or ()]


def check_reading(written: Rows, expected: list[Cells]) -> None:
    """The reader guesses, and spells out other tools' shorthand, so a change can mean more than it says."""
    for number, (read, meant) in enumerate(zip_longest(filled_cells(written), expected), 1):
        if read != meant:
            row = shortened(", ".join((meant or read).values()))
            raise NotSaved(
                f"After this change, row {number} of `{written.name}` ({row}) would not be read as it is shown here. "
                f"It may look like a header or a total, or borrow from another row. Change it in {written.file} itself."
            )
