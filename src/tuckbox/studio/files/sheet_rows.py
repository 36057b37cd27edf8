"""Writes rows back to a CSV or TSV file. Only the cells that changed are touched."""

from collections.abc import Iterator, Mapping

from tuckbox.sheets.card_sheet import CardSheet
from tuckbox.sheets.delimited import NO_SEPARATOR
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import Cells, RowEdits
from tuckbox.studio.files.sheet_columns import column_splices
from tuckbox.studio.files.sheet_text import SheetText
from tuckbox.studio.files.text_file import Splice, TextFile


def with_rows_edited(file: TextFile, sheet: CardSheet, edits: RowEdits) -> bytes:
    if sheet.header_line is None and (edits.columns or edits.reshapes):
        raise NotSaved(f"{file.name} has no header row. Change its columns in your spreadsheet program.")
    if edits.columns and sheet.separator == NO_SEPARATOR:
        raise NotSaved(
            f"{file.name} has only one column, and so no separator. Add the column in your spreadsheet program."
        )
    # A table at the side shares the cards' lines, so it would lose a row, be shuffled, or be overwritten.
    if sheet.has_side_table and (edits.columns or edits.deleted or edits.order):
        advice = "Add columns and delete or sort rows in your spreadsheet program, or move those cells to another file."
        raise NotSaved(f"{file.name} has other cells beside the cards. {advice}")
    new = enumerate(edits.columns, max(sheet.positions) + 1)
    positions = dict(zip(sheet.headers, sheet.positions, strict=True)) | {name: at for at, name in new}
    splices = _row_splices(SheetText(file, sheet.separator), sheet, positions, edits)
    if not (edits.reshapes and sheet.header_line):
        return file.spliced(splices)
    file = file.after(splices)
    return file.spliced(column_splices(SheetText(file, sheet.separator), sheet.header_line, positions, edits))


def _row_splices(text: SheetText, sheet: CardSheet, positions: Mapping[str, int], edits: RowEdits) -> Iterator[Splice]:
    def joined(written: list[str], cells: Cells) -> str:
        return sheet.separator.join(text.with_cells(written, {positions[each]: cells[each] for each in cells}))

    rows, line_end = sheet.rows, text.file.line_end
    if edits.columns and sheet.header_line:
        start, end, written = text.row(sheet.header_line)
        yield start, end, joined(written, {column: column for column in edits.columns})
    # Rows that move take each other's places, so the lines between them stay where they are.
    places = dict(zip(edits.order, sorted(edits.order), strict=True))
    for index in {*edits.changed, *places}:
        start, end, _ = text.row(rows[places.get(index, index)].line)
        yield start, end, joined(text.row(rows[index].line)[2], edits.changed.get(index, {}))
    for index in edits.deleted:
        start, end, _ = text.row(rows[index].line)
        yield start, text.past_the_line_end(end), ""
    for after, cells in edits.added:
        start, end, neighbour = text.row(rows[max(places.get(after, after), 0)].line)
        added, below = joined(text.blank_like(neighbour), cells), text.past_the_line_end(end)
        if after < 0:
            yield start, start, added + line_end
        elif below > end or after in edits.deleted:
            yield below, below, added + line_end
        else:
            yield end, end, line_end + added
