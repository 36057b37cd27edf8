"""Finds the picture file for a link in an imported mod.

A link is only ever compared with the names of files in a few folders. It is never opened as a path.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from tuckbox.exchange.common.import_report import ImportReport
from tuckbox.game.content.rasters import MAX_PICTURE_BYTES

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_MOST_ENTRIES = 200_000
_DEPTH = 2
_STEAM_HOSTS = re.compile(r"^https?(cloud3steamusercontentcom|steamusercontentaakamaihdnet|cdnsteamusercontentcom)")
_MISSING = (
    "The picture was not found. Put it beside the file, and import their folder. With `tuckbox import`, --art names "
    "another folder, and --download fetches it."
)


class LinkedPictures:
    def __init__(self, folders: Iterable[Path], download: bool, report: ImportReport) -> None:
        """An earlier folder wins."""
        self._folders, self._report = list(folders), report
        self._index: dict[str, Path] | None = None
        self._fetcher = None
        if download:
            from tuckbox.exchange.importers.tabletop.fetching import Fetcher

            self._fetcher = Fetcher()
        self.paired: dict[str, Path] = {}
        """Files that stand for a link although their names do not say so."""

    def file(self, link: str) -> Path | None:
        """By the name that a mod cache gives it, or else by the link's own file name."""
        if self._index is None:
            self._index = {}
            for file in (file for folder in self._folders for file in pictures_in(folder, _DEPTH)):
                self._index.setdefault(file.name.casefold(), file)
                self._index.setdefault(f"cached/{_as_cached(file.stem)}", file)
        own_name = re.split(r"[/\\]", unquote(re.split(r"[?#]", link)[0]))[-1].casefold()
        return self._index.get(f"cached/{_as_cached(link)}") or self._index.get(own_name) or self.paired.get(link)

    def content(self, link: str) -> bytes | None:
        """Where there is none, the report says why."""
        why = _MISSING
        if file := self.file(link):
            try:
                if file.stat().st_size <= MAX_PICTURE_BYTES:
                    return file.read_bytes()
                why = f"The picture is larger than {MAX_PICTURE_BYTES // 1_000_000} MB."
            except OSError:
                why = "The picture's file cannot be opened."
        elif self._fetcher and link.lower().startswith(("http://", "https://")):
            from tuckbox.exchange.common.downloading import NotDownloaded

            try:
                return self._fetcher.fetch(link)
            except NotDownloaded as reason:
                why = str(reason)
        self._report.skip(link[:200], why)
        return None


def pictures_in(folder: Path, depth: int) -> Iterator[Path]:
    """The nearest first. Shortcuts are passed over, as one in a downloaded mod could point anywhere."""
    level, room = [folder], _MOST_ENTRIES
    for _ in range(depth + 1):
        entries: list[os.DirEntry[str]] = []
        for each in level:
            with suppress(OSError), os.scandir(each) as listing:
                entries += islice(listing, room - len(entries))
        room -= len(entries)
        shown = sorted((entry for entry in entries if not entry.name.startswith(".")), key=lambda entry: entry.path)
        named = (entry for entry in shown if entry.name.lower().endswith(_SUFFIXES))
        yield from (Path(entry) for entry in named if entry.is_file(follow_symlinks=False))
        level = [Path(entry) for entry in shown if entry.is_dir(follow_symlinks=False)]


def _as_cached(link: str) -> str:
    return _STEAM_HOSTS.sub("steam", re.sub(r"[\W_]", "", link).casefold())
