"""New names written into a game's configurations, which would otherwise lose what they know by the old ones."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from ruamel.yaml.error import YAMLError

from tuckbox.game import yamlstyle
from tuckbox.game.configurations import files_in
from tuckbox.game.findings import Findings
from tuckbox.game.paths import ForbiddenPath, GameFolder
from tuckbox.game.problems import GameError
from tuckbox.game.syntax import parse_yaml
from tuckbox.game.textfiles import read_text
from tuckbox.sheets.cardsheet import SheetError
from tuckbox.studio.textfile import TextFile
from tuckbox.studio.yamlspans import Span, spans_of

NewNames = Mapping[str, Mapping[str, str]]
"""For each field of `Renames`, the new name of each old one."""

_LISTS_OF_PIECES = ("pieces", "box", "trash", "holds")
_LISTS_OF_SPACES = ("spaces", "front", "back")


def configurations_following(folder: Path, names: NewNames) -> dict[str, bytes]:
    """Only those that change. One that cannot be read does not open either, and says why when it is tried."""
    changed = {}
    for name in files_in(folder) if any(names.values()) else ():
        try:
            if GameFolder(folder).find(name) is None:
                continue
            parse_yaml(read_text(folder, name, Findings()), name, Findings())
            file = TextFile(name, (folder / name).read_bytes())
            mentions = list(_mentions(spans_of(file.text)[0]))
        except (ForbiddenPath, GameError, SheetError, YAMLError, OSError, UnicodeError):
            continue
        # A space that was added at the table may have the new name already, and two cannot share one.
        taken = {span.text for sort, span in mentions if sort == "spaces" and span.text not in names[sort]}
        splices = [
            (span.start, span.end, (f"&{span.anchor} " if span.anchor else "") + yamlstyle.scalar(new))
            for sort, span in mentions
            if span.kind == "scalar" and (new := names[sort].get(span.text)) and (sort != "spaces" or new not in taken)
        ]
        if splices:
            changed[name] = file.spliced(splices)
    return changed


def _mentions(table: Span) -> Iterator[tuple[str, Span]]:
    yield from (("variants", span) for span in _under([table], "variant"))
    holders = [table]
    while holders:
        pieces, spaces = (_values(_under(holders, *keys)) for keys in (_LISTS_OF_PIECES, _LISTS_OF_SPACES))
        settings = _under(spaces, "settings")
        grids = _under(settings, "grid")
        spots = _values(_under(grids, "cells", "nodes"))
        by_component = _under([*settings, *spots], "dropPolicy") + _under(grids, "snap")
        yield from (("components", span) for span in _under(pieces, "component") + _keys(by_component))
        yield from (("counters", span) for span in _keys(_under(pieces, "values")))
        yield from (("spaces", span) for span in _under(spaces, "name"))
        yield from (("sequences", span) for span in _under(_values(_under(settings, "triggers")), "run"))
        holders = pieces + spaces


def _under(mappings: list[Span], *keys: str) -> list[Span]:
    return [entry.value for each in mappings for entry in each.entries if entry.key and entry.key.text in keys]


def _values(collections: list[Span]) -> list[Span]:
    return [entry.value for each in collections for entry in each.entries]


def _keys(mappings: list[Span]) -> list[Span]:
    return [entry.key for each in mappings for entry in each.entries if entry.key]
