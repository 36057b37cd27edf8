"""Finds where each value is in the text of a YAML file."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml import YAML, events

_COLON = re.compile(r"\s*:")
_DASH = re.compile(r"^[ \t-]*?-(?=\s|$)", re.MULTILINE)
_REST_OF_LINE = re.compile(r"[^\r\n]*")


@dataclass(eq=False)
class YamlSpan:
    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int
    """After its anchor, if it is a block."""
    end: int
    """At its last character, and not at the comments below it."""
    text: str = ""
    anchor: str | None = None
    """The one that it declares, or that an alias names."""
    is_block: bool = False
    entries: list["YamlEntry"] = field(default_factory=list)


@dataclass(eq=False)
class YamlEntry:
    start: int
    """Of its key, or of its dash."""
    opening: int
    """Just past its colon or dash."""
    key: YamlSpan | None
    value: YamlSpan


def spans_of(text: str) -> tuple[YamlSpan, list[YamlSpan]]:
    """The whole, and every alias in it."""
    unfinished: list[tuple[YamlSpan, list[YamlSpan]]] = [(YamlSpan("list", 0, 0), [])]
    aliases = []
    for event in YAML(typ="safe", pure=True).parse(text):
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.DocumentEndEvent):
            break
        if isinstance(event, events.CollectionStartEvent):
            kind: Any = "mapping" if isinstance(event, events.MappingStartEvent) else "list"
            unfinished.append((YamlSpan(kind, start, end, "", event.anchor, not event.flow_style), []))
        elif isinstance(event, events.CollectionEndEvent):
            span, children = unfinished.pop()
            _finish(text, span, children, end)
            unfinished[-1][1].append(span)
        elif isinstance(event, events.AliasEvent):
            aliases.append(YamlSpan("alias", start, end, "", event.anchor))
            unfinished[-1][1].append(aliases[-1])
        elif isinstance(event, events.ScalarEvent):
            # A block of text runs on over the blank lines below it.
            end = start + len(text[start:end].rstrip())
            unfinished[-1][1].append(
                YamlSpan("scalar", start, end, event.value, event.anchor, event.style in ("|", ">"))
            )
    return unfinished[0][1][0], aliases


def _finish(text: str, span: YamlSpan, children: list[YamlSpan], end: int) -> None:
    if span.kind == "mapping":
        for key, value in zip(children[::2], children[1::2], strict=True):
            colon = _COLON.match(text, key.end)
            span.entries.append(YamlEntry(key.start, colon.end() if colon else key.end, key, value))
    elif span.is_block:
        searched_to = line_start(text, span.start)
        for value in children:
            dash = _dash_before(text, searched_to, value.start)
            span.entries.append(YamlEntry(dash, dash + 1, None, value))
            searched_to = value.end
    else:
        span.entries = [YamlEntry(value.start, value.start, None, value) for value in children]
    for entry in span.entries:
        if entry.value.start == entry.value.end:
            # The parser places a value that is left out at whatever comes next, which may be lines away.
            entry.value.start = entry.value.end = entry.opening
    span.start, span.end = (span.entries[0].start, span.entries[-1].value.end) if span.is_block else (span.start, end)


def _dash_before(text: str, start: int, value: int) -> int:
    before = text[start:value].rstrip(" \t")
    if before.endswith("-"):
        return start + len(before) - 1
    return [dash.end() - 1 for dash in _DASH.finditer(text, start, value)][-1]


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def line_end(text: str, position: int) -> int:
    rest = _REST_OF_LINE.match(text, position)
    return rest.end() if rest else position


def column_of(text: str, position: int) -> int:
    return position - line_start(text, position)
