"""Tells whether a file has changed, without reading it."""

import os
import time
from pathlib import Path
from typing import NamedTuple

_SECOND = 10**9
_TICK = _SECOND // 20
"""Longer than a step of the clock by which any system with fine times dates its files."""


class Stamp(NamedTuple):
    modified: int
    changed: int
    """A program that sets the time of modification back cannot set this one."""
    size: int
    inode: int
    is_provisional: bool
    """Its disk counts whole seconds, or pairs of them, and a save now would get the same time.

    The stamp changes once that is over, so whoever compares stamps looks at the file again.
    """

    def vouches(self) -> bool:
        """Whether every save from now on gives another stamp. Ask it before reading the file."""
        now = time.time_ns()
        return not self.is_provisional and min(abs(now - self.modified), abs(now - self.changed)) > _TICK


def stamp_of(path: Path | str) -> Stamp | None:
    """None if there is no such file."""
    try:
        found = os.stat(path)  # noqa: PTH116 (making a Path costs more than asking the disk)
    except (OSError, ValueError):
        return None
    times = found.st_mtime_ns, found.st_ctime_ns
    is_provisional = any(abs(time.time_ns() - each) < 2 * _SECOND + _TICK for each in times if not each % _SECOND)
    return Stamp(*times, found.st_size, found.st_ino, is_provisional)
