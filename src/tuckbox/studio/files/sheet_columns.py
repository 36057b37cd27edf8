"""Renames, removes and moves the columns of a CSV or TSV file. Each cell keeps its text, quotes and padding."""

from collections.abc import Iterator, Mapping

from tuckbox.studio.files.row_edits import RowEdits
from tuckbox.studio.files.sheet_text import SheetText
from tuckbox.studio.files.text_file import Splice


def column_splices(
    text: SheetText, header_line: int, positions: Mapping[str, int], edits: RowEdits
) -> Iterator[Splice]:
    """Rows that are no cards, such as totals, keep in step. What is above the header stays as it is."""
    kept = [column for column in positions if column not in edits.removed]
    moved = dict(zip(map(positions.get, kept), (positions[each] for each in edits.column_order or kept), strict=True))
    removed, width = {positions[column] for column in edits.removed}, max(positions.values()) + 1
    for number, (start, end, cells) in enumerate(text.rows_from(header_line)):
        if number == 0:
            cells = text.with_cells(cells, {positions[old]: new for old, new in edits.renamed.items()})
        elif len(cells) == 1 and (not cells[0].strip() or cells[0].startswith("#")):
            continue
        sources = [moved.get(at, at) for at in range(max(width, len(cells))) if at not in removed]
        # A short row is filled out only as far as its last cell has moved.
        while sources and sources[-1] >= len(cells):
            sources.pop()
        yield start, end, text.separator.join(cells[at] if at < len(cells) else "" for at in sources)
