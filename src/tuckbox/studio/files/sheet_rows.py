"""Writes rows back to a CSV or TSV file. Only the cells that changed are touched."""

import re
from collections.abc import Iterator

from tuckbox.sheets.card_sheet import CardSheet, as_text_cell
from tuckbox.sheets.delimited import NO_SEPARATOR, cells_as_written
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import Cells, RowEdits
from tuckbox.studio.files.text_file import LINE_END, Splice, TextFile


def with_rows_edited(file: TextFile, sheet: CardSheet, edits: RowEdits) -> bytes:
    if edits.columns and (sheet.header_line is None or sheet.separator == NO_SEPARATOR):
        lack = "no header row" if sheet.header_line is None else "only one column, and so no separator"
        raise NotSaved(f"{file.name} has {lack}. Add the column in your spreadsheet program.")
    # A table at the side shares the cards' lines, so it would lose a row, or be overwritten.
    if sheet.has_side_table and (edits.columns or edits.deleted):
        advice = "Add columns and delete rows in your spreadsheet program, or move those cells to another file."
        raise NotSaved(f"{file.name} has other cells beside the cards. {advice}")
    return file.spliced(_Writer(file, sheet, edits).splices())


class _Writer:
    def __init__(self, file: TextFile, sheet: CardSheet, edits: RowEdits) -> None:
        self._file, self._sheet, self._edits = file, sheet, edits
        # The reader knows only one kind of line end, so rows are found in its text and changed in the file's.
        self._as_read = LINE_END.sub("\n", file.text)
        self._starts_as_read = [0, *(end.end() for end in re.finditer("\n", self._as_read))]
        self._starts = [0, *(end.end() for end in LINE_END.finditer(file.text))]
        new = enumerate(edits.columns, max(sheet.positions) + 1)
        self._positions = dict(zip(sheet.headers, sheet.positions, strict=True)) | {name: at for at, name in new}

    def splices(self) -> Iterator[Splice]:
        edits, rows, line_end = self._edits, self._sheet.rows, self._file.line_end
        if edits.columns and self._sheet.header_line:
            yield self._changed(self._sheet.header_line, {column: column for column in edits.columns})
        for index, cells in edits.changed.items():
            yield self._changed(rows[index].line, cells)
        for index in edits.deleted:
            start, end, _ = self._row(rows[index].line)
            yield start, self._past_the_line_end(end), ""
        for after, cells in edits.added:
            start, end, neighbour = self._row(rows[max(after, 0)].line)
            blank = ['""' if self._is_quoted_by_habit(cell) else "" for cell in neighbour]
            text, below = self._joined(blank, cells), self._past_the_line_end(end)
            if after < 0:
                yield start, start, text + line_end
            elif below > end or after in edits.deleted:
                yield below, below, text + line_end
            else:
                yield end, end, line_end + text

    def _past_the_line_end(self, position: int) -> int:
        line_end = LINE_END.match(self._file.text, position)
        return line_end.end() if line_end else position

    def _changed(self, line: int, cells: Cells) -> Splice:
        start, end, written = self._row(line)
        return start, end, self._joined(written, cells)

    def _row(self, line: int) -> tuple[int, int, list[str]]:
        """Its start, its end before the line's, and its cells as they are in the file."""
        start = self._starts[line - 1]
        breaks = LINE_END.finditer(self._file.text, start)
        as_read = cells_as_written(self._as_read, self._starts_as_read[line - 1], self._sheet.separator)
        cells = [re.sub("\n", lambda _: next(breaks)[0], cell) for cell in as_read]
        return start, start + len(self._sheet.separator.join(cells)), cells

    def _joined(self, written: list[str], cells: Cells) -> str:
        quotes_all = all(cell.lstrip().startswith('"') for cell in written) and self._is_quoted_by_habit(written[0])
        for column, typed in cells.items():
            position, text = self._positions[column], as_text_cell(typed)
            written = [*written, *['""' if quotes_all else ""] * (position + 1 - len(written))]
            old = written[position]
            if self._needs_quotes(text) or self._is_quoted_by_habit(old):
                text = '"' + text.replace('"', '""') + '"'
            written[position] = old[: len(old) - len(old.lstrip(" "))] + text
        return self._sheet.separator.join(written)

    def _needs_quotes(self, text: str) -> bool:
        # In a file of one column, a bare comma could be taken for its separator next time.
        separators = ",;\t|" if self._sheet.separator == NO_SEPARATOR else self._sheet.separator
        return any(character in text for character in f'{separators}"\n\r')

    def _is_quoted_by_habit(self, cell: str) -> bool:
        return cell.lstrip().startswith('"') and not self._needs_quotes(cell.strip()[1:-1])
