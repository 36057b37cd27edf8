"""Finds the pictures that imported cards name. Links are never fetched, but a file of the same name is used."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.importers.files.source_files import added_picture, files_in
from tuckbox.game.content.picture_sizes import SUFFIXES
from tuckbox.game.text.paths import ForbiddenPath, GameFolder, slug
from tuckbox.sheets.workbooks.pictures import picture_bytes, workbook_of


class ArtFinder:
    def __init__(self, home: Path, more: Path | None, builder: Builder) -> None:
        """`home` is the source's folder. Only `more`, which the user names, is searched through."""
        self._folders = [GameFolder(folder) for folder in (home, more) if folder]
        self._more, self._builder = more, builder
        self._found: dict[str, str | None] = {}

    def add(self, written: str, otherwise: Sequence[str] = (), called: str = "") -> str:
        """The picture's path in the game, or nothing. `otherwise` has names that a file for this card may have."""
        written = written.strip()
        if (workbook := workbook_of(written)) and (inside := self._inside(workbook, written, called)) is not None:
            return inside
        file = (written and self._file(written)) or next(filter(None, map(self._named, otherwise)), None)
        if not file:
            if written:
                why = "Links are never fetched." if "://" in written else "The picture was not found."
                self._builder.report.skip(_last_part(written), f"{why} The card has a plain face instead.")
            return ""
        if str(file) not in self._found:
            within = next((each for each in self._folders if file.resolve().is_relative_to(each.root)), None)
            self._found[str(file)] = added_picture(file, self._builder, within)
        return self._found[str(file)] or ""

    def _inside(self, workbook: str, written: str, called: str) -> str | None:
        """A picture in a workbook has no name of its own, so its file is `called` after its card."""
        for folder in self._folders:
            with suppress(ForbiddenPath, OSError):
                if found := folder.find(workbook):
                    content = picture_bytes(folder.root / found / _last_part(written))
                    return self._builder.add_art(called or "picture", content) or ""
        return None

    def _file(self, written: str) -> Path | None:
        last = _last_part(written)
        for folder in self._folders:
            for path in dict.fromkeys((written, last)):
                for name in [path] if path.lower().endswith(SUFFIXES) else [path, *(path + end for end in SUFFIXES)]:
                    for start in ("", "art"):
                        with suppress(ForbiddenPath):
                            if found := folder.find(name, start):
                                return folder.root / found
        return self._named(PurePosixPath(last).stem)

    def _named(self, name: str) -> Path | None:
        return self._by_stem.get(slug(name, "")) if self._by_stem else None

    @cached_property
    def _by_stem(self) -> dict[str, Path]:
        files = files_in(self._more) if self._more else []
        return {stem: file for file in files[::-1] if file.suffix.lower() in SUFFIXES and (stem := slug(file.stem, ""))}


def _last_part(written: str) -> str:
    path = unquote(written.partition("?")[0]) if "://" in written else written
    return path.replace("\\", "/").rstrip("/").rpartition("/")[2] or written
