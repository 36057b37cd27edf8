"""Which game a loaded one is, whatever has changed in it, and the files that a store keeps a revision of it by."""

import hashlib
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tuckbox.game.definition import LoadedGame
from tuckbox.game.loading import EXAMPLES, GAME_FILES
from tuckbox.game.problems import GameError, Problem


def lineage_of(game: LoadedGame) -> str:
    return lineage_at(game.archive or game.folder / game.file)


def lineage_at(path: Path) -> str:
    """By where it lies. The examples move when tuckbox is installed anew."""
    path, examples = Path(os.path.realpath(path)), EXAMPLES.resolve()
    path = path.parent if path.name.lower() in GAME_FILES else path
    name = f"example:{path.relative_to(examples).as_posix()}" if path.is_relative_to(examples) else str(path)
    return name.encode(errors="backslashreplace").decode()


def pictures_and_fonts(game: LoadedGame) -> dict[str, Callable[[], bytes]]:
    """A way to read each, by its digest."""
    definition = game.definition
    paths = {art.digest: path for path, art in definition.art.items()} | {f.digest: f.path for f in definition.fonts}
    return {digest: partial(_read, game, path, digest) for digest, path in paths.items()}


def _read(game: LoadedGame, path: str, digest: str) -> bytes:
    try:
        content = (game.folder / path).read_bytes()
    except OSError as error:
        raise GameError([Problem(path, None, f"This file can no longer be read: {error.strerror}.")]) from None
    if hashlib.sha256(content).hexdigest() != digest:
        raise GameError([Problem(path, None, "This file changed while the game was being read. Try again.")])
    return content
