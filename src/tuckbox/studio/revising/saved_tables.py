"""Reads a game's configurations as plain values, and writes new names back into their text."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml.error import YAMLError

from tuckbox.game.content import yaml_style
from tuckbox.game.loading.configurations import files_in
from tuckbox.game.text.findings import Findings
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.problems import GameError
from tuckbox.game.text.syntax import parse_yaml
from tuckbox.game.text.text_files import read_text
from tuckbox.sheets.card_sheet import SheetError
from tuckbox.studio.files.text_file import Splice, TextFile
from tuckbox.studio.files.yaml_spans import YamlSpan, spans_of


class SavedTables:
    def __init__(self, folder: Path) -> None:
        """One that cannot be read is left out. It does not open either, and says why when it is tried."""
        self._read: dict[str, tuple[TextFile, YamlSpan]] = {}
        for name in files_in(folder):
            try:
                if GameFolder(folder).find(name) is not None:
                    parse_yaml(read_text(folder, name, Findings()), name, Findings())
                    file = TextFile(name, (folder / name).read_bytes())
                    self._read[name] = file, spans_of(file.text)[0]
            except (ForbiddenPath, GameError, SheetError, YAMLError, OSError, UnicodeError, IndexError):
                continue

    def values(self) -> dict[str, Any]:
        """By file. Every value is text, and an alias is nothing, because its anchor holds the value."""
        return {name: _plain(root) for name, (_, root) in self._read.items()}

    def files_saying(self, values: dict[str, Any]) -> dict[str, bytes]:
        """Only those that change. `values` differ from the files' in names alone."""
        splices = {name: list(_splices(root, values[name])) for name, (_, root) in self._read.items()}
        return {name: self._read[name][0].spliced(each) for name, each in splices.items() if each}


def _plain(span: YamlSpan) -> Any:
    if span.kind == "mapping":
        return {entry.key.text: _plain(entry.value) for entry in span.entries if entry.key}
    if span.kind == "list":
        return [_plain(entry.value) for entry in span.entries]
    return span.text if span.kind == "scalar" else None


def _splices(span: YamlSpan, value: Any) -> Iterator[Splice]:
    if span.kind == "scalar" and value != span.text:
        yield span.start, span.end, (f"&{span.anchor} " if span.anchor else "") + yaml_style.scalar(value)
    elif span.kind == "list":
        for entry, each in zip(span.entries, value, strict=True):
            yield from _splices(entry.value, each)
    elif span.kind == "mapping" and len(span.entries) == len(value):
        for entry, (key, each) in zip(span.entries, value.items(), strict=True):
            yield from _splices(entry.key, key) if entry.key else ()
            yield from _splices(entry.value, each)
