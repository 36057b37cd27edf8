"""Writes rows back to a set's `cards` in `game.yaml`."""

import re
from collections.abc import Iterator

from msgspec import structs
from ruamel.yaml.nodes import MappingNode, SequenceNode

from tuckbox.studio.files.inline_columns import key_splices, keys_to_fill_in
from tuckbox.studio.files.inline_text import REST_OF_LINE, cards_in, end_of, is_left_out, past, scalar, value_of
from tuckbox.studio.files.row_edits import Cells, RowEdits, Rows, row_sequence
from tuckbox.studio.files.text_file import Splice, TextFile

_COMMA = re.compile(r"[ \t]*(,[ \t]*)?")


def with_cards_edited(file: TextFile, rows: Rows, edits: RowEdits) -> bytes:
    """Cells, then the order of the cards, then their keys. Each step finds its places in the text of the one before."""
    file = file.after(_splices(file, cards_in(file, edits.name), edits))
    if edits.order:
        file = file.after(_moves(file.text, cards_in(file, edits.name), rows, edits))
    if edits.column_order:
        cards = cards_in(file, edits.name)
        # An empty count is not allowed.
        order = [column for column in edits.column_order if column != rows.role_columns.get("count")]
        if cards.value and (lacking := keys_to_fill_in(cards, order)):
            file = file.after(_appended(file, cards.value[0], [f'{scalar(column)}: ""' for column in lacking]))
    return file.spliced(key_splices(file.text, cards_in(file, edits.name), edits) if edits.reshapes else ())


def _moves(text: str, cards: SequenceNode, rows: Rows, edits: RowEdits) -> Iterator[Splice]:
    spans = [
        (card.start_mark.index, card.end_mark.index) if cards.flow_style else _lines_of(text, card)
        for card in cards.value
    ]
    span_of = dict(zip(row_sequence(structs.replace(edits, order=[]), rows), spans, strict=True))
    for (start, end), row in zip(spans, row_sequence(edits, rows), strict=True):
        yield start, end, text[slice(*span_of[row])]


def _splices(file: TextFile, cards: SequenceNode, edits: RowEdits) -> Iterator[Splice]:
    text, rows = file.text, cards.value
    for index, cells in edits.changed.items():
        yield from _changed(file, rows[index], cells)
    for after, cells in edits.added:
        row, first = rows[max(after, 0)], rows[0].start_mark.index
        if cards.flow_style:
            at = first if after < 0 else row.end_mark.index
            is_at_a_start = after < 0 or after in edits.deleted
            at = past(_COMMA, text, at) if after in edits.deleted else at
            yield at, at, f"{_in_braces(cells)}, " if is_at_a_start else f", {_in_braces(cells)}"
            continue
        start, end = _lines_of(text, row)
        indent = " " * cards.start_mark.column
        line = f"{indent}- {_in_braces(cells)}"
        if not row.flow_style:
            line = f"{indent}- " + f"{file.line_end}{indent}  ".join(_pairs(cells))
        if after < 0:
            start = _lines_of(text, rows[0])[0]
        at = start if after < 0 or after in edits.deleted else end
        yield at, at, file.line_end + line
    for row in (rows[index] for index in edits.deleted):
        if cards.flow_style:
            yield row.start_mark.index, past(_COMMA, text, row.end_mark.index), ""
        else:
            yield *_lines_of(text, row), ""


def _changed(file: TextFile, row: MappingNode, cells: Cells) -> Iterator[Splice]:
    text = file.text
    for key, value in row.value:
        if key.value in cells:
            start, lead = (key.end_mark.index, ": ") if is_left_out(value) else (value.start_mark.index, "")
            yield start, end_of(text, key, value), lead + scalar(cells[key.value])
    yield from _appended(file, row, _pairs({key: cell for key, cell in cells.items() if value_of(row, key) is None}))


def _appended(file: TextFile, row: MappingNode, pairs: list[str]) -> Iterator[Splice]:
    text = file.text
    for pair in pairs:
        if row.flow_style:
            at = end_of(text, *row.value[-1]) if row.value else row.end_mark.index - 1
            yield at, at, f", {pair}" if row.value else f"{pair}, "
        else:
            at = _lines_of(text, row)[1]
            yield at, at, f"{file.line_end}{' ' * row.value[0][0].start_mark.column}{pair}"


def _lines_of(text: str, row: MappingNode) -> tuple[int, int]:
    """From the end of the line before its dash to the end of its own last line."""
    start = text.rfind("\n", 0, text.rfind("-", 0, row.start_mark.index))
    end = row.end_mark.index if row.flow_style else end_of(text, *row.value[-1])
    return start - (text[start - 1] == "\r"), past(REST_OF_LINE, text, end)


def _in_braces(cells: Cells) -> str:
    return f"{{{', '.join(_pairs(cells))}}}"


def _pairs(cells: Cells) -> list[str]:
    return [f"{scalar(column)}: {scalar(cell)}" for column, cell in cells.items() if cell]
