"""Reads `game.yaml` as plain values for the editors, and writes changed values back into its text."""

from typing import Any

from ruamel.yaml.error import YAMLError

from tuckbox.game.content import yaml_style
from tuckbox.game.schema.game_file import GameFile
from tuckbox.game.schema.validation import validated
from tuckbox.game.text.document import Document, Node, Place
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.problems import GameError
from tuckbox.game.text.syntax import parse_yaml
from tuckbox.sheets.card_sheet import SheetError
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.files.text_file import TextFile
from tuckbox.studio.files.yaml_edits import canonical, splices_for
from tuckbox.studio.files.yaml_spans import YamlSpan, spans_of

Settings = dict[str, Any]
"""All that the file says, with shorthand as it is written and no defaults filled in."""

_SECTIONS = [field.alias for field in GameFile.model_fields.values()]


def value_at(value: Any, place: Place) -> Any:
    """None where there is nothing."""
    for step in place:
        is_there = isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value)
        value = value[step] if is_there or (isinstance(value, dict) and step in value) else None
    return value


def settings_in(name: str, content: bytes | None) -> Settings | None:
    """None if it is not YAML, or holds no keys. The values may still be wrong."""
    try:
        document = parse_yaml(TextFile(name, content or b"").text, name, Findings())
    except (GameError, SheetError, UnicodeError):
        return None
    return _read(document) if isinstance(document.root.value, dict) and not document.findings.errors else None


def _read(document: Document) -> Settings:
    # Checking turns `name: 1984` into text, and a section with nothing under it into an empty one.
    validated(document, GameFile)
    return dict(_plain(document.root, in_rows=False))


def _plain(node: Node, in_rows: bool) -> Any:
    """A card's `007` or `+1` is text, as it is printed."""
    if isinstance(node.value, dict):
        return {
            key: _plain(each, in_rows or (key == "cards" and isinstance(each.value, list)))
            for key, each in node.value.items()
        }
    if isinstance(node.value, list):
        return [_plain(each, in_rows) for each in node.value]
    is_number = isinstance(node.value, int | float) and not isinstance(node.value, bool)
    return node.text if in_rows and is_number and yaml_style.scalar(node.value) != node.text else node.value


def with_settings(name: str, content: bytes, settings: Settings) -> bytes:
    """Only the text of what differs is changed."""
    old = settings_in(name, content)
    if old is None:
        raise NotSaved(f"First fix {name} in your editor.")
    order = {key: index for index, key in enumerate(_SECTIONS)}
    new = dict(sorted(settings.items(), key=lambda pair: order.get(pair[0], len(order))))
    for _ in range(2):
        file = TextFile(name, content)
        root, aliases = spans_of(file.text)
        splices = splices_for(file.text, root, old, new)
        written = file.spliced((start, end, text.replace("\n", file.line_end)) for start, end, text in splices)
        if _says(settings_in(name, written), new):
            return written
        # An alias would follow a change to its anchor, or lose it, so it has to stand by itself first.
        touched = {
            span.anchor for span in _anchored(root) if any(s <= span.end and span.start <= e for s, e, _ in splices)
        }
        content = _with_aliases_spelled_out(file, root, [each for each in aliases if each.anchor in touched])
    raise NotSaved(f"This change does not fit the way that {name} is laid out. Make it in the file itself.")


def _anchored(span: YamlSpan) -> list[YamlSpan]:
    inside = [each for entry in span.entries for each in _anchored(entry.value)]
    return [span, *inside] if span.anchor and span.kind != "alias" else inside


def _with_aliases_spelled_out(file: TextFile, root: YamlSpan, aliases: list[YamlSpan]) -> bytes:
    values: dict[YamlSpan, Any] = {}
    declared: dict[str | None, Any] = {}

    def read(span: YamlSpan) -> Any:
        value: Any
        if span.kind == "alias":
            values[span] = declared[span.anchor]
            return values[span]
        if span.kind == "mapping":
            value = {entry.key.text: read(entry.value) for entry in span.entries if entry.key}
        elif span.kind == "list":
            value = [read(entry.value) for entry in span.entries]
        else:
            value = _scalar_in(file.text[span.start : span.end], span)
        declared[span.anchor] = value
        return value

    read(root)
    return file.spliced((each.start, each.end, yaml_style.inline(values[each])) for each in aliases)


def _scalar_in(written: str, span: YamlSpan) -> object:
    try:
        return (
            span.text
            if written.endswith(("'", '"')) or span.is_block
            else parse_yaml(written, "", Findings()).root.value
        )
    except (GameError, YAMLError):
        return span.text


def _says(read: Any, meant: Any) -> bool:
    """Loading accepts a number in place of text, and an empty value in place of a list."""
    if isinstance(read, dict) and isinstance(meant, dict):
        return read.keys() == meant.keys() and all(_says(read[key], meant[key]) for key in meant)
    if isinstance(read, list) and isinstance(meant, list):
        return len(read) == len(meant) and all(map(_says, read, meant))
    are_empty = all(each in (None, [], {}) for each in (read, meant))
    return are_empty or canonical(read) == canonical(meant) or read == yaml_style.scalar(meant)
