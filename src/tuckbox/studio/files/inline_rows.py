"""Writes rows back to a set's `cards` in `game.yaml`.

Dumping the file again would even out its spacing, so ruamel only says where things are, and the text is changed there.
"""

import json
import re
from collections.abc import Iterator

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.row_edits import Cells, RowEdits
from tuckbox.studio.files.text_file import Splice, TextFile

_PLAIN = re.compile(r"-?(0|[1-9][0-9]{0,14})|[^\W\d_][\w ./'!()+-]*")
_NOT_TEXT = ("null", "true", "false")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COLON = re.compile(r"[ \t]*:")
_COMMA = re.compile(r"[ \t]*(,[ \t]*)?")


def with_cards_edited(file: TextFile, edits: RowEdits) -> bytes:
    cards: Node | None = YAML(typ="safe", pure=True).compose(file.text)
    for key in ("components", edits.name, "cards"):
        cards = _value_of(cards, key)
    if not isinstance(cards, SequenceNode):
        raise NotSaved(f"The cards of `{edits.name}` come from an alias. Change them in {file.name} itself.")
    return file.spliced(_splices(file, cards, edits))


def _splices(file: TextFile, cards: SequenceNode, edits: RowEdits) -> Iterator[Splice]:
    text, rows = file.text, cards.value
    for index, cells in edits.changed.items():
        yield from _changed(file, rows[index], cells)
    for after, cells in edits.added:
        row, first = rows[max(after, 0)], rows[0].start_mark.index
        if cards.flow_style:
            at = first if after < 0 else row.end_mark.index
            is_at_a_start = after < 0 or after in edits.deleted
            at = _past(_COMMA, text, at) if after in edits.deleted else at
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
            yield row.start_mark.index, _past(_COMMA, text, row.end_mark.index), ""
        else:
            yield *_lines_of(text, row), ""


def _changed(file: TextFile, row: MappingNode, cells: Cells) -> Iterator[Splice]:
    text = file.text
    for key, value in row.value:
        if key.value in cells:
            start, lead = (key.end_mark.index, ": ") if _is_left_out(value) else (value.start_mark.index, "")
            yield start, _end_of(text, key, value), lead + _scalar(cells[key.value])
    for pair in _pairs({column: cell for column, cell in cells.items() if _value_of(row, column) is None}):
        if row.flow_style:
            at = _end_of(text, *row.value[-1]) if row.value else row.end_mark.index - 1
            yield at, at, f", {pair}" if row.value else f"{pair}, "
        else:
            at = _lines_of(text, row)[1]
            yield at, at, f"{file.line_end}{' ' * row.value[0][0].start_mark.column}{pair}"


def _lines_of(text: str, row: MappingNode) -> tuple[int, int]:
    """From the end of the line before its dash to the end of its own last line."""
    start = text.rfind("\n", 0, text.rfind("-", 0, row.start_mark.index))
    end = row.end_mark.index if row.flow_style else _end_of(text, *row.value[-1])
    return start - (text[start - 1] == "\r"), _past(_REST_OF_LINE, text, end)


def _is_left_out(value: Node) -> bool:
    """The parser then places it at whatever comes next, which may be lines away."""
    return bool(value.start_mark.index == value.end_mark.index)


def _end_of(text: str, key: Node, node: Node) -> int:
    if _is_left_out(node):
        return _past(_COLON, text, key.end_mark.index)
    # A block of text runs on over the blank lines below it.
    is_block = isinstance(node, ScalarNode) and node.style in ("|", ">")
    return len(text[: node.end_mark.index].rstrip()) if is_block else int(node.end_mark.index)


def _past(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _value_of(mapping: Node | None, key: str) -> Node | None:
    pairs = mapping.value if isinstance(mapping, MappingNode) else ()
    return next((value for name, value in pairs if name.value == key), None)


def _in_braces(cells: Cells) -> str:
    return f"{{{', '.join(_pairs(cells))}}}"


def _pairs(cells: Cells) -> list[str]:
    return [f"{_scalar(column)}: {_scalar(cell)}" for column, cell in cells.items() if cell]


def _scalar(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT
    return text if is_plain else json.dumps(text, ensure_ascii=False)
