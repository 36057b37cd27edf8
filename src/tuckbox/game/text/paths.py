"""Finds the files that a game names, without ever leaving its folder."""

import os
import posixpath
import re
import stat
import unicodedata
from pathlib import Path

from tuckbox.folder_walk import entries_in

_URL = re.compile(r"[a-z][a-z0-9+.-]+://|data:|file:|www\.", re.IGNORECASE)
_ABSOLUTE = re.compile(r"/|~/|[a-z]:/", re.IGNORECASE)


class ForbiddenPath(Exception):
    """The text completes a sentence that starts with the path."""


class GameFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._listings: dict[str, dict[str, list[str]]] = {}

    def find(self, written: str, start: str = "") -> str | None:
        """The file's true path from the folder, with forward slashes, or None when there is no such file."""
        path = written.strip().replace("\\", "/")
        if _URL.match(path):
            raise ForbiddenPath("is a link, and links are never fetched")
        relative = posixpath.normpath(posixpath.join(start, path))
        if _ABSOLUTE.match(path) or relative.split("/")[0] == "..":
            raise ForbiddenPath("lies outside the game's folder")
        found, parts = str(self.root), []
        for part in relative.split("/"):
            name = self._entry(found, part)
            if name is None:
                return None
            found = os.path.join(found, name)  # noqa: PTH118 (several times quicker)
            parts.append(name)
            # Following a path costs a system call for each of its parts. Only a shortcut or a folder can lead out.
            is_inside = found in self._listings or _is_a_plain_file(found)
            if not (is_inside or Path(os.path.realpath(found)).is_relative_to(self.root)):
                raise ForbiddenPath("is a shortcut to somewhere outside the game's folder")
        return "/".join(parts) if os.path.isfile(found) else None  # noqa: PTH113 (never raises)

    def place_for(self, path: str) -> str:
        """For a new file. Folders that are there keep their spelling, as `find` would look in only one of two."""
        parts: list[str] = []
        for part in path.split("/"):
            parts.append(self._entry(str(self.root.joinpath(*parts)), part) or part)
        return "/".join(parts)

    def _entry(self, directory: str, name: str) -> str | None:
        """Matches as Windows and macOS do, so that a game made there loads the same everywhere."""
        if directory not in self._listings:
            self._listings[directory] = _listing(Path(directory))
        spellings = self._listings[directory].get(_folded(name), [])
        return name if name in spellings else next(iter(spellings), None)


def slug(name: str, otherwise: str) -> str:
    """A name for a file or folder that every system takes."""
    words = "-".join(re.findall(r"[^\W_]+", _folded(name)))[:50].strip("-") or otherwise
    return f"{otherwise}-{words}" if is_reserved(words) else words


def is_reserved(name: str) -> bool:
    """Windows keeps these for devices."""
    return bool(re.fullmatch(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", name, re.IGNORECASE))


def _is_a_plain_file(path: str) -> bool:
    try:
        return stat.S_ISREG(os.lstat(path).st_mode)
    except OSError:
        return False


def _listing(directory: Path) -> dict[str, list[str]]:
    listing: dict[str, list[str]] = {}
    for entry in entries_in(directory):
        listing.setdefault(_folded(entry.name), []).append(entry.name)
    return listing


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
