"""Reads a picture that lies inside a workbook. Its path goes through the workbook: `cards.xlsx/picture-1a2b3c.png`."""

import errno
import re
from functools import lru_cache
from pathlib import Path

from tuckbox.file_stamps import stamp_of
from tuckbox.sheets.grid import MAX_FILE_BYTES
from tuckbox.sheets.workbooks.package import Package

_INSIDE = re.compile(r"(.+)/(picture-[0-9a-f]{9,24}\.[a-z]{3,4})")


def workbook_of(path: str) -> str | None:
    """The workbook's part of a path, if the path is of that form."""
    found = _INSIDE.fullmatch(path)
    return found[1] if found else None


def picture_bytes(path: Path, most: int | None = None) -> bytes:
    """Of a file, or of a picture in a workbook. Raises `OSError` for either."""
    if not (workbook_of(path.as_posix()) and path.parent.is_file()):
        with path.open("rb") as stream:
            return stream.read(most)
    stamp = stamp_of(path.parent)
    try:
        try:
            return _opened(path.parent, stamp).picture(path.name, most or MAX_FILE_BYTES)
        except KeyError:
            # Two saves in quick succession can have one stamp. A name goes by content, so one that is found is right.
            _opened.cache_clear()
            return _opened(path.parent, stamp).picture(path.name, most or MAX_FILE_BYTES)
    except Exception:  # zipfile raises many unrelated types for a damaged file.
        raise FileNotFoundError(errno.ENOENT, "the workbook no longer has it") from None


@lru_cache(maxsize=2)
def _opened(workbook: Path, _version: object) -> Package:
    """In memory, since on Windows a file that is held open cannot be saved."""
    with workbook.open("rb") as stream:
        return Package(stream.read(MAX_FILE_BYTES))
