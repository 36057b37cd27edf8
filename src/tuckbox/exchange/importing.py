"""Making a game folder from a file of another program."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tuckbox.exchange.building import Builder
from tuckbox.exchange.options import ImportOptions
from tuckbox.exchange.progress import Progress, unwatched
from tuckbox.exchange.report import Report
from tuckbox.game.labels import readable
from tuckbox.game.problems import GameError, Problem


class Reader(NamedTuple):
    called: str
    """As in "a Tabletop Simulator save"."""
    recognises: Callable[[Path], bool]
    """By the file's or folder's content, and quickly. It never raises."""
    read: Callable[[Path, ImportOptions, Builder], None]
    """Raises `GameError` only if nothing can be made of it."""


READERS: tuple[Reader, ...] = ()
"""The first that recognises a source reads it."""


def import_into(source: Path, folder: Path, options: ImportOptions, progress: Progress = unwatched) -> Report:
    """`folder` must not exist yet, and is the caller's to clear away after a failure."""
    reader = next((each for each in READERS if each.recognises(source)), None)
    if reader is None:
        raise GameError([Problem(source.name, None, "This is not a kind of file that can be imported.")])
    builder = Builder(folder, readable(source.stem) or "Imported game", progress)
    builder.report.format = reader.called
    reader.read(source, options, builder)
    builder.finish()
    return builder.report
