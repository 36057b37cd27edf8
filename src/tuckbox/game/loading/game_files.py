"""Decides which of the files in a game's folder belong to the game."""

from contextlib import suppress

from tuckbox.folder_walk import entries_in, files_under
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.picture_sizes import SUFFIXES
from tuckbox.game.loading.archives import is_litter
from tuckbox.game.loading.configurations import configuration_files
from tuckbox.game.loading.folder import RULES_FILE, SCHEMA_FILE
from tuckbox.game.schema.components import CatalogueComponent
from tuckbox.game.text.paths import ForbiddenPath, GameFolder

EDITOR_SCHEMA = "game.schema.json"


def files_of(game: LoadedGame) -> list[str]:
    """All that it reads, its configurations, and the pictures in `art` that it does not use yet."""
    definition, folder = game.definition, GameFolder(game.folder)
    sheets = (each.sheet for each in definition.file.components.values() if isinstance(each, CatalogueComponent))
    spare = (path for path in files_in_art(game) if path.lower().endswith(SUFFIXES))
    wanted = [
        game.file, EDITOR_SCHEMA, RULES_FILE, SCHEMA_FILE, *filter(None, sheets), *configuration_files(game),
        *definition.picture_files, *(font.path for font in definition.fonts), *spare,
    ]  # fmt: skip
    found = set()
    for written in wanted:
        with suppress(ForbiddenPath):
            found.add(folder.find(written))
    return sorted(filter(None, found))


def files_in_art(game: LoadedGame) -> list[str]:
    """All in the `art` folder, however it is capitalised, but for shortcuts to somewhere outside the game's."""
    folder, found = GameFolder(game.folder), []
    homes = (each for each in entries_in(game.folder) if each.name.lower() == "art")
    for path in (each.relative_to(game.folder) for home in homes for each in files_under(home)):
        with suppress(ForbiddenPath):
            found += [] if any(map(is_litter, path.parts)) else [folder.find(path.as_posix())]
    return sorted(filter(None, found))
