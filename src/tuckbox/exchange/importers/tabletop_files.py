"""Recognises a mod's format by its content. An importer is loaded only for a file that needs it."""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.tabletop.records import WIDGETS, Unfit, is_bson
from tuckbox.game.text.problems import GameError, Problem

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


def is_room(path: Path) -> bool:
    with suppress(OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        if path.suffix.lower() == ".pcio":
            return path.is_file()
        with zipfile.ZipFile(path) as archive:
            return any(name.rpartition("/")[2] == WIDGETS for name in archive.namelist())
    return False


def read_save(path: Path, options: ImportOptions, builder: Builder) -> None:
    from tuckbox.exchange.importers.tts.reading import read

    _refusing_clearly(read, path, options, builder)


def read_room(path: Path, options: ImportOptions, builder: Builder) -> None:
    from tuckbox.exchange.importers.pcio.reading import read

    _refusing_clearly(read, path, options, builder)


def _refusing_clearly(
    read: Callable[[Path, ImportOptions, Builder], None], path: Path, options: ImportOptions, builder: Builder
) -> None:
    try:
        read(path, options, builder)
    except Unfit as unfit:
        raise GameError([Problem(path.name, None, str(unfit))]) from None
