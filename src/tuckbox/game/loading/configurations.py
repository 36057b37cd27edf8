"""Finds, reads and writes the files in a game's `configurations` folder."""

import io
from dataclasses import replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from tuckbox.folder_walk import entries_in
from tuckbox.game.checks.configurations import ConfigurationChecker
from tuckbox.game.content.definition import Definition, LoadedGame
from tuckbox.game.schema.configuration import Configuration
from tuckbox.game.schema.validation import validated
from tuckbox.game.text.findings import Findings, no_such
from tuckbox.game.text.paths import ForbiddenPath, GameFolder, slug
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.game.text.syntax import parse_yaml
from tuckbox.game.text.text_files import MAX_TEXT_BYTES, read_text

FOLDER = "configurations"
PRIVATE = 0o600
"""The mode of a file that holds a configuration, and so every hidden card. It is the store's mode too."""

_HEADING = "# A saved table. It shows every hidden card. Each list of pieces is from the bottom up.\n"
_NESTING = ("spaces", "pieces", "holds", "front", "back")


def configuration_files(game: LoadedGame) -> list[str]:
    """Their paths from the game's folder. A bare spreadsheet has none."""
    return files_in(game.folder) if game.has_a_folder else []


def files_in(folder: Path) -> list[str]:
    found = entries_in(folder / FOLDER)
    written = (path for path in found if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."))
    return [f"{FOLDER}/{path.name}" for path in written]


def is_configuration(file: str) -> bool:
    """`file` is a path from the game's folder."""
    return file.lower().startswith(f"{FOLDER}/")


def file_for(name: str) -> str:
    return f"{FOLDER}/{slug(name, 'table')}.yaml"


def from_file(game: LoadedGame, file: str) -> LoadedGame:
    """The game, to be set up as this file has it. Its warnings are what had to be left out."""
    findings = Findings()
    try:
        if GameFolder(game.folder).find(file) is None:
            raise GameError([Problem(file, None, "This is not a file that can be opened.")])
    except ForbiddenPath as reason:
        raise GameError([Problem(file, None, f"This file {reason}.")]) from None
    saved = read_configuration(game.definition, read_text(game.folder, file, findings), file, findings)
    definition = game.definition.model_copy(update={"configuration": saved})
    return replace(game, definition=definition, warnings=tuple(findings.warnings), configuration_file=file)


def configured(game: LoadedGame, name: str) -> LoadedGame:
    """By its name, or by that of its file."""
    files, wanted, known = configuration_files(game), name.strip().casefold(), []
    likely = [file for file in files if wanted in (Path(file).stem.casefold(), Path(file).name.casefold())]
    if likely:
        return from_file(game, likely[0])
    for file in sorted(files, key=lambda file: file != file_for(name)):
        try:
            found = from_file(game, file)
        except GameError:
            if file == file_for(name):
                raise
            continue
        known.append(name_of(found))
        if known[-1].casefold() == wanted:
            return found
    advice = "" if files else " The host of a table saves one from its game menu."
    raise GameError([Problem(FOLDER, None, no_such("configuration", name, known) + advice)])


def name_of(game: LoadedGame) -> str:
    return game.definition.configuration.name if game.definition.configuration else ""


def read_configuration(definition: Definition, text: str, file: str, findings: Findings) -> Configuration:
    document = parse_yaml(text, file, findings)
    saved = validated(document, Configuration)
    fitted = saved and ConfigurationChecker(definition, document).fitted(saved)
    findings.stop_at_errors()
    assert fitted
    return fitted


def configuration_text(definition: Definition, written: dict[str, Any]) -> bytes:
    """It is read back first, so that nothing is saved that would not open."""
    yaml, stream, file = YAML(typ="safe", pure=True), io.StringIO(), file_for(written["name"])
    yaml.Representer = _Representer
    yaml.default_flow_style, yaml.width = False, 160
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(written, stream)
    text = _HEADING + stream.getvalue()
    if len(text.encode()) > MAX_TEXT_BYTES:
        raise GameError([Problem(file, None, f"This table would take over {MAX_TEXT_BYTES // 10**6} MB, the limit.")])
    read_configuration(definition, text, file, Findings())
    return text.encode()


class _Representer(SafeRepresenter):
    """A piece or a setting takes one line. Only what holds pieces or spaces is spread out."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def mapping(self, data: dict[str, Any]) -> Any:
        spread = "format" in data or "settings" in data or any(isinstance(data.get(key), list) for key in _NESTING)
        return self.represent_mapping("tag:yaml.org,2002:map", list(data.items()), flow_style=not spread)

    def number(self, data: float) -> Any:
        return self.represent_int(int(data)) if data.is_integer() else self.represent_float(data)

    def text(self, data: str) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if _is_plain(data) else '"')


def _is_plain(text: str) -> bool:
    return text.isprintable() and text.lower() not in ("true", "false", "null")


_Representer.add_representer(dict, _Representer.mapping)
_Representer.add_representer(float, _Representer.number)
_Representer.add_representer(str, _Representer.text)
