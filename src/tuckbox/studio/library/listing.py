"""Lists the pictures, fonts and spreadsheets in a game's folder, whether or not the game uses them yet."""

from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from tuckbox.file_stamps import Stamp, stamp_of
from tuckbox.folder_walk import entries_in, files_under
from tuckbox.game.content.picture_sizes import SUFFIXES

FONT_SUFFIXES = (".ttf", ".otf", ".woff")
SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")

_LISTED = (*SUFFIXES, *FONT_SUFFIXES, *SHEET_SUFFIXES)
_MOST_LISTED = 2_000

Listing = dict[str, Stamp]
"""By each file's path."""


def listing_of(folder: Path, used: Iterable[str] = ()) -> Listing:
    """Those that are `used` are listed wherever they lie, and however many they are."""
    found = chain(*(entries_in(folder / place) for place in ("", "data", "fonts")), files_under(folder / "art"))
    paths = (path for path in found if path.suffix.lower() in _LISTED)
    start = len(folder.parts)
    names = {*("/".join(path.parts[start:]) for path in islice(paths, _MOST_LISTED)), *used}
    return {name: stamp for name in sorted(names) if (stamp := stamp_of(f"{folder}/{name}"))}
