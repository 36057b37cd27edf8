"""Rewrites some sections of `cardSchema.json`, and leaves the text of the others as it is."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from tuckbox.game.checks.card_schema import known_as
from tuckbox.game.loading.folder import SCHEMA_FILE
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.validation import validated
from tuckbox.game.text.document import Node
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.game.text.syntax import parse_json
from tuckbox.sheets.card_sheet import SheetError
from tuckbox.studio.files.refusals import Objection
from tuckbox.studio.files.text_file import LINE_END, Splice, TextFile

NEW_SCHEMA = b'{\n  "format": 1\n}\n'

_BETWEEN = re.compile(r"[\s{,:]*")
_LISTS_IN_ENTRIES = ("regions", "sections")
_ENTRIES = {
    "layouts": "template",
    "regions": "region",
    "counters": "counter",
    "attachments": "attachment rule",
    "fields": "field",
    "filters": "filter",
    "formats": "format",
    "sections": "section",
}


def sections_in(content: bytes | None) -> dict[str, Any] | None:
    """None if it lacks the shape of a schema. A word that stands for a list, or a quoted number, is spelled out."""
    try:
        text = TextFile(SCHEMA_FILE, NEW_SCHEMA if content is None else content).text
        written, schema = json.loads(text), validated(parse_json(text, SCHEMA_FILE, Findings()), CardSchema)
    except (ValueError, RecursionError, SheetError, GameError):
        return None
    if schema is None:
        return None
    return dict(_as_written(schema.model_dump(mode="json", by_alias=True, exclude_unset=True), written))


def _as_written(read: Any, written: Any) -> Any:
    """Keys keep their order, and colours their names."""
    if isinstance(read, dict) and isinstance(written, dict):
        return {key: _as_written(read[key], value) for key, value in written.items() if key in read}
    if isinstance(read, list) and isinstance(written, list):
        return list(map(_as_written, read, written))
    is_colour = isinstance(read, str) and isinstance(written, str) and read.startswith("#")
    return written if is_colour or read == written else read


def with_sections(file: TextFile, sections: Mapping[str, object]) -> bytes:
    """None takes a section out."""
    spans = list(_spans(file.text))
    splices: list[Splice] = []
    is_first, previous_end = True, spans[0][1]
    for key, start, value_start, end in spans:
        if key in sections and sections[key] is None:
            splices.append((previous_end, end, ""))
        else:
            if is_first:
                splices.append((previous_end, start, ""))
            old = LINE_END.sub("\n", file.text[value_start:end])
            if key in sections and _mark(json.loads(old)) != _mark(sections[key]):
                text = _written(sections[key], 1, _entries_in(old))
                splices.append((value_start, end, text.replace("\n", file.line_end)))
            is_first = False
        previous_end = end
    for key in (key for key, value in sections.items() if value is not None and all(key != s[0] for s in spans)):
        text = f",\n  {json.dumps(key)}: {_written(sections[key], 1, {})}"
        splices.append((previous_end, previous_end, text.replace("\n", file.line_end)))
    return file.spliced(splices)


def _spans(text: str) -> Iterator[tuple[str, int, int, int]]:
    """Each section's key, its start, its value's start, and its end."""
    decoder, end = json.JSONDecoder(), 0
    while text[start := _next_token(text, end)] != "}":
        key, end = decoder.raw_decode(text, start)
        value_start = text.index(":", end) + 1
        value_start += len(text[value_start:]) - len(text[value_start:].lstrip())
        _, end = decoder.raw_decode(text, value_start)
        yield key, start, value_start, end


def _next_token(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position


def _mark(value: object) -> str:
    return json.dumps(value, sort_keys=True)


def _entries_in(text: str) -> dict[str, str]:
    """The text of each entry, by its mark, so that one that has not changed stays as its author laid it out."""
    entries = {}
    for brace in re.finditer(r'\{\s*"', text):
        with suppress(ValueError):  # The brace ends a string.
            entry, end = json.JSONDecoder().raw_decode(text, brace.start())
            entries[_mark(entry)] = text[brace.start() : end]
    return entries


def _written(value: object, depth: int, kept: Mapping[str, str]) -> str:
    """One entry to a line, and one region to a line, so that a small change is a small diff."""
    if isinstance(value, list) and value:
        lines = ",\n".join(
            "  " * (depth + 1) + (kept.get(_mark(each)) or _entry(each, depth + 1, kept)) for each in value
        )
        return f"[\n{lines}\n{'  ' * depth}]"
    return json.dumps(value, ensure_ascii=False)


def _entry(entry: object, depth: int, kept: Mapping[str, str]) -> str:
    if not isinstance(entry, dict):
        return json.dumps(entry, ensure_ascii=False)
    last = sorted(entry.items(), key=lambda pair: pair[0] in _LISTS_IN_ENTRIES)
    pairs = (
        f"{json.dumps(key)}: {(_written if key in _LISTS_IN_ENTRIES else _entry)(value, depth, kept)}"
        for key, value in last
    )
    return f"{{{', '.join(pairs)}}}"


def pointed(problem: Problem, text: str) -> Objection:
    """A problem in this text of the schema, told by its template or region. Its line is in no file yet."""
    node: Node = parse_json(text, SCHEMA_FILE, Findings()).root
    line, place, names = problem.line or 0, list[str | int](), list[str]()
    above = [key for key, at in node.key_lines.items() if at <= line]
    for key in [*above[-1:], *_LISTS_IN_ENTRIES]:
        entries = node.child(key)
        listed = entries.value if entries and isinstance(entries.value, list) and key in _ENTRIES else []
        reached = [index for index, entry in enumerate(listed) if entry.line <= line]
        if reached:
            node = listed[reached[-1]]
            name = node.child("name") or node.child("key")
            place += key, reached[-1]
            names.insert(0, known_as(_ENTRIES[key], name.text if name else "", reached[-1]))
    where = " of ".join([*names[:1], *(name[0].lower() + name[1:] for name in names[1:])])
    is_told = not names or names[0][1:] in problem.message
    return Objection(problem.message if is_told else f"{where}: {problem.message}", tuple(place or above[-1:]))
