"""Joins a header of two rows, in which the upper one names groups of columns: Gives over Wood is `Gives Wood`."""

from collections import Counter
from collections.abc import Collection

from tuckbox.sheets.grid import CellGrid, GridRow
from tuckbox.sheets.vocabulary import is_number, is_picture, part_of

_LONGEST_HEADING = 4
"""In words."""
_ROLES = ("name", "count", "key", "art", "type", "text")


def joined_header(grid: CellGrid, index: int, expected: Collection[str]) -> tuple[int, int, GridRow] | None:
    """If this record is half of a header: the indexes of both halves, and the header that they make."""
    for first in (index - 1, index):
        if first < 0 or first + 2 >= len(grid.records):
            continue
        upper, lower = (grid.as_shown(record) for record in grid.records[first : first + 2])
        if not all(map(_is_a_heading, upper.filled)) or (first == index and not _continues(upper, lower)):
            continue
        groups = [
            group
            for group in _groups(grid, upper, lower)
            if first == index or _matters(grid, upper, lower, group, expected)
        ]
        if groups and (first == index or lower.line == upper.line + 1):
            cells = [
                lower.cell(column) or upper.cell(column) for column in range(max(map(len, (upper.cells, lower.cells))))
            ]
            for group in groups:
                for column in filter(lower.cell, group):
                    cells[column] = f"{upper.cell(group.start)} {lower.cell(column)}"
            return first, first + 1, GridRow(lower.line, cells)
    return None


def _is_a_heading(cell: str) -> bool:
    return not is_number(cell) and not is_picture(cell) and len(cell.split()) <= _LONGEST_HEADING


def _continues(upper: GridRow, lower: GridRow) -> bool:
    """A row under the header is no card if it has only short words, and nothing of its own under Name."""
    names = [column for column, cell in enumerate(upper.cells) if part_of(cell) == "name"]
    is_nameless = bool(names) and all(lower.cell(column) in ("", upper.cell(column)) for column in names)
    return is_nameless and all(map(_is_a_heading, lower.filled))


def _groups(grid: CellGrid, upper: GridRow, lower: GridRow) -> list[range]:
    """A group reaches as far as its cell is merged. In a file without merges, it reaches the next group or a gap."""
    groups: list[range] = []
    for start in (column for column, cell in enumerate(upper.cells) if cell and lower.cell(column) not in ("", cell)):
        end = grid.spans.get((upper.line, start), start) + 1
        if end == start + 1:
            while lower.cell(end) and not upper.cell(end) and part_of(lower.cell(end)) not in _ROLES:
                end += 1
            if groups and start == len(upper.cells) - 1:
                end = min(end, start + max(map(len, groups)))
        if end > start + 1:
            groups.append(range(start, min(end, len(lower.cells))))
    return groups


def _matters(grid: CellGrid, upper: GridRow, lower: GridRow, group: range, expected: Collection[str]) -> bool:
    """It tells repeated headings apart, or is one of several merged over columns that nothing knows by name."""
    headings = [lower.cell(column).casefold() for column in group if lower.cell(column)]
    if any(part_of(heading) == "name" for heading in headings):
        return False
    uses = Counter(cell.casefold() for cell in lower.filled)
    if any(uses[heading] > headings.count(heading) for heading in headings):
        return True
    merged = [column for column in range(len(upper.cells)) if grid.spans.get((upper.line, column), column) > column]
    is_unknown = not any(part_of(heading) or heading in expected for heading in headings)
    return len(merged) > 1 and group.start in merged and is_unknown
