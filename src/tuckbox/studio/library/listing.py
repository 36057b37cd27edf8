"""Lists the pictures, fonts and spreadsheets in a game's folder, whether or not the game uses them yet."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from tuckbox.game.content.picture_sizes import SUFFIXES

FONT_SUFFIXES = (".ttf", ".otf", ".woff")
SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")

_LISTED = (*SUFFIXES, *FONT_SUFFIXES, *SHEET_SUFFIXES)
_PLACES = ("*", "data/*", "fonts/*", "art/**/*")
_MOST_LISTED = 2_000

Listing = dict[str, tuple[int, int]]
"""Each file's size and time of change, by its path."""


def listing_of(folder: Path, used: Iterable[str] = ()) -> Listing:
    """Those that are `used` are listed wherever they lie, and however many they are."""
    paths = (path for path in chain(*map(folder.glob, _PLACES)) if path.suffix.lower() in _LISTED)
    listing = {}
    for path in {*islice(paths, _MOST_LISTED), *(folder / each for each in used)}:
        with suppress(OSError):
            status = path.stat()
            listing[path.relative_to(folder).as_posix()] = status.st_size, status.st_mtime_ns
    return dict(sorted(listing.items()))
