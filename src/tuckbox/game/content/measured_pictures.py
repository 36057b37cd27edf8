"""Remembers the size and digest of each picture in a game's folder, and reads it again only after it has changed."""

import hashlib
import os
import secrets
import warnings
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from msgspec import DecodeError, Struct, msgpack

from tuckbox.file_stamps import Stamp, stamp_of
from tuckbox.game.content.picture_sizes import measure
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.content.svg_files import CANNOT_BE_OPENED, whole_picture
from tuckbox.game.schema.set_parts import Art
from tuckbox.game.text.paths import ForbiddenPath, GameFolder
from tuckbox.game.text.progress import report_progress
from tuckbox.sheets.workbooks.pictures import workbook_of

_VERSION = 2
"""Raise it when pictures are measured or judged differently."""
_FOLDERS_KEPT = 64
_MOST_AT_ONCE = 4

_notes_folder: Path | None = None


class Measured(Struct, array_like=True):
    stamps: dict[str, Stamp | None]
    """Of every file that was read for it, from before it was."""
    searches: list[tuple[str, str, str]]
    """Each link in an SVG, the folder that it starts from, and what came of looking for it."""
    fault: str = ""
    """Why it is of no use."""
    digest: str = ""
    size: tuple[float, float] = (0, 0)
    links: tuple[str, ...] = ()
    losses: tuple[str, ...] = ()
    credit: str = ""
    takes_ink: bool = False

    @property
    def art(self) -> Art:
        (width, height), links, credit = self.size, self.links, self.credit
        return Art(digest=self.digest, width=width, height=height, links=links, credit=credit, takes_ink=self.takes_ink)


def keep_measures_in(folder: Path) -> None:
    """From now on they outlast this process."""
    global _notes_folder
    _notes_folder = folder


class MeasuredPictures:
    """For one reading of a game. All readings of one folder share what is known."""

    def __init__(self, folder: GameFolder) -> None:
        self._folder, self._known = folder, _known_in(folder.root)
        self._has_news = False

    def of(self, paths: Iterable[str]) -> dict[str, Measured]:
        found = {path: self.if_unchanged(path) for path in paths}
        unread = [path for path, each in found.items() if each is None]
        # A workbook is opened once, by the first of its pictures.
        apart = [path for path in unread if not workbook_of(path)]
        if len(apart) > 1:
            # Opening a picture swaps the warnings' filters, which threads would put back in the wrong order.
            with warnings.catch_warnings(action="ignore"):
                pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
                try:
                    for done, (path, each) in enumerate(zip(apart, pool.map(self._read, apart), strict=True), 1):
                        found[path] = each
                        report_progress("Reading pictures", done, len(apart))
                finally:
                    pool.shutdown(cancel_futures=True)
        return {path: each or self._read(path) for path, each in found.items()}

    def if_unchanged(self, path: str) -> Measured | None:
        known, folder = self._known.get(path), self._folder
        is_the_same = (
            known
            and all(stamp_of(f"{folder.root}/{file}") == stamp for file, stamp in known.stamps.items())
            and all(_outcome(folder, written, start) == outcome for written, start, outcome in known.searches)
        )
        return known if is_the_same else None

    def write_down(self, in_use: Iterable[str]) -> None:
        if self._has_news and (file := _notes_of(self._folder.root)):
            scratch = file.with_name(secrets.token_hex(8))
            with suppress(OSError, UnicodeError):
                for folder in (file.parent.parent, file.parent):
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                try:
                    scratch.write_bytes(msgpack.encode({p: each for p in in_use if (each := self._known.get(p))}))
                    scratch.replace(file)
                finally:
                    scratch.unlink(missing_ok=True)
                for old in sorted(file.parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-_FOLDERS_KEPT]:
                    old.unlink()

    def _read(self, path: str) -> Measured:
        folder = _NotingFolder(self._folder)
        folder.note(workbook_of(path) or path)
        folder.note(path)
        measured = Measured(folder.stamps, folder.searches)
        try:
            picture = whole_picture(folder, path)
            art = measure(picture.content)
            measured.digest, measured.size = art.digest, (art.width, art.height)
            measured.credit, measured.takes_ink = art.credit, art.takes_ink
            measured.links, measured.losses = picture.links, picture.losses
        except UnusablePicture as reason:
            measured.fault = str(reason)
        # Another program may have the file open for only a moment.
        if folder.is_settled and not any(CANNOT_BE_OPENED in each for each in (measured.fault, *measured.losses)):
            self._known[path], self._has_news = measured, True
        return measured


class _NotingFolder(GameFolder):
    """Notes all that a picture depends on."""

    def __init__(self, folder: GameFolder) -> None:
        self.root, self._folder = folder.root, folder
        self.stamps: dict[str, Stamp | None] = {}
        self.searches: list[tuple[str, str, str]] = []
        self.is_settled = True

    def find(self, written: str, start: str = "") -> str | None:
        self.searches.append((written, start, _outcome(self._folder, written, start)))
        if path := self._folder.find(written, start):
            self.note(path)
        return path

    def note(self, path: str) -> None:
        stamp = self.stamps.setdefault(path, stamp_of(self.root / path))
        self.is_settled &= stamp is None or stamp.vouches()


def _outcome(folder: GameFolder, written: str, start: str) -> str:
    try:
        return folder.find(written, start) or ""
    except ForbiddenPath as reason:
        return str(reason)


@lru_cache(maxsize=_FOLDERS_KEPT)
def _known_in(root: Path) -> dict[str, Measured]:
    with suppress(OSError, DecodeError, UnicodeError):
        if file := _notes_of(root):
            return msgpack.decode(file.read_bytes(), type=dict[str, Measured])
    return {}


def _notes_of(root: Path) -> Path | None:
    return _notes_folder and _notes_folder / f"{hashlib.sha256(bytes(root)).hexdigest()[:32]}.{_VERSION}"
