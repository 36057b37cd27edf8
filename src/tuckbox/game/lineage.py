"""Which game a loaded one is, whatever has changed in it, and the files that a store keeps a revision of it by."""

import hashlib
from collections.abc import Callable
from functools import partial

from tuckbox.game.definition import LoadedGame
from tuckbox.game.loading import EXAMPLES
from tuckbox.game.problems import GameError, Problem


def lineage_of(game: LoadedGame) -> str:
    """By where it lies. The examples move when tuckbox is installed anew."""
    path, examples = game.archive or (game.folder if game.has_a_folder else game.folder / game.file), EXAMPLES.resolve()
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
