"""Declares the import options, with which a user corrects what would otherwise be guessed."""

from dataclasses import dataclass
from pathlib import Path

from tuckbox.sheets.options import ReadOptions


@dataclass(frozen=True)
class ImportOptions:
    reading: ReadOptions = ReadOptions()  # noqa: RUF009 (it is frozen)
    """Of a spreadsheet. Its encoding and columns also go for a catalogue or a deck list."""
    size: str | None = None
    """Of the cards: a name such as `poker`, or millimetres as in `63x88`."""
    grid: str | None = None
    """Columns by rows of a picture or a page that holds several cards, as in `8x7`."""
    count: int | None = None
    """How many of a grid's cells are cards."""
    back: str | None = None
    """The picture, cell or pages that hold the backs."""
    file: str | None = None
    """Which of the things in a folder to read."""
    catalogue: Path | None = None
    """To match a deck list against."""
    art: Path | None = None
    """One more folder to look for pictures in, such as a mod cache."""
    download: bool = False
    """Fetch the pictures that a file links to. Only the command line and Python can ask for this."""
    bleed: str | None = None
    """The millimetres of bleed that the pictures have on each side, as in `3`."""
    link: str | None = None
    """The one that the file was just fetched from. The game keeps the file as it is, as the copy of that link."""
