"""Notices that a game's files have been saved, and reads them once they stop changing.

Their sizes and times are compared, so it is all one whether an editor writes in place or renames a temporary file.
"""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tuckbox.file_stamps import Stamp, stamp_of
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.folder import RULES_FILE, SCHEMA_FILE
from tuckbox.game.revisions.changes import card_changes
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.schema.components import CatalogueComponent
from tuckbox.game.text.problems import GameError, problems_of
from tuckbox.studio.library.creating import is_example
from tuckbox.studio.library.sources import game_from, path_of

QUIET = 0.15
"""How many seconds the files must be left alone before they are read."""
LONG_QUIET = 0.6
"""And before a reading is believed that could be of half a file."""

_MOST_PROBLEMS = 20
_ROWS_TO_MISS = 10
_TEXT_SHEETS = (".csv", ".tsv", ".txt")
GONE = (
    "The game's files have been moved or deleted, so no save reaches this table. "
    "Open the game at its new place, and the table follows it there."
)

Stamps = list[Stamp | None]


class Reading(NamedTuple):
    game: LoadedGame | None = None
    revision: Revision | None = None
    problems: tuple[str, ...] = ()
    doubt: str = ""
    """Why it may be a file that was cut short, and so should wait for the host."""
    loses_cards: bool = False


class Watch:
    def __init__(self, source: str, game: LoadedGame | None) -> None:
        """Without `game`, the files are read at the first look."""
        self._source, self._path = source, path_of(source)
        self._good, self._is_broken, self._culprits = game, False, list[str]()
        self._ended_lines = _sheets_that_end_a_line(game)
        self._files = self._files_to_watch()
        self._seen, self._changed_at = stamps_of(self._files), 0.0
        self._folders = stamps_of(self._folders_to_watch())
        # A file may have been saved while the game was being read.
        recent = (game.read_at - 1) * 1e9 if game else 0
        self._is_unread = not game or any(stamp and max(stamp.modified, stamp.changed) > recent for stamp in self._seen)
        self._doubted: Reading | None = None

    @property
    def is_settling(self) -> bool:
        return self._is_unread or self._doubted is not None

    def folders(self) -> set[Path]:
        """Those in which a change calls for a look."""
        return set(filter(Path.is_dir, {*(file.parent for file in self._files), *self._folders_to_watch()}))

    def read_again(self) -> None:
        self._is_unread = True

    def look(self, now: float) -> Reading | None:
        """Call it after a change, and often while it is settling. It gives each reading once."""
        stamps, folders = stamps_of(self._files), stamps_of(self._folders_to_watch())
        if stamps != self._seen:
            self._seen, self._changed_at, self._is_unread, self._doubted = stamps, now, True, None
        # A busy folder, such as one for downloads, must not keep the game's own files from settling.
        if folders != self._folders:
            self._folders, self._is_unread = folders, True
        if self._is_unread and now - self._changed_at >= QUIET:
            self._is_unread, self._doubted = False, self._read()
            if stamps_of(self._files) != stamps:
                return None
        reading = self._doubted
        if reading is None or now - self._changed_at < (LONG_QUIET if self._could_be_half(reading) else QUIET):
            return None
        self._doubted = None
        self._follow(reading)
        return reading

    def _read(self) -> Reading:
        try:
            game = game_from(self._source)
        except GameError as error:
            self._culprits = [problem.file for problem in problems_of(error)]
            return Reading(problems=tuple(map(str, problems_of(error)[:_MOST_PROBLEMS])))
        if game is None:
            return Reading(problems=(GONE,))
        changes = card_changes(self._good.definition, game.definition) if self._good else []
        removed = Counter(change.component for change in changes if not change.after)
        doubt = ""
        if removed and (cut := self._ended_lines - _sheets_that_end_a_line(game)):
            doubt = f"{min(cut)} stops in the middle of a line and has lost rows, so it may be only half written."
        for name, count in removed.items():
            if count >= _ROWS_TO_MISS and count > len(game.definition.sets[name].cards):
                doubt = f"{count:,} rows have gone at once, so the file may be only half written."
        return Reading(game, Revision(game.definition), (), doubt, any(each.more_copies < 0 for each in changes))

    def _could_be_half(self, reading: Reading) -> bool:
        if reading.game is None or reading.loses_cards:
            return True
        lost_art = self._good and self._good.definition.art.keys() - reading.game.definition.art.keys()
        return bool(lost_art or self._ended_lines - _sheets_that_end_a_line(reading.game))

    def _follow(self, reading: Reading) -> None:
        self._is_broken = reading.game is None
        if reading.game and not reading.doubt:
            self._good, self._ended_lines = reading.game, _sheets_that_end_a_line(reading.game)
        files = self._files_to_watch()
        if files != self._files:
            # Those that were not watched may have changed since they were read.
            self._is_unread = not set(files) <= set(self._files)
            known = dict(zip(self._files, self._seen, strict=True))
            self._files = files
            self._seen = [known.get(file, stamp) for file, stamp in zip(files, stamps_of(files), strict=True)]
        self._folders = stamps_of(self._folders_to_watch())

    def _files_to_watch(self) -> list[Path]:
        game = self._good
        if game and (game.archive or is_example(game)):
            return []
        names = [*self._culprits] if self._is_broken else []
        if game:
            definition = game.definition
            names += (*_sheets(game), *definition.picture_files, *(font.path for font in definition.fonts))
            names += (RULES_FILE, SCHEMA_FILE) if game.has_a_folder else ()
        return [self._path, *(self._path.parent / name for name in dict.fromkeys(names))]

    def _folders_to_watch(self) -> list[Path]:
        """Only while a file may be missing."""
        if not self._files or not (self._is_broken or (self._good and self._good.warnings)):
            return []
        return [self._path.parent / name for name in ("", "art", "data")]


def _sheets(game: LoadedGame) -> list[str]:
    components = game.definition.file.components.values()
    declared = (each.sheet for each in components if isinstance(each, CatalogueComponent) and each.sheet)
    # As the rows name it, its letter case is the disk's.
    found = (row.file for pieces in game.definition.sets.values() for row in list(pieces.cards.values())[:1])
    return list(dict.fromkeys((*declared, *found)))


def _sheets_that_end_a_line(game: LoadedGame | None) -> set[str]:
    return {name for name in _sheets(game) if _ends_a_line(game.folder / name)} if game else set()


def _ends_a_line(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            file.seek(-2, os.SEEK_END)
            return path.suffix.lower() in _TEXT_SHEETS and file.read().rstrip(b"\0").endswith((b"\n", b"\r"))
    except OSError:
        return False


def stamps_of(paths: list[Path]) -> Stamps:
    return list(map(stamp_of, paths))
