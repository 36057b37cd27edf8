"""Lists a user's folder, which may be moved or deleted meanwhile. `Path.glob` and `Path.iterdir` fail if it is."""

import os
from collections.abc import Iterator
from pathlib import Path


def entries_in(folder: Path) -> list[Path]:
    """Sorted. One that is gone, or cannot be read, is empty."""
    try:
        return sorted(folder.iterdir(), key=lambda each: each.name)
    except OSError:
        return []


def files_under(folder: Path) -> Iterator[Path]:
    """At any depth. Shortcuts to folders are not followed."""
    for inner, _, names in os.walk(folder):
        yield from map(Path(inner).joinpath, names)
