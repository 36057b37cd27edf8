"""Manages the owner's games: those in the games folder, and others that were opened. It never destroys one."""

import hashlib
import json
import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tuckbox.folder_walk import entries_in
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.configurations import PRIVATE
from tuckbox.game.loading.load import GAME_FILES, holds_a_game
from tuckbox.game.text.characters import storable
from tuckbox.game.text.paths import slug
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.studio.library.creating import is_example, new_game

_NOTE = "note.json"
_FORMAT = 1
"""Of the small files that say where a game is, or was."""


class Deleted(NamedTuple):
    id: str
    title: str
    folder: Path
    """Where it was, and for one that was only forgotten, still is."""
    moved: bool
    at: float


def id_of(folder: Path) -> str:
    """For addresses. It lasts for as long as the folder stays where it is."""
    digest = hashlib.sha256(storable(str(folder)).encode()).hexdigest()[:6]
    return f"{slug(folder.name.encode('ascii', 'ignore').decode(), 'game')}-{digest}"


class Library:
    def __init__(self, data: Path) -> None:
        data = data.resolve()
        self.games = data / "games"
        # A file for each, so that two servers never write the same one.
        self._opened = data / "opened"
        self._deleted = data / "deleted"
        self._dropped = data / "dropped"
        self._naming = threading.Lock()

    def folders(self) -> dict[str, Path]:
        """One that has gone, as on a disk that is not plugged in, is listed again when it is back."""
        found = [path for path in entries_in(self.games) if not path.name.startswith(".")]
        for pointer in entries_in(self._opened):
            with suppress(OSError, ValueError, KeyError, TypeError):
                found.append(Path(json.loads(pointer.read_bytes())["folder"]))
        return {id_of(folder): folder for folder in found if holds_a_game(folder)}

    def is_own(self, game: LoadedGame) -> bool:
        """Whether it has a folder that is the user's to write in."""
        lent = is_example(game) or game.archive or game.folder.is_relative_to(self._dropped)
        return game.has_a_folder and not lent

    def remember(self, game: LoadedGame) -> None:
        """A data folder that cannot be written in must not stop a game."""
        if self.is_own(game) and game.file.lower() in GAME_FILES:
            with suppress(OSError):
                self._point_at(game.folder)

    def add(self, name: str, original: LoadedGame | None = None) -> LoadedGame:
        with self._naming:
            return new_game(self._free_folder(slug(name, "game")), name, original)

    def keep_dropped(self, file: Path) -> Path:
        """A spreadsheet from the lobby, so that its tables can still be saved. Returns the folder that it is in."""
        with _explained("The file cannot be kept"):
            content = file.read_bytes()
            name = hashlib.sha256(content).hexdigest()[:16]
            # An earlier copy may have been corrected since, and must not be written over.
            folders = (self._dropped / (f"{name}-{number}" if number else name) for number in count())
            folder = next(
                each for each in folders if not (kept := each / file.name).exists() or kept.read_bytes() == content
            )
            folder.mkdir(parents=True, exist_ok=True)
            # An archive may hold configurations.
            (folder / file.name).touch(PRIVATE)
            shutil.copyfile(file, folder / file.name)
        return folder

    def delete(self, folder: Path, title: str) -> str:
        """One in the games folder is moved aside. One elsewhere stays where it is, and is forgotten."""
        place = self._deleted / f"{id_of(folder)}-{secrets.token_hex(3)}"
        with _explained(f"{title} cannot be deleted"):
            place.mkdir(parents=True)
            note = {"title": title, "folder": str(folder), "moved": folder.parent == self.games, "at": time.time()}
            _write(place / _NOTE, note)
            if note["moved"]:
                folder.rename(place / "game")
            (self._opened / id_of(folder)).unlink(missing_ok=True)
        return place.name

    def deleted(self) -> list[Deleted]:
        found, listed = [], set(self.folders().values())
        for place in entries_in(self._deleted):
            with suppress(OSError, ValueError, KeyError, TypeError):
                note = json.loads((place / _NOTE).read_bytes())
                each = Deleted(place.name, str(note["title"]), Path(note["folder"]), note["moved"], float(note["at"]))
                if (place / "game").exists() if each.moved else each.folder not in listed and holds_a_game(each.folder):
                    found.append(each)
        return found

    def restore(self, game: Deleted) -> None:
        place = self._deleted / game.id
        with self._naming, _explained(f"{game.title} cannot be restored"):
            if game.moved:
                self.games.mkdir(exist_ok=True)
                is_free = not game.folder.exists() and game.folder.parent == self.games
                (place / "game").rename(game.folder if is_free else self._free_folder(game.folder.name))
            else:
                self._point_at(game.folder)
            (place / _NOTE).unlink()
            with suppress(OSError):
                place.rmdir()

    def _point_at(self, folder: Path) -> None:
        if folder.parent != self.games:
            self._opened.mkdir(parents=True, exist_ok=True)
            _write(self._opened / id_of(folder), {"folder": str(folder)})

    def _free_folder(self, name: str) -> Path:
        """Not that of a deleted game, whose tables would mistake the new game for theirs."""
        taken = {path.name.casefold() for path in entries_in(self.games)}
        waiting = {each.folder.name.casefold() for each in self.deleted() if each.moved}
        names = (name if number == 1 else f"{name}-{number}" for number in count(1))
        return self.games / next(each for each in names if each.casefold() not in taken | waiting)


def _write(file: Path, facts: dict[str, object]) -> None:
    file.write_text(json.dumps({"format": _FORMAT, **facts}), encoding="utf-8")


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError([Problem(str(error.filename), None, f"{failure}: {error.strerror}.")]) from None
