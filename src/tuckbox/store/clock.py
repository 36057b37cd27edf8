"""Gives the time for timers and stored entries. Setting the wall clock does not change it."""

import sys
import time
from collections.abc import Callable


def _elapsed() -> float:
    """Counts the time for which a laptop sleeps, which `time.monotonic` does only on Windows."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


_START = time.time() - _elapsed()


def now() -> float:
    """In Unix seconds: the wall clock as the program started, and the time since."""
    return _START + _elapsed()


def going_on_from(latest: float) -> Callable[[], float]:
    """Gives a clock for a table that was last played at that time, perhaps before the wall clock was set back."""
    ahead = max(latest - now(), 0)
    return lambda: now() + ahead
