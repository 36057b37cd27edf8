"""Records where a table's game came from, so that the table can be saved to that game later."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.folder import READING_OPTIONS
from tuckbox.game.loading.lineage import place_at
from tuckbox.game.loading.load import EXAMPLES, GAME_FILES, ReadOptions, game_file_in, holds_a_game


class _Source(Struct, omit_defaults=True):
    path: bytes
    """As the system has it, since not every name is text."""
    example: bool = False
    """The path is from the examples, which move when tuckbox is reinstalled."""
    reading: dict[str, Any] = {}


def source_of(game: LoadedGame) -> str:
    return source_at(game.archive or game.folder / game.file, game.reading)


def source_at(path: Path, options: ReadOptions) -> str:
    """For a game that need not load, or be there."""
    if holds_a_game(path):
        path = game_file_in(path)
    example = path.is_relative_to(examples := EXAMPLES.resolve())
    reading = {key: value for key, value in asdict(options).items() if key in READING_OPTIONS and value is not None}
    return json.encode(_Source(bytes(path.relative_to(examples) if example else path), example, reading)).decode()


def path_of(source: str) -> Path:
    found = json.decode(source, type=_Source)
    return (EXAMPLES if found.example else Path()) / os.fsdecode(found.path)


def game_file_of(source: str) -> Path | None:
    """Only for a game that is a folder of the user's, which can have linked sheets."""
    is_own = source and not json.decode(source, type=_Source).example
    return path if is_own and (path := path_of(source)).suffix.lower() in (".yaml", ".yml") else None


def followed(source: str, places: Sequence[str]) -> str:
    """Gives the source as it is now that its game lies at one of these places."""
    if not source or not places or place_at(old := path_of(source)) in places:
        return source
    new = Path(places[-1], old.name) if old.name.lower() in GAME_FILES else Path(places[-1])
    return json.encode(replace(json.decode(source, type=_Source), path=bytes(new))).decode()


def game_from(source: str) -> LoadedGame | None:
    """As it is now, or None if it is no longer there. Raises `GameError` if it does not load."""
    if not source:
        return None
    path, reading = path_of(source), ReadOptions(**json.decode(source, type=_Source).reading)
    return open_game(path, reading) if os.path.exists(path) else None  # noqa: PTH110 (never raises)
