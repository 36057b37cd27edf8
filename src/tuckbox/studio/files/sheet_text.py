"""Finds the rows and cells of a CSV or TSV file in its text, and spells new cells the way that the file does."""

import re
from collections.abc import Iterator, Mapping

from tuckbox.sheets.card_sheet import as_text_cell
from tuckbox.sheets.delimited import NO_SEPARATOR, cells_as_written
from tuckbox.studio.files.text_file import LINE_END, TextFile

WrittenRow = tuple[int, int, list[str]]
"""Its start, its end before the line's, and its cells as they are in the file."""


class SheetText:
    def __init__(self, file: TextFile, separator: str) -> None:
        self.file, self.separator = file, separator
        # The reader knows only one kind of line end, so rows are found in its text and changed in the file's.
        self._as_read = LINE_END.sub("\n", file.text)
        self._starts_as_read = [0, *(end.end() for end in re.finditer("\n", self._as_read))]
        self._starts = [0, *(end.end() for end in LINE_END.finditer(file.text))]

    def row(self, line: int) -> WrittenRow:
        start = self._starts[line - 1]
        breaks = LINE_END.finditer(self.file.text, start)
        as_read = cells_as_written(self._as_read, self._starts_as_read[line - 1], self.separator)
        cells = [re.sub("\n", lambda _: next(breaks)[0], cell) if "\n" in cell else cell for cell in as_read]
        return start, start + len(self.separator.join(cells)), cells

    def rows_from(self, line: int) -> Iterator[WrittenRow]:
        while line <= len(self._starts):
            yield (row := self.row(line))
            line += 1 + len(LINE_END.findall(self.file.text, row[0], row[1]))

    def past_the_line_end(self, position: int) -> int:
        line_end = LINE_END.match(self.file.text, position)
        return line_end.end() if line_end else position

    def blank_like(self, written: list[str]) -> list[str]:
        return ['""' if self._is_quoted_by_habit(cell) else "" for cell in written]

    def with_cells(self, written: list[str], typed: Mapping[int, str]) -> list[str]:
        """`typed` is by position."""
        quotes_all = all(cell.lstrip().startswith('"') for cell in written) and self._is_quoted_by_habit(written[0])
        for position, cell in typed.items():
            written = [*written, *['""' if quotes_all else ""] * (position + 1 - len(written))]
            old, text = written[position], as_text_cell(cell)
            if self._needs_quotes(text) or self._is_quoted_by_habit(old):
                text = '"' + text.replace('"', '""') + '"'
            written[position] = old[: len(old) - len(old.lstrip(" "))] + text
        return written

    def _needs_quotes(self, text: str) -> bool:
        # In a file of one column, a bare comma could be taken for its separator next time.
        separators = ",;\t|" if self.separator == NO_SEPARATOR else self.separator
        return any(character in text for character in f'{separators}"\n\r')

    def _is_quoted_by_habit(self, cell: str) -> bool:
        return cell.lstrip().startswith('"') and not self._needs_quotes(cell.strip()[1:-1])
