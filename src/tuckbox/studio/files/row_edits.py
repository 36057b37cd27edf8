"""Defines a set's rows as the Studio's grid shows them, and the changes that the grid asks for."""

from collections import defaultdict
from collections.abc import Iterable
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
    numbers: dict[int, dict[int, float]] = {}
    """By row and then column, the numbers behind a workbook's formatted cells. They are sent along with `rows`."""
    hidden: tuple[str, ...] = ()
    """The keys of a workbook's hidden columns."""

    @property
    def role_columns(self) -> dict[str, str]:
        return {role: self.columns[self.keys.index(key)] for role, key in self.roles.items()}


class RowEdits(Struct, rename="camel"):
    """Rows are counted from 0, and columns go by their headers, as both were in `version`."""

    name: str
    version: str
    columns: list[str] = []
    """New ones, to go at the right."""
    changed: dict[int, Cells] = {}
    deleted: set[int] = set()
    added: list[tuple[int, Cells]] = []
    """Each after a row, or after -1 for the top."""
    order: list[int] = []
    """Of all the rows that stay, if any of them move."""
    renamed: dict[str, str] = {}
    removed: list[str] = []
    column_order: list[str] = []
    """Of all the columns that stay or are new, if any of them move."""

    @property
    def reshapes(self) -> bool:
        """Whether it does more to the columns than add some."""
        return bool(self.renamed or self.removed or self.column_order)

    def adds_nothing_to(self, other: "RowEdits") -> bool:
        """Whether it only renames and removes columns, as `other` does too."""
        is_only_that = self == RowEdits(self.name, self.version, renamed=self.renamed, removed=self.removed)
        return is_only_that and self.renamed.items() <= other.renamed.items() and {*self.removed} <= {*other.removed}


def settled(edits: RowEdits, before: Rows) -> RowEdits:
    """As a reader will see them: cells are trimmed, and a row with nothing in it is no row."""
    rows, columns = before.rows or [], [_as_a_header(column) for column in edits.columns]
    renamed = {old: _as_a_header(new) for old, new in edits.renamed.items()}
    _require_own_names(columns, before.columns)
    kept = [column for column in (*before.columns, *columns) if column not in edits.removed]
    _require_own_names(renamed.values(), (column for column in kept if column not in renamed))
    header_of = dict(zip([*before.columns, *edits.columns], [*before.columns, *columns], strict=True))
    _require_known(edits, before, [column for column in header_of if column not in edits.removed])

    def trimmed(cells: Cells) -> Cells:
        return {header_of[column]: tidied(cell) for column, cell in cells.items()}

    def is_emptied(row: int) -> bool:
        now = dict(zip(before.columns, rows[row], strict=True)) | changed.get(row, {})
        return not any(map(now.get, kept))

    changed = {row: trimmed(cells) for row, cells in edits.changed.items()}
    deleted = edits.deleted | set(filter(is_emptied, range(len(rows)) if edits.removed else changed))
    changed = {row: cells for row, cells in changed.items() if row not in deleted}
    order, anchors = [row for row in edits.order if row not in deleted], {-1: -1}
    # In a new order, a row that goes has no place, so what was added below it is below the one before.
    for above, row in zip([-1, *edits.order], edits.order, strict=False):
        anchors[row] = anchors[above] if row in deleted else row
    additions = ((anchors.get(after, after), trimmed(cells)) for after, cells in edits.added)
    added = sorted((each for each in additions if any(each[1].values())), key=lambda addition: addition[0])
    shape = order, renamed, edits.removed, [header_of[column] for column in edits.column_order]
    return RowEdits(edits.name, edits.version, columns, changed, deleted, added, *shape)


def _as_a_header(typed: str) -> str:
    return " ".join(tidied(typed).split())


def _require_own_names(new: Iterable[str], others: Iterable[str]) -> None:
    taken = {"", *(column.casefold() for column in others)}
    for column in new:
        if column.casefold() in taken:
            raise NotSaved(f"A column needs a name of its own, not `{shortened(column)}`.")
        taken.add(column.casefold())


def _require_known(edits: RowEdits, before: Rows, kept: list[str]) -> None:
    rows = set(range(len(before.rows or ())))
    named = {column for cells in (*edits.changed.values(), *(cells for _, cells in edits.added)) for column in cells}
    places = {*edits.changed, *edits.deleted, *(after for after, _ in edits.added if after != -1)}
    if {*named, *edits.renamed} - set(kept) or {*edits.removed, *edits.renamed} - set(before.columns) or places - rows:
        raise NotSaved(f"The change names a row or column that `{before.name}` does not have.")
    is_whole = not edits.order or (sorted(edits.order) == sorted(rows - edits.deleted) and not _added_to_none(edits))
    if not is_whole or (edits.column_order and sorted(edits.column_order) != sorted(kept)):
        raise NotSaved(f"A new order of `{before.name}` must have each of its rows or columns once.")


def _added_to_none(edits: RowEdits) -> bool:
    return any(after in edits.deleted for after, _ in edits.added)


def row_sequence(edits: RowEdits, before: Rows) -> list[int]:
    """The rows afterwards, by their numbers before. Those that are added are counted on from the last."""
    count, added = len(before.rows or ()), defaultdict(list)
    for number, (after, _) in enumerate(edits.added, count):
        added[after].append(number)
    with_additions = (row for index in edits.order or range(count) for row in (index, *added.get(index, ())))
    return [row for row in (*added[-1], *with_additions) if row not in edits.deleted]


def rows_after(edits: RowEdits, before: Rows) -> list[Cells]:
    """What the file must read as afterwards, without its empty cells."""
    rows = [cells | edits.changed.get(index, {}) for index, cells in enumerate(filled_cells(before))]
    rows += (cells for _, cells in edits.added)
    return [
        {edits.renamed.get(key, key): cell for key, cell in rows[row].items() if cell and key not in edits.removed}
        for row in row_sequence(edits, before)
    ]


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


def check_roles(written: Rows, before: Rows, edits: RowEdits) -> None:
    """The reader finds some roles by guessing, and a guess can fall on another column once they have moved."""
    for role, column in before.role_columns.items():
        if column not in edits.removed and written.role_columns.get(role) != edits.renamed.get(column, column):
            raise NotSaved(
                f"After this change, the column `{shortened(column)}` would no longer be read as the {role} of "
                f"`{written.name}`. Choose it under Roles, and save again."
            )
