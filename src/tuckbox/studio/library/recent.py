"""Caches games that were loaded recently and have not changed, so their tables start at once and share one copy."""

from collections import OrderedDict
from pathlib import Path

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.game_files import files_of
from tuckbox.game.loading.load import load_game
from tuckbox.studio.library.watching import Stamps, stamps_of

_KEPT = 8
_SECONDS_TO_BE_SURE = 2
"""A file that is newer than this may have been saved while it was being read."""


class RecentGames:
    def __init__(self) -> None:
        self._games: OrderedDict[Path, tuple[LoadedGame, list[Path], Stamps]] = OrderedDict()

    def load(self, path: Path) -> LoadedGame:
        known = self._games.get(path)
        if known and stamps_of(known[1]) == known[2]:
            return known[0]
        game = load_game(path)
        files = [game.folder / file for file in files_of(game)]
        # A folder changes when a file that was missing appears in it.
        files += {game.folder / "art", *(file.parent for file in files)}
        stamps = stamps_of(files)
        if not game.warnings and all(stamp[0] / 1e9 < game.read_at - _SECONDS_TO_BE_SURE for stamp in stamps if stamp):
            self._games[path] = game, files, stamps
            if len(self._games) > _KEPT:
                self._games.popitem(last=False)
        return game
