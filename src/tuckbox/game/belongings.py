"""Which of the files in a game's folder belong to the game."""

from contextlib import suppress

from tuckbox.game.archives import is_litter
from tuckbox.game.components import CatalogueComponent
from tuckbox.game.configurations import configuration_files
from tuckbox.game.definition import LoadedGame
from tuckbox.game.folder import RULES_FILE, SCHEMA_FILE
from tuckbox.game.paths import ForbiddenPath, GameFolder
from tuckbox.game.pictures import SUFFIXES

EDITOR_SCHEMA = "game.schema.json"


def files_of(game: LoadedGame) -> list[str]:
    """All that it reads, its configurations, and the pictures in `art` that it does not use yet."""
    pictures = (path.relative_to(game.folder) for path in (game.folder / "art").rglob("*"))
    spare = (path for path in pictures if path.suffix.lower() in SUFFIXES and not any(map(is_litter, path.parts)))
    return _found(
        game, [*_read_by(game), EDITOR_SCHEMA, *configuration_files(game), *(path.as_posix() for path in spare)]
    )


def files_read_by(game: LoadedGame) -> list[str]:
    """Only those that a table of it plays with."""
    return _found(game, _read_by(game))


def _read_by(game: LoadedGame) -> list[str]:
    definition = game.definition
    sheets = (each.sheet for each in definition.file.components.values() if isinstance(each, CatalogueComponent))
    fonts = (font.path for font in definition.fonts)
    return [game.file, RULES_FILE, SCHEMA_FILE, *filter(None, sheets), *definition.art, *fonts]


def _found(game: LoadedGame, wanted: list[str]) -> list[str]:
    folder = GameFolder(game.folder)
    found = set()
    for written in wanted:
        with suppress(ForbiddenPath):
            found.add(folder.find(written))
    return sorted(filter(None, found))
