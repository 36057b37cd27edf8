"""Gives a game an identity that survives changes, and lists the files that a store keeps for each revision."""

import hashlib
import os
import re
import secrets
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tuckbox.file_stamps import stamp_of
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.measured_pictures import MeasuredPictures
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import picture_content
from tuckbox.game.loading.load import EXAMPLES, GAME_FILES
from tuckbox.game.text.paths import GameFolder
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.sheets.workbooks.pictures import picture_bytes

EXAMPLE = "example:"
ID_FILE = ".tuckbox-id"


def place_of(game: LoadedGame) -> str:
    return place_at(game.archive or game.folder / game.file)


def place_at(path: Path) -> str:
    """An example's is not a path, as the examples move when tuckbox is reinstalled."""
    path, examples = Path(os.path.realpath(path)), EXAMPLES.resolve()
    path = path.parent if path.name.lower() in GAME_FILES else path
    name = f"{EXAMPLE}{path.relative_to(examples).as_posix()}" if path.is_relative_to(examples) else str(path)
    return name.encode(errors="backslashreplace").decode()


def id_in(folder: Path) -> str:
    """Empty if it has none."""
    with suppress(OSError):
        if (file := folder / ID_FILE).is_file():
            with file.open("rb") as opened:
                if re.fullmatch(rb"[0-9a-f]{32}", found := opened.read(100).removeprefix(BOM_UTF8).strip()):
                    return found.decode()
    return ""


def give_an_id(folder: Path) -> str:
    """Gives the new one, or an empty text if the folder cannot be written in."""
    with suppress(OSError):
        # In a folder from someone else, it could be a link to any file.
        (file := folder / ID_FILE).unlink(missing_ok=True)
        with file.open("x", encoding="ascii") as opened:
            opened.write(f"{(new := secrets.token_hex(16))}\n")
        return new
    return ""


@dataclass(frozen=True)
class FileToStore:
    """Call it for the content."""

    game: LoadedGame
    path: str
    digest: str

    def __len__(self) -> int:
        """About how many bytes that is."""
        stamp = stamp_of(self.game.folder / self.path)
        return stamp.size if stamp else 0

    def __call__(self) -> bytes:
        folder, path = self.game.folder, self.path
        pictures, art = MeasuredPictures(GameFolder(folder)), self.game.definition.art.get(path)
        before = pictures.if_unchanged(path)
        try:
            content = picture_content(folder, path) if art and art.links else picture_bytes(folder / path)
        except UnusablePicture as reason:
            raise GameError([Problem(path, None, f"This picture {reason}.")]) from None
        except OSError as error:
            raise GameError([Problem(path, None, f"This file can no longer be read: {error.strerror}.")]) from None
        known = before.digest if before and pictures.if_unchanged(path) is before else ""
        if (known or hashlib.sha256(content).hexdigest()) != self.digest:
            raise GameError([Problem(path, None, "This file changed while the game was being read. Try again.")])
        return content


def pictures_and_fonts(game: LoadedGame) -> dict[str, Callable[[], bytes]]:
    """A way to read each, by its digest."""
    paths = game.definition.stored_files
    return {digest: FileToStore(game, path, digest) for digest, path in paths.items() if path not in game.lost_files}
