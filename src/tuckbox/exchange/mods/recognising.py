"""Telling these files by their content. The readers themselves are loaded only for a file that needs them."""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tuckbox.exchange.building import Builder
from tuckbox.exchange.mods.records import Unfit
from tuckbox.exchange.options import ImportOptions
from tuckbox.game.problems import GameError, Problem

WIDGETS = "widgets.json"

_HEAD = 4_000_000


def is_save(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as stream:
        head = stream.read(_HEAD)
        if is_bson(head, path.stat().st_size):
            return b"SaveName\0" in head or b"ObjectStates\0" in head
        # Without its zeros and its mark, UTF-16 reads as ASCII does.
        head = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
        is_object = b'"Transform"' in head and b'"posX"' in head
        return head.startswith(b"{") and (is_object or b'"ObjectStates"' in head or b'"SaveName"' in head)
    return False


def is_bson(head: bytes, size: int) -> bool:
    """BSON starts with its own length. One that was cut short still has the first key of a save."""
    return int.from_bytes(head[:4], "little") == size or head[4:14] == b"\x02SaveName\0"


def is_room(path: Path) -> bool:
    with suppress(OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        if path.suffix.lower() == ".pcio":
            return path.is_file()
        with zipfile.ZipFile(path) as archive:
            return any(name.rpartition("/")[2] == WIDGETS for name in archive.namelist())
    return False


def read_save(path: Path, options: ImportOptions, builder: Builder) -> None:
    from tuckbox.exchange.mods.simulator.reading import read

    _refusing_clearly(read, path, options, builder)


def read_room(path: Path, options: ImportOptions, builder: Builder) -> None:
    from tuckbox.exchange.mods.rooms.reading import read

    _refusing_clearly(read, path, options, builder)


def _refusing_clearly(
    read: Callable[[Path, ImportOptions, Builder], None], path: Path, options: ImportOptions, builder: Builder
) -> None:
    try:
        read(path, options, builder)
    except Unfit as unfit:
        raise GameError([Problem(path.name, None, str(unfit))]) from None
