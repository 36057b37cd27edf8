"""Reads text files whose cells are separated by commas, semicolons, tabs or bars."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tuckbox.sheets.card_sheet import SheetError, from_text_cell
from tuckbox.sheets.decoding import decode, how_to_settle
from tuckbox.sheets.grid import MAX_COLUMNS, MAX_STRAY_COLUMNS, CellGrid
from tuckbox.sheets.options import ReadOptions
from tuckbox.sheets.vocabulary import part_of

SEPARATORS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "pipe"}
"""The first wins a tie: the rarer a character is in prose, the less likely it lines up by chance."""

NO_SEPARATOR = "\0"
_SAMPLE_ROWS = 200
_SEPARATOR_LINE = re.compile(r'"?sep=([^\n])"?[,;\t]*\n', re.IGNORECASE)
_CODE_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)


def read_delimited(content: bytes, options: ReadOptions) -> CellGrid:
    grid = CellGrid()
    decoded = decode(content, options)
    if decoded.doubt:
        grid.warn(how_to_settle(decoded, options), option="encoding")
    text = decoded.text
    if text.lstrip().startswith("```"):
        text = _CODE_FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)
    separator = _chosen_separator(options)
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = separator or declared[1], text[declared.end() - 1 :]
    grid.separator = separator or _likeliest_separator(text, grid, options)
    for line, cells in _records(text, grid.separator):
        grid.add(line, map(from_text_cell, cells))
    return grid


def cells_as_written(text: str, start: int, separator: str) -> list[str]:
    """The cells of the row at `start`, with their quotes and padding."""
    cells, pattern = [], _cell_pattern(separator)
    while match := pattern.match(text, start):
        cells.append(match[0])
        start = match.end() + 1
        if not text.startswith(separator, match.end()):
            break
    return cells


def _chosen_separator(options: ReadOptions) -> str | None:
    if options.separator is None:
        return None
    named = {name: character for character, name in SEPARATORS.items()} | {"\\t": "\t", "none": NO_SEPARATOR}
    separator = named.get(options.separator.lower(), options.separator)
    if len(separator) != 1 or separator in '"\n\r':
        raise SheetError(f"A separator is one character, or one of: {', '.join(SEPARATORS.values())}, none.")
    return separator


def _likeliest_separator(text: str, grid: CellGrid, options: ReadOptions) -> str:
    scores = {separator: _score(text, separator) for separator in SEPARATORS if separator in text}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None:
        return NO_SEPARATOR
    if not text.replace(best, "").strip():
        return best
    if not any(scores[best]):
        grid.guess(
            f"Each line was read as one cell. To split lines, use {options.spell('separator', SEPARATORS[best])}.",
            option="separator",
        )
        return NO_SEPARATOR
    rivals = [separator for separator, score in scores.items() if score == scores[best] and separator != best]
    if rivals and best != "\t":
        first, second = (options.spell("separator", SEPARATORS[separator]) for separator in (best, rivals[0]))
        raise grid.error(f"The cells could be separated in two ways. Say which with {first} or {second}.", 1)
    if best != ",":
        grid.guess(f"Cells are separated by {SEPARATORS[best]}s.", option="separator")
    return best


def _score(text: str, separator: str) -> tuple[int, float, int]:
    """How well a separator explains the file: by the headers it uncovers, then by how even the rows are."""
    rows: list[list[str]] = []
    try:
        for _, cells in islice(_records(text, separator), _SAMPLE_ROWS):
            rows.append(cells)
    except SheetError:
        # The rows before a broken one still count, and the full reading will report it.
        if not rows:
            return 0, 0, 0
    if not rows or (len(rows[0]) == 1 and _heads_a_single_column(rows)):
        return 0, 0, 0
    split = [cells for cells in rows if len(cells) > 1]
    known = max((sum(part_of(cell) is not None for cell in cells[:60]) for cells in split[:12]), default=0)
    if not split or (known < 2 and len(split) < 0.6 * len(rows)):
        return 0, 0, 0
    width, alike = Counter(map(len, split)).most_common(1)[0]
    # Prose has a space after its commas, and a separator seldom does.
    tight = any(not cell.startswith(" ") for cells in split for cell in cells[1:])
    if not tight and known < 2 and alike < len(rows):
        return 0, 0, 0
    return known if known > 1 else 0, round(alike / len(rows), 2) + tight, width


def _heads_a_single_column(rows: list[list[str]]) -> bool:
    """A lone `Name` is a header, unless it is a title with the real header under it."""
    headers_below = any(
        len(cells) > 1 and sum(part_of(cell) is not None for cell in cells[:60]) > 1 for cells in rows[1:6]
    )
    return part_of(rows[0][0]) in ("name", "text") and not headers_below


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the line it starts on.

    The csv module drops the quotes from `"Run!" she said`, and lets one unclosed quote swallow the rows below it.
    """
    cell_pattern = _cell_pattern(separator)
    blank = re.compile(rf"[\s{re.escape(separator)}]*\n")
    position, line = 0, 1
    while position < len(text):
        start = position
        if skipped := blank.match(text, position):
            position = skipped.end()
        else:
            cells, position = _record(text, position, separator, cell_pattern, line)
            yield line, cells
        line += text.count("\n", start, position)


def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    ends = rf"(?={mark}|\n|\Z)"
    padding = "" if separator == " " else " *+"
    doubled = rf'{padding}"((?:[^"]++|"")*+)"{padding}{ends}'
    backslashed = rf'{padding}"((?:[^"\\\n]++|\\.)*+)"{padding}{ends}'
    return re.compile(rf"{doubled}|{backslashed}|([^{mark}\n]*+)")


def _record(text: str, start: int, separator: str, cell_pattern: re.Pattern[str], line: int) -> tuple[list[str], int]:
    """The cells of the row at `start`, and where the next row starts."""
    end = text.find("\n", start)
    whole_line = text[start:] if end < 0 else text[start:end]
    if '"' not in whole_line:
        cells = whole_line.split(separator, MAX_COLUMNS)
        if len(cells) > MAX_COLUMNS:
            cells[-1:] = cells[-1].rstrip(separator).split(separator, MAX_STRAY_COLUMNS)
        return cells, start + len(whole_line) + 1
    cells, position = [], start
    while match := cell_pattern.match(text, position):
        doubled, backslashed, plain = match.groups()
        if plain is not None and plain.lstrip().startswith('"') and plain.count('"') == 1:
            message = 'A cell starts with a quote that is never closed. Close it; a quote inside it is written "".'
            raise SheetError(message, line + text.count("\n", start, position))
        if doubled is not None:
            cells.append(doubled.replace('""', '"'))
        else:
            cells.append(plain if backslashed is None else backslashed.replace('\\"', '"'))
        position = match.end() + 1
        if len(cells) > MAX_COLUMNS * 20:
            raise SheetError(f"This row is past the limit of {MAX_COLUMNS:,} columns.", line)
        if not text.startswith(separator, match.end()):
            break
    return cells, position
