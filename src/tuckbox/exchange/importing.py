"""Making a game folder from a file or folder of another program's."""

import os
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from tuckbox.exchange.building import Builder
from tuckbox.exchange.mods import recognising as mods
from tuckbox.exchange.options import ImportOptions
from tuckbox.exchange.progress import Progress, unwatched
from tuckbox.exchange.reading import spreadsheets
from tuckbox.exchange.report import Report
from tuckbox.game.folder import READING_OPTIONS
from tuckbox.game.labels import readable
from tuckbox.game.problems import GameError, Problem


class Reader(NamedTuple):
    called: str
    """As in "a Tabletop Simulator save"."""
    recognises: Callable[[Path], bool]
    """By the file's or folder's content, and quickly. It never raises."""
    read: Callable[[Path, ImportOptions, Builder], None]
    """Raises `GameError` only if nothing can be made of it."""
    options: tuple[str, ...] = ("size", "art", "download")
    """Those that it heeds. Any other that is given is reported as skipped."""


READERS: tuple[Reader, ...] = (
    Reader("a Tabletop Simulator save", mods.is_save, mods.read_save, ("art", "download")),
    Reader("a PlayingCards.io room", mods.is_room, mods.read_room, ("art", "download")),
)
"""The first that recognises a source reads it."""

_SPREADSHEET = Reader("a spreadsheet", os.path.isfile, spreadsheets.read, (*READING_OPTIONS, "size", "back", "art"))
"""For all the rest, as it has the best words for a file that is of no use."""


def is_foreign(source: Path) -> bool:
    """Whether it can be played only by importing it."""
    return any(reader.recognises(source) for reader in READERS)


def import_into(source: Path, folder: Path, options: ImportOptions, progress: Progress = unwatched) -> Report:
    """`folder` must not exist yet, and is the caller's to clear away after a failure."""
    reader = next((each for each in (*READERS, _SPREADSHEET) if each.recognises(source)), None)
    if reader is None:
        raise GameError([Problem(source.name, None, "This is not a kind of file that can be imported.")])
    title = readable(source.stem.encode(errors="replace").decode())
    builder = Builder(folder, title or "Imported game", progress)
    builder.report.format, builder.report.options = reader.called, reader.options
    reader.read(source, options, builder)
    given = asdict(options) | asdict(options.reading)
    for option in sorted(given.keys() - {*reader.options, "reading", "style", "file"}):
        if given[option] is not None and given[option] is not False:
            builder.report.skip(option.replace("_", "-"), f"This option means nothing for {reader.called}.")
    builder.finish()
    return builder.report
