"""Keeps Python's garbage collector from running at a bad time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**30


@contextmanager
def no_full_collections() -> Iterator[None]:
    """While a large game is built, each full collection would scan everything so far. Young garbage is still freed."""
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], _NEVER)
    try:
        yield
    finally:
        # Of several that overlap, in threads, only the first knows what to put back.
        if usual[2] != _NEVER:
            gc.set_threshold(*usual)
